"""From a board and its author's picture to the finished board and its art. Call it in a worker."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from engine.core.board_data import BoardData
from engine.core.words import counted
from render.boards import raster
from render.boards.chart import continents, frontiers, linking, outlining
from render.boards.chart.check import disagreements
from render.boards.chart.decoration import decorate
from render.boards.chart.furnishing import furnish
from render.boards.chart.legend import Legend
from render.boards.chart.page import Page
from render.boards.chart.painting import Easel
from render.boards.graph import Graph
from render.boards.raster import Plane
from render.boards.shapes import arranging, framing, mending, tracing
from render.boards.shapes.generating import generate
from render.core.packed import Art, PackedSheet, art_hash
from render.core.palette import SEA
from render.core.sheet import CLOSE_UP, Layout


class Baked(NamedTuple):
    board: BoardData
    """With its `sea_links`, the numbers that the map shows among `other_names`, and the hash of `art`."""
    art: bytes
    """What `render.draw`, `render.replay` and `render.preview` take as `art`."""
    warnings: tuple[str, ...]


class _Misleading(Exception):
    """These shapes can't be made to agree with the board."""


def bake(board: BoardData, picture: bytes | None = None, numbers: Sequence[int] | None = None) -> Baked:
    """Takes shapes from the picture, or generates them if it is missing or of no use.

    With `numbers`, one for each territory in order, it is an index picture. Without, an outline drawing.
    """
    graph = Graph(board)
    warnings = []
    if picture is not None:
        try:
            traced = tracing.trace(graph, picture, numbers)
            return _baked(graph, traced.land, traced.warnings, generated=False)
        except tracing.Unusable as reason:
            warnings.append(f"The shapes are generated, and the picture isn't used: {reason}.")
        except _Misleading as fault:
            warnings.append(f"The shapes are generated, since the picture would mislead: {fault}.")
    return _generated(graph, warnings)


def generated_art(board: BoardData) -> bytes:
    """Art for a board that is finished already: its sea links and its names stay as they are."""
    return _generated(Graph(board, keep_links=True), []).art


def _generated(graph: Graph, warnings: list[str]) -> Baked:
    for points, remarks in _arrangements(graph):
        try:
            return _baked(graph, generate(graph, points), warnings + remarks, generated=True)
        except _Misleading as fault:
            last = fault
    raise ValueError(f"This board can't be drawn: {last}.")


def _arrangements(graph: Graph) -> Iterator[tuple[Plane, list[str]]]:
    if (points := arranging.as_given(graph)) is not None:
        yield points, []
    points = arranging.by_borders(graph)
    if not arranging.is_tangled(graph, points):
        yield points, ["The coordinates are of no use, so the layout follows the borders."]
    yield arranging.in_rows(graph), ["The coordinates are of no use, so the territories stand in rows."]


def _baked(graph: Graph, shapes: Plane, warnings: list[str], *, generated: bool) -> Baked:
    land = framing.frame(shapes, graph.count)
    size = mending.piece_size(land, graph.count)
    if cramped := mending.mend(land, graph, size, generated=generated):
        raise _Misleading(f"there is no room for {graph.names[min(cramped)]}")
    art, board = _charted(graph, land, size)
    packed = msgspec.msgpack.encode(art)
    if faults := disagreements(PackedSheet(packed), board):
        raise _Misleading(faults[0])
    if listed := len(art.layout.listed):
        warnings = [*warnings, f"The key lists {counted(listed, 'border')} that would tangle the map."]
    return Baked(replace(board, art=art_hash(packed)), packed, tuple(warnings))


def _charted(graph: Graph, land: Plane, size: float) -> tuple[Art, BoardData]:
    fine, surety = raster.smoothed(land, 1.5, CLOSE_UP)
    page = Page(graph, fine[::CLOSE_UP, ::CLOSE_UP].copy(), size)
    apart = sorted(set(graph.borders) - raster.contacts(page.land).keys())
    barriers = frontiers.barriers(page)
    frontiers.one_way_arrows(page)
    links = linking.link(page, apart)
    starred = {end for each in links.listed for end in each}
    zones, tags, numbers = furnish(page, starred)
    linking.signposts(page, links.drawn)
    tints = continents.tints(page)
    legend = Legend(page)
    plates = legend.plates(continents.plates(page, tints))
    legend.names(tags)
    legend.borders(links.listed, tags)
    decorate(page)
    easel = Easel(page, fine, surety, tints)
    planes = easel.paint(barriers, legend.stamps, legend.height)
    names = graph.names
    layout = Layout(
        size=(page.width, page.height),
        regions=(SEA, *names[1:]),
        zones=zones,
        links=tuple(links.drawn),
        routes={},
        spots={},
        wraps=any(each.path[-1][0] >= page.width for each in links.drawn),
        piece_size=size,
        trims=tuple(easel.trims),
        plates=plates,
        key_height=legend.height,
        keyed=tuple(names[each] for each in sorted(tags)),
        listed=tuple((names[one], names[other]) for one, other in sorted(links.listed)),
        signs=tuple(sorted(page.signs)),
    )
    art = Art(layout, planes, outlining.kept([*page.stamps, *legend.stamps]))
    if graph.keeps_links:
        return art, graph.board
    territories = tuple(
        replace(each, other_names=tuple(dict.fromkeys((*each.other_names, numbers[number]))))
        if number in numbers
        else each
        for number, each in enumerate(graph.board.territories, 1)
    )
    sea_links = tuple((names[one], names[other]) for one, other in apart)
    return art, replace(graph.board, territories=territories, sea_links=sea_links)
