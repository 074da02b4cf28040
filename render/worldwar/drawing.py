"""Draws the war on its sheet, whole or in close-up."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from engine.core.view import View
from engine.worldwar.board import IMPASSABLE, NEIGHBOURS, TERRITORIES, Power, Space, is_sea
from engine.worldwar.state.war import War
from engine.worldwar.view import VisibleWorld
from render.core import panels, zoom
from render.core.canvas import Canvas
from render.core.panels import Banner
from render.core.scene import Recorder
from render.core.sheet import CLOSE_UP
from render.core.surface import Surface
from render.core.zoom import Window
from render.worldwar import foot, forces, movement, nations, order_of_battle, pieces, plates, theatres
from render.worldwar.icons import trefoil
from render.worldwar.sheet import SHEET

_HEAD = 120
_LARGE_HEAD = 170
_LONGEST_LEDGER = 8
_KEY_ABOVE_EDGE = 20


def whole(
    view: View[VisibleWorld], banner: Banner, players: Mapping[Power, str], awaited: Sequence[Power]
) -> bytes:
    war = view.visible.war
    canvas = Canvas(SHEET, zoom.whole(SHEET), _fills(war), head=_HEAD, foot=foot.WORLD_FOOT)
    _draw_totals(canvas, view)
    panels.draw_banner(canvas, banner)
    foot.draw_world(canvas, view.visible, players, awaited)
    return canvas.png()


def large(view: View[VisibleWorld], banner: Banner, players: Mapping[Power, str]) -> bytes:
    """The whole world at the scale of a close-up, with every stack. A crowded space has smaller counters."""
    war = view.visible.war
    sizes = {space: forces.fitting_size(war, space) for space in _occupied(war)}
    crowded = [space for space, size in sizes.items() if size in (None, min(forces.SIZES))]
    ledger = [(space, line) for space in crowded for _, line in foot.ledger(view.visible, [space])]
    window = zoom.whole(SHEET)._replace(scale=CLOSE_UP)
    canvas = Canvas(SHEET, window, _fills(war), head=_LARGE_HEAD, foot=order_of_battle.height(ledger))
    _draw_stacks(canvas, view, sizes)
    _point_below(canvas, (space for space in crowded if sizes[space] is None))
    _draw_signs(canvas, view)
    panels.draw_banner(canvas, banner)
    order_of_battle.draw(canvas, view.visible, players, ledger)
    return canvas.png()


def close_up(view: View[VisibleWorld], banner: Banner, window: Window, focus: Space | None = None) -> bytes:
    """Every stack in the window. Those of the `focus`, and those that don't fit, are listed underneath."""
    visible = view.visible
    war = view.visible.war
    lit = (focus, *NEIGHBOURS[focus]) if focus else theatres.shown(window)
    crowded = [space for space in lit if not forces.fits(war, space)]
    listed = list(dict.fromkeys([focus, *crowded] if focus else crowded))[:_LONGEST_LEDGER]
    lines = list(foot.ledger(visible, listed))
    scale = window.width * window.scale / foot.NARROW
    canvas = Canvas(
        SHEET,
        window,
        _fills(war),
        head=round(panels.HEAD * scale * 0.85),
        foot=round(foot.close_up_height(len(lines)) * scale),
        dimmed=NEIGHBOURS.keys() - lit if focus else (),
    )
    _draw_wastelands(canvas, war)
    if focus:
        canvas.put((0, 0), pieces.border, focus)
        _relabel(canvas, set(theatres.shown(window)).difference(lit, war.wastelands))
    movement.draw(canvas, movement.moves(view), partial(forces.footprint, war))
    for space in _occupied(war):
        if theatres.reaches(window, space):
            forces.deploy(canvas, war, space)
    _point_below(canvas, set(crowded).intersection(listed))
    _draw_signs(canvas, view)
    panels.draw_banner(canvas, banner)
    foot.draw_close_up(canvas, visible, lines)
    return canvas.png()


def recorded(view: View[VisibleWorld]) -> tuple[Recorder, Recorder]:
    """The world view, and every stack. With no panels, each has its key in the southern ocean."""
    war = view.visible.war
    far, near = (Recorder(SHEET, _fills(war)) for _ in range(2))
    _draw_totals(far, view)
    _draw_stacks(near, view, {space: forces.fitting_size(war, space) for space in _occupied(war)})
    _draw_signs(near, view)
    across, down = SHEET.layout.size
    foot_of_map = across / 2, down - _KEY_ABOVE_EDGE
    far.put(foot_of_map, foot.world_key)
    near.put(foot_of_map, foot.stacks_key)
    return far, near


def _draw_totals(canvas: Surface, view: View[VisibleWorld]) -> None:
    war = view.visible.war
    _draw_wastelands(canvas, war)
    movement.draw(canvas, movement.moves(view), lambda space: [SHEET.layout.zones[space].token_at])
    for space in _occupied(war):
        forces.summarise(canvas, war, space)
    _draw_signs(canvas, view)


def _draw_stacks(canvas: Surface, view: View[VisibleWorld], sizes: Mapping[Space, float | None]) -> None:
    war = view.visible.war
    _draw_wastelands(canvas, war)
    movement.draw(canvas, movement.moves(view), partial(forces.footprint, war))
    for space, size in sizes.items():
        forces.deploy(canvas, war, space, size or 1)


def _point_below(canvas: Surface, spaces: Iterable[Space]) -> None:
    for space in spaces:
        x, y = SHEET.layout.zones[space].token_at
        canvas.put((x - 18, y + 14), pieces.see_below)


def _relabel(canvas: Surface, dimmed: set[Space]) -> None:
    """The pale lettering of seas, islands and impassable land would be lost in shadow."""
    for space in sorted(
        space for space in dimmed if is_sea(space) or space in IMPASSABLE or TERRITORIES[space].island
    ):
        zone = SHEET.layout.zones[space]
        canvas.put(zone.label_at, plates.plate, space, zone.label, True)


def _occupied(war: War) -> list[Space]:
    return [space for space in NEIGHBOURS if space in war.units or space in war.factories]


def _fills(war: War) -> dict[Space, str]:
    fills = dict.fromkeys(IMPASSABLE, nations.IMPASSABLE) | dict.fromkeys(war.wastelands, nations.WASTELAND)
    return fills | {space: nations.LIVERIES[power].colour for space, power in war.control.items()}


def _draw_wastelands(canvas: Surface, war: War) -> None:
    for space in war.wastelands:
        zone = SHEET.layout.zones[space]
        canvas.hatch(space)
        canvas.put(zone.label_at, plates.plate, space, zone.label, True, True)
        canvas.put(zone.token_at, trefoil, 19)


def _draw_signs(canvas: Surface, view: View[VisibleWorld]) -> None:
    """Beside the names: battles to come, a larger sign for the one in hand, and the bomb's targets."""
    zones = SHEET.layout.zones
    visible = view.visible
    turn = view.visible.war.turn
    for space in turn.battles:
        canvas.put(zones[space].counter_at, pieces.battle, 1)
    if visible.battle:
        canvas.put(zones[visible.battle.place].counter_at, pieces.battle, 1.5)
    struck = {trail.target for trail in view.trails if trail.kind == "nuclear"}
    for space in sorted(
        (struck | {turn.strike.target} if turn.strike else struck).difference(visible.war.wastelands)
    ):
        x, y = zones[space].counter_at
        canvas.put((x + 3 + 22 * (space in turn.battles), y), trefoil, 12)
