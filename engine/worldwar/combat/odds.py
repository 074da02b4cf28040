"""Every way in which a battle can end, with its chance. No submarine submerges."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.core.words import percent
from engine.worldwar.board import Space
from engine.worldwar.combat.attrition import DRAW, LOSS, RETREAT, WIN, every_result, one_round, result_of
from engine.worldwar.combat.clash import Clash, Moment, opening
from engine.worldwar.combat.line_up import line_up
from engine.worldwar.combat.trials import Trials
from engine.worldwar.state.war import War
from engine.worldwar.units import AIRCRAFT, SUBMARINE, TRANSPORT

EXACT_UP_TO = 1600
SAMPLES = 2000
_SUBMARINE_WORK = 16
_FLAK_WORK = 4
_LOW_LUCK_SAVING = 10
_NOTABLE = 0.05


class Chances(NamedTuple):
    win: float
    lose: float
    draw: float
    """Both sides are destroyed, or neither can hit the other."""
    retreat: float
    exact: bool
    endings: Mapping[Moment, float]

    @property
    def stalemates(self) -> dict[Moment, float]:
        return {end: p for end, p in self.endings.items() if end[0] and result_of(*end[:2]) == DRAW}

    @property
    def deadlock(self) -> str:
        """Why the likeliest stalemate is one."""
        stalemates = self.stalemates
        attackers, defenders, _ = max(stalemates, key=stalemates.__getitem__)
        if {*attackers, *defenders} == {TRANSPORT}:
            return "transports can't fire"
        if AIRCRAFT.isdisjoint(attackers):
            return "submarines can't hit aircraft"
        return "aircraft can't hit submarines without a destroyer"

    @property
    def note(self) -> str:
        """For a menu."""
        # A hundred trials are good to about one part in twenty.
        rough = min(19, max(1, round(self.win * 20))) / 20 if 0 < self.win < 1 else self.win
        note = f"{percent(self.win)} to win" if self.exact else f"about {percent(rough)} to win (an estimate)"
        stalemate = sum(self.stalemates.values()) if self.draw else 0
        is_the_cause = stalemate >= _NOTABLE or (stalemate and not self.win)
        return f"{note}: {self.deadlock}" if is_the_cause else note

    @property
    def text(self) -> str:
        figures = f"{percent(self.win)} to win, {percent(self.lose)} to lose, {percent(self.draw)} a draw"
        figures += f", {percent(self.retreat)} to retreat." if self.retreat else "."
        return figures if self.exact else f"{figures} This is an estimate from {SAMPLES:,} trial battles."


def outcome_of(ending: Moment) -> int | None:
    attackers, defenders, withdrawn = ending
    result = result_of(attackers, defenders)
    return RETREAT if withdrawn and result == LOSS else result


def chances(clash: Clash, exact_up_to: int = EXACT_UP_TO, samples: int = SAMPLES) -> Chances:
    """Large battles are sampled, always with the same dice."""
    exact = _work(clash) <= exact_up_to
    endings = _exactly(clash) if exact else _by_trials(clash, samples)
    results: dict[int | None, float] = defaultdict(float)
    for ending, chance in endings.items():
        results[outcome_of(ending)] += chance
    # Rounding must not make a certainty look like less.
    whole = sum(results.values())
    win, lose, draw, retreat = (results[result] / whole for result in (WIN, LOSS, DRAW, RETREAT))
    return Chances(win, lose, draw, retreat, exact, endings)


def prospects(war: War, place: Space, attackers: Iterable[str] | None = None) -> Chances:
    """Quick odds for a battle on the board. With `attackers` it has begun, and its opening is over."""
    return _quickly(line_up(war, place, attackers).clash())


@lru_cache(maxsize=256)
def _quickly(clash: Clash) -> Chances:
    """Each tap of a combat move shows the odds of much the same battles."""
    return chances(clash, 200, 100)


def _work(clash: Clash) -> float:
    work: float = len(clash.attackers) * len(clash.defenders)
    work *= _SUBMARINE_WORK if SUBMARINE in clash.attackers + clash.defenders else 1
    work *= _FLAK_WORK if clash.flak and not AIRCRAFT.isdisjoint(clash.attackers) else 1
    work *= (clash.rounds or 1) * (2 if clash.shelling or clash.nuclear else 1)
    return work / _LOW_LUCK_SAVING if clash.arms.low_luck else work


def _by_trials(clash: Clash, samples: int) -> dict[Moment, float]:
    trials = Trials(clash)
    counts = Counter(trials.fight() for _ in range(samples))
    return {ending: count / samples for ending, count in counts.items()}


def _exactly(clash: Clash) -> dict[Moment, float]:
    moments = _summed(opening(clash, every_result))
    for number in range(2, (clash.rounds or 0) + 1):
        moments = _summed(
            (after, chance * odds)
            for moment, chance in moments.items()
            for after, odds in _next_moments(clash, moment, number)
        )
    return _to_the_end(clash, moments)


def _summed(outcomes: Iterable[tuple[Moment, float]]) -> dict[Moment, float]:
    sums: dict[Moment, float] = defaultdict(float)
    for moment, chance in outcomes:
        sums[moment] += chance
    return sums


def _next_moments(clash: Clash, moment: Moment, number: int = 0) -> Iterator[tuple[Moment, float]]:
    attackers, defenders, withdrawn = moment
    if result_of(attackers, defenders) is not None:
        return iter([(moment, 1.0)])
    fought = one_round(attackers, defenders, clash.arms, every_result)
    moments = (((us, them, withdrawn), chance) for (us, them), chance in fought)
    if clash.may_break_off:
        return ((clash.after_round(after, number), chance) for after, chance in _summed(moments).items())
    return moments


def _to_the_end(clash: Clash, moments: Mapping[Moment, float]) -> dict[Moment, float]:
    """A round that changes anything leaves fewer in the battle, so the largest are settled first."""
    by_size: dict[int, dict[Moment, float]] = defaultdict(lambda: defaultdict(float))
    for moment, chance in moments.items():
        by_size[len(moment[0]) + len(moment[1])][moment] = chance
    endings = {}
    for size in range(max(by_size), -1, -1):
        for moment, chance in by_size[size].items():
            if result_of(*moment[:2]) is not None:
                endings[moment] = chance
                continue
            changes = [(after, odds) for after, odds in _next_moments(clash, moment) if after != moment]
            scale = chance / sum(odds for _, odds in changes)
            for after, odds in changes:
                by_size[len(after[0]) + len(after[1])][after] += odds * scale
    return endings
