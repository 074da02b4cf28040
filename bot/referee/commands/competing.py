"""Finding a competition, entering it and following it."""

from typing import Annotated

from bot.model.competitions import Phase
from bot.model.records import Person
from bot.referee.commands.declaring import declare
from bot.referee.commands.naming_competitions import NUMBER, Fits, Which, being_filled_in, in_sight, meant
from bot.referee.commands.options import Option, Suggestions, Syntax, matching
from bot.referee.commands.request import Request
from bot.referee.competitions import describing, entering, following, spreadsheets
from bot.referee.competitions.loaded import LoadedCompetition
from bot.referee.people import links
from bot.referee.text.prose import command
from engine.core.words import counted

_MOST_LISTED = 30
_JUST_WHICH = "The only thing that can follow is a competition's number."


def _which(name: str) -> Syntax:
    return Syntax(NUMBER, otherwise=_JUST_WHICH, instead=f"tournament {name} 3")


def _has(person: Person) -> Fits:
    return lambda competition: describing.live_entry(competition, person)


async def _suggest_teams(request: Request, typed: str) -> Suggestions:
    competition = await being_filled_in(request)
    room = {each.team: competition.terms.team_size - len(each.people) for each in competition.record.entries}
    return matching(
        ((team, f"needs {counted(n, 'more player')}") for team, n in room.items() if team and n), typed
    )


@declare("tournament list|list tournaments", apart=True)
async def list_competitions(request: Request) -> list[str]:
    """The tournaments, leagues and ladders here."""
    found = (await in_sight(request, with_past=True))[:_MOST_LISTED]
    if not found:
        return [f"There is no competition here yet. {command('tournament new')} announces one."]
    how = f"{command('tournament show NUMBER')} tells more. {command('tournament enter NUMBER')} enters."
    return [*(describing.in_a_line(each, request.person) for each in found), how]


@declare("tournament show", "tournament show [NUMBER]", syntax=_which("show"), apart=True)
async def show(request: Request, tournament: Which = "") -> list[str]:
    """A competition's bracket or table, and your next game in it."""
    competition = await meant(request, tournament, _has(request.person))
    request.answer.pictures += await following.pictures(request.referee, competition, request.person)
    if page := await links.public_link(
        request.referee, competition.record.community, "competition", competition.id
    ):
        request.answer.links[links.FOLLOW_COMPETITION] = page
    return [
        describing.heading(competition),
        *describing.now(competition),
        *await following.own_part(request.referee, competition, request.person),
        *describing.entrants(competition),
        f"{command('tournament rules')} has its rules.",
    ]


@declare("tournament rules", "tournament rules [NUMBER]", syntax=_which("rules"), apart=True)
async def rules(request: Request, tournament: Which = "") -> list[str]:
    """A competition's rules in full: scoring, tie-breaks, draws, absence and withdrawal."""
    competition = await meant(request, tournament, _has(request.person))
    return [describing.heading(competition), *describing.full_rules(competition)]


@declare(
    "tournament enter|tournament join",
    "tournament enter [NUMBER] [team NAME]",
    syntax=Syntax(
        rf"{NUMBER}(?:(?:with |in )?team[ =:]+(?P<team>.+))?",
        otherwise="Say which competition by its number, and then any team.",
        instead="tournament enter 3 team Wolves",
    ),
    apart=True,
)
async def enter(
    request: Request,
    tournament: Which = "",
    team: Annotated[
        str, Option("A team to found or join. Without one I find you one", suggest=_suggest_teams)
    ] = "",
    mate: Annotated[Person | None, Option("Keep a place in your new team for this player")] = None,
    second_mate: Annotated[Person | None, Option("And another for this one")] = None,
) -> str:
    """Enter a competition, alone or in a team."""
    competition = await meant(request, tournament, describing.takes_entries)
    mates = [each.id for each in (mate, second_mate) if each]
    said = await _enter(request, competition, entering.Wishes(team, mates))
    return f"{said} Your teammates must each enter too." if mates else said


@declare(
    "tournament games",
    "tournament games [NUMBER] GAMES",
    syntax=Syntax(
        r"(?:(?P<tournament>[0-9]+) +)?(?P<games>[0-9]{1,9})",
        otherwise="Say how many games you want at once.",
        instead="tournament games 2",
    ),
    apart=True,
)
async def set_games(
    request: Request,
    games: Annotated[int, Option("How many at once. 0 takes a rest", lambda text: int(text or 1))],
    tournament: Which = "",
) -> str:
    """On a ladder: say how many games you want at once."""
    competition = await meant(request, tournament, lambda each: each.terms.format == "ladder")
    return await _enter(request, competition, entering.Wishes(games=games))


async def _enter(request: Request, competition: LoadedCompetition, wishes: entering.Wishes) -> str:
    roles = request.roles_in(competition.record.community)
    return await entering.enter(
        request.referee, competition.id, request.person, wishes, roles=roles, key=request.key
    )


@declare(
    "tournament check in|tournament check-in|tournament checkin",
    "tournament check in [NUMBER]",
    slash="tournament check-in",
    syntax=_which("check in"),
    apart=True,
)
async def check_in(request: Request, tournament: Which = "") -> str:
    """Say that you are still here, when a competition asks."""
    is_in = _has(request.person)
    competition = await meant(
        request, tournament, lambda each: is_in(each) and each.record.phase is Phase.CHECK_IN
    )
    return await entering.check_in(request.referee, competition.id, request.person, request.key)


@declare("tournament withdraw", "tournament withdraw [NUMBER]", syntax=_which("withdraw"), apart=True)
async def withdraw(request: Request, tournament: Which = "") -> str | None:
    """Leave a competition. If that would lose you a game, you are asked to confirm."""
    competition = await meant(request, tournament, _has(request.person))
    competition.require_unfinished()
    if not request.confirmed and (cost := entering.cost_of_withdrawing(competition, request.person)):
        request.answer.warning = f"{cost} Go ahead?"
        return None
    return await entering.withdraw(request.referee, competition.id, request.person, request.key)


@declare("tournament export", "tournament export [NUMBER]", syntax=_which("export"), apart=True)
async def export(request: Request, tournament: Which = "") -> str:
    """A competition's standings and results, as files for a spreadsheet."""
    competition = await meant(request, tournament, _has(request.person))
    request.answer.files |= await spreadsheets.files(request.referee, competition)
    return f"The standings and the results of “{competition.record.title}”."
