"""Where each territory stands when there is no picture. Points are a row for each, in the board's order."""

import numpy as np
from scipy.sparse import csgraph
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

from render.boards.graph import Graph
from render.boards.raster import Plane

_LARGE = 200
_FAR = 4


def as_given(graph: Graph) -> Plane | None:
    """The author's coordinates, with strays brought home. None if they say nothing about the board."""
    points = np.array([each.at for each in graph.board.territories], float)
    if len(np.unique(points, axis=0)) < 0.7 * graph.count or not np.ptp(points, axis=0).all():
        return None
    apart = cdist(points, points)
    joined = graph.joined[1:, 1:] & ~np.eye(graph.count, dtype=bool)
    if not graph.keeps_links and (usual := np.median(apart[joined]) if joined.any() else 0):
        if graph.count > 12 and joined.mean() < 0.2 and usual > 0.75 * np.median(apart):
            return None
        low, high = np.percentile(points, [10, 90], axis=0)
        outside = (abs(points - np.median(points, axis=0)) > 1.5 * (high - low).max()).any(axis=1)
        lonely = np.where(joined, apart, np.inf).min(axis=1) > 5 * usual
        strays = outside | (lonely & ~points.any(axis=1))
        for stray in np.flatnonzero(strays) if not strays.all() else ():
            near = joined[stray] & ~strays
            points[stray] = points[near if near.any() else ~strays].mean(axis=0)
    return _spread(points, 0.3)


def by_borders(graph: Graph) -> Plane:
    """Points about as far apart as they are on the graph: classical scaling, then stress majorisation."""
    abroad = graph.continent[1:, None] != graph.continent[1:]
    steps = csgraph.shortest_path(graph.joined[1:, 1:] * (1 + 0.4 * abroad), directed=False)
    steps[np.isinf(steps)] = steps[np.isfinite(steps)].max() + 1
    squares = steps**2
    centred = squares.mean(axis=0) + squares.mean(axis=1)[:, None] - squares - squares.mean()
    values, vectors = np.linalg.eigh(centred / 2)
    points = np.random.default_rng(0).normal(0, 0.05, (graph.count, 2))
    points += vectors[:, :-3:-1] * np.sqrt(abs(values[:-3:-1]))
    weights = np.divide(1, squares, out=np.zeros_like(squares), where=squares > 0)
    totals = weights.sum(axis=1)[:, None] + 1e-9
    for _ in range(max(20, min(300, 30_000 // graph.count))):
        push = weights * steps / (cdist(points, points) + 1e-9)
        points = (weights @ points + push.sum(axis=1)[:, None] * points - push @ points) / totals
    return _spread(points, 0.5 if graph.count < _LARGE else 0.7)


def is_tangled(graph: Graph, points: Plane) -> bool:
    """Whether most of a large board's borders run far past the nearest territories, so no land can follow."""
    if graph.count < _LARGE or not graph.borders:
        return False
    ends = points[np.array(list(graph.borders)) - 1]
    nearest = np.asarray(KDTree(points).query(points, 2)[0])[:, 1]
    return bool(np.median(np.hypot(*(ends[:, 0] - ends[:, 1]).T)) > _FAR * np.median(nearest))


def in_rows(graph: Graph) -> Plane:
    """The last resort, which has room for any board."""
    across = int(np.ceil(np.sqrt(1.5 * graph.count)))
    rows, columns = np.divmod(np.argsort(np.argsort(graph.continent[1:], kind="stable")), across)
    return np.column_stack([np.where(rows % 2, across - 0.5 - columns, columns), 0.87 * rows])


def _spread(points: Plane, share: float) -> Plane:
    """Pushes apart those that are nearer than a share of an even spacing."""
    sides = np.ptp(points, axis=0)
    least = share * np.sqrt(max(sides.prod(), sides.max() ** 2 / len(points), 1e-6) / len(points))
    points = points + np.random.default_rng(0).normal(0, least / 100, points.shape)
    for _ in range(60):
        one, other = KDTree(points).query_pairs(0.95 * least, output_type="ndarray").T
        between = points[one] - points[other]
        spans = np.hypot(*between.T)[:, None]
        push = between / spans * (least - spans) / 3
        np.add.at(points, one, push)
        np.add.at(points, other, -push)
    return points
