"""Draws a scene on its sheet, whole or zoomed."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from render.classic import flights, fog, keys, pieces, routes
from render.classic.scene import Fate, Missile, Plot, Scene
from render.core import arrows, panels, signs, tokens, zoom
from render.core.canvas import Canvas
from render.core.marks import along, length
from render.core.plates import plate_width
from render.core.scene import Recorder
from render.core.sheet import Sheet
from render.core.surface import Surface

SHEET = Sheet(Path(__file__).with_name("art"))

_WIDEST_CLOSE_UP = 1400  # any wider is drawn at the sheet's own scale


def whole(scene: Scene) -> bytes:
    sheet = scene.sheet
    canvas = Canvas(sheet, zoom.whole(sheet), _fills(scene), head=panels.HEAD, foot=panels.FOOT)
    keys.rule_off(canvas)
    _draw_world(canvas, scene)
    panels.draw_banner(canvas, scene.banner)
    panels.draw_cards(canvas, scene.cards)
    return canvas.png()


def recorded(scene: Scene) -> Recorder:
    recorder = Recorder(scene.sheet, _fills(scene))
    _draw_world(recorder, scene)
    return recorder


def _draw_world(canvas: Surface, scene: Scene) -> None:
    has_key_below = bool(scene.sheet.layout.key_height)
    _draw_ground(canvas, scene)
    if has_key_below:
        keys.draw_signs(canvas, has_nukes=scene.has_nukes, has_fog=_has_fog(scene), is_plan=scene.is_plan)
    else:
        pieces.draw_signposts(canvas, scene.borders)
    _draw_war(canvas, scene, key=not has_key_below)


def continent(scene: Scene, name: str, inside: Sequence[str]) -> bytes:
    """A continent and its plate, with the rest of the world in shadow."""
    (own,) = (each for each in scene.continents if each.name == name)
    plate = keys.plate_of(scene.sheet, name)
    (x, y) = plate.at
    half = plate.size * plate_width(plate.label, own.bonus) / 2
    boxes = [] if plate.letter else [(x - half - 10, y - 34, x + half + 10, y + 34)]
    return _close_up(scene._replace(continents=[own]), zoom.around(scene.sheet, inside, also=boxes), inside)


def territory(scene: Scene, name: str) -> bytes:
    """A territory, outlined among those that it can attack or be attacked from."""
    near = [each for each in scene.plots if each in scene.borders[name] or name in scene.borders[each]]
    window = zoom.around(scene.sheet, [name], near)
    return _close_up(scene._replace(continents=[]), window, (name, *near), name)


def _close_up(scene: Scene, window: zoom.Window, lit: Sequence[str], outlined: str | None = None) -> bytes:
    if window.width > _WIDEST_CLOSE_UP:
        window = window._replace(scale=1)
    key = keys.CloseUpKey(scene.sheet, window, lit, scene.continents)
    canvas = panels.close_up(scene.sheet, window, _fills(scene), lit, below=key.height)
    _draw_ground(canvas, scene)
    if outlined:
        canvas.outline(outlined)
        _draw_listed_borders(canvas, scene, outlined)
        canvas.name(outlined)
    _draw_war(canvas, scene, key=False)
    key.draw(canvas)
    panels.draw_banner(canvas, scene.banner)
    panels.draw_roster(canvas, [card.player for card in scene.cards])
    return canvas.png()


def _draw_listed_borders(canvas: Surface, scene: Scene, name: str) -> None:
    """Those that would tangle the whole map have room here."""
    size = scene.sheet.layout.piece_size
    for ends in scene.sheet.layout.listed:
        if name in ends:
            source, target = ends if ends[1] in scene.borders[ends[0]] else ends[::-1]
            path = routes.route(scene.sheet, source, target)
            for distance in range(0, round(length(path)), 11):
                for design in signs.wake, signs.dot:
                    canvas.put(along(path, distance)[:2], design, size=0.8)
            if source not in scene.borders[target]:
                x, y, heading = along(path, length(path) - 6)
                canvas.put((x, y), signs.tip, 5 * round(heading / 5), size=max(0.8, size))


def _has_fog(scene: Scene) -> bool:
    return any(plot.fog for plot in scene.plots.values())


def _fills(scene: Scene) -> dict[str, str]:
    return {name: _fill(plot) for name, plot in scene.plots.items()}


def _fill(plot: Plot) -> str:
    if plot.fog:
        return fog.FILL
    if plot.coins:
        return pieces.WASTELAND
    return plot.livery.colour if plot.livery else pieces.EMPTY


def _draw_ground(canvas: Surface, scene: Scene) -> None:
    for name, plot in scene.plots.items():
        if plot.coins:
            canvas.hatch(name)
        if plot.coins or not plot.livery:
            canvas.name(name)
    for link in scene.sheet.layout.links:
        if not link.baked and link.ends[1] in scene.borders[link.ends[0]]:
            canvas.put((0, 0), arrows.sea_link, link.path)


def _draw_war(canvas: Surface, scene: Scene, *, key: bool) -> None:
    """From the ground up, so that nothing hides a number or the missile in flight."""
    layout = scene.sheet.layout
    size = layout.piece_size
    struck = dict.fromkeys(missile.target for missile in scene.missiles if missile.fate == "struck")
    _draw_missiles(canvas, scene, "struck")
    for name in struck:
        canvas.put(layout.zones[name].token_at, arrows.burst, size=size)
    crossed: list[str] = []
    for attack in scene.attacks:
        route = routes.route(scene.sheet, attack.source, attack.target)
        canvas.put((0, 0), arrows.arrow, route, attack.conquered, size)
        crossed += [
            name for name in (attack.source, attack.target) if routes.crosses_name(scene.sheet, route, name)
        ]
    if scene.fortify:
        canvas.put((0, 0), pieces.march, routes.route(scene.sheet, *scene.fortify), size)
        crossed += scene.fortify
    if key:
        canvas.put(
            layout.spots["key"], pieces.key, scene.has_nukes, _has_fog(scene), scene.is_plan, canvas.has_cards
        )
    keys.draw_plates(canvas, scene.continents)
    if scene.at_stake:
        canvas.put(layout.zones[scene.at_stake].token_at, arrows.reticle, size=size)
    for name in filter(None, (*crossed, *struck, scene.at_stake)):
        canvas.name(name)
    _draw_missiles(canvas, scene, "flying")
    _draw_missiles(canvas, scene, "shot down")
    if scene.declared:
        route = routes.route(scene.sheet, scene.declared.source, scene.declared.target)
        canvas.put((0, 0), arrows.arrow, route, True, 1.3 * size)
        middle = along(route, (length(route) - 34 * size) / 2)[:2]
        canvas.put(middle, pieces.attackers, scene.declared.armies, size=size)
    for name, plot in scene.plots.items():
        _draw_pieces(canvas, name, plot)


def _draw_missiles(canvas: Surface, scene: Scene, fate: Fate) -> None:
    for missile in scene.missiles:
        if missile.fate == fate:
            _draw_missile(canvas, scene, missile)


def _draw_missile(canvas: Surface, scene: Scene, missile: Missile) -> None:
    path, short_by = flights.clear_flight(scene.sheet, scene, missile)
    size = scene.sheet.layout.piece_size
    if missile.fate == "flying":
        at, heading = arrows.trace(canvas, path, short_by, width=8)
        canvas.put(at, arrows.rocket, heading, 2.4, size=size)
    elif missile.fate == "shot down":
        at, _ = arrows.trace(canvas, path, short_by, width=8 if missile.target == scene.at_stake else 5)
        canvas.put(at, arrows.cross, size=size)
    else:
        arrows.trace(canvas, path, short_by, width=5)


def _draw_pieces(canvas: Surface, name: str, plot: Plot) -> None:
    zone = canvas.sheet.layout.zones[name]
    put = partial(canvas.put, size=canvas.sheet.layout.piece_size)
    if plot.fog:
        fog.draw(canvas, zone.token_at, zone.counter_at, plot.fog)
    elif plot.coins:
        put(zone.token_at, pieces.wasteland)
        put(zone.counter_at, pieces.coins, plot.livery, plot.coins)
    elif plot.livery:
        put(zone.token_at, tokens.token, plot.livery.shape)
        put(zone.token_at, tokens.number, plot.armies)
        if plot.livery.team:
            put(zone.token_at, tokens.shoulder_badge, plot.livery.team, zone.counter_at < zone.token_at)
    else:
        put(zone.token_at, pieces.vacancy)
    has_nukes = plot.nukes or plot.planned_nukes
    if has_nukes:
        put(zone.counter_at, pieces.nukes, plot.nukes, plot.planned_nukes)
    if plot.planned:
        x, y = zone.token_at
        above = x, round(y - 50 * canvas.sheet.layout.piece_size)
        put(above if has_nukes else zone.counter_at, pieces.planned, plot.planned)
