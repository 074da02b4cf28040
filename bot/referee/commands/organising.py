"""An organiser's acts, and the record of them that anyone can read."""

import re
from collections.abc import Callable
from copy import deepcopy
from typing import Annotated, Any

from bot.model.competitions import Fixture, Places, Progress
from bot.model.records import Person
from bot.referee.clocks import periods
from bot.referee.commands.declaring import declare
from bot.referee.commands.naming_competitions import NUMBER, Which, being_filled_in, meant
from bot.referee.commands.options import Option, Suggestions, Syntax, matching
from bot.referee.commands.request import Request
from bot.referee.competitions import describing, loaded, organising, stating
from bot.referee.competitions.loaded import EditableCompetition, LoadedCompetition
from bot.referee.game.loaded import Caller
from bot.referee.text.durations import read_length
from bot.referee.text.prose import Declined, clean, command, order_text, refusal_text
from engine import Refusal
from engine.core.lexicon import Lexicon
from engine.core.words import listed

_BECAUSE = r"(?:,? *\bbecause (?P<reason>.+))?"
_FIXTURE = re.compile(r"(?P<kind>game|match)? *(?P<number>[0-9]{1,9})", re.I)

Reason = Annotated[str, Option("Why? Everyone will see this")]


class _Unconfirmed(Exception):
    """Undoes the transaction of an act that must be asked about first."""


def _syntax(pattern: str, example: str) -> dict[str, Any]:
    """The traits that all of these commands have."""
    syntax = Syntax(f"{NUMBER}{pattern}{_BECAUSE}", otherwise="I can't read that.", instead=example)
    return {"example": example, "syntax": syntax, "apart": True}


async def _act(request: Request, which: str, act: Callable[[EditableCompetition, Caller], str]) -> str:
    found = await meant(request, which, lambda each: each.record.organiser == request.person.id)
    caller = await request.caller_in(found.record.community)
    async with loaded.edit(request.referee, found.id, request.key) as competition:
        return act(competition, caller)


def _fixture(competition: LoadedCompetition, text: str) -> Fixture:
    """By its game's number, or one that has no game as `match 7`."""
    if (found := _FIXTURE.fullmatch(text.strip())) is None:
        raise Declined(f"“{clean(text, 60)}” isn't a game's number. {command('tournament show')} has them.")
    number = int(found["number"])
    if (found["kind"] or "").casefold() != "match":
        return competition.fixture_of_game(number)
    if not 0 < number <= len(competition.record.fixtures):
        raise Declined(f"“{competition.record.title}” has no match {number}.")
    return competition.record.fixture(number)


def _places(competition: LoadedCompetition, fixture: Fixture, text: str) -> Places:
    """`Ann, Bob = Cy`. A name with a comma in it goes by its number."""
    try:
        return [
            [competition.entry_named(name.strip(), fixture.entries).id for name in sharing.split("=")]
            for sharing in re.split(r"[,;>]", text)
            if sharing.strip()
        ]
    except Refusal as refusal:
        example = ", ".join(_name_for(competition, each)[0] for each in describing.players_at(fixture))
        how = f"Name them best first, like {order_text(example)}, with = between those who share a place."
        raise Declined(f"{refusal_text(refusal)} {how}") from None


def _player(competition: LoadedCompetition, text: str) -> Person:
    """Of the entries that are still in, or waiting. A team's players go by their own names."""
    live = [each.id for each in competition.record.entries if each.status in ("entered", "waiting")]
    people = [competition.people[person] for person in competition.entry_named(text, live).people]
    if not people[1:]:
        return people[0]
    by_name = {person.name: person for person in people}
    return by_name[Lexicon("player", by_name).resolve(text)]


async def _suggest_games(request: Request, typed: str) -> Suggestions:
    competition = await being_filled_in(request)
    record = competition.record
    fixtures = sorted(record.this_season, key=lambda each: (each.progress is Progress.WAITING, -each.id))

    def described(fixture: Fixture) -> tuple[str, str]:
        names = ", ".join(map(competition.name_of, describing.players_at(fixture)))
        return str(fixture.game or f"match {fixture.id}"), f"{stating.label(record, fixture)}: {names}"

    return matching((described(each) for each in fixtures if each.entries[1:]), typed)


async def _suggest_places(request: Request, typed: str) -> Suggestions:
    """What has been typed, and one more name."""
    competition = await being_filled_in(request)
    fixture = _fixture(competition, request.typed_so_far("game"))
    before, last = re.split(r"(?<![^,=])(?=[^,=]*$)", typed, maxsplit=1)
    named = [entry for sharing in _places(competition, fixture, before.rstrip(", =")) for entry in sharing]
    names = matching(
        (_name_for(competition, each) for each in describing.players_at(fixture) if each not in named), last
    )
    return [(f"{before} {name}".strip(), note) for name, note in names]


def _name_for(competition: LoadedCompetition, entry: int) -> tuple[str, str]:
    """As a suggestion: its name, or its number if the name wouldn't be read back."""
    name = competition.name_of(entry)
    is_shared = sum(competition.name_of(other) == name for other in competition.entries) > 1
    return (f"#{entry}", name) if is_shared or re.search(r"[,;>=]|^#", name) else (name, "")


def _suggesting(status: str, *, players: bool) -> Callable[[Request, str], Any]:
    async def suggest(request: Request, typed: str) -> Suggestions:
        competition = await being_filled_in(request)
        entries = [each for each in competition.record.entries if each.status == status]
        if players and competition.terms.team_size > 1:
            names = (
                (competition.people[person].name, each.team) for each in entries for person in each.people
            )
            return matching(names, typed)
        fitting = [each.id for each in entries if typed.casefold() in competition.name_of(each.id).casefold()]
        return [_name_for(competition, entry) for entry in fitting[:25]]

    return suggest


@declare(
    "tournament correct",
    **_syntax(
        r"game (?P<game>(?:match )?[0-9]+):? +(?P<places>.+?)", "tournament correct game 12: Ann, Bob = Cy"
    ),
)
async def correct(
    request: Request,
    game: Annotated[str, Option("Which game?", suggest=_suggest_games)],
    places: Annotated[
        str, Option("Best first, like Ann, Bob = Cy. The rest come last", suggest=_suggest_places)
    ],
    reason: Reason = "",
    tournament: Which = "",
) -> str | None:
    """Organiser: correct a game's result, or decide one that is under way."""

    def act(competition: EditableCompetition, caller: Caller) -> str:
        fixture = _fixture(competition, game)
        ruled = _places(competition, fixture, places)
        before = deepcopy(competition.record)
        said = organising.correct(competition, caller, fixture, ruled, reason)
        if not request.confirmed and (upsets := organising.upsets(before, competition.record, fixture.id)):
            result = stating.places_line(competition, fixture, fixture.places)
            where = stating.label(before, fixture).capitalize()
            raise _Unconfirmed(f"{where} would stand as: {result} That {listed(upsets)}. Go ahead?")
        return said

    try:
        return await _act(request, tournament, act)
    except _Unconfirmed as question:
        request.answer.warning = str(question)
        return None


def in_numbers(competition: LoadedCompetition, game: str, places: str) -> tuple[str, str]:
    """A correction's options, short enough for a button to carry."""
    fixture = _fixture(competition, game)
    shared = ("=".join(f"#{entry}" for entry in each) for each in _places(competition, fixture, places))
    return f"match{fixture.id}", ",".join(shared)


@declare(
    "tournament replace",
    **_syntax(r"(?P<player>.+?)(?: with (?P<substitute>.+?))?", "tournament replace Ann with Bob"),
)
async def replace(
    request: Request,
    player: Annotated[str, Option("Whom?", suggest=_suggesting("entered", players=True))],
    substitute: Annotated[
        str, Option("From the waiting list. Usually its first", suggest=_suggesting("waiting", players=True))
    ] = "",
    reason: Reason = "",
    tournament: Which = "",
) -> str:
    """Organiser: give a player's place to someone on the waiting list."""

    def act(competition: EditableCompetition, caller: Caller) -> str:
        successor = _player(competition, substitute) if substitute else None
        return organising.replace(competition, caller, _player(competition, player), successor, reason)

    return await _act(request, tournament, act)


@declare(
    "tournament disqualify", **_syntax(r"(?P<entrant>.+?)", "tournament disqualify Ann because she cheated")
)
async def disqualify(
    request: Request,
    entrant: Annotated[str, Option("Which player or team?", suggest=_suggesting("entered", players=False))],
    reason: Reason = "",
    tournament: Which = "",
) -> str:
    """Organiser: put a player or a team out. They forfeit their games."""

    def act(competition: EditableCompetition, caller: Caller) -> str:
        return organising.disqualify(competition, caller, competition.entry_named(entrant), reason)

    return await _act(request, tournament, act)


@declare(
    "tournament extend",
    **_syntax(r"(?:game (?P<game>[0-9]+) +)?by (?P<by>.+?)", "tournament extend by 2d"),
)
async def extend(
    request: Request,
    by: Annotated[int | float, Option("How much longer, like 2d or 12 hours", read_length)],
    game: Annotated[str, Option("Only this game", suggest=_suggest_games)] = "",
    reason: Reason = "",
    tournament: Which = "",
) -> str:
    """Organiser: give more time to the sign-up or check-in, to one game, or to all."""

    def act(competition: EditableCompetition, caller: Caller) -> str:
        return organising.extend(
            competition, caller, by, _fixture(competition, game) if game else None, reason
        )

    return await _act(request, tournament, act)


@declare("tournament pause", **_syntax(r"(?P<length>(?:for|until) .+?)?", "tournament pause for 3d"))
async def pause(
    request: Request,
    length: Annotated[
        periods.Period | None, Option("Like 3d or until Monday. Usually a week", periods.read_period)
    ] = None,
    reason: Reason = "",
    tournament: Which = "",
) -> str:
    """Organiser: stop every game's clock for a while."""
    profile = request.person.profile
    seconds = periods.length_of(length, request.referee.clock(), profile) if length else None
    said = await _act(
        request, tournament, lambda each, caller: organising.pause(each, caller, seconds, reason)
    )
    return said + periods.zone_remark(length, profile)


@declare(
    "tournament resume",
    "tournament resume",
    syntax=Syntax(NUMBER, otherwise="I can't read that."),
    apart=True,
)
async def resume(request: Request, tournament: Which = "") -> str:
    """Organiser: end a pause."""
    return await _act(request, tournament, organising.resume)


@declare("tournament cancel", **_syntax("", "tournament cancel because too few came"))
async def cancel(request: Request, reason: Reason = "", tournament: Which = "") -> str | None:
    """Organiser: call a competition off. You are asked to confirm."""
    if request.confirmed:
        return await _act(request, tournament, lambda each, caller: organising.cancel(each, caller, reason))
    competition = await meant(request, tournament, lambda each: each.record.organiser == request.person.id)
    if not competition.is_organiser(await request.caller_in(competition.record.community)):
        raise Declined("Only its organiser, or a referee of its server, can cancel a competition.")
    competition.require_unfinished()
    request.answer.warning = (
        f"That ends “{competition.record.title}” for good, with no champion. "
        "Games under way go on as ordinary games. Go ahead?"
    )
    return None


@declare(
    "tournament record",
    "tournament record",
    syntax=Syntax(NUMBER, otherwise="I can't read that."),
    apart=True,
)
async def record(request: Request, tournament: Which = "") -> list[str]:
    """All that a competition's organiser has done, and why."""
    competition = await meant(request, tournament)
    return [describing.heading(competition), *stating.record_lines(competition)]
