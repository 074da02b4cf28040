"""What a front door's courier is given, and what it reports back."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from bot.model.notices import Notice, Ping, PostedReport
from bot.model.records import Address, Person
from bot.model.talk import Unread
from bot.referee.competitions.loaded import LoadedCompetition
from bot.referee.game.loaded import LoadedGame
from bot.referee.history.news import News
from bot.referee.people.awaited import Awaited

FEW_TRIES = 6
"""About a minute's worth, in case a fault is put right at once."""


class Parcel(NamedTuple):
    id: int
    """The same on every attempt, so that the far end can drop a repeat."""
    to: Address
    notice: Notice
    person: Person | None
    """Whose private address it is. None is the table."""
    game: LoadedGame | None
    """As it stands now, which may be later than the notice."""
    attempt: int = 1
    waited: float = 0
    """How long it has been due."""
    latest_report: PostedReport | None = None
    """With a report: the message that it may continue."""
    awaited: Sequence[Awaited] = ()
    """With a digest: what it is to list."""
    message: Unread | None = None
    """With talk: what has come."""
    competition: LoadedCompetition | None = None
    """With a competition's notice."""


class Undeliverable(Exception):
    """Why a parcel didn't get through, in words that a host may see.

    If it is `lasting` there is no point in trying again. If it is `our_fault`, nobody's clock runs out over
    it. If we are `barred`, someone must let us in: the host is told, and the table's notices are kept until
    then. If it is `their_fault` it is tried again, but no clock waits for it. `retry_after` is how many
    seconds the far end has asked us to wait.
    """

    def __init__(
        self,
        reason: str,
        *,
        lasting: bool = False,
        our_fault: bool = False,
        their_fault: bool = False,
        barred: bool = False,
        retry_after: float = 0,
    ) -> None:
        super().__init__(reason)
        self.lasting = lasting
        self.our_fault = our_fault
        self.their_fault = their_fault
        self.barred = barred
        self.retry_after = retry_after


class Receipt(NamedTuple):
    """What came of a parcel. It is stored in the transaction that takes the parcel out of the outbox."""

    news: News | None = None
    ping: Ping | None = None
    """What it told its reader besides its notice."""
    door_notes: Mapping[str, str] = {}
    report: PostedReport | None = None
    read: Sequence[str] = ()
    """The private words that now count as read."""
    home: Address | None = None
    """The thread that was wanted. The door's notes are then its game's, and otherwise the competition's."""


class Courier(Protocol):
    async def deliver(self, parcel: Parcel) -> Receipt | None:
        """Send it, or raise `Undeliverable`."""
