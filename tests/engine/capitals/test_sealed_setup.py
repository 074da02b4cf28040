"""Ranked lists, the sealed setup, and bids that are filed ahead."""

import pytest

from engine import Match
from engine.capitals.board import REGIONS
from engine.capitals.orders import Bid, Rank
from engine.classic.orders import Place
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.simulation import play_out
from engine.language import Interpreter, read
from tests.engine.capitals.positions import RULES, new_table, silent_until, table
from tests.engine.capitals.test_whole_games import check_invariants
from tests.engine.tabletop import checked_play, restless


def sealed(topic="ranking", **options):
    return silent_until(new_table(setup="sealed", **options), topic)


def test_r41_conflicts_fall_by_the_drafts_order():
    game = sealed()
    first, second, third = game.match.state.seats
    game.refuse(f"{first}: rank Egypt, Tycho", "B5")
    assert game.refuse(f"{first}: claim Egypt", "R41").instead == "rank Egypt"
    game.play(f"{third}: rank Egypt, Japan, Australia", f"{second}: rank Mexico")
    game.play(f"{second}: rank Egypt, Japan, Mexico")
    assert game.land("Egypt").owner is None and all(event.to for event in game.told("land_ranked"))
    game.play(f"{first}: rank Egypt, Mexico")
    claims = {event.seat: event.territories for event in game.told("land_shared")}
    assert claims[first][:2] == ("Egypt", "Mexico") and claims[second][0] == "Japan"
    assert set(claims[third][:2]) <= set(REGIONS["Australia"].territories)
    assert [len(claims[seat]) for seat in (first, second, third)] == [13, 13, 12]


def test_r41_nothing_placed_shows_until_everyone_is_done():
    game = sealed("garrisoning")
    one, other, *_ = game.world.held_by("red")
    seen = game.match.view("blue")
    game.play(f"red: place 5 {one}").refuse(f"red: place 30 {other}", "B3")
    assert game.match.view("blue") == seen and game.match.view("red").visible.planned_mods == {one: 5}
    game.play(f"red: place all {other}", f"red: place all {one}")
    silent_until(game, "settling")
    assert game.mods(one, other) == [36 - len(game.world.held_by("red")), 1]

    seen = game.match.view("blue")
    game.play(f"red: station {one}", f"red: hire Land on {one}", f"red: hire Diplomat on {other}")
    game.play(f"red: capital {one}").refuse(f"red: station {one}", "C7")
    assert game.match.view("blue") == seen, "the station was dropped, so Red is still awaited"
    world = silent_until(game.play(f"red: station {other}"), "auction").world
    assert (world.homes("red"), world.stations("red")) == ([one], [other])
    assert world.posts("red") == {"Land": one, "Diplomat": other}


@pytest.mark.parametrize("topic", ["ranking", "garrisoning", "settling"])
def test_r35_resigning_at_any_point_of_a_sealed_setup_leaves_a_game(topic):
    game = silent_until(sealed(topic).play("green: resign"), "auction")
    check_invariants(game.match)
    assert all(game.world.homes(seat) for seat in ("red", "blue"))


@pytest.mark.parametrize(("players", "plain"), [(2, False), (5, True), (6, False)])
def test_computers_and_random_players_get_through_a_sealed_setup(players, plain):
    match = Match.start(RULES, players, "sealed", {"setup": "sealed", "plain": plain}).match
    for plays in (play_out(match), checked_play(match, restless(players, sensible=0.4), 300)):
        begun = next(played.outcome.match for played in plays if played.outcome.match.state.round)
        check_invariants(begun)
        assert {len(begun.state.world.posts(seat)) for seat in begun.waiting} == {2}


def test_r40_in_the_draft_a_list_claims_until_it_runs_out():
    game = new_table()
    first, second, third = game.match.state.seats
    game.play(f"{second}: rank Egypt, Japan, Mexico", f"{third}: rank auto", f"{first}: claim Egypt")
    assert game.world.held_by(second) == ["Japan"] and game.waiting == [first]
    game.play(f"{first}: rank Mexico")
    assert game.waiting == [second] and len(game.world.held_by(third)) == 1
    game.play(f"{first}: rank auto", f"{second}: rank Asia auto")
    assert game.topic == "new_mods" and not game.world.rankings
    game.refuse(f"{first}: rank Egypt", "R40")


def test_r40_a_list_between_picks_outlives_a_rivals_undo_but_not_a_change_of_hands():
    before = new_table().match
    first, _, third = before.state.seats
    claimed = before.apply(first, before.default(first)).match
    filed = claimed.apply(third, Rank(("Egypt",)))
    assert filed.aside
    undone = before.restored(0, filed.match.state.prompts, filed.match).match
    assert undone.view(third).visible.wishes == ("Egypt",)
    assert undone.hand_over(third).match.view(third).visible.wishes == ()


def test_r41_a_sealed_list_stands_whoever_takes_the_seat():
    game = sealed()
    ruin = game.world.devastated[0]
    game.play(f"red: rank Asia, {ruin}")
    assert game.told("land_ranked")[0].devastated == (ruin,)
    assert game.match.hand_over("red").match.view("red").visible.wishes == ("Asia", ruin)
    with pytest.raises(Refusal, match="You have answered") as refused:
        game.match.apply("red", Place(territory="Japan", armies=3))
    assert not refused.value.instead


@pytest.mark.parametrize("words", ["station", "I station"])
def test_c7_a_station_in_the_capital_is_refused_and_not_read_as_another_order(words):
    match = sealed("settling").match
    home = match.state.world.held_by("red")[0]
    message = read(RULES, match.grammar(), [f"capital {home}", f"{words} {home}"], 50)
    assert "can't have a station" in Interpreter(match).say("red", message.clauses).refused.refusal.reason


def test_r38_a_bid_takes_its_first_free_position_or_the_nearest():
    game = table(4, phase="bid")
    game.refuse("red: bid 1 prefer sixth", "R38")
    game.play("red: bid 4 prefer last", "blue: bid 3 prefer last, first", "green: bid 2 prefer last")
    assert game.match.view("yellow").visible.prefers == ()
    assert game.play("yellow: bid 1").world.order == ["blue", "yellow", "green", "red"]


def test_r39_a_bid_filed_with_the_turn_is_secret_cut_to_the_purse_and_used_once():
    game = table(hands={"green": ["Energy Crisis"]}, energy={"blue": 0})
    game.refuse("blue: bid 0", "R39")
    filed = game.match.apply("red", Bid(10, ("last",)))
    assert filed.aside and filed.match.view("blue") == game.match.view("blue")
    game.play("red: bid 10 prefer last", "red: end", "blue: doctrine bid 1 prefer first")
    game.play("blue: place all Madagascar", "blue: end", "green: place all Australian Testing Ground")
    game.play("green: play Energy Crisis", "green: end")
    assert game.waiting == ["green"]
    game.play("green: bid 0")
    assert game.told("bids_opened")[0].bids == {"red": 9, "blue": 1, "green": 0}
    assert game.world.order == ["blue", "green", "red"]
    assert silent_until(game, "auction").waiting == ["red", "green"]


def test_r38_a_seat_with_no_energy_still_gets_its_position():
    game = table(phase="bid", energy={"red": 0}).play("red: bid 0 prefer last")
    game.play("blue: bid 2 prefer first", "green: bid 1 prefer first")
    assert game.world.order == ["blue", "green", "red"] and not game.match.standing("red")


def test_r39_there_is_no_bid_after_the_last_year():
    table(round=5, options={"plain": True}).refuse("red: bid 1", "R39")


@pytest.mark.parametrize(
    ("start", "text", "means"),
    [
        (sealed, "Ranking:\n1. Egypt\n2. Japan\n3. Africa", ["rank Egypt, Japan, Africa"]),
        (sealed, "rank Egypt then Japan > Europe", ["rank Egypt, Japan, Europe"]),
        (sealed, "Egypt\nJapan\nMexico, Alden\nAsia", ["rank Egypt, Japan, Mexico, Alden, Asia"]),
        (sealed, "I take Egypt, Japan and Mexico", ["rank Egypt, Japan, Mexico"]),
        (table, "I bid 2, preferably first or else last", ["bid 2 prefer first, last"]),
        (table, "I end my turn and bid 2 for next year", ["end", "bid 2"]),
        (table, "bid 2 and I want to go last", ["bid 2 prefer last"]),
        (table, "I bid two energy and prefer last", ["bid 2 prefer last"]),
        (table, "spend 3", []),
        (table, "bid 2 for first", ["bid 2 prefer first"]),
        (table, "I end my turn and bid 2 for second place", ["end", "bid 2 prefer second"]),
        (sealed, "I want Australia, then Egypt and Japan", ["rank Australia, Egypt, Japan"]),
        (
            sealed,
            "Asia, then Egypt, Mexico, Alden, Japan and Europe",
            ["rank Asia, Egypt, Mexico, Alden, Japan, Europe"],
        ),
        (sealed, "rank Europe, Narnia", []),
        (sealed, "I take Egypt, Narnia and Japan", []),
        (sealed, "rank\nEurope\nNarnia\nAsia", []),
        (sealed, "rank Europe, thanks", ["rank Europe"]),
    ],
)
def test_rankings_and_bids_in_plain_writing(start, text, means):
    match = start().match
    script = Interpreter(match).say("red", read(RULES, match.grammar(), text.splitlines(), 50).clauses)
    assert [spell(played.line.order) for played in script.played] == means
