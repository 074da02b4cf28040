"""B33-B35 and R35-R37: the two sides of a fight, their dice and their losses."""

from dataclasses import dataclass, field

from engine.core.events import Seat
from engine.core.game import Game
from engine.superpowers.board import ARMIES, LSTARS, NAVIES
from engine.superpowers.doctrine import Defence, policy
from engine.superpowers.events import Fought, Guests, Rolls
from engine.superpowers.state.world import World
from engine.superpowers.units import Force, Owner

PIPS_PER_KILL = 3


def dice_for(base: int, units: tuple[int, int], lstars: tuple[int, int]) -> int:
    """B34: each pair is this side's, then the other's."""
    return base + (units[0] > units[1]) + (lstars[0] > lstars[1])


@dataclass
class Side:
    """The members' forces, which stand in `place`. Rebels stand nowhere."""

    members: dict[Owner, Force]
    place: str | None
    lstars: int = 0
    base: int = 1
    bare: bool = False
    """Whether it rolls exactly one die (B36, R36)."""
    paid: list[Owner] = field(default_factory=list)
    lost: int = 0

    @property
    def size(self) -> int:
        return sum(force.units for force in self.members.values())

    @property
    def allies(self) -> list[tuple[Owner, Force]]:
        return list(self.members.items())[1:]

    def dice(self, other: "Side") -> int:
        return 1 if self.bare else dice_for(self.base, (self.size, other.size), (self.lstars, other.lstars))

    def pay_set(self, game: Game[World], owner: Owner) -> bool:
        country = game.world.country(owner)
        if country.sets:
            country.spend_sets()
            self.paid.append(owner)
        return owner in self.paid

    def lose(self, game: Game[World], units: int) -> None:
        """Members lose by turns, the first one first. At sea the armies aboard die before the navies."""
        for _ in range(min(units, self.size)):
            left = [owner for owner, force in self.members.items() if force.units]
            owner = left[self.lost % len(left)]
            force = self.members[owner]
            unit = ARMIES if force.armies else NAVIES
            setattr(force, unit, getattr(force, unit) - 1)
            if self.place:
                game.world.station(owner, self.place, **{unit: -1})
            self.lost += 1


def muster(game: Game[World], place: str, *owners: Owner) -> Side:
    """Everything that these owners have in a space."""
    forces = {owner: game.world.force(owner, place) for owner in owners}
    lstars = sum(game.world.country(owner).stock[LSTARS] for owner in owners)
    return Side({owner: Force(f.armies, f.navies) for owner, f in forces.items()}, place, lstars)


def defence(
    game: Game[World], place: str, defender: Owner, attacker: Owner, guest: Seat | None = None
) -> Side:
    """The side that resists. One set is paid for it: by the defender, or else by a guest (B33, P41, R37)."""
    side = muster(game, place, *filter(None, (defender, guest)))
    side.bare = not side.size
    willing = (
        owner
        for owner in side.members
        if owner not in game.world.powers or policy(game, owner, Defence, place, attacker) != "save"
    )
    if side.size and any(side.pay_set(game, owner) for owner in willing):
        side.base = 2
    return side


def staying_guest(game: Game[World], host: str, attacker: Owner) -> Seat | None:
    """P40: another power's guests that haven't left an attacked neutral join its defence."""
    guest = game.world.guest(host)
    return None if guest == attacker else guest


def fight(game: Game[World], cause: str, place: str, attack: Side, defend: Side) -> None:
    """A battle lasts one roll. Anything else is fought out."""
    sizes = (attack.size, defend.size)
    allies = [(owner, force, force.units) for s in (attack, defend) for owner, force in s.allies]
    rolls: list[tuple[Rolls, Rolls]] = []
    while not rolls if cause == "battle" else attack.size and defend.size:
        ours = _roll(game, attack, defend)
        theirs = _roll(game, defend, attack)
        rolls.append((ours, theirs))
        defend.lose(game, sum(ours) // PIPS_PER_KILL)
        attack.lose(game, sum(theirs) // PIPS_PER_KILL)
    attackers = tuple(attack.members)
    defenders = tuple(defend.members)
    losses = (attack.lost, defend.lost)
    paid = (*attack.paid, *defend.paid)
    guests = tuple(Guests(owner, armies, armies - force.units) for owner, force, armies in allies)
    game.tell(Fought(cause, place, attackers, defenders, sizes, losses, paid, tuple(rolls), guests))


def _roll(game: Game[World], side: Side, other: Side) -> Rolls:
    return tuple(game.roll(next(iter(side.members))) for _ in range(side.dice(other)))
