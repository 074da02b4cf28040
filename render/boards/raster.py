"""Measures and reshapes a plane in which each pixel is a territory's number, or 0 for the sea."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter
from scipy import ndimage

Plane = NDArray[Any]
Crop = tuple[slice, slice]


def crops(land: Plane, margin: int) -> Iterator[tuple[int, Crop]]:
    """Each number that is on the plane, and the box round it."""
    for number, box in enumerate(ndimage.find_objects(land), 1):
        if box:
            yield number, widened((box[0], box[1]), margin, land)


def grid(plane: Plane) -> Plane:
    """Each pixel's row, and its column."""
    return np.indices(plane.shape, np.float32)


def box_round(mask: Plane) -> Crop:
    """The mask must not be empty."""
    rows, columns = (np.flatnonzero(mask.any(axis=axis)).tolist() for axis in (1, 0))
    return slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)


def widened(crop: Crop, margin: int, plane: Plane) -> Crop:
    rows, columns = (
        slice(max(0, side.start - margin), min(most, side.stop + margin))
        for side, most in zip(crop, plane.shape, strict=True)
    )
    return rows, columns


def overlap(one: Crop, other: Crop) -> Crop | None:
    rows, columns = (
        slice(max(a.start, b.start), min(a.stop, b.stop)) for a, b in zip(one, other, strict=True)
    )
    return (rows, columns) if rows.start < rows.stop and columns.start < columns.stop else None


def square(x: float, y: float, reach: float, plane: Plane) -> tuple[Crop, Plane]:
    """The box round a point, and each of its pixels' distance from the point."""
    crop = widened((slice(int(y), int(y) + 1), slice(int(x), int(x) + 1)), int(reach) + 1, plane)
    ys, xs = np.ogrid[crop]
    return crop, np.hypot(xs - x, ys - y)


def nearest(plane: Plane) -> tuple[Plane, Plane]:
    """For each pixel, the distance to the nearest that isn't 0, and that one's value."""
    if not plane.any():
        return np.full(plane.shape, 1e4, np.float32), plane
    rows, columns = np.asarray(
        ndimage.distance_transform_edt(plane == 0, return_distances=False, return_indices=True)
    )
    values = plane[rows, columns]
    # SciPy's own distances take four times the memory.
    rows -= np.arange(plane.shape[0], dtype=np.int32)[:, None]
    columns -= np.arange(plane.shape[1], dtype=np.int32)
    rows *= rows
    columns *= columns
    rows += columns
    return np.sqrt(rows, dtype=np.float32), values


def distance_to(mask: Plane) -> Plane:
    return nearest(mask)[0]


def depth_in(mask: Plane) -> Plane:
    return distance_to(~np.pad(mask, 1))[1:-1, 1:-1]


def peak(plane: Plane, crop: Crop) -> tuple[int, int]:
    """The x and y of the highest value in a crop, on the whole plane."""
    row, column = np.unravel_index(plane.argmax(), plane.shape)
    rows, columns = crop
    return int(columns.start + column * (columns.step or 1)), int(rows.start + row * (rows.step or 1))


def areas(land: Plane, count: int) -> Plane:
    return np.bincount(land.ravel(), minlength=count + 1)


class Edges(NamedTuple):
    """Where two territories meet: a row for each pixel edge."""

    low: Plane
    high: Plane
    x: Plane
    y: Plane


def edges(land: Plane, *, corners: bool = False) -> Edges:
    found = []
    sides = [(land[:-1], land[1:]), (land[:, :-1], land[:, 1:])]
    diagonals = [(land[:-1, :-1], land[1:, 1:]), (land[:-1, 1:], land[1:, :-1])]
    for here, there in sides + diagonals * corners:
        y, x = np.nonzero((here != there) & (here > 0) & (there > 0))
        found.append((np.minimum(here[y, x], there[y, x]), np.maximum(here[y, x], there[y, x]), x, y))
    return Edges(*map(np.concatenate, zip(*found, strict=True)))


def contacts(land: Plane) -> Counter[tuple[int, int]]:
    """How many pixel edges each two territories share, the lower number first."""
    low, high, _, _ = edges(land)
    return Counter(zip(low.tolist(), high.tolist(), strict=True))


def blurred(mask: Plane, radius: float, zoom: int = 1) -> Plane:
    """How much a mask covers round each pixel, from 0 to 255."""
    image = Image.fromarray(mask.astype(np.uint8) * 255).filter(ImageFilter.GaussianBlur(float(radius)))
    return np.asarray(image.resize((image.width * zoom, image.height * zoom), Image.Resampling.BILINEAR))


def smoothed(land: Plane, radius: float, zoom: int = 1, coast: int = 128) -> tuple[Plane, Plane]:
    """The plane without its steps, and how surely each pixel is its territory's: 128 on an edge."""
    smooth = np.zeros((land.shape[0] * zoom, land.shape[1] * zoom), np.int16)
    best = np.zeros(smooth.shape, np.uint8)
    for number, crop in crops(land, int(3 * radius) + 2):
        cover = blurred(land[crop] == number, radius, zoom)
        large = tuple(slice(side.start * zoom, side.stop * zoom) for side in crop)
        smooth[large][cover > best[large]] = number
        np.maximum(best[large], cover, out=best[large])
    smooth[blurred(land > 0, radius, zoom) < coast] = 0
    return smooth, best


def pieces(mask: Plane) -> tuple[Plane, Plane]:
    """A mask's connected pieces by number, and their areas. That of 0 is given as 0."""
    numbered, count = ndimage.label(mask)
    sizes = areas(numbered, count)
    sizes[0] = 0
    return numbered, sizes


def mainland(mask: Plane) -> Plane:
    numbered, sizes = pieces(mask)
    return np.asarray(mask & (numbered == sizes.argmax()))


def fill_lakes(land: Plane, largest: float) -> None:
    numbered, sizes = pieces(land == 0)
    lakes = (sizes < largest)[numbered] & (land == 0)
    if lakes.any():
        land[lakes] = nearest(land)[1][lakes]


def claim(land: Plane, number: int, middles: dict[int, tuple[int, int]], radius: float) -> None:
    """Gives a territory a disc round its middle, but for what lies nearer to another's."""
    x, y = middles[number]
    crop, distance = square(x, y, radius, land)
    ys, xs = np.ogrid[crop]
    disc = distance <= radius
    for other in np.unique(land[crop]).tolist():
        if other in middles and other != number:
            u, v = middles[other]
            disc &= (land[crop] != other) | (distance < np.hypot(xs - u, ys - v))
    land[crop][disc] = number


def crop_of(box: tuple[float, float, float, float]) -> Crop:
    left, top, right, bottom = (max(0, round(edge)) for edge in box)
    return slice(top, bottom), slice(left, right)


def fits(room: Plane, width: float, height: float) -> Plane:
    """Where the middle of a box can be, with all of the box in the room."""
    sides = int(height) // 2 * 2 + 1, int(width) // 2 * 2 + 1
    return np.asarray(ndimage.minimum_filter(room, sides, mode="constant"))
