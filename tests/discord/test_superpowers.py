"""Superpowers as its players meet it in Discord."""

import pytest

from engine.superpowers.board import HOMES, TERRITORIES
from tests.discord.room import report, tap
from tests.engine.superpowers.tables import stocked

FLASHPOINT = {
    "game": "superpowers",
    "players": ["blue", "red", "yellow"],
    "round": 2,
    "powers": {"blue": {"nukes": 2, "ideology": 1}, "red": {"lstars": 1}, "yellow": {"lstars": 3}},
    "forces": {"Kazakh": {"red": 4}, "India": {"blue": 1}, "Turkey": {"blue": 2}},
    "neutrals": {
        "India": {"ideology": 3, "controller": "blue"},
        "Turkey": {"ideology": 1, "controller": "blue"},
    },
}
"""Blue holds restless India and quiet Turkey, and can nuke Kazakh, from where Red can reach Turkey."""


@pytest.mark.long
async def test_a_cycle_sees_a_trade_with_a_neutral_a_coup_a_screened_wave_and_a_counterattack(room):
    ann, bob, cy = room.ann, room.bob, room.cy
    room.referee.seeds = lambda: "flashpoint"
    thread = await room.start_at(FLASHPOINT, ann, bob, cy)

    buyers = await ann.autocomplete(thread, "superpowers sell", "to", "Ira", good="oil")
    assert set(buyers.values()) >= {"Iran", "Iraq"}
    panel = await ann.slash(thread, "superpowers sell", good="oil", to="Iran", count="4")
    await tap(ann, panel, "Join a stage", "Attack", "Done")
    await tap(cy, await cy.slash(thread, "doctrine"), "Screens", "Ask", "USSR", "Done")
    await cy.slash(thread, "superpowers done")
    assert "Iran" not in report(room), "a sealed sale is a secret"
    assert (await bob.slash(thread, "superpowers done")).pinged == ["Ann"]
    assert "**Ann** sells 4 oil to Iran for 100" in report(room)
    assert "Coup in India" in report(room) and "India is free again" in report(room)

    panel = await ann.press(ann.latest(thread, button="Play"), "Play")
    warned = await tap(ann, panel, "Nuke", "Kazakh", "All")
    assert "coups next cycle: 50% in each of your 4 home territories" in warned.text
    launch = await ann.press(warned, "Yes, go ahead")
    assert launch.pinged == ["Cy"], "an ally is asked, and the defender's L-star needs no order"
    ping = cy.latest(thread, button="Screen")
    assert "Screen against 2 nukes from USA" in ping.text and "Undo" not in launch.buttons
    await room.restart()
    assert (await tap(cy, ping, "Screen", "Kazakh")).pinged == ["Bob"]
    assert report(room).count("L-stars shoot down 1 aimed at Kazakh") == 2 and "hits" not in report(room)

    targets = await bob.autocomplete(thread, "superpowers attack", "to", "", **{"from": "Kazakh"})
    assert next(iter(targets.values())) == "Turkey" and "Tibet" not in targets.values()
    answer = await bob.slash(thread, "superpowers attack", **{"from": "Kazakh", "to": "Turkey"})
    assert "**Bob** counterattacks 🟦 **Ann** in Turkey from Kazakh with 4 armies" in report(room)
    assert answer.pinged == ["Ann"]
    assert "**Ann** fired in vain at Kazakh" in (await cy.slash(thread, "recap")).text


async def test_a_new_game_offers_the_ready_made_tables_and_says_what_the_table_should_know(room):
    ann, channel = room.ann, room.server.channel
    offered = await ann.autocomplete(channel, "game new", "options", "table", game="superpowers")
    assert {f"table={name}" for name in ("all", "plain", "nuke_head", "political")} <= set(offered.values())

    await ann.slash(channel, "game new", game="superpowers", options="table=all")
    assert all(words in room.card().text for words in ("Balanced preset", "tax of 500", "double deck"))

    await room.start(ann, room.bob, game="superpowers", options="table=plain powers=china+south")
    assert "tax of 500" not in room.card().text and "double deck" not in room.card().text
    assert "**Ann** leads China and 🟩 **Bob** leads South America" in report(room)


async def test_the_ledger_can_be_sorted_and_paged_and_prices_charted(room):
    ann = room.ann
    neutrals = [name for name in TERRITORIES if name not in (*HOMES["USA"], *HOMES["USSR"])]
    ledger = {name: stocked(1, oil, 1, nukes=1, builds_nukes=True) for oil, name in enumerate(neutrals)}
    start = {"game": "superpowers", "players": ["blue", "red"], "neutrals": ledger, "markers": {"oil": 6}}
    thread = await room.start_at(start, ann, room.bob)

    assert "ledger by oil" in await ann.autocomplete(thread, "status", "sheet", "ledger")
    page = await ann.slash(thread, "status", sheet="ledger by oil")
    rows = page.text.splitlines()
    rows += (await ann.press(page, "Next")).text.splitlines()
    assert [row.partition(" (PI")[0] for row in rows if "(PI" in row] == neutrals[::-1]

    assert "Iran (PI" in (await ann.press(await ann.slash(thread, "status"), "Ledger by oil")).text
    assert "shows the sheet" in (await ann.slash(thread, "orders", text="ledger")).text
    assert "the market" in (await ann.slash(thread, "turn")).pictures[0].alt

    await ann.slash(thread, "orders", text="sell 2 oil; done")
    await room.bob.slash(thread, "orders", text="offer USA 3 oil for 600")
    offer = ann.latest(ann.dm, button="Reject USSR's 3 oil for 600 cash")
    assert "600" not in report(room), "an offer is a secret"
    assert "That would leave" in (await ann.press(offer, "Accept")).text
    assert "accepts" in room.bob.sees(room.bob.dm)[-1].text
    await room.bob.slash(thread, "orders", text="done")
    chart = await ann.pick(await ann.slash(thread, "map"), "prices")
    assert (
        "chart of prices" in chart.pictures[0].alt
        and "Oil: $50 now, $100 at the start" in chart.pictures[0].alt
    )


async def test_the_panel_prices_orders_warns_of_a_wasted_stage_and_asks_guests(room):
    ann, bob = room.ann, room.bob
    position = {
        "game": "superpowers",
        "players": ["blue", "red"],
        "round": 2,
        "options": {"table": "balanced"},
        "forces": {"Iran": {"blue": 1}, "Kazakh": {"red": 6}},
        "neutrals": {"India": {"cash": 5000}},
    }
    thread = await room.start_at(position, ann, bob)
    await tap(ann, await ann.slash(thread, "doctrine"), "Hosts", "Ask", "In general")
    warned = await ann.slash(thread, "orders", text="sell 8 oil; play attack; done")
    assert "attack stage with no oil" in warned.text
    await ann.press(warned, "Yes, go ahead")
    await bob.slash(thread, "orders", text="play attack; done")
    assert "**Ann** can't attack, having no oil" in report(room)

    attack = await bob.slash(thread, "orders", text="attack Kazakh -> Iran by air with 1")
    assert attack.pinged == ["Ann"]
    await room.restart()
    await ann.press(ann.latest(thread, button="Retreat"), "Retreat")
    assert "**Ann** retreats with 1 army from Iran" in report(room)

    await bob.slash(thread, "orders", text="done")
    panel = await bob.slash(thread, "orders", text="build 3 armies in Russia")
    assert "(costs 300 cash and 1 set)" in panel.text and "at 100 a card" in panel.text
    cash = (await room.loaded()).match.state.world.powers["red"].cash
    assert panel.text.count(f"Left after your orders: {cash - 300:,} cash") == 1


async def test_the_next_cycle_is_planned_by_button_and_a_deal_outlasts_the_prompt(room):
    ann, bob = room.ann, room.bob
    position = {"game": "superpowers", "players": ["blue", "red"], "round": 2, "phase": "move"}
    thread = await room.start_at(position, ann, bob)

    panel = await tap(ann, await ann.slash(thread, "play"), "Onward: plan the next cycle now")
    assert "planning ahead, for cycle 3's accounts and sales" in panel.text
    assert "## Seal your accounts and sales" in panel.text
    panel = await tap(ann, panel, "Join a stage", "Attack", "Onward: plan the attacks now")
    await room.restart()
    waiting = await tap(ann, panel, "Plan nothing, and ask me")
    assert "Sealed for cycle 3's accounts and sales: 1. play attack." in waiting.text

    assert (await bob.slash(thread, "superpowers done")).pinged == []
    assert "Cycle 3 begins" in report(room)
    assert "What do you give?" in (await tap(ann, waiting, "Offer a deal")).text
