"""One whole battle as the odds see it: what opens it (B47), and when the attacker breaks it off (R34)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import comb, prod
from typing import NamedTuple

from engine.worldwar.combat.attrition import (
    Arms,
    Force,
    Roll,
    Sides,
    after_hits,
    one_round,
    result_of,
    spread_of,
    units_in,
    without,
)
from engine.worldwar.combat.fire import ARMOUR, Hits, Shot, hit_type, shots
from engine.worldwar.units import AA_GUN, BATTLESHIP, BOMBER, FIGHTER

Moment = tuple[Force, Force, Force]
"""The attackers still fighting, the defenders, and the attackers that have withdrawn."""

_ONE_DIE = (0.0, *[1 / 6] * 6)


class Clash(NamedTuple):
    attackers: Force
    defenders: Force
    arms: Arms = Arms()
    flak: int = 0
    """What the defenders' AA gun hits on."""
    shelling: Force = ()
    """The ships that bombard."""
    nuclear: bool = False
    """Whether one of the bombers makes a tactical strike."""
    seaborne: Force = ()
    """The attackers that can't retreat."""
    rounds: int | None = None
    """The attacker retreats after so many rounds, or with only `left` units."""
    left: int | None = None

    @property
    def may_break_off(self) -> bool:
        return bool(self.rounds or self.left)

    @property
    def opening_rounds(self) -> int:
        """The first round is part of the `opening` wherever it differs from the rest."""
        return int(bool(self.shelling or self.nuclear or self.may_break_off))

    def after_round(self, moment: Moment, number: int = 0) -> Moment:
        """With the retreat made, if it is due. B57 and R29: those who came by sea stay, and fell first."""
        attackers, defenders, withdrawn = moment
        is_due = number == self.rounds or len(units_in(attackers)) <= (self.left or 0)
        if withdrawn or not is_due or result_of(attackers, defenders) is not None:
            return moment
        staying = Counter(self.seaborne) - (Counter(self.attackers) - Counter(attackers))
        leaving = without(attackers, staying.elements())
        return without(attackers, leaving), defenders, leaving


def opening(clash: Clash, roll: Roll) -> Iterator[tuple[Moment, float]]:
    """How things stand after AA fire and the clash's `opening_rounds`."""
    for attackers, has_bomb, chance in _through_flak(clash, roll):
        if not clash.opening_rounds:
            yield (attackers, clash.defenders, ()), chance
            continue
        struck = _struck(attackers, clash.defenders, roll) if has_bomb else [(clash.defenders, 1.0)]
        for defenders, p in struck:
            for sides, q in _first_round(clash, attackers, defenders, has_bomb, roll):
                yield clash.after_round((*sides, ()), 1), chance * p * q


def _through_flak(clash: Clash, roll: Roll) -> Iterator[tuple[Force, bool, float]]:
    """The attackers that arrive, and whether the Bomb does. R11: its bomber is a group of its own."""
    if not clash.flak:
        yield clash.attackers, clash.nuclear, 1.0
        return
    carriers = int(clash.nuclear)
    groups = (clash.attackers.count(FIGHTER), clash.attackers.count(BOMBER) - carriers, carriers)
    losses = _pooled_flak if clash.arms.low_luck else _flak
    for (fighters, bombers, bombs), chance in losses(groups, clash.flak, roll):
        lost = [FIGHTER] * fighters + [BOMBER] * (bombers + bombs)
        yield without(clash.attackers, lost), clash.nuclear and not bombs, chance


def _flak(groups: Sequence[int], need: int, roll: Roll) -> Iterator[tuple[list[int], float]]:
    for results in product(*(roll(spread_of([Shot(AA_GUN, planes, need)], False)) for planes in groups)):
        yield [hits for hits, _ in results], prod(chance for _, chance in results)


def _pooled_flak(groups: Sequence[int], need: int, roll: Roll) -> Iterator[tuple[list[int], float]]:
    """L5: a group takes the hits that it is large enough for, and the rest fall by lot on those left over."""
    sure = [planes // (6 // need) for planes in groups]
    left_over = [planes % (6 // need) for planes in groups]
    for hits, chance in roll(spread_of([Shot(AA_GUN, sum(left_over), need)], True)):
        lots = [lot for lot in product(*(range(planes + 1) for planes in left_over)) if sum(lot) == hits]
        spread = tuple(prod(map(comb, left_over, lot)) / comb(sum(left_over), hits) for lot in lots)
        for at, odds in roll(spread):
            yield [certain + drawn for certain, drawn in zip(sure, lots[at], strict=True)], chance * odds


def _struck(attackers: Force, defenders: Force, roll: Roll) -> list[tuple[Force, float]]:
    """R12: each hit of a tactical strike takes a whole unit."""
    outcomes = []
    for pips, chance in roll(_ONE_DIE):
        left = after_hits(units_in(defenders), Hits(**{hit_type(BOMBER, attackers): pips}))
        armour = min(left.count(BATTLESHIP), defenders.count(ARMOUR))
        outcomes.append(((ARMOUR,) * armour + left, chance))
    return outcomes


def _first_round(
    clash: Clash, attackers: Force, defenders: Force, has_bomb: bool, roll: Roll
) -> Iterator[tuple[Sides, float]]:
    """B46: what the ships hit still fires back, so their hits can be taken along with the round's."""
    shells = spread_of(shots(clash.shelling, True), clash.arms.low_luck)
    for (us, them), chance in one_round(attackers, defenders, clash.arms, roll, resting=has_bomb):
        for hits, odds in roll(shells):
            yield (us, after_hits(them, Hits(hits))), chance * odds
