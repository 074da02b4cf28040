"""Takes shapes from an author's picture: an index picture, or an outline drawing that is filled."""

import io
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from engine.core.words import listed
from render.boards import raster
from render.boards.graph import Graph
from render.boards.raster import Crop, Plane

MOST_PIXELS = 16_000_000
_WORKING_PIXELS = 1_200_000
_ALIKE = 40  # how far the channels of one colour stray, as in a JPEG
_MOST_COLOURS = 24
_SEARCH = 6  # how far from a border line a seed looks for its area
_LEAST_FOUND = 0.7
_LEAST_TOUCHING = 0.35


class Unusable(Exception):
    """Says why, as the end of a sentence."""


class Traced(NamedTuple):
    land: Plane
    warnings: list[str]


def trace(graph: Graph, picture: bytes, numbers: Sequence[int] | None) -> Traced:
    image = _opened(picture)
    step = int(np.ceil(np.sqrt(image.width * image.height / _WORKING_PIXELS)))
    seeds = np.array([(0, 0), *(each.at for each in graph.board.territories)], float)
    warnings: list[str] = []
    if numbers is None:
        land = _filled(graph, _darkest(image, step), seeds / step, warnings)
    else:
        land = _indexed(np.asarray(image.getchannel("B"))[::step, ::step], numbers)
    sizes = raster.areas(land, graph.count)[1:]
    if (sizes > 0).mean() < _LEAST_FOUND:
        raise Unusable(f"it shows only {np.count_nonzero(sizes)} of the {graph.count} territories")
    across = float(np.sqrt(np.median(sizes[sizes > 0])))
    if across < 4:
        raise Unusable("its shapes are too small")
    _close_gaps(land, graph, across)
    _close_cracks(land)
    raster.fill_lakes(land, across**2 / (8 if numbers is None else 16))
    if len(raster.contacts(land).keys() & graph.borders) < _LEAST_TOUCHING * min(
        len(graph.borders), 2 * graph.count
    ):
        raise Unusable("few neighbours touch in it")
    if missing := [graph.names[each] for each in graph.numbers if not sizes[each - 1]]:
        warnings.append(f"The picture has no shape for {listed(missing, most=8)}, so one was made up.")
    _plant(land, graph, seeds / step, across)
    return Traced(land, warnings)


def _opened(picture: bytes) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(picture), formats=("BMP", "GIF", "JPEG", "PNG"))
        if image.width * image.height > MOST_PIXELS:
            raise Unusable("it is too large")
        return image.convert("RGB")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise Unusable("it can't be read") from error


def _indexed(blue: Plane, numbers: Sequence[int]) -> Plane:
    table = np.zeros(256, np.int16)
    for territory, number in reversed(list(enumerate(numbers, 1))):
        if 0 <= number < 255:
            table[number] = territory
    land = table[blue]
    # Where a picture was resized or saved as a JPEG, blended pixels bear the numbers of strangers.
    distance, closest = raster.nearest(
        land * (ndimage.maximum_filter(land, 3) == ndimage.minimum_filter(land, 3))
    )
    return np.where((land > 0) & (distance < 4), closest, 0)


def _darkest(image: Image.Image, step: int) -> Plane:
    """A large drawing is reduced by the darkest of each block, which keeps its thin lines whole."""
    pixels = np.asarray(image)
    height, width = (side // step * step for side in pixels.shape[:2])
    if not height * width:
        raise Unusable("it is too narrow")
    darkest = pixels[:height:step, :width:step].copy()
    for row, column in np.ndindex(step, step):
        np.minimum(darkest, pixels[row:height:step, column:width:step], out=darkest)
    return darkest.astype(np.int16)


def _areas_of_colour(pixels: Plane, seeds: list[tuple[int, int]]) -> Plane:
    """Every patch of the colours that the seeds stand on, by number. Lines and specks are left out."""
    patches = np.zeros(pixels.shape[:2], np.int32)
    seen = np.zeros(patches.shape, bool)
    common = Counter(tuple(pixels[y, x]) for x, y in seeds).most_common(_MOST_COLOURS)
    for colour, _ in common:
        if not (mask := (abs(pixels - np.array(colour)) <= _ALIKE).all(axis=2) & ~seen).any():
            continue
        seen |= mask
        numbered, sizes = raster.pieces(mask)
        cores = raster.areas(numbered[ndimage.minimum_filter(mask, 3)], len(sizes) - 1)
        solid = (cores > sizes / 8)[numbered] & mask
        patches[solid] = numbered[solid] + patches.max()
    return patches


def _filled(graph: Graph, pixels: Plane, seeds: Plane, warnings: list[str]) -> Plane:
    height, width, _ = pixels.shape
    spots = {
        number: (int(x), int(y))
        for number, (x, y) in enumerate(seeds)
        if number and 0 <= x < width and 0 <= y < height
    }
    if len(set(spots.values())) < _LEAST_FOUND * graph.count:
        raise Unusable("the territories' coordinates don't lie apart on it")
    patches = _areas_of_colour(pixels, list(spots.values()))
    claims: dict[int, list[int]] = {}
    for number, (x, y) in sorted(spots.items(), key=lambda spot: not patches[spot[1][::-1]]):
        crop, distance = raster.square(x, y, _SEARCH, patches)
        near = patches[crop]
        if patch := int(patches[y, x]):
            claims.setdefault(patch, []).append(number)
        elif (free := (near > 0) & ~np.isin(near, list(claims))).any():
            claims[int(near[free][distance[free].argmin()])] = [number]
    if len(claims) < _LEAST_FOUND * graph.count:
        raise Unusable(f"its outlines enclose only {len(claims)} of the {graph.count} territories")
    sizes = raster.areas(patches, 0)
    usual = float(np.median(sizes[list(claims)]))
    sides = [set(side.tolist()) for side in (patches[0], patches[-1], patches[:, 0], patches[:, -1])]
    owners = np.zeros(len(sizes), np.int16)
    owners[list(claims)] = [numbers[0] for numbers in claims.values()]
    land = owners[patches]
    for patch, numbers in claims.items():
        reached = sum(patch in side for side in sides)
        leaks = sizes[patch] > usual * {0: np.inf, 1: 40, 2: 25}.get(reached, 5) * len(numbers)
        if leaks or len(numbers) > 1:
            marks = np.zeros(land.shape, np.int16)
            for number in numbers:
                marks[spots[number][::-1]] = number
            distance, closest = raster.nearest(marks)
            inside = patches == patch
            land[inside] = np.where(leaks & (distance > 0.7 * np.sqrt(usual)), 0, closest)[inside]
            names = listed([graph.names[each] for each in numbers], most=8)
            if leaks:
                warnings.append(f"The outline of {names} leaks, so it was closed.")
            else:
                warnings.append(f"{names} share one outline in the picture, so it was divided.")
    return land


def _close_gaps(land: Plane, graph: Graph, across: float) -> None:
    """Joins neighbours that a line or a gutter parts, but not those with a strait between."""
    widest = max(5, min(0.6 * across, 40))
    fields = {
        number: (crop, raster.distance_to(land[crop] == number))
        for number, crop in raster.crops(land, int(widest) + 1)
    }
    facing = []
    for one, other in graph.borders:
        if one in fields and other in fields and (shared := raster.overlap(fields[one][0], fields[other][0])):
            facing.append((one, other, shared))
    spans = [
        (_part(fields[one], shared) + _part(fields[other], shared)).min() for one, other, shared in facing
    ]
    usual = float(np.median([span for span in spans if span <= widest] or [1]))
    gap = min(widest, max(4.5, 1.7 * usual + 2))
    sea = land == 0
    for one, other, shared in facing:
        first = _part(fields[one], shared)
        second = _part(fields[other], shared)
        between = sea[shared] & (first + second <= gap)
        if between.any() and between.sum() > (first + second)[between].mean() * min(2 * gap, across / 3):
            land[shared][between] = np.where(first < second, one, other)[between]


def _close_cracks(land: Plane) -> None:
    """A long gap that would be a hairline on the sheet is a line that the author drew, and no water."""
    reach = max(1.5, np.sqrt(land[raster.box_round(land > 0)].size) / 175)
    offshore, closest = raster.nearest(land)
    cracks, sizes = raster.pieces((raster.distance_to(offshore > reach) > reach + 1) & (land == 0))
    long = (sizes > 3 * reach**2)[cracks]
    land[long] = closest[long]


def _part(field: tuple[Crop, Plane], part: Crop) -> Plane:
    (rows, columns), values = field
    top = part[0].start - rows.start
    left = part[1].start - columns.start
    return values[top : top + part[0].stop - part[0].start, left : left + part[1].stop - part[1].start]


def _plant(land: Plane, graph: Graph, seeds: Plane, across: float) -> None:
    """Gives a disc to each territory that is missing or a speck: at its seed, or among its neighbours."""
    radius = max(2.5, across / 5)
    middles = {
        number: raster.peak(raster.depth_in(land[crop] == number), crop)
        for number, crop in raster.crops(land, 0)
    }
    sizes = raster.areas(land, graph.count)
    small = [each for each in graph.numbers if sizes[each] < 2 * radius**2]
    for number in small:
        if number not in middles:
            near = [
                middles[each] for each in np.flatnonzero(graph.joined[number]).tolist() if each in middles
            ]
            middles[number] = _site(land, seeds[number], np.array(near or list(middles.values())), across)
    for one, other in combinations(small, 2):
        if middles[one] == middles[other]:
            middles[other] = (middles[one][0] + int(2 * radius)) % land.shape[1], middles[one][1]
    for number in small:
        raster.claim(land, number, middles, radius)


def _site(land: Plane, seed: Plane, neighbours: Plane, across: float) -> tuple[int, int]:
    inside = 0 < seed[0] < land.shape[1] and 0 < seed[1] < land.shape[0]
    if not inside or np.hypot(*(neighbours - seed).T).min() > 4 * across:
        seed = neighbours.mean(axis=0)
    crop, distance = raster.square(seed[0], seed[1], across, land)
    ys, xs = np.ogrid[crop]
    clear = np.min([np.hypot(xs - x, ys - y) for x, y in neighbours[:20]], axis=0)
    return raster.peak(2 * np.minimum(clear, across / 2) - distance, crop)
