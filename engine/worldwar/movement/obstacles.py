"""Why a move can't be made, in words that show the way out."""

from collections.abc import Mapping

from engine.core.board import distances
from engine.core.orders import Share
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.words import counted, listed
from engine.worldwar.board import (
    BLACK_SEA,
    CANALS,
    CHINA,
    CHINESE_SOIL,
    IMPASSABLE,
    LANDS_BY,
    SEAS_BY,
    UNITED_STATES,
    Space,
    is_sea,
)
from engine.worldwar.movement.request import MoveRequest
from engine.worldwar.movement.routes import contested, leading, marches, steps_from, voyages
from engine.worldwar.orders import Move
from engine.worldwar.state.war import War
from engine.worldwar.units import (
    AA_GUN,
    AIRCRAFT,
    FACTORY,
    INFANTRY,
    SHIPS,
    SUBMARINE,
    TANK,
    TRANSPORT,
    Unit,
    muster,
    some,
    spelt,
)


def check_passable(war: War, space: Space) -> None:
    if space in IMPASSABLE:
        raise Refusal(f"{space} is impassable: nothing enters it or flies over it.", "B9")
    if space in war.wastelands:
        raise Refusal(f"{space} is a wasteland: nothing enters it or flies over it.", "R17")


def check_spaces(move: MoveRequest, force: Mapping[str, int]) -> None:
    for space in (move.target, *move.via):
        check_passable(move.war, space)
        if move.war.attacking and space == move.war.doomed:
            raise Refusal(
                f"{space} is the target of your Armageddon strike, so nothing else enters it.", "R13"
            )
    if FACTORY in force:
        raise Refusal("A factory never moves.", "B13")
    if move.source == move.target and not move.via:
        raise Refusal(f"They are in {move.source} already. To go out and back, say `via` where.")


def check_load(move: MoveRequest) -> None:
    if move.load is None:
        return
    war = move.war
    zones = [move.source] if is_sea(move.source) else list(filter(is_sea, war.units))
    loads = [muster(war.cargo(zone, ship)) for zone in zones for ship in war.own(zone, TRANSPORT)]
    if move.load not in loads:
        where = f" in {move.source}" if is_sea(move.source) else ""
        held = f" Yours hold: {'; '.join(dict.fromkeys(map(spelt, loads)))}." if loads else ""
        raise Refusal(f"You have no transport{where} that carries {spelt(move.load)}.{held}", "B33")


def shortage(move: MoveRequest, force: Mapping[str, int], kind: str, ready: int) -> Refusal:
    war = move.war
    source = move.source
    who = move.power or war.turn.force
    if move.load is not None and is_sea(source):
        return Refusal(f"Of the transports that carry {spelt(move.load)}, {some(ready, kind)} can go.", "B33")
    if present := war.own(source, kind):
        spent = len(present) > ready
        reason = f"{who} has {some(ready, kind)} in {source}{' that can still move' if spent else ''}."
        fewer = tuple(Share(min(count, len(move.ready(name))), name) for name, count in force.items())
        order = Move(source=source, target=move.target, units=fewer, via=move.via or None, power=move.power)
        instead = spell(order) if all(share.count for share in fewer) else None
        rule = "B23" if war.attacking else "B66"
        return Refusal(reason, rule if spent else None, instead=instead, hinges_on=[source])
    others = [unit for unit in war.at(source) if unit.kind == kind]
    partner = {CHINA: UNITED_STATES, UNITED_STATES: CHINA}.get(who) if war.attacking else None
    if any(unit.power == partner for unit in (others if war.own(source) else war.at(source))):
        reason = f"This is the combat move of {who}. China and the US attack one after the other"
        return Refusal(f"{reason}: say `done`, and fight any battles, before you move the other.", "B78")
    nearby = dict.fromkeys(space for space, unit in war.everywhere(kind) if not unit.done)
    near = [space for space in steps_from(source, IMPASSABLE) if space in nearby][:3]
    hint = f" The nearest are in {listed(near)}." if near else ""
    return Refusal(f"{who} has no {kind} in {source}.{hint}", "B4" if others else None, hinges_on=[source])


def no_way(move: MoveRequest, unit: Unit, sent: int) -> Refusal:
    """`sent` others of its kind could make the move."""
    if unit.power == CHINA and not {move.target, *move.via} <= CHINESE_SOIL:
        return Refusal("Chinese units stay in China and Kwangtung.", "B80")
    if unit.kind in SHIPS:
        reason, rule = _by_sea(move, unit)
    elif unit.kind in AIRCRAFT:
        reason, rule = _by_air(move, unit)
    else:
        reason, rule = _by_land(move, unit)
    only = f"Only {some(sent, unit.kind)} can go. " if sent else ""
    return Refusal(only + reason, rule, hinges_on=[move.source, move.target])


def _by_air(move: MoveRequest, plane: Unit) -> tuple[str, str]:
    war = move.war
    target = move.target
    steps = steps_from(move.source, war.closed).get(target)
    left = war.moves_left(plane)
    if steps is None or steps > left:
        far = counted(steps, "space") if steps else "too many spaces"
        return f"{target} is {far} away, and the {plane.kind} can fly {left}.", "B27"
    if war.attacking:
        return (
            f"Aircraft need enemy units to fight in {target}, or your own land units sent there first.",
            "B24",
        )
    if is_sea(target):
        return f"A {plane.kind} can't land at sea.", "B68"
    return f"Aircraft land only where your side has been in control all turn, and {target} wasn't.", "B68"


def _by_sea(move: MoveRequest, ship: Unit) -> tuple[str, str]:
    war = move.war
    source = move.source
    target = move.target
    if not is_sea(target):
        return f"Ships stay at sea. {target} is on {listed(SEAS_BY[target]) or 'no coast'}.", "B10"
    if leading(voyages(war, ship, source), target, move.via):
        return f"There is nothing to attack in or from {target}. Sail there in the noncombat move.", "B24"
    if not war.rules.dardanelles_open and BLACK_SEA in (source, target, *move.via):
        return f"The Dardanelles are closed at this table, so no ship enters or leaves {BLACK_SEA}.", "L8"
    steps = distances(SEAS_BY, [source])[target]
    left = war.moves_left(ship)
    if steps > left:
        return f"{target} is {counted(steps, 'zone')} away, and the {ship.kind} can sail {left}.", "B10"
    if not war.attacking and war.hostile(target) and ship.kind != SUBMARINE:
        return f"{target} is hostile, and the combat move is over.", "B67"
    for name, canal in CANALS.items():
        if not war.may_sail(*canal.zones) and {source, target} & set(canal.zones):
            rule = "R19" if set(canal.gates) & set(war.wastelands) else "B11"
            return (
                f"The {name} Canal is closed unless your side has held {listed(canal.gates)} all turn.",
                rule,
            )
    if ship.kind == SUBMARINE:
        return f"No way to {target} is free of enemy destroyers{_via(move)}.", "B31"
    return f"No way to {target} is free of enemy warships{_via(move)}.", "B30"


def _by_land(move: MoveRequest, unit: Unit) -> tuple[str, str]:
    war = move.war
    source = move.source
    target = move.target
    if war.attacking and unit.kind == AA_GUN:
        return "AA guns move only in the noncombat move.", "B25"
    if not is_sea(target) and war.attacking and not contested(war, target):
        onward = f" To drive through it, name the target and add `via {target}`." * (unit.kind == TANK)
        return f"{target} is friendly. Move there in the noncombat move, after `done`.{onward}", "B24"
    if not is_sea(target) and not war.attacking and war.hostile(target):
        return f"{target} is hostile, and the combat move is over.", "B66"
    if unit.aboard:
        if any(ship.id == unit.aboard and ship.power != unit.power for ship in war.at(source)):
            return "On an ally's transport, troops wait to be carried, and unload on a later turn.", "B37"
        return f"Their transport can't reach {target}, or has finished its turn{_via(move)}.", "B34"
    steps = distances(LANDS_BY, [source], war.control.__contains__).get(target)
    if steps is not None and steps <= war.moves_left(unit) and not any(map(is_sea, move.via)):
        if move.via and leading(marches(war, unit, source), target, ()):
            return f"No legal route to {target} goes through {listed(move.via)}.", "B26"
        return f"The way to {target} is held by the enemy, and any enemy piece stops a tank.", "B26"
    far = (
        f"{target} is {counted(steps, 'step')} away by land, and {unit.kind} moves {war.moves_left(unit)}. "
        if steps
        else ""
    )
    if not (SEAS_BY[source] and SEAS_BY[target] and any(war.everywhere(TRANSPORT))) and not is_sea(target):
        return far.strip() or f"There is no way from {source} to {target} by land or by transport.", "B10"
    if unit.used:
        return f"{far}A unit that has moved can't board a transport.", "B35"
    fault = f"No transport with room can load at {source} in a friendly zone and reach {target}{_via(move)}."
    return f"{far}{fault} Each holds one land unit and one infantry.{_repacking(move, unit)}", "B34"


def _repacking(move: MoveRequest, unit: Unit) -> str:
    """Infantry that were sent first have paired up, where each could have shared with a heavier unit."""
    sent = (arrow for arrow in move.war.turn.arrows if arrow.transports and arrow.path[0] == move.source)
    if unit.kind != INFANTRY and any(
        arrow.units.get(INFANTRY, 0) > sum(arrow.transports.values()) for arrow in sent
    ):
        return " Your infantry fill some: undo that, and send both kinds in one order."
    return ""


def _via(move: MoveRequest) -> str:
    return f" by way of {listed(move.via)}" if move.via else ""
