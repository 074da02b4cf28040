"""The pace benchmark counts fairly, and its people don't peek."""

import pytest

from engine import RULESETS
from engine.capitals.orders import Bid, Build
from engine.classic.orders import End
from scripts.benchmarks.pace import Playthrough, measure, planning_ahead, sealed_ahead, write_ahead
from tests.engine.capitals.positions import table as capitals
from tests.engine.classic.positions import WIN, table
from tests.engine.diceless import table as diceless
from tests.engine.superpowers.tables import plain


def test_orders_written_ahead_do_not_depend_on_the_defenders_card():
    games = [diceless.table("Japan red 30", hands={"blue": [card]}) for card in ("joker", "Peru")]
    written = [write_ahead(game.play("red: attack Alaska -> Kamchatka").match, "red") for game in games]
    assert written[0] == written[1] != []


def test_orders_written_ahead_do_not_depend_on_the_dice_to_come():
    games = [table(Alaska="red 5 1", Siam="blue 3 1", dice=dice) for dice in (WIN * 9, [1, 1, 1, 6] * 9)]
    written = [write_ahead(game.play("red: nuke Siam").match, "red") for game in games]
    assert written[0] == written[1] and any(line.startswith("attack") for line in written[0])


@pytest.mark.long
async def test_every_turn_is_a_wait_and_the_setup_is_counted_apart():
    figures = await measure(RULESETS["diceless"], ["seed"], rounds=1)
    assert figures["turns_doctrine"] == 4 and figures["waits_doctrine"] == 1 <= figures["waits_ask"]
    assert figures["setup_waits"] == 1


async def test_setup_moves_and_filed_bids_are_not_turns(tmp_path):
    playthrough = Playthrough(f"sqlite:///{tmp_path}/brink.db", "seed", doctrine=True)
    tally = await playthrough.play(RULESETS["capitals"], rounds=1)
    assert (tally.setup_waits, tally.turns, tally.waits) == (12, 4, 4)


def test_a_bid_is_filed_only_with_the_order_that_ends_a_turn():
    match = capitals(Egypt="red 3").match
    assert sealed_ahead(match, "red", Build("Egypt")) is None
    assert isinstance(sealed_ahead(match, "red", End()), Bid)


def test_attacks_planned_ahead_depend_on_neither_the_dice_nor_a_rivals_sealed_orders():
    plans = []
    for die, sealed in ((1, "done"), (6, "disband 1 army in Manchuria")):
        forces = {"Buryatsk": {"ussr": 9}}
        game = plain(players=("ussr", "china"), forces=forces, dice=[die] * 40)
        game.play(f"china: {sealed}", "ussr: play attack", "ussr: onward")
        plans.append(planning_ahead(game.match, "ussr"))
    assert plans[0] == plans[1] and plans[0][0].verb() == "attack" and plans[0][-1].wary
