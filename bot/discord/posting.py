"""Posting a parcel as new messages, which are the only kind that pings."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import discord
from discord import ui

from bot.discord import DOOR, markup
from bot.discord.controls import attachment
from bot.referee.game.loaded import LoadedGame
from bot.referee.outbox.parcels import Parcel
from render import Picture

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_MANY_EDITS = 30046
MISSING_PERMISSION = 50013
ARCHIVED = 50083
LOCKED = 160005


def nonce(parcel: Parcel, part: int) -> str:
    return f"{parcel.id}.{part}"


def users_of(game: LoadedGame, people: Iterable[int | None]) -> list[int]:
    """Whom to mention. An anonymous game mentions nobody."""
    return [] if game.is_masked else accounts_of(game, people)


def accounts_of(game: LoadedGame, people: Iterable[int | None]) -> list[int]:
    """Of those who have a Discord account."""
    profiles = (game.people[person].profile for person in people if person and person in game.people)
    return [int(profile.accounts[DOOR]) for profile in profiles if DOOR in profile.accounts]


def mentioning(users: Sequence[int], lines: Sequence[str]) -> list[str]:
    return [" ".join(f"<@{user}>" for user in users), *lines] if users else list(lines)


def messages_of(
    parcel: Parcel, lines: Sequence[str], view: ui.View | None = None, shown: Sequence[Picture] = ()
) -> Iterator[dict[str, Any]]:
    """The arguments for sending each page. The last has the pictures and the controls."""
    *earlier, last = markup.pages(lines) or [""]
    for number, page in enumerate(earlier, 1):
        yield {"content": page or None, "nonce": nonce(parcel, number)}
    yield {
        "content": last or None,
        "nonce": nonce(parcel, len(earlier) + 1),
        "files": [attachment(picture) for picture in shown] or None,
        "view": view if view and view.children else None,
    }


async def post(
    channel: discord.abc.Messageable, messages: Iterable[dict[str, Any]], users: Sequence[int] = ()
) -> None:
    """Only these users can be pinged."""
    allowed = discord.AllowedMentions(everyone=False, roles=False, users=list(map(discord.Object, users)))
    for message in messages:
        await channel.send(allowed_mentions=allowed, **message)
