"""Draws a scene on the classic sheet, whole or zoomed."""

from collections.abc import Sequence
from pathlib import Path

from render.classic import pieces
from render.classic.scene import Missile, Plot, Scene
from render.core import arrows, panels, tokens, zoom
from render.core.canvas import Canvas
from render.core.marks import Point
from render.core.sheet import Sheet

SHEET = Sheet(Path(__file__).with_name("art"))

_STOPS_SHORT = {"struck": 54, "flying": 100, "shot down": 108}
_PHONE = 1100  # a zoomed view's panels are laid out for this width, and scaled to fit


def whole(scene: Scene) -> bytes:
    canvas = Canvas(SHEET, zoom.whole(SHEET), _fills(scene), head=panels.HEAD, foot=panels.FOOT)
    _draw_ground(canvas, scene)
    _draw_signposts(canvas, scene)
    _draw_war(canvas, scene, key=True)
    panels.draw_banner(canvas, scene.banner)
    panels.draw_cards(canvas, scene.cards)
    return canvas.png()


def close_up(scene: Scene, inside: Sequence[str]) -> bytes:
    """Some territories, with the rest in shadow. A single one is outlined among its neighbours."""
    alone = len(inside) == 1
    near = scene.borders[inside[0]] if alone else ()
    window = zoom.around(SHEET, inside, near)
    scale = window.width * window.scale / _PHONE
    head, foot = round(panels.HEAD * scale), round(panels.SLIM_FOOT * scale)
    dimmed = scene.plots.keys() - {*inside, *near}
    canvas = Canvas(SHEET, window, _fills(scene), head=head, foot=foot, dimmed=dimmed)
    _draw_ground(canvas, scene)
    if alone:
        canvas.outline(inside[0])
        _draw_name(canvas, inside[0])
    _draw_war(canvas, scene, key=False)
    panels.draw_banner(canvas, scene.banner)
    panels.draw_roster(canvas, [card.player for card in scene.cards])
    return canvas.png()


def _fills(scene: Scene) -> dict[str, str]:
    return {
        name: pieces.WASTELAND if plot.coins else plot.livery.colour if plot.livery else pieces.EMPTY
        for name, plot in scene.plots.items()
    }


def _draw_ground(canvas: Canvas, scene: Scene) -> None:
    for name, plot in scene.plots.items():
        if plot.coins:
            canvas.hatch(name)
        if plot.coins or not plot.livery:
            _draw_name(canvas, name)
    for link in SHEET.layout.links:
        if not link.baked and link.ends[1] in scene.borders[link.ends[0]]:
            canvas.put((0, 0), arrows.sea_link, link.path)


def _draw_name(canvas: Canvas, name: str) -> None:
    """Over the baked name, where ink would be lost."""
    zone = SHEET.layout.zones[name]
    canvas.put(zone.label_at, tokens.label, zone.label, True)


def _draw_war(canvas: Canvas, scene: Scene, *, key: bool) -> None:
    """From the ground up, so that nothing hides a number."""
    layout = SHEET.layout
    for attack in scene.attacks:
        canvas.put((0, 0), arrows.arrow, layout.routes[attack.source][attack.target], attack.conquered)
    ends = [(missile.fate, *_trace(canvas, missile)) for missile in scene.missiles]
    if key:
        canvas.put(layout.spots["key"], pieces.key, scene.has_nukes)
    for continent in scene.continents:
        at = layout.spots[continent.name]
        if canvas.window.shows(at, (pieces.plate_width(continent.name) / 2, 26)):
            canvas.put(at, pieces.plate, *continent)
    if scene.at_stake:
        canvas.put(layout.zones[scene.at_stake].token_at, arrows.reticle)
        _draw_name(canvas, scene.at_stake)
    for fate, at, heading in ends:
        if fate == "flying":
            canvas.put(at, arrows.rocket, heading, 2.4)
        else:
            canvas.put(at, arrows.burst if fate == "struck" else arrows.cross)
    for name, plot in scene.plots.items():
        _draw_pieces(canvas, name, plot)


def _trace(canvas: Canvas, missile: Missile) -> tuple[Point, int]:
    silo, target = (SHEET.layout.zones[name].token_at for name in (missile.source, missile.target))
    path = arrows.trajectory(SHEET.beside(silo, target), target)
    return arrows.trace(canvas, path, _STOPS_SHORT[missile.fate], 8 if missile.fate == "flying" else 5)


def _draw_pieces(canvas: Canvas, name: str, plot: Plot) -> None:
    zone = SHEET.layout.zones[name]
    if plot.coins:
        canvas.put(zone.token_at, pieces.wasteland)
        canvas.put(zone.counter_at, pieces.coins, plot.livery, plot.coins)
    elif plot.livery:
        canvas.put(zone.token_at, tokens.token, plot.livery.shape)
        canvas.put(zone.token_at, tokens.number, plot.armies)
    else:
        canvas.put(zone.token_at, pieces.vacancy)
    if plot.nukes:
        canvas.put(zone.counter_at, pieces.nukes, plot.nukes)


def _draw_signposts(canvas: Canvas, scene: Scene) -> None:
    world = SHEET.layout.size[0]
    for link in SHEET.layout.links:
        west, east = link.ends
        if link.path[-1][0] > world and east in scene.borders[west]:
            _, y = min(link.path, key=lambda point: abs(point[0] - world))
            for x, beyond in (world, east), (0, west):
                drop = SHEET.layout.spots[f"to {beyond}"][1] - y
                canvas.put((x, y), pieces.signpost, SHEET.layout.zones[beyond].label, x > 0, drop)
