"""What the world war reports."""

from engine.core.events import Event, Seat
from engine.worldwar.board import Power, Space
from engine.worldwar.state.battlefield import Losses, Volley
from engine.worldwar.state.war import Arrow, Capture, NuclearStrike


class PowerBegan(Event, tag="power_began"):
    power: Power
    seat: Seat
    round: int


class BidSealed(Event, tag="bid_sealed"):
    amount: int


class SidesTaken(Event, tag="sides_taken"):
    bids: dict[Seat, int]
    """Lowest first."""
    commands: dict[Seat, tuple[Power, ...]]
    bid: int
    """What the Allies get."""

    reveals = True


class BidSpent(Event, tag="bid_spent"):
    """So far if it is private, and in the end if it is public."""

    units: list[tuple[Power, str, Space]]
    cash: dict[Power, int]
    left: int


class TookCommand(Event, tag="took_command"):
    seat: Seat
    powers: tuple[Power, ...]


class ResearchBought(Event, tag="research_bought"):
    power: Power
    tokens: int
    pairs: int
    cost: int
    money: int


class BombResearched(Event, tag="bomb_researched"):
    power: Power
    pairs: list[tuple[int, int]]
    won: bool


class Researched(Event, tag="researched"):
    power: Power
    dice: list[int]
    won: bool


class Discovered(Event, tag="discovered"):
    power: Power
    technology: str
    dice: list[int]


class Bought(Event, tag="bought"):
    """A whole purchase: so far if it is private, and in the end if it is public."""

    power: Power
    units: dict[str, int]
    repairs: dict[Space, int]
    money: int
    cost: int = 0


class Recruited(Event, tag="recruited"):
    infantry: int


class Drafted(Event, tag="drafted"):
    """One order of a draft, for its author alone."""

    arrows: list[Arrow]


class Stayed(Event, tag="stayed"):
    """Fighters that are to wait for a carrier, for their owner alone."""

    zone: Space
    fighters: int


class Rerouted(Event, tag="rerouted"):
    """The draft's last move as it now stands, for its author alone."""

    arrows: list[Arrow]


class Moved(Event, tag="moved"):
    """A whole phase's moves. R26: once they are shown, they stand."""

    power: Power
    arrows: list[Arrow]

    reveals = True


class Engaged(Event, tag="engaged"):
    zone: Space
    attack: bool


class DoctrineDeferred(Event, tag="doctrine_deferred"):
    """R27: a standing order was filed during a combat phase, and comes too late for it."""


class Recalled(Event, tag="recalled"):
    pass


class StrikeDeclared(Event, tag="strike_declared"):
    power: Power
    strike: NuclearStrike


class Scrambled(Event, tag="scrambled"):
    power: Power
    territory: Space
    fighters: int

    reveals = True


class Raided(Event, tag="raided"):
    """A raid, a rocket, or a nuclear mission up to the moment of the drop."""

    power: Power
    territory: Space
    weapon: str
    """`raid`, `rocket` or `nuclear`."""
    damage: int
    lost: Losses
    volleys: list[Volley]
    factory: tuple[int, int] | None = None
    """Its damage in all, and how many units it can still place."""


class Detonated(Event, tag="detonated"):
    power: Power
    strike: NuclearStrike
    pips: int = 0
    lost: Losses = {}


class StrikeFailed(Event, tag="strike_failed"):
    power: Power
    strike: NuclearStrike


class ShotDown(Event, tag="shot_down"):
    """By AA fire, as a battle opens."""

    territory: Space
    aircraft: int


class Bombarded(Event, tag="bombarded"):
    power: Power
    territory: Space
    ships: dict[str, int]
    hits: int


class Fought(Event, tag="fought"):
    """The rounds of a battle since its last report."""

    power: Power
    place: Space
    round: int
    result: str
    """`won`, `lost`, `wiped out` (both sides), `stalemate`, `retreated` or `undecided`."""
    attackers: dict[str, int]
    defenders: dict[str, int]
    lost: Losses
    volleys: list[Volley]
    submerged: int = 0
    total: Losses = {}
    """The losses of the whole battle, if it has ended and some were in an earlier report."""

    reveals = True
    """Even with no die, it shows what the defender's standing orders do."""


class Retreated(Event, tag="retreated"):
    power: Power
    place: Space
    haven: Space | None
    units: dict[str, int]


class LandingFailed(Event, tag="landing_failed"):
    power: Power
    territory: Space


class Captured(Event, tag="captured"):
    capture: Capture


class Diverted(Event, tag="diverted"):
    power: Power
    source: Space
    target: Space


class Ditched(Event, tag="ditched"):
    power: Power
    place: Space
    kind: str


class Placed(Event, tag="placed"):
    power: Power
    units: dict[Space, dict[str, int]]


class Collected(Event, tag="collected"):
    power: Power
    income: int
    objectives: dict[str, int]
    bonds: int
    money: int
