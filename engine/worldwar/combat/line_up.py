"""Who would fight a battle, whether they stand on the board or are only written down."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.worldwar.board import Space, is_sea
from engine.worldwar.combat.attrition import Arms, force_of
from engine.worldwar.combat.clash import Clash
from engine.worldwar.movement.ferrying import landings
from engine.worldwar.state.war import War
from engine.worldwar.units import AA_GUN, BATTLESHIP, CRUISER, RADAR, TRANSPORT, TROOPS, Duty, Unit, worth

BOMBARDERS = (BATTLESHIP, CRUISER)
"""In the order in which they are called on."""


class LineUp(NamedTuple):
    """A `Clash` before anyone has chosen an order of loss or a retreat."""

    attackers: Sequence[str]
    defenders: Sequence[str]
    arms: Arms = Arms()
    flak: int = 0
    shelling: Sequence[str] = ()
    nuclear: bool = False
    seaborne: Sequence[str] = ()
    holds: tuple[Sequence[int], Sequence[int]] = ((), ())
    """For each side, what its transports' cargoes are worth, cheapest first."""
    damaged: tuple[int, int] = (0, 0)
    """For each side, the battleships that have taken their first hit."""

    def clash(
        self, losses: Iterable[str] = (), defender_losses: Iterable[str] = (), keep: bool = False
    ) -> Clash:
        """Armour heads every order of loss, so damage comes off the front."""
        return Clash(
            force_of(self.attackers, losses, keep=keep)[self.damaged[0] :],
            force_of(self.defenders, defender_losses)[self.damaged[1] :],
            self.arms,
            self.flak,
            tuple(self.shelling),
            self.nuclear,
            tuple(self.seaborne),
        )


def line_up(
    war: War, place: Space, fighting: Iterable[str] | None = None, joining: Sequence[tuple[Space, Unit]] = ()
) -> LineUp:
    """The active force's attack as it stands, with any others `joining` it from where they are.

    With `fighting` the battle has begun, and those are the attackers that are left.
    """
    arms = Arms(frozenset(war.nations[war.turn.force].technologies), war.rules.low_luck)
    defenders = war.defenders(place)
    if fighting is not None:
        seaborne = [unit for unit in war.attackers(place) if unit.duty is Duty.SEABORNE]
        ours, theirs = (sum(unit.damaged for unit in side) for side in (war.attackers(place), defenders))
        return LineUp(
            list(fighting), _kinds(defenders), arms, seaborne=_kinds(seaborne), damaged=(ours, theirs)
        )
    sent = [(place, unit) for unit in war.own(place) if unit.duty is Duty.PARATROOPER and unit.aboard]
    sent += [(place, unit) for unit in war.attackers(place)]
    beaches = landings(war).get(place, ())
    sent += [(zone, u) for zone in beaches for u in war.own(zone) if u.aboard and u.target == place]
    sent += joining
    landing = [(zone, unit) for zone, unit in sent if unit.kind in TROOPS and is_sea(zone)]
    return LineUp(
        _kinds(unit for _, unit in sent),
        _kinds(defenders),
        arms,
        flak_in(war, place),
        _kinds(bombarding(war, list(dict.fromkeys(zone for zone, _ in landing)), len(landing))),
        any(unit.duty is Duty.TACTICAL for _, unit in sent),
        _kinds(unit for _, unit in landing),
        (_holds(war, sent), _holds(war, [(place, unit) for unit in defenders])),
    )


def bombarding(war: War, zones: Sequence[Space], landed: int) -> list[Unit]:
    """B46: the ships that fire for a landing from these zones."""
    contested = (*war.turn.fought, *war.turn.battles, *war.turn.engaged)
    calm = [zone for zone in zones if zone not in contested and not war.hostile(zone)]
    ships = [ship for kind in BOMBARDERS for zone in calm for ship in war.own(zone, kind) if not ship.duty]
    return ships[:landed]


def flak_in(war: War, territory: Space) -> int:
    """B40: what the best enemy gun there hits on, or 0 if there is none."""
    guns = [unit for unit in war.enemies(territory) if unit.kind == AA_GUN and not unit.aboard]
    return max((2 if war.has(gun.power, RADAR) else 1 for gun in guns), default=0)


def _kinds(units: Iterable[Unit]) -> list[str]:
    return [unit.kind for unit in units]


def _holds(war: War, units: Iterable[tuple[Space, Unit]]) -> list[int]:
    return sorted(worth(war.cargo(space, ship)) for space, ship in units if ship.kind == TRANSPORT)
