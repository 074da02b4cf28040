"""Announcing a competition, and changing it while its sign-up is open. Both take the same options."""

import inspect
from collections.abc import Mapping
from typing import Annotated, Any

from bot.model.competitions import Competition
from bot.model.records import Address
from bot.referee.clocks import periods
from bot.referee.commands.boards import suggest_boards
from bot.referee.commands.declaring import declare
from bot.referee.commands.naming_competitions import NUMBER, Which, meant
from bot.referee.commands.options import RULES, Channel, Named, Option, Role, Suggestions, labelled, matching
from bot.referee.commands.request import Request
from bot.referee.competitions import announcing, describing, wishes
from bot.referee.competitions.loaded import LoadedCompetition
from bot.referee.game import presets, table_options
from bot.referee.text.prose import Declined, command, link
from engine import RULESETS, Ruleset


def _rules_so_far(request: Request) -> Ruleset[Any]:
    return table_options.rules_named(request.typed_so_far("game") or next(iter(RULESETS)))


async def _suggest_presets(request: Request, typed: str) -> Suggestions:
    return matching(((each.name, each.pitch) for each in presets.choosable(_rules_so_far(request))), typed)


async def _suggest_options(request: Request, typed: str) -> Suggestions:
    return table_options.continuations(typed, _rules_so_far(request))


OPTIONS: dict[str, tuple[type, Option]] = {
    "format": (str, Option("A knockout unless you say otherwise", choices=labelled(*wishes.FORMATS))),
    "game": (str, Option("Which game?", choices=RULES.choices)),
    "title": (str, Option("What to call it")),
    "closes": (str, Option("When sign-up closes, like 3d or Friday 18:00. Usually in a week")),
    "preset": (str, Option("A named way to play", suggest=_suggest_presets)),
    "board": (str, Option("The board, for Nuclear, Diceless or Classic Risk", suggest=suggest_boards)),
    "teams": (str, Option("Whether teams enter, and how they meet", choices=labelled("off", *wishes.TEAMS))),
    "table_size": (int, Option("How many play at a table")),
    "cap": (int, Option("The most entries. Later ones go on a waiting list")),
    "results": (Channel, Option("Where results are posted, if not here")),
    "winner_role": (Role, Option("A role for the champion. I need Manage Roles to give it")),
    "role": (Role, Option("A role that entrants must have")),
    "reliability": (int, Option("The percentage of their deadlines that entrants must have met")),
    "deadlines": (int, Option("How many deadlines entrants must have met")),
    "check_in": (str, Option("How long the check-in lasts, like 1d, or none")),
    "turn_clock": (str, Option("Time for a turn, like 1d")),
    "time_limit": (str, Option("The longest that a game may last, like 30d")),
    "options": (str, Option("Every game's rules and pace, like: rounds=10 fog=on", suggest=_suggest_options)),
    "seeding": (str, Option("How entrants are seeded", choices=labelled("rating", "lot"))),
    "through": (int, Option("In a knockout: whether 1 or 2 go through from each table")),
    "swiss_rounds": (int, Option("In a Swiss: how many rounds")),
    "division_size": (int, Option("In a league: the most entrants in a division")),
    "promoted": (int, Option("In a league: how many go up and down")),
    "at_once": (int, Option("In a round robin or a league: the most games at once for an entrant")),
}
_EXAMPLE = "format=swiss game=classic closes=3d title=Winter Cup"
_NAMES = f"Write each option as name=value. The names are {', '.join(OPTIONS)}."


def _taking_wishes(run: Any) -> Any:
    """Declare `**given` as a parameter for each of the options."""
    *own, _ = inspect.signature(run).parameters.values()
    options = [
        inspect.Parameter(
            name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind, option]
        )
        for name, (kind, option) in OPTIONS.items()
    ]
    run.__signature__ = inspect.Signature([*own, *options])
    return run


@declare(
    "tournament new",
    f"tournament new [{_EXAMPLE}]",
    syntax=Named(OPTIONS, otherwise=_NAMES, instead=f"tournament new {_EXAMPLE}"),
    apart=True,
)
@_taking_wishes
async def new(request: Request, **given: object) -> list[str]:
    """Announce a knockout, Swiss, round robin, league or ladder. It then runs itself."""
    if not request.may_announce:
        raise Declined(
            "Competitions are announced in Discord, with `brink tournament new`, or by mail from an address "
            "that may create games."
        )
    home = request.venue
    draft = await _draft(request, None, given)
    draft.is_private = request.is_venue_private
    competition = await announcing.create(request.referee, draft, request.key, home=home)
    request.competition_id = competition.id
    lines = [
        f"“{draft.title}” is announced{link(home)}, as competition {competition.id}. It now runs itself."
    ]
    if home is None:
        lines.append(f"Bring players in with {command('tournament invite ADDRESS')}.")
    return [*lines, *describing.rules(competition)]


@declare(
    "tournament change",
    "tournament change [NUMBER] cap=16",
    syntax=Named(OPTIONS, NUMBER, otherwise=_NAMES, instead="tournament change cap=16"),
    apart=True,
)
@_taking_wishes
async def change(request: Request, tournament: Which = "", **given: object) -> list[str]:
    """Organiser: change a competition's terms while its sign-up is open."""
    competition = await meant(request, tournament, wishes.can_change)
    caller = await request.caller_in(competition.record.community)
    wishes.require_changeable(competition, caller)
    if given:
        draft = await _draft(request, competition, given)
        await wishes.change(request.referee, competition.id, caller, draft, request.key)
        competition = await meant(request, "")
    return [describing.heading(competition), *describing.rules(competition)]


async def _draft(
    request: Request, earlier: LoadedCompetition | None, given: Mapping[str, object]
) -> Competition:
    changes = {name: str(value).strip() for name, value in given.items() if str(value).strip()}
    for name in ("role", "winner_role"):
        if changes.get(name, wishes.NONE) != wishes.NONE:
            await request.check_role(changes[name], to_give=name == "winner_role")
    results_to = await _results_to(request, earlier, changes.pop("results", None))
    closes = _closing_time(request, earlier, changes.pop("closes", None), changes.get("format"))
    organiser = earlier.people[earlier.record.organiser] if earlier else request.person
    community = earlier.record.community if earlier else await request.community()
    asked = wishes.merged(earlier.record.wishes if earlier else {}, changes)
    draft = await wishes.drafted(request.referee, organiser, community, asked, closes)
    draft.results_to = results_to
    return draft


async def _results_to(
    request: Request, earlier: LoadedCompetition | None, asked: str | None
) -> Address | None:
    if asked is None:
        return earlier.record.results_to if earlier else None
    return None if asked == wishes.NONE else await request.check_results_channel(asked)


def _closing_time(
    request: Request, earlier: LoadedCompetition | None, asked: str | None, format: str | None
) -> float | None:
    """On a ladder it means something else, so it doesn't carry over to one or from one."""
    if asked is None:
        is_like = earlier and (format is None or (format == "ladder") == (earlier.terms.format == "ladder"))
        return earlier.record.closes if earlier and is_like else None
    if asked.casefold() == wishes.NONE:
        return None
    now = request.referee.clock()
    period = periods.read_period(asked.casefold().removeprefix("in ").removeprefix("on "))
    return now + periods.length_of(period, now, request.person.profile)
