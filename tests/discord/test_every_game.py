"""Whatever a game declares has to work through the Discord door, within Discord's limits."""

from random import Random

import pytest

from bot.discord.commands.orders import command_name
from bot.discord.markup import escape
from bot.referee.text import rulebook
from bot.referee.text.wording import WORDINGS
from engine import RULESETS
from engine.core.options import describe
from engine.core.orders import Flag, Standing, Text, fields_of

NOT_ORDERS = {
    "Type orders",
    "Standing orders",
    "Whole map",
    "Close-up",
    "All cards",
    "My cards",
    "Refresh",
    "Notepad",
    "Help",
    "Undo",
    "Back",
    "No, go back",
    "More",
    "Previous",
}

pytestmark = pytest.mark.usefixtures("drawn_once")


@pytest.mark.long
@pytest.mark.parametrize("game", RULESETS)
async def test_a_game_can_be_played_by_tapping_at_random(room, game):
    ann, rules, chance = room.ann, RULESETS[game], Random(1)
    quick = "setup=quick" if any("quick" in option.values for option in describe(rules.options)) else ""
    thread = await room.start(ann, computers=rules.players[0] - 1, game=game, options=quick)
    seat = (await room.loaded()).table.chairs[0].seat
    for _ in range(3):
        panel = await ann.press(ann.latest(thread, button="Play"), "Play")
        for _ in range(12):
            assert "Try:" not in panel.text and "nothing was done" not in panel.text
            buttons = [
                label
                for label in panel.buttons
                if label not in NOT_ORDERS and panel.buttons.count(label) == 1
            ]
            if not buttons + panel.options:
                break
            tap = chance.choice(buttons + panel.options[:3])
            panel = await (ann.press(panel, tap) if tap in buttons else ann.pick(panel, tap))
    loaded = await room.loaded()
    assert loaded.table.chairs[0].orders >= 3

    for kind in loaded.match.offers(seat):
        for field in [field for field in fields_of(kind) if not isinstance(field.slot, Flag | Text)][:1]:
            offered = await ann.autocomplete(thread, command_name(rules, kind), field.label.replace(" ", "_"))
            assert offered or not field.required, kind.verb()
    for command in ("help", "rules", "status", "hand", "map", "recap", "history", "dice", "doctrine"):
        assert (await ann.slash(thread, command)).text
    attackers, defenders = WORDINGS[game].odds_example
    odds = await ann.slash(thread, "odds", attackers=attackers, defenders=defenders)
    assert odds.text == escape(rules.odds(attackers, defenders).text)


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
async def test_every_order_has_a_command_and_every_game_its_rules(room, rules):
    declared = {command.qualified_name for command in room.server.bot.tree.walk_commands()}
    assert {command_name(rules, kind) for kind in rules.orders if not issubclass(kind, Standing)} <= declared
    assert len(rulebook.numbered_rules(rules)) >= 19
