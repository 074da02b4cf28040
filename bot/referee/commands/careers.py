"""Commands that look at players' records."""

from functools import partial
from typing import Annotated, Any

from bot.model.records import Stage
from bot.referee.commands.declaring import declare
from bot.referee.commands.options import RULES, Option, Suggestions, Syntax, matching
from bot.referee.commands.request import Request
from bot.referee.competitions import titles
from bot.referee.history import careers, reliability
from bot.referee.people import roster
from engine import Ruleset

_WHOSE = Syntax(r"(?:of |for )?(?P<player>.*?)\s*\bin\s+(?P<game>.+)", "(?:of |for )?(?P<player>.*)")
_ONE_GAME = Option("Only in this game", read=RULES.read, choices=RULES.choices)


async def _suggest_players(request: Request, typed: str) -> Suggestions:
    tables = await request.referee.tables_in(await request.community(), list(Stage))
    return matching(((name, "") for name in await roster.of(request.referee, tables.values())), typed)


@declare("profile", "profile [NAME] [in GAME]", syntax=_WHOSE, slow=True, shareable=True)
async def show_profile(
    request: Request,
    player: Annotated[str, Option("Whose? Leave it out for your own", suggest=_suggest_players)] = "",
    game: Annotated[Ruleset[Any] | None, _ONE_GAME] = None,
) -> list[str]:
    """A player's ratings over time, titles, head-to-head records and reliability."""
    referee = request.referee
    community = await request.community()
    tables = await referee.tables_in(community, list(Stage))
    person = roster.find(await roster.of(referee, tables.values()), player) if player else request.person
    played = {table.game for table in tables.values() if person.id in roster.players_at(table)}
    wanted = {game.id} if game else played
    rows = await referee.rows_of(
        [number for number, table in tables.items() if table.stage is Stage.OVER and table.game in wanted]
    )
    career = await referee.workers.slow.run(request.person.id, partial(careers.career, person, rows))
    if career.chart:
        request.answer.pictures.append(career.chart)
    deadlines = reliability.of(person.id, tables.values())
    won = titles.of_player(await titles.won_in(referee, community, game), person)
    return [f"Profile of {person.name}", *won, *careers.in_words(career, deadlines, request.person)]


@declare(
    "hall-of-fame|hall of fame",
    "hall of fame [in GAME]",
    syntax=Syntax("(?:in )?(?P<game>.*)"),
    slow=True,
    pages=("game",),
)
async def show_hall_of_fame(
    request: Request, game: Annotated[Ruleset[Any] | None, _ONE_GAME] = None
) -> list[str]:
    """The champions of this community's tournaments, leagues and ladders."""
    return titles.hall_of_fame(await titles.won_in(request.referee, await request.community(), game))
