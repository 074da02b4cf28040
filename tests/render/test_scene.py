"""Scenes and backdrops: the same board as the pictures', as data."""

import gzip
import re
from functools import cache

import msgspec
import pytest
import shapely
from msgspec.structs import replace

import render
from engine import RULESETS, Match
from engine.boards.catalogue import CATALOGUE
from engine.classic.world import Land
from engine.core.simulation import play_out
from engine.worldwar.state.war import Arrow
from render.boards.baking import bake
from render.core.backdrop import Scenery
from render.core.canvas import Canvas
from render.core.marks import Mark, disc, enamel, line, slab
from render.core.palette import BRASS, CREAM, PURE, SEA
from render.core.vectors import Paint, paints
from tests.render.boards.test_baking import odd_board, view_on
from tests.render.test_worldwar import opening

SHIPPED = [*((game, None) for game in RULESETS), *(("classic", board) for board in CATALOGUE)]


def start(game, **options):
    return Match.start(RULESETS[game], 2 if game == "worldwar" else 3, "scenes", options).match


@cache
def first_view(game, board=None):
    return start(game, **({"board": board} if board else {})).view()


def scenery_of(view, art=None):
    return msgspec.json.decode(render.backdrop(view, art=art).json, type=Scenery)


def area(outline):
    """The even-odd fill of a path of ours."""
    whole = shapely.Polygon()
    for ring in outline.split("M")[1:]:
        numbers = [float(each) for each in re.findall(r"-?\d*\.?\d+", ring)]
        points = [(numbers[0], numbers[1])]
        for across, down in zip(numbers[2::2], numbers[3::2], strict=True):
            points.append((points[-1][0] + across, points[-1][1] + down))
        if len(points) > 2:
            whole ^= shapely.Polygon(points).buffer(0)
    return whole


def words_at(scene, pieces, at):
    designs = [scene.designs[piece.design] for piece in pieces if (piece.x, piece.y) == at]
    return [paint["text"] for design in designs for paint in msgspec.json.decode(design) if "text" in paint]


def test_marks_become_paths_in_the_colour_beneath_them():
    marks = [
        *enamel(slab(0, 0, 10, 10), BRASS),
        Mark(disc(40, 0.5, 3), 7),
        Mark(line([(0, 0), (5, -5)], 2), CREAM),
    ]
    *_, face, shadow, stroke = paints(marks)
    assert face == Paint(PURE, BRASS, path="M0 0l10 0 0 10-10 0z")
    assert shadow == Paint(7, SEA, grow=3, path="M40 .5l.01 0")
    assert stroke == Paint(CREAM, grow=1, path="M0 0l5-5")


@pytest.mark.parametrize(("game", "board"), SHIPPED)
def test_a_shipped_board_has_every_place_and_is_light(game, board):
    view = first_view(game, board)
    scene = render.scene(view, {})
    backdrop = render.backdrop(view)
    names = {place.name for place in scenery_of(view).places if place.outline}
    assert names == scene.contents.keys() == set(render.places(game, view.board_data))
    assert scene.backdrop == backdrop.id
    assert len(gzip.compress(backdrop.json + msgspec.json.encode(scene), 1)) < 450_000


@pytest.mark.long
@pytest.mark.parametrize(("game", "board"), SHIPPED)
def test_a_shipped_backdrop_agrees_with_the_planes(game, board):
    view = first_view(game, board)
    sheet = render._painter(game).sheet(view)
    regions = sheet.planes(1).regions
    for place in scenery_of(view).places:
        middle = shapely.maximum_inscribed_circle(area(place.outline) & shapely.box(0, 0, *regions.size), 1)
        assert sheet.layout.regions[regions.getpixel(middle.coords[0])] == place.name


@pytest.mark.parametrize("game", RULESETS)
def test_a_scene_has_just_what_the_picture_puts_on_its_board(game, monkeypatch):
    *_, last = play_out(start(game), most=6)
    view = last.outcome.match.view()
    spots = []
    monkeypatch.setattr(Canvas, "put", lambda _, at, *design, size=1: spots.append(at))
    monkeypatch.setattr(Canvas, "png", lambda _: b"")
    render.draw(view, {})
    pieces = render.scene(view, {}).pieces
    assert pieces
    if game == "worldwar":
        pieces.pop()  # its key, which the picture has in a panel
    assert [(piece.x, piece.y) for piece in pieces] == [(round(x, 1), round(y, 1)) for x, y in spots]


@pytest.mark.parametrize(
    ("game", "sign"),
    [("nuclear", "Wasteland"), ("capitals", "Station"), ("worldwar", "Factory")],
)
def test_a_scenes_key_explains_the_map_and_not_the_cards_that_it_lacks(game, sign):
    scene = render.scene(start(game).view(), {})
    words = {paint.get("text", "") for design in scene.designs for paint in msgspec.json.decode(design)}
    assert sign in words
    assert not [word for word in words if word in ("Cards", "Lands", "Energy") or word.startswith("Below")]


def test_a_place_has_its_colour_its_number_and_its_contents():
    view = start("classic", setup="quick").view()
    view = replace(view, visible=replace(view.visible, lands=view.visible.lands | {"Siam": Land("blue", 37)}))
    scene = render.scene(view, {"blue": "Bo"})
    (siam,) = (place for place in scenery_of(view).places if place.name == "Siam")
    assert scene.fills["Siam"] == scene.sides["blue"].colour == render.colours(view)["blue"]
    assert words_at(scene, scene.pieces, siam.at) == ["37"]
    assert scene.contents["Siam"] == "Blue, 37 armies"
    assert any(sentence.startswith("Bo (blue): ") for sentence in scene.summary)


def test_fog_keeps_a_place_out_of_the_scene():
    view = start("nuclear", setup="quick", fog="on").view("red")
    scene = render.scene(view, {})
    hidden = [place for place in scenery_of(view).places if place.name in view.visible.unseen]
    assert hidden
    for place in hidden:
        assert scene.contents[place.name] == "in the fog"
        assert words_at(scene, scene.pieces, place.at) == ["?"]
        assert scene.fills[place.name] not in render.colours(view).values()


def test_only_its_author_can_tap_a_plans_arrows():
    matches = (each.outcome.match for each in play_out(start("classic", setup="quick", turns="together")))
    match = next(each for each in matches if (plan := each.view("red").plan) and plan.trails)
    view = match.view("red")
    assert {draft.path for draft in render.scene(view, {}).drafts} == {
        (trail.source, trail.target) for trail in view.plan.trails
    }
    assert render.scene(match.view(), {}).drafts == []


def test_the_world_war_has_totals_from_afar_stacks_from_near_and_numbered_drafts():
    view = opening()
    flight = Arrow("attack", ("Germany", "Karelia"), {"fighter": 1})
    view.visible.war.turn.arrows += [
        Arrow("move", ("France", "Germany", "Poland"), {"tank": 1}),
        flight,
        flight,
    ]
    scene = render.scene(view, {})
    (russia,) = (place for place in scenery_of(view).places if place.name == "Russia")
    assert words_at(scene, scene.pieces, russia.at) == [str(len(view.visible.war.at("Russia")))]
    assert len(scene.close_pieces) > len(scene.pieces)
    assert scene.contents["Russia"].startswith("USSR: factory, 3 infantry")
    assert [(draft.number, draft.path[-1]) for draft in scene.drafts] == [
        (1, "Poland"),
        (2, "Karelia"),
        (3, "Karelia"),
    ]
    assert len({draft.at for draft in scene.drafts}) == 3


@pytest.mark.long
def test_an_uploaded_board_is_traced_into_shapes_under_its_names():
    board, art, _ = bake(odd_board())
    scenery = scenery_of(view_on(board), art)
    shapes = {place.name: area(place.outline) for place in scenery.places}
    for place in scenery.places:
        assert [name for name, shape in shapes.items() if shape.contains(shapely.Point(place.at))] == [
            place.name
        ]
        assert shapes[place.name].bounds == pytest.approx(place.box, abs=4)
    assert board.territories[0].name in " ".join(paint.text for paint in scenery.paints)


@pytest.mark.long
def test_a_random_board_has_a_backdrop_of_its_own():
    view = first_view("diceless", "random:tiny")
    assert [place.name for place in scenery_of(view).places if place.outline] == list(view.visible.lands)
    assert (
        render.scene(view, {}).backdrop
        == render.backdrop(view).id
        != render.backdrop(first_view("diceless")).id
    )
