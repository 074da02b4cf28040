"""The host's commands."""

from typing import Annotated

from bot.model.records import Person
from bot.referee import briefing
from bot.referee.boards import showing
from bot.referee.clocks.periods import Period, read_period
from bot.referee.commands.declaring import COMMANDS, declare
from bot.referee.commands.options import Option, Suggestions, Syntax, matching, player_option
from bot.referee.commands.request import Request
from bot.referee.game import board_labels, table_options
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import past
from bot.referee.lobby import board_choice, seating, teaming
from bot.referee.moderation import ejecting, hosting, votes
from bot.referee.text import option_words
from bot.referee.text.prose import named, order_text
from engine.core.words import listed, titled

_TURNS_SHOWN = 12
_EXTENSION = Syntax(r"(?P<by>.*?)(?: for (?P<seat>.+))?")
_SUBSTITUTION = Syntax(
    r"(?P<seat>.+?) (?:with |by )?(?:the )?(?P<successor>computer|me|\S+@.+)",
    otherwise="Name a seat, then an address, “computer” or “me”.",
    instead="substitute blue computer",
)


@declare("add computer|add a computer", slash=None, for_host=True)
async def add_computer(request: Request) -> str:
    """Give a seat to the computer."""
    return await request.change(seating.add_computer)


@declare("", slash="game reserve", for_host=True)
async def reserve(request: Request, player: Annotated[Person, Option("For whom?")]) -> str:
    """Keep a seat in this lobby for someone."""
    async with request.editing() as game:
        said = seating.reserve(game, request.caller, player)
        how = "Press Join on the game's card to take it."
        game.call([player.id], f"{named(request.person)} has kept a seat for you. {how}")
    return said


@declare("remove player", "remove player NAME", slash="game remove", for_host=True)
async def remove(request: Request, player: Annotated[str, player_option("Whom?")]) -> str:
    """Free a seat before the game starts."""
    async with request.editing() as game:
        return seating.remove(game, request.caller, game.chair_named(player))


def _check_options(game: LoadedGame, text: str) -> None:
    table_options.split(text, game.rules)


async def _suggest_options(request: Request, typed: str) -> Suggestions:
    rules = await request.rules(None)
    boards = await request.referee.read(board_choice.continuations, await request.community(), typed)
    return boards if boards and rules.takes_boards else table_options.continuations(typed, rules)


def _every_option(game: LoadedGame) -> list[str]:
    """Each in plain words, and how to change it."""
    values = table_options.current(game.table)
    lines = [briefing.options(game)[0]]
    for option in table_options.options_of(game.rules):
        if option.name == table_options.BOARD:
            lines.append(
                " ".join(
                    [
                        board_labels.of_table(game.table) or board_labels.REGULAR_LINE,
                        *showing.how_to_choose(game),
                    ]
                )
            )
        elif now := values.get(option.name):
            [sentence] = option_words.sentences(game.rules, {option.name: now})
            others = [value for value in option.offered if value != now] or [now]
            ways = [order_text(f"options {option.name}={others[0]}"), *others[1:]]
            lines.append(f"{sentence} Change it like this: {listed(ways, 'or')}.")
    return [*lines, *table_options.advice(game.table), *briefing.marks(game)]


@declare("options", "options [turn_clock=1d]", slash="game options", for_host=True)
async def options(
    request: Request,
    options: Annotated[
        str, Option("Like: turn_clock=1d reaction_clock=6h", check=_check_options, suggest=_suggest_options)
    ] = "",
) -> str | list[str]:
    """Show the table's options, or change them. In mid-game only its pace, by vote if you play."""
    if not options:
        return _every_option(await request.load())
    return await request.change(votes.change_options, options)


@declare("start|start game", slash="game start", for_host=True)
async def start(request: Request) -> str:
    """Begin the game."""
    async with request.editing() as game:
        if teaming.lacks_ratings(game.table):
            # Only when the same message has asked for them, or seated someone.
            teaming.rate(game.table, await teaming.ratings_at(await game.connect(), game.table))
        seating.start(game, request.caller)
    return "The game has started."


@declare("extend", "extend 12h [for PLAYER]", slash="game extend", syntax=_EXTENSION, for_host=True)
async def extend(
    request: Request,
    by: Annotated[Period, Option("How much, like 12h or until Monday", read_period)],
    seat: Annotated[str, player_option("For one player only")] = "",
) -> str:
    """Give whoever is awaited more time."""
    async with request.editing() as game:
        return await votes.extend(game, request.caller, by, game.chair_named(seat) if seat else None)


async def _suggest_turns(request: Request, typed: str) -> Suggestions:
    turns = await request.referee.read(past.turns, await request.load())
    return matching(((f"#{turn.number}", titled(past.turn_label(turn))) for turn in turns[::-1]), typed)


@declare("rewind", "rewind [ROUND] [SEAT]", slash="game rewind", for_host=True)
async def rewind(
    request: Request,
    to: Annotated[str, Option("Pick a turn, or give a round's number", suggest=_suggest_turns)] = "",
) -> str | list[str]:
    """Go back to the start of a turn, with fresh dice. By itself it lists the latest."""
    if not to:
        turns = await request.referee.read(past.turns, await request.load())
        latest = [order_text(f"rewind {past.turn_label(turn)}") for turn in turns[-_TURNS_SHOWN:]]
        return ["The latest turns that you can go back to:", *latest]
    async with request.editing() as game:
        turn = await hosting.turn_named(game, to.removeprefix("rewind ").removeprefix("to "))
        return await votes.rewind(game, request.caller, turn)


def _check_successor(game: LoadedGame, successor: str) -> None:
    if "@" in successor:
        COMMANDS["invite"].options_in(game, successor)


@declare(
    "substitute",
    "substitute PLAYER ADDRESS|computer|me",
    slash="game substitute",
    syntax=_SUBSTITUTION,
    for_host=True,
)
async def substitute(
    request: Request,
    seat: Annotated[str, player_option("Which seat?")],
    player: Annotated[Person | None, Option("Who takes it? Leave out for the computer")] = None,
    successor: Annotated[str, Option(check=_check_successor)] = "",
) -> str | list[str]:
    """Hand a seat over. Your own counts as a loss; an active player's needs consent or a vote."""
    async with request.editing() as game:
        if "@" in successor:
            invite = COMMANDS["invite"]
            return await invite(request, {**invite.options_in(game, successor), "seat": seat})
        player = request.person if successor.casefold() == "me" else player
        chair = game.chair_named(seat)
        if chair.is_person and ejecting.may_eject(game, request.caller):
            return ejecting.eject(game, request.caller, chair, player)
        return await votes.substitute(game, request.caller, chair, player)


@declare("eject", "eject PLAYER", slash="game eject", for_host=True, warning="That player takes the loss.")
async def eject(
    request: Request,
    seat: Annotated[str, player_option("Whom?")],
    player: Annotated[Person | None, Option("Who takes the seat? Leave out to offer it to anyone")] = None,
) -> str:
    """For a referee with no seat: put a player out of the game. They take the loss."""
    async with request.editing() as game:
        return ejecting.eject(game, request.caller, game.chair_named(seat), player)


@declare(
    "end game|end the game",
    slash="game end",
    for_host=True,
    warning="That ends the game for everyone, with no winner. If you have had a seat, the table votes first.",
    consent="Yes, end it",
)
async def end_game(request: Request) -> str:
    """End the game with no winner. If you play in it, the table votes."""
    return await request.change(votes.end_game)
