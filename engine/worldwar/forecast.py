"""The attack that could be made on a space, from some others or from anywhere."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from engine.core.refusal import Refusal
from engine.core.view import View
from engine.core.words import listed
from engine.worldwar.board import CHINA, SEAS_BY, SIDE, Power, Space, is_sea
from engine.worldwar.combat.line_up import LineUp, line_up
from engine.worldwar.movement.ferrying import best_crossing, ferry
from engine.worldwar.movement.request import MoveRequest
from engine.worldwar.movement.routes import flights, marches, voyages
from engine.worldwar.state.war import Phase, Turn, War
from engine.worldwar.units import AIRCRAFT, CARRIER, FIGHTER, PROFILES, SHIPS, TROOPS, Unit
from engine.worldwar.view import VisibleWorld

Attack = tuple[War, LineUp]
"""The board with the attacker to move, and who would fight."""


def attack_from(view: View[VisibleWorld], sources: Sequence[Space], target: Space) -> Attack:
    """With all in those spaces that could join it."""
    require_open(view.visible.war, target)
    power = _attacker(view, sources, target)
    war = _in_combat_move(view.visible.war, power)
    if not war.defenders(target) and not war.hostile(target):
        raise Refusal(f"{power} has no enemy in {target}.")
    forces = _joined(war, sources, target)
    if not forces.attackers:
        raise Refusal(f"Nothing that {power} has in {listed(sources, 'or')} can attack {target}.")
    return war, forces


def attack_on(view: View[VisibleWorld], target: Space) -> Attack:
    """The one that is under way or declared. Failing that, all that the next enemy to play could send."""
    war = view.visible.war
    require_open(war, target)
    if (battle := view.visible.battle) and battle.place == target:
        forces = line_up(war, target, Counter(battle.attackers).elements())
        return war, forces._replace(defenders=list(Counter(battle.defenders).elements()))
    is_declared = war.attacking or target in war.turn.battles
    if is_declared and war.defenders(target) and (forces := line_up(war, target)).attackers:
        return war, forces
    for power in _next_to_attack(view.visible):
        later = _in_combat_move(war, power)
        is_enemy = later.defenders(target) or later.hostile(target)
        if is_enemy and (forces := _joined(later, later.units, target)).attackers:
            return later, forces
    raise Refusal(f"Nothing could attack {target} now. Name an attacking force to try against it.")


def garrison(view: View[VisibleWorld], target: Space) -> Attack:
    """Its defenders alone. Where both sides have ships, those are the viewer's enemies, or the mover's."""
    war = view.visible.war
    require_open(war, target)
    present = [war.control[target]] if target in war.control else [unit.power for unit in war.at(target)]
    holders = {SIDE[power] for power in present}
    foes = [power for power in _next_to_attack(view.visible) if holders != {SIDE[power]}]
    own = view.visible.commands.get(view.seat or "", ())
    later = _in_combat_move(war, next((power for power in foes if power in own), foes[0]))
    forces = line_up(later, target)
    return later, LineUp((), forces.defenders, flak=forces.flak, holds=((), forces.holds[1]))


def require_open(war: War, space: Space) -> None:
    if space in war.closed:
        raise Refusal(f"Nothing can enter {space}.", "B9")


def _next_to_attack(visible: VisibleWorld) -> list[Power]:
    turn = visible.war.turn
    if turn.phase is Phase.BID:
        return [*visible.order, CHINA]
    has_yet_to = turn.phase in (Phase.RESEARCH, Phase.PURCHASE, Phase.COMBAT_MOVE)
    first = visible.order.index(turn.power) + (not has_yet_to)
    return [*visible.order[first:], *visible.order[:first], CHINA]


def _joined(war: War, sources: Iterable[Space], target: Space) -> LineUp:
    war = war.copy()
    there = [(source, unit) for source in sources if source != target for unit in war.own(source)]
    joining = [each for each in there if _reaches(war, each[1], each[0], target)]
    if not is_sea(target) and SEAS_BY[target]:
        _ship(war, [each for each in there if each[1].kind in TROOPS and each not in joining], target)
    return line_up(war, target, joining=joining)


def _ship(war: War, troops: Sequence[tuple[Space, Unit]], target: Space) -> None:
    """Bring all that transports could: those aboard, and then the strongest first."""
    for source, unit in sorted(troops, key=lambda each: (not each[1].aboard, -PROFILES[each[1].kind].cost)):
        # Its transport may have sailed already, for another unit.
        space = next(space for space, other in war.everywhere(unit.kind) if other is unit)
        if not unit.target and (crossing := best_crossing(MoveRequest(war, source, target), unit, space)):
            ferry(war, unit, space, target, crossing)


def _attacker(view: View[VisibleWorld], sources: Sequence[Space], target: Space) -> Power:
    """Of those there, a foe of the target's holder, then the viewer's, the one to move, the strongest."""
    war = view.visible.war
    present = Counter(unit.power for source in sources for unit in war.at(source))
    # Units drafted into the attack already stand in the target.
    present.update(unit.power for unit in war.own(target) if war.hostile(target) or war.enemies(target))
    if not present:
        raise Refusal(f"There are no units in {listed(sources, 'or')}.")
    own = view.visible.commands.get(view.seat or "", ())
    held_by = SIDE[war.control[target]] if target in war.control else None
    return max(
        present,
        key=lambda power: (SIDE[power] != held_by, power in own, power == war.turn.force, present[power]),
    )


def _in_combat_move(war: War, power: Power) -> War:
    """The board in this power's combat move: the one under way, or else a fresh one."""
    if war.attacking and war.turn.force == power:
        return war
    later = war.copy()
    later.turn = Turn(power, power, Phase.COMBAT_MOVE)
    for space, units in later.units.items():
        later.units[space] = [Unit(unit.id, unit.kind, unit.power, unit.aboard) for unit in units]
    return later


def _reaches(war: War, unit: Unit, source: Space, target: Space) -> bool:
    if unit.done:
        return False
    if unit.kind in AIRCRAFT:
        return _flies_there_and_back(war, unit, source, target)
    if unit.kind in SHIPS:
        return any(path[-1] == target for path in voyages(war, unit, source))
    if unit.aboard:
        return False
    return any(path[-1] == target for path in marches(war, unit, source))


def _flies_there_and_back(war: War, plane: Unit, source: Space, target: Space) -> bool:
    """To an airfield, or for a fighter to where its side has a carrier now."""
    if (steps := flights(war, plane, source).get(target)) is None:
        return False
    homeward = flights(war, replace(plane, used=plane.used + steps), target, homeward=True)
    ships = (unit for space in homeward for unit in war.at(space) if SIDE[unit.power] == war.side)
    has_deck = plane.kind == FIGHTER and any(ship.kind == CARRIER for ship in ships)
    return has_deck or any(map(war.friendly_all_turn, homeward))
