"""A written turn has to survive the dice."""

from engine.core.script import Script, read_line
from tests.engine.classic.positions import WIN, at, table
from tests.engine.tabletop import Tabletop

LOSE = [1, 1, 1, 6, 1, 1, 6, 1, 6]
"""Three attackers fall to a lone defender."""


def written(game, *texts, **how):
    match = game.match
    lines = [
        line for n, text in enumerate(texts, 1) for line in read_line(match, match.grammar(), n, "red", text)
    ]
    return Script(match, **how).play(lines)


def numbers(stops):
    return [stop.line.number for stop in stops]


def test_all_but_one_move_in_unless_the_next_line_says_otherwise():
    script = written(table(Alaska="red 9", dice=WIN * 2), "attack Kamchatka", "attack Japan", "occupy 4")
    assert at(Tabletop(script.match), "Alaska", "Kamchatka", "Japan") == ["red 1", "red 4", "red 4"]


def test_a_last_line_that_conquers_leaves_the_move_in_to_be_asked():
    assert written(table(Alaska="red 9", dice=WIN), "attack Kamchatka").match.prompt.topic == "occupy"


def test_a_failed_attack_skips_only_the_lines_that_depended_on_it():
    script = written(
        table(Alaska="red 4", Peru="red 4", dice=LOSE + WIN),
        "attack Alaska -> Kamchatka",
        "occupy all",
        "attack Kamchatka -> Japan",
        "attack Peru -> Brazil",
        "fortify Japan -> Alaska",
        "end",
    )
    assert numbers(script.skipped) == [2, 3, 5] and not script.refused
    assert at(Tabletop(script.match), "Brazil") == "red 3" and script.match.waiting == ("green",)


def test_the_judge_forgives_a_failed_attack_only_within_its_own_line():
    game = table(Alaska="red 4", dice=LOSE)
    assert not written(game, "attack Alaska -> Kamchatka -> Japan", strict=True).refused
    assert (
        written(game, "attack Kamchatka", "attack Kamchatka -> Japan", strict=True).refused.line.number == 2
    )


def test_a_mistake_stops_the_turn_and_its_whole_line_changes_nothing():
    script = written(table(phase="start", Alaska="red 1"), "place 1 Alaska", "place 1 Alaska, 1 Peru", "end")
    assert script.refused.line.number == 2 and [line.number for line in script.dropped] == [2, 2, 3]
    assert at(Tabletop(script.match), "Alaska") == "red 2"


def test_a_chain_with_a_gap_is_refused_before_any_die_is_rolled():
    refusal = table(Alaska="red 9", Brazil="red 2").refuse("red: attack Alaska -> Kamchatka -> Peru", "R6")
    assert refusal.instead == "attack Peru"


def test_an_attack_across_no_border_suggests_no_order_that_would_be_refused_too():
    assert table(Alaska="red 9").refuse("red: attack Alaska -> Peru", "R6").instead is None


def test_an_end_straight_after_fortify_does_no_harm():
    script = written(table(Alaska="red 4", Alberta="red 1"), "fortify Alberta", "end")
    assert not script.refused and script.match.waiting == ("green",)


def test_lines_are_held_while_a_window_is_open_and_play_on_once_it_closes():
    script = written(table(Alaska="red 4 1", Siam="blue 3 1"), "nuke Siam", "occupy all", "end")
    assert [line.number for line in script.held] == [2, 3] and not script.dropped
    closed = Tabletop(script.match).play("blue: pass").match
    assert Script(closed).play(script.held).match.state.turn == "blue"


def test_lines_are_dropped_when_a_standing_order_reacts():
    game = table(Alaska="red 4 1", Siam="blue 3 1").play("blue: doctrine auto")
    script = written(game, "nuke Siam", "end")
    assert script.reacted and [line.number for line in script.dropped] == [2] and not script.held


def test_nuking_ones_own_land_and_resigning_wait_for_confirmation():
    game = table(Alaska="red 4 1")
    for text in ("nuke Alaska", "resign"):
        assert written(game, text).unconfirmed and not written(game, text).played
        assert written(game, text, confirmed=True).played
