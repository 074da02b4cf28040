"""Small helpers between Shapely and the marks that the renderer draws."""

from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from render.core.marks import Point, Shape

Coordinates = NDArray[np.float64]
Zones = dict[str, BaseGeometry]


def union(shapes: Iterable[BaseGeometry]) -> BaseGeometry:
    return shapely.union_all(list(shapes))


def _parts(shape: BaseGeometry) -> list[BaseGeometry]:
    return [part for part in shapely.get_parts(shapely.get_parts(shape)) if not part.is_empty]


def polygons(shape: BaseGeometry) -> list[Polygon]:
    return [part for part in _parts(shape) if isinstance(part, Polygon)]


def lines(shape: BaseGeometry) -> list[LineString]:
    return [part for part in _parts(shape) if isinstance(part, LineString)]


def points(shape: BaseGeometry) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in shapely.get_coordinates(shape).round(1).tolist())


def figures(shape: BaseGeometry) -> list[Shape]:
    """An area as the renderer's shapes."""
    return [
        Shape(points(part.exterior), holes=tuple(map(points, part.interiors))) for part in polygons(shape)
    ]


def tidy(shape: BaseGeometry, island: float, lake: float = 0) -> BaseGeometry:
    """Without the islands and lakes that are smaller than the given areas."""
    return union(
        Polygon(part.exterior, [ring for ring in part.interiors if Polygon(ring).area > lake])
        for part in polygons(shape)
        if part.area > island
    )
