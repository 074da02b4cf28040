"""The Superpowers board against the engine's borders, and pictures of its games."""

import io
import math
from functools import cache
from itertools import permutations

import pytest
import shapely
from msgspec.structs import replace
from PIL import Image, ImageChops

import render
from engine.core.view import Ending, Trail
from engine.superpowers.board import DEEP_SEAS, NEIGHBOURS, NUKES, PORTS, SUPPLIES, TERRITORIES
from engine.superpowers.state.public import Quote
from engine.superpowers.state.world import Wave
from engine.superpowers.units import Force
from render.superpowers import PAINTER, accounts, chart, drawing
from render.superpowers.board import REGIONS, SHEET, badge_at, port_name, tray_at
from scripts.maps.check import disagreements
from scripts.maps.superpowers import BORDERS, problems
from tests.engine.tabletop import Tabletop

ZONES = SHEET.layout.zones
NAMES = {"blue": "Amber", "red": "Сокол", "yellow": "Nguyễn", "white": "Écarlate", "purple": "Jade Fox 🦊"}


def country(ideology, armies, **more):
    return {"ideology": ideology, "armies": armies, **more}


def power(ideology, cash, debt, *stocks):
    goods = ("grain", "oil", "minerals", "nukes", "lstars")
    return {"ideology": ideology, "cash": cash, "debt": debt, **dict(zip(goods, stocks, strict=True))}


@cache
def crisis():
    """Six powers at war, with a wave in flight that Europe is asked to screen."""
    ones = ("Greenland", "Western Canada", "Japan", "New Zealand", "Western Australia", "Sahara", "Greece")
    threes = ("Burma", "Romania", "Iraq", "Central America")
    table = Tabletop.at(
        game="superpowers",
        players=["blue", "red", "yellow", "white", "purple", "green"],
        round=6,
        phase="attack",
        turn="red",
        dice=[5, 4, 6, 1, 2, 2, 1, 3, 2, 1, 2, 3] * 3,
        clouds=["Manchuria", "Peru", "Egypt"],
        markers={"grain": 6, "oil": 10, "minerals": 4},
        powers={
            "blue": power(1, 5240, 0, 6, 9, 3, 2, 2),
            "red": power(3, 1875, 4000, 12, 11, 7, 5, 1),
            "yellow": power(3, 960, 11000, 12, 2, 4, 0, 0),
            "white": power(1, 6410, 0, 3, 5, 6, 1, 2),
            "purple": power(2, 3300, 1000, 4, 7, 10, 0, 0),
            "green": power(2, 12150, 0, 5, 0, 2, 3, 0),
        },
        forces={
            "Kazakh": {"red": 9},
            "Russia": {"red": 12},
            "Poland": {"red": 4},
            "Mongolia": {"yellow": 2},
            "Tibet": {"yellow": 5},
            "Eastern Europe": {"white": 6},
            "Western Europe": {"white": 3},
            "Eastern USA": {"blue": 4},
            "Brazil": {"green": 7},
            "Mozambique": {"purple": 4},
            "Arabia": {"purple": 3},
            "Japan": {"blue": 2},
            "Burma": {"yellow": 1},
            "Baltic Sea": {"red": {"navies": 2, "armies": 5}},
            "North Sea": {"white": 3},
            "Mediterranean Sea": {"white": 1},
            "Caribbean Sea": {"green": {"navies": 1, "armies": 4}},
            "Red Sea": {"purple": 2},
            "Sea of Japan": {"blue": {"navies": 3, "armies": 8}},
            "South China Sea": {"yellow": 2},
            "North Atlantic": {"blue": {"navies": 2, "armies": 6}, "red": 1},
            "Indian Ocean": {"purple": 1, "green": 2, "yellow": {"navies": 1, "armies": 2}},
        },
        neutrals={name: country(1, 1 + len(name) % 3) for name in ones}
        | {name: country(3, 1 + len(name) % 3) for name in threes}
        | {
            "Poland": country(1, 0, controller="red"),
            "Arabia": country(3, 0, controller="purple"),
            "India": country(1, 5, nukes=1),
            "Pakistan": country(3, 1, controller="India"),
            "Iran": country(3, 4, nukes=2),
        },
        companies={
            "Arabia Oil": "purple",
            "Iran Oil": "red",
            "Poland Farms": "red",
            "Western Canada Farms": "blue",
            "Eastern Australia Mines": "white",
            "Eastern Australia Farms": "yellow",
            "Indonesia Oil": "green",
        },
    )
    table.play(
        "white: doctrine screen ask",
        "yellow: doctrine counterattack never",
        "red: attack Kazakh -> Mongolia with 6",
        "red: move Russia -> Kazakh with 3",
        "red: nuke 2 Western Europe, 1 North Sea",
    )
    return table.match.view()


def seeing(view, **changes):
    return replace(view, visible=replace(view.visible, **changes))


def calm():
    return replace(seeing(crisis(), wave=None), trails=(), prompt=None)


def image(view, **how):
    return Image.open(io.BytesIO(render.draw(view, NAMES, **how).png)).convert("RGB")


@cache
def calm_image():
    return image(calm())


def differs(picture, at, reach=14):
    """Whether a picture differs from the calm one near a place on the sheet."""
    x = at[0]
    y = at[1] + picture.height - accounts.FOOT - SHEET.layout.size[1]
    box = x - reach, y - reach, x + reach, y + reach
    return ImageChops.difference(picture.crop(box), calm_image().crop(box)).getbbox() is not None


def test_the_pictures_borders_are_the_rules_borders_and_nothing_hides_anything():
    assert set(ZONES) == set(NEIGHBOURS)
    assert problems(SHEET.layout) == []
    assert {name: tuple(sorted(routes)) for name, routes in SHEET.layout.routes.items()} == NEIGHBOURS


def test_each_port_and_no_other_coast_has_an_anchor_between_its_land_and_its_sea():
    ports = {port_name(land, sea): {land, sea} for land in TERRITORIES for sea in PORTS[land]}
    assert SHEET.layout.spots.keys() - {"key"} == ports.keys()
    for port, sides in ports.items():
        x, y = SHEET.layout.spots[port]
        beneath = SHEET.planes(1).regions.crop((x - 5, y - 5, x + 5, y + 5)).getcolors()
        assert {SHEET.layout.regions[region] for _, region in beneath} & ZONES.keys() == sides


def test_no_battles_arrow_covers_a_number():
    numbers = shapely.multipoints([zone.token_at for zone in ZONES.values()])
    for source, routes in SHEET.layout.routes.items():
        assert [to for to, path in routes.items() if shapely.LineString(path).distance(numbers) < 18] == [], (
            source
        )


def test_an_airborne_assault_is_drawn_even_between_the_closest_spaces():
    pairs = permutations(NEIGHBOURS, 2)
    close = [
        (one, other) for one, other in pairs if math.dist(ZONES[one].token_at, ZONES[other].token_at) < 130
    ]
    trails = tuple(
        Trail(1, "red", "conquered", *pair) for pair in close if pair[1] not in NEIGHBOURS[pair[0]]
    )
    assert differs(image(replace(calm(), trails=trails)), ZONES[trails[0].target].token_at, 60)


def test_a_planted_disagreement_about_a_coast_is_caught():
    borders = [*(each for each in BORDERS if each != ("Egypt", "Red Sea")), ("Brazil", "Mid Atlantic")]
    found = disagreements(SHEET.planes(1).regions, SHEET.layout, borders, [])
    assert "Egypt and Red Sea touch, but share no land border" in found
    assert "Brazil and Mid Atlantic need a longer border" in found


def test_a_crowded_world_fits_discords_limits_and_its_alt_text_names_every_power():
    picture = render.draw(crisis(), dict.fromkeys(crisis().seats, "W" * 99))
    assert len(picture.png) < 600_000
    assert len(picture.alt) <= 1024
    assert "In flight: 3 nukes at Western Europe and North Sea." in picture.alt
    assert "Prices: grain $100, oil $400, minerals $50. Clouds: 3 of 12." in picture.alt
    assert all(f" {power.name}, " in picture.alt for power in crisis().visible.powers.values())


def test_each_fact_is_drawn_in_its_own_space():
    visible = calm().visible
    neutrals = visible.neutrals | {
        "Turkey": replace(visible.neutrals["Turkey"], ideology=1),
        "Sahara": replace(visible.neutrals["Sahara"], stock=dict.fromkeys(SUPPLIES, 1)),
        "Iraq": replace(visible.neutrals["Iraq"], controller="Iran"),
    }
    forces = visible.forces | {
        "Alaska": {"blue": Force(7)},
        "Greenland": {"Greenland": Force(1), "blue": Force(1)},
        "Red Sea": {"purple": Force(3, 2)},
        "Shark Bay": {"green": Force(0, 1)},
    }
    companies = visible.companies | {"Indonesia Oil": "red"}
    picture = image(
        seeing(
            calm(), neutrals=neutrals, forces=forces, companies=companies, clouds=[*visible.clouds, "Tibet"]
        )
    )
    spots = {
        "armies": ZONES["Alaska"].token_at,
        "navies": ZONES["Shark Bay"].token_at,
        "cargo": ZONES["Red Sea"].counter_at,
        "guests": ZONES["Greenland"].counter_at,
        "controller": ZONES["Iraq"].counter_at,
        "ideology": badge_at(ZONES["Turkey"]),
        "nukes": badge_at(ZONES["Sahara"], 42, 17),
        "owner": tray_at(ZONES["Indonesia"]),
        "cloud": ZONES["Tibet"].token_at,
    }
    assert [fact for fact, at in spots.items() if not differs(picture, at)] == []
    assert not differs(picture, ZONES["Zaire"].token_at, 80)


@pytest.mark.parametrize("kind", ["moved", "conquered", "repelled", "strike", "intercepted"])
def test_a_trail_to_a_far_space_takes_the_short_way_round_the_world(kind):
    picture = image(replace(calm(), trails=(Trail(1, "blue", kind, "Western USA", "Japan"),)))
    assert differs(picture, (60, 420), 60)
    assert not differs(picture, (1200, 500), 480)


def test_a_nuke_that_was_stopped_is_not_drawn_as_a_hit():
    def marks_the_target(kind):
        picture = image(replace(calm(), trails=(Trail(1, "blue", kind, "Western USA", "Tasman Sea"),)))
        return differs(picture, ZONES["Tasman Sea"].token_at)

    assert marks_the_target("strike") and not marks_the_target("intercepted")


def test_a_powers_card_shows_its_debt_and_stocks():
    for change in {"debt": 2000}, {"stock": calm().visible.powers["blue"].stock | {NUKES: 9}}:
        powers = calm().visible.powers | {"blue": replace(calm().visible.powers["blue"], **change)}
        picture = image(seeing(calm(), powers=powers))
        _, top, right, _ = ImageChops.difference(picture, calm_image()).getbbox()
        assert top > picture.height - accounts.FOOT
        assert right < picture.width / 6


def test_the_rarest_states_can_be_drawn():
    """Every power in one ocean, a space blast, a power that is out, and the end."""
    fleets = {sea: dict.fromkeys(calm().seats, Force(400, 100)) for sea in DEEP_SEAS}
    view = seeing(calm(), forces=fleets, wave=Wave("red", ["L-stars"], "blue"), quotes=[])
    png, alt = render.draw(replace(view, out=("green",), ending=Ending(("red",), "détente")), NAMES)
    assert len(png) < 600_000
    assert "Won by Сокол (red). In flight: 1 nuke at L-stars." in alt
    assert "South America, Green, is out." in alt


def test_a_close_up_shows_every_neighbour_but_the_oceans_and_fits_a_phone():
    assert set(REGIONS).isdisjoint(PAINTER.places)
    for name, neighbours in NEIGHBOURS.items():
        window = drawing.window([name], neighbours)
        assert window.width <= (1400 if name in DEEP_SEAS else 1100), name
        for other in {name, *neighbours} - (DEEP_SEAS.keys() - {name}):
            at = SHEET.beside(ZONES[other].token_at, (window.left + window.width / 2, 0))
            assert window.shows(at, (26, 26)), (name, other)


@pytest.mark.parametrize(
    ("zoom", "words"),
    [
        ("West Asia", "Iran: ideology 3; 2 nukes; neutral, 4 armies; oil 4 for USSR."),
        ("Japan", "Japan: ideology 1; USA, 2 armies as guests; neutral, 3 armies."),
        ("North Pacific", "Sea of Japan: USA, 3 navies carrying 8 armies."),
    ],
)
def test_a_close_ups_alt_text_says_what_is_in_each_space(zoom, words):
    assert words in render.draw(crisis(), NAMES, zoom=zoom).alt


def test_the_chart_keeps_the_latest_quotes_and_ends_at_todays_prices():
    quotes = [Quote(cycle, stage, 1, 1000, 25) for cycle in range(1, 40) for stage in (3, 7)]
    view = replace(seeing(calm(), quotes=quotes), round=40)
    assert chart.history(view.visible, 40) == [*quotes[1 - chart.LONGEST :], Quote(40, 4, 100, 400, 50)]
    assert chart.history(calm().visible, 6) == calm().visible.quotes
    assert render.pages("superpowers") == ("prices", "market")
    picture = render.draw(view, NAMES, page="prices")
    assert "Oil: $400 now, $1,000 at the start, lowest $400, highest $1,000." in picture.alt
    assert picture.png != render.draw(replace(calm(), round=40), NAMES, page="prices").png
