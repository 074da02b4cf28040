"""Diceless Risk as its players meet it in Discord."""

import pytest

from engine.classic.board import REGULAR
from tests.engine.diceless.table import each, position


async def test_a_defender_with_no_useful_card_is_told_why_the_button_is_there(room):
    start = position("New Guinea red 12, Indonesia blue 3", hands={"blue": ["Peru"]})
    thread = await room.start_at(start, room.ann, room.bob, room.cy)
    declared = await room.ann.slash(thread, "orders", text="attack New Guinea -> Indonesia; end")
    assert declared.text.count("“End turn”") == 1
    assert "Waiting for 🟦 **Bob** to defend Indonesia against 11" in declared.text
    assert "Refresh" in declared.buttons
    panel = await room.bob.press(room.bob.latest(thread, button="Play a card"), "Play a card")
    assert panel.text.startswith("You have nothing for “Play a card” here.")
    assert "Pass: you lose it" in panel.buttons


@pytest.mark.long
async def test_a_mission_wins_after_a_thwarted_attack(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    held = {*REGULAR.continents["North America"].territories, *REGULAR.continents["Australia"].territories}
    lands = each(held - {"Alaska", "Indonesia"}, "red") + ", New Guinea red 12, Indonesia blue 3"
    start = position(lands, hands={"blue": ["joker"]}, missions={"red": "North America and Australia"})
    thread = await room.start_at(start, ann, bob, cy)

    declared = await ann.slash(thread, "orders", text="attack New Guinea -> Indonesia with 11; end")
    assert declared.pinged == ["Bob"] and "Queued" in declared.text
    ping = bob.latest(thread, button="Play a card")
    assert not ping.ephemeral and "joker" not in ping.text.casefold()
    choices = await bob.press(ping, "Play a card")
    assert choices.ephemeral and "joker: you hold with 2" in [label.casefold() for label in choices.buttons]
    held = await bob.press(await bob.press(ping, "Play"), "Defend with a joker (you hold with 2)")
    assert held.pinged == ["Ann"]
    assert "11 against 3 + 10 from cards = 13. It holds" in (await cy.slash(thread, "rolls")).text

    panel = await ann.press(ann.latest(thread, button="Play"), "Play")
    assert "someone reacted" in panel.text and "Still to take: Indonesia" in panel.text
    await ann.press(panel, "End turn")

    asked = await bob.press(await bob.slash(thread, "turn"), "End turn")
    assert "ends your turn unused" in asked.text and not asked.pinged
    assert (await bob.press(asked, "Yes, go ahead")).pinged == ["Cy"]
    await cy.slash(thread, "orders", text="mobilize; place all Argentina; end")
    await ann.slash(thread, "orders", text="mobilize; place all New Guinea; end")
    await bob.slash(thread, "orders", text="mobilize; place all Madagascar; end")
    await cy.slash(thread, "orders", text="mobilize; place all Argentina; end")
    public = "\n".join(message.text for message in cy.sees(thread) if not message.ephemeral)
    assert "held off at" in public and "North America and Australia" not in public

    await ann.slash(thread, "orders", text="attack New Guinea -> Indonesia")
    assert (await room.loaded()).table.winners == ["red"]
    assert "hold North America and Australia" in cy.latest(thread, text="The missions").text
