"""Draws a scene on the sheet of 2210, whole or zoomed."""

from collections.abc import Collection, Sequence
from pathlib import Path

from engine.capitals.board import LANDING_SITES, NEIGHBOURS, REGIONS, TERRAIN
from render.capitals import pieces
from render.capitals.scene import Plot, Scene
from render.classic import pieces as classic
from render.core import arrows, panels, plates, tokens, zoom
from render.core.canvas import Canvas
from render.core.marks import Box, Point, curve
from render.core.palette import CREAM, INK, SEA
from render.core.scene import Recorder
from render.core.sheet import Sheet
from render.core.surface import Surface

SHEET = Sheet(Path(__file__).with_name("art"))

HEAD = 125  # the sheet is a fifth wider than the classic one, and the banner grows with it


def whole(scene: Scene, lit: Collection[str] = TERRAIN) -> bytes:
    dimmed = scene.plots.keys() - lit
    canvas = Canvas(SHEET, zoom.whole(SHEET), _fills(scene), head=HEAD, foot=panels.TALL_FOOT, dimmed=dimmed)
    _draw_world(canvas, scene)
    panels.draw_banner(canvas, scene.banner)
    panels.draw_cards(canvas, scene.cards)
    return canvas.png()


def recorded(scene: Scene) -> Recorder:
    recorder = Recorder(SHEET, _fills(scene))
    _draw_world(recorder, scene)
    return recorder


def _draw_world(canvas: Surface, scene: Scene) -> None:
    canvas.put(SHEET.layout.spots["key"], pieces.key, scene.goal, scene.has_capitals, canvas.has_cards)
    classic.draw_signposts(canvas, NEIGHBOURS)
    _draw_board(canvas, scene)


def close_up(
    scene: Scene, inside: Sequence[str], beside: Sequence[str], outlined: str | None = None
) -> bytes:
    """Some territories and the scene's plates, with all but those `beside` them in shadow."""
    zones = SHEET.layout.zones
    spots = SHEET.layout.spots
    boxes = [_box(spots[each.name], _plate_width(each.name) / 2 + 5, 34) for each in scene.regions]
    boxes += [_box(spots[name], 30, 30) for name in inside if name in LANDING_SITES]
    centre = zones[inside[0]].token_at
    boxes += [_box(SHEET.beside(zones[name].token_at, centre), 72, 80) for name in (*inside, *beside)]
    window = zoom.around(SHEET, inside, beside, boxes)
    canvas = panels.close_up(SHEET, window, _fills(scene), lit=(*inside, *beside))
    _draw_board(canvas, scene, outlined)
    panels.draw_banner(canvas, scene.banner)
    panels.draw_roster(canvas, [card.player for card in scene.cards])
    return canvas.png()


def _plate_width(region: str) -> float:
    return plates.plate_width(region) * (1 if REGIONS[region].terrain == "land" else pieces.SMALL_PLATE)


def _box(centre: Point, dx: float, dy: float) -> Box:
    x, y = centre
    return x - dx, y - dy, x + dx, y + dy


def _fills(scene: Scene) -> dict[str, str]:
    def fill(name: str, plot: Plot) -> str:
        if plot.livery:
            return plot.livery.colour
        if plot.devastated:
            return classic.WASTELAND
        return SEA if TERRAIN[name] == "water" else pieces.EMPTY

    return {name: fill(name, plot) for name, plot in scene.plots.items()}


def _draw_board(canvas: Surface, scene: Scene, outlined: str | None = None) -> None:
    """From the ground up, so that nothing hides a number."""
    layout = SHEET.layout
    for name, plot in scene.plots.items():
        if plot.devastated:
            canvas.hatch(name)
        if name == outlined:
            canvas.outline(name)
        if plot.capital:
            canvas.put(layout.zones[name].token_at, pieces.seal, plot.capital)
        open_water = not plot.livery and TERRAIN[name] == "water"
        if plot.devastated or plot.capital or open_water or name == outlined:
            canvas.name(name)
    for attack in scene.attacks:
        _draw_attack(canvas, *attack, size=1)
    for region in scene.regions:
        plate = plates.plate if REGIONS[region.name].terrain == "land" else pieces.small_plate
        canvas.put(layout.spots[region.name], plate, *region)
    for site in LANDING_SITES:
        canvas.put(layout.spots[site], pieces.landing_site)
    if scene.declared:
        source, target = scene.declared
        canvas.put(layout.zones[target].token_at, pieces.sights, 1.35 if scene.plots[target].capital else 1)
        canvas.name(target)
        _draw_attack(canvas, source, target, True, size=1.3)
    for name, plot in scene.plots.items():
        _draw_pieces(canvas, name, plot, beachhead=name in scene.beachheads)


def _draw_attack(canvas: Surface, source: str, target: str, solid: bool, *, size: float) -> None:
    """An arrow over a border, or a flight between Earth and Moon."""
    if target in NEIGHBOURS[source]:
        canvas.put((0, 0), arrows.arrow, SHEET.layout.routes[source][target], solid, size)
        return
    start, end = (SHEET.layout.zones[name].token_at for name in (source, target))
    path = curve(start, end, 0.16 if start[0] < end[0] else -0.16)
    at, heading = arrows.trace(canvas, path, short_by=64 * size, width=5 * size)
    if solid:
        canvas.put(at, arrows.rocket, heading, 1.5 * size)
    else:
        canvas.put(at, arrows.cross)


def _draw_pieces(canvas: Surface, name: str, plot: Plot, *, beachhead: bool) -> None:
    zone = SHEET.layout.zones[name]
    x, y = at = zone.token_at
    side = 1 if zone.counter_at[0] > x else -1
    if plot.devastated:
        canvas.put(at, pieces.devastation)
    elif plot.livery:
        canvas.put(at, tokens.token, plot.livery.shape)
        canvas.put(at, tokens.number, plot.mods)
    else:
        canvas.put(at, pieces.vacancy, CREAM if TERRAIN[name] == "water" else INK)
    crest = x + pieces.CREST[0], y + pieces.CREST[1]
    if plot.capital:
        canvas.put(crest, pieces.capital, plot.capital)
    elif plot.station:
        canvas.put(crest, pieces.station)
    if plot.livery and plot.livery.team:
        canvas.put(at, tokens.shoulder_badge, plot.livery.team, side < 0)
    badges = [(pieces.commander, rank) for rank in plot.ranks] + [(pieces.landing_site,)] * beachhead
    posts = pieces.posts(len(badges), side, has_team=bool(plot.livery and plot.livery.team))
    for (dx, dy), badge in zip(posts, badges, strict=True):
        canvas.put((x + dx, y + dy), *badge)
