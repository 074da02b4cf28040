"""Pictures of real games, through the public functions."""

import io
import math
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

import render
from engine import RULESETS, Match, load_position
from engine.classic.world import Land
from engine.core.simulation import play_out
from engine.core.view import Ending, Trail
from engine.nuclear.salvo import Salvo
from engine.nuclear.world import Wasteland
from render.classic import pieces
from render.classic.drawing import SHEET
from render.core import arrows, tokens
from render.core.canvas import Canvas
from render.core.panels import FOOT, HEAD
from render.core.tokens import LIVERIES, NEUTRAL

AWKWARD = [
    "W" * 5000,
    "🦊" * 80,
    "紅龍",
    "@everyone\n**x**",
    "\u202e\u200b\ud800",
    "ﷺ Z\u0338\u0321algo 👩‍👩‍👧",
]


def start(game, players, setup="quick"):
    return Match.start(RULESETS[game], players, "maps", {"setup": setup}).match


@cache
def played(game, players):
    """A spectator's view after each order of a game between computers."""
    return [each.outcome.match.view() for each in play_out(start(game, players), most=400)]


@pytest.fixture(scope="module")
def view():
    return load_position(RULESETS["nuclear"].demo.position, "maps").match.view()


def seeing(view, **changes):
    return replace(view, visible=replace(view.visible, **changes))


def image(view, names=None, **how):
    return Image.open(io.BytesIO(render.draw(view, names or {}, **how).png)).convert("RGB")


def change(before, after):
    """The box round all that differs between two pictures, in the sheet's coordinates."""
    left, top, right, bottom = ImageChops.difference(before, after).getbbox()
    return left, top - HEAD, right, bottom - HEAD


def commonest_colour(picture, territory):
    x, y = SHEET.layout.zones[territory].token_at
    _, colour = max(picture.crop((x - 55, y + HEAD - 55, x + 55, y + HEAD + 55)).getcolors())
    return "#" + bytes(colour).hex()


def test_land_has_its_owners_colour(view):
    picture = image(view)
    colours = render.colours(view)
    for territory in "Brazil", "China", "Ukraine":
        assert commonest_colour(picture, territory) == colours[view.visible.lands[territory].owner]


def test_neutral_and_empty_land_have_colours_of_their_own(view):
    picture = image(seeing(view, lands=view.visible.lands | {"China": Land("neutral", 2), "Ukraine": Land()}))
    assert commonest_colour(picture, "China") == NEUTRAL.colour
    assert commonest_colour(picture, "Ukraine") == pieces.EMPTY


@pytest.mark.parametrize("wasteland", [Wasteland(1, "green"), Wasteland(2, "red")])
def test_a_wasteland_shows_its_coins_and_their_marker(view, wasteland):
    left, top, right, bottom = change(image(view), image(seeing(view, wastelands={"Siberia": wasteland})))
    x, y = SHEET.layout.zones["Siberia"].counter_at
    assert x - 45 < left < right < x + 45 and y - 30 < top < bottom < y + 30


def test_a_hand_size_shows_in_the_foot(view):
    _, top, _, _ = change(image(view), image(seeing(view, hand_sizes=view.visible.hand_sizes | {"red": 4})))
    assert top > SHEET.layout.size[1]


@pytest.mark.parametrize("kind", ["conquered", "repelled", "strike", "intercepted"])
def test_a_trail_across_the_pacific_leaves_by_one_edge_and_enters_by_the_other(view, kind):
    trail = Trail(view.turns, "green", kind, "Alaska", "Kamchatka")
    difference = ImageChops.difference(image(view), image(replace(view, trails=(trail,))))
    assert difference.crop((0, 0, 200, 400)).getbbox() and difference.crop((1800, 0, 2000, 400)).getbbox()
    assert not difference.crop((200, 0, 1750, 1280)).getbbox()


def test_a_missile_in_flight_is_drawn_and_told(view):
    launched = seeing(view, salvo=Salvo("red", "Brazil", "Siam", 2))
    left, _, right, _ = change(image(view), image(launched))
    assert left < 720 and right > 1500
    assert "In flight: 2 nukes from Brazil at Siam." in render.draw(launched, {}).alt


@pytest.mark.parametrize("route", [("Brazil", "Siam"), ("Alaska", "Siam"), ("Ural", "Iceland")])
def test_no_piece_hides_a_missile_in_flight(view, route, monkeypatch):
    crowded = seeing(view, nukes=dict.fromkeys(view.visible.lands, 1), salvo=Salvo("red", *route, 1))
    stamps = []
    monkeypatch.setattr(Canvas, "put", lambda _, at, design, *arguments, size=1: stamps.append((design, at)))
    render.draw(crowded, {})
    (missile,) = (at for design, at in stamps if design is arrows.rocket)
    covers = [at for design, at in stamps if design in (pieces.nukes, tokens.token)]
    assert min(math.dist(missile, SHEET.beside(at, missile)) for at in covers) > 40


def test_the_picture_holds_no_secret_of_the_seat_that_asks():
    match = load_position(RULESETS["nuclear"].demo.position, "maps").match
    assert match.view("red").visible.hand
    assert render.draw(match.view("red"), {}) == render.draw(match.view(), {})


def test_a_seats_planned_armies_show_on_its_own_map():
    view = start("nuclear", 3, "deal").view("red")
    territory = view.visible.held_by("red")[0]
    planned = seeing(view, plan={territory: 7})
    left, top, right, bottom = change(image(view), image(planned))
    x, y = SHEET.layout.zones[territory].counter_at
    assert x - 45 < left < right < x + 45 and y - 30 < top < bottom < y + 30
    assert f"Your secret plan: 7 in {territory}." in render.draw(planned, {}).alt


def test_awkward_names_stay_inside_the_panels():
    view = start("nuclear", 6, "deal").view()
    names = dict(zip(view.seats, AWKWARD, strict=True))
    board = 0, HEAD, 2000, image(view).height - FOOT
    assert image(view, names).crop(board) == image(view).crop(board)
    assert image(view, names) != image(view)
    for zoom in None, "Asia", "Ukraine":
        alt = render.draw(view, names, zoom=zoom).alt
        assert len(alt.encode("utf-16-le")) <= 2048 and "\n" not in alt and "紅龍" in alt


@pytest.mark.parametrize(("game", "players"), [("nuclear", 2), ("nuclear", 6), ("diceless", 4)])
def test_whole_games_are_drawn_small_with_alt_text_that_fits(game, players):
    views = played(game, players)
    for view in start(game, players, "draft").view(), *views[:: len(views) // 6], views[-1]:
        picture = render.draw(view, dict.fromkeys(view.seats, "Bartholomew the Unready"))
        assert len(picture.png) < 600_000
        assert picture.alt.startswith(RULESETS[game].title) and len(picture.alt) <= 1024


def test_alt_text_says_who_is_awaited_and_what_each_holds(view):
    alt = render.draw(view, {"red": "Ann"}).alt
    assert "Waiting for Ann (red): " in alt
    assert "Ann (red): 14 territories, 46 armies, 2 cards, 3 nukes; holds South America." in alt
    assert "Siberia: wasteland, 2 coins of Green's." in render.draw(view, {}, zoom="Ural").alt


@pytest.mark.parametrize(("winners", "told"), [(("red",), "Won by Red."), ((), "with no winner.")])
def test_a_finished_game_says_how_it_ended(view, winners, told):
    ended = replace(view, prompt=None, ending=Ending(winners, "the round limit"))
    assert told in render.draw(ended, {}).alt
    assert change(image(replace(view, prompt=None)), image(ended))[3] <= 0


def test_only_diceless_shows_the_link_from_australia_to_argentina():
    south_pacific = 60, HEAD + 945, 440, HEAD + 1010
    for game in "nuclear", "diceless":
        _, brightest = image(start(game, 3).view()).crop(south_pacific).convert("L").getextrema()
        assert (brightest > 200) == (game == "diceless")


def test_every_region_and_the_boards_edges_can_be_zoomed_to(view):
    for zoom in *render.regions("nuclear"), "Alaska", "Kamchatka", "Argentina", "Greenland":
        picture = render.draw(view, {}, zoom=zoom)
        assert f"map of {zoom}." in picture.alt and len(picture.png) < 600_000


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_a_close_up_skips_only_what_is_out_of_its_window(rules, monkeypatch):
    *_, last = play_out(Match.start(rules, 4, "maps").match, most=30)
    view = last.outcome.match.view()
    region = render.regions(rules.id)[0]
    picture = render.draw(view, {}, zoom=region)
    monkeypatch.setattr(Canvas, "_shows", lambda *_: True)
    assert render.draw(view, {}, zoom=region) == picture


def test_an_unknown_zoom_page_or_game_is_refused_by_name(view):
    with pytest.raises(ValueError, match=r"'Atlantis' is not on this map.*Europe"):
        render.draw(view, {}, zoom="Atlantis")
    with pytest.raises(ValueError, match="no page 'prices'"):
        render.draw(view, {}, page="prices")
    with pytest.raises(ValueError, match="no map for 'chess'"):
        render.regions("chess")


def test_threads_draw_the_same_pictures_as_one_alone():
    views = played("nuclear", 6)[::40]

    def draw(view):
        return render.draw(view, {seat: f"{seat} {view.turns}" for seat in view.seats})

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw, views)) == list(map(draw, views))


def test_a_declared_attack_is_drawn_with_its_strength():
    view = next(view for view in played("diceless", 4) if view.visible.declared)
    attack = view.visible.declared
    assert image(view) != image(seeing(view, declared=replace(attack, armies=attack.armies + 1)))
    assert f"from {attack.source} against {attack.target}." in render.draw(view, {}).alt


def test_a_position_files_own_seat_ids_get_free_colours():
    position = RULESETS["nuclear"].demo.position.replace("green", "ann").replace("red", "bob")
    view = load_position(position, "maps").match.view()
    colours = render.colours(view)
    assert len(set(colours.values())) == 3 and colours["blue"] == LIVERIES["blue"].colour
    assert commonest_colour(image(view), "Brazil") == colours["bob"]
