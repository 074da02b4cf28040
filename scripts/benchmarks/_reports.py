"""Whether a game's thread tells each thing in its log exactly once."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

import msgspec
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.discord import markup
from bot.model.notices import Envelope, Report
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import past
from bot.referee.referee import Referee
from bot.referee.text.prose import who
from bot.store.schema import outbox
from scripts.standin.world import World


async def audit(store: Referee, world: World, game_id: int) -> Counter[str]:
    """A line that is still in the outbox isn't lost, so that is read before the thread."""
    game = await store.load(game_id)
    assert game is not None and game.table.home is not None
    due = _as_posted(game, await store.read(_due, game))
    waiting = _as_posted(game, await store.read(_waiting, game))
    messages = world.history(int(game.table.home.place))
    posted = Counter(line.strip() for message in messages for line in message["content"].splitlines())
    return Counter(
        report_lines=due.total(),
        report_lines_lost=(due - posted - waiting).total(),
        report_lines_doubled=sum(max(0, posted[line] - count) for line, count in due.items()),
        reports_edited=sum(bool(message["edited_timestamp"] and message["content"]) for message in messages),
    )


async def _due(connection: AsyncConnection, game: LoadedGame) -> list[str]:
    """The entries of one transaction have the same time, and are worded together."""
    lines = []
    for _, entries in groupby(await past.whole_log(connection, game), key=lambda entry: entry.at):
        events = (event for entry in entries for event in game.rules.codec.load_events(entry.events))
        lines += game.wording.report((event for event in events if event.to is None), who)
    return lines


async def _waiting(connection: AsyncConnection, game: LoadedGame) -> list[str]:
    stored = await connection.scalars(select(outbox.c.envelope).filter_by(game_id=game.id))
    notices = (msgspec.json.decode(envelope, type=Envelope).notice for envelope in stored)
    return [line for notice in notices if isinstance(notice, Report) for line in notice.lines]


def _as_posted(game: LoadedGame, lines: Iterable[str]) -> Counter[str]:
    pages = markup.pages(markup.marked_up(game, lines))
    return Counter(line.strip() for page in pages for line in page.splitlines() if line.strip())
