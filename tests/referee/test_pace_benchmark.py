"""The pace benchmark counts fairly, and its people don't peek."""

from engine import RULESETS
from scripts.benchmarks.pace import measure, write_ahead
from tests.engine.classic.positions import WIN, table
from tests.engine.diceless import table as diceless


def test_orders_written_ahead_do_not_depend_on_the_defenders_card():
    games = [diceless.table("Japan red 30", hands={"blue": [card]}) for card in ("joker", "Peru")]
    written = [write_ahead(game.play("red: attack Alaska -> Kamchatka").match, "red") for game in games]
    assert written[0] == written[1] != []


def test_orders_written_ahead_do_not_depend_on_the_dice_to_come():
    games = [table(Alaska="red 5 1", Siam="blue 3 1", dice=dice) for dice in (WIN * 9, [1, 1, 1, 6] * 9)]
    written = [write_ahead(game.play("red: nuke Siam").match, "red") for game in games]
    assert written[0] == written[1] and any(line.startswith("attack") for line in written[0])


async def test_every_turn_and_every_placement_of_starting_armies_is_a_wait():
    figures = await measure(RULESETS["diceless"], ["seed"], rounds=1)
    assert figures["turns_doctrine"] == 4 and figures["waits_doctrine"] == 2 <= figures["waits_ask"]
