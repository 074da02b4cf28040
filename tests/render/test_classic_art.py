"""The committed art of the classic board against the engine's borders."""

import pytest
from msgspec.structs import replace
from PIL import ImageDraw

from engine import RULESETS
from engine.classic.board import REGULAR
from render.classic.drawing import SHEET
from render.core import zoom
from render.core.sheet import CLOSE_UP
from scripts.maps.check import clutter, disagreements

LAYOUT = SHEET.layout
BAKED = replace(LAYOUT, links=tuple(link for link in LAYOUT.links if link.baked))


def problems(regions=None, layout=BAKED, land=REGULAR.land_borders, sea=REGULAR.sea_links):
    return disagreements(regions or SHEET.planes(1).regions, layout, land, sea)


def without(pairs, *ends):
    return [pair for pair in pairs if set(pair) != set(ends)]


def with_zone(name, **changes):
    return replace(BAKED, zones=BAKED.zones | {name: replace(BAKED.zones[name], **changes)})


def test_the_pictures_borders_are_the_rules_borders():
    assert set(LAYOUT.zones) == set(REGULAR.territories)
    assert problems() == []


def test_diceless_has_its_extra_sea_link_and_no_other():
    assert problems(layout=LAYOUT, sea=RULESETS["diceless"].board.sea_links) == []


def test_nothing_hides_anything_else():
    assert clutter(LAYOUT) == []


def test_every_border_has_an_arrow_each_way():
    neighbours = RULESETS["diceless"].board.neighbours
    assert {name: tuple(sorted(routes)) for name, routes in LAYOUT.routes.items()} == neighbours


@pytest.mark.parametrize(
    ("fault", "report"),
    [
        ({"land": without(REGULAR.land_borders, "China", "Ural")}, "China and Ural touch, but share no land"),
        ({"land": [*REGULAR.land_borders, ("China", "Japan")]}, "China and Japan need a longer border"),
        ({"sea": [*REGULAR.sea_links, ("China", "Japan")]}, "China and Japan lack their sea link"),
        ({"sea": without(REGULAR.sea_links, "Brazil", "North Africa")}, "a sea link that the rules don't"),
        ({"layout": replace(BAKED, links=BAKED.links[1:])}, "lack their sea link"),
        ({"layout": with_zone("Peru", token_at=LAYOUT.zones["Brazil"].token_at)}, "Peru's token is off Peru"),
    ],
)
def test_a_planted_disagreement_is_caught(fault, report):
    assert report in "\n".join(problems(**fault))


def test_a_land_bridge_painted_into_the_picture_is_caught():
    regions = SHEET.planes(1).regions.copy()
    bridge = [LAYOUT.zones[name].token_at for name in ("Japan", "China")]
    ImageDraw.Draw(regions).line(bridge, LAYOUT.regions.index("Japan"), 3)
    assert "China and Japan touch, but share no land border" in problems(regions)


def test_a_planted_collision_is_caught():
    layout = with_zone("Peru", counter_at=LAYOUT.zones["Brazil"].label_at)
    assert "the counter of Peru meets the name of Brazil" in clutter(layout)


def test_the_close_up_planes_show_the_same_zones():
    regions = SHEET.planes(CLOSE_UP).regions
    for name, zone in LAYOUT.zones.items():
        assert LAYOUT.regions[regions.getpixel([int(CLOSE_UP * value) for value in zone.token_at])] == name


def test_a_territorys_close_up_shows_every_neighbours_token_and_counter():
    for name, neighbours in RULESETS["diceless"].board.neighbours.items():
        window = zoom.around(SHEET, [name], neighbours)
        middle = window.left + window.width / 2, 0
        assert window.width <= 1000, name
        for zone in map(LAYOUT.zones.get, (name, *neighbours)):
            assert window.shows(SHEET.beside(zone.token_at, middle), (30, 30)), (name, zone.label)
            assert window.shows(SHEET.beside(zone.counter_at, middle), (30, 18)), (name, zone.label)
