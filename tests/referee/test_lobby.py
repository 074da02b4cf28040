"""Presets, sides and how to play, in every game, by the text that mail and the terminal take."""

from itertools import product

import pytest

from bot.model.records import Address, Person, Profile, Setup
from bot.referee.game import how_to_play, presets, table_options
from bot.referee.lobby import seating, tables
from bot.referee.moderation import votes
from bot.referee.text.wording import WORDINGS
from engine import RULESETS, Refusal
from engine.core.options import describe
from tests.referee.club import plain

every_game = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
ONE_SCREEN = 900
"""Characters: about 23 lines on a phone."""


def new_table(rules, setup=None, **given):
    return tables.new_table(Person(1, Profile(name="Ann")), "club", setup or Setup(), rules, **given)


async def lobby(club, game, options=""):
    ann = (await club.caller("Ann")).person
    table = tables.new_table(ann, "club", Setup(), RULESETS[game], options=options, home=Address("club", "x"))
    async with club.referee.create(table) as created:
        seating.join(created, ann)
    return created.id


@every_game
def test_a_new_game_takes_the_first_preset_unless_a_rule_is_chosen(rules):
    first = presets.offered(rules)[0]
    assert table_options.nearest_preset(new_table(rules, preset="")) == (first, {})
    timed = new_table(rules, preset="", options="turn_clock=1d max_players=4")
    assert table_options.nearest_preset(timed) == (first, {})
    rule = describe(rules.options)[0]
    ruled = new_table(rules, preset="", options=f"{rule.name}={rule.default}")
    assert table_options.chosen(ruled) == rules.options()
    for preset in rules.presets:
        table = new_table(rules, options=f"preset={preset.name} turn_clock=1d")
        assert table_options.nearest_preset(table) == (preset, {}) and len(preset.pitch) <= 100


@every_game
def test_how_to_play_fits_one_screen_with_any_preset_and_any_one_change(rules):
    changes = [f"{each.name}={value}" for each in describe(rules.options) for value in each.values]
    for preset, change in product(presets.offered(rules), changes):
        try:
            lines = how_to_play.at(new_table(rules, preset=preset.name, options=change))
        except Refusal:
            continue  # The change clashes with the preset.
        assert len(" ".join(lines)) <= ONE_SCREEN and "win" in lines[1].casefold()


@every_game
def test_every_option_has_plain_words(rules):
    assert set(WORDINGS[rules.id].guide.options) >= {option.name for option in describe(rules.options)}


@pytest.mark.parametrize(
    ("game", "wishes", "seats"),
    [
        ("diceless", ["white", "", "red"], ["white", "blue", "red"]),
        ("capitals", ["", "yellow"], ["red", "yellow"]),
        ("superpowers", ["Africa", "USA"], ["purple", "blue"]),
        ("worldwar", ["Allies", "Germany"], ["allies", "axis"]),
        ("worldwar", ["Axis", "Germany", "Allies"], ["tokyo", "berlin", "allies"]),
    ],
)
async def test_players_get_the_sides_that_they_chose(club, game, wishes, seats):
    number = await lobby(club, game, f"max_players={len(wishes)}")
    for name, wish in zip(("Ann", "Bob", "Cy"), wishes, strict=False):
        assert name == "Ann" or "How to play" in plain((await club.perform(number, name, "join")).lines)
        assert not (await club.perform(number, name, f"play as {wish or 'any'}")).refused
    await club.perform(number, "Ann", "start")
    started = await club.referee.load(number)
    assert [chair.seat for chair in started.table.chairs] == seats
    assert set(started.match.state.seats) == set(seats)


async def test_of_two_wishes_for_one_seat_the_earlier_joiners_holds_and_the_other_is_told(club):
    number = await lobby(club, "worldwar")
    await club.perform(number, "Bob", "join; play as Germany")
    await club.perform(number, "Ann", "play as Japan; start")
    told = plain((await club.perform(number, "Bob", "status")).news)
    assert "Germany couldn't be yours at this table, so you play Allies." in told


async def test_a_lobby_that_cannot_start_itself_tells_its_host_why(club):
    number = await lobby(club, "worldwar", "seats=GE+JP/IT/SU+UK+US max_players=2 when_full=start")
    await club.perform(number, "Bob", "join")
    await club.scheduler.drain()
    assert "I can't start the game. The seats option is for 3 players" in club.post.text()


async def test_presets_and_seats_are_the_hosts_and_fixed_at_the_start(club):
    number = await lobby(club, "nuclear")
    assert "“preset Cold war”: Slow" in plain((await club.perform(number, "Bob", "join; presets")).lines)
    assert "Only the game's host" in plain((await club.perform(number, "Bob", "preset cold")).refused)
    answer = await club.perform(number, "Ann", "preset cold war; add computer; options max_players=2")
    assert "Preset: Cold war" in plain(answer.lines) and "room for 3 players" in plain(answer.refused)
    assert "can't change now" in plain((await club.perform(number, "Ann", "start; preset quick")).refused)


async def test_a_substitute_is_told_how_to_play(club):
    number = await club.table("Ann", computers=1, options="last_strike=on")
    await club.do(
        number, "Ann", votes.substitute, lambda game: game.chair("blue"), (await club.caller("Bob")).person
    )
    assert "fires back" in plain((await club.perform(number, "Bob", "substitute blue me")).lines)


async def test_a_question_is_answered_for_the_options_that_were_chosen(club):
    number = await lobby(club, "capitals", "victory=total")
    assert (await club.perform(number, "Ann", "rules how do I win?")).lines[0].startswith("C15")
