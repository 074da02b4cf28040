"""What happens in the regular game."""

from typing import ClassVar

from engine.classic.missions import Mission
from engine.core.events import Event, Seat


class Dealt(Event, tag="dealt"):
    """The order of play is drawn, and any territories are dealt."""

    seats: tuple[Seat, ...]
    territories: dict[Seat, int]


class Claimed(Event, tag="claimed"):
    seat: Seat
    territory: str


class Drafted(Event, tag="drafted"):
    """A secret starting placement, as it stands."""

    seat: Seat
    armies: dict[str, int]
    left: int


class Deployed(Event, tag="deployed"):
    """A starting placement, shown."""

    seat: Seat
    armies: dict[str, int]


class Reinforced(Event, tag="reinforced"):
    seat: Seat
    armies: int
    continents: tuple[str, ...]


class Traded(Event, tag="traded"):
    seat: Seat
    cards: tuple[str, ...]
    armies: int
    extra_on: str | None = None

    reveals: ClassVar[bool] = True


class Placed(Event, tag="placed"):
    seat: Seat
    territory: str
    armies: int


class Attacked(Event, tag="attacked"):
    """`rolls` has the attacker's and the defender's dice of each round, if dice were rolled."""

    seat: Seat
    source: str
    target: str
    defender: Seat
    lost: int
    killed: int
    conquered: bool
    rolls: tuple[tuple[tuple[int, ...], tuple[int, ...]], ...] = ()
    sums: tuple[int, int, int] | None = None
    """Without dice: the attackers, the garrison, and what cards added to it."""


class Occupied(Event, tag="occupied"):
    seat: Seat
    territory: str
    armies: int


class Fortified(Event, tag="fortified"):
    seat: Seat
    source: str
    target: str
    armies: int


class CardEarned(Event, tag="card_earned"):
    seat: Seat


class CardsSeen(Event, tag="cards_seen"):
    """Cards that came into a hand, told to its holder."""

    seat: Seat
    cards: tuple[str, ...]
    symbols: tuple[str | None, ...] = ()
    """Each card's, unless the board is the regular one."""

    reveals: ClassVar[bool] = True


class Eliminated(Event, tag="eliminated"):
    """`heir` takes the `cards`; without one they are discarded."""

    seat: Seat
    by: Seat
    heir: Seat | None
    cards: int


class MissionDealt(Event, tag="mission_dealt"):
    """Told to its holder alone."""

    seat: Seat
    mission: Mission


class MissionsShown(Event, tag="missions_shown"):
    missions: dict[Seat, Mission]
