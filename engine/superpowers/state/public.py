"""All that every seat can see (R1), and what can be read from it."""

from collections.abc import Iterator

from msgspec import Struct, field

from engine.core.events import Seat
from engine.superpowers.board import (
    CASH,
    COMPANIES,
    DEEP_SEAS,
    LSTARS,
    NUKES,
    PRICES,
    RESOURCES,
    SUPPLIES,
    TERRITORIES,
)
from engine.superpowers.options import SuperpowersOptions
from engine.superpowers.units import Force, Owner

STORAGE = 12
BERTHS = 4
"""The armies that a navy carries."""
COMPANY_WORTH = 100
UNIT_WORTH = 50
WEAPON_WORTH = {NUKES: 250, LSTARS: 500}
STAGES = {1: "pay", 2: "produce", 3: "sell", 4: "attack", 5: "move", 6: "build", 7: "buy"}


class Country(Struct, kw_only=True, omit_defaults=True):
    """What superpowers and neutrals have in common."""

    cash: int = 0
    stock: dict[str, int] = field(default_factory=lambda: dict.fromkeys(SUPPLIES, 0))
    """Grain, oil, minerals, nukes and L-stars."""
    ideology: int = 0
    """The PI, from 1 to 3; 0 without the overlay."""
    locked: int = 0
    """The nukes whose crews refused to fire this cycle."""
    traded: list[str] = []
    """The trades made this cycle, such as `sold oil`."""

    def has(self, good: str) -> int:
        return self.cash if good == CASH else self.stock[good]

    @property
    def sets(self) -> int:
        return min(self.stock[resource] for resource in RESOURCES)

    @property
    def lacking(self) -> tuple[str, ...]:
        return tuple(resource for resource in RESOURCES if not self.stock[resource])

    @property
    def ready_nukes(self) -> int:
        return max(0, self.stock[NUKES] - self.locked)

    def spend_sets(self, sets: int = 1) -> None:
        for resource in RESOURCES:
            self.stock[resource] -= sets

    def receive(self, good: str, count: int) -> int:
        """Take goods in, or give them up. Returns how many were kept."""
        if good == CASH:
            self.cash += count
        else:
            self.stock[good] += count
        return count


class Power(Country, kw_only=True):
    name: str
    """`USA`."""
    homes: list[str]
    """Its home territories, whoever holds them. Empty once it is out."""
    debt: int = 0
    centres: int = 1
    researched: dict[str, int] = {}
    """For each weapon that it can build, the cycle in which it learnt how."""
    stages: list[int] = []
    """Which of stages 3 to 7 it has played this cycle."""
    idle: list[str] = []
    """The companies that it chose not to pay this cycle."""
    built: int = 0
    tries: int = 0
    clashed: list[Seat] = []
    fired: int = 0
    fired_last_cycle: int = 0
    may_reinforce: bool = False
    conqueror: Seat | None = None
    """Who took the home territory that it lost last; None if a nuke or a coup did."""
    wants_detente: bool = False
    entering: list[str] = []
    """Only in a rehearsal: the spaces that its planned attacks move into, beside their defenders."""

    @property
    def storage(self) -> int:
        return STORAGE * self.centres

    def receive(self, good: str, count: int) -> int:
        """B5: what the supply centre can't store is lost."""
        return super().receive(good, count if good == CASH else min(count, self.storage - self.stock[good]))


class Neutral(Country, kw_only=True):
    """A row of the ledger (P4)."""

    controller: Owner | None = None
    """Who has military control; None if it is free."""
    builds_nukes: bool = False
    seller: Seat | None = None
    """Who last sold it a nuke."""
    resting: bool = False
    """Whether it has attacked, or was freed or founded, this cycle."""

    def spare(self, resource: str) -> int:
        """P22: what it holds beyond its PI."""
        return max(0, self.stock[resource] - self.ideology)


class Quote(Struct, frozen=True, array_like=True):
    """The prices after stage 3 or stage 7 of a cycle. The opening prices have stage 0."""

    cycle: int
    stage: int
    grain: int
    oil: int
    minerals: int


class PublicWorld(Struct, kw_only=True):
    options: SuperpowersOptions
    powers: dict[Seat, Power]
    """Those that are out too, with nothing left."""
    neutrals: dict[str, Neutral] = {}
    """The ledger, by territory. Empty without the overlay."""
    forces: dict[str, dict[Owner, Force]] = {}
    """For each occupied space, whose units are there. A neutral's own armies are under its own name."""
    companies: dict[str, Seat] = {}
    """The owner of each company that is out of the deck."""
    clouds: list[str] = []
    markers: dict[str, int] = {}
    """Each resource's space on the price track."""
    quotes: list[Quote] = []
    """The history of prices, oldest first."""
    stage: int = 1

    def price(self, resource: str) -> int:
        return PRICES[self.markers[resource]]

    def country(self, owner: Owner) -> Country:
        return self.powers[owner] if owner in self.powers else self.neutrals[owner]

    def force(self, owner: Owner, place: str) -> Force:
        """For reading. `station` changes it."""
        return self.forces.get(place, {}).get(owner) or Force()

    def station(self, owner: Owner, place: str, armies: int = 0, navies: int = 0) -> None:
        """Add units, or with negative numbers take them away."""
        here = self.forces.setdefault(place, {})
        before = self.force(owner, place)
        here[owner] = Force(before.armies + armies, before.navies + navies)
        if not here[owner].units:
            del here[owner]
        if not here:
            del self.forces[place]

    def deployed(self, owner: Owner) -> dict[str, Force]:
        """An owner's forces, by space in alphabetical order."""
        return dict(sorted((place, here[owner]) for place, here in self.forces.items() if owner in here))

    def units(self, owner: Owner) -> int:
        return sum(here[owner].units for here in self.forces.values() if owner in here)

    def seats_in(self, place: str) -> list[Seat]:
        return [owner for owner in self.forces.get(place, ()) if owner in self.powers]

    def homeland_of(self, place: str) -> Seat | None:
        for seat, power in self.powers.items():
            if place in power.homes:
                return seat
        return None

    def holder(self, place: str) -> Seat | None:
        """B7: the superpower that holds a space. A guest holds nothing (R31)."""
        if place in self.neutrals:
            controller = self.neutrals[place].controller
            return controller if controller in self.powers else None
        if place in DEEP_SEAS or place in self.clouds:
            return None
        return next(iter(self.forces[place])) if place in self.forces else self.homeland_of(place)

    def homes_held(self, seat: Seat) -> list[str]:
        return sorted(home for home in self.powers[seat].homes if self.holder(home) == seat)

    def lands_held(self, seat: Seat) -> list[str]:
        claims = {*self.powers[seat].homes, *self.deployed(seat)}
        return sorted(place for place in claims if place in TERRITORIES and self.holder(place) == seat)

    def is_free(self, place: str) -> bool:
        return place in self.neutrals and self.neutrals[place].controller is None

    def guest(self, place: str) -> Seat | None:
        """The superpower with armies in a free neutral."""
        return next(iter(self.seats_in(place)), None) if self.is_free(place) else None

    def defenders_of(self, place: str) -> list[Owner]:
        """B27: whom an attack there can be against. Only a dark-blue sea can have several."""
        if place in DEEP_SEAS:
            return self.seats_in(place)
        neutral = self.neutrals.get(place)
        return list(filter(None, [neutral.controller or place if neutral else self.holder(place)]))

    def gap(self, one: Owner, other: Owner) -> int:
        return abs(self.country(one).ideology - self.country(other).ideology)

    def welcome(self, seat: Seat, host: str) -> int:
        """P25, P27 and R30: how many armies a free neutral lets a superpower keep there."""
        armies = self.force(host, host).armies
        return (armies, armies // 2, 0)[self.gap(seat, host)]

    def owned(self, seat: Seat) -> list[str]:
        return [company for company in COMPANIES if self.companies.get(company) == seat]

    def companies_in(self, place: str) -> list[str]:
        return [company for company in self.companies if COMPANIES[company].territory == place]

    def output_in(self, place: str) -> int:
        return sum(COMPANIES[company].output for company in self.companies_in(place))

    def tokens_in(self, place: str) -> list[Seat]:
        """R41: the superpowers with units or companies in a space."""
        owners = [self.companies[company] for company in self.companies_in(place)]
        return list(dict.fromkeys([*self.seats_in(place), *owners]))

    def stakeholders(self, place: str) -> list[Seat]:
        """R6 and R11: the superpowers that hold a space or have tokens there."""
        return list(dict.fromkeys(filter(None, [self.holder(place), *self.tokens_in(place)])))

    def deck(self) -> Iterator[str]:
        """B3, H7 and H8: the companies that nobody owns, and the weapon cards."""
        decks = 2 if self.options.double_deck else 1
        yield from (c.name for c in COMPANIES.values() if c.deck <= decks and c.name not in self.companies)
        yield from [NUKES] * (2 if self.options.double_deck or self.options.fewer_nuke_cards else 3)
        yield from [LSTARS] * 2

    def worth(self, seat: Seat) -> int:
        """B65."""
        power = self.powers[seat]
        resources = sum(power.stock[resource] * self.price(resource) for resource in RESOURCES)
        weapons = sum(each * power.stock[weapon] for weapon, each in WEAPON_WORTH.items())
        return (
            power.cash
            + resources
            + COMPANY_WORTH * len(self.owned(seat))
            + UNIT_WORTH * self.units(seat)
            + weapons
            - power.debt
        )

    def seat_of(self, name: str) -> Seat | None:
        """The seat that an order means by a seat or by a superpower's name."""
        return next((seat for seat, power in self.powers.items() if name in (seat, power.name)), None)

    def name_of(self, owner: Owner) -> str:
        return self.powers[owner].name if owner in self.powers else owner
