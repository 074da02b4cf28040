"""Draws a scene on the classic sheet, whole or zoomed."""

from collections.abc import Sequence
from pathlib import Path

from render.classic import flights, fog, pieces
from render.classic.scene import Fate, Missile, Plot, Scene
from render.core import arrows, panels, tokens, zoom
from render.core.canvas import Canvas
from render.core.marks import along, length
from render.core.sheet import Sheet

SHEET = Sheet(Path(__file__).with_name("art"))


def whole(scene: Scene) -> bytes:
    canvas = Canvas(SHEET, zoom.whole(SHEET), _fills(scene), head=panels.HEAD, foot=panels.FOOT)
    _draw_ground(canvas, scene)
    pieces.draw_signposts(canvas, scene.borders)
    _draw_war(canvas, scene, key=True)
    panels.draw_banner(canvas, scene.banner)
    panels.draw_cards(canvas, scene.cards)
    return canvas.png()


def continent(scene: Scene, name: str, inside: Sequence[str]) -> bytes:
    """A continent and its plate, with the rest of the world in shadow."""
    (x, y) = SHEET.layout.spots[name]
    half = pieces.plate_width(name) / 2
    window = zoom.around(SHEET, inside, also=[(x - half - 10, y - 34, x + half + 10, y + 34)])
    plates = [each for each in scene.continents if each.name == name]
    return _close_up(scene._replace(continents=plates), window, inside)


def territory(scene: Scene, name: str) -> bytes:
    """A territory, outlined among its neighbours."""
    near = scene.borders[name]
    return _close_up(scene._replace(continents=[]), zoom.around(SHEET, [name], near), (name, *near), name)


def _close_up(scene: Scene, window: zoom.Window, lit: Sequence[str], outlined: str | None = None) -> bytes:
    canvas = panels.close_up(SHEET, window, _fills(scene), lit)
    _draw_ground(canvas, scene)
    if outlined:
        canvas.outline(outlined)
        canvas.name(outlined)
    _draw_war(canvas, scene, key=False)
    panels.draw_banner(canvas, scene.banner)
    panels.draw_roster(canvas, [card.player for card in scene.cards])
    return canvas.png()


def _fills(scene: Scene) -> dict[str, str]:
    return {name: _fill(plot) for name, plot in scene.plots.items()}


def _fill(plot: Plot) -> str:
    if plot.fog:
        return fog.FILL
    if plot.coins:
        return pieces.WASTELAND
    return plot.livery.colour if plot.livery else pieces.EMPTY


def _draw_ground(canvas: Canvas, scene: Scene) -> None:
    for name, plot in scene.plots.items():
        if plot.coins:
            canvas.hatch(name)
        if plot.coins or not plot.livery:
            canvas.name(name)
    for link in SHEET.layout.links:
        if not link.baked and link.ends[1] in scene.borders[link.ends[0]]:
            canvas.put((0, 0), arrows.sea_link, link.path)


def _draw_war(canvas: Canvas, scene: Scene, *, key: bool) -> None:
    """From the ground up, so that nothing hides a number or the missile in flight."""
    layout = SHEET.layout
    struck = dict.fromkeys(missile.target for missile in scene.missiles if missile.fate == "struck")
    _draw_missiles(canvas, scene, "struck")
    for name in struck:
        canvas.put(layout.zones[name].token_at, arrows.burst)
    for attack in scene.attacks:
        canvas.put((0, 0), arrows.arrow, layout.routes[attack.source][attack.target], attack.conquered)
    if key:
        canvas.put(
            layout.spots["key"], pieces.key, scene.has_nukes, any(plot.fog for plot in scene.plots.values())
        )
    for each in scene.continents:
        canvas.put(layout.spots[each.name], pieces.plate, *each)
    if scene.at_stake:
        canvas.put(layout.zones[scene.at_stake].token_at, arrows.reticle)
    for name in filter(None, (*struck, scene.at_stake)):
        canvas.name(name)
    _draw_missiles(canvas, scene, "flying")
    _draw_missiles(canvas, scene, "shot down")
    if scene.declared:
        route = layout.routes[scene.declared.source][scene.declared.target]
        canvas.put((0, 0), arrows.arrow, route, True, 1.3)
        canvas.put(along(route, (length(route) - 34) / 2)[:2], pieces.attackers, scene.declared.armies)
    for name, plot in scene.plots.items():
        _draw_pieces(canvas, name, plot)


def _draw_missiles(canvas: Canvas, scene: Scene, fate: Fate) -> None:
    for missile in scene.missiles:
        if missile.fate == fate:
            _draw_missile(canvas, scene, missile)


def _draw_missile(canvas: Canvas, scene: Scene, missile: Missile) -> None:
    path, short_by = flights.clear_flight(SHEET, scene, missile)
    if missile.fate == "flying":
        at, heading = arrows.trace(canvas, path, short_by, width=8)
        canvas.put(at, arrows.rocket, heading, 2.4)
    elif missile.fate == "shot down":
        at, _ = arrows.trace(canvas, path, short_by, width=8 if missile.target == scene.at_stake else 5)
        canvas.put(at, arrows.cross)
    else:
        arrows.trace(canvas, path, short_by, width=5)


def _draw_pieces(canvas: Canvas, name: str, plot: Plot) -> None:
    zone = SHEET.layout.zones[name]
    if plot.fog:
        fog.draw(canvas, zone.token_at, zone.counter_at, plot.fog)
    elif plot.coins:
        canvas.put(zone.token_at, pieces.wasteland)
        canvas.put(zone.counter_at, pieces.coins, plot.livery, plot.coins)
    elif plot.livery:
        canvas.put(zone.token_at, tokens.token, plot.livery.shape)
        canvas.put(zone.token_at, tokens.number, plot.armies)
    else:
        canvas.put(zone.token_at, pieces.vacancy)
    if plot.planned:
        canvas.put(zone.counter_at, pieces.planned, plot.planned)
    elif plot.nukes:
        canvas.put(zone.counter_at, pieces.nukes, plot.nukes)
