"""L1-L8: the bid, the auction for sides, low luck and the other league options."""

from itertools import islice

import pytest

from bot.referee.text.wording import WORDINGS
from engine import RULESETS, Match, Refusal
from engine.core.options import read_options
from engine.core.orders import Resign
from engine.core.simulation import computer, play_out
from engine.core.words import titled
from engine.worldwar.orders import Bid, Research
from tests.engine.tabletop import checked_play, restless
from tests.engine.worldwar.front import HIT, MISS, Front, front

RULES = RULESETS["worldwar"]
WORDING = WORDINGS["worldwar"]
LOW = {"luck": "low"}


def started(players=2, seed="league", **options):
    outcome = Match.start(RULES, players, seed, options)
    return Front(outcome.match, outcome.events)


def volleys(table):
    events = table.told("raided") + table.told("fought")
    return [(v.sure, v.need, len(v.dice)) for event in events for v in event.volleys if v.need is not None]


def test_l2_the_allies_spend_the_bid_in_private_before_the_first_turn():
    table = started(bid=9)
    assert (table.waiting, table.match.state.round) == (["allies"], 0)
    public = table.match.view()
    table.order("place 1 artillery in Egypt", "place inf Yunnan", "cash 1 to US")
    assert table.match.view() == public
    table.order("done")
    assert WORDING.report(table.told("bid_spent")[-1:], titled) == [
        "The Allies spend their bid on 1 artillery in Egypt (United Kingdom), 1 infantry in Yunnan (China), "
        "1 IPC for Soviet Union and 1 IPC for United States."
    ]
    assert (table.nation("SU").money, table.nation("US").money) == (31, 41)
    assert "2 artillery" in table.units("Egypt", "UK")
    assert (table.waiting, table.topic, table.match.state.round) == (["axis"], "purchase", 1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("place 1 inf in Egypt", "one unit to a space"),
        ("place 2 inf in India", "one unit to a space"),
        ("place 1 inf in Poland", "Poland has none"),
        ("place 1 inf in Greenland", "Greenland has none"),
        ("place 1 sub in sz5", "Sea Zone 5 has none"),
        ("place 1 tank in Yunnan", "only infantry"),
        ("place 1 factory in India", "factory"),
        ("place 1 inf in sz2", "Ships go"),
        ("place 1 fighter in sz2", "no carrier"),
        ("place 1 battleship in sz2", "17 left"),
        ("cash 18 to UK", "17 IPC left"),
        ("cash 1 to China", "can go to"),
        ("cash 1 to Germany", "can go to"),
        ("buy 1 inf", "First spend the bid"),
    ],
)
def test_l3_the_usual_limits(line, cause):
    assert cause in started(bid=20).order("place 1 inf in Egypt").bar(line).reason


def test_l2_silence_banks_the_bid_and_a_person_is_warned_first():
    table = started(4, bid=9)
    assert table.waiting == ["moscow"] and "9 IPC left" in table.warning("done")
    assert table.match.silence("moscow").match.state.world.war.nations["Soviet Union"].money == 39


def test_l4_the_lowest_sealed_bid_takes_the_allies():
    table = started(bid="auction")
    assert table.match.view().visible.commands == {"alpha": (), "bravo": ()}
    table.play("bravo: bid 20", "bravo: bid 7")
    assert not any(event.seen_by("alpha") for event in table.told("bid_sealed"))
    table.refuse("alpha: bid 100", "L4")
    table.play("alpha: bid 12")
    assert (table.waiting, table.war.turn.bid) == (["bravo"], 7)
    assert table.order("done").waiting == ["alpha"] and table.war.turn.power == "Germany"


def test_l4_in_teams_nobody_plays_the_allies_for_less_than_they_asked():
    table = started(4, bid="auction").play("alpha: bid 9", "bravo: bid 3", "charlie: bid 14", "delta: bid 6")
    commanders = table.world.commanders
    assert [commanders[power] for power in ("Soviet Union", "China", "Germany", "Japan")] == [
        *("bravo", "delta", "alpha", "charlie")
    ]
    assert table.war.turn.bid == 6


def test_l4_silence_bids_nine_and_a_tie_goes_by_lot():
    matches = [started(seed=str(seed), bid="auction").match for seed in range(6)]
    closed = [match.silence("alpha").match.silence("bravo").match for match in matches]
    assert {(match.waiting, match.state.world.war.turn.bid) for match in closed} == {
        (("alpha",), 9),
        (("bravo",), 9),
    }


def test_l4_whoever_resigns_from_the_auction_leaves_their_powers_to_an_ally():
    assert started(bid="auction").match.apply("alpha", Resign()).match.ending.winners == ("bravo",)
    match = started(3, bid="auction").match.apply("alpha", Resign()).match
    match = match.apply("bravo", Bid(0)).match.apply("charlie", Bid(5)).match
    assert set(match.view().visible.commands["charlie"]) == {"Germany", "Italy", "Japan"}
    assert (match.waiting, match.state.round) == (("charlie",), 1)


def test_a_position_has_a_bid_only_if_it_begins_there():
    assert front(board="setup", phase="research", options={"bid": 9}).topic == "purchase"
    assert front(board="setup", phase="bid", options={"bid": 9}).topic == "spend_bid"


def test_a_position_that_is_written_out_keeps_the_tables_options():
    table = Front.at(**started(luck="low", dardanelles="closed").match.position())
    assert table.war.rules.low_luck and not table.war.rules.dardanelles_open


def test_l5_a_side_adds_its_strength_and_rolls_for_the_remainder():
    table = front(
        "GE Poland: 2 inf, 1 art, 1 tank, 1 fighter, 1 bomber",
        "SU East Poland: 2 inf",
        "UK East Poland: 1 inf",
        knows=["heavy"],
        options=LOW,
        dice=[5],
    )
    table.order("move Poland -> East Poland", "done", "fight East Poland for 1 round")
    assert volleys(table) == [(2, 4, 1), (1, 0, 0)] and table.rolled == 1
    assert table.units("East Poland", "GE").startswith("1 infantry, 1 artillery")
    assert WORDING.dice(table.told("fought")[0], titled)[-1] == (
        "Soviet Union, 2 infantry and United Kingdom, 1 infantry, strength 6: 1 for certain (1 hit)"
    )


@pytest.mark.parametrize(
    ("defenders", "ours"),
    [
        ("1 destroyer, 2 carriers", [(1, 0, 0), (0, 2, 1)]),
        ("1 sub, 1 destroyer", [(0, 1, 1), (0, 3, 1), (0, 2, 1), (0, 3, 1)]),
    ],
)
def test_l5_submarines_add_up_apart_and_aircraft_too_where_they_cannot_hit_all(defenders, ours):
    table = front(
        "GE sz5: 1 sub, 1 cruiser", "GE Norway: 1 fighter", f"UK sz6: {defenders}", options=LOW, dice=[MISS]
    )
    table.order("move sz5 -> sz6", "move Norway -> sz6", "done", "fight sz6 for 1 round")
    assert volleys(table)[: len(ours)] == ours


def test_l5_aa_fire_and_bombardment_are_each_one_sum():
    table = front(
        "GE Germany: 2 inf",
        "GE Finland: 4 fighters, 2 bombers",
        "GE sz5: 1 transport, 1 cruiser, 1 battleship",
        "SU Karelia: 9 inf, 1 aa",
        options=LOW,
    )
    table.order(
        "move 2 inf Germany -> Karelia", "move Finland -> Karelia", "done", "fight Karelia for 1 round"
    )
    assert volleys(table)[:2] == [(1, 0, 0), (1, 1, 1)]
    assert sum(table.told("fought")[0].lost["Germany"].get(k, 0) for k in ("fighter", "bomber")) == 2


def raid(**options):
    forces = ("GE Northwestern Europe: 7 bombers, 2 fighters", "UK United Kingdom: factory, aa, 4 fighters")
    return front(*forces, knows=["bomb", "high"], dice=[MISS, HIT, MISS], options=options)


def test_l5_a_raid_meets_low_luck_fire_and_rolls_its_damage():
    table = raid(**LOW).order("raid Northwestern Europe -> UK", "escort Northwestern Europe -> UK", "done")
    assert volleys(table) == [(1, 3, 1), (0, 2, 1), (1, 2, 1)]
    [raided] = table.told("raided")
    assert raided.lost == {"Germany": {"bomber": 1, "fighter": 1}, "United Kingdom": {"fighter": 1}}
    assert len(raided.volleys[-1].dice) == 6


def test_l6_with_research_off_nobody_rolls_and_the_table_is_told_about_the_bomb():
    table = front(phase="research", has={"money": 90, "tokens": 2}, options={"research": "off"})
    assert table.topic == "purchase" and Research not in table.match.offers("axis")
    table.bar("research 1 pair", "L6")
    assert not isinstance(computer(table.match, "axis"), Research)
    assert "nobody can get the Bomb" in RULES.advice(table.world.options)[0]


def test_l7_with_interceptors_off_only_a_nuclear_mission_meets_fighters():
    table = raid(interceptors="off").order("raid Northwestern Europe -> UK")
    table.bar("escort Northwestern Europe -> UK", "L7")
    assert table.order("done").told("raided") and not table.told("scrambled")
    nuclear = raid(interceptors="off").order(
        "strike strategic UK", "escort Northwestern Europe -> UK", "done"
    )
    assert nuclear.topic == "scramble"


def test_l8_closed_dardanelles_stop_ships_both_ways_and_no_aircraft():
    forces = ("GE sz14: cruiser, transport", "GE Italy: inf, fighter", "GE sz16: sub", "SU Caucasus: inf")
    assert front(*forces).order("move inf Italy -> Caucasus").war.turn.arrows
    table = front(*forces, "SU sz16: destroyer", options={"dardanelles": "closed"})
    table.bar("move cruiser sz14 -> sz16", "L8")
    table.bar("move sub sz16 -> sz15", "L8")
    assert table.order("move fighter Italy -> sz16").war.turn.arrows
    front(*forces, options={"dardanelles": "closed"}).bar("move inf Italy -> Caucasus")


@pytest.mark.parametrize("bid", ["100", "-1", "lots", "on"])
def test_a_bid_is_a_small_number_or_an_auction(bid):
    with pytest.raises(Refusal, match="0 to 99, or auction"):
        read_options(RULES.options, {"bid": bid})


def test_the_presets_have_the_leagues_game_and_keep_the_authors():
    presets = {preset.name: preset for preset in RULES.presets}
    league = presets["League"]
    assert read_options(RULES.options, presets["As written"].options) == RULES.options()
    match = Match.start(RULES, 2, "league", league.options).match
    events = [event for played in islice(play_out(match), 40) for event in played.outcome.events]
    assert next(event.name for event in events if event.to is None) == "bid_spent"
    assert any(volley.sure for event in events if event.name == "fought" for volley in event.volleys)


@pytest.mark.parametrize("players", [2, 5])
def test_any_way_through_the_menus_gets_past_the_auction_and_the_bid(players):
    match = Match.start(RULES, players, "menus", {"bid": "auction", **LOW}).match
    assert any(played.outcome.match.state.round for played in checked_play(match, restless(players), 60))
