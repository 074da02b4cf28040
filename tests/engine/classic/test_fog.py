"""The rulings on fog: F1 to F6, L1 to L5, V1 and V2."""

import pytest

import render
from bot.referee.text.wording import WORDINGS
from engine import RULESETS, Match, Refusal
from engine.classic.world import Sighting
from engine.core import edits
from engine.core.fog import unfogged
from engine.core.lookahead import beyond_window
from engine.core.orders import Pass
from engine.core.simulation import play_out
from engine.core.words import titled
from tests.engine.tabletop import Tabletop


def foggy(game="nuclear", lands=None, options=None, **more):
    """Red has Siam, and sees India, China and Indonesia. Green has Japan, and Blue whatever isn't listed."""
    held = {"Siam": "red 9", "Japan": "green 2", "Indonesia": "red 1", **(lands or {})}
    keys = ("owner", "armies", "nukes")
    territories = {
        name: dict(zip(keys, (int(w) if w.isdecimal() else w for w in words.split()), strict=False))
        for name, words in held.items()
    }
    start = {"players": ["red", "blue", "green"], "turn": "red", "round": 4, "phase": "attack"} | more
    return Tabletop.at(
        game=game,
        territories=territories,
        rest={"owner": "blue", "armies": 1},
        options={"fog": "on", **(options or {})},
        **start,
    )


def in_sight(table, seat):
    visible = table.match.view(seat).visible
    return set(visible.lands) - set(visible.unseen)


def report(table, seat):
    told = (event for event in table.events if event.seen_by(seat))
    return "\n".join(WORDINGS[table.match.rules.id].report(told, titled))


def test_f1_a_side_sees_its_land_and_what_borders_it_and_a_spectator_nothing():
    table = foggy()
    assert in_sight(table, "green") == {"Japan", "Kamchatka", "Mongolia"}
    assert in_sight(table, None) == set()
    team = foggy(
        lands={"Peru": "yellow 1"}, options={"teams": "2v2"}, players=["red", "blue", "green", "yellow"]
    )
    assert (
        in_sight(team, "red") == in_sight(team, "green") == in_sight(table, "red") | in_sight(table, "green")
    )


def test_f2_a_draft_is_open_until_the_last_claim():
    match = Match.start(RULESETS["classic"], 4, "draft", {"fog": "on", "setup": "draft"}).match
    assert not match.view().visible.unseen and match.prompt.task == "Claim a territory"
    match = next(p.outcome.match for p in play_out(match) if p.outcome.match.prompt.topic == "deploy")
    assert len(match.view().visible.unseen) == 42
    unseen = match.view("red").visible.unseen
    assert unseen and all(last.armies == 1 for last in unseen.values())


def test_f3_lost_land_stays_as_it_was_last_seen():
    table = foggy(lands={"Mongolia": "blue 9 2", "Peru": "green 1"}, turn="blue", dice=[6, 6, 6, 1, 1])
    table.play("blue: attack Mongolia -> Japan", "blue: occupy 7")
    view = table.match.view("green")
    assert view.visible.unseen["Japan"] == Sighting(4, "blue", 3)
    assert view.visible.unseen["Mongolia"] == Sighting(4, "blue", 6, 2)
    assert report(table, "green").endswith("Blue takes Green's Japan from Mongolia (lost 0, destroyed 2).")
    assert "  Last seen: Mongolia (Blue 6 and 2 nukes in round 4), Japan (Blue 3 in round 4)" in "\n".join(
        WORDINGS["nuclear"].board(view, titled)
    ).replace(", Kamchatka (Blue 1 in round 4)", "")
    assert (
        "Japan: in the fog; last seen in round 4: Blue, 3 armies." in render.draw(view, {}, zoom="Japan").alt
    )


def test_f4_the_far_end_of_a_move_is_the_fog():
    table = foggy(lands={"Ural": "blue 5"}, turn="blue").play("blue: fortify Ural -> China with 2")
    assert "Blue moves 2 from the fog to China." in report(table, "red")
    assert "Blue moves 2 from Ural to China." in report(table, "blue")
    assert "moves" not in report(table, "green") + report(table, None)
    assert "Green gets" in report(table, "green") and "gets" not in report(table, "red")
    assert len([event for event in unfogged(table.events) if event.name == "fortified"]) == 1


def test_f5_a_traded_set_is_public_but_not_which_of_its_lands_are_held():
    table = foggy(phase="start", hands={"red": ["Siam", "Alaska", "joker"]}).play(
        "red: trade Siam, joker, Alaska"
    )
    assert report(table, None).endswith("Red trades Alaska, Siam and joker for 4 armies.")
    assert report(table, "blue").endswith("and 2 more on Siam.")


def test_f6_an_attack_without_dice_is_final_and_a_placement_is_not():
    match = foggy("diceless", phase="start", missions={"blue": "destroy green"}).match
    [mobilize], [place], [attack] = map(
        match.grammar().parse, ("mobilize", "place 1 Siam", "attack India with 3")
    )
    assert not match.apply("red", mobilize).match.apply("red", place).final
    assert match.apply("red", attack).final


def test_f6_no_edit_is_tried_and_the_fog_lifts_at_the_end():
    match = foggy().match
    with pytest.raises(Refusal, match="fog can't be edited"):
        edits.proposed(match, "remove 5 armies from Peru")
    assert not match.stop([], "agreed").match.view().visible.unseen


def test_l1_l2_a_launch_is_public_and_asks_every_rival_whatever_they_hold():
    table = foggy(lands={"Siam": "red 9 1", "Peru": "blue 1 1"}).play("red: nuke Peru")
    assert table.waiting == ["blue", "green"]
    assert table.match.prompt.task == "Intercept 1 nuke over Peru"
    assert report(table, "green").endswith("Red launches 1 nuke from the fog at Peru!")
    assert report(table, "blue").endswith("Red launches 1 nuke from Siam at Peru!")
    assert table.match.offers("green") == [Pass]
    assert "no nuke in Peru" in table.refuse("green: intercept", "N7").reason
    table.play("green: pass", "blue: pass")
    assert "must fire" in report(table, "blue")
    assert report(table, "red").endswith("at Peru!\nThe salvo is over, and Peru still stands.")


def test_l3_interceptors_out_of_sight_are_one_volley_from_the_fog():
    lands = {"Siam": "red 9 2", "India": "blue 4", "Middle East": "blue 1 1", "Afghanistan": "blue 1 1"}
    table = foggy(lands=lands).play("red: nuke India with 2", "green: pass")
    table.play("blue: intercept 1 Middle East, 1 Afghanistan")
    assert "Fire from the fog shoots down 2 nukes." in report(table, "red")
    assert "shoots" not in report(table, "green")


def test_l4_everyone_sees_a_wasteland_but_not_whose_bonus_it_ended():
    table = foggy(lands={"Siam": "red 9 3"}).play("red: nuke Peru with 3", "blue: pass", "green: pass")
    assert in_sight(table, None) == {"Peru"}
    assert report(table, "red").endswith("of Red's turns.\nRed keeps the 2 nukes not needed.")
    assert report(table, "blue").endswith("Blue loses the bonus for South America.")


def test_l5_a_last_strike_is_awaited_without_its_place():
    table = foggy(lands={"India": "blue 1 2"}, options={"last_strike": "on"}, dice=[6, 6, 6, 1])
    match = table.play("red: attack India", "red: occupy 3").match
    assert (match.prompt.task, match.prompt.place, match.waiting) == ("Answer an attack", None, ("blue",))
    assert match.facing("blue").prompt.task == "Fire 1 last nuke from India"
    assert match.view("green").visible.last_strike is None


def test_v1_v2_an_attack_and_its_defence_are_heard_but_not_placed():
    table = foggy("diceless", hands={"blue": ["India"]}, missions={"blue": "destroy green"}).play(
        "red: attack India with 3"
    )
    ahead = beyond_window(table.match, "red").match.view("red").visible
    assert ahead.lands["India"].owner == "red" and "Middle East" in ahead.unseen
    table.play("blue: play India")
    assert report(table, "green").splitlines()[-2:] == [
        "Red attacks Blue, somewhere in the fog.",
        "Blue plays a card, somewhere in the fog.",
    ]
    assert "Blue plays the India card" in report(table, "red")


def test_a_simultaneous_round_tells_each_side_only_what_it_sees():
    reports = []
    for plan in ("place all Peru; end", "place 1 Ural; place all Egypt; fortify Egypt -> Congo"):
        table = foggy("classic", options={"turns": "together"}, phase="start")
        table.play("red: place all Siam", "red: end", "green: place all Japan", "green: end")
        table.play(*(f"blue: {order}" for order in plan.split("; ")))
        assert table.match.state.round == 5
        reports.append((report(table, "red"), report(table, None), table.match.view("red")))
    assert reports[0] == reports[1]


def test_f3_whoever_sees_the_armies_move_in_knows_how_many_stayed():
    table = foggy(lands={"India": "red 1", "Middle East": "blue 12"}, turn="blue", dice=[6, 6, 6, 1])
    table.play("blue: attack Middle East -> India", "blue: occupy 9")
    assert table.match.view("red").visible.unseen["Middle East"] == Sighting(4, "blue", 3)


def test_l2_a_seat_with_no_nuke_in_range_is_asked_but_offered_only_a_pass():
    table = foggy(lands={"Siam": "red 9 1"}).play("red: nuke Peru")
    assert "green" in table.match.waiting and table.match.offers("green") == [Pass]
