"""The likeliest moves. None blitzes, or takes a transport without saying so."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import NamedTuple

from engine.core.actions import Shortcut
from engine.core.board import distances
from engine.core.refusal import Refusal
from engine.core.words import percent
from engine.worldwar.board import LANDS_BY, NEIGHBOURS, TERRITORIES, Space, is_sea
from engine.worldwar.combat.odds import prospects
from engine.worldwar.movement.ferrying import beaches, crossings
from engine.worldwar.movement.move import Movement
from engine.worldwar.movement.moving import WARSHIPS, describe, everything
from engine.worldwar.movement.request import shares
from engine.worldwar.movement.routes import flights, marches, voyages
from engine.worldwar.orders import Move
from engine.worldwar.state.war import War
from engine.worldwar.units import AIRCRAFT, PROFILES, TRANSPORT, TROOPS, Unit, muster, spelt

_FIRST_REINFORCEMENTS = 3
_MOST_LANDINGS = 3
_HOPELESS = 0.15
_OVERWHELMING = 4
"""A battle with this many times the defenders' firepower needs no more."""


class _Foray(NamedTuple):
    source: Space
    target: Space
    units: list[Unit]
    by_sea: bool = False


def _firepower(units: Iterable[Unit]) -> int:
    return sum(PROFILES[unit.kind].attack for unit in units)


def _resistance(war: War, space: Space) -> int:
    return sum(PROFILES[unit.kind].defence for unit in war.defenders(space))


def _ready(war: War, space: Space, kinds: Collection[str]) -> list[Unit]:
    return [
        unit for unit in war.own(space, *kinds) if not (unit.done or unit.used or unit.aboard or unit.duty)
    ]


def _forays(war: War, kinds: Collection[str]) -> Iterator[_Foray]:
    """For each space and each other, the units of these kinds that could get there on their own."""
    for source in war.units:
        ready = _ready(war, source, kinds)
        reach = {kind: _reach(war, unit, source) for kind, unit in {u.kind: u for u in ready}.items()}
        for target in dict.fromkeys(chain(*reach.values())):
            if target != source:
                yield _Foray(source, target, [unit for unit in ready if target in reach[unit.kind]])


def _reach(war: War, unit: Unit, source: Space) -> Collection[Space]:
    if unit.kind in AIRCRAFT:
        return flights(war, unit, source)
    paths = voyages(war, unit, source) if is_sea(source) else marches(war, unit, source)
    return [path[-1] for path in paths]


def attacks(war: War) -> Iterator[Shortcut]:
    """Help for the battle declared last, then new battles by their promise, then help for the others."""
    declared = list(dict.fromkeys(arrow.path[-1] for arrow in reversed(war.turn.arrows)))
    needy = [s for s in declared if _firepower(war.attackers(s)) < _OVERWHELMING * _resistance(war, s)]
    surface = [*_forays(war, TROOPS), *_forays(war, WARSHIPS)]
    forays = [*surface, *_forays(war, AIRCRAFT)] if needy else surface
    helping = [foray for foray in forays if foray.target in needy]
    helping.sort(key=lambda foray: (needy.index(foray.target), -_firepower(foray.units)))
    fresh = [
        foray
        for foray in surface
        if foray.target not in declared
        and (war.hostile(foray.target) or war.defenders(foray.target))
        and 2 * _firepower(foray.units) >= _resistance(war, foray.target)
    ]
    fresh += _landings(war, declared)
    fresh.sort(key=lambda foray: _promise(war, foray), reverse=True)
    latest = _legal(war, (foray for foray in helping if foray.target == declared[0]))
    yield from islice(latest, _FIRST_REINFORCEMENTS)
    yield from _legal(war, fresh, _HOPELESS)
    yield from latest
    yield from _legal(war, (foray for foray in helping if foray.target != declared[0]))


def _promise(war: War, foray: _Foray) -> tuple[bool, float]:
    """A coast that is there for the taking is the easiest to overlook."""
    resistance = _resistance(war, foray.target)
    if foray.by_sea and not resistance:
        return True, TERRITORIES[foray.target].value
    return False, _firepower(foray.units) / (1 + resistance)


def advances(war: War) -> Iterator[Shortcut]:
    """Troops that face no enemy go towards the nearest, the largest force first."""
    steps = distances(NEIGHBOURS, filter(war.hostile, war.control), war.friendly)
    closer = [
        foray
        for foray in _forays(war, TROOPS)
        if foray.source in steps and 0 < steps.get(foray.target, 0) < steps[foray.source]
    ]
    closer.sort(key=lambda foray: (-len(foray.units), steps[foray.target]))
    return _legal(war, closer)


def _landings(war: War, declared: Collection[Space]) -> Iterator[_Foray]:
    """On coasts that need no sea battle first: the least defended, then the richest, by troops afloat."""
    ships = [zone for zone, ship in war.everywhere(TRANSPORT) if not ship.done]
    found: dict[Space, dict[Space, list[Unit]]] = {}
    for source in sorted(war.units, key=lambda space: not is_sea(space)) if ships else ():
        troops = [unit for unit in war.own(source, *TROOPS) if not unit.done]
        troops.sort(key=lambda unit: PROFILES[unit.kind].cost)
        calm = (c for unit in troops[:1] for c in crossings(war, unit, source) if not war.hostile(c.path[-1]))
        for target in dict.fromkeys(
            beach for crossing in calm for beach in beaches(war, troops[0], crossing)
        ):
            if target not in declared and (is_sea(source) or target not in LANDS_BY[source]):
                found.setdefault(target, {})[source] = troops
    prizes = [target for target in found if TERRITORIES[target].value and war.hostile(target)]
    prizes.sort(key=lambda target: (_resistance(war, target), -TERRITORIES[target].value))
    for target in prizes[:_MOST_LANDINGS]:
        source, troops = max(found[target].items(), key=lambda each: (is_sea(each[0]), len(each[1])))
        yield _Foray(source, target, _boatload(war, source, target, troops), by_sea=True)


def _boatload(war: War, source: Space, target: Space, troops: list[Unit]) -> list[Unit]:
    """One transport takes an undefended coast. Against defenders go all who can."""
    if not war.defenders(target):
        return [unit for unit in troops if unit.aboard == troops[0].aboard] if is_sea(source) else troops[:1]
    force = everything(Movement(war, source, target), TROOPS)
    return [unit for kind, count in force.items() for unit in [u for u in troops if u.kind == kind][:count]]


def _legal(war: War, forays: Iterable[_Foray], least_chance: float = 0) -> Iterator[Shortcut]:
    for foray in forays:
        force = muster(foray.units)
        if not force or (after := _plainly(war, foray, force)) is None:
            continue
        note = ""
        if war.attacking and (defenders := muster(war.defenders(foray.target))):
            chance = prospects(after, foray.target).win
            if chance < least_chance:
                continue
            note = f"{percent(chance)} to beat {spelt(defenders)}"
        elif war.attacking:
            note = describe(war, foray.target)
        order = Move(source=foray.source, target=foray.target, units=shares(force))
        says = f"{foray.source} → {foray.target}: {spelt(force)}{' by sea' * foray.by_sea}"
        yield Shortcut((order,), says, note, foray.target)


def _plainly(war: War, foray: _Foray, force: Mapping[str, int]) -> War | None:
    """The board after the move, if it is legal and does nothing unsaid."""
    trial = war.copy()
    try:
        Movement(trial, foray.source, foray.target).carry_out(force)
    except Refusal:
        return None
    for arrow in trial.turn.arrows[len(war.turn.arrows) :]:
        is_landing = arrow.kind == "amphibious"
        if is_landing != foray.by_sea or (is_landing and (arrow.cargo or war.hostile(arrow.path[-2]))):
            return None
    return trial if trial.turn.blitzed == war.turn.blitzed else None
