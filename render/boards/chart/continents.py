"""Tells continents apart: a tint for each, and its plate off its coast or else a badge on its land."""

import re
from itertools import product
from string import ascii_uppercase

import numpy as np
from scipy import ndimage
from scipy.spatial.distance import cdist

from render.boards import raster
from render.boards.chart.furnishing import wrappings
from render.boards.chart.page import Page, Stamp
from render.core.marks import Point
from render.core.plates import PLATE_HEIGHT, TINTS, badge, plate_width
from render.core.sheet import Plate
from render.core.text import legible, shortened, width

_STEP = 5
_SMALL = 0.8
_FARTHEST = 60  # from a plate to its coast
_LONGEST_ROW = 230


def tints(page: Page) -> list[str]:
    """By continent's number. Where tints must repeat, each takes the one whose nearest use is farthest."""
    continents = page.graph.continent[page.land[::24, ::24]]
    spots = {each: np.argwhere(continents == each) for each in range(1, len(page.graph.board.continents) + 1)}
    used = {tint: np.full((1, 2), 1e4) for tint in TINTS}
    chosen = dict.fromkeys(spots, TINTS[0])
    for each in sorted(spots, key=lambda each: -len(spots[each])):
        if len(here := spots[each]):
            tint = chosen[each] = max(TINTS, key=lambda tint: cdist(here, used[tint]).min())
            used[tint] = np.concatenate([used[tint], here])
    return ["", *chosen.values()]


def plates(page: Page, tint_of: list[str]) -> dict[str, Plate]:
    """One with a letter has yet to be given its place, in the key."""
    graph = page.graph
    usual = max(_SMALL, min(1.15, page.size))
    found: dict[str, Plate] = {}
    for number, continent in enumerate(graph.board.continents, 1):
        if number not in page.continents:
            continue
        name = legible(continent.name, f"Continent {number}").upper()
        labels = _labels(name)
        for label, size in (labels[0], usual), (labels[-1], _SMALL):
            if at := _berth(
                page, number, size * plate_width(label, continent.bonus) + 8, size * PLATE_HEIGHT + 6
            ):
                found[continent.name] = Plate(label, at, size, tint_of[number])
                break
        else:
            letter = _initials(name, {each.letter for each in found.values()})
            found[continent.name] = Plate(labels[0], (0, 0), _SMALL, tint_of[number], letter)
            _pin_badge(page, number, letter, tint_of[number])
    return found


def _initials(name: str, used: set[str]) -> str:
    """Two letters, since one would be taken for a team's."""
    words: list[str] = re.findall(r"[^\W_]+", name)
    letters = "".join(words)
    options = [letters[0] + each[0] for each in words[:0:-1]] + [letters[0] + each for each in letters[1:]]
    options += map("".join, product(ascii_uppercase, repeat=2))
    return next(each for each in options if each not in used)


def _labels(name: str) -> list[str]:
    """On one row if it is short, and on two if it can be."""
    ways = [each.split("\n") for each in wrappings(name, 2)]
    ways = ways if width(name, 26) < _LONGEST_ROW else ways[-1:]
    return ["\n".join(shortened(row, 22, _LONGEST_ROW) for row in rows) for rows in ways]


def _berth(page: Page, number: int, across: float, down: float) -> Point | None:
    """Open water that is nearer to this continent than to any other."""
    rows, columns = raster.widened(page.continents[number], int(across + _FARTHEST), page.land)
    crop = slice(rows.start, rows.stop, _STEP), slice(columns.start, columns.stop, _STEP)
    continents = page.graph.continent[page.land[crop]]
    own_waters = (page.graph.continent[page.closest[crop]] == number) & (page.offshore[crop] > down / 2)
    if not own_waters.any() or number not in continents:
        return None
    fits = raster.fits((page.offshore[crop] > 8) & ~page.taken[crop], across / _STEP + 1, down / _STEP + 1)
    sides = int(down / _STEP), int(across / _STEP)
    home = raster.mainland(ndimage.maximum_filter(continents == number, 9)) & (continents == number)
    from_home = _STEP * raster.distance_to(home)
    own = ndimage.minimum_filter(from_home, sides)
    others = ndimage.minimum_filter(
        _STEP * raster.distance_to((continents > 0) & (continents != number)), sides
    )
    ys, xs = raster.grid(fits)
    off_centre = _STEP * np.hypot(xs - xs[home].mean(), ys - ys[home].mean())
    cost = abs(own - 20) + 0.3 * from_home + 0.1 * off_centre - 0.6 * np.minimum(others, 90)
    if not (fits := fits & (own < _FARTHEST) & (own <= others + 20)).any():
        return None
    x, y = raster.peak(np.where(fits, -cost, -np.inf), crop)
    page.take_box((x - across / 2, y - down / 2, x + across / 2, y + down / 2))
    return x, y


def _pin_badge(page: Page, number: int, letter: str, tint: str) -> None:
    rows, columns = page.continents[number]
    step = min(8, 2 + (rows.stop - rows.start) * (columns.stop - columns.start) // 300_000)
    crop = slice(rows.start, rows.stop, step), slice(columns.start, columns.stop, step)
    land = page.land[crop]
    inside = page.graph.continent[land] == number
    room = step * raster.depth_in(inside & (ndimage.maximum_filter(land, 3) == land) & ~page.taken[crop])
    ys, xs = raster.grid(land)
    off_centre = step * np.hypot(xs - xs[inside].mean(), ys - ys[inside].mean())
    worth = np.minimum(room, 21) - off_centre / 60 + 100 * inside
    x, y = raster.peak(worth, crop)
    size = float(np.clip(round(room.flat[worth.argmax()] / 20, 1), 0.6, 1))
    page.stamps.append(Stamp((x, y), badge, (letter, tint), size, int(page.land[y, x])))
    page.take_disc(x, y, 20 * size)
