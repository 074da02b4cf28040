"""Which region each pixel of a box is in, however many planes a sheet needs to say so."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from PIL import Image, ImageChops

from render.core.sheet import LAYER, Sheet

_BAND = 32  # rows, which can't meet more regions than a byte holds


class _Band(NamedTuple):
    pixels: Image.Image
    regions: list[int]  # what each value is, in this band


class Regions:
    """Several planes are merged into one, a band at a time, so that a look-up is still a single pass."""

    def __init__(self, sheet: Sheet, scale: int, box: tuple[int, int, int, int]) -> None:
        planes = [sheet.crop(plane, scale, box) for plane in sheet.layout.region_planes()]
        self._size = planes[0].size
        self._only = planes[0] if len(planes) == 1 else None
        boxes = [(0, top, planes[0].width, top + _BAND) for top in range(0, planes[0].height, _BAND)]
        self._bands = [] if self._only else [_merged([each.crop(band) for each in planes]) for band in boxes]

    def looked_up(self, values: Sequence[int]) -> Image.Image:
        """Each pixel's region's value."""
        if self._only is not None:
            return looked_up(self._only, values)
        whole = Image.new("L", self._size)
        for index, band in enumerate(self._bands):
            whole.paste(looked_up(band.pixels, [values[each] for each in band.regions]), (0, index * _BAND))
        return whole


def looked_up(plane: Image.Image, table: Sequence[int]) -> Image.Image:
    return plane.point([*table, *[0] * (256 - len(table))])


def _merged(planes: Sequence[Image.Image]) -> _Band:
    regions = [0]
    parts = []
    for layer, plane in enumerate(planes):
        table = [0] * 256
        for value, pixels in enumerate(plane.histogram()):
            if value and pixels:
                table[value] = len(regions)
                regions.append(layer * LAYER + value)
        parts.append(plane.point(table))
    return _Band(reduce(ImageChops.add_modulo, parts), regions)
