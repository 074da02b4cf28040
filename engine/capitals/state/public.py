"""All that every seat can see. `World` adds every secret to it, and `VisibleWorld` one seat's."""

from enum import IntEnum

from msgspec import Struct, field

from engine.capitals.board import REGIONS, TERRITORIES
from engine.capitals.options import CapitalsOptions
from engine.core.events import Seat
from engine.core.teams import Team, allied, holder_of, side_of

NEUTRAL = "neutral"

DIPLOMAT, LAND, NAVAL, SPACE, NUCLEAR, HOMEFRONT = COMMANDERS = (
    "Diplomat",
    "Land",
    "Naval",
    "Space",
    "Nuclear",
    "Homefront",
)
"""Each commander has the deck of the same name."""

GARRISON, FIELD = MODES = ("garrison", "field")
"""The Homefront Commander's modes 1 and 2."""

STARTING_ENERGY = 3
CAPITALS_TO_WIN = {3: 2, 4: 2, 5: 3, 6: 4}


class Land(Struct, array_like=True):
    """One territory, of any terrain."""

    owner: Seat | None = None
    """Who controls it: a seat, `NEUTRAL`, or nobody. A station alone is enough (B13)."""
    mods: int = 0
    commanders: tuple[str, ...] = ()
    station: bool = False
    capital: Seat | None = None
    """The colour of the capital here, which need not be the owner's."""

    @property
    def units(self) -> int:
        return self.mods + len(self.commanders)


class Player(Struct, omit_defaults=True):
    energy: int = STARTING_ENERGY
    mode: str | None = None
    """`GARRISON` or `FIELD`, while the Homefront Commander lives."""
    discount: int = 0
    """How many Energy Awareness cards are in force this year (C17)."""
    forfeits: int = 0
    """How many coming turns have lost their fortify move (C18)."""


class Stage(IntEnum):
    """The optional steps of a turn (B12). A turn never goes back to an earlier one."""

    HIRE = 2
    """Hiring and building. The one purchase of cards, step 3, ends it."""
    CARDS = 4
    INVADE = 5
    FORTIFY = 6


class Assault(Struct, omit_defaults=True):
    """Consecutive invasions with one source and one target."""

    source: str
    target: str
    dice: int = 0
    """How many the attacker last rolled; 0 before the first roll."""
    bluff: bool = False
    """Whether False Intentions covers it (C28)."""
    passed_until: int | None = None
    """The defender has passed, and is asked again at this many units or fewer (R24)."""
    declared: bool = False
    """Whether an invasion is declared and not yet rolled."""
    contested: bool = False
    """Whether the target had a unit when that invasion was declared."""
    answers: list[str] = []
    """The cards that the defender has played against that invasion."""
    interrupted: bool = False
    """Whether a card has been played since the attacker's last order."""


class Turn(Struct, omit_defaults=True):
    """What lasts until the end of the turn under way."""

    stage: Stage = Stage.HIRE
    earns_bonus: bool = True
    """False for a player who began the turn away from home (C12)."""
    taken: int = 0
    """Contested territories taken (B34)."""
    fortifies: int = 1
    assault: Assault | None = None
    """The latest one."""
    jammed: list[Seat] = []
    ceasefires: list[Seat] = []
    """Who can't be invaded again."""
    beachheads: list[str] = []
    """The land that Invade Earth has opened to the Moon."""
    hidden_energy: list[str] = []
    extractions: int = 0
    partizans: list[tuple[Seat, str, str]] = []
    """Who played each Partizan Alliance, and on which source and target."""
    low_gravity: list[tuple[str, str]] = []
    boosts: int = 0
    """Dice that Boost of Morale can still set to 8."""
    bluffs: int = 0
    """False Intentions cards that wait for an assault."""
    salvage: bool = False
    """Whether the last move was the Naval Commander's into a water territory that he took (C30)."""
    salvaged: bool = False


class PublicWorld(Struct, kw_only=True):
    options: CapitalsOptions
    players: dict[Seat, Player]
    lands: dict[str, Land] = field(default_factory=lambda: {territory: Land() for territory in TERRITORIES})
    devastated: list[str] = []
    order: list[Seat | None] = []
    """This year's turn order. Empty during the bids; None is a position that nobody has picked yet."""
    turn: Turn = field(default_factory=Turn)
    discards: dict[str, int] = {}
    """How many copies of each command card have been played. None returns to its deck (R31)."""
    teams: list[Team] = []

    @property
    def assault(self) -> Assault:
        assert self.turn.assault is not None, "no invasion has been declared"
        return self.turn.assault

    def held_by(self, seat: Seat) -> list[str]:
        return [territory for territory, land in self.lands.items() if land.owner == seat]

    def holds(self, seat: Seat, territory: str) -> bool:
        return self.lands[territory].owner == seat

    def is_friendly(self, seat: Seat, territory: str) -> bool:
        """Whether it is the seat's or a teammate's."""
        return allied(self.teams, seat, self.lands[territory].owner)

    def friendly_land(self, seat: Seat) -> list[str]:
        """The seat's own territories, then its teammates'."""
        side = sorted(side_of(self.teams, seat), key=lambda member: member != seat)
        return [territory for member in side for territory in self.held_by(member)]

    def units(self, seat: Seat) -> int:
        return sum(land.units for land in self.lands.values() if land.owner == seat)

    def posts(self, seat: Seat) -> dict[str, str]:
        """Where each of the seat's commanders stands."""
        lands = self.lands.items()
        return {name: place for place, land in lands if land.owner == seat for name in land.commanders}

    def stations(self, seat: Seat) -> list[str]:
        return [territory for territory, land in self.lands.items() if land.station and land.owner == seat]

    def capitals(self) -> dict[str, Seat]:
        """Each capital territory, and the colour of its capital."""
        return {territory: land.capital for territory, land in self.lands.items() if land.capital}

    def capitals_held(self, seat: Seat) -> list[str]:
        return [territory for territory, land in self.lands.items() if land.capital and land.owner == seat]

    def homes(self, seat: Seat) -> list[str]:
        """The capitals of its own colour that the seat holds. With one, it is at home."""
        return [territory for territory, land in self.lands.items() if land.capital == seat == land.owner]

    def team_homes(self, seat: Seat) -> list[str]:
        """T6: the capitals of the team's colours that the team holds. Without teams, these are `homes`."""
        ours = (t for t, colour in self.capitals().items() if allied(self.teams, seat, colour))
        return [territory for territory in ours if self.is_friendly(seat, territory)]

    def capitals_taken(self, seat: Seat) -> int:
        """How many enemy capitals the seat and its teammates hold."""
        held = sum(self.is_friendly(seat, territory) for territory in self.capitals())
        return held - len(self.team_homes(seat))

    def capitals_needed(self, seat: Seat) -> int:
        """How many enemy capitals win the game for a seat that is at home (C14, C15, R7)."""
        founded = sum(not allied(self.teams, seat, colour) for colour in self.capitals().values())
        if self.options.victory == "count" and (count := CAPITALS_TO_WIN.get(len(self.players))):
            # Whoever resigns before claiming any land leaves no capital to take (R35).
            return min(count, founded or count)
        return founded

    def immune(self, territory: str) -> bool:
        """C3: the one test that every negative effect makes."""
        return self.lands[territory].capital is not None

    def garrisoned(self, territory: str) -> bool:
        """Whether a Homefront Commander in mode 1 stands here."""
        land = self.lands[territory]
        return HOMEFRONT in land.commanders and self.players[land.owner or ""].mode == GARRISON

    def holder(self, region: str) -> Seat | None:
        """Who controls all of a region that isn't devastated (B15, R36)."""
        owners = [self.lands[t].owner for t in REGIONS[region].territories if t not in self.devastated]
        return holder_of(self.teams, owners)

    def regions(self, seat: Seat) -> list[str]:
        return [region for region in REGIONS if self.holder(region) == seat]

    def bonus(self, seat: Seat) -> int:
        return sum(REGIONS[region].bonus for region in self.regions(seat))

    def income(self, seat: Seat) -> int:
        """B14: this many MODs, and as much energy."""
        return max(3, len(self.held_by(seat)) // 3) + self.bonus(seat)

    def score(self, seat: Seat) -> int:
        """B38, before Colony Influence."""
        return len(self.held_by(seat)) + self.bonus(seat)
