"""What the outbox carries.

Text is marked prose (see `bot.referee.text.prose`), for each door to set its own way.
"""

from typing import NamedTuple

from msgspec import Struct

from bot.model.records import Address
from bot.model.talk import Circle
from engine.core.events import Seat

Span = tuple[int, int]
"""The first and the last of a run of log entries."""


def spanning(earlier: Span | None, later: Span | None) -> Span | None:
    return (earlier[0], later[1]) if earlier and later else earlier or later


class _Notice(Struct, tag_field="notice", omit_defaults=True):
    pass


class Report(_Notice, tag="report"):
    """More of the turn's report: public lines, and the map of a snapshot in place of any earlier one."""

    lines: list[str]
    snapshot: int | None = None
    dice: Span | None = None
    """Where its battles are."""
    ends_turn: bool = False
    follows_rewind: bool = False


class PostedReport(Struct, omit_defaults=True):
    """The message in which a door has last reported on a game."""

    to: Address
    message: str
    began: float
    text: str | None = None
    """As the door has set it. None once its turn is over, and nothing more is to be added."""
    dice: Span | None = None


class Card(_Notice, tag="card"):
    """The table's card is out of date."""


class Newcomers(_Notice, tag="newcomers"):
    """People who now belong at the table, and should find it in their own lists."""

    people: list[int]


class Ping(_Notice, tag="ping"):
    """Seats are awaited.

    `waits` has the id of each one's wait, so that a ping overtaken by play is dropped.
    """

    waits: dict[Seat, int]
    reminder: bool = False
    is_in_digest: bool = False
    """Then nothing is sent, but the clock starts just when it would have."""
    is_echo: bool = False
    """It tells an anonymous game's table which seats are awaited, and starts no clock."""


class Digest(_Notice, tag="digest"):
    """Whatever waits for a person when it is sent, in all their games."""


class Recap(_Notice, tag="recap"):
    """Words for a table's spectators, in a place of their own beside it. These are mentioned."""

    lines: list[str]
    people: list[int]
    snapshot: int | None = None


class Call(_Notice, tag="call"):
    """Words for particular people, who are mentioned if it goes to the table. There it holds no secret."""

    lines: list[str]
    people: list[int]
    vote: int | None = None
    """A vote that they can answer."""
    open_seat: Seat | None = None
    """A seat that a substitute can take."""
    snapshot: int | None = None
    private: bool = False
    """Whether the table hasn't seen these words, and never may."""
    answers: list[str] = []
    """The verbs of the orders that answer it. Their shortcuts are offered with it."""
    covering: Seat | None = None
    """An awaited seat that they play for its absent holder."""


class Talk(_Notice, tag="talk"):
    """A private message has come. Its words are in the seat's inbox, and once they are read it is dropped."""

    circle: Circle
    number: int


class Complained(_Notice, tag="complained"):
    """A message has been reported. This is for the community's moderators, and never for the table."""


class Farewell(_Notice, tag="farewell"):
    """The game is over, or just for this seat. With no seat it goes to the table, after everything else."""

    seat: Seat | None = None


class Finale(_Notice, tag="finale"):
    """A finished game's replay, chart and final standing."""


class Letter(_Notice, tag="letter"):
    """Something that a door composed itself and wants delivered reliably, such as an answer to a mail."""

    content: str


class _OfCompetition(_Notice):
    """It belongs to no game. Its parcel has the competition, as that stands."""

    competition: int


class CompetitionCard(_OfCompetition, tag="competition card"):
    """The card at its home is out of date, or has yet to be posted."""


class Bulletin(_OfCompetition, tag="bulletin"):
    """Words at a competition's home, where these people are mentioned, or for one entrant in private."""

    lines: list[str]
    people: list[int] = []
    asks_check_in: bool = False


class ThreadWanted(_OfCompetition, tag="thread wanted"):
    """A fixture needs a thread beside the competition's home. Its game starts at the receipt's `home`."""

    fixture: int
    title: str


class Result(_OfCompetition, tag="result"):
    """A fixture is decided. If it was played, the parcel has its game, for the final map."""

    fixture: int
    lines: list[str]


class Crowned(_OfCompetition, tag="crowned"):
    """The winner's role goes to these people, and is taken from the `former` champions."""

    people: list[int]
    former: list[int] = []


CompetitionNotice = CompetitionCard | Bulletin | ThreadWanted | Result | Crowned

Notice = (
    Report | Card | Newcomers | Ping | Digest | Recap | Call | Talk | Complained | Farewell | Finale | Letter
) | CompetitionNotice


class Envelope(Struct, omit_defaults=True):
    to: Address
    notice: Notice
    person: int | None = None
    """Whose private address `to` is. None is the table."""


class Outgoing(NamedTuple):
    envelope: Envelope
    ripe_at: float
    lane: str
    """Notices in one lane go out in order."""
