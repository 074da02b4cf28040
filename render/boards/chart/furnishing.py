"""Finds room in each territory for its token, its name or number, and its counter."""

import math
import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import combinations, count, pairwise
from typing import NamedTuple

import numpy as np

from engine.core.lexicon import words_of
from render.boards import raster
from render.boards.chart.page import Page, Stamp
from render.boards.graph import Graph
from render.boards.raster import Crop, Plane
from render.core.marks import Box, Point
from render.core.sheet import Zone
from render.core.text import legible
from render.core.tokens import (
    COUNTER_SIZE,
    LABEL_SIZE,
    TOKEN_RADIUS,
    label,
    label_box,
    label_width,
)

FURTHER = "*"
"""Follows the label of a territory that has borders which only the key gives."""

_STEP = 2  # pixels between the places that are tried
_REACH = 130  # how far out to sea a name may run
_SMALLEST_NAME = 15 / LABEL_SIZE


class _Spot(NamedTuple):
    worth: float
    token_at: Point
    text: str
    size: float
    label_at: Point


class Furnished(NamedTuple):
    zones: dict[str, Zone]
    tags: dict[int, str]
    """What stands in place of each name that doesn't fit."""
    numbers: dict[int, str]
    """Those, and if there are any, the numbers that end the other names: the map shows these too."""


def furnish(page: Page, starred: Collection[int]) -> Furnished:
    """The smallest choose first."""
    graph = page.graph
    boxes = dict(raster.crops(page.land, 0))
    sizes = raster.areas(page.land, graph.count)
    tags = _tags(graph)
    waters = dict(
        raster.crops(np.where(page.offshore < _REACH, page.closest, 0), int(TOKEN_RADIUS * page.size))
    )
    endings = {number: tag for number, tag in tags.items() if _ending(graph.names[number]) == tag}
    spots = {}
    for number in sorted(graph.numbers, key=lambda each: sizes[each]):
        star = FURTHER * (number in starred)
        room = _Room(page, number, waters[number])
        name = legible(graph.names[number], "")
        if spot := name and room.for_name(name + star):
            del tags[number]
        else:
            spot = room.for_tag(tags[number] + star)
        spots[number] = spot
        box = label_box(spot.text, spot.label_at, spot.size)
        page.take_disc(*spot.token_at, TOKEN_RADIUS * page.size)
        page.take_box(box)
        afloat = (page.land[raster.crop_of(box)] == 0).mean() > 0.02
        page.stamps.append(Stamp(spot.label_at, label, (spot.text, afloat), spot.size))
    zones = {}
    for number, spot in sorted(spots.items()):
        rows, columns = boxes[number]
        box = columns.start, rows.start, columns.stop, rows.stop
        counter_at = _counter_spot(page, number, spot.token_at)
        zones[graph.names[number]] = Zone(
            spot.text, spot.label_at, spot.token_at, counter_at, box, (), spot.size
        )
    shown = {number: tag for number, tag in tags.items() if tag != graph.names[number]}
    return Furnished(zones, shown, endings | shown if shown else {})


def _ending(name: str) -> str:
    return re.sub(r"^.*?0*([0-9]{0,3})$", r"\1", name)


def _tags(graph: Graph) -> dict[int, str]:
    """A number that names nothing else: the one that ends its name, if it can be.

    A finished board can't take new names, so its own are cut short.
    """
    territories = graph.board.territories
    names = [name for each in territories for name in (each.name, *each.other_names)]
    used = {"".join(words_of(name)) for name in (*names, *(each.name for each in graph.board.continents))}
    endings = [_ending(each.name) for each in territories]
    telling = {ending for ending, times in Counter(endings).items() if ending and times == 1} - used
    used |= {*endings}
    spare = (str(each) for each in count(graph.count + 1) if str(each) not in used)
    tags = {}
    for number, each in enumerate(territories, 1):
        own = [name for name in (each.name, *each.other_names) if name.isascii() and name.isdigit()]
        if own and len(own[0]) <= 4:
            tags[number] = own[0]
        elif graph.keeps_links:
            tags[number] = legible(each.name, "?")[:4].strip() + "."
        elif endings[number - 1] in telling:
            tags[number] = endings[number - 1]
        else:
            tags[number] = next(spare) if str(number) in used else str(number)
    return tags


def wrappings(name: str, most: int = 3) -> Iterator[str]:
    """The name on one line, and then on more, as evenly as its spaces and hyphens allow."""
    breaks = [at + 1 for at, letter in enumerate(name[:-2]) if letter in " -/" and at]
    for lines in range(min(most, len(breaks) + 1)):
        options = (
            "\n".join(name[start:end].strip() for start, end in pairwise((0, *cuts, len(name))))
            for cuts in combinations(breaks, lines)
        )
        yield min(options, key=label_width)


class _Room:
    """One territory and what lies round it."""

    def __init__(self, page: Page, number: int, box: Crop) -> None:
        rows, columns = box
        self.crop = slice(rows.start, rows.stop, _STEP), slice(columns.start, columns.stop, _STEP)
        self.radius = TOKEN_RADIUS * page.size
        self.name_size = max(_SMALLEST_NAME, min(1.4, 1.2 * page.size))
        land = page.land[self.crop]
        free = ~page.taken[self.crop]
        depth = _STEP * raster.depth_in(raster.mainland(land == number))
        plain = free & (page.from_seam[self.crop] > 7.5 * page.seam_size)
        self.ashore = plain & (depth > 3.5)
        self.own = raster.fits(page.closest[self.crop] == number, 3, 3)
        """Its land and its waters, whatever is there already."""
        self.anywhere = plain & self.own
        clear = _STEP * raster.depth_in(free)
        abroad = _STEP * raster.distance_to((land > 0) & (land != number))
        self.ease = np.minimum.reduce([0.6 * self.radius + 0.6 * depth, abroad + 2, clear + 2]) / self.radius
        """How much of a token is clear of others' land and of what is there already."""
        self.ease[depth < 5] = -1
        self.worth = 60 * self.ease.clip(max=1.1) + 22 * depth / depth.max()

    def for_name(self, name: str) -> _Spot | None:
        smaller = max(_SMALLEST_NAME, 0.85 * self.name_size)
        sizes = dict.fromkeys((self.name_size, smaller, max(_SMALLEST_NAME, 0.68 * self.name_size)))
        found = []
        for size in sizes:
            for text in wrappings(name):
                loss = 60 * (1 - size / self.name_size) + 4 * text.count("\n")
                for room, cost in (self.ashore, loss), (self.anywhere, loss + 17):
                    if spot := self._spot(text, size, room, 0.75):
                        found.append(spot._replace(worth=spot.worth - cost))
            if found and max(found).worth > 76:
                break
        return max(found, default=None)

    def for_tag(self, tag: str) -> _Spot:
        for size, least in (self.name_size, 0.8), (_SMALLEST_NAME, 0.6), (_SMALLEST_NAME, 0.3), (0.6, 0):
            for room in self.ashore, self.anywhere:
                if spot := self._spot(tag, size, room, least):
                    return spot
        x, y = raster.peak(self.worth, self.crop)
        return self._spot(tag, 0.6, self.own, 0) or _Spot(0, (x, y), tag, 0.6, (x, y + self.radius + 5))

    def _spot(self, text: str, size: float, room: Plane, least_ease: float) -> _Spot | None:
        """The best place for the token with the label under it, over it or beside it."""
        left, top, right, bottom = label_box(text, (0, 0), size)
        fits = raster.fits(room, (right - left) / _STEP, (bottom - top) / _STEP)
        down = self.radius + (bottom - top) / 2
        across = self.radius + right + 3
        sides = [(0, down, 0), (0, -down - 3, 5), (across, 0, 7), (-across, 0, 8)]
        sides += [(side * right * 0.6, rise, 8) for side in (1, -1) for rise in (down, -down - 3)]
        easy = self.ease >= least_ease
        found = []
        for dx, dy, cost in sides if fits.any() else ():
            shift = round(dy / _STEP), round(dx / _STEP)
            possible = _shifted(fits, *shift) & easy
            if possible.any():
                worth = np.where(possible, self.worth, -np.inf)
                x, y = raster.peak(worth, self.crop)
                at = x + _STEP * shift[1], round(y + _STEP * shift[0] - (top + bottom) / 2)
                found.append(_Spot(float(worth.max()) - cost, (x, y), text, round(size, 2), at))
        return max(found, default=None)


def _shifted(plane: Plane, down: int, across: int) -> Plane:
    """Each pixel takes the value of the one so far from it."""
    shifted = np.zeros_like(plane)
    source = plane[max(0, down) :, max(0, across) :]
    target = shifted[max(0, -down) :, max(0, -across) :]
    height, width = map(min, source.shape, target.shape)
    target[:height, :width] = source[:height, :width]
    return shifted


def _counter_spot(page: Page, number: int, token_at: Point) -> Point:
    """Against the token, where it hides least and is least abroad."""
    wide, high = (side * page.size / 2 for side in COUNTER_SIZE)
    radius = (TOKEN_RADIUS - 6) * page.size

    def box(at: Point) -> Box:
        return at[0] - wide, at[1] - high, at[0] + wide, at[1] + high

    def cost(at: Point) -> float:
        crop = raster.crop_of(box(at))
        land = page.land[crop]
        if min(box(at)) < 0 or at[0] + wide > page.width or at[1] + high > page.height:
            return math.inf
        ys, xs = np.ogrid[crop]
        hidden = page.taken[crop] & (np.hypot(xs - token_at[0], ys - token_at[1]) > TOKEN_RADIUS * page.size)
        return float(8 * hidden.sum() + (land != number).sum() / 4 + ((land != number) & (land > 0)).sum())

    turns = (math.radians(turn) for turn in (-15, -165, 0, 180, -45, -135, -90, -65, -115, 25, 155, 90))
    ways = ((math.cos(turn), math.sin(turn)) for turn in turns)
    spots = (
        (round(token_at[0] + (radius + wide) * u), round(token_at[1] + (radius + high) * v)) for u, v in ways
    )
    at = min(spots, key=cost)
    page.take_box(box(at))
    return at
