"""The calculator's answer: the chances, the survivors, the swing in IPC, and what was assumed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.core.calculator import Odds
from engine.core.words import counted, listed, percent
from engine.worldwar.calculator.terms import Terms
from engine.worldwar.combat.attrition import WIN, Force, afloat, units_in
from engine.worldwar.combat.clash import Clash
from engine.worldwar.combat.line_up import LineUp
from engine.worldwar.combat.odds import Chances, chances, outcome_of
from engine.worldwar.units import (
    AIRCRAFT,
    DESTROYER,
    PROFILES,
    SHIPS,
    SUBMARINE,
    TRANSPORT,
    TROOPS,
    spelt,
)


class Toll(NamedTuple):
    """What a side can expect of the battle."""

    left: dict[str, float]
    loss: float
    """In IPC."""


def clash_of(line_up: LineUp, terms: Terms) -> Clash:
    clash = line_up.clash(terms.losses, terms.defender_losses, terms.keep)
    return clash._replace(rounds=terms.rounds, left=terms.left)


def report(sides: str, line_up: LineUp, terms: Terms) -> Odds:
    clash = clash_of(line_up, terms)
    result = chances(clash)
    endings = result.endings.items()
    ours = _toll(clash.attackers, line_up.holds[0], ((us + gone, p) for (us, _, gone), p in endings))
    theirs = _toll(clash.defenders, line_up.holds[1], ((afloat(us, them), p) for (us, them, _), p in endings))
    swing = theirs.loss - ours.loss
    lines = [
        f"{sides}: {result.text}",
        *_obstacles(clash, result),
        f"Attackers left, on average: {_average(ours.left)}.",
        f"Defenders left, on average: {_average(theirs.left)}.",
        f"Expected swing: {round(swing, 1) + 0:+.1f} IPC. "
        f"The attacker loses {ours.loss:.1f}, and the defender {theirs.loss:.1f}.",
    ]
    if assumed := list(_assumptions(clash, terms)):
        lines.append(f"Counted: {'; '.join(assumed)}.")
    figures: dict[str, float | bool] = {"win": result.win, "lose": result.lose, "draw": result.draw}
    details = {
        "retreat": result.retreat,
        "stalemate": sum(result.stalemates.values()),
        "capture": _capture(result),
        "attackers_left": ours.left,
        "defenders_left": theirs.left,
        "attacker_loss": ours.loss,
        "defender_loss": theirs.loss,
        "swing": swing,
    }
    return Odds(figures if result.exact else figures | {"estimate": True}, "\n".join(lines), details)


def _toll(force: Force, holds: Sequence[int], outcomes: Iterable[tuple[Force, float]]) -> Toll:
    """R29: the transports with the cheapest cargo go down first."""
    left: dict[str, float] = defaultdict(float)
    cargo = 0.0
    for survivors, chance in outcomes:
        for kind, count in Counter(units_in(survivors)).items():
            left[kind] += chance * count
        cargo += chance * sum(holds[: force.count(TRANSPORT) - survivors.count(TRANSPORT)])
    kinds = [kind for kind in PROFILES if kind in force]
    lost = sum((force.count(kind) - left[kind]) * PROFILES[kind].cost for kind in kinds)
    return Toll({kind: left[kind] for kind in kinds}, max(0.0, lost + cargo))


def _average(left: Mapping[str, float]) -> str:
    plurals = {kind: spelt({kind: 2}).removeprefix("2 ") for kind in left}
    return ", ".join(f"{number:.1f} {plurals[kind]}" for kind, number in left.items())


def _capture(result: Chances) -> float:
    """B61."""
    taken = (p for end, p in result.endings.items() if outcome_of(end) == WIN and TROOPS.intersection(end[0]))
    return min(result.win, sum(taken))


def _obstacles(clash: Clash, result: Chances) -> Iterator[str]:
    """Why a chance to win is less than it looks, or worth less."""
    attackers = set(clash.attackers)
    if stalemate := sum(result.stalemates.values()):
        rule = "B53" if attackers == {TRANSPORT} else "B50"
        if result.win:
            opening = f"In {percent(stalemate)} of battles neither side can finish the other"
        else:
            opening = "This battle can't be won"
        yield f"{opening}: {result.deadlock} (rule {rule}). It ends when neither can hit the other."
    elif attackers == {TRANSPORT}:
        yield "This battle can't be won: transports can't fire (rule B52)."
    if SUBMARINE in clash.defenders and DESTROYER not in attackers and not attackers <= AIRCRAFT:
        yield "With no destroyer against them, the defending submarines may submerge. Here they fight."
    is_ashore = SHIPS.isdisjoint(clash.attackers + clash.defenders)
    if is_ashore and attackers <= AIRCRAFT:
        yield "Aircraft alone take no territory (rule B61)."
    elif is_ashore and result.win - _capture(result) >= 0.005:
        yield f"It takes a land unit to hold the ground: {percent(_capture(result))} to take the territory."


def _assumptions(clash: Clash, terms: Terms) -> Iterator[str]:
    if clash.arms.low_luck:
        yield "low luck"
    if clash.arms.technologies:
        yield listed(sorted(clash.arms.technologies))
    if damaged := sum(terms.damaged):
        yield counted(damaged, "damaged battleship")
    if clash.nuclear:
        yield "a tactical nuclear strike"
    if clash.shelling:
        yield f"bombardment by {spelt(Counter(clash.shelling))}"
    if terms.losses:
        yield f"the attacker loses {listed(terms.losses, 'then')} first"
    if terms.keep:
        yield "a land unit is kept for last"
    if terms.defender_losses:
        yield f"the defender loses {listed(terms.defender_losses, 'then')} first"
    if terms.rounds:
        yield f"a retreat after {counted(terms.rounds, 'round')}"
    if terms.left:
        yield f"a retreat with {counted(terms.left, 'unit')} left"
    if clash.may_break_off and clash.seaborne:
        yield "troops that came by sea can't retreat"
