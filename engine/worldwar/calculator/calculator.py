"""A question put to the calculator, and the battle that it means."""

import re
from collections import Counter
from collections.abc import Sequence

from engine.core.calculator import Calculator, Odds, Query
from engine.core.refusal import Refusal
from engine.core.view import View
from engine.core.words import percent
from engine.worldwar import forecast
from engine.worldwar.board import PLACES, SEAS_BY, Space, is_sea
from engine.worldwar.calculator import terms as reading
from engine.worldwar.calculator.report import clash_of, report
from engine.worldwar.calculator.terms import Terms, read_terms
from engine.worldwar.combat.attrition import Arms, force_of
from engine.worldwar.combat.line_up import BOMBARDERS, LineUp
from engine.worldwar.combat.odds import chances
from engine.worldwar.position import read_force
from engine.worldwar.shorthand import with_units_spelt
from engine.worldwar.state.war import War
from engine.worldwar.units import (
    AA_GUN,
    ADVANCED_ARTILLERY,
    ARTILLERY,
    BATTLESHIP,
    BOMBER,
    FIGHTER,
    HEAVY_BOMBERS,
    JET_FIGHTERS,
    LAND_UNITS,
    NUCLEAR_BOMB,
    RADAR,
    SHIPS,
    SUBMARINE,
    SUPER_SUBMARINES,
    TRANSPORT,
    TROOPS,
    spelt,
)
from engine.worldwar.view import VisibleWorld

LARGEST_BATTLE = 200

Side = Counter[str] | list[Space]
"""A force that is written out, or the places that stand for one."""

_AND = re.compile(r"[,+&]|\band\b", re.I)
_BATTLESHIP = r"(?:battleships?|bbs?)"
_DAMAGED = re.compile(
    rf"\b(?P<count>[0-9]{{1,3}}) ?(?:damaged {_BATTLESHIP}\b|{_BATTLESHIP} (?:damaged\b|\(damaged\)))", re.I
)
_HELPS = {
    ADVANCED_ARTILLERY: ARTILLERY,
    JET_FIGHTERS: FIGHTER,
    HEAVY_BOMBERS: BOMBER,
    SUPER_SUBMARINES: SUBMARINE,
}
_ONE_ELEMENT = "A battle is on land or at sea, so it has land units or ships but not both."


class BattleCalculator(Calculator):
    def part(self, text: str) -> tuple[str, str]:
        return reading.part(text)

    def check(self, query: Query) -> bool:
        attackers, defenders, terms = _read(query)
        if isinstance(attackers, Counter) and isinstance(defenders, Counter):
            _on_terms(_written(attackers, defenders), terms)
            return False
        return True

    def odds(self, query: Query, view: View[VisibleWorld] | None) -> Odds:
        attackers, defenders, terms = _read(query)
        if terms.low_luck is None:
            terms.low_luck = view is not None and view.visible.war.rules.low_luck
        if isinstance(attackers, Counter) and isinstance(defenders, Counter):
            forces = _on_terms(_written(attackers, defenders), terms)
            return report(f"{_named(forces.attackers)} against {spelt(defenders)}", forces, terms)
        if view is None:
            raise Refusal("The odds at a place need a board. Ask in that game, or write the forces out.")
        if isinstance(defenders, Counter):
            assert isinstance(attackers, list)
            forces = _written(_stationed(view.visible.war, attackers, defenders), defenders)
            return _answer(_on_terms(forces, terms), terms)
        return _at_a_place(view, attackers, defenders[0], terms)


def _read(query: Query) -> tuple[Side, Side, Terms]:
    sides = [with_units_spelt(text) for text in (query.attackers or "", query.defenders)]
    ours, theirs = (_DAMAGED.sub(r"\g<count> battleship", text) for text in sides)
    attackers = _side(ours) if ours else []
    defenders = _side(theirs)
    if isinstance(defenders, list) and len(defenders) > 1:
        raise Refusal("A battle is fought in one place. Put “vs” before it.")
    if isinstance(defenders, Counter) and not attackers:
        raise Refusal("Name the attackers too.", instead=f"odds 2 infantry, 1 tank vs {spelt(defenders)}")
    terms = read_terms(query.terms)
    terms.damaged = (_damaged(sides[0]), _damaged(sides[1]))
    return attackers, defenders, terms


def _damaged(text: str) -> int:
    return sum(int(found["count"]) for found in _DAMAGED.finditer(text))


def _side(text: str) -> Side:
    """Whatever reads as a force is one. A number alone is no place, though a sea zone may go by one."""
    names = [name.strip() for name in _AND.split(text) if name.strip()]
    try:
        return Counter(read_force(text))
    except Refusal:
        if not names or names[0][0].isdecimal() or not PLACES.look_up(names[0]).names:
            raise
    return list(dict.fromkeys(map(PLACES.resolve, names)))


def _written(attackers: Counter[str], defenders: Counter[str]) -> LineUp:
    forces = LineUp((), list(defenders.elements()), flak=int(AA_GUN in defenders))
    _require_fighters(defenders)
    is_ashore = bool(LAND_UNITS & defenders.keys()) or bool(TROOPS & attackers.keys())
    if is_ashore and SHIPS & defenders.keys():
        raise Refusal(_ONE_ELEMENT)
    return _attacked_by(attackers, forces, is_ashore=is_ashore)


def _attacked_by(attackers: Counter[str], forces: LineUp, *, is_ashore: bool) -> LineUp:
    """Ships that are listed with troops against a territory lie offshore, and bombard if they can."""
    _require_fighters(attackers)
    ships = SHIPS & attackers.keys()
    if is_ashore and ships and TROOPS & attackers.keys() and ships <= {*BOMBARDERS, TRANSPORT}:
        ashore = [kind for kind in attackers.elements() if kind not in SHIPS]
        offshore = [kind for kind in attackers.elements() if kind in BOMBARDERS]
        return forces._replace(attackers=ashore, shelling=offshore)
    if ships if is_ashore else LAND_UNITS & attackers.keys():
        raise Refusal(f"{_ONE_ELEMENT} Only battleships and cruisers can bombard for a landing.")
    return forces._replace(attackers=list(attackers.elements()))


def _require_fighters(force: Counter[str]) -> None:
    if not force_of(force) or force.total() > LARGEST_BATTLE:
        raise Refusal(f"Each side needs from 1 to {LARGEST_BATTLE} units that can fight.")


def _stationed(war: War, spaces: Sequence[Space], defenders: Counter[str]) -> Counter[str]:
    """Those in the spaces that could fight such defenders."""
    is_afloat = bool(SHIPS & defenders.keys()) or (all(map(is_sea, spaces)) and not TROOPS & defenders.keys())
    unfit = LAND_UNITS if is_afloat else SHIPS | {AA_GUN}
    return Counter(unit.kind for space in spaces for unit in war.at(space) if unit.kind not in unfit)


def _at_a_place(view: View[VisibleWorld], attackers: Side, target: Space, terms: Terms) -> Odds:
    if isinstance(attackers, Counter):
        war, forces = forecast.garrison(view, target)
        forces = _attacked_by(attackers, forces, is_ashore=not is_sea(target))
    elif attackers:
        war, forces = forecast.attack_from(view, attackers, target)
    else:
        war, forces = forecast.attack_on(view, target)
    if not forces.defenders:
        return Odds({"win": 1.0, "lose": 0.0, "draw": 0.0}, "it is undefended, so no dice are rolled.")
    forces = _on_terms(forces, terms)
    odds = _answer(forces, terms, "" if attackers else f"{war.turn.force} attacks with ")
    lines = [odds.text]
    if isinstance(attackers, list) and _could_strike(war, forces) and terms.nuclear is None:
        win = chances(clash_of(forces._replace(nuclear=True), terms)).win
        lines.append(f"With a tactical nuclear strike: {percent(win)} to win.")
    if forces.seaborne and not isinstance(attackers, Counter) and any(map(war.hostile, SEAS_BY[target])):
        lines.append("Troops that come by sea count as landed, though a sea battle may have to be won first.")
    return odds._replace(text="\n".join(lines))


def _could_strike(war: War, forces: LineUp) -> bool:
    has_bomb = war.has(war.turn.force, NUCLEAR_BOMB) and not war.turn.strike
    return war.attacking and has_bomb and BOMBER in forces.attackers


def _on_terms(forces: LineUp, terms: Terms) -> LineUp:
    """With whatever the question says in place of what the board does."""
    troops = [kind for kind in forces.attackers if kind in TROOPS]
    ships = forces.shelling if terms.shelling is None else terms.shelling
    if ships and not troops:
        raise Refusal("Ships bombard only for troops that land, one ship for each.", "B46")
    if terms.nuclear and BOMBER not in forces.attackers:
        raise Refusal("A tactical strike needs a bomber among the attackers.", "N15")
    # A battleship that only bombards takes no hits.
    ours = min(terms.damaged[0], forces.attackers.count(BATTLESHIP))
    known = {*forces.arms.technologies, *terms.technologies}
    return forces._replace(
        arms=Arms(frozenset(k for k in known if _HELPS.get(k) in forces.attackers), bool(terms.low_luck)),
        flak=2 if forces.flak and RADAR in terms.technologies else forces.flak,
        shelling=sorted(ships, key=BOMBARDERS.index)[: len(troops)],
        nuclear=forces.nuclear if terms.nuclear is None else terms.nuclear,
        damaged=(max(forces.damaged[0], ours), max(forces.damaged[1], terms.damaged[1])),
        seaborne=troops if terms.amphibious else forces.seaborne,
    )


def _answer(forces: LineUp, terms: Terms, lead: str = "") -> Odds:
    flak = ", with AA fire" if forces.flak else ""
    defenders = _named([kind for kind in forces.defenders if kind != AA_GUN])
    return report(f"{lead}{_named(forces.attackers)} against {defenders}{flak}", forces, terms)


def _named(kinds: Sequence[str]) -> str:
    return spelt(Counter(kinds))
