"""Trial battles, for forces too large to work out exactly. They always use the same dice."""

from bisect import bisect
from itertools import accumulate
from random import Random

from engine.worldwar.combat.attrition import Force, Spread, after_hits, result_of, spreads_of
from engine.worldwar.combat.clash import Clash, Moment, opening
from engine.worldwar.combat.fire import Hits
from engine.worldwar.units import DESTROYER, SUBMARINE


class _Side:
    """A force in the trial battles. Each is made once, and keeps its dice and what hits leave of it."""

    def __init__(self, force: Force, attacking: bool, trials: "Trials") -> None:
        self.force = force
        self.has_destroyer = DESTROYER in force
        self.has_submarine = SUBMARINE in force
        self._attacking = attacking
        self._trials = trials
        self._dice: dict[tuple[bool, bool, bool], list[list[float]]] = {}
        self._after: dict[tuple[int, ...], _Side] = {}

    def fire(self, first: bool, surprise: bool, submarines_opposite: bool) -> tuple[int, ...]:
        key = (first, surprise, submarines_opposite)
        if (dice := self._dice.get(key)) is None:
            spreads = spreads_of(self.force, self._attacking, self._trials.clash.arms, *key)
            dice = self._dice[key] = [_thresholds(spread) for spread in spreads]
        draw = self._trials.draw
        plain, torpedo, aerial = dice
        return bisect(plain, draw()), bisect(torpedo, draw()), bisect(aerial, draw())

    def after(self, hits: tuple[int, ...]) -> "_Side":
        if (left := self._after.get(hits)) is None:
            left = self._after[hits] = self._trials.side(after_hits(self.force, Hits(*hits)), self._attacking)
        return left


class Trials:
    def __init__(self, clash: Clash) -> None:
        self.clash = clash
        self.draw = Random(0).random
        self._sides: dict[tuple[Force, bool], _Side] = {}
        self._results: dict[tuple[_Side, _Side], int | None] = {}

    def side(self, force: Force, attacking: bool) -> _Side:
        if (force, attacking) not in self._sides:
            self._sides[force, attacking] = _Side(force, attacking, self)
        return self._sides[force, attacking]

    def fight(self) -> Moment:
        clash = self.clash
        (attackers, defenders, withdrawn), _ = next(opening(clash, self._roll))
        us = self.side(attackers, True)
        them = self.side(defenders, False)
        fought = clash.opening_rounds
        may_break_off = clash.may_break_off
        while self._result(us, them) is None:
            us, them = _round(us, them)
            fought += 1
            if may_break_off:
                attackers, _, withdrawn = clash.after_round((us.force, them.force, withdrawn), fought)
                us = self.side(attackers, True)
        return us.force, them.force, withdrawn

    def _roll(self, spread: Spread) -> list[tuple[int, float]]:
        return [(bisect(_thresholds(spread), self.draw()), 1.0)]

    def _result(self, us: _Side, them: _Side) -> int | None:
        if (us, them) not in self._results:
            self._results[us, them] = result_of(us.force, them.force)
        return self._results[us, them]


def _round(us: _Side, them: _Side) -> tuple[_Side, _Side]:
    we_surprise = not them.has_destroyer
    they_surprise = not us.has_destroyer
    for first in (True, False) if us.has_submarine or them.has_submarine else (False,):
        on_them = us.fire(first, we_surprise, them.has_submarine)
        us = us.after(them.fire(first, they_surprise, us.has_submarine))
        them = them.after(on_them)
    return us, them


def _thresholds(spread: Spread) -> list[float]:
    """A random fraction scores a hit for each of these that it reaches."""
    return list(accumulate(spread[:-1]))
