"""The world war's large map."""

import io

import pytest
from PIL import Image, ImageChops

import render
from engine.worldwar.board import SOVIET_UNION, UNITED_KINGDOM, UNITED_STATES
from engine.worldwar.state.setup import lay_out
from engine.worldwar.units import SHIPS
from render.worldwar import forces, plates
from render.worldwar.sheet import BERTH, SHEET, quarters
from tests.render.test_worldwar import NAMES, opening

DISCORDS_LIMIT = 10 * 2**20


def large(view):
    picture = render.draw(view, NAMES, page=render.LARGE)
    assert len(picture.png) < DISCORDS_LIMIT / 4
    return Image.open(io.BytesIO(picture.png))


def test_it_tells_apart_two_armies_of_one_size_and_lists_what_cannot_fit():
    view = opening()
    first = large(view)
    view.visible.war.at("Archangel")[0].kind = "artillery"
    x, y = SHEET.layout.zones["Archangel"].token_at
    around = (2 * x - 200, 2 * y, 2 * x + 200, 2 * y + 400)
    for power in (UNITED_STATES, UNITED_KINGDOM, SOVIET_UNION):
        lay_out(view.visible.war, "Sea Zone 13", power, dict.fromkeys(SHIPS, 2))
        lay_out(view.visible.war, "Sea Zone 16", power, dict.fromkeys(SHIPS, 2))
    second = large(view)
    assert ImageChops.difference(
        first.crop(around).convert("RGB"), second.crop(around).convert("RGB")
    ).getbbox()
    assert forces.fitting_size(view.visible.war, "Sea Zone 13") is None
    assert first.width == 4800 and second.height > first.height


@pytest.mark.parametrize("size", forces.SIZES)
def test_counters_of_each_size_keep_clear_of_each_other(size):
    rows = quarters()["Germany"].rows
    spots = next(filter(None, (forces.berths(rows, wanted, size) for wanted in range(40, 0, -1))))
    for at, (x, y) in enumerate(spots):
        assert all(
            abs(x - u) > size * BERTH[0] - 0.1 or abs(y - v) > size * BERTH[1] - 0.1 for u, v in spots[:at]
        )


def test_a_wasteland_shows_no_income():
    def lettering(**how):
        marks = plates.plate("Libya", "Libya", True, **how)
        return {getattr(mark.figure, "text", "") for mark in marks}

    assert lettering() - lettering(is_waste=True) == {"1"}
