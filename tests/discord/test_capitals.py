"""Capitals through the production bot."""

import pytest

from engine.capitals.state.cards import CARDS
from tests.discord.room import report


def land(owner, mods, *commanders, **marks):
    return {"owner": owner, "mods": mods, "commanders": commanders, **marks}


def position(**keys):
    return {
        "game": "capitals",
        "players": ["red", "blue", "green"],
        "rest": land("neutral", 1),
        "energy": {"red": 3, "blue": 4, "green": 1},
        "territories": {
            "Middle East": land("red", 80, "Land"),
            "Japan": land("red", 3, capital="red"),
            "Egypt": land("blue", 2, "Homefront", capital="blue"),
            "East Africa": land("blue", 2, "Land"),
            "Alaska": land("blue", 1),
            "Madagascar": land("green", 2, capital="green"),
        },
        **keys,
    }


async def tap(member, panel, *labels):
    for label in labels:
        panel = await member.press(panel, label)
    return panel


@pytest.mark.long
async def test_a_game_is_won_on_capitals_after_a_bid_a_reaction_card_and_a_relocated_capital(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    hands = {"red": ["Land Assemble MODs"], "blue": ["Seat of Power", "Land Stealth MODs"]}
    thread = await room.start_at(position(phase="bid", hands=hands), ann, bob, cy)

    assert list(await ann.autocomplete(thread, "capitals bid", "energy")) == ["3", "2", "1", "0"]
    sealed = await ann.slash(thread, "capitals bid", energy="2")
    assert sealed.ephemeral and "Your sealed bid is 2" in sealed.text and "**Ann** 2" not in report(room)
    await bob.slash(thread, "capitals bid", energy="1")
    assert (await cy.slash(thread, "capitals bid", energy="0")).pinged == ["Ann"]
    assert "**Ann** 2, 🟦 **Bob** 1, 🟩 **Cy** 0" in report(room)
    await ann.slash(thread, "capitals position", position="1")
    assert (await bob.slash(thread, "capitals position", position="2")).pinged == ["Ann"]

    await ann.slash(thread, "place", territory="Middle East", armies="all")
    (card,) = (await ann.autocomplete(thread, "capitals play", "card")).values()
    (site,) = (await ann.autocomplete(thread, "capitals play", "on", "mid", card=card)).values()
    panel = await ann.slash(thread, "capitals play", card=card, on=site)
    assert "**Ann** plays Assemble MODs on Middle East for 1 energy" in report(room)
    declared = await tap(ann, panel, "Attack", "Middle East", "Egypt", "Use every d8")
    assert declared.pinged == ["Bob"]

    ping = bob.latest(thread, button="Pass")
    assert "Defend the capital Egypt against Red's 86" in ping.text
    await tap(bob, ping, "Play card", "Stealth MODs")
    sites = await bob.autocomplete(thread, "capitals play", "on", card="Seat of Power")
    assert list(sites.values()) == ["Ministry of Djibouti", "Northwestern Oil Emirate"]
    escape = await bob.slash(thread, "capitals play", card="Seat of Power", on="East Africa")
    assert "capital is now in Ministry of Djibouti, and the Homefront Commander goes with it" in report(room)
    assert escape.pinged == ["Ann"] and "The card halts the assault" in report(room)

    await ann.slash(thread, "orders", text="attack Egypt; attack Egypt -> East Africa; occupy all")
    assert "**Bob**'s capital changes hands" in report(room) and (await room.loaded()).match.ending is None
    border = {"from": "Ministry of Djibouti"}
    note, target = next(iter((await ann.autocomplete(thread, "capitals attack", "to", **border)).items()))
    assert note == "Madagascar · (Cy's capital, >99% to win against Cy's 2 MODs, to the end)"
    victory = await ann.slash(thread, "capitals attack", to=target, **border)
    assert "**Ann** wins: at home, and holding 2 enemy capitals" in report(room)
    assert sorted(victory.pinged) == ["Ann", "Bob", "Cy"]


async def test_hand_shows_each_cards_cost_timing_and_whether_it_can_be_played(room):
    hands = {
        "red": ["Armageddon", "Land Assemble MODs", "Land Stealth MODs"],
        "blue": [name for name, card in CARDS.items() if card.set != "plain" and name != "Armageddon"],
    }
    thread = await room.start_at(position(phase="hire", hands=hands), room.ann, room.bob, room.cy)

    hand = await room.ann.slash(thread, "hand")
    playable, locked, waiting = (line for line in hand.text.splitlines() if " Played " in line)
    assert hand.ephemeral and "Armageddon" not in report(room)
    assert "Assemble MODs (Land, 1 energy, playable now)" in playable
    assert "before your first invasion" in playable
    assert "Armageddon (Nuclear, 4 energy, not now)" in locked and "needs your Nuclear Commander" in locked
    assert "Stealth MODs (Land, free, not now)" in waiting and "when an opponent invades" in waiting

    panel = await room.bob.slash(thread, "turn")
    assert "Play card" in panel.buttons, "even with nearly every card in hand"
    brief = (await room.ann.slash(thread, "turn")).text
    assert "Not now: Armageddon and Land Stealth MODs" in brief and CARDS["Armageddon"].text not in brief


@pytest.mark.usefixtures("drawn_once")
async def test_the_sealed_setup_and_the_first_bid_are_played_by_buttons_alone(room):
    ann = room.ann
    thread = await room.start(ann, computers=2, game="capitals", options="setup=sealed")
    panel = await ann.press(ann.latest(thread, button="Play"), "Play")
    panel = await tap(ann, panel, "All of Australia", "Done")
    home, front, *_ = (await room.loaded()).match.state.world.held_by("red")
    panel = await tap(ann, panel, home, "Half", front, "All")
    panel = await tap(ann, panel, "Bid", "All", "As late as I can")
    assert "Paying it leaves you 0 energy" in panel.text
    await tap(
        ann, panel, "Pick capital", home, "Place commander", "Land", front, "Place commander", home, front
    )
    world = (await room.loaded()).match.state.world
    assert world.order[-1] == "red" and f"**Ann** founds a capital in {home}" in report(room)


@pytest.mark.usefixtures("drawn_once")
async def test_the_bid_button_after_a_turn_still_works_when_play_has_moved_on(room):
    ann = room.ann
    thread = await room.start_at(position(phase="attack"), ann, room.bob, room.cy)
    panel = await ann.press(await ann.slash(thread, "turn"), "End turn")
    await room.bob.slash(thread, "orders", text="place all Egypt")
    amounts = await ann.press(panel, "Bid for year 2")
    assert "Half (2): leaves 1 energy" in amounts.buttons
    assert "Your bid is filed" in (await tap(ann, amounts, "Half", "As early as I can")).text
    assert "Undo" in (await room.bob.slash(thread, "turn")).buttons and "bid" not in report(room)


@pytest.mark.usefixtures("drawn_once")
async def test_the_menus_spell_out_each_deck_and_each_card(room):
    hands = {"red": ["Invade Earth"]}
    start = position(phase="hire", hands=hands)
    start["territories"]["Japan"]["commanders"] = ["Space"]
    thread = await room.start_at(start, room.ann, room.bob, room.cy)
    sheet = await room.ann.press(await room.ann.slash(thread, "turn"), "All cards")
    assert CARDS["Energy Crisis"].text in sheet.text
    decks = await tap(room.ann, sheet, "Play", "Buy cards")
    assert "The full deck has" in decks.text
    assert "1 energy each, and you have 3" in decks.text and "1 Stealth Station" in decks.text
    cards = await tap(room.ann, decks, "Back", "Play card")
    assert f"free. {CARDS['Invade Earth'].text} Ends hiring and buying." in cards.text


@pytest.mark.usefixtures("drawn_once")
async def test_redeployment_after_an_invasion_asks_first(room):
    start = position(phase="attack", hands={"red": ["Redeployment"]})
    start["territories"]["Japan"]["commanders"] = ["Diplomat"]
    thread = await room.start_at(start, room.ann, room.bob, room.cy)
    asked = await room.ann.slash(thread, "orders", text="play Redeployment")
    assert "Redeployment ends your invasions" in asked.text and "Redeployment" not in report(room)
    buttons = (await room.ann.press(asked, "No, go back")).buttons
    assert "Attack" in buttons and "End turn: without playing Redeployment" in buttons


@pytest.mark.usefixtures("drawn_once")
async def test_a_chain_of_attacks_asks_before_it_empties_the_capital(room):
    start = position(phase="attack")
    start["territories"]["Japan"]["mods"] = 60
    thread = await room.start_at(start, room.ann, room.bob, room.cy)
    asked = await room.ann.slash(thread, "orders", text="attack Japan -> Pevek -> Alden")
    assert "That leaves only 1 unit in your capital, Japan" in asked.text
    await room.ann.press(asked, "Yes, go ahead")
    world = (await room.loaded()).match.state.world
    assert world.holds("red", "Alden") and world.lands["Japan"].units == 1
