"""The world war's committed art agrees with the engine's board, and has room for what stands on it."""

from itertools import combinations

import pytest
import shapely

from engine.worldwar.board import CANALS, IMPASSABLE, NEIGHBOURS
from render.worldwar import nations, theatres
from render.worldwar.plates import plate_size
from render.worldwar.sheet import SHEET, quarters
from scripts.maps.check import disagreements
from scripts.maps.worldwar import BORDERS
from scripts.maps.worldwar_room import box_at, row_box
from tests.render.eyes import VISIONS, difference

LAYOUT = SHEET.layout
CORNERS = list(LAYOUT.spots.values())
OPEN = [space for space in NEIGHBOURS if space not in IMPASSABLE]


def space_at(x, y):
    return LAYOUT.regions[SHEET.planes(1).regions.getpixel((int(x) % LAYOUT.size[0], int(y)))]


def test_spaces_touch_in_the_picture_if_and_only_if_they_are_neighbours():
    assert LAYOUT.zones.keys() == NEIGHBOURS.keys()
    assert disagreements(SHEET.planes(1).regions, LAYOUT, BORDERS, [], CORNERS) == []


def test_a_wrong_border_is_noticed():
    wrong = [pair for pair in BORDERS if set(pair) != {"Germany", "Poland"}] + [
        ("Mexico", "Eastern United States")
    ]
    assert disagreements(SHEET.planes(1).regions, LAYOUT, wrong, [], CORNERS) == [
        "Eastern United States and Mexico need a longer border",
        "Germany and Poland nearly touch",
        "Germany and Poland touch, but share no land border",
    ]


def test_a_stud_marks_only_a_corner_of_four_spaces_in_a_ring():
    for corner in CORNERS:
        rim = shapely.get_coordinates(shapely.Point(corner).buffer(7))
        ring = {space_at(*point) for point in rim} & NEIGHBOURS.keys()
        assert [len(ring.intersection(NEIGHBOURS[space])) for space in ring] == [2, 2, 2, 2], ring


@pytest.mark.parametrize("canal", CANALS.values(), ids=list(CANALS))
def test_a_canal_runs_from_zone_to_zone(canal):
    one, other = canal.zones
    for zone, end in zip(canal.zones, LAYOUT.routes[one][other], strict=True):
        assert shapely.Polygon(LAYOUT.zones[zone].outlines[0]).contains(shapely.Point(end))


def test_every_open_border_has_an_arrow_and_every_open_space_a_berth():
    for space in OPEN:
        assert LAYOUT.routes[space].keys() == set(NEIGHBOURS[space]) - IMPASSABLE
        assert quarters()[space].rows, space


def test_names_and_berths_leave_each_other_clear():
    boxes = [
        (name, box_at(zone.label_at, plate_size(name, zone.label))) for name, zone in LAYOUT.zones.items()
    ]
    boxes += [(name, row_box(row)) for name in OPEN for row in quarters()[name].rows]
    tree = shapely.STRtree([box.buffer(-1.6) for _, box in boxes])
    meetings = tree.query(tree.geometries, "intersects").T
    assert [(boxes[one][0], boxes[other][0]) for one, other in meetings if one < other] == []


def test_every_space_is_whole_in_some_theatre_and_in_its_own_close_up():
    def holds(window, space):
        left, top, right, bottom = theatres.extent(space, window.left + window.width / 2)
        return window.shows((left, top), (-2, -2)) and window.shows((right, bottom), (-2, -2))

    assert [
        space for space in OPEN if not any(holds(each, space) for each in theatres.THEATRES.values())
    ] == []
    assert [space for space in NEIGHBOURS if not holds(theatres.around(space), space)] == []


@pytest.mark.parametrize("vision", VISIONS)
def test_powers_differ_in_shape_and_in_colour_for_every_kind_of_vision(vision):
    assert len({livery.shape for livery in nations.LIVERIES.values()}) == len(nations.LIVERIES)
    colours = [livery.colour for livery in nations.LIVERIES.values()] + [nations.IMPASSABLE]
    assert min(difference(*pair, vision) for pair in combinations(colours, 2)) > 19
