"""The guide to making a board, followed as it is written."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from engine import RULESETS, Match
from engine.boards.catalogue import CATALOGUE
from engine.core.simulation import play_out
from render.boards.baking import bake
from render.boards.reading.map_file import Counts, read_map

GUIDE = (Path(__file__).parents[2] / "docs" / "maps.md").read_text(encoding="utf-8")
CONQUEST, DOMINATION = (read_map(text, "Twin Isles") for text in re.findall(r"```ini\n(.*?)```", GUIDE, re.S))


def drawn(fill_of, outline):
    """Two islands, each of four squares."""
    picture = Image.new("RGB", (880, 320), "white")
    for number, territory in enumerate(CONQUEST.board.territories, 1):
        (x, y) = territory.at
        left = max(edge for edge in (40, 170, 580, 710) if edge < x)
        top = max(edge for edge in (20, 150) if edge < y)
        ImageDraw.Draw(picture).rectangle((left, top, left + 130, top + 130), fill_of(number), outline)
    saved = io.BytesIO()
    picture.save(saved, "PNG")
    return saved.getvalue()


def test_both_forms_of_the_example_are_one_board_with_no_warning():
    assert CONQUEST.board == DOMINATION.board
    assert CONQUEST.board.credit == "Ann"
    assert CONQUEST.counts == Counts(territories=8, continents=2, borders=12, one_way=0)
    assert CONQUEST.findings == DOMINATION.findings == ()


def test_computers_finish_a_game_on_it():
    *_, last = play_out(Match.start(RULESETS["classic"].on(CONQUEST.board), 3, "seed").match)
    assert last.outcome.match.ending


@pytest.mark.long
def test_with_no_picture_it_is_two_islands():
    baked = bake(CONQUEST.board)
    assert set(map(frozenset, baked.board.sea_links)) == {
        frozenset(("Forest", "Tower")),
        frozenset(("Cape", "Marsh")),
    }
    assert not baked.warnings


@pytest.mark.long
def test_either_kind_of_picture_gives_its_shapes():
    assert not bake(CONQUEST.board, drawn(lambda number: None, "black")).warnings
    assert not bake(DOMINATION.board, drawn(lambda number: (number,) * 3, None), DOMINATION.numbers).warnings


@pytest.mark.parametrize("listing", CATALOGUE.values(), ids=CATALOGUE)
def test_the_guide_lists_each_board_that_ships(listing):
    board = listing.board
    (fewest, most) = listing.players
    figures = f"{len(board.territories)} | {len(board.continents)} | {fewest} to {most}"
    assert f"| `{listing.name}` | {board.title} | {figures} | {listing.pitch} |" in GUIDE
