"""The committed art of the board of 2210 against the engine's borders."""

import pytest
import shapely
from msgspec.structs import replace
from shapely.affinity import translate

from engine.capitals.board import BORDERS, LANDING_SITES, NEIGHBOURS, REGIONS, TERRITORIES
from render.capitals.drawing import SHEET
from render.capitals.pieces import small_plate
from render.core.plates import plate
from render.core.sprites import rasterise
from render.core.tokens import NEUTRAL
from scripts.maps.capitals import LINKED, TOUCHING, crowding
from scripts.maps.check import disagreements
from scripts.maps.place import label_box, token_area

LAYOUT = SHEET.layout


def test_the_pictures_borders_are_the_rules_borders():
    assert set(LAYOUT.zones) == set(TERRITORIES)
    assert set(map(frozenset, TOUCHING + LINKED)) == set(map(frozenset, BORDERS))
    assert disagreements(SHEET.planes(1).regions, LAYOUT, TOUCHING, LINKED) == []


def test_nothing_hides_anything_else():
    assert crowding(LAYOUT) == []


def test_a_name_that_a_capital_would_hide_is_caught():
    x, y = LAYOUT.zones["Siberia"].token_at
    zones = LAYOUT.zones | {"Siberia": replace(LAYOUT.zones["Siberia"], label_at=(x, y - 50))}
    assert "the crest of Siberia hides Siberia" in crowding(replace(LAYOUT, zones=zones))


def test_every_border_has_an_arrow_each_way_and_every_region_a_plate():
    assert {name: tuple(sorted(routes)) for name, routes in LAYOUT.routes.items()} == NEIGHBOURS
    assert REGIONS.keys() <= LAYOUT.spots.keys()


@pytest.mark.parametrize("region", REGIONS)
def test_a_held_regions_plate_stays_on_the_sheet_and_off_names_and_tokens(region):
    design = plate if REGIONS[region].terrain == "land" else small_plate
    drawn = rasterise(design(region, 2, NEUTRAL), 1)
    x, y = LAYOUT.spots[region]
    box = translate(shapely.box(0, 0, *drawn.tones.size), x + drawn.x, y + drawn.y).buffer(-2)
    assert shapely.box(0, 0, *LAYOUT.size).contains(box)
    for zone in LAYOUT.zones.values():
        assert not box.intersects(token_area(zone.token_at) | label_box(zone.label, zone.label_at)), (
            zone.label
        )


@pytest.mark.parametrize("site", LANDING_SITES)
def test_a_landing_sites_badge_touches_that_site_alone(site):
    x, y = LAYOUT.spots[site]
    beneath = SHEET.planes(1).regions.crop((x - 23, y - 23, x + 23, y + 23)).getcolors()
    assert {LAYOUT.regions[index] for _, index in beneath} & LAYOUT.zones.keys() == {site}
