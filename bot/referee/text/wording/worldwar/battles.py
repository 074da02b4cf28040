"""Battles in words: those to come, the one in hand, their dice and their results."""

from collections import Counter
from collections.abc import Iterable

from engine.core.words import counted, listed
from engine.worldwar import events
from engine.worldwar.board import SIDE, Space
from engine.worldwar.combat.air_missions import raids, rockets
from engine.worldwar.combat.combat_move import declared_battles
from engine.worldwar.combat.line_up import flak_in
from engine.worldwar.combat.odds import prospects
from engine.worldwar.combat.phase import assailants, next_battles
from engine.worldwar.combat.raiding import strike_on
from engine.worldwar.movement.ferrying import landings
from engine.worldwar.movement.landing import sea_battles
from engine.worldwar.state.battlefield import Losses, Volley
from engine.worldwar.state.war import Phase, War
from engine.worldwar.units import AIRCRAFT, PROFILES, Duty, muster, spelt
from engine.worldwar.view import VisibleWorld

_RESULTS = {
    "won": "{power} wins with {attackers} left",
    "evaded": "the last defenders get away from {attackers}",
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
    sank_none = all(SIDE[power] == SIDE[event.power] for power in event.lost)
    is_evaded = event.result == "won" and event.submerged and sank_none
    state = _RESULTS["evaded" if is_evaded else event.result].format(
        power=event.power, attackers=spelt(event.attackers), defenders=spelt(event.defenders)
    )
    when = f", after {counted(event.round, 'round')}" if event.round else ""
    dived = (
        f" {counted(event.submerged, 'submarine submerges', 'submarines submerge')}."
        if event.submerged
        else ""
    )
    return f"{event.place}{when}: {state}. {_losses_of(event)}{_toll(event)}.{dived}"


def _losses_of(event: events.Fought) -> str:
    return f"In the whole battle, {losses(event.total)}" if event.total else losses(event.lost)


def _toll(event: events.Fought) -> str:
    """The swing in the value of units, as TripleA scores a battle."""
    tolls = dict.fromkeys((True, False), 0)
    for power, units in (event.total or event.lost).items():
        tolls[SIDE[power] == SIDE[event.power]] += sum(PROFILES[kind].cost * n for kind, n in units.items())
    swing = tolls[False] - tolls[True]
    standing = "ahead" if swing > 0 else "behind"
    return f" ({event.power} is {abs(swing)} IPC of units {standing})" if swing else ""


def raid(event: events.Raided) -> str:
    flak = [each.hits for each in event.volleys if "AA fire" in each.what]
    lines = [f"AA fire over {event.territory} downs {sum(flak) or 'no'} aircraft."] if flak else []
    lines.append(f"The {event.weapon} on {event.territory} does {event.damage} damage.")
    if event.factory:
        damage, output = event.factory
        lines.append(
            f"Its factory has {damage} in all, and can place {counted(output, 'unit')} unless repaired."
        )
    return " ".join([*lines, *([f"{losses(event.lost)}."] if event.lost else [])])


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
    stage = f"Round {battle.round} of the battle" if battle.round else "Before the first round"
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
    battles = [_prospect(war, place) for place in declared_battles(war)]
    return [*_missions(war), *battles] or ["There would be no battle."]


def _missions(war: War) -> list[str]:
    lines = [f"{target}: a rocket at its factory." for target in rockets(war)]
    for target in raids(war):
        planes = muster(unit for unit in war.own(target) if unit.duty in (Duty.RAID, Duty.ESCORT))
        flak = ", under AA fire" if flak_in(war, target) and not strike_on(war, target) else ""
        lines.append(f"{target}: a raid by {spelt(planes)}{flak}.")
    return lines


def so_far(war: War) -> list[str]:
    """The battles of the draft, beginning with the one that was last added to."""
    ends = (arrow.path[-1] for arrow in reversed(war.turn.arrows) if arrow.kind in ("attack", "amphibious"))
    return [f"So far in {_prospect(war, place)}" for place in dict.fromkeys(ends) if war.defenders(place)]


def _prospect(war: War, place: Space) -> str:
    ours = spelt(muster(assailants(war, place)))
    if theirs := muster(war.defenders(place)):
        stuck = " Troops that land by sea can't retreat." if place in landings(war) else ""
        return f"{place}: {ours} against {spelt(theirs)}, {prospects(war, place).note}.{stuck}"
    return f"{place}: {ours}, unopposed."


def sequence(war: War) -> list[str]:
    """B39: why some battles can't be chosen yet."""
    now = next_battles(war)
    waiting = [place for place in war.turn.battles if place not in now]
    lines = []
    if later := [place for place in waiting if war.defenders(place)]:
        lines.append(f"Landings come first, each after its sea battle. Still to follow: {listed(later)}.")
    if empty := [place for place in waiting if not war.defenders(place)]:
        lines.append(f"Undefended, and taken without an order: {listed(empty)}.")
    return lines


def fighting_on(visible: VisibleWorld) -> list[str]:
    if (battle := visible.battle) is None:
        return []
    odds = prospects(visible.war, battle.place, Counter(battle.attackers).elements())
    return [f"If the attack goes on to the end: {odds.note}."]


def withdrawal(event: events.Retreated) -> str:
    """B56: aircraft stay over the battle until they fly home."""
    planes = {kind: count for kind, count in event.units.items() if kind in AIRCRAFT}
    others = {kind: count for kind, count in event.units.items() if kind not in AIRCRAFT}
    if not others:
        return f"{event.power} withdraws {spelt(planes)} from {event.place}, to land in the noncombat move."
    flying = f" Its {spelt(planes)} will land in the noncombat move." if planes else ""
    return f"{event.power} withdraws {spelt(others)} from {event.place} to {event.haven}.{flying}"


def setbacks(visible: VisibleWorld) -> list[str]:
    """For the first phase of a turn, which is the combat move if the capital is lost."""
    war = visible.war
    opens_with_attacks = war.attacking and not war.has_capital(war.turn.power)
    if not (war.turn.phase in (Phase.RESEARCH, Phase.PURCHASE) or opens_with_attacks):
        return []
    lines = []
    for power, gone in visible.setbacks.items():
        lost = [listed(gone.territories), spelt(gone.units) if gone.units else ""]
        lines.append(f"While the others moved, {power} lost {', and '.join(filter(None, lost))}.")
    return lines
