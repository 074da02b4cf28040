"""The pictures of brackets and tables."""

import io

import msgspec
import pytest
from PIL import Image

from bot.referee.formats import figures, knockout, league, scoring
from bot.referee.formats.figures import Billing, Rung
from bot.referee.formats.meetings import Meeting
from bot.referee.formats.sizes import TableSize
from render import competitions
from render.competitions import brackets
from render.competitions.figures import Figure

ODD = [
    "Ann",
    "Maximiliana Wolkenstein-Rodenegg the Third",
    "山田太郎",
    "🔥 𝕯𝖗𝖆𝖌𝖔𝖓 🔥",
    "W" * 32,
    "a\nb\u202e",
    "",
    "Żółć",
]


def billing(count, **more):
    names = {entrant: ODD[entrant] if entrant < len(ODD) else f"Player {entrant}" for entrant in range(count)}
    return Billing("Winter Cup", "Nuclear Risk", names, **more)


def bracket_after(rounds, count, wanted, through):
    """The better seed always wins."""
    bracket = knockout.bracket(range(count), TableSize(wanted, (2, 3, 4, 5, 6)), through)
    played = knockout.ready(bracket, {}, (), "seed")
    for _ in range(rounds):
        played = {index: Meeting(meeting.seats, meeting.seats) for index, meeting in played.items()}
        played |= knockout.ready(bracket, played, (), "seed")
    return figures.of_bracket(billing(count), bracket, played)


@pytest.mark.parametrize(("wanted", "through"), [(2, 1), (3, 2), (4, 1), (4, 2), (6, 1)])
def test_every_table_is_on_a_page_and_none_overlaps_another(wanted, through):
    for count in (2, 5, 16, 17, 37, 64, 100):
        figure = bracket_after(0, count, wanted, through)
        pages = brackets.pages(figure)
        assert {index for page in pages for index in page} == set(range(len(figure.boxes)))
        for page in pages:
            middles, _ = brackets._middles(figure, page)
            reached = {}
            for index in sorted(page, key=middles.get):
                box = figure.boxes[index]
                assert middles[index] - brackets._height(box) / 2 > reached.get(box.round, 0)
                reached[box.round] = middles[index] + brackets._height(box) / 2


def test_a_large_bracket_opens_where_the_play_is_and_names_its_champion():
    assert competitions.front_page(bracket_after(0, 64, 2, 1)) == 0
    figure = bracket_after(6, 64, 2, 1)
    assert competitions.front_page(figure) == competitions.page_count(figure) - 1 == 4
    assert competitions.page_of(figure, 63) == 0
    picture = competitions.draw(figure)
    assert "Final, over: Ann (champion), Maximiliana" in picture.alt and len(picture.alt) <= 1024
    assert Image.open(io.BytesIO(picture.png)).width == 1100
    assert msgspec.json.decode(msgspec.json.encode(figure), type=Figure) == figure


def test_a_league_is_paged_by_whole_divisions_with_its_promotion_places():
    tables = [scoring.standings(division, []) for division in league.divisions(range(24), 8)]
    figure = figures.of_league(billing(24, gone=[3]), tables, 2)
    assert [competitions.page_of(figure, entrant) for entrant in (15, 16)] == [0, 1]
    alt = competitions.draw(figure).alt
    assert alt.count("promotion place") == 2 and alt.count("relegation place") == 4
    assert "山田太郎" in alt and "Dragon 🔥 (withdrawn)" in alt


def test_a_ladder_opens_at_its_reader_and_may_be_empty():
    figure = figures.of_ladder(billing(21), [Rung(entrant, 1000 + entrant, 1, 0, 1) for entrant in range(21)])
    assert competitions.draw(figure, reader=0).alt.endswith("21: Ann, rating 1000.")
    assert "Nobody is here yet" in competitions.draw(figures.of_ladder(billing(0), []), 3).alt
