"""Commands about one's place at the table: joining, being away and voting."""

from contextlib import suppress
from typing import Annotated

from bot.referee import briefing
from bot.referee.clocks import absence, silence
from bot.referee.clocks.periods import Period, read_period
from bot.referee.commands.declaring import declare
from bot.referee.commands.lobby import how_to_choose
from bot.referee.commands.options import Option, Suggestions, Syntax, matching, one_of
from bot.referee.commands.request import Request
from bot.referee.game import how_to_play
from bot.referee.game.loaded import LoadedGame
from bot.referee.lobby import seating
from bot.referee.moderation import votes
from bot.referee.text.prose import order_text
from engine import Refusal
from engine.core import edits

_SIDES = dict.fromkeys(("yes", "aye", "for"), True) | dict.fromkeys(("no", "nay", "against"), False)
_SIDE = f"(?P<aye>{'|'.join(_SIDES)})"
_NUMBER = r"(?:on\s+)?(?P<number>[0-9]{1,9})"
_BALLOT = Syntax(
    rf"{_SIDE}(?:\s+{_NUMBER})?",
    rf"{_NUMBER}\s+{_SIDE}",
    otherwise="Vote yes or no, with the vote's number if several are open.",
    instead="vote yes",
)

Length = Annotated[Period | None, Option("How long, like 3d or until Monday", read_period)]


@declare("join", slash="game join")
async def join(request: Request) -> list[str]:
    """Take a seat before the game starts."""
    async with request.editing() as game:
        return [seating.join(game, request.person), *how_to_choose(game), *how_to_play.at(game.table)]


@declare("leave", slash="game leave")
async def leave(request: Request) -> str:
    """Give up your seat before the game starts."""
    async with request.editing() as game:
        return seating.leave(game, request.person)


@declare("vacation", "vacation 3d")
async def vacation(request: Request, length: Length = None) -> str:
    """Stop your clock for a time, or see how much is left. Outside a thread, in all your games."""
    if length is None:
        game = await request.load()
        return briefing.vacation(game, game.own_chair(request.caller))
    return await request.change(absence.take_vacation, length)


@declare("back")
async def back(request: Request) -> str:
    """End your vacation, or take your seat back from the computer."""
    return await request.change(absence.come_back)


@declare("pause", "pause [2d]", slash="game pause")
async def pause(request: Request, length: Length = None) -> str:
    """Stop all clocks and moves. Unless you are a host with no seat, the table votes."""
    return await request.change(votes.pause, length)


@declare("resume", slash="game resume")
async def resume(request: Request) -> str:
    """End a pause. Unless you are a host with no seat, the table votes."""
    return await request.change(votes.resume)


@declare("reopen|reopen game|reopen the game", slash="game reopen", any_game=True)
async def reopen(request: Request) -> str:
    """Bring back a game that was put away after a long silence, or keep one out."""
    game = await request.load()
    if game.table.shelved:
        await request.referee.check_room(game.table.community)
    async with request.editing(even_put_away=True) as game:
        return silence.reopen(game, request.caller)


@declare(
    "draw|offer draw|offer a draw",
    slash="game draw",
    warning="If every person still playing agrees, a draw ends the game.",
    caveat=votes.cost_of_drawing,
)
async def draw(request: Request) -> str:
    """Propose a draw. Everyone still playing must agree."""
    return await request.change(votes.draw)


def _check_edit(game: LoadedGame, text: str) -> None:
    if text and game.is_running:
        edits.proposed(game.match, text, game.names)


async def _suggest_edits(request: Request, typed: str) -> Suggestions:
    """What has been typed, in exact words once it can be made. Until then, the examples."""
    game = await request.load()
    if game.is_foggy:
        return []
    with suppress(Refusal):
        return [(edits.proposed(game.match, typed, game.names), "")]
    return matching(((_exactly(game, each), "an example") for each in edits.examples(game.rules)), typed)


def _exactly(game: LoadedGame, example: str) -> str:
    """As it will be completed once it is picked."""
    with suppress(Refusal):
        return edits.proposed(game.match, example, game.names)
    return example


@declare("edit|propose edit|propose an edit", "edit CHANGES", slash="game edit")
async def edit(
    request: Request,
    changes: Annotated[
        str, Option("What to add, remove, move, set or give", check=_check_edit, suggest=_suggest_edits)
    ] = "",
) -> str | list[str]:
    """Propose a correction of units, owners or money. The other side must agree."""
    if changes:
        return await request.change(votes.edit, changes)
    examples = edits.examples((await request.load()).rules)
    return [
        "An edit corrects the position if the other side agrees. It is in the history, and marks the game.",
        *(order_text(f"edit {example}") for example in examples),
        "Join several changes with “and”.",
    ]


@declare("vote", "vote yes|no [number]", slash=None, syntax=_BALLOT)
async def vote(
    request: Request,
    aye: Annotated[bool, Option(read=one_of(_SIDES))],
    number: Annotated[int | None, Option(read=int)] = None,
) -> str:
    """Answer an open vote."""
    return await request.change(votes.cast, number, aye=aye)
