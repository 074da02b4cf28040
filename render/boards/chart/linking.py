"""Lays a dotted line between neighbours that don't touch. Points are complex numbers here."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse import csgraph

from render.boards import raster
from render.boards.chart.page import Page, Stamp
from render.boards.graph import Border
from render.boards.raster import Plane
from render.core import signs
from render.core.marks import Mark, Point, along, length
from render.core.sheet import Link
from render.core.text import MEDIUM, legible, shortened, width, write

_MOST_TRIED = 700
_MOST_SPOKES = 8  # on a board of many links, a territory with more has them listed
_STRAIT = 55  # but for those that are this short
_MOST_VOYAGES = 60
_OVERLAND = 1500  # pixels of links that may cross others' land on one sheet
_BRIDGE = 22  # a crossing this short, as over a corner, doesn't count towards that
_BENDS = np.array([0.07, -0.07, 0.25, -0.25, 0.5, -0.5])
_CELL = 8
_ELBOW_ROOM = 36  # a link that ends nearer than this to a land border might be either side's


class _Course(NamedTuple):
    cost: float
    path: Plane
    overland: float
    """How far it runs over others' land."""
    entangled: float
    """How far it runs over other links."""


class Links(NamedTuple):
    drawn: list[Link]
    listed: list[Border]
    """Those that would make a tangle. The key lists them."""


def link(page: Page, borders: Sequence[Border]) -> Links:
    if not borders:
        return Links([], [])
    pilot = _Pilot(page)
    ordered = sorted(borders, key=pilot.span)
    links = Links([], ordered[_MOST_TRIED:])
    allowance = float(_OVERLAND)
    few = len(ordered) <= page.graph.count
    longest = 450 if few else 140
    spokes = Counter(end for each in ordered for end in each)
    for each in ordered[:_MOST_TRIED]:
        if not few and max(spokes[end] for end in each) > _MOST_SPOKES and pilot.span(each) > _STRAIT:
            links.listed.append(each)
            continue
        ends, course = pilot.course(each)
        overland = course.overland if course.overland > _BRIDGE else 0
        if overland > min(allowance, longest) or course.entangled > longest / 2.5:
            links.listed.append(each)
        else:
            allowance -= overland
            links.drawn.append(pilot.lay(each, ends, course.path))
    return links


class _Pilot:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.size = max(0.7, min(1, page.size))
        self.voyages = 0
        self.ports: dict[int, Plane] = {}
        self.inland = np.zeros(page.land.shape, np.float32)
        """From 0 on a territory's edge to 1 in its middle, where its token will stand."""
        for number, crop in raster.crops(page.land, 0):
            depth = raster.depth_in(raster.mainland(page.land[crop] == number))
            self.inland[crop] += depth / depth.max()
            rows, columns = np.nonzero(abs(depth - min(depth.max(), 7 * self.size)) < 0.6)
            _, one_to_a_cell = np.unique(columns // 11 + 1j * (rows // 11), return_index=True)
            self.ports[number] = (columns + crop[1].start + 1j * (rows + crop[0].start))[one_to_a_cell]
        self.breadth = np.ptp(np.flatnonzero(page.land.any(axis=0)))
        self.near = np.where(page.offshore < 11, page.closest, 0)
        borders = np.zeros(page.land.shape, bool)
        _, _, x, y = raster.edges(page.land)
        borders[y, x] = True
        self.crowding = 5 * (_ELBOW_ROOM * self.size - raster.distance_to(borders)).clip(min=0)
        """The cost of ending a link at each pixel."""

    def span(self, border: Border) -> float:
        one, other = (self.ports[each][::3] for each in border)
        return float(abs(one[:, None] - other).min())

    def course(self, border: Border) -> tuple[Border, _Course]:
        """The best course, and its ends in order. One that goes round the back of the world runs eastward."""
        page = self.page
        west, east = sorted(border, key=lambda each: self.ports[each].real.mean())
        options = [((west, east), self._curve(west, east, 0))]
        across = self.ports[east].real.min() - self.ports[west].real.max()
        wraps = page.graph.board.wraps
        if across > self.breadth * (0.4 if wraps else 0.6):
            behind = self._curve(east, west, page.width)
            options.append(((east, west), behind._replace(cost=behind.cost / (3 if wraps else 1))))
        best = min(options, key=lambda option: option[1].cost)
        if best[1].overland > _BRIDGE and self.voyages < _MOST_VOYAGES:
            self.voyages += 1
            if voyage := self._voyage(west, east, longest=2.2 * self.span(border) + 200):
                best = min(best, ((west, east), voyage), key=lambda option: option[1].cost)
        return best

    def _at(self, plane: Plane, points: Plane) -> Plane:
        rows = points.imag.astype(int).clip(0, self.page.height - 1)
        return np.asarray(plane[rows, points.real.astype(int) % self.page.width])

    def _curve(self, one: int, other: int, shift: int) -> _Course:
        starts = self.ports[one]
        ends = self.ports[other] + shift
        spans = abs(starts[:, None] - ends)
        spans += 60 * self._at(self.page.taken, starts)[:, None] + 60 * self._at(self.page.taken, ends)
        spans += self._at(self.crowding, starts)[:, None] + self._at(self.crowding, ends)
        # The best port opposite each port, so that the choice is wide and not twenty of a kind.
        pairs = {(start, int(spans[start].argmin())) for start in spans.min(axis=1).argsort()[:28:2]}
        pairs |= {(int(spans[:, end].argmin()), end) for end in spans.min(axis=0).argsort()[:28:2]}
        first, last = np.array(sorted(pairs)).T
        start = starts[first][:, None, None]
        way = ends[last][:, None, None] - start
        share = np.linspace(0, 1, int(abs(way).max() / 5) + 8)
        paths = start + way * (share + 2j * _BENDS[:, None] * share * (1 - share))
        return self._best(paths.reshape(-1, len(share)), one, other, wraps=bool(shift))

    def _best(self, paths: Plane, one: int, other: int, *, wraps: bool = False) -> _Course:
        page = self.page
        steps = abs(np.gradient(paths, axis=1))
        under = self._at(page.land, paths)
        near = self._at(self.near, paths)
        overland = (under > 0) & (under != one) & (under != other)
        grazing = (near > 0) & (near != one) & (near != other)
        taken = self._at(page.taken, paths)
        off = abs(paths.imag - page.height / 2) > page.height / 2 - 8
        off |= (abs(paths.real - page.width / 2) > page.width / 2 - 8) & (not wraps)
        toll = 1 + 6 * overland + 3 * grazing + 4 * taken + 14 * self._at(self.inland, paths) + 500 * off
        costs = (steps * toll).sum(axis=1) + 70 * taken[:, [0, -1]].sum(axis=1)
        costs += self._at(self.crowding, paths[:, [0, -1]]).sum(axis=1)
        best = costs.argmin()
        return _Course(costs[best], paths[best], steps[best] @ overland[best], steps[best] @ taken[best])

    @cached_property
    def _waters(self) -> sparse.csr_array:
        """Steps between cells of open water, which cost more near a coast."""
        offshore = self.page.offshore[::_CELL, ::_CELL].copy()
        offshore[[0, 1, -2, -1]] = offshore[:, [0, 1, -2, -1]] = 0
        cells = np.arange(offshore.size).reshape(offshore.shape)
        found = []
        for down, across in (0, 1), (1, 0), (1, 1), (1, -1), (1, 2), (2, 1), (1, -2), (2, -1):
            least = np.minimum(offshore, np.roll(offshore, (-down, -across), (0, 1)))
            afloat = least > 8
            cost = _CELL * math.hypot(down, across) * (1 + 16 / least[afloat])
            found.append((cost, cells[afloat], np.roll(cells, (-down, -across), (0, 1))[afloat]))
        costs, here, there = map(np.concatenate, zip(*found, strict=True))
        return sparse.csr_array((costs, (here, there)), shape=(cells.size, cells.size))

    def _voyage(self, one: int, other: int, longest: float) -> _Course | None:
        """The way round by sea."""
        offshore, closest = (plane[::_CELL, ::_CELL] for plane in (self.page.offshore, self.page.closest))
        rows, columns = np.indices(offshore.shape)
        spots = (_CELL * (columns + 1j * rows)).ravel()
        roads = []
        for each in one, other:
            cells = np.flatnonzero((closest == each) & (offshore > 8) & (offshore < 18))
            roads.append(cells[abs(spots[cells, None] - self.ports[each]).min(axis=1) < 28])
        if not all(map(len, roads)):
            return None
        costs, before, _ = csgraph.dijkstra(
            self._waters, False, roads[0], return_predecessors=True, limit=1.5 * longest, min_only=True
        )
        cell = roads[1][costs[roads[1]].argmin()]
        if np.isinf(costs[cell]):
            return None
        way: list[complex] = []
        while cell >= 0:
            way.insert(0, spots[cell])
            cell = before[cell]
        start, end = (
            ports[(abs(ports - at) + self._at(self.crowding, ports) / 5).argmin()]
            for ports, at in ((self.ports[one], way[0]), (self.ports[other], way[-1]))
        )
        corners = np.array([start, *way, end])
        path = np.interp(np.arange(0, len(corners) - 0.9, 0.25), np.arange(len(corners)), corners)
        path = ndimage.gaussian_filter1d(path, 4, mode="nearest")
        return self._best(np.array([[start, *path, end]]), one, other)

    def lay(self, border: Border, ends: Border, course: Plane) -> Link:
        page = self.page
        names = page.graph.names
        kept = np.linspace(0, len(course) - 1, min(len(course), 40)).round().astype(int)
        path = tuple((round(float(each.real), 1), round(float(each.imag), 1)) for each in course[kept])
        by_land = page.graph.keeps_links and border not in page.graph.by_sea
        span = length(path)
        steps = max(2, round(span / (2 if by_land else 12 * self.size)))
        dots = [along(path, span * step / steps) for step in range(steps + 1)]
        for design in signs.wake, signs.dot:
            page.stamps += [Stamp((x % page.width, y), design, (), self.size) for x, y, _ in dots]
        page.signs.add(signs.CAUSEWAY if by_land else signs.SEA_LINK)
        way = page.graph.way(border)
        for end, (x, y, heading), turn in (ends[0], dots[0], 180), (ends[1], dots[-1], 0):
            at = x % page.width, y
            if way and way[1] == end:
                page.stamps.append(Stamp(at, signs.tip, (5 * round((heading + turn) / 5),), self.size))
                page.signs.add(signs.ONE_WAY)
            else:
                page.stamps.append(Stamp(at, signs.port, (), self.size))
            page.take_disc(*at, 14 * self.size)
        for x, y, _ in dots:
            page.take_disc(x % page.width, y, 8 * self.size)
        return Link((names[ends[0]], names[ends[1]]), path)


def signposts(page: Page, links: Iterable[Link]) -> None:
    """Says at both edges where a link that goes round the back of the world leads, if there is room."""
    for each in links:
        if each.path[-1][0] >= page.width:
            y = min(each.path, key=lambda point: abs(point[0] - page.width))[1]
            for beyond, side in zip(each.ends, (-1, 1), strict=True):
                _signpost(page, (page.width / 2 + side * (page.width / 2 - 6), y), beyond, side > 0)


def _signpost(page: Page, at: Point, beyond: str, eastward: bool) -> None:
    words = shortened(f"to {legible(beyond, '…')}", 18, 170, MEDIUM)
    across = width(words, 18, MEDIUM)
    left = at[0] - across * eastward
    for drop in -22, 22, -40, 40, -60, 60:
        box = left - 2, at[1] + drop - 11, left + across + 2, at[1] + drop + 11
        if page.is_open_water(box):
            page.stamps.append(Stamp((left, at[1] + drop), _words, (words,)))
            page.take_box(box)
            return


def _words(text: str) -> list[Mark]:
    return write(text, 0, 0, 18, face=MEDIUM, align=0, halo=2, opacity=0.92)
