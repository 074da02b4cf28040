"""Commands that only look."""

from typing import Annotated, Any

from bot.referee import briefing
from bot.referee.commands.declaring import declare
from bot.referee.commands.options import RULES, Option, Suggestions, Syntax, matching
from bot.referee.commands.request import Request
from bot.referee.game import table_options
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import past
from bot.referee.images import maps
from bot.referee.images.images import PAST_ROUND
from bot.referee.text import rulebook
from bot.referee.text.prose import command
from engine import Ruleset
from engine.core.lexicon import Lexicon
from engine.core.words import listed

Rules = Annotated[Ruleset[Any] | None, RULES]


async def _suggest_sheets(request: Request, typed: str) -> Suggestions:
    return matching(((name, "") for name in briefing.sheets(await request.load())), typed)


Sheet = Annotated[str, Option("Something longer, such as the board as text", suggest=_suggest_sheets)]


@declare("status", pages=("sheet",), any_game=True)
async def status(request: Request, sheet: Sheet = "") -> list[str]:
    """How everyone stands, and who is awaited."""
    game = await request.load()
    return await board(request, sheet) if sheet else briefing.status(game, game.seat_of(request.person))


@declare("board", "board [sheet]", slash=None, pages=("sheet",))
async def board(request: Request, sheet: Sheet = "") -> list[str]:
    """The board as text, or one of the game's further sheets."""
    game = await request.load()
    sheets = briefing.sheets(game, game.seat_of(request.person))
    if sheet:
        return sheets[Lexicon("sheet", sheets).resolve(sheet)]
    lines = sheets.pop("board")
    return lines + ([f"Also: {listed(command(f'board {name}') for name in sheets)}."] if sheets else [])


def _subject(game: LoadedGame, text: str) -> str:
    return maps.subjects(game.rules).resolve(text)


async def _suggest_subjects(request: Request, typed: str) -> Suggestions:
    subjects = maps.subjects((await request.load()).rules)
    meant = subjects.surely(typed)
    found = matching(((name, "") for name in subjects.names), typed)
    return list(dict.fromkeys([(meant.names[0], ""), *found])) if meant and not meant.doubt else found


@declare(
    "map",
    "map [region, or round 3]",
    syntax=Syntax(PAST_ROUND.pattern, "(?:of )?(?P<of>.*)"),
    slow=True,
    shareable=True,
    any_game=True,
)
async def draw_map(
    request: Request,
    of: Annotated[str, Option("Zoom to a region or place", check=_subject, suggest=_suggest_subjects)] = "",
    round: Annotated[int | None, Option("As an earlier round began", int)] = None,
) -> None:
    """A picture of the board, of one region or place, or of a past round."""
    game = await request.load()
    name = _subject(game, of) if of else ""
    if round is not None:
        await request.referee.read(past.round_view, game, round)  # Refuses a round there wasn't.
        name = f"{game.rules.round_name} {round} {name}".strip()
    if game.match and name not in request.answer.maps:
        request.answer.maps.append(name)


@declare("hand|cards", pages=())
async def hand(request: Request) -> list[str]:
    """Your secrets, with your standing and queued orders. Only you see them."""
    game = await request.load()
    return briefing.whole_hand(game, game.own_chair(request.caller))


@declare("rules|rule", "rules [question, word or number]", pages=("game", "about"))
async def rules(
    request: Request,
    about: Annotated[str, Option("A question, a word or a rule's number, like: how do I win?")] = "",
    game: Rules = None,
) -> list[str]:
    """Ask about a rule, or read them all."""
    asked = await request.rules(game)
    here = await request.load_if_any()
    chosen = table_options.current(here.table) if here and here.rules is asked else None
    return rulebook.look_up(asked, about, chosen)
