"""All that passes between the page and the server, as JSON.

`static/index.html` is served at `/play/GAME/PERSON/` and at `/watch/GAME/`, and `static/competition.html` at
`/competition/NUMBER/`. The other files are under `/static/`. A link has set the cookie before the page opens.
These addresses are relative to the page:

    GET  api/state                        State
    GET  api/live                         server-sent events: `state`, a State, at once and at each change;
                                          `beat` every 20 s; `closed`, a Problem, if the link has died
    GET  api/board?v=State.board          the board's shapes, as `render` describes them
    GET  api/place?name=NAME              Place
    GET  api/sheet?name=NAME              Text, for one of `State.sheets`
    GET  api/turns                        list[Turn]
    GET  api/turn?index=N                 PastTurn
    GET  api/talk?with=SEAT&with=SEAT     Conversation, which `&until=NUMBER` ends earlier
    POST api/menu     Picks            -> Menu. It never plays
    POST api/reading  Writing          -> Text: what the words would do. It never plays
    POST api/act      Request          -> Result

A spectator has the first seven.
A competition's page has only `api/state` and `api/live`, of a Competition.
Any status but 200 comes with a Problem: 401 for a link that is dead, 409 for a refusal, 429 for too much.
No string is ever HTML.
"""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

NOTHING = Raw(b"null")

Count = Annotated[int, Meta(ge=0, le=2**31)]
Word = Annotated[str, Meta(max_length=200)]


class Span(Struct, omit_defaults=True):
    text: str
    kind: Literal["text", "seat", "time", "order", "command"] = "text"
    value: str = ""
    """A seat's id, or a time in seconds since 1970."""


Line = list[Span]


class Text(Struct):
    lines: list[Line]


class Problem(Struct):
    problem: list[Line]


class Ticket(Struct):
    """The moment that the page shows. An act with an older one plays nothing."""

    prompt: Count
    orders: Count


class Player(Struct):
    seat: str
    name: str
    """The player's, or else the seat's."""
    colour: str
    is_awaited: bool
    is_out: bool
    is_computer: bool


class Kind(Struct):
    """A kind of order. Send `Pick(verb)` to begin it."""

    verb: str
    caption: str
    summary: str
    is_asked: bool
    """Whether it answers what the game waits for."""
    is_whole: bool
    """Whether it asks nothing, so that `Pick` plays it at once."""
    note: str = ""


class Shortcut(Struct):
    """Likely orders, which `Give(name)` plays at one tap."""

    name: str
    says: str
    note: str
    place: str | None
    places: list[str]
    """All that its orders name."""


class Entry(Struct, omit_defaults=True):
    pick: int
    label: str
    note: str = ""
    """Odds, a price or a bill."""
    place: str | None = None
    """If it is a place on the board, which a tap may then choose."""
    item: str | None = None
    """In a tally, its key in `Picks.amounts`."""
    most: int = 0
    """How many of the `item` can still be added."""


class Range(Struct):
    """Any of these numbers is a pick too."""

    least: int
    most: int
    only: list[int] | None = None
    """If not every number between them is on offer."""


class Menu(Struct):
    """The next question of an order. To answer, send `Pick(verb, picks, checksum, pick)`.

    For a tally, send `amounts` in place of `pick`. To go back, ask `api/menu` for fewer `picks`.
    """

    verb: str
    caption: str
    picks: list[int]
    checksum: str
    asks: str
    entries: list[Entry]
    range: Range | None
    is_tally: bool
    """Units or goods by type. With `amounts`, `api/menu` gives the entries that are left, and the `bill`."""
    so_far: list[str]
    places: list[str]
    """The places among what is settled so far."""
    beside: list[Line]
    bill: str = ""
    shortcuts: list[Shortcut] = []
    """Ways to end the order at one tap, by `Finish`."""
    aimed: list[int] = []
    """The pick of `Picks.aim`, if it completes the order. The only entry is then that one, to confirm."""


class Way(Struct):
    """One thing to do with a place that was tapped."""

    verb: str
    caption: str
    menu: Menu
    pick: int | None = None
    """If the order needs only the place: its pick in `menu`. Otherwise `menu` follows from the place."""


class Place(Struct):
    name: str
    about: list[Line]
    borders: list[str]
    ways: list[Way]
    """The likeliest first."""


class Draft(Struct):
    """An order that nobody else has seen yet. `TakeBack(number)` takes it out, and keeps the others."""

    number: int
    text: str
    places: list[str]


class Lesson(Struct):
    """The demo's next step. Send its order by `Write`."""

    hint: str
    button: str
    order: str


class Vote(Struct):
    question: Line
    yes: str
    no: str
    """Each to be sent by `Write`."""


class Circle(Struct):
    seats: list[str]
    """The others in it."""
    messages: int
    unread: int


class Seat(Struct):
    """What only a player is given."""

    seat: str
    """Whose orders they give, which may be an absent teammate's."""
    ticket: Ticket
    is_awaited: bool
    asked: list[Line]
    hand: list[Line]
    """Cards and other secrets, pacts, the plan, and standing and queued orders."""
    notes: list[Line]
    """Private news. It stays until `Seen`."""
    kinds: list[Kind]
    shortcuts: list[Shortcut]
    menu: Menu | None
    """If only one kind of order is asked for, its first question."""
    places: list[str]
    """Those that have a `Way`."""
    focus: str | None
    """Where on the board to look."""
    is_queueing: bool
    """Others are reacting, so that what is chosen now is queued."""
    has_queue: bool
    can_undo: bool
    drafts: list[Draft]
    readings: list[str]
    """What a doubtful line could mean. `Choose` takes one's number, from 1, or 0 for none."""
    doctrine: Line
    standing: list[Kind]
    """The standing orders that can be given."""
    lesson: Lesson | None
    votes: list[Vote]
    circles: list[Circle]
    partners: list[str]
    """The seats that can be written to."""


class State(Struct):
    game: int
    title: str
    rules: str
    """The title of the rules."""
    stage: str
    """`lobby`, `playing` or `over`."""
    players: list[Player]
    waiting: list[Line]
    status: list[Line]
    report: list[Line]
    """The latest of what the viewer may know to have happened, the oldest first."""
    sheets: list[str]
    board: str
    """It changes if `api/board` does. Empty before the game starts."""
    scene: Raw
    """What stands on the board, as `render` describes it, or null."""
    you: Seat | None
    spectators_link: str | None
    competition_link: str | None = None
    round: str = ""


class Turn(Struct):
    index: int
    title: str
    round: int
    seat: str | None


class PastTurn(Struct):
    title: str
    report: list[Line]
    scene: Raw
    """As the turn ended."""


class Message(Struct):
    number: int
    at: float
    seat: str
    speaker: Line
    words: str


class Conversation(Struct):
    seats: list[str]
    messages: list[Message]
    has_earlier: bool
    privacy: str


class Section(Struct):
    """A table, or one round of a bracket."""

    title: str
    columns: list[str]
    rows: list[list[str]]
    links: list[str | None]
    """For each row, where its game can be watched."""


class Competition(Struct):
    title: str
    about: list[Line]
    table: Section | None
    rounds: list[Section]
    is_bracket: bool


class Picks(Struct):
    verb: Word
    picks: Annotated[list[Count], Meta(max_length=200)] = []
    amounts: Annotated[dict[Word, Count], Meta(max_length=100)] | None = None
    aim: Count | None = None
    """A further pick, from the menu that had this `checksum`."""
    checksum: Word = ""


class Writing(Struct):
    text: str


class _Act(Struct, tag_field="act"):
    pass


class Pick(_Act, tag="pick"):
    """Answer a menu, or begin an order. If that completes the order, it is played."""

    verb: Word
    picks: Annotated[list[Count], Meta(max_length=200)] = []
    checksum: Word = ""
    pick: Count | None = None
    amounts: Annotated[dict[Word, Count], Meta(max_length=100)] | None = None


class Give(_Act, tag="give"):
    name: Word


class Finish(_Act, tag="finish"):
    """Play one of `Menu.shortcuts`. The picks are the menu's, and then its `aimed`."""

    verb: Word
    picks: Annotated[list[Count], Meta(max_length=200)]
    name: Word


class Write(_Act, tag="write"):
    """Orders in the player's own words, or commands such as `say hello`, `odds 10 7` and `rules nukes`."""

    text: str
    confirmed: bool = False


class Confirm(_Act, tag="confirm"):
    pass


class Choose(_Act, tag="choose"):
    number: Count


class Undo(_Act, tag="undo"):
    pass


class TakeBack(_Act, tag="take-back"):
    number: Count


class Unqueue(_Act, tag="unqueue"):
    pass


class Tell(_Act, tag="tell"):
    seats: Annotated[list[Word], Meta(max_length=20)]
    text: str


class Seen(_Act, tag="seen"):
    """The first so many of `Seat.notes` have been read, or with `seats` that conversation has."""

    notes: Count = 0
    seats: Annotated[list[Word], Meta(max_length=20)] = []


class Revoke(_Act, tag="revoke"):
    """End every link to this seat, this page's too."""


Act = Pick | Give | Finish | Write | Confirm | Choose | Undo | TakeBack | Unqueue | Tell | Seen | Revoke


class Request(Struct):
    key: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{8,64}\Z")]
    """Random for each tap, and the same when it is sent again."""
    ticket: Ticket
    act: Act


class Result(Struct, kw_only=True):
    """A refusal is a result too."""

    state: Raw = NOTHING
    """A State, or null once the link has died."""
    lines: list[Line] = []
    refused: list[Line] = []
    menu: Menu | None = None
    """The next question, if the order isn't complete."""
    warning: Line | None = None
    go_ahead: Act | None = None
    """What to send if the player accepts the warning."""
    unplayed: str = ""
    """Written orders that are left to mend and send again."""
    focus: str | None = None
