"""Shapes from odd pictures and odd coordinates."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image, ImageDraw
from scipy.spatial.distance import pdist

from render.boards import raster
from render.boards.graph import Graph
from render.boards.shapes import arranging
from render.boards.shapes.tracing import Unusable, trace
from scripts.benchmarks._made_boards import HIGH, WIDE, bricks, file_of, index_picture, outline_picture

BOARD = bricks(5, 4)
NUMBERS = range(1, 21)
NAMES = [each.name for each in BOARD.territories]
BORDERS = set(Graph(BOARD).borders)


def moved(places):
    territories = tuple(replace(each, at=places.get(n, each.at)) for n, each in enumerate(BOARD.territories))
    return replace(BOARD, territories=territories)


def traced(picture, numbers=None, board=BOARD, kind="PNG"):
    land, warnings = trace(Graph(board), file_of(picture, kind), numbers)
    assert set(np.unique(land)) == {0, *NUMBERS}
    return land, warnings


@pytest.mark.parametrize(("kind", "mode"), [("BMP", "RGB"), ("BMP", "P"), ("JPEG", "RGB"), ("PNG", "RGBA")])
def test_an_outline_drawing_is_filled_so_that_neighbours_touch(kind, mode):
    land, warnings = traced(outline_picture(BOARD).convert(mode), kind=kind)
    assert raster.contacts(land).keys() == BORDERS
    assert not warnings


def test_thick_lines_and_lettering_are_no_water():
    picture = outline_picture(BOARD)
    x, y = BOARD.territories[6].at
    ImageDraw.Draw(picture).rectangle((x - 22, y - 19, x + 22, y + 19), outline="black", width=4)
    ImageDraw.Draw(picture).text((x + 3, y), "ab", "black")
    land, _ = traced(picture)
    assert raster.contacts(land).keys() == BORDERS
    assert land[y - 25 : y + 25, x - 25 : x + 25].all()


def test_an_index_picture_is_read_by_the_files_own_numbers():
    land, _ = traced(index_picture(BOARD), NUMBERS[::-1], replace(BOARD, territories=BOARD.territories[::-1]))
    assert land[BOARD.territories[0].at[::-1]] == 20


def test_the_blended_edges_of_an_index_picture_make_no_specks():
    picture = index_picture(BOARD)
    land, _ = traced(
        picture.resize((picture.width * 2, picture.height * 2), Image.Resampling.BILINEAR), NUMBERS
    )
    assert raster.contacts(land).keys() == BORDERS


def test_a_missing_index_value_gets_a_shape_among_its_neighbours():
    land, warnings = traced(index_picture(BOARD), [*range(1, 7), 300, *range(8, 21)], moved({6: (-50, 9000)}))
    x, y = BOARD.territories[6].at
    assert np.hypot(*(np.argwhere(land == 7).mean(axis=0) - (y, x))) < WIDE / 2
    assert warnings == [f"The picture has no shape for {NAMES[6]}, so one was made up."]


def test_a_seed_on_a_border_line_takes_the_area_that_nobody_has():
    x, y = BOARD.territories[6].at
    land, warnings = traced(outline_picture(BOARD), board=moved({6: (x - WIDE // 2, y)}))
    assert land[y, x] == 7 and not warnings


def test_two_seeds_in_one_area_divide_it():
    picture = outline_picture(BOARD)
    x, y = BOARD.territories[6].at
    ImageDraw.Draw(picture).line((x + WIDE // 2, y - 9, x + WIDE // 2, y + 9), "white")
    land, warnings = traced(picture)
    assert raster.contacts(land).keys() == BORDERS
    assert warnings == [f"{NAMES[6]} and {NAMES[7]} share one outline in the picture, so it was divided."]


def test_an_outline_that_leaks_does_not_take_the_sea():
    picture = outline_picture(BOARD)
    ImageDraw.floodfill(picture, (0, 0), (255, 255, 255))
    x, y = BOARD.territories[2].at
    ImageDraw.Draw(picture).line((x - 4, y - HIGH // 2, x + 4, y - HIGH // 2), "white")
    land, warnings = traced(picture)
    assert (land == 3).sum() < 2 * WIDE * HIGH
    assert warnings == [f"The outline of {NAMES[2]} leaks, so it was closed."]


@pytest.mark.parametrize(
    ("picture", "numbers", "board", "reason"),
    [
        (b"GIF89a", None, BOARD, "can't be read"),
        (file_of(outline_picture(BOARD))[:200], None, BOARD, "can't be read"),
        (file_of(Image.new("RGB", (300, 200), "white")), None, BOARD, "enclose only 1 of the 20"),
        (file_of(Image.new("RGB", (1, 1))), NUMBERS, BOARD, "shows only 0 of the 20"),
        (file_of(outline_picture(BOARD)), None, moved(dict.fromkeys(range(20), (0, 0))), "don't lie apart"),
    ],
    ids=["junk", "cut short", "blank", "one pixel", "all at 0,0"],
)
def test_a_useless_picture_is_turned_down_with_the_reason(picture, numbers, board, reason):
    with pytest.raises(Unusable, match=reason):
        trace(Graph(board), picture, numbers)


@pytest.mark.parametrize("place", [lambda n: (0, 0), lambda n: (9 * n, 5)], ids=["one point", "one line"])
def test_coordinates_that_say_nothing_give_way_to_the_borders(place):
    graph = Graph(moved({n: place(n) for n in range(20)}))
    assert arranging.as_given(graph) is None
    points = arranging.by_borders(graph)
    spans = [np.hypot(*(points[one - 1] - points[other - 1])) for one, other in BORDERS]
    assert max(spans) < 2 * pdist(points).min()


def test_a_stray_coordinate_is_brought_home():
    points = arranging.as_given(Graph(moved({6: (19_000, -4000)})))
    assert np.hypot(*(points[6] - BOARD.territories[6].at)) < WIDE / 2


@pytest.mark.parametrize("is_shuffled", [False, True])
def test_a_large_board_of_random_borders_is_known_to_be_a_tangle(is_shuffled):
    board = bricks(16, 14)
    names = [each.name for each in board.territories]
    if is_shuffled:
        chance = Random(1)
        territories = (replace(each, neighbours=tuple(chance.sample(names, 3))) for each in board.territories)
        board = replace(board, territories=tuple(territories))
    graph = Graph(board)
    assert arranging.is_tangled(graph, arranging.by_borders(graph)) == is_shuffled
