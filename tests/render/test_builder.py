"""The map builder, from Natural Earth to a picture, on a board of four zones."""

import io

import pytest
from msgspec.structs import replace
from PIL import Image

from render.core import zoom
from render.core.canvas import Canvas
from render.core.palette import SEA
from render.core.sheet import Layout, Sheet
from scripts.maps import land, place, scenery
from scripts.maps.bake import bake
from scripts.maps.check import clutter, disagreements
from scripts.maps.earth import Earth
from scripts.maps.recipe import Claim, Landmass, Recipe

PINS = [(-9, 43, 150, 70), (3, 42, 450, 90), (-9, 37, 150, 290), (-1, 37, 370, 290)]
IBERIA = Recipe(
    size=(600, 380),
    claims=[Claim("West", "PRT ESP", [(-10, 35), (-4, 44)]), Claim("East", "ESP", [(-5, 35), (3.5, 44)])],
    landmasses=[Landmass(["West", "East"], PINS)],
    seas={
        "Ocean": [[(0, 0), (230, 0), (230, 380), (0, 380)]],
        "Sea": [[(0, 0), (600, 0), (600, 380), (0, 380)]],
    },
)


@pytest.fixture(scope="module")
def earth():
    return Earth()


@pytest.mark.long
def test_a_board_with_sea_zones_is_built_checked_and_drawn(earth, tmp_path):
    ashore = land.survey(earth, IBERIA, straits=[]).zones
    seas = land.waters(IBERIA, ashore)
    zones = place.furnish(ashore | seas, IBERIA, links=[])
    layout = Layout(IBERIA.size, (SEA, *zones), zones, (), {}, {})
    bake(
        tmp_path,
        layout,
        [*scenery.sea(ashore, IBERIA.size), *scenery.sea_zones(seas), *scenery.ground(ashore)],
    )

    sheet = Sheet(tmp_path)
    borders = [("West", "East"), ("West", "Ocean"), ("West", "Sea"), ("East", "Sea"), ("Ocean", "Sea")]
    assert disagreements(sheet.planes(1).regions, sheet.layout, borders, []) == []
    assert clutter(sheet.layout) == []
    picture = Image.open(io.BytesIO(Canvas(sheet, zoom.whole(sheet), {"East": "#ff0000"}).png()))
    assert picture.convert("RGB").getpixel(zones["East"].token_at) == (255, 0, 0)


def test_pins_that_fold_the_land_are_refused(earth):
    crossed = [(*PINS[0][:2], *PINS[1][2:]), (*PINS[1][:2], *PINS[0][2:]), *PINS[2:]]
    with pytest.raises(ValueError, match="fold the landmass of West"):
        land.survey(earth, replace(IBERIA, landmasses=[Landmass(["West", "East"], crossed)]), straits=[])
