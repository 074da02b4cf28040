"""Baked boards: their pixels against their borders, and games drawn on them."""

import io
import pickle
import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

import render
from engine import RULESETS, Match
from engine.classic.board import REGULAR, board_of
from engine.core.view import Trail
from engine.nuclear.world import Wasteland
from render.boards import baking, raster, sheets
from render.boards.baking import bake
from render.boards.chart import linking
from render.boards.chart.check import disagreements, land_of
from render.boards.chart.page import Page
from render.boards.graph import Graph
from render.classic import pieces
from render.core import signs
from render.core.packed import PackedSheet, art_hash
from render.core.panels import HEAD
from render.core.tokens import LIVERIES
from scripts.benchmarks._made_boards import bricks, file_of, index_picture, outline_picture, with_borders

UNDRAWABLE = "東京"


def odd_board():
    """Eight bricks with a barrier, a one-way border, a link round the world and a name in no font of ours."""
    board = bricks(4, 2, block=2)
    names = [each.name for each in board.territories]
    wall = (names[1], names[2]), (names[2], names[1])
    board = with_borders(board, [(names[0], names[3]), (names[3], names[0])], [*wall, (names[5], names[4])])
    renamed = {names[6]: UNDRAWABLE, names[7]: "1"}
    territories = tuple(
        replace(
            each,
            name=renamed.get(each.name, each.name),
            neighbours=tuple(renamed.get(name, name) for name in each.neighbours),
        )
        for each in board.territories
    )
    return replace(board, territories=territories, wraps=True)


@pytest.fixture(scope="module")
def baked():
    board = odd_board()
    return bake(board, file_of(index_picture(board), "GIF"), range(1, 9))


@pytest.fixture(scope="module")
def sheet(baked):
    return PackedSheet(baked.art)


def view_on(board, game="nuclear"):
    return Match.start(RULESETS[game].on(board), 3, "baked").match.view()


def image(picture):
    return Image.open(io.BytesIO(picture.png)).convert("RGB")


def rgb(colour):
    return tuple(bytes.fromhex(colour[1:]))


def test_the_pixels_agree_with_the_borders(baked, sheet):
    names = [each.name for each in baked.board.territories]
    assert disagreements(sheet, baked.board) == []
    assert baked.board.sea_links == ((names[0], names[3]),)
    assert baked.board.art == art_hash(baked.art)
    assert not baked.warnings
    assert sheet.layout.wraps
    assert set(sheet.layout.signs) == {signs.SEA_LINK, signs.BARRIER, signs.ONE_WAY}


def test_the_check_sees_a_border_too_many_and_one_too_few(baked, sheet):
    first, second, third = (each.name for each in baked.board.territories[:3])
    wrong = with_borders(baked.board, [(first, third)], [(first, second), (second, first)])
    assert disagreements(sheet, wrong) == [
        f"{first} and {second} touch, but share no land border",
        f"{first} and {third} are neighbours, but nothing shows it",
    ]


def test_a_name_that_cannot_be_drawn_is_a_number_that_orders_accept(baked, sheet):
    assert sheet.layout.keyed == (UNDRAWABLE,)
    assert board_of(baked.board).places.resolve(sheet.layout.zones[UNDRAWABLE].label) == UNDRAWABLE
    assert UNDRAWABLE in render.draw(view_on(baked.board), {}, zoom=UNDRAWABLE, art=baked.art).alt


@pytest.mark.parametrize("game", ["classic", "nuclear", "diceless"])
def test_land_has_its_owners_colour_and_each_continent_its_own_tint(baked, sheet, game):
    view = view_on(baked.board, game)
    picture = np.asarray(image(render.draw(view, {}, art=baked.art)))[HEAD : HEAD + sheet.layout.size[1]]
    land = land_of(sheet)
    for number, (name, held) in enumerate(view.visible.lands.items(), 1):
        colour = LIVERIES[held.owner].colour if held.owner else pieces.EMPTY
        assert (picture[land == number] == rgb(colour)).all(axis=1).mean() > 0.4, name
    tints = {rgb(each.tint) for each in sheet.layout.plates.values()}
    assert len(tints) == 2
    assert all((picture == tint).all(axis=2).any() for tint in tints)


def test_trails_and_wastelands_show_where_they_are(baked, sheet):
    view = view_on(baked.board)
    source, target = (each.name for each in baked.board.territories[:2])
    calm = image(render.draw(view, {}, art=baked.art))
    left, top, _, _ = sheet.layout.zones[source].box
    _, _, right, bottom = sheet.layout.zones[target].box
    wasted = replace(view, visible=replace(view.visible, wastelands={target: Wasteland(2, view.seats[0])}))
    trails = (
        Trail(kind=kind, source=source, target=target, seat=view.seats[0], turn=1)
        for kind in ("conquered", "strike")
    )
    for changed in wasted, *(replace(view, trails=(trail,)) for trail in trails):
        box = ImageChops.difference(calm, image(render.draw(changed, {}, art=baked.art))).getbbox()
        assert (
            left - 20 < box[0] < box[2] < right + 20
            and top - 20 < box[1] - HEAD < box[3] - HEAD < bottom + 20
        )


def test_close_ups_replays_and_previews_follow_the_board(baked):
    view = view_on(baked.board)
    continents = render.regions("nuclear", baked.board)
    assert continents == tuple(each.name for each in baked.board.continents)
    assert f"map of {continents[1]}." in render.draw(view, {}, zoom=continents[1], art=baked.art).alt
    with pytest.raises(ValueError, match="not on this map"):
        render.draw(view, {}, zoom="Siam", art=baked.art)
    assert render.replay([view, view], {}, art=baked.art).kind == "gif"
    assert render.preview(baked.board, baked.art).alt.startswith("Bricks: 8 territories in 2 continents.")
    assert "42 territories in 6 continents" in render.preview(REGULAR.data).alt


def test_the_cache_of_sheets_is_bounded_by_bytes(baked):
    cache = sheets.SheetCache(5 * len(baked.art))
    first = cache.get(baked.board, baked.art)
    assert cache.get(baked.board, baked.art) is first
    for number in range(300):
        cache.get(replace(baked.board, title=str(number)), baked.art)
    assert 0 < cache.weight <= cache.limit
    assert cache.get(baked.board, baked.art) is not first


@pytest.mark.long
def test_drawing_baked_art_needs_no_numpy(baked):
    code = "import pickle, sys, render; render.preview(*pickle.load(sys.stdin.buffer))"
    code += "; print('numpy' in sys.modules)"
    given = pickle.dumps((baked.board, baked.art))
    assert (
        subprocess.run([sys.executable, "-c", code], input=given, capture_output=True).stdout.strip()
        == b"False"
    )


@pytest.mark.long
def test_a_picture_that_would_mislead_gives_way_to_generated_shapes(monkeypatch):
    board = bricks(2, 2)
    verdicts = iter([["Baba and Bako nearly touch"], []])
    monkeypatch.setattr(baking, "disagreements", lambda *_: next(verdicts))
    baked = bake(board, file_of(outline_picture(board)))
    assert baked.warnings == (
        "The shapes are generated, since the picture would mislead: Baba and Bako nearly touch.",
    )
    monkeypatch.undo()
    assert baked.art == bake(board).art


@pytest.mark.long
def test_a_random_board_is_generated_with_the_sea_links_that_it_declares():
    view = Match.start(RULESETS["nuclear"], 3, "generated", {"board": "random:small"}).match.view()
    board = view.board_data
    assert board.title in render.draw(view, {}).alt
    sheet = sheets.sheet_of(board, None)
    assert sheets.sheet_of(board, None) is sheet
    assert disagreements(sheet, board) == []
    assert {frozenset(each.ends) for each in sheet.layout.links} == set(map(frozenset, board.sea_links))


@pytest.mark.long
def test_borders_that_no_map_could_hold_are_listed_and_drawn_in_a_close_up():
    board = bricks(4, 3)
    board = with_borders(board, combinations([each.name for each in board.territories], 2))
    board = replace(board, territories=tuple(replace(each, at=(0, 0)) for each in board.territories))
    board, art, warnings = bake(board)
    sheet = PackedSheet(art)
    assert disagreements(sheet, board) == []
    assert "coordinates are of no use" in warnings[0] and "The key lists" in warnings[1]
    source, target = sheet.layout.listed[0]
    assert sheet.layout.zones[source].label.endswith("*")
    assert f"{target}:" in render.draw(view_on(board), {}, zoom=source, art=art).alt


@pytest.mark.long
def test_a_board_of_more_territories_than_a_byte_holds():
    board = bricks(26, 20, block=5)
    board, art, _ = bake(board, file_of(outline_picture(board)))
    sheet = PackedSheet(art)
    land = land_of(sheet)
    assert not board.sea_links
    assert raster.areas(land, 520)[1:].min() > 2000
    tags = [each.letter for each in sheet.layout.plates.values() if each.letter]
    assert len(set(tags)) == len(tags) > 1
    view = view_on(board)
    picture = np.asarray(image(render.draw(view, {}, art=art)))[HEAD : HEAD + sheet.layout.size[1]]
    for number, crop in raster.crops(land, 0):
        owner = view.visible.lands[board.territories[number - 1].name].owner
        assert (picture[crop][land[crop] == number] == rgb(LIVERIES[owner].colour)).all(axis=1).any()


@pytest.mark.long
def test_where_the_map_shows_a_number_one_that_ends_a_name_works_too():
    board = bricks(2, 2)
    names = [each.name for each in board.territories]
    renamed = dict(zip(names, (UNDRAWABLE, "Pier 36", "Dock 7", "Quay 7"), strict=True))
    territories = tuple(
        replace(each, name=renamed[each.name], neighbours=tuple(map(renamed.get, each.neighbours)))
        for each in board.territories
    )
    baked = bake(replace(board, territories=territories))
    assert board_of(baked.board).numbers == {UNDRAWABLE: "1", "Pier 36": "36"}


def test_a_link_ends_clear_of_a_land_border():
    graph = Graph(bricks(3, 1))
    land = np.zeros((400, 600), np.int16)
    land[100:300, 50:200] = 1
    land[50:200, 350:550] = 2
    land[200:350, 350:550] = 3
    land[185:200, 335:350] = 2
    land[200:215, 335:350] = 3
    [link] = linking.link(Page(graph, land, 1), [(1, 3)]).drawn
    assert link.path[-1][1] > 225
