"""Menus, completions and corrections offer only what is legal."""

from itertools import product

import pytest

from engine import RULESETS, Match, Refusal
from engine.core.completion import complete
from engine.core.menus import compose
from engine.core.orders import fields_of
from engine.core.phrasing import spell
from engine.core.simulation import play_out
from tests.engine.classic.positions import NUCLEAR, WIN, new_table, table
from tests.engine.tabletop import restless


def front():
    return table(
        Alaska="red 9 3", Alberta="red 1", Peru="red 2", Kamchatka="blue 4", Brazil="waste 1 red", dice=WIN
    )


def window():
    return table(Alaska="red 3 4", Siam="blue 3 1", India="blue 1 2").play("red: nuke Siam with 4")


def tapped(game, verb, *labels):
    picks = []
    seat = game.waiting[0]
    for label in labels:
        menu = compose(game.match, seat, NUCLEAR.order(verb), picks)
        picks.append(next(option.pick for option in menu.options if option.label.startswith(label)))
    return compose(game.match, seat, NUCLEAR.order(verb), picks)


def completed(game, verb, field, **typed):
    return [found.text for found in complete(game.match, game.waiting[0], NUCLEAR.order(verb), field, typed)]


def test_an_attack_is_three_taps_with_odds_beside_each_target():
    targets = tapped(front(), "attack", "Alaska").options
    assert [option.label for option in targets] == ["Northwest Territory", "Kamchatka"]
    assert targets[1].note == "89% to win against Blue's 4"
    assert spell(tapped(front(), "attack", "Alaska", "Kam", "One roll")) == "attack Alaska -> Kamchatka once"


def test_a_number_has_all_half_and_fewest_and_a_field_with_one_value_takes_no_tap():
    menu = tapped(front(), "fortify")
    assert [option.label for option in menu.options] == ["All (8)", "Half (4)", "Fewest (1)"]
    assert menu.span == range(1, 9) and menu.so_far == ["Alaska", "Alberta"]


def test_a_tally_is_tapped_together_share_by_share():
    assert spell(tapped(window(), "intercept", "India", "All", "Done")) == "intercept 2 India"


@pytest.mark.parametrize(("verb", "picks"), [("attack", [7]), ("fortify", [9]), ("occupy", [])])
def test_a_stale_tap_is_refused(verb, picks):
    with pytest.raises(Refusal):
        compose(front().match, "red", NUCLEAR.order(verb), picks)


def test_completions_are_legal_and_follow_what_was_typed():
    game = front()
    assert completed(game, "attack", "target", source="peru") == ["Argentina", "Venezuela"]
    assert completed(game, "attack", "target", target="kamchtka") == ["Kamchatka"]
    assert (
        completed(game, "attack", "target", source="Alberta") == completed(game, "place", "territory") == []
    )
    assert completed(game, "nuke", "nukes", target="Siam") == ["3", "2", "1"]
    assert len(completed(game, "nuke", "target")) == 25
    assert completed(window(), "intercept", "pledges", pledges="1 Siam, in") == [
        "1 Siam, 2 India",
        "1 Siam, 1 India",
    ]


@pytest.mark.parametrize(
    ("game", "order", "instead"),
    [
        (front, "nuke Alaska -> Siam with 5", "nuke Alaska -> Siam with 3"),
        (front, "nuke Peru -> Siam", "nuke Alaska -> Siam"),
        (front, "attack Alaska -> Kamchatka with 20 once", "attack Alaska -> Kamchatka once"),
        (front, "attack Peru -> Brazil", "attack Peru -> Argentina"),
        (front, "fortify Alaska -> Alberta with 9", "fortify Alaska -> Alberta with 8"),
        (window, "intercept 5 India", "intercept 2 India"),
        (lambda: table(phase="start", Peru="red 1"), "place 9 Peru", "place 3 Peru"),
        (lambda: table(Peru="red 1"), "nuke Siam with 2", "end"),
        (lambda: table(Peru="red 1"), "fortify Peru", "end"),
        (lambda: table(Peru="red 1"), "attack Brazil", "end"),
    ],
)
def test_a_correction_changes_as_little_as_it_can(game, order, instead):
    table = game()
    assert table.refuse(f"{table.waiting[0]}: {order}").instead == instead


def test_at_any_moment_each_correction_is_legal_and_completion_takes_any_text():
    wrong = [
        "place 99 Peru",
        "arm 9 Siam",
        "trade Peru, Siam, Ural",
        "attack Ural",
        "occupy 999",
        "claim Peru",
    ]
    wrong += ["nuke Peru -> Siam with 9", "intercept 9 Peru", "fortify Peru -> Siam with 99", "end", "pass"]
    corrected = 0
    for played in play_out(new_table(3, last_strike=True).match, restless(5, sensible=0.5), 400):
        match = played.before
        seat = played.line.seat
        if played.line.number % 8 and match.prompt.kind.value != "reaction":
            continue
        for text in wrong:
            instead = None
            try:
                match.apply(seat, *match.grammar().parse(text))
            except Refusal as refusal:
                instead = refusal.instead
            if instead:
                match.apply(seat, *match.grammar().parse(instead))
                corrected += 1
        for kind, text in product(match.offers(seat), ["", "Peru", "2", ", ²"]):
            for field in fields_of(kind):
                typed = {other.name: text for other in fields_of(kind)}
                assert len(complete(match, seat, kind, field.name, typed)) <= 25
    assert corrected > 300


@pytest.mark.long
@pytest.mark.parametrize("game", ["worldwar", "superpowers"])
def test_a_search_for_some_targets_finds_just_what_the_menu_has_of_them(game):
    def wanted(name):
        return len(name) % 2 == 0

    searched = set()
    for played in play_out(Match.start(RULESETS[game], 3, "search").match, most=200):
        order = played.line.order
        if order.verb() in ("move", "attack") and order.source:
            action = played.before.action(played.line.seat, type(order))
            partial = {"source": order.source}
            on_the_menu = [choice for choice in action.choices("target", partial) if wanted(choice.value)]
            assert action.search("target", partial, wanted) == on_the_menu
            searched.add(order.verb())
    assert searched == {"move", "attack"} & {kind.verb() for kind in RULESETS[game].orders}
