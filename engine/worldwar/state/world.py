"""The game's saved state: the table's options, the war, and what is still private."""

from typing import TypeVar

from msgspec import Struct

from engine.core.events import Seat
from engine.core.standing import AlwaysAsk, Exceptions
from engine.worldwar.board import Power, Space
from engine.worldwar.doctrine import (
    DivertTo,
    Doctrine,
    InterceptWhen,
    OrderOfLoss,
    SubmergeWhen,
    UsualDefence,
)
from engine.worldwar.options import WorldWarOptions
from engine.worldwar.orders import Move
from engine.worldwar.state.battlefield import AirAttack, Battle, Volley
from engine.worldwar.state.holdings import Holdings
from engine.worldwar.state.war import War

DoctrineT = TypeVar("DoctrineT", bound=Doctrine)
Filed = UsualDefence | OrderOfLoss | SubmergeWhen | InterceptWhen | DivertTo | Exceptions | AlwaysAsk


class LastMove(Struct, frozen=True):
    """A drafted move that could have gone another way."""

    before: War
    order: Move
    vias: list[Space]
    loads: list[dict[str, int]]
    """Those of the transports that could have gone."""


class World(Struct, kw_only=True):
    options: WorldWarOptions
    commanders: dict[Power, Seat]
    war: War
    committed: War | None = None
    """While the mover has a draft in `war`: the war as everyone else sees it."""
    doctrines: dict[Seat, list[Filed]] = {}
    """R27: the standing orders that were in force when the combat move was committed."""
    battle: Battle | None = None
    raid: AirAttack | None = None
    last_move: LastMove | None = None
    """Until the next order of the draft."""
    left_with: dict[Power, Holdings] = {}
    """What each power had when its last turn ended, or when play began."""
    setbacks: dict[Power, Holdings] = {}
    """What the active power, and China with the United States, had lost of that when this turn began."""

    @property
    def public(self) -> War:
        return self.committed or self.war

    @property
    def fighting(self) -> Battle:
        assert self.battle is not None, "no battle is being fought"
        return self.battle

    @property
    def raiding(self) -> AirAttack:
        assert self.raid is not None, "no raid is being flown"
        return self.raid

    @property
    def latest_dice(self) -> tuple[Volley, ...]:
        """Those of the raid, or of the battle's present round with any that opened the battle."""
        fight = self.battle or self.raid
        volleys = fight.volleys if fight else []
        headings = [at for at, volley in enumerate(volleys) if volley.is_heading]
        start = headings[-1] if headings[1:] else 0
        return tuple(volley for volley in volleys[start:] if not volley.is_heading)

    def powers_of(self, seat: Seat) -> tuple[Power, ...]:
        return tuple(power for power, commander in self.commanders.items() if commander == seat)

    def doctrine(self, kind: type[DoctrineT], power: Power, place: Space) -> DoctrineT | None:
        """The power's standing order of this kind.

        One for the place beats one for the power, and both the rest.
        """
        filed = [order for order in self.doctrines.get(self.commanders[power], ()) if isinstance(order, kind)]
        scopes = [(place, power), (place, None), (None, power), (None, None)]
        return next((order for scope in scopes for order in filed if order.scope() == scope), None)
