"""A battle as the odds see it: each force's dice, what hits leave of it, and how it ends."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from engine.worldwar.combat.fire import (
    ARMOUR,
    ORDER_OF_LOSS,
    Hits,
    Shot,
    absorb,
    defenceless,
    exposed,
    pool,
    shots,
)
from engine.worldwar.units import BATTLESHIP, BOMBER, DESTROYER, SUBMARINE, TRANSPORT, TROOPS

Force = tuple[str, ...]
"""Kinds of unit in their order of loss."""
Sides = tuple[Force, Force]
Spread = tuple[float, ...]
"""The chance of each number of hits."""
Roll = Callable[[Spread], Iterable[tuple[int, float]]]
"""Every result of some dice with its chance, or one result drawn at random."""

WIN, LOSS, DRAW, RETREAT = range(4)


class Arms(NamedTuple):
    """What decides a force's dice, besides its units."""

    technologies: frozenset[str] = frozenset()
    """The attacker's. None of them helps a defender in a round."""
    low_luck: bool = False


def force_of(kinds: Iterable[str], first: Iterable[str] = (), *, keep: bool = False) -> Force:
    """R29, with these kinds lost `first`. To `keep` one is to lose a land unit last."""
    order = list(dict.fromkeys([ARMOUR, *(kind for kind in first if kind != TRANSPORT), *ORDER_OF_LOSS]))
    fighting = [kind for kind in kinds if kind in ORDER_OF_LOSS]
    force = sorted(fighting + [ARMOUR] * fighting.count(BATTLESHIP), key=order.index)
    if keep and (troops := [at for at, kind in enumerate(force) if kind in TROOPS]):
        force.append(force.pop(troops[-1]))
    return tuple(force)


def units_in(force: Force) -> Force:
    return tuple(kind for kind in force if kind != ARMOUR)


def without(force: Force, lost: Iterable[str]) -> Force:
    left = list(force)
    for kind in lost:
        left.remove(kind)
    return tuple(left)


def afloat(attackers: Force, defenders: Force) -> Force:
    """B52: the defenders, less any transports that are lost with no roll."""
    if defenceless(attackers, defenders):
        return tuple(kind for kind in defenders if kind != TRANSPORT)
    return defenders


@lru_cache(maxsize=4096)
def result_of(attackers: Force, defenders: Force) -> int | None:
    """How the battle has ended for the attackers, or None while it goes on."""
    defenders = afloat(attackers, defenders)
    if not attackers:
        return LOSS if defenders else DRAW
    if not defenders:
        return WIN
    return None if exposed(attackers, defenders) or exposed(defenders, attackers) else DRAW


def every_result(spread: Spread) -> list[tuple[int, float]]:
    return [(hits, chance) for hits, chance in enumerate(spread) if chance]


def one_round(
    attackers: Force, defenders: Force, arms: Arms, roll: Roll, *, resting: bool = False
) -> Iterator[tuple[Sides, float]]:
    """R11: a bomber that has made a tactical strike is `resting`, and doesn't fire."""
    we_surprise = DESTROYER not in defenders
    they_surprise = DESTROYER not in attackers

    def exchange(attackers: Force, defenders: Force, first: bool) -> Iterator[tuple[Sides, float]]:
        firing = without(attackers, [BOMBER]) if resting else attackers
        ours = spreads_of(firing, True, arms, first, we_surprise, SUBMARINE in defenders)
        theirs = spreads_of(defenders, False, arms, first, they_surprise, SUBMARINE in attackers)
        on_them = _survivors(defenders, ours, roll)
        on_us = _survivors(attackers, theirs, roll)
        return (((us, them), p * q) for us, p in on_us.items() for them, q in on_them.items())

    if SUBMARINE not in attackers and SUBMARINE not in defenders:
        yield from exchange(attackers, defenders, False)
        return
    for sides, chance in exchange(attackers, defenders, True):
        yield from ((after, chance * odds) for after, odds in exchange(*sides, False))


def _survivors(force: Force, spreads: tuple[Spread, ...], roll: Roll) -> dict[Force, float]:
    left: dict[Force, float] = defaultdict(float)
    for (plain, p), (torpedo, q), (aerial, r) in product(*map(roll, spreads)):
        left[after_hits(force, Hits(plain, torpedo, aerial))] += p * q * r
    return left


@lru_cache(maxsize=8192)
def after_hits(force: Force, hits: Hits) -> Force:
    taken = set(absorb(force, hits))
    return tuple(kind for index, kind in enumerate(force) if index not in taken)


@lru_cache(maxsize=2048)
def spreads_of(
    force: Force, attacking: bool, arms: Arms, first: bool, surprise: bool, submarines_opposite: bool
) -> tuple[Spread, ...]:
    """The hits of each type in the surprise strike (`first`), or in the rest of the round."""
    pools: dict[str, list[Shot]] = {name: [] for name in Hits.__struct_fields__}
    for shot in shots(force, attacking, arms.technologies):
        if (shot.kind == SUBMARINE and surprise) == first:
            pools[pool(shot.kind, force, submarines_opposite)].append(shot)
    return tuple(spread_of(each, arms.low_luck) for each in pools.values())


def spread_of(volley: Sequence[Shot], low_luck: bool) -> Spread:
    if not low_luck:
        return _spread(tuple(1 - (1 - s.need / 6) ** s.dice for s in volley for _ in range(s.number)))
    sure, remainder = divmod(sum(shot.strength for shot in volley), 6)
    return (0.0,) * sure + (_spread((remainder / 6,)) if remainder else (1.0,))


@lru_cache(maxsize=2048)
def _spread(dice: tuple[float, ...]) -> Spread:
    spread = [1.0]
    for hit in dice:
        spread = [
            miss * (1 - hit) + made * hit for miss, made in zip([*spread, 0], [0, *spread], strict=True)
        ]
    return tuple(spread)
