"""Puts the open table on the sheet: forces, companies, neutrals, clouds, and what has lately happened."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from engine.core.view import Kind, View
from engine.superpowers.board import COMPANIES, DEEP_SEAS, NEIGHBOURS, NUKES, PORTS, RESOURCES, TERRITORIES
from engine.superpowers.combat.waves import launch_site
from engine.superpowers.view import VisibleWorld
from render.core import arrows, zoom
from render.core.canvas import Canvas
from render.core.marks import Point, along, curve, length
from render.core.surface import Surface
from render.core.tokens import Livery, label_width
from render.superpowers import pieces
from render.superpowers.board import SHEET, badge_at, port_name, tray_at

Liveries = Mapping[str, Livery]

_WIDEST_TRAYS = 124
_BERTH = (52, 68)  # the room for each fleet in a shared sea
_ABREAST = {"Great Australian Bight": 6, "Indian Ocean": 3, "South Atlantic": 3, "South Pacific": 3}  # or two
_CELL = 10


def fills(visible: VisibleWorld, liveries: Liveries) -> dict[str, str]:
    """Seas are left out, so a close-up doesn't dim them: a light-blue one would pass for dark-blue."""
    colours = {name: liveries.get(visible.holder(name) or "", pieces.NEUTRAL).colour for name in TERRITORIES}
    return colours | dict.fromkeys(visible.clouds, pieces.WASTELAND)


def window(inside: Sequence[str], beside: Sequence[str]) -> zoom.Window:
    """Oceans beside the subject are left out of the frame, which they would make too wide for a phone."""
    trays = [tray_at(SHEET.layout.zones[name]) for name in (*inside, *beside) if name in TERRITORIES]
    near = [SHEET.beside(at, SHEET.layout.zones[inside[0]].token_at) for at in trays]
    boxes = [(x - _WIDEST_TRAYS / 2, y, x + _WIDEST_TRAYS / 2, y + 24) for x, y in near]
    return zoom.around(SHEET, inside, [name for name in beside if name not in DEEP_SEAS], boxes)


def draw(canvas: Surface, view: View[VisibleWorld], liveries: Liveries) -> None:
    """From the ground up. Battles over a border come last, since badges would hide the shortest arrows."""
    visible = view.visible
    for name in visible.clouds:
        canvas.hatch(name)
        _rename(canvas, name)
    for name, neutral in visible.neutrals.items():
        if neutral.controller in visible.neutrals:
            _draw_tether(canvas, neutral.controller, name)
    _draw_wave(canvas, view)
    _draw_companies(canvas, visible, liveries)
    battles = []
    for (source, target), kind in _trails(view).items():
        if kind != "moved" and target in NEIGHBOURS[source]:
            battles.append((_course(source, target), kind == "conquered"))
        else:
            _draw_journey(canvas, _course(source, target), kind)
    for name in TERRITORIES:
        _draw_land(canvas, visible, liveries, name)
    for name in visible.forces:
        if name not in TERRITORIES:
            _draw_fleets(canvas, visible, liveries, name)
    for route, won in battles:
        canvas.put((0, 0), arrows.arrow, route, won, 0.9)


def outline(canvas: Canvas, name: str) -> None:
    """The subject of a close-up. Its ports are drawn again, since they lie on the line."""
    canvas.outline(name)
    _rename(canvas, name)
    for other in PORTS[name]:
        port = port_name(name, other) if name in TERRITORIES else port_name(other, name)
        canvas.put(SHEET.layout.spots[port], pieces.port)


def _rename(canvas: Surface, name: str) -> None:
    """Over the baked name, where it would be lost."""
    zone = SHEET.layout.zones[name]
    canvas.put(
        zone.label_at,
        *((pieces.name, zone.label, True) if name in TERRITORIES else (pieces.sea_name, zone.label, 3)),
    )


def _token(name: str) -> Point:
    return SHEET.layout.zones[name].token_at


def _course(source: str, target: str) -> Sequence[Point]:
    """Over a border by its route; farther, from token to token by the shorter way round the world."""
    if route := SHEET.layout.routes[source].get(target):
        return route
    start = SHEET.beside(_token(source), _token(target))
    end = _token(target)
    bowed = curve(start, end, 0.1 if start[0] > end[0] else -0.1, 96)
    return [point for point in bowed if min(math.dist(point, start), math.dist(point, end)) > 28]


def _is_clear(x: float, y: float) -> bool:
    """Whether a mark here would leave every name, and the companies under it, readable."""
    return (x % SHEET.layout.size[0] // _CELL, y // _CELL) not in _lettering()


@cache
def _lettering() -> set[Point]:
    return {
        (across, down)
        for name, zone in SHEET.layout.zones.items()
        for (x, y), half in [(zone.label_at, label_width(zone.label) / 2)]
        for across in range(int(x - half) // _CELL, int(x + half) // _CELL + 1)
        for down in range(
            int(y - 8) // _CELL, int(tray_at(zone)[1] + (8 if name in TERRITORIES else -14)) // _CELL + 1
        )
    }


def _draw_tether(canvas: Surface, ruler: str, subject: str) -> None:
    path = _course(ruler, subject)
    for distance in range(0, round(length(path)) + 1, 10):
        canvas.put(along(path, distance)[:2], pieces.bead)


def _trails(view: View[VisibleWorld]) -> dict[tuple[str, str], str]:
    """One arrow each way between two spaces: a victory hides a defeat, and a battle hides a move."""
    return {
        (trail.source, trail.target): kind
        for kind in ("moved", "repelled", "conquered")
        for trail in view.trails
        if trail.kind == kind and trail.source != trail.target
    }


def _draw_journey(canvas: Surface, path: Sequence[Point], kind: str) -> None:
    """A move or an airborne assault. There are too many to keep as sprites, so they are stamped."""
    end = max(1, round(length(path)) - (4 if kind == "moved" else 40))
    for distance in range(end, 0, -18):
        x, y, heading = along(path, distance)
        if distance == end and kind != "moved":
            canvas.put((x, y), pieces.assault, 5 * round(heading / 5), kind == "conquered")
        elif distance == end or _is_clear(x, y):
            canvas.put((x, y), pieces.chevron, 15 * round(heading / 15))


def _flight(source: str, target: str) -> Sequence[Point]:
    return arrows.trajectory(SHEET.beside(_token(source), _token(target)), _token(target))


def _draw_wave(canvas: Surface, view: View[VisibleWorld]) -> None:
    """Nukes that were stopped, nukes that hit, and the wave in flight."""
    visible = view.visible
    hit = {trail.target for trail in view.trails if trail.kind == "strike"}
    for trail in view.trails:
        if trail.kind == "intercepted" and trail.target not in hit:
            path = _flight(trail.source, trail.target)
            canvas.put(arrows.trace(canvas, path, short_by=74, width=5)[0], arrows.cross)
        elif trail.kind == "strike":
            arrows.trace(canvas, _flight(trail.source, trail.target), short_by=24, width=5)
            canvas.put(_token(trail.target), arrows.burst, 0.9)
            _rename(canvas, trail.target)
    flying = Counter(visible.wave.targets if visible.wave and not visible.wave.victim else ())
    for target, nukes in flying.items():
        assert visible.wave is not None
        path = _flight(launch_site(visible, visible.wave.firer, target), target)
        at, heading = arrows.trace(canvas, path, short_by=96, width=7)
        canvas.put(at, pieces.missile, heading)
        if nukes > 1:
            canvas.put(along(path, max(0, length(path) - 152))[:2], pieces.salvo, nukes)
    at_stake = view.prompt.place if view.prompt and view.prompt.kind is Kind.REACTION else None
    for name in dict.fromkeys((*flying, at_stake)):
        if name in NEIGHBOURS:
            canvas.put(_token(name), pieces.sights)
            _rename(canvas, name)


def _draw_companies(canvas: Surface, visible: VisibleWorld, liveries: Liveries) -> None:
    """A tray for each owner, with its output of each resource. Trays shrink to share a territory's row."""
    outputs: dict[str, dict[str, Counter[str]]] = {}
    for name, owner in visible.companies.items():
        company = COMPANIES[name]
        outputs.setdefault(company.territory, {}).setdefault(owner, Counter())[company.resource] += (
            company.output
        )
    for territory, owners in outputs.items():
        holder = visible.holder(territory)
        trays = [
            (liveries[owner], tuple((good, made[good]) for good in RESOURCES if made[good]), owner != holder)
            for owner, made in sorted(owners.items())
        ]
        widths = [pieces.tray_width(*tray[1:]) + 3 for tray in trays]
        size = min(1, max(5, int(10 * _WIDEST_TRAYS / sum(widths))) / 10)
        x, y = tray_at(SHEET.layout.zones[territory])
        x -= size * (sum(widths) - 3) / 2
        for tray, across in zip(trays, widths, strict=True):
            canvas.put((x, y), pieces.tray, *tray, size)
            x += size * across


def _draw_land(canvas: Surface, visible: VisibleWorld, liveries: Liveries, name: str) -> None:
    zone = SHEET.layout.zones[name]
    holder = visible.holder(name)
    neutral = visible.neutrals.get(name)
    if name in visible.clouds:
        canvas.put(zone.token_at, pieces.cloud)
    elif holder:
        canvas.put(zone.token_at, pieces.army, liveries[holder].shape)
        canvas.put(zone.token_at, pieces.armies, visible.force(holder, name).armies)
    elif neutral:
        canvas.put(zone.token_at, pieces.militia, visible.force(neutral.controller or name, name).armies)
    if not neutral:
        return
    canvas.put(badge_at(zone), pieces.ideology, neutral.ideology)
    if neutral.stock[NUKES]:
        canvas.put(badge_at(zone, 42, 17), pieces.arsenal, neutral.stock[NUKES])
    if guest := visible.guest(name):
        canvas.put(zone.counter_at, pieces.guests, liveries[guest], visible.force(guest, name).armies)
    elif neutral.controller in visible.neutrals:
        canvas.put(zone.counter_at, pieces.occupation)


def _draw_fleets(canvas: Surface, visible: VisibleWorld, liveries: Liveries, name: str) -> None:
    zone = SHEET.layout.zones[name]
    fleets = visible.forces[name]
    if len(fleets) == 1:
        ((owner, force),) = fleets.items()
        canvas.put(zone.token_at, pieces.fleet, liveries[owner], force.navies)
        if force.armies:
            canvas.put(zone.counter_at, pieces.cargo, force.armies)
        return
    (x, y) = zone.token_at
    (across, down) = _BERTH
    abreast = _ABREAST.get(name, 2)
    for place, (owner, force) in enumerate(sorted(fleets.items())):
        row, column = divmod(place, abreast)
        at = x + across * (column - (min(abreast, len(fleets) - row * abreast) - 1) / 2), y - down * row
        canvas.put(at, pieces.squadron, liveries[owner], force.navies, force.armies)
