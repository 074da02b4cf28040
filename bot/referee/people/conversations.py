"""Reading private conversations: one's own at any time, and those published once the game is over."""

from collections.abc import Iterable
from itertools import groupby

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.records import Chair, Stage
from bot.model.talk import Circle, Message
from bot.referee.game.loaded import LoadedGame
from bot.referee.people import talk
from bot.referee.text.prose import Declined, command, when, who
from bot.store import messages
from engine.core.words import counted, listed, titled


def others_in(circle: Circle, own: Chair) -> list[str]:
    return [seat for seat in circle if seat != own.seat]


async def circles(connection: AsyncConnection, game: LoadedGame, own: Chair) -> dict[Circle, int]:
    """Each with its count of messages, the most recent first."""
    return await messages.circles_of(connection, game.id, own.seat)


def overview(game: LoadedGame, own: Chair, counts: dict[Circle, int]) -> list[str]:
    lines = []
    for circle, count in counts.items():
        unread = sum(each.circle == circle for each in own.inbox)
        new = f", {unread} unread" if unread else ""
        lines.append(f"With {listed(map(who, others_in(circle, own)))}: {counted(count, 'message')}{new}.")
    lines = lines or ["You have no private conversations in this game."]
    if own.muted:
        lines.append(f"Muted: {listed(map(who, own.muted))}.")
    if not game.table.pace.talks:
        lines.append(f"This table forbids private talks. {command('say')} speaks to everyone.")
    return lines


async def read(
    connection: AsyncConnection,
    game: LoadedGame,
    own: Chair,
    circle: Circle,
    most: int | None = None,
    until: int | None = None,
) -> list[Message]:
    """The only way to a conversation but a report or its publication."""
    if own.seat not in circle:
        raise Declined("Your seat isn't in that conversation.")
    return await messages.latest(connection, game.id, circle, most, until)


def lines_of(game: LoadedGame, found: Iterable[Message], muted: Iterable[str] = ()) -> list[str]:
    shown = (each._replace(words="(muted)") if each.seat in muted else each for each in found)
    return [f"No. {each.number}, {when(each.at)}: {talk.line_of(game, each)}" for each in shown]


async def transcript(connection: AsyncConnection, game: LoadedGame) -> list[str]:
    table = game.table
    if not table.pace.publish_talks:
        raise Declined("This table didn't agree to publish its private talk, so it stays private.")
    if table.stage is not Stage.OVER:
        raise Declined("The private talk is published when the game is over.")
    lines = []
    for circle, found in groupby(await messages.published(connection, game.id), lambda each: each.circle):
        lines += ["", f"Between {listed(map(titled, circle))}:", *lines_of(game, found)]
    return lines[1:] or ["Nobody talked in private."]
