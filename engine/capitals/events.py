"""What happens in Capitals."""

from typing import ClassVar

from msgspec import Struct

from engine.core.events import Event, Seat


class Force(Struct, frozen=True, array_like=True):
    """Units that move or die together."""

    mods: int = 0
    commanders: tuple[str, ...] = ()

    @property
    def units(self) -> int:
        return self.mods + len(self.commanders)


class Payment(Struct, frozen=True):
    """Energy spent, and what its spender has left."""

    price: int
    left: int


class Revealing(Event):
    reveals: ClassVar[bool] = True


class BoardLaid(Event, tag="board_laid"):
    seats: tuple[Seat, ...]
    devastated: tuple[str, ...]
    dealt: bool


class Claimed(Event, tag="claimed"):
    seat: Seat
    territory: str


class LandRanked(Event, tag="land_ranked"):
    """Told to the ranker alone."""

    wishes: tuple[str, ...]
    onward: bool
    devastated: tuple[str, ...] = ()
    """Those of the wishes that nobody can claim."""


class LandShared(Revealing, tag="land_shared"):
    """One seat's claims in a sealed setup, in the order that it got them."""

    seat: Seat
    territories: tuple[str, ...]


class ModsPlanned(Event, tag="mods_planned"):
    """Told to the planner alone."""

    mods: dict[str, int]
    left: int


class PiecePlanned(Event, tag="piece_planned"):
    """Told to the planner alone. No territory means that the piece must be placed again."""

    piece: str
    territory: str | None


class Placed(Event, tag="placed"):
    seat: Seat
    territory: str
    mods: int


class CapitalPicked(Event, tag="capital_picked"):
    """Told to the picker alone."""

    territory: str


class CapitalFounded(Revealing, tag="capital_founded"):
    seat: Seat
    territory: str


class CapitalMoved(Event, tag="capital_moved"):
    seat: Seat
    source: str
    target: str
    garrison: bool = False
    """Whether the Homefront Commander went with it."""


class YearBegan(Event, tag="year_began"):
    year: int


class BidSealed(Event, tag="bid_sealed"):
    """Told to the bidder alone."""

    energy: int
    positions: tuple[str, ...] = ()
    left: int | None = None
    """The energy that paying it would leave."""


class BidFiled(BidSealed, tag="bid_filed"):
    """A bid for an auction that has yet to open."""


class BidsOpened(Revealing, tag="bids_opened"):
    bids: dict[Seat, int]
    """In the order of picking."""


class OrderSettled(Event, tag="order_settled"):
    seats: tuple[Seat, ...]


class PositionPicked(Event, tag="position_picked"):
    seat: Seat
    position: int


class Collected(Event, tag="collected"):
    seat: Seat
    income: int
    regions: tuple[str, ...]
    stations: tuple[str, ...]


class Hired(Event, tag="hired"):
    seat: Seat
    commander: str
    territory: str
    mode: str | None = None
    paid: Payment | None = None


class Built(Event, tag="built"):
    seat: Seat
    territory: str
    paid: Payment | None = None


class CardsTaken(Event, tag="cards_taken"):
    seat: Seat
    decks: tuple[str, ...]
    bought: bool
    paid: Payment | None = None


class CardsSeen(Revealing, tag="cards_seen"):
    """Cards that came into a hand, told to its holder."""

    cards: tuple[str, ...]


class CardPlayed(Revealing, tag="card_played"):
    seat: Seat
    card: str
    cost: int
    source: str | None = None
    targets: tuple[str, ...] = ()
    left: int | None = None
    """The player's energy once it is paid for."""


class HandShown(Revealing, tag="hand_shown"):
    seat: Seat
    cards: tuple[str, ...]


class TerritoriesDrawn(Event, tag="territories_drawn"):
    territories: tuple[str, ...]


class ScoutsLanded(Revealing, tag="scouts_landed"):
    seat: Seat
    territory: str
    mods: int


class DiceThrown(Event, tag="dice_thrown"):
    """A card's own dice, and the region that they picked, if any."""

    dice: tuple[int, ...]
    region: str | None = None


class Lost(Event, tag="lost"):
    """Units lost to anything but a battle's dice."""

    seat: Seat
    territory: str
    force: Force


class EnergyGained(Event, tag="energy_gained"):
    seat: Seat
    energy: int
    cause: str


class Declared(Revealing, tag="declared"):
    """It shows whether a standing order answers, so it can't be taken back (B31)."""

    seat: Seat
    source: str
    target: str
    defender: Seat


class CalledOff(Event, tag="called_off"):
    source: str
    target: str


class Rolled(Event, tag="rolled"):
    """One invasion. The dice are as they counted, after any cards."""

    seat: Seat
    source: str
    target: str
    defender: Seat
    attack: tuple[int, ...]
    defence: tuple[int, ...]
    lost: Force
    killed: Force
    halted: bool = False
    """Whether the assault stops here only because a card was played (R24)."""


class Conquered(Event, tag="conquered"):
    seat: Seat
    source: str
    target: str
    loser: Seat | None
    capital: Seat | None = None
    station: bool | None = None
    """Whether a station there was kept; None if there was none."""


class CapitalLost(Event, tag="capital_lost"):
    """A player who is still in the game has lost a capital of their own colour."""

    seat: Seat
    homes: tuple[str, ...]
    """Any twin that they still hold."""
    captor: Seat
    taken: int
    needed: int
    """How many enemy capitals the captor now holds, and must hold to win."""


class Occupied(Event, tag="occupied"):
    seat: Seat
    territory: str
    force: Force


class Moved(Event, tag="moved"):
    seat: Seat
    source: str
    target: str
    force: Force


class HomefrontFell(Event, tag="homefront_fell"):
    seat: Seat


class Eliminated(Event, tag="eliminated"):
    seat: Seat


class Scored(Revealing, tag="scored"):
    scores: dict[Seat, int]
    influence: dict[Seat, int]
    """The part of each score that came from Colony Influence."""
