"""Hills and a compass, in whatever room is left."""

import numpy as np
from scipy import ndimage

from render.boards import raster
from render.boards.chart.page import Page, Stamp
from render.core import ornaments

_STEP = 4
_COMPASS = 92  # the room that it needs all round


def decorate(page: Page) -> None:
    land = page.land[::_STEP, ::_STEP]
    free = ~page.taken[::_STEP, ::_STEP]
    afloat = _STEP * raster.depth_in(free & (page.offshore[::_STEP, ::_STEP] > 20))
    if afloat.max() > _COMPASS:
        y, x = divmod(int(afloat.argmax()), afloat.shape[1])
        page.stamps.append(Stamp((_STEP * x, _STEP * y), ornaments.compass))
    inland = (land > 0) & (ndimage.maximum_filter(land, 9) == ndimage.minimum_filter(land, 9))
    chance = np.random.default_rng(page.graph.count)
    ranges = ndimage.gaussian_filter(chance.normal(size=land.shape), 9)
    hilly = inland & raster.fits(free, 9, 9) & (ranges > 0.75 * ranges.std())
    for row, column in np.argwhere(hilly[::3, ::2]).tolist():
        if column % 3 == row % 3 and chance.random() < 0.85:
            at = 2 * _STEP * column + chance.uniform(-3, 3), 3 * _STEP * row + chance.uniform(-2, 2)
            page.stamps.append(Stamp(at, ornaments.peak, (), float(chance.choice([0.9, 1.1, 1.3]))))
