"""B13-B15 and B48-B53: who rolls what, and which units a set of hits can take. Battles and odds share it."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec import Struct

from engine.worldwar.units import (
    ADVANCED_ARTILLERY,
    AIRCRAFT,
    ARTILLERY,
    BATTLESHIP,
    BOMBER,
    CARRIER,
    CRUISER,
    DESTROYER,
    FIGHTER,
    HEAVY_BOMBERS,
    INFANTRY,
    JET_FIGHTERS,
    PROFILES,
    SUBMARINE,
    SUPER_SUBMARINES,
    TANK,
    TRANSPORT,
)

ARMOUR = "armour"
"""An undamaged battleship's first hit, which takes a place in the order of loss like a unit."""
ORDER_OF_LOSS = (
    *(ARMOUR, INFANTRY, ARTILLERY, TANK, SUBMARINE, DESTROYER, FIGHTER),
    *(CRUISER, BOMBER, CARRIER, BATTLESHIP, TRANSPORT),
)
_UPGRADES = {SUBMARINE: SUPER_SUBMARINES, FIGHTER: JET_FIGHTERS}


class Shot(NamedTuple):
    """`number` units of a kind, each hitting at or below `need` with the best of `dice` dice."""

    kind: str
    number: int
    need: int
    dice: int = 1

    @property
    def strength(self) -> int:
        """L5: a heavy bomber's second die is worth one more."""
        return self.number * (self.need + self.dice - 1)


class Hits(Struct, frozen=True, array_like=True):
    """B50: torpedoes can't take aircraft, and `aerial` hits can't take submarines."""

    plain: int = 0
    torpedo: int = 0
    aerial: int = 0

    @property
    def total(self) -> int:
        return self.plain + self.torpedo + self.aerial


def shots(kinds: Sequence[str], attacking: bool, technologies: Collection[str] = ()) -> list[Shot]:
    """A force's dice for one round, in the order of the unit table."""
    counts = Counter(kinds)
    found = []
    for kind, profile in PROFILES.items():
        number = counts[kind]
        need = profile.attack if attacking else profile.defence
        if attacking and kind == INFANTRY:
            supported = min(number, counts[ARTILLERY] * (2 if ADVANCED_ARTILLERY in technologies else 1))
            found += [Shot(kind, supported, need + 1), Shot(kind, number - supported, need)]
        elif attacking:
            dice = 2 if kind == BOMBER and HEAVY_BOMBERS in technologies else 1
            found.append(Shot(kind, number, need + (_UPGRADES.get(kind) in technologies), dice))
        else:
            found.append(Shot(kind, number, need))
    return [shot for shot in found if shot.number and shot.need]


def hit_type(kind: str, friends: Collection[str]) -> str:
    """The field of `Hits` that a unit's hit counts toward."""
    if kind == SUBMARINE:
        return "torpedo"
    return "aerial" if kind in AIRCRAFT and DESTROYER not in friends else "plain"


def pool(kind: str, friends: Collection[str], submarines_opposite: bool) -> str:
    """L5: the `hit_type` that a unit's strength is added to. Aircraft are apart only where it matters."""
    own = hit_type(kind, friends)
    return "plain" if own == "aerial" and not submarines_opposite else own


def reaches(kind: str, friends: Collection[str], target: str) -> bool:
    barred = {"torpedo": AIRCRAFT, "aerial": (SUBMARINE,), "plain": ()}[hit_type(kind, friends)]
    return kind not in (TRANSPORT, ARMOUR) and target not in barred


def exposed(shooters: Collection[str], targets: Collection[str]) -> set[str]:
    """The kinds among the targets that some shooter can hit."""
    friends = set(shooters)
    return {target for target in set(targets) if any(reaches(kind, friends, target) for kind in friends)}


def defenceless(attackers: Collection[str], defenders: Collection[str]) -> bool:
    """B52: whether the defending transports are lost with no roll."""
    return (
        TRANSPORT in defenders
        and exposed(attackers, defenders) == {TRANSPORT}
        and not exposed(defenders, attackers)
    )


def absorb(kinds: Sequence[str], hits: Hits) -> list[int]:
    """R29: going down the list, the index of each that can take a legal hit along with those before."""
    taken: list[int] = []
    aircraft = submarines = 0
    for index, kind in enumerate(kinds):
        if len(taken) == hits.total:
            break
        flies = kind in AIRCRAFT
        dives = kind == SUBMARINE
        if aircraft + flies <= hits.plain + hits.aerial and submarines + dives <= hits.plain + hits.torpedo:
            aircraft = aircraft + flies
            submarines = submarines + dives
            taken.append(index)
    return taken
