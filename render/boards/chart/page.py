"""A sheet in the making: its shapes, what has been put on it, and where there is still room."""

from collections.abc import Hashable
from typing import NamedTuple

import numpy as np

from render.boards import raster
from render.boards.graph import Graph
from render.boards.raster import Plane
from render.core.marks import Box, Point
from render.core.sprites import Design


class Stamp(NamedTuple):
    at: Point
    design: Design
    arguments: tuple[Hashable, ...] = ()
    size: float = 1
    zone: int = 0
    """Whose trim its coloured marks are, if it has any."""


class Page:
    def __init__(self, graph: Graph, land: Plane, size: float) -> None:
        self.graph = graph
        self.land = land
        self.size = size
        """Of the pieces."""
        self.height, self.width = land.shape
        self.offshore, self.closest = raster.nearest(land)
        """Each pixel's distance from land, and whose that land is."""
        self.continents = dict(raster.crops(graph.continent[land], 0))
        """The box round each that has land."""
        self.seam_size = max(0.85, min(1.3, 1.15 * size))
        self.taken = np.zeros(land.shape, bool)
        seams = np.zeros(land.shape, bool)
        low, high, x, y = raster.edges(land)
        abroad = graph.continent[low] != graph.continent[high]
        seams[y[abroad], x[abroad]] = True
        self.from_seam = raster.distance_to(seams)
        """Each pixel's distance from where two continents meet on land."""
        self.stamps: list[Stamp] = []
        self.signs: set[str] = set()

    def take_disc(self, x: float, y: float, radius: float) -> None:
        crop, distance = raster.square(x, y, radius, self.taken)
        self.taken[crop] |= distance <= radius

    def take_box(self, box: Box) -> None:
        self.taken[raster.crop_of(box)] = True

    def is_open_water(self, box: Box) -> bool:
        crop = raster.crop_of(box)
        inside = min(box) >= 0 and box[2] <= self.width and box[3] <= self.height
        return inside and not self.taken[crop].any() and not self.land[crop].any()
