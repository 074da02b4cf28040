"""Battles in words: those to come, the one in hand, their dice and their results."""

from collections.abc import Iterable

from engine.core.words import counted, listed
from engine.worldwar import events
from engine.worldwar.board import SIDE, Space
from engine.worldwar.combat.combat_move import declared_battles
from engine.worldwar.combat.odds import prospects
from engine.worldwar.movement.landing import sea_battles
from engine.worldwar.state.battlefield import Losses, Volley
from engine.worldwar.state.war import War
from engine.worldwar.units import PROFILES, TROOPS, Duty, muster, spelt
from engine.worldwar.view import VisibleWorld

_RESULTS = {
    "won": "{power} wins with {attackers} left",
    "lost": "the defenders hold with {defenders} left",
    "wiped out": "nobody is left",
    "stalemate": "neither side can hit the other",
    "retreated": "{power} breaks off",
    "undecided": "{attackers} against {defenders}",
}


def numbers(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))


def losses(lost: Losses) -> str:
    return "; ".join(f"{power} loses {spelt(units)}" for power, units in lost.items()) or "No losses"


def volley(volley: Volley) -> str:
    if volley.sure:
        rest = f", and at {volley.need}: {numbers(volley.dice)}" if volley.dice else ""
        return f"{volley.what}: {volley.sure} for certain{rest} ({counted(volley.hits, 'hit')})"
    if not volley.dice:
        return f"{volley.what}:"
    if volley.need is None:
        return f"{volley.what}: {numbers(volley.dice)}"
    return f"{volley.what}, at {volley.need}: {numbers(volley.dice)} ({counted(volley.hits, 'hit')})"


def result(event: events.Fought) -> str:
    state = _RESULTS[event.result].format(
        power=event.power, attackers=spelt(event.attackers), defenders=spelt(event.defenders)
    )
    when = f", after {counted(event.round, 'round')}" if event.round else ""
    dived = (
        f" {counted(event.submerged, 'submarine submerges', 'submarines submerge')}."
        if event.submerged
        else ""
    )
    return f"{event.place}{when}: {state}. {losses(event.lost)}{_toll(event)}.{dived}"


def _toll(event: events.Fought) -> str:
    """The swing in the value of units, as TripleA scores a battle."""
    tolls = dict.fromkeys((True, False), 0)
    for power, units in event.lost.items():
        tolls[SIDE[power] == SIDE[event.power]] += sum(PROFILES[kind].cost * n for kind, n in units.items())
    swing = tolls[False] - tolls[True]
    return f" ({swing:+} IPC for {event.power})" if swing else ""


def bombardment(event: events.Bombarded) -> str:
    hits = counted(event.hits, "hit") if event.hits else "no hits"
    return f"{event.power} bombards {event.territory} with {spelt(event.ships)}: {hits}."


def in_hand(visible: VisibleWorld, place: str | None) -> list[str]:
    """The two forces, and the dice that have just been rolled."""
    war = visible.war
    dice = list(map(volley, visible.dice))
    if (battle := visible.battle) is None:
        raiders = muster(unit for unit in war.at(place or "") if unit.duty in (Duty.RAID, Duty.ESCORT))
        return [f"{war.turn.force} has {spelt(raiders)} over {place}.", *dice] if dice else []
    holders = [power for power in SIDE if any(unit.power == power for unit in war.defenders(battle.place))]
    stage = f"Round {battle.round}" if battle.round else "Before the first round"
    hit = f" Hit, and still to be removed: {spelt(battle.doomed)}." if battle.doomed else ""
    damaged = [f"a battleship of {unit.power}" for unit in war.at(battle.place) if unit.damaged]
    return [
        f"{stage}. Attacking: {war.turn.force}, with {spelt(battle.attackers)}.",
        f"Defending: {listed(holders)}, with {spelt(battle.defenders)}.{hit}",
        *([f"Damaged: {listed(damaged)}."] if damaged else []),
        *dice,
    ]


def unsought(war: War) -> list[str]:
    """B32: the battles that no order has declared."""
    targets = {arrow.path[-1] for arrow in war.turn.arrows}
    zones = [zone for zone in sea_battles(war) if zone not in (*targets, *war.turn.engaged)]
    return [f"Your ships in {listed(zones)} must fight there unless they sail out."] if zones else []


def to_come(war: War) -> list[str]:
    """Each battle of the draft, with its odds."""
    return [_prospect(war, place) for place in declared_battles(war)] or ["There would be no battle."]


def last_joined(war: War) -> list[str]:
    """The battle that the latest order added to. The odds of them all would slow every tap."""
    places = [arrow.path[-1] for arrow in war.turn.arrows[-1:] if arrow.kind in ("attack", "amphibious")]
    return [f"So far in {_prospect(war, place)}" for place in places if war.defenders(place)]


def _prospect(war: War, place: Space) -> str:
    landing = [unit for _, unit in war.everywhere(*TROOPS) if unit.aboard and unit.target == place]
    dropping = [unit for unit in war.own(place) if unit.duty is Duty.PARATROOPER]
    ours = spelt(muster([*war.attackers(place), *landing, *dropping]))
    if theirs := muster(war.defenders(place)):
        return f"{place}: {ours} against {spelt(theirs)}, {prospects(war, place).note}."
    return f"{place}: {ours}, unopposed."
