"""The parts that every board shares."""

import io
import random
from itertools import combinations

import pytest
from PIL import Image

from render.classic.drawing import SHEET
from render.core import png, text, zoom
from render.core.arrows import trajectory
from render.core.canvas import Canvas
from render.core.captions import alt_text
from render.core.marks import cream, disc, ink
from render.core.sprite_cache import SpriteCache, weight
from render.core.sprites import rasterise
from render.core.tiles import tiled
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
    cache = SpriteCache(2 * weight(dot))
    for key in "abacab":
        get(key)
    assert made == list("abcb")
    assert cache.weight == 2 * weight(dot)


def test_a_large_sprite_is_kept_small_and_comes_back_the_same():
    cache = SpriteCache(20_000)
    ring = rasterise([cream(disc(0, 0, 100)), ink(disc(0, 0, 90))], 1)
    cache.get("ring", lambda: ring)
    assert weight(ring) > cache.limit
    assert cache.get("ring", lambda: pytest.fail("It was forgotten.")) == ring


def noise(width, height):
    return Image.frombytes("L", (width, height), random.Random(1).randbytes(width * height))


@pytest.mark.parametrize(
    "box", [(0, 0, 600, 300), (255, 255, 257, 257), (-70, -20, 40, 90), (500, 200, 900, 350)]
)
def test_a_crop_of_tiles_runs_round_the_world_and_is_blank_above_and_below(box):
    plane = noise(600, 300)
    expected = Image.new("L", (box[2] - box[0], box[3] - box[1]))
    for turn in -600, 0, 600:
        expected.paste(plane, (turn - box[0], -box[1]))
    assert tiled(plane).crop(box) == expected


def test_a_png_has_sound_checksums_and_reads_back_the_same():
    indices = noise(37, 150)
    palette = noise(3, 256).tobytes()
    file = png.encode(indices, palette)
    Image.open(io.BytesIO(file)).verify()
    read = Image.open(io.BytesIO(file))
    assert read.size == indices.size
    assert read.tobytes() == indices.tobytes()
    assert bytes(read.getpalette()) == palette


@pytest.mark.parametrize("colours", [10, 11, 24])
def test_land_keeps_its_exact_colour_however_many_share_the_palette(colours):
    fills = {name: f"#80{10 * n:02x}40" for n, name in enumerate(list(SHEET.layout.zones)[:colours])}
    picture = Image.open(io.BytesIO(Canvas(SHEET, zoom.whole(SHEET), fills).png())).convert("RGB")
    for name, colour in fills.items():
        x, y = SHEET.layout.zones[name].token_at
        around = picture.crop((x - 20, y - 20, x + 20, y + 20)).getcolors()
        assert tuple(bytes.fromhex(colour[1:])) in {rgb for _, rgb in around}


def test_one_colour_too_many_is_refused_by_name():
    fills = {name: f"#0000{n:02x}" for n, name in enumerate(SHEET.layout.zones)}
    with pytest.raises(ValueError, match="holds 25 colours, and #000018"):
        Canvas(SHEET, zoom.whole(SHEET), fills)


def test_every_missile_flies_within_the_sheet():
    tokens = [zone.token_at for zone in SHEET.layout.zones.values()]
    for silo in tokens:
        for target in tokens:
            heights = [y for _, y in trajectory(SHEET.beside(silo, target), target)]
            assert min(heights) > 0 and max(heights) < SHEET.layout.size[1], (silo, target)
