"""The computer's seats in awkward positions. A fault in its judgement is logged, which fails a test."""

from tests.discord.positions import land, nuclear
from tests.discord.room import report


async def test_a_stack_that_wastelands_wall_in_stays_and_the_next_largest_moves(room):
    waste = {"coins": 2, "marker": "red"}
    lands = {"Madagascar": land("blue", 30), "South Africa": waste, "East Africa": waste}
    lands |= {"Argentina": land("blue", 5), "Peru": land("blue", 1), "Brazil": land("blue", 1)}
    position = nuclear(lands, players=["red", "blue"], turn="blue", rest=land("red", 9))
    await room.start_at(position, room.ann, computers=1)
    assert "**Blue** moves 4 from Argentina" in report(room)


async def test_the_panel_follows_the_computers_turn_and_turn_asks_which_game_is_meant(room):
    ann = room.ann
    position = nuclear({"Peru": land("blue", 1)}, players=["red", "blue"], rest=land("red", 9))
    await room.start_at(position, ann, computers=1)
    await room.start_at(position, ann, computers=1)
    games = await ann.slash(room.server.channel, "turn")
    panel = await ann.press(await ann.press(games, "Play 2"), "End turn")
    assert "## Place " in panel.text and "Waiting for" not in panel.text and panel.pinged == ["Ann"]
