"""Paints what never changes, at twice the sheet's size. Each line is a band of a distance, so it's smooth."""

import zlib
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from render.boards import raster
from render.boards.chart.page import Page, Stamp
from render.boards.raster import Plane
from render.core.palette import CREAM, INK, PURE
from render.core.sheet import CLOSE_UP, LAYER, Trim
from render.core.sprites import FINE, rasterise, scaled
from render.core.tiles import TiledPlane, tiled

Profile = Sequence[tuple[float, float]]
"""Pairs of a distance in pixels and a value there."""

_UNIT = 8  # a distance is held in a byte, in eighths of a pixel
_SHALLOWS = 25
_SEA: Profile = ((0, 7), (43, 7), (45, 6), (63, 6), (65, 5), (91, 5), (93, 4))
_COAST: Profile = (
    (1.7, 0),
    (2.4, 15),
    (5.2, 15),
    (5.9, 5),
    (12, 5),
    (13, 4),
    (_SHALLOWS - 1, 3),
    (_SHALLOWS, 3),
)
_LAND: Profile = ((4, PURE - 2), (5, PURE - 1), (9.5, PURE - 1), (10.5, PURE))
_SEAM: Profile = ((0.5, CREAM), (1.8, PURE + 1), (4.9, PURE + 1), (5.6, INK))


class Easel:
    """`fine` is the land at twice the size, and `surety` says how far each of its pixels is from an edge."""

    def __init__(self, page: Page, fine: Plane, surety: Plane, tints: list[str]) -> None:
        self.page = page
        self.regions = fine
        self.surety = Image.fromarray(surety)
        self.tints = tints
        self.trims: list[Trim] = []
        self._ashore: dict[int, int] = {}

    def _region(self, trim: Trim) -> int:
        self.trims.append(trim)
        return self.page.graph.count + len(self.trims)

    def _trim_of(self, zone: int) -> int:
        graph = self.page.graph
        if zone not in self._ashore:
            self._ashore[zone] = self._region(
                Trim(self.tints[graph.continent[zone]], (graph.names[zone],), True)
            )
        return self._ashore[zone]

    def paint(
        self, barriers: Plane, key: Sequence[Stamp], key_height: int
    ) -> dict[int, dict[str, TiledPlane]]:
        ashore = Image.fromarray(self.regions > 0).convert("L")
        tones = self._sea()
        if barriers.any():
            tones.paste(INK, mask=_wall(barriers))
        tones.paste(self._land(), mask=ashore)
        self._seams(tones, ashore)
        page = self.page
        small = Image.new("L", (page.width, page.height + key_height), INK)
        small.paste(scaled(tones.reduce(CLOSE_UP), 1 / FINE))
        regions = np.pad(self.regions[::CLOSE_UP, ::CLOSE_UP], ((0, key_height), (0, 0)))
        planes = {1: (small, regions), CLOSE_UP: (scaled(tones, 1 / FINE), self.regions)}
        for scale, (plane, regions) in planes.items():
            self._stamp(plane, regions, [*page.stamps, *key] if scale == 1 else page.stamps, scale)
        return {scale: self._packed(*each) for scale, each in planes.items()}

    def _sea(self) -> Image.Image:
        page = self.page
        graph = page.graph
        depths = _field(page.offshore[::2, ::2], 2, radius=5).point(_table(_SEA, FINE, unit=2))
        tones = depths.resize(self.surety.size, Image.Resampling.BILINEAR)
        pen = ImageDraw.Draw(tones)
        for x in range(124, tones.width, 250):
            pen.line((x, 0, x, tones.height), 6 * FINE)
        for y in range(40, tones.height, 250):
            pen.line((0, y, tones.width, y), 6 * FINE)
        near = _enlarged(_field(page.offshore, _UNIT, radius=1))
        shallows = near.point(_table(((_SHALLOWS - 0.1, 255), (_SHALLOWS, 0))), "1")
        tones.paste(near.point(_table(_COAST, FINE)), mask=shallows)
        numbers = np.zeros(len(self.tints), np.int16)
        for continent in range(1, len(self.tints)):
            zones = tuple(graph.names[each] for each in graph.members(continent))
            numbers[continent] = self._region(Trim(self.tints[continent], zones))
        waters = numbers[graph.continent][page.closest]
        tinted = np.asarray(shallows)
        for row, column in np.ndindex(CLOSE_UP, CLOSE_UP):
            part = slice(row, None, CLOSE_UP), slice(column, None, CLOSE_UP)
            np.copyto(self.regions[part], waters, where=tinted[part] & (self.regions[part] == 0))
        return tones

    def _land(self) -> Image.Image:
        land = self.page.land
        edge = land == 0
        _, _, x, y = raster.edges(land)
        edge[y, x] = True
        tones = _enlarged(_field(raster.distance_to(edge), _UNIT, radius=1.5)).point(_table(_LAND, FINE))
        half = 205 if self.page.size > 0.7 else 192
        return ImageChops.multiply(
            tones, self.surety.point(_table(((half - 16, 0), (half + 12, 255)), unit=1))
        )

    def _seams(self, tones: Image.Image, ashore: Image.Image) -> None:
        """Where continents meet on land, each side has a band of its own tint."""
        page = self.page
        unit = _UNIT / page.seam_size
        # An edge lies half a pixel below and to the right of the pixel that stands for it.
        field = ImageChops.offset(_enlarged(_field(page.from_seam, unit, radius=0.9)), 1)
        field.paste(255, mask=ImageChops.invert(ashore))
        tones.paste(field.point(_table(_SEAM, FINE)), mask=field.point(_table(((7.2, 255), (7.9, 0)))))
        band = np.nonzero(np.asarray(field) < 6.4 * _UNIT)
        zones, places = np.unique(self.regions[band], return_inverse=True)
        self.regions[band] = np.array([self._trim_of(int(zone)) for zone in zones])[places]

    def _stamp(self, tones: Image.Image, regions: Plane, stamps: Sequence[Stamp], scale: int) -> None:
        sprite_of = lru_cache(64)(lambda design, arguments, size: rasterise(design(*arguments), size * scale))
        for stamp in stamps:
            sprite = sprite_of(stamp.design, stamp.arguments, stamp.size)
            x, y = (round(each * scale) for each in stamp.at)
            tones.paste(sprite.tones, (x + sprite.x, y + sprite.y), sprite.opacity)
            for _, patch in sprite.colours:
                rows, columns = np.nonzero(np.asarray(patch.mask))
                height, width = regions.shape
                spots = (rows + y + patch.y).clip(0, height - 1), (columns + x + patch.x).clip(0, width - 1)
                regions[spots] = self._trim_of(stamp.zone)

    def _packed(self, tones: Image.Image, regions: Plane) -> dict[str, TiledPlane]:
        planes = {"tones": tiled(tones, zlib.compress)}
        total = self.page.graph.count + len(self.trims)
        for layer, first in enumerate(range(1, total + 1, LAYER)):
            table = np.zeros(total + 1, np.uint8)
            table[first : first + LAYER] = range(1, min(LAYER, total + 1 - first) + 1)
            planes[f"regions{layer or ''}"] = tiled(Image.fromarray(table[regions]), zlib.compress)
        return planes


def _wall(barriers: Plane) -> Image.Image:
    return _enlarged(_field(raster.distance_to(barriers), _UNIT, radius=1)).point(_table(((8, 255), (9, 0))))


def _field(distance: Plane, unit: float, radius: float) -> Image.Image:
    levels = (distance * np.float32(unit)).clip(max=255).astype(np.uint8)
    return Image.fromarray(levels).filter(ImageFilter.GaussianBlur(radius))


def _enlarged(field: Image.Image) -> Image.Image:
    return field.resize((field.width * CLOSE_UP, field.height * CLOSE_UP), Image.Resampling.BILINEAR)


def _table(profile: Profile, times: int = 1, unit: int = _UNIT) -> list[int]:
    distances, values = zip(*profile, strict=True)
    return [round(times * value) for value in np.interp(np.arange(256) / unit, distances, values)]
