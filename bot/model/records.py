"""The documents stored in rows: a game's table, a person's profile and a community's set-up.

A new field needs a default, so that stored documents still load. Anything else needs a migration.
"""

from enum import Enum
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, Struct, field

from bot.model.boards import BoardLabel
from bot.model.links import SeatLink
from bot.model.talk import Complaint, Unread
from engine.core.board_data import BoardData
from engine.core.events import Seat
from engine.core.options import Options
from engine.core.view import Kind

MINUTE = 60
HOUR = 3600
DAY = 86400
REMIND_EVERY = 2 * DAY


class Address(Struct, frozen=True, array_like=True):
    """Somewhere a front door can deliver to: a thread, a user, a mailbox."""

    door: str
    place: str

    def __str__(self) -> str:
        return f"{self.door}:{self.place}"


class Profile(Struct, kw_only=True):
    name: str
    accounts: dict[str, str] = {}
    """The person's address at each front door."""
    direct: str | None = None
    """The door at which they asked to be told in private. None is at the table."""
    zone: str | None = None
    quiet: tuple[int, int] | None = None
    """From and until, in minutes after local midnight."""
    delegate: bool = False
    """Whether each new game starts with its usual standing orders."""
    digest: tuple[int, ...] = ()
    """When a digest comes in place of pings, in minutes after local midnight."""
    reminders: int | None = REMIND_EVERY
    """How often a game with no clock reminds them."""
    forgotten: bool = False


class Person(Struct):
    id: int
    profile: Profile

    @property
    def name(self) -> str:
        return self.profile.name


class Setup(Struct, kw_only=True):
    """How a community runs its games. Channels and roles mean what its front door says."""

    channels: list[str] = []
    creator_role: str | None = None
    referee_role: str | None = None
    reports_channel: str | None = None
    boards_role: str | None = None
    """Who may add boards, besides managers."""
    spectator_links: bool = True
    """Whether its games can be watched on the web page, if the host has one."""
    organiser_role: str | None = None
    """Who may announce competitions, besides managers and referees. With none, whoever may create a game."""
    options: dict[str, str] = {}


class Pace(Struct, kw_only=True):
    """The table's own options, whatever the game. A clock of None never runs out."""

    turn_clock: int | None = 48 * HOUR
    reaction_clock: int | None = 12 * HOUR
    quiet_limit: int = 10 * HOUR
    vacation: int = 14 * DAY
    misses: int | None = 2
    rounds: int | None = None
    talks: bool = True
    publish_talks: bool = False
    anonymous: bool = False


class Admission(Options, frozen=True, kw_only=True, omit_defaults=True):
    """How a lobby fills."""

    max_players: Annotated[
        Literal[2, 3, 4, 5, 6], Meta(description="The most players, computers included")
    ] = 6
    joining: Annotated[
        Literal["open", "invited"],
        Meta(description="Whether anyone may join, or only those whom the host asks"),
    ] = "open"
    when_full: Annotated[
        Literal["ping", "start"], Meta(description="When the last seat is taken, ping the host or start")
    ] = "ping"


class Wait(Struct, kw_only=True):
    """One seat being awaited, and its clock."""

    id: int
    kind: Kind
    key: str
    """The same key is the same clock: a whole turn has one, and each reaction its own."""
    since: float
    left: float | None
    """What is on the clock while it is stopped."""
    notice_at: float
    """When its notice could first be sent."""
    told: bool = False
    failing: bool = False
    """Its notice has failed for a day, so the clock runs without it."""
    excused: bool = False
    """Its notice is failing through our own fault, so the clock can't run out."""
    quiet_left: float = 0
    """How much more of the player's quiet hours the clock may skip."""
    started: float | None = None
    """When the clock last began to run, with `left` on it."""
    deadline: float | None = None
    remind_at: float | None = None
    undo_until: float | None = None
    """Once its end has been undone, when the time for doing so again runs out."""


class Queue(Struct, kw_only=True):
    """Order lines kept for later."""

    lines: list[str]
    stakes: list[str] = []
    turns: int
    """The turn in which they were sent."""
    reacted: list[Seat] = []
    """Who has reacted in the open window. Answers may be sealed, so the author hears of it when it closes."""
    readings: list[str] = []
    """What a doubtful line could mean. The one that its author picks goes in before `lines[doubt_at]`."""
    doubt_at: int = 0
    prompt: int = 0
    """The prompt at which the readings were offered."""


ChangeOfPlayer = Literal["substitution", "unseating", "ejection", "absence", "return"]
"""An `unseating` is by the others' vote, of someone who was playing and didn't consent."""
CHANGES_OF_PLAYER = get_args(ChangeOfPlayer)


class Offer(Struct, kw_only=True):
    """A seat that someone may take by accepting it."""

    person: int
    by: int
    voted: bool
    kind: ChangeOfPlayer
    is_by_holder: bool
    """Its holder asked for this, or consented."""
    closes: float


class Draft(Struct, kw_only=True):
    """Orders that a seat has shown to its team."""

    lines: list[str]
    standing: Literal["written", "given", "filed"] = "written"
    """Whether they are only written out, have been given in private, or are filed for the next turn."""
    turn: int | None = None
    """The turn that they are for, once it has come."""


class Cover(Struct):
    """A teammate who may play a seat while its holder is away."""

    seat: Seat
    person: int
    called_for: int = 0
    """The latest wait that they know of."""


class Chair(Struct, kw_only=True):
    """Who sits at a seat. With no person it is the computer."""

    person: int | None
    seat: Seat = ""
    reserved: bool = False
    """Held in the lobby for someone who has yet to join."""
    side: str = ""
    """The colour, power or side that its holder has asked for, in the lobby."""
    team: str = ""
    """The team that they have asked for, in the lobby."""
    rating: int | None = None
    """Looked up in a lobby whose teams are balanced."""
    caretaker: bool = False
    """The computer keeps the seat warm, and a substitute may take it."""
    offer: Offer | None = None
    orders: int = 0
    wait: Wait | None = None
    stopped_clocks: dict[str, float | None] = {}
    echoed: str | None = None
    """In an anonymous game, the key of the wait that the table knows of."""
    pinged_until: float | None = None
    """An undo took back what they were pinged for. Until then, that ping serves for the next wait too."""
    queue: Queue | None = None
    plan: Queue | None = None
    unconfirmed: Queue | None = None
    draft: Draft | None = None
    cover: Cover | None = None
    notes: list[str] = []
    """The referee's private words that the holder hasn't seen yet. The oldest give way to new ones."""
    talk: list[str] = []
    """Private words from before conversations were kept. They stay until they are read."""
    inbox: list[Unread] = []
    muted: list[Seat] = []
    missed_in_a_row: int = 0
    deadlines_met: int = 0
    deadlines_missed: int = 0
    vacation_used: float = 0
    away_until: float | None = None
    is_out: bool = False
    """A copy of what the state says, so that a list of games needn't load each one's."""

    @property
    def is_person(self) -> bool:
        return self.person is not None and not self.caretaker

    @property
    def unread(self) -> list[str]:
        return [
            *self.notes,
            *self.talk,
            *(message.line for message in self.inbox if not message.is_in_the_mail),
        ]


Motion = Literal["pause", "resume", "draw", "rewind", "replace", "options", "extend", "end", "edit"]


class Vote(Struct, kw_only=True):
    id: int
    motion: Motion
    closes: float
    ayes: list[Seat] = []
    noes: list[Seat] = []
    seat: Seat | None = None
    person: int | None = None
    number: int | None = None
    """A pause's or extension's length, its end if `about` is "until", or the log number to rewind to."""
    about: str = ""
    by: int | None = None
    """Who proposed it."""
    options: dict[str, str] = {}
    seats: list[Seat] = []
    """Whose clocks to extend."""
    is_willing: bool = False
    """The `person` has asked for the seat."""
    asked: list[Seat] = []
    """These still count as voters while the computer keeps their seats warm."""
    edit: str = ""


class Undoable(Struct, array_like=True):
    number: int
    seat: Seat
    text: str
    public: bool
    until: float | None = None
    """When it becomes final, if it ended its seat's wait."""
    wait: Wait | None = None
    """The wait that it ended, as that stood."""


ActKind = (
    ChangeOfPlayer
    | Literal["options", "extension", "pause", "resumption", "rewind", "move", "end", "shelving", "reopening"]
    | Literal["edit"]
)


class Act(Struct, kw_only=True, omit_defaults=True):
    """Something done to a game under way, other than an order."""

    kind: ActKind
    after: int
    """The last log entry before it."""
    at: float
    by: int | None = None
    """Who decided it, or proposed it if it was `voted`."""
    by_seat: Seat = ""
    """The seat that they held then, if the game was anonymous."""
    voted: bool = False
    seats: list[Seat] = []
    holder: int | None = None
    """Whose the seat was, and who plays it from now on. None is the computer."""
    player: int | None = None
    length: float | None = None
    until: float | None = None
    options: dict[str, str] = {}
    turn: str = ""
    edit: str = ""
    was_behind: bool = False
    """Of an unseating: the seat wasn't in the lead."""
    tightens: bool = False
    """Of options: they leave the players less time."""
    stays_rated: bool = False
    """Of a rewind or an edit: someone had left the game or was out of it."""

    @property
    def hurries(self) -> bool:
        """Whether its author cut the players' time without a vote."""
        return self.tightens and not self.voted


class Placing(Struct, array_like=True):
    """One person's result."""

    person: int
    rank: int | None
    """Lower is better. With none, their rating doesn't move."""
    won: bool
    team: str = ""


class TroubleKind(Enum):
    STUCK = "stuck"
    """The game can't go on by itself."""
    NO_THREAD = "no thread"
    UNREACHABLE = "unreachable"
    """A seat's holder can't be pinged."""
    NO_INBOX = "no inbox"


class Trouble(Struct, frozen=True, omit_defaults=True):
    kind: TroubleKind
    reason: str = ""
    seat: Seat = ""


class Stage(Enum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"
    PUT_AWAY = "put away"
    """What a shelved game is listed under. Its table keeps the stage that it will come back to."""


LIVE = (Stage.LOBBY, Stage.PLAYING)
UNFINISHED = (*LIVE, Stage.PUT_AWAY)


class Shelved(Struct, kw_only=True):
    """How a game stood when it was put away."""

    was_running: bool


class Stakes(Struct, kw_only=True):
    """All that a game knows of the competition that it is played for."""

    competition: int
    title: str
    ends_by: float
    """When it is stopped, however far it has got."""
    on_a_draw: str = ""
    """What players must be told before they agree to one."""
    obeyed: int = 0
    """How many of the competition's instructions."""
    places: list[list[Seat]] = []
    """Once it is over: best first. Those in one list share a place."""
    forfeits: list[Seat] = []
    """Those that nobody was playing at the end, whatever their places."""


class Table(Struct, kw_only=True):
    """Everything about a game but its rules' state."""

    game: str
    title: str
    community: str
    home: Address | None
    """Where its public report goes."""
    host: int
    created: float
    stage: Stage = Stage.LOBBY
    options: dict[str, str] = {}
    pace: Pace = field(default_factory=Pace)
    admission: Admission = field(default_factory=Admission)
    full_with: list[int | None] = []
    """Who sat in the lobby when its host last knew it to be full."""
    position: str | None = None
    """The position file that it will start from."""
    seats_in_position: int | None = None
    """How many play in it, if it is on an uploaded board."""
    board: BoardLabel | None = None
    """An uploaded board from when it is chosen, and any but the regular one from the start."""
    chairs: list[Chair] = []
    sat: dict[int, Seat] = {}
    """Everyone who has held a seat, and which."""
    departed: list[Chair] = []
    """Those who were replaced, for their record of deadlines."""
    barred: list[int] = []
    forgotten: list[str] = []
    """Until it ends: keyed hashes of the accounts of those who held a seat and were then forgotten."""
    forgotten_organisers: dict[int, list[str]] = {}
    """The same, by their old ids, for those whose acts bar them from a seat."""
    acts: list[Act] = []
    complaints: list[Complaint] = []
    result: list[Placing] | None = None
    watchers: dict[int, str | None] = {}
    """Who follows the game, and at which door they are told in private."""
    spectators: Address | None = None
    """Where the others are told, once a door has opened it."""
    recapped: int | None = None
    """The first round that the watchers have had no recap of."""
    marks: list[str] = []
    """What sets it apart from a plain game: `computer`, `rewound`, `edited`, `position`, `demo`."""
    seed: str = ""
    draws: int = 0
    prompts: int = 0
    logged: int = 0
    serial: int = 0
    """Numbers its waits and votes."""
    undoable: list[Undoable] = []
    votes: list[Vote] = []
    refused: list[Vote] = []
    """Lately turned down. Each one `closes` when its backers may propose it again."""
    paused: bool = False
    paused_until: float | None = None
    silent_since: float | None = None
    put_away_at: float | None = None
    """When it will be, once the table has been warned."""
    shelved: Shelved | None = None
    downtime: float = 0
    """The community's total downtime when these clocks were last extended."""
    map_owed: bool = False
    mapped_entry: int = 0
    mapped_turn: int = 0
    """The log entry and the turn of the report's latest map."""
    unattended: int = 0
    """Orders given since the last person left the game."""
    lesson: int | None = None
    stakes: Stakes | None = None
    winners: list[Seat] = []
    ended: float | None = None
    troubles: list[Trouble] = []
    """What the host has been told of, and is still amiss."""
    talked: int = 0
    """Counts private messages, so that whoever follows the table notices a new one."""
    links: list[SeatLink] = []
    door_notes: dict[str, str] = {}
    """What a front door must remember, such as the id of the card that it keeps up to date."""

    @property
    def is_masked(self) -> bool:
        """Whether nobody may be told who sits where."""
        return self.pace.anonymous and self.stage is Stage.PLAYING

    def has_trouble(self, kind: TroubleKind) -> bool:
        return any(trouble.kind is kind for trouble in self.troubles)

    def clear_trouble(self, kind: TroubleKind, seat: Seat = "") -> None:
        self.troubles = [each for each in self.troubles if (each.kind, each.seat) != (kind, seat)]


class GameRow(NamedTuple):
    id: int
    table: Table
    state: bytes | None
    people: dict[int, Person]
    board: BoardData | None = None
