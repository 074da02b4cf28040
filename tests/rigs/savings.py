"""Work that would be the same in hundreds of tests, and is done once in each process."""

import functools
from email import policy
from email.headerregistry import HeaderRegistry

import msgspec

from bot.store.database import Database, make_private
from bot.store.upgrading import migrate

MOST_MAPS = 150
_blank = bytearray()


async def lay_tables(url):
    """Make a new SQLite file a copy of one that has been migrated."""
    async with Database(url) as database:
        if not database.file or database.file.exists():
            return
        if _blank:
            make_private(database.file)
            database.file.write_bytes(_blank)
            return
        await migrate(database)
    _blank[:] = database.file.read_bytes()


def remembering(draw):
    """`render.draw`, which gives the picture that it has if it is asked for exactly that again."""
    drawn = {}

    @functools.wraps(draw)
    def remembered(view, names, **which):
        key = msgspec.msgpack.encode([view, dict(names), which])
        drawn[key] = picture = drawn.pop(key, None) or draw(view, names, **which)
        if len(drawn) > MOST_MAPS:
            del drawn[next(iter(drawn))]
        return picture

    return remembered


class _Headers(HeaderRegistry):
    """The library parses a header anew whenever it is looked at, though the result can't be changed."""

    def __init__(self):
        super().__init__()
        self._parsed = functools.lru_cache(2000)(super().__call__)

    def __call__(self, name, value):
        return self._parsed(name, value) if type(value) is str else super().__call__(name, value)


MAIL_POLICY = policy.default.clone(header_factory=_Headers())
