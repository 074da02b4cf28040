"""Teams on the map."""

import math
from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

import render
from engine import RULESETS, Match
from engine.core.teams import Team
from render.capitals.pieces import posts


@pytest.mark.parametrize("game", ["classic", pytest.param("capitals", marks=pytest.mark.long)])
def test_the_board_itself_and_its_alt_text_say_who_plays_with_whom(game):
    view = Match.start(RULESETS[game], 4, "teams", {"teams": "2v2", "setup": "quick"}).match.view()
    repaired = replace(view, teams=(Team("Team A", ("red", "blue")), Team("Team B", ("green", "yellow"))))
    pictures = [render.draw(each, {}, zoom="Africa") for each in (view, repaired)]
    one, other = (Image.open(BytesIO(picture.png)).convert("L") for picture in pictures)
    between_the_panels = (0, one.height // 5, one.width, one.height * 4 // 5)
    assert ImageChops.difference(one, other).crop(between_the_panels).getbbox()
    assert "Team A: Red and Green. Team B: Blue and Yellow." in pictures[0].alt


def test_no_commander_stands_on_a_teams_letter():
    letter = (-31, -21)
    assert min(math.dist(letter, post) for post in posts(7, 1, has_team=True)) > 34
