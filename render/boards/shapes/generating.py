"""Grows land round points, so that neighbours meet wherever the plane allows."""

import numpy as np
from PIL import Image, ImageDraw
from scipy.spatial import KDTree

from render.boards import raster
from render.boards.graph import Graph
from render.boards.raster import Plane

_PIXELS = 600_000
_LONGEST_SIDE = 1500
_FARTHEST = 2.7  # in spacings. Neighbours farther apart get a link
_WAVES = ((1.0, 0.085), (0.4, 0.042), (0.16, 0.021))  # length and height, in spacings


def generate(graph: Graph, points: Plane) -> Plane:
    spacing = _spacing(points)
    usual = float(np.median(spacing))
    sides = np.ptp(points, axis=0) + 3 * usual
    zoom = min(np.sqrt(_PIXELS / sides.prod()), _LONGEST_SIDE / sides.max())
    points = (points - points.min(axis=0) + 1.5 * usual) * zoom
    spacing = np.minimum(spacing, 1.4 * usual) * zoom
    width, height = (int(side * zoom) + 1 for side in sides)
    roads = _roads(graph, points, spacing)

    ground = Image.new("1", (width, height))
    pen = ImageDraw.Draw(ground)
    spines = Image.new("I", ground.size)
    spine_pen = ImageDraw.Draw(spines)
    reached: list[set[int]] = [set() for _ in points]
    for one, other in roads:
        ends = [tuple(points[one]), tuple(points[other])]
        pen.line(ends, 1, round(0.8 * min(spacing[one], spacing[other])))
        for third in reached[one] & reached[other]:
            pen.polygon([*ends, tuple(points[third])], 1)
        reached[one].add(other)
        reached[other].add(one)
        for start, end in (one, other), (other, one):
            tip = points[start] + 0.42 * (points[end] - points[start])
            spine_pen.line([tuple(points[start]), tuple(tip)], start + 1)
    for index, (x, y) in enumerate(points):
        pen.circle((x, y), 0.58 * spacing[index], 1)
        spine_pen.circle((x, y), 1.5, index + 1)

    chance = np.random.default_rng(graph.count)
    usual *= zoom
    cover = raster.blurred(np.asarray(ground), usual / 7)
    ashore = (cover > 12) & (cover + 900 * _noise(chance, ground.size, usual / 2) / (usual / 2) > 110)
    ashore |= cover > 225
    cells = raster.smoothed(raster.nearest(np.asarray(spines).astype(np.int16))[1], usual / 14)[0]
    land = np.where(ashore, cells, 0)
    raster.fill_lakes(land, usual**2 / 3)
    rows, columns = (
        (index + _noise(chance, ground.size, usual)).round().astype(int).clip(0, side - 1)
        for index, side in zip(np.ogrid[:height, :width], land.shape, strict=True)
    )
    return np.asarray(land[rows, columns])


def _spacing(points: Plane) -> Plane:
    """How far each point is from the few that are nearest."""
    if len(points) == 1:
        return np.ones(1)
    distances = np.asarray(KDTree(points).query(points, min(4, len(points)))[0])
    return np.asarray(distances[:, 1:].mean(axis=1))


def _roads(graph: Graph, points: Plane, spacing: Plane) -> list[tuple[int, int]]:
    """The borders that can be on land, shortest first: none crosses another, or passes through a third."""
    pairs = np.array(graph.by_land, int).reshape(-1, 2) - 1
    spans = np.hypot(*(points[pairs[:, 0]] - points[pairs[:, 1]]).T)
    near = graph.keeps_links | (spans < _FARTHEST * spacing[pairs].mean(axis=1))
    spots = points @ np.array([1, 1j])
    roads: list[tuple[int, int]] = []
    starts = ends = np.zeros(0, complex)
    for one, other in pairs[near][spans[near].argsort(kind="stable")][: 6 * graph.count].tolist():
        course = spots[other] - spots[one]
        # Turned and scaled so that the road runs from 0 to 1 along the real axis.
        others, first, last = ((each - spots[one]) / course for each in (spots, starts, ends))
        beside = (abs(others.real - 0.5) < 0.45) & (abs(others.imag * course) < 0.22 * spacing)
        over = first.imag * last.imag < -1e-9
        meets = (first.real * last.imag - last.real * first.imag)[over] / (last.imag - first.imag)[over]
        if not beside.any() and not (abs(meets - 0.5) < 0.5).any():
            roads.append((one, other))
            starts = np.append(starts, spots[one])
            ends = np.append(ends, spots[other])
    return roads


def _noise(chance: np.random.Generator, size: tuple[int, int], spacing: float) -> Plane:
    total = np.zeros(size[::-1], np.float32)
    for length, height in _WAVES:
        shape = [int(side / max(3, length * spacing)) + 2 for side in size[::-1]]
        knots = Image.fromarray(chance.uniform(-1.6, 1.6, shape).astype(np.float32))
        total += height * spacing * np.asarray(knots.resize(size, Image.Resampling.BICUBIC))
    return total
