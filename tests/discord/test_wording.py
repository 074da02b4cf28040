"""Sentences hold together whatever names, lists and clauses go into them."""

import pytest

from tests.discord.positions import STANDOFF, land, nuclear
from tests.discord.room import report
from tests.discord.test_worldwar import OPENING

pytestmark = pytest.mark.usefixtures("undrawn")


async def test_the_allies_are_plural_only_when_they_go_by_their_own_name(room):
    thread = await room.start_at(OPENING | {"turn": "allies"}, room.ann, room.bob)
    turns = " ".join(await room.ann.autocomplete(thread, "game rewind", "to"))
    assert "Round 1, Soviet Union's turn" in turns
    assert "**Bob** to buy" in room.card().text
    room.server.after_each_action = None  # The computer needn't play the turn.
    await room.bob.slash(thread, "game substitute", seat="Allies")
    await room.ann.press(await room.ann.slash(thread, "game resign"), "Yes, go ahead")
    await room.scheduler.drain()
    assert "**Allies** win: the Axis concede" in report(room)


async def test_a_motion_reads_well_in_every_sentence_that_names_it(room):
    thread = await room.start_at(STANDOFF, room.ann, room.bob, room.cy)
    await room.ann.slash(thread, "game substitute", seat="Green")
    await room.bob.press(room.bob.latest(thread, button="Aye"), "No")
    assert "proposes replacing Cy (Green) with the computer." in report(room)
    assert "votes against replacing Cy (Green) with the computer." in report(room)


async def test_several_players_who_are_out_are_a_plural_list(room):
    position = nuclear({"Alaska": land("red", 3)}, players=["red", "blue", "green", "yellow"])
    thread = await room.start_at(position, room.ann, room.bob)
    refused = await room.ann.slash(thread, "doctrine", rule="defend blue, yellow")
    assert "Blue and Yellow are out of the game" in refused.text
