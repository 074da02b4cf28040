"""A competition as it is stored: its terms, its entries, its fixtures and what its organiser has ruled.

It names people by id alone. A new field needs a default, so that stored documents still load.
"""

from enum import Enum
from typing import Any, Literal

from msgspec import Struct

from bot.model.records import DAY, Address, Table
from engine.core.events import Seat

Format = Literal["knockout", "swiss", "round robin", "league", "ladder"]

Places = list[list[int]]
"""Entries, best first. Those in one list share a place."""


class Terms(Struct, kw_only=True):
    """What the organiser announces. None of it changes once sign-up has closed."""

    format: Format = "knockout"
    table_size: int = 0
    """Entries at a table. 0 asks for the usual number for the game and the format."""
    team_size: int = 0
    """People in an entry. 0 asks for what the game's options make it."""
    through: int = 1
    """How many go on from each table of a knockout."""
    rounds: int | None = None
    """Of a Swiss. With none, enough to leave one winner."""
    division_size: int = 6
    promoted: int = 1
    """How many go up from each division, and so how many come down."""
    at_once: int = 2
    """The most games that an entry has at once in a round robin or a league."""
    seeding: Literal["rating", "lot"] = "rating"
    cap: int | None = None
    """Entries beyond it wait."""
    check_in: int | None = DAY
    """How long entrants have to say that they are still here, once sign-up has closed."""
    role: str | None = None
    """A role that entrants must have, as the community's front door names it."""
    reliability: int = 0
    """The share of their deadlines, in percent, that entrants must have met."""
    deadlines: int = 0
    """How many deadlines they must have met."""
    time_limit: int = 0
    """How long a game may last. 0 asks for one that suits its clock and its round limit."""
    winner_role: str | None = None


class Phase(Enum):
    SIGN_UP = "sign-up"
    CHECK_IN = "check-in"
    RUNNING = "running"
    OVER = "over"
    CANCELLED = "cancelled"


UNFINISHED = (Phase.SIGN_UP, Phase.CHECK_IN, Phase.RUNNING)

Status = Literal["entered", "waiting", "dropped", "withdrawn", "disqualified"]
"""Brink `dropped` an entry that failed to check in, to fill its team or to turn up."""


class Entry(Struct, kw_only=True, omit_defaults=True):
    """One player, or one team."""

    id: int
    people: list[int]
    team: str = ""
    """Its name. Those who enter alone are put in teams that have none."""
    invited: list[int] = []
    """If there are any, only these may join the team."""
    status: Status = "entered"
    checked_in: list[int] = []
    former: list[int] = []
    """Those whom the organiser has replaced."""
    seed: int = 0
    """From 1, once the draw is made."""
    division: int = 0
    """From 1, in a league."""
    games_wanted: int = 1
    """How many at once, on a ladder."""
    absences: int = 0
    """Games in a row that it has lost by absence."""
    idle_since: float = 0
    """When it last came to want a game, on a ladder."""


class Instruction(Struct, kw_only=True, omit_defaults=True):
    """Something that a fixture's game must be told. The game counts those that it has obeyed."""

    kind: Literal["pause", "resume", "extend", "remove", "replace", "stop", "decide", "release"]
    by: int | None = None
    seconds: float = 0
    """An extension's length, or the moment at which a pause ends."""
    person: int | None = None
    successor: int | None = None
    places: list[list[Seat]] = []


class Progress(Enum):
    WAITING = "waiting"
    """For its players to be free, or for its wave."""
    OPENING = "opening"
    """A door has been asked for its thread."""
    PLAYING = "playing"
    DONE = "done"
    VOID = "void"
    """A correction or a cancellation has taken it out of the competition."""


class Fixture(Struct, kw_only=True, omit_defaults=True):
    """One table of one round. With a single entry it is a bye."""

    id: int
    entries: list[int]
    """In the order of their seats."""
    round: int
    table: int = 1
    season: int = 1
    division: int = 0
    slot: int = 0
    """Its table's index in a knockout's bracket."""
    through: int = 1
    """With no more entries than this left, it needs no game."""
    progress: Progress = Progress.WAITING
    since: float = 0
    """When it reached that progress."""
    game: int | None = None
    seats: list[list[Seat]] = []
    """Each entry's, in its game. They are a secret while that is anonymous."""
    places: Places = []
    """An entry that has none has forfeited."""
    is_corrected: bool = False
    instructions: list[Instruction] = []
    instructed: int = 0

    @property
    def is_open(self) -> bool:
        return self.progress in (Progress.WAITING, Progress.OPENING, Progress.PLAYING)


RulingKind = Literal[
    "announce",
    "correct",
    "replace",
    "disqualify",
    "extend",
    "postpone",
    "pause",
    "resume",
    "cancel",
    "change",
]


class Ruling(Struct, kw_only=True, omit_defaults=True):
    """An organiser's act, for the record."""

    kind: RulingKind
    by: int
    at: float
    reason: str = ""
    fixture: int | None = None
    entry: int | None = None
    person: int | None = None
    successor: int | None = None
    length: float | None = None
    spares_own: bool = False
    """Of an extension for every game: its author's own were left out."""
    options: list[str] = []
    """Of a change of terms: the names of those that it altered."""
    before: Places = []
    after: Places = []


class Season(Struct, kw_only=True):
    """One that is over. Any format but a league has just the one."""

    number: int
    ended: float
    champions: list[int]
    """People: a player, or a team. Nobody, if all forfeited."""
    divisions: list[list[int]]
    """The entries of each, best first."""
    seed: str
    """What its draws came from, which is now public."""


class Competition(Struct, kw_only=True):
    title: str
    community: str
    organiser: int
    terms: Terms
    pattern: Table
    """The table that each of its games is a copy of."""
    possible_sizes: list[int]
    """How many entries that table can be played by."""
    wishes: dict[str, str] = {}
    """What the organiser asked for, by the options' names. The terms and the pattern are made from these."""
    home: Address | None = None
    """Where its card and its bulletins go, and where its games' threads are opened."""
    is_private: bool = False
    """Whether, when it was announced, only some of its community could see its home."""
    results_to: Address | None = None
    """Where results go, if not to its home."""
    closes: float | None = None
    """When the sign-up or the check-in ends. For a ladder, when it makes its last game."""
    phase: Phase = Phase.SIGN_UP
    created: float = 0
    seed: str = ""
    """Secret until the season ends. Its hash is public from the start."""
    season: int = 1
    entries: list[Entry] = []
    """In the order in which they came."""
    divisions: list[list[int]] = []
    """The season's draw, each division in order of seeding. Any format but a league has one."""
    bracket: dict[str, Any] = {}
    """A knockout's, kept as it was drawn."""
    rounds: int = 0
    """How many a knockout or a Swiss has, once it is drawn."""
    fixtures: list[Fixture] = []
    rulings: list[Ruling] = []
    seasons: list[Season] = []
    paused_until: float | None = None
    serial: int = 0
    """Numbers its entries."""
    planned: str = ""
    """A digest of how it stood when its tables were last made."""
    wave_ends: float = 0
    wave_left: int = 0
    """How many more threads it may open until then."""
    crowned: list[int] = []
    """Its latest champions."""
    barred: dict[str, float] = {}
    """Keyed hashes of the accounts of forgotten players, and until when they can't enter again."""
    bar_key: str = ""
    downtime: float = 0
    door_notes: dict[str, str] = {}
    """What a front door must remember, such as the id of the card that it keeps up to date."""

    @property
    def is_drawn(self) -> bool:
        return bool(self.divisions)

    @property
    def is_open_to_all(self) -> bool:
        """Even to those whose roles and sight of its home can't be known, as by mail."""
        return not (self.is_private or self.terms.role)

    @property
    def this_season(self) -> list[Fixture]:
        return [
            fixture
            for fixture in self.fixtures
            if fixture.season == self.season and fixture.progress is not Progress.VOID
        ]

    def with_status(self, status: Status) -> list[Entry]:
        return [entry for entry in self.entries if entry.status == status]

    def fixture(self, number: int) -> Fixture:
        return self.fixtures[number - 1]

    def people(self) -> set[int]:
        """Everyone whom it names."""
        return {
            self.organiser,
            *self.crowned,
            *(person for entry in self.entries for person in (*entry.people, *entry.former)),
            *(person for season in self.seasons for person in season.champions),
            *(person for each in self.rulings for person in (each.by, each.person, each.successor) if person),
        }
