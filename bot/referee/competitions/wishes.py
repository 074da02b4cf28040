"""What an organiser asks for, as text by name, and changing it before the draw.

The wishes are kept, so that whatever was left to Brink is worked out afresh when something else changes.
"""

from collections.abc import Callable, Mapping
from math import inf
from typing import Any

from msgspec.structs import replace

from bot.model.competitions import Competition, Format, Phase, Ruling, Terms
from bot.model.records import Person
from bot.referee.competitions import announcing, describing, entering
from bot.referee.competitions.loaded import LoadedCompetition, edit
from bot.referee.game import table_options
from bot.referee.game.loaded import Caller
from bot.referee.referee import Referee
from bot.referee.text.durations import read_duration, read_length
from bot.referee.text.prose import Declined, clean, command, named
from engine import RULESETS
from engine.core.lexicon import Lexicon
from engine.core.words import listed

Wishes = Mapping[str, str]

NONE = "none"
"""Takes a wish back."""
FORMATS: dict[Format, str] = {
    "knockout": "The best of each table go through, until one is left",
    "swiss": "A few rounds for everyone, against those on the same score",
    "round robin": "Everyone meets everyone",
    "league": "Divisions and seasons, with promotion and relegation",
    "ladder": "Always open. Players are matched by rating",
}
TEAMS = ("2v2", "3v3", "2v2v2")

_FORMAT_NAMES = Lexicon(
    "format", FORMATS, {"knockout": ["cup", "elimination"], "round robin": ["all play all"]}
)
_HANG_ON = {
    "game": ("preset", "board", "teams", "table_size", "through", "options"),
    "format": ("through", "swiss_rounds", "division_size", "promoted", "at_once"),
    "teams": ("table_size", "through"),
    "table_size": ("through",),
}
_ONLY_FOR = {
    "through": ("knockout",),
    "swiss_rounds": ("swiss",),
    "division_size": ("league",),
    "promoted": ("league",),
    "at_once": ("round robin", "league"),
}


def _count(text: str) -> int:
    figures = text.removesuffix("%").strip()
    if not (figures.isascii() and figures.isdecimal() and len(figures) < 10):
        raise Declined(f"“{clean(text, 40)}” isn't a whole number.")
    return int(figures)


def _seeding(text: str) -> str:
    if text.casefold() not in ("rating", "lot"):
        raise Declined("Seeding is by rating or by lot.")
    return text.casefold()


_TERMS: dict[str, Callable[[str], Any]] = {
    **dict.fromkeys(("table_size", "through", "swiss_rounds", "division_size", "promoted"), _count),
    **dict.fromkeys(("at_once", "cap", "reliability", "deadlines"), _count),
    "seeding": _seeding,
    "check_in": read_duration,
    "time_limit": read_length,
    "role": str,
    "winner_role": str,
}


def applies(name: str, format: Format) -> bool:
    if name == "check_in":
        return format != "ladder"
    return format in _ONLY_FOR.get(name, FORMATS)


def merged(earlier: Wishes, changes: Wishes) -> dict[str, str]:
    """A change takes with it the wishes that only made sense before."""
    changed = [name for name, value in changes.items() if value != earlier.get(name)]
    outdated = {other for name in changed for other in _HANG_ON.get(name, ())}
    if changes.get("format") == "ladder":
        outdated.add("check_in")
    wishes = {name: value for name, value in earlier.items() if name not in outdated} | dict(changes)
    can_be_none = ("check_in", "turn_clock", "title")
    return {name: value for name, value in wishes.items() if value.casefold() != NONE or name in can_be_none}


def _terms(wishes: Wishes) -> Terms:
    asked = wishes.get("format", "knockout")
    if not _FORMAT_NAMES.look_up(asked).sure:
        raise Declined(f"There is no format “{clean(asked, 40)}”. The formats are {listed(FORMATS)}.")
    format = next(each for each in FORMATS if each == _FORMAT_NAMES.resolve(asked))
    if idle := [name for name in wishes if not applies(name, format)]:
        raise Declined(f"A {format} has no use for {listed(idle, 'or')}.")
    values = {
        name.removeprefix("swiss_"): read(wishes[name]) for name, read in _TERMS.items() if name in wishes
    }
    return Terms(format=format, **values)


async def drafted(
    referee: Referee, organiser: Person, community: str, wishes: Wishes, closes: float | None
) -> Competition:
    rules = table_options.rules_named(wishes.get("game", next(iter(RULESETS))))
    terms = _terms(wishes)
    options = wishes.get("options", "")
    if clock := wishes.get("turn_clock"):
        seconds = read_duration(clock)
        options += f" turn_clock={f'{seconds // 60}m' if seconds else NONE}"
    teams = wishes.get("teams", "off").casefold()
    if teams not in ("off", *TEAMS):
        raise Declined(f"Teams can be {listed(('off', *TEAMS), 'or')}.")
    if teams != "off":
        terms = replace(terms, team_size=int(teams[0]), table_size=terms.table_size or len(teams.split("v")))
    if "teams" in wishes and any(option.name == "teams" for option in table_options.options_of(rules)):
        options += f" teams={teams}"
    competition = await announcing.draft(
        referee,
        organiser,
        community,
        rules,
        terms,
        title=wishes.get("title", ""),
        preset=wishes.get("preset", ""),
        board=wishes.get("board", ""),
        options=options,
        closes=closes,
    )
    competition.wishes = dict(wishes)
    return competition


def can_change(competition: LoadedCompetition) -> bool:
    record = competition.record
    is_open = record.phase is Phase.SIGN_UP or (record.phase, record.terms.format) == (
        Phase.RUNNING,
        "ladder",
    )
    return is_open and not record.fixtures


def require_changeable(competition: LoadedCompetition, caller: Caller) -> None:
    if not competition.is_organiser(caller):
        raise Declined("Only its organiser, or a referee of its server, can change a competition.")
    if not can_change(competition):
        raise Declined(
            "Its terms are fixed once sign-up has closed, or a ladder has made a game. "
            f"{command('tournament extend')} gives more time."
        )


async def change(referee: Referee, number: int, caller: Caller, fresh: Competition, key: str | None) -> None:
    """Put a draft's terms in place of those announced. Whoever has entered is told, on the record."""
    async with edit(referee, number, key) as competition:
        require_changeable(competition, caller)
        record = competition.record
        _check_entries(competition, fresh.terms)
        altered = _altered(record, fresh)
        earlier = describing.rules(competition)
        is_sooner = (fresh.closes or inf) < (record.closes or inf)
        record.title = fresh.title
        record.terms = competition.terms = fresh.terms
        record.wishes = fresh.wishes
        record.pattern = fresh.pattern
        record.possible_sizes = fresh.possible_sizes
        record.closes = fresh.closes
        record.phase = fresh.phase
        record.results_to = fresh.results_to
        competition.admit(caller.person)
        entrants = [
            person for person in competition.people_in(competition.entries) if person != caller.person.id
        ]
        if entrants and altered:
            ruling = Ruling(kind="change", by=caller.person.id, at=competition.now, options=altered)
            record.rulings.append(ruling)
            later = describing.rules(competition)
            lines = [
                f"{named(caller.person)} has changed the terms: {listed(altered)}.",
                *(f"Was: {line}" for line in earlier if line not in later),
                *(f"Now: {line}" for line in later if line not in earlier),
            ]
            competition.announce(*lines, calling=entrants if is_sooner else ())
            competition.tell_in_private(() if is_sooner else entrants, *lines)
        entering.fill_places(competition)


def _altered(old: Competition, new: Competition) -> list[str]:
    """The options that differ, by name."""
    names = [name for name in old.wishes | new.wishes if old.wishes.get(name) != new.wishes.get(name)]
    names += ["closing time"] * (old.closes != new.closes)
    names += ["results"] * (old.results_to != new.results_to)
    return [name.replace("_", " ") for name in names]


def _check_entries(competition: LoadedCompetition, terms: Terms) -> None:
    record = competition.record
    if record.entries and terms.team_size != competition.terms.team_size:
        raise Declined("People have entered already, so the size of an entry can't change.")
    if record.entries and (terms.format == "ladder") != (competition.terms.format == "ladder"):
        raise Declined("People have entered already, so it can't become a ladder, or stop being one.")
    if terms.cap and terms.cap < (count := len(record.with_status("entered"))):
        raise Declined(f"{count} have entered already, so the cap can't be {terms.cap}.")
