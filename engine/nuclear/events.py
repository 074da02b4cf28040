"""What Nuclear adds to the regular game's events."""

from engine.core.events import Event, Seat
from engine.core.orders import Share


class Armed(Event, tag="armed"):
    seat: Seat
    territory: str
    nukes: int


class Launched(Event, tag="launched"):
    seat: Seat
    source: str
    target: str
    nukes: int


class Pledged(Event, tag="pledged"):
    """A secret answer to a launch. No pledges is a pass."""

    seat: Seat
    pledges: tuple[Share, ...]


class Intercepted(Event, tag="intercepted"):
    seat: Seat
    source: str
    target: str
    nukes: int
    forced: bool = False


class Struck(Event, tag="struck"):
    seat: Seat
    target: str
    victim: Seat | None
    nukes: int
    killed: int


class LaidWaste(Event, tag="laid_waste"):
    territory: str
    marker: Seat
    bonus_lost: tuple[Seat, str] | None = None
    """Who held its whole continent until now, and which that is."""


class Withstood(Event, tag="withstood"):
    """Under fog, all that everyone learns of a salvo that lays nothing waste."""

    territory: str


class Unspent(Event, tag="unspent"):
    """The rest of a salvo that wasn't needed."""

    seat: Seat
    nukes: int
    kept: bool


class CoinRemoved(Event, tag="coin_removed"):
    territory: str
    coins: int


class Resettled(Event, tag="resettled"):
    seat: Seat
    source: str
    target: str


class NukesDestroyed(Event, tag="nukes_destroyed"):
    territory: str
    nukes: int


class LastStrikeBegan(Event, tag="last_strike"):
    seat: Seat
    territory: str
    nukes: int
