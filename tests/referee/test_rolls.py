"""A battle's dice, in every game and as text."""

import pytest

from bot.model.notices import Report
from bot.referee.history import rolls
from engine import RULESETS
from engine.classic.events import Attacked
from engine.core.options import describe
from engine.core.simulation import computer
from tests.discord.positions import STANDOFF
from tests.referee.club import plain


@pytest.mark.parametrize("name", RULESETS)
async def test_each_games_report_knows_its_battles_and_rolls_shows_them(club, name):
    rules = RULESETS[name]
    quick = "setup=quick" if any("quick" in option.values for option in describe(rules.options)) else ""
    game_id = await club.table(*"ABCDEF"[: rules.players[0]], game=name, options=quick)
    async with club.referee.edit(game_id) as game:
        while not game.dice:
            seat = game.match.waiting[0]
            order = computer(game.match, seat)
            game.record(game.match.apply(seat, order), "order", seat, order)
    await club.scheduler.drain()
    (span,) = (report.dice for report in club.post.notices(Report) if report.dice)
    shown = await club.referee.read(rolls.of_report, game, (await club.caller("Zed")).person, span)
    key, *battle = shown
    assert key == game.wording.dice_key and any(line.startswith("  ") for line in battle)
    assert (await club.perform(game_id, "A", "rolls")).lines[-len(battle) :] == battle


async def test_dice_that_one_seat_rolled_in_secret_are_shown_to_it_alone(club):
    game_id = await club.table("Ann", "Bob", "Cy", position=STANDOFF)
    secret = Attacked("red", "Alaska", "Kamchatka", "blue", 0, 1, True, (((6,), (1,)),), to=("red",))
    async with club.referee.edit(game_id) as game:
        outcome = game.match.restored(game.table.draws, game.table.prompts)
        outcome.events.append(secret)
        game.record(outcome, "referee")
    assert game.dice is None
    assert "6 v 1" in plain((await club.perform(game_id, "Ann", "rolls Kamchatka")).lines)
    assert plain((await club.perform(game_id, "Bob", "rolls")).lines) == "There has been no battle lately."
