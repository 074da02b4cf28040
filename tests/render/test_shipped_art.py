"""The committed art of the boards that ship, against their borders."""

import pytest
from msgspec.structs import replace

import render
from engine import RULESETS, Match
from engine.boards.catalogue import CATALOGUE
from render.boards.sheets import sheet_of
from scripts.maps.atlas import build, recipe
from scripts.maps.atlas.check import covered, problems
from scripts.maps.earth import Earth

CARIBBEAN = CATALOGUE["caribbean"].board
SIZES = recipe.read("caribbean").sizes


@pytest.mark.parametrize("name", CATALOGUE)
def test_the_pictures_borders_are_the_boards_and_nothing_is_hidden(name):
    board = CATALOGUE[name].board
    sheet = sheet_of(board, None)
    assert problems(board, sheet, recipe.read(name).sizes) == []
    assert {source: tuple(sorted(routes)) for source, routes in sheet.layout.routes.items()} == {
        each.name: each.neighbours for each in board.territories
    }


def test_a_sea_link_that_the_board_takes_for_land_is_caught():
    board = replace(CARIBBEAN, sea_links=CARIBBEAN.sea_links[1:])
    assert "Cuba and Florida need a longer border" in problems(board, sheet_of(CARIBBEAN, None), SIZES)


def test_a_key_over_the_land_is_caught():
    layout = sheet_of(CARIBBEAN, None).layout
    layout = replace(layout, spots={"key": layout.zones["Cuba"].token_at})
    assert "the key covers the name or pieces of Cuba" in covered(layout, SIZES)


@pytest.mark.parametrize(("name", "zoom"), [("europe", None), ("asia", "Sunda"), ("earth", "Kamchatka")])
def test_a_game_is_drawn_from_the_art(name, zoom):
    view = Match.start(RULESETS["classic"], 4, "seed", {"board": name}).match.view()
    picture = render.draw(view, {}, zoom=zoom)
    assert picture.png.startswith(b"\x89PNG")
    assert (zoom or "Classic Risk") in picture.alt


@pytest.mark.long
def test_a_recipe_gives_the_borders_that_ship():
    built = build.draft(Earth(), recipe.read("caribbean")).board
    assert built.continents == CARIBBEAN.continents
    assert [each.neighbours for each in built.territories] == [
        each.neighbours for each in CARIBBEAN.territories
    ]
