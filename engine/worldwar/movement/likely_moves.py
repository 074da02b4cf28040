"""The likeliest moves. None takes a transport or blitzes, so each does no more than it says."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import chain, islice
from typing import NamedTuple

from engine.core.actions import Shortcut
from engine.core.board import distances
from engine.core.refusal import Refusal
from engine.worldwar.board import NEIGHBOURS, Space, is_sea
from engine.worldwar.movement.move import Movement
from engine.worldwar.movement.moving import WARSHIPS
from engine.worldwar.movement.request import shares
from engine.worldwar.movement.routes import flights, marches, voyages
from engine.worldwar.orders import Move
from engine.worldwar.state.war import War
from engine.worldwar.units import AIRCRAFT, PROFILES, TROOPS, Unit, muster, spelt

_FIRST_REINFORCEMENTS = 3
_OVERWHELMING = 4
"""A battle with this many times the defenders' firepower needs no more."""


class _Foray(NamedTuple):
    source: Space
    target: Space
    units: list[Unit]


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
    """Help for the battle declared last, then new battles by their odds, then help for the others."""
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
    fresh.sort(key=lambda foray: -_firepower(foray.units) / (1 + _resistance(war, foray.target)))
    latest = _legal(war, (foray for foray in helping if foray.target == declared[0]))
    yield from islice(latest, _FIRST_REINFORCEMENTS)
    yield from _legal(war, fresh)
    yield from latest
    yield from _legal(war, (foray for foray in helping if foray.target != declared[0]))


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


def _legal(war: War, forays: Iterable[_Foray]) -> Iterator[Shortcut]:
    for source, target, units in forays:
        force = muster(units)
        if _is_plain(war, source, target, force):
            order = Move(source=source, target=target, units=shares(force))
            defenders = muster(war.defenders(target))
            against = f"against {spelt(defenders)}" if defenders else "undefended"
            says = f"{source} → {target}: {spelt(force)}"
            yield Shortcut((order,), says, against if war.attacking else "", target)


def _is_plain(war: War, source: Space, target: Space, force: Mapping[str, int]) -> bool:
    trial = war.copy()
    try:
        Movement(trial, source, target).carry_out(force)
    except Refusal:
        return False
    arrows = trial.turn.arrows[len(war.turn.arrows) :]
    return trial.turn.blitzed == war.turn.blitzed and all(arrow.kind != "amphibious" for arrow in arrows)
