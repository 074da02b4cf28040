"""Fits shapes to a sheet, and enlarges the crowded parts."""

import numpy as np
from PIL import Image
from scipy import fft, ndimage

from render.boards import raster
from render.boards.raster import Plane

MARGIN = 44
_PLATE_MARGIN = 70  # where the land leaves plates no other water
_NARROWEST = 1600  # the banner and six seats' cards need this
_LOWEST = 640
_LARGEST = (2400, 2100)
_ROOMY = 12_000  # the area in which a token and a name are at ease
_LEAST_ROOM = 9000  # on the sheet for each territory, sea and all
_GRID = 7  # pixels to a cell of the warp
_ROUNDS = 14


def frame(shapes: Plane, count: int) -> Plane:
    shapes = shapes[raster.box_round(shapes > 0)]
    pad = max(shapes.shape) // 50 + 1
    shapes = np.pad(shapes, pad)
    width, height = _size(shapes.shape[1] / shapes.shape[0], count)
    down, across = (
        np.asarray(Image.fromarray(each).resize((width, height), Image.Resampling.BILINEAR))
        for each in _warp(shapes, count, width, height)
    )
    land = _sampled(shapes, down, across)
    beside = max(MARGIN, (_NARROWEST - width + 1) // 2)
    above = max(_PLATE_MARGIN if (land > 0).mean() > 0.55 else MARGIN, (_LOWEST - height + 1) // 2)
    land = np.pad(land, ((above, above), (beside, beside)))
    step = np.sqrt(width * height / shapes.size)
    return raster.smoothed(land, min(5, max(1.2, 0.8 * step)), coast=112)[0]


def _size(aspect: float, count: int) -> tuple[int, int]:
    """More room for more territories. A long, thin board is stretched the other way."""
    area = np.interp(count, (4, 12, 45, 110, 250), (0.45e6, 1.2e6, 2.3e6, 3.0e6, 3.6e6))
    eased = float(np.clip(aspect, 0.8, 2.4))
    aspect = float(np.clip(eased, aspect / 1.5, aspect * 1.5))
    width = min(np.sqrt(area * aspect), _LARGEST[0] - 2 * MARGIN, (_LARGEST[1] - 2 * MARGIN) * aspect)
    height = width / aspect
    least = min(max(120, _LEAST_ROOM * count / max(width, height)), np.sqrt(area / 2))
    return int(max(least, width)), int(max(least, height))


def _sampled(shapes: Plane, down: Plane, across: Plane) -> Plane:
    rows = down.astype(np.int32).clip(0, shapes.shape[0] - 1)
    return np.asarray(shapes[rows, across.astype(np.int32).clip(0, shapes.shape[1] - 1)])


def _warp(shapes: Plane, count: int, width: int, height: int) -> list[Plane]:
    """For each cell of the sheet, the row and column that it shows.

    Land flows out of the territories that are too small, as a liquid would, so no border is made or lost.
    """
    cells = np.indices((height // _GRID, width // _GRID), np.float32)
    shape = cells.shape[1:]
    source = [(cells[axis] + 0.5) * np.float32(shapes.shape[axis] / shape[axis]) for axis in (0, 1)]
    first = raster.areas(shapes, count) * cells[0].size / shapes.size
    wanted = np.minimum(min(_ROOMY, 0.5 * width * height / count) / _GRID**2, 9 * first + 1)
    down, across = (2 * np.cos(np.pi * np.arange(side) / side) - 2 for side in shape)
    laplacian = down[:, None] + across
    laplacian[0, 0] = np.inf
    for _ in range(_ROUNDS):
        land = _sampled(shapes, *source)
        lack = np.log(wanted / (raster.areas(land, count) + 1)).clip(0, 1)
        lack[0] = 0
        if lack.max() < 0.15:
            break
        pressure = fft.idctn(fft.dctn(ndimage.gaussian_filter(lack[land], 1.5)) / laplacian)
        origin = cells - 0.4 * np.array(np.gradient(pressure))
        source = [ndimage.map_coordinates(each, origin, order=1, mode="nearest") for each in source]
    return source
