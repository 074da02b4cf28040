"""What an unsporting player might try, by the text commands that every door shares."""

import json

import pytest

from bot.model.records import DAY, HOUR, MINUTE, Address, Setup, Stage
from bot.referee.game.table_options import rules_named
from bot.referee.history import game_record, standings
from bot.referee.lobby import seating, tables
from bot.referee.moderation import ejecting, hosting, votes
from bot.referee.people import forgetting
from bot.referee.text.prose import who
from engine import Refusal
from tests.referee.club import plain
from tests.referee.scenes import LAUNCH, QUIET_TURN, Scene, diceless, nuclear, pings, seat


async def says(game, name, text):
    answer = await game.club.perform(game.id, name, text, confirmed=True)
    await game.club.scheduler.drain()
    return plain(answer.lines + answer.refused)


async def rated(club, names=("Ann", "Bob", "Cy"), **table):
    """From a position, for speed, but not marked as that."""
    game = await diceless(club, names=names, **table)
    async with club.referee.edit(game.id) as edited:
        edited.table.marks.remove("position")
    return game


async def ratings(game):
    """None is unrated."""
    table = standings.standings(await game.club.referee.rows_of([game.id]))
    return {each.person.name: each.rating if each.is_rated else None for each in table}


async def hand_over(game, name, colour, to):
    await game.do(name, votes.substitute, seat(colour), (await game.club.caller(to)).person)
    await says(game, to, f"substitute {colour} me")


async def forget(club, name):
    await forgetting.forget(club.referee, (await club.caller(name)).person)


def as_referee(use_case):
    return lambda game, caller, *more: use_case(game, caller._replace(referee=True), *more)


async def draw(game, *names):
    for name in names:
        await says(game, name, "draw")
    assert (await game.loaded()).table.stage is Stage.OVER


async def test_a_seat_given_to_the_computer_is_a_loss_even_if_the_computer_wins(club):
    game = await rated(club)
    await says(game, "Cy", "substitute green computer")
    for name in ("Ann", "Bob"):
        await says(game, name, "resign")
    after = await ratings(game)
    assert (await game.loaded()).table.winners == ["green"]
    assert after["Bob"] > after["Ann"] > after["Cy"] and "won 1" not in await says(game, "Ann", "standings")


async def test_missing_turns_is_a_loss_and_ending_the_game_does_not_lift_it(club):
    game = await rated(club, options="misses=1")
    await club.wait(2 * DAY)
    await says(game, "Ann", "end game")
    await says(game, "Bob", "vote yes")
    await says(game, "Cy", "vote yes")
    after = await ratings(game)
    assert after["Bob"] == after["Cy"] > 1000 > after["Ann"]


async def test_being_forgotten_leaves_the_game_rated_for_the_others(club):
    game = await rated(club)
    await forget(club, "Cy")
    await draw(game, "Ann", "Bob")
    after = await ratings(game)
    assert after["Ann"] == after["Bob"] > 1000 and not (await game.loaded()).table.forgotten


async def test_whoever_comes_back_has_their_seats_result(club):
    game = await rated(club, options="misses=1")
    await club.wait(2 * DAY)
    await says(game, "Ann", "back")
    await draw(game, "Ann", "Bob", "Cy")
    assert len(set((await ratings(game)).values()) - {None}) == 1
    history = await says(game, "Bob", "history 3")
    assert "keeps Red warm for Ann" in history and "Ann takes Red back" in history


async def as_in_0_1_0(game):
    async with game.club.referee.edit(game.id) as edited:
        edited.table.acts = []
        edited.table.result = None
        for chair in edited.table.departed:
            chair.seat = ""


async def test_a_game_that_ended_under_the_old_rule_keeps_its_ratings(club):
    game = await rated(club)
    await hand_over(game, "Cy", "green", "Di")
    for name in ("Di", "Bob"):
        await says(game, name, "resign")
    await as_in_0_1_0(game)
    after = await ratings(game)
    assert after["Ann"] > after["Bob"] > after["Di"] and after["Cy"] is None


async def test_a_playing_host_needs_a_vote_even_after_giving_up_the_seat(club):
    game = await diceless(club)
    await hand_over(game, "Ann", "red", "Di")
    said = await says(game, "Ann", "end game\nrewind 3\noptions turn_clock=1m\npause\nextend 1h")
    assert said.count("Put to the table's vote") == 5
    assert [act.kind for act in (await game.loaded()).table.acts] == ["substitution"]


async def test_in_a_rated_game_two_players_cannot_outvote_the_third(club):
    game = await rated(club)
    await says(game, "Ann", "end game\nrewind 3\noptions misses=1")
    numbers = [vote.id for vote in (await game.loaded()).table.votes]
    for name, side in (("Bob", "yes"), ("Cy", "no")):
        await says(game, name, "\n".join(f"vote {side} {number}" for number in numbers))
    assert club.post.text().count("turns down") == 3 and not (await game.loaded()).table.acts


async def test_a_playing_host_gives_a_rival_time_alone_but_not_without_end(club):
    game = await diceless(club)
    await game.order("Ann", QUIET_TURN)
    assert "Ann gives Blue 5 days more" in await says(game, "Ann", "extend 5d")
    assert "vote" in await says(game, "Ann", "extend 5d") and await game.left("blue") == 7 * DAY
    await says(game, "Cy", "vote yes")
    assert await game.left("blue") == 12 * DAY


async def test_a_playing_host_cannot_give_away_a_rivals_kept_warm_seat(club):
    game = await diceless(club, options="misses=1", host="Bob")
    await club.wait(2 * DAY)
    assert "vote" in await says(game, "Bob", "substitute red computer")
    assert "Welcome back" in await says(game, "Ann", "back")


async def test_a_host_with_only_computers_for_rivals_decides_alone(club):
    game = await diceless(club, names=("Ann",), computers=2)
    assert "Paused" in await says(game, "Ann", "pause") and not (await game.loaded()).table.paused_until


async def test_a_playing_host_gains_no_time_and_hides_no_game_by_moving_it(club):
    game = await diceless(club)
    await club.wait(47 * HOUR)
    await game.do("Ann", hosting.move_home, Address("club", "thread 9"), "club", {})
    assert await game.left("red") == HOUR and len(club.post.parcels[-1].notice.people) == 2
    for community, notes in (("elsewhere", {}), ("club", {"channel": "hidden"})):
        with pytest.raises(Refusal, match="only within its channel"):
            await game.do("Ann", hosting.move_home, Address("club", "thread 10"), community, notes)


async def test_a_shorter_clock_cuts_no_wait_that_has_begun_even_one_that_is_stopped(club):
    game = await nuclear(club, host="Hal")
    await game.order("Ann", LAUNCH)
    await says(game, "Hal", "options turn_clock=1m reaction_clock=1m")
    assert await game.left("blue") == 12 * HOUR
    for name in ("Bob", "Cy"):
        await game.order(name, "pass")
    assert await game.left("red") == 48 * HOUR
    await game.order("Ann", "end")
    assert await game.left("blue") == MINUTE


async def test_a_wait_that_began_with_no_clock_gets_at_least_the_usual_one(club):
    game = await diceless(club, host="Hal", options="turn_clock=none")
    await says(game, "Hal", "options turn_clock=1m")
    assert await game.left("red") == 48 * HOUR


async def test_a_short_clock_cannot_be_sprung_on_those_who_have_joined(club):
    ann = (await club.caller("Ann")).person
    table = tables.new_table(ann, "club", Setup(), rules_named("nuclear"), home=Address("club", "thread"))
    async with club.referee.create(table) as edited:
        seating.join(edited, ann)
    game = Scene(club, edited.id)
    await says(game, "Bob", "join")
    await says(game, "Ann", "options turn_clock=1d")
    assert club.post.text() == "Ann has changed this game. Time for a turn: 1 day."
    assert "Bob must join first" in await says(game, "Ann", "options turn_clock=1m\nstart")
    await says(game, "Bob", "join")
    await says(game, "Ann", "start")
    assert "shortened the clocks" in club.post.text() and (await game.loaded()).is_running


async def test_handing_a_seat_on_or_taking_it_back_buys_no_clock_and_no_vacation(club):
    game = await diceless(club, options="vacation=1d")
    await says(game, "Ann", "vacation 1d")
    await club.wait(DAY)
    await club.wait(46 * HOUR)
    await hand_over(game, "Ann", "red", "Di")
    assert await game.left("red") == 2 * HOUR and "of vacation left" in await says(game, "Di", "vacation 1h")
    await club.wait(HOUR)
    await hand_over(game, "Di", "red", "Ann")
    assert await game.left("red") == HOUR and "0 minutes of vacation" in await says(game, "Ann", "vacation")


async def test_undo_stops_with_the_undoers_own_clock(club):
    game = await diceless(club, options="turn_clock=2m")
    await game.order("Ann", QUIET_TURN)
    club.clock.now += 2 * MINUTE
    assert "too late" in plain((await club.perform(game.id, "Ann", "undo")).refused)


async def test_a_turn_that_is_ended_again_much_later_pings_once_more_and_is_final(club):
    game = await diceless(club)
    await game.order("Ann", QUIET_TURN)
    await says(game, "Ann", "undo")
    await club.wait(HOUR)
    await game.order("Ann", "end")
    assert pings(club) == ["red", "blue", "blue"] and "too late" in await says(game, "Ann", "undo")


async def test_undoing_a_launch_or_an_answer_renews_no_clock_and_no_ping(club):
    game = await nuclear(club)
    for text in (LAUNCH, "undo", LAUNCH):
        await says(game, "Ann", text)
    await club.wait(8 * HOUR)
    assert "too late" in await says(game, "Ann", "undo")
    await says(game, "Bob", "pass")
    await club.wait(HOUR / 2)
    await club.restart(down_for=DAY)
    assert "Undone" in await says(game, "Bob", "undo")
    assert await game.left("blue") == await game.left("green") == 3.5 * HOUR
    assert sorted(pings(club)) == ["blue", "green", "red"] and not (await game.chair("blue")).deadlines_met


async def test_forgetting_makes_no_referee_impartial_and_frees_no_earlier_player(club):
    game = await diceless(club)
    await hand_over(game, "Bob", "blue", "Di")
    for name in ("Bob", "Cy"):
        await forget(club, name)
    assert "seen its secrets" in await says(game, "Bob", "substitute green me")
    assert "vote" in await game.do("Bob", as_referee(votes.end_game))
    with pytest.raises(Refusal, match="has had no seat"):
        await game.do("Bob", as_referee(ejecting.eject), seat("red"), None)


async def test_an_ejected_player_cannot_be_handed_the_seat_back_nor_can_the_referee_take_it(club):
    game = await diceless(club)
    await game.do("Ray", as_referee(ejecting.eject), seat("red"), None)
    assert "can't take it" in await says(game, "Ray", "substitute red me")
    assert "Only the game's host" in await says(game, "Ann", "end game")
    await says(game, "Di", "substitute red me")
    with pytest.raises(Refusal, match="has removed Ann"):
        await hand_over(game, "Di", "red", "Ann")


async def test_every_act_is_in_the_history_and_the_record_though_its_turn_was_rewound(club):
    game = await diceless(club, host="Hal")
    await game.order("Ann", QUIET_TURN)
    await game.order("Cy", "doctrine auto")
    await says(game, "Hal", "options misses=3\nextend 1h\npause\nresume\nrewind 3")
    history = await says(game, "Bob", "history")
    for words in (
        "sets “Missed turns before the computer steps in” to 3",
        "gives Blue 1 hour more",
        "pauses",
        "ends the pause",
        "has the game rewound",
    ):
        assert f"Hal {words}" in history
    secret = game_record.load((await club.perform(game.id, "Bob", "export")).files["brink-1.json"].decode())
    assert secret.acts[0].after == sum(move.struck for move in secret.moves) + 1, "Cy's rule isn't counted"
    await says(game, "Hal", "end game")
    await forget(club, "Hal")
    record = json.loads((await club.perform(game.id, "Bob", "export")).files["brink-1.json"])
    assert [act["kind"] for act in record["acts"][-3:]] == ["resumption", "rewind", "end"]
    assert record["moves"][record["acts"][-2]["after"]]["order"] == "rewind" and "Hal" not in repr(record)
    assert "Former player ends the game" in await says(game, "Bob", "history")


async def test_a_history_from_0_1_0_shows_its_rewinds_and_credits_its_first_players(club):
    game = await nuclear(club, host="Hal")
    await says(game, "Hal", "rewind 3")
    await game.order("Ann", "attack Alaska -> Kamchatka once")
    await hand_over(game, "Ann", "red", "Di")
    await as_in_0_1_0(game)
    await hand_over(game, "Di", "red", "Ed")
    history = await says(game, "Bob", "history")
    assert history.count("rewound") == 1 and "Ann (Red)" in history
    assert "Di takes over Red from Ann" in history and "Ed takes over Red from Di" in history
    assert "Ann (Red): 3 dice" in await says(game, "Bob", "dice")


async def test_an_absent_rival_does_not_agree_to_a_rewind_a_short_clock_or_an_open_vote(club):
    game = await rated(club, host="Bob", options="misses=1")
    await says(game, "Cy", "resign")
    await says(game, "Bob", "end game")
    await club.wait(2 * DAY)
    assert (await game.chair("red")).caretaker
    assert (await says(game, "Bob", "rewind 3\noptions turn_clock=1m")).count("table's vote") == 2
    table = (await game.loaded()).table
    assert len(table.votes) == 3 and [act.kind for act in table.acts] == ["absence"]


async def test_a_rewind_does_not_erase_the_loss_of_someone_who_left(club):
    game = await rated(club)
    await forget(club, "Cy")
    await says(game, "Bob", "substitute blue computer")
    await says(game, "Ann", "rewind 3")
    await says(game, "Ann", "end game")
    after = await ratings(game)
    assert "stays rated" in club.post.text() and after["Ann"] > 1000 > after["Bob"]


async def test_whoever_resigned_takes_the_loss_though_the_rest_end_the_game(club):
    game = await rated(club)
    for name, text in (("Cy", "resign"), ("Ann", "end game"), ("Bob", "vote yes")):
        await says(game, name, text)
    after = await ratings(game)
    assert after["Ann"] == after["Bob"] > after["Cy"]


@pytest.mark.parametrize("is_ahead", [True, False])
async def test_a_vote_gives_the_leader_no_loss_spares_no_loser_and_voids_no_game(club, is_ahead):
    game = await rated(club, host="Hal")
    leaders = (await game.loaded()).match.leaders()
    names = (await game.loaded()).names
    target = next(colour for colour in names if (colour in leaders) == is_ahead)
    voters = [name for colour, name in names.items() if colour != target]
    await says(game, voters[0], f"substitute {target} computer")
    await says(game, voters[1], "vote yes")
    await says(game, "Hal", "end game")
    after = await ratings(game)
    assert (after[names[target]] is None) == is_ahead and after[voters[0]] is not None


@pytest.mark.parametrize("how", ["withdrawn", "lapsed"])
async def test_an_offer_of_a_seat_can_be_withdrawn_and_lapses(club, how):
    game = await diceless(club, options="turn_clock=none")
    await game.do("Bob", votes.substitute, seat("blue"), (await club.caller("Di")).person)
    await (says(game, "Bob", "back") if how == "withdrawn" else club.wait(3 * DAY))
    with pytest.raises(Refusal, match="no longer open"):
        await game.do("Di", votes.take_open_seat, seat("blue"))


@pytest.mark.parametrize(("option", "answer"), [("turn_clock=1m", "can't take"), ("turn_clock=3d", "yours")])
async def test_a_host_who_cut_the_clock_cannot_take_a_lost_seat(club, option, answer):
    game = await diceless(club, host="Hal", options="misses=1")
    await says(game, "Hal", f"options {option}")
    await club.wait(3 * DAY)
    assert answer in await says(game, "Hal", "substitute red me")


async def test_a_sole_voter_is_not_called_the_table_and_small_numbers_read_well(club):
    game = await diceless(club, names=("Ann", "Bob"), computers=1, host="Bob", options="misses=1 vacation=1d")
    await club.wait(2 * DAY)
    assert "no more vacation" in await says(game, "Bob", "vacation 1d")
    assert "only voter" in await says(game, "Bob", "end game")
    said = club.post.text()
    assert "has missed a turn," in said and "Bob ends the game" in said and "table" not in said
    assert plain(f"{who('axis')}'s turn") == "Axis' turn"


async def test_a_vote_names_the_player_who_was_replaced(club):
    game = await diceless(club)
    await says(game, "Ann", "substitute blue computer")
    await says(game, "Bob", "vote yes")
    assert "Bob (Blue) votes for replacing Bob (Blue) with the computer" in club.post.text()


async def test_as_text_a_rewind_by_number_does_nothing_and_offers_turns_by_name(club):
    game = await diceless(club, host="Hal")
    offered = await says(game, "Hal", "rewind #1")
    assert "#" not in offered and not (await game.loaded()).table.acts
    assert "Rewound" in await says(game, "Hal", offered.splitlines()[-1].strip("“”"))
