"""The parts that every board shares."""

from itertools import combinations

import pytest

from render.classic.drawing import SHEET
from render.core import text, zoom
from render.core.arrows import trajectory
from render.core.canvas import Canvas
from render.core.captions import alt_text
from render.core.marks import cream, disc
from render.core.sprites import SpriteCache, rasterise
from render.core.tokens import LIVERIES, NEUTRAL, liveries, numeral
from tests.render.eyes import VISIONS, difference


@pytest.mark.parametrize("vision", VISIONS)
def test_sides_differ_in_colour_for_every_kind_of_vision(vision):
    for one, other in combinations([*LIVERIES.values(), NEUTRAL], 2):
        assert difference(one.colour, other.colour, vision) > 18, (one, other)


def test_every_side_has_a_shape_of_its_own():
    assert len({livery.shape for livery in [*LIVERIES.values(), NEUTRAL]}) == 7


def test_a_seat_with_another_id_takes_a_colour_that_no_seat_names():
    assert liveries(["ann", "red", "bob"]) == {
        "ann": LIVERIES["blue"],
        "red": LIVERIES["red"],
        "bob": LIVERIES["green"],
    }


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Łódź Nguyễn", "Łódź Nguyễn"),
        ("Ґроза Ωμέγα", "Ґроза Ωμέγα"),
        ("🦊𝓕𝓸𝔁❤️", "🦊Fox❤"),
        ("👍🏽", "👍"),
        ("Ann 紅", "Ann"),
        ("two\nlines\x00\u202e", "two lines"),
        ("Z\u0338\u0321\u0359ed", "Zed"),
        ("紅龍", "Red"),
        ("مرحبا", "Red"),
        ("\u200b \ud800", "Red"),
        ("", "Red"),
    ],
)
def test_a_name_keeps_what_the_fonts_can_draw(name, drawn):
    assert text.legible(name, "Red") == drawn


def test_a_long_name_shrinks_before_it_is_cut():
    assert text.fitted("Ann", 40, 200) == ("Ann", 40)
    name, size = text.fitted("Bartholomew II", 40, 200)
    assert name == "Bartholomew II" and size < 40
    name, size = text.fitted("W" * 40, 40, 200)
    assert name.endswith("W…") and text.width(name, size) <= 202


def test_a_count_takes_at_most_four_characters():
    assert [numeral(n) for n in (9999, 10_000, 999_999, 10**9)] == ["9999", "10k", "999k", "1M+"]


def test_alt_text_leaves_out_whole_sentences_that_do_not_fit():
    assert alt_text(["First.", "🦊" * 600, "", "Last."]) == "First. Last."


def test_the_sprite_cache_forgets_what_was_used_longest_ago():
    made = []

    def get(key):
        return cache.get(key, lambda: made.append(key) or dot)

    dot = rasterise([cream(disc(0, 0, 10))], 1)
    cache = SpriteCache(2 * dot.weight)
    for key in "abacab":
        get(key)
    assert made == list("abcb")
    assert cache.weight == 2 * dot.weight


def test_a_twelfth_colour_is_refused_by_name():
    fills = {name: f"#0000{n:02x}" for n, name in enumerate(SHEET.layout.zones)}
    with pytest.raises(ValueError, match="holds 11 colours, and #00000a"):
        Canvas(SHEET, zoom.whole(SHEET), fills)


def test_every_missile_flies_within_the_sheet():
    tokens = [zone.token_at for zone in SHEET.layout.zones.values()]
    for silo in tokens:
        for target in tokens:
            heights = [y for _, y in trajectory(SHEET.beside(silo, target), target)]
            assert min(heights) > 0 and max(heights) < SHEET.layout.size[1], (silo, target)
