"""How much of a foggy game is told doesn't depend on how much was hidden."""

import pytest

from bot.referee.game.editable import MOST_NOTES
from bot.referee.history import news, rolls
from tests.discord.positions import land, nuclear
from tests.referee.club import plain

MISTY = nuclear(
    {"Siam": land("blue", 30), "India": land("red", 5), "Japan": land("green", 1)},
    rest=land("red", 1),
    options={"fog": "on"},
)


async def test_orders_out_of_sight_push_nothing_out_of_the_news_or_the_rolls(club, monkeypatch):
    monkeypatch.setattr(news, "MOST_ENTRIES", 50)
    monkeypatch.setattr(rolls, "MOST_ENTRIES", 50)
    game = await club.table("Ann", "Bob", "Cy", position=MISTY)
    await club.order(game, "Ann", "attack India -> Siam once")
    await club.order(game, "Cy", "\n".join(["doctrine auto"] * 55))
    answer = await club.perform(game, "Bob", "rolls")
    assert "Siam" in plain(answer.lines) and "left out" not in plain(answer.news)


@pytest.mark.long
async def test_play_of_many_rounds_ago_is_left_out(club, monkeypatch):
    monkeypatch.setattr(news, "MOST_ENTRIES", 50)
    game = await club.table("Ann", "Bob", "Cy", position=MISTY)
    await club.order(game, "Ann", "attack India -> Siam once; end")
    for name, place in [("Bob", "Siam"), ("Cy", "Japan"), ("Ann", "Peru")] * 2:
        await club.order(game, name, f"place all {place}; end")
    told = plain((await club.perform(game, "Bob", "status")).news).partition("Round 5")[0]
    assert "left out" in told and "Round 3" not in told


async def test_a_long_report_pushes_out_no_note(club):
    game = await club.table("Ann", "Bob", "Cy", position=MISTY)
    async with club.referee.edit(game) as edited:
        for number in range(2 * MOST_NOTES):
            edited.note(edited.chair("blue"), f"Line {number}")
    assert "Line 0" in edited.chair("blue").notes
