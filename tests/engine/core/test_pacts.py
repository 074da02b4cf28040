"""Truces: making them, and what breaks one in each game."""

from random import Random

import pytest

from engine import RULESETS, Match
from engine.core.diplomat import answer_to_pacts
from engine.core.menus import random_order
from engine.core.phrasing import spell
from engine.core.shortcuts import likeliest
from engine.core.simulation import computer, play_out
from engine.core.truces import AcceptTruce, Truce
from engine.language import Interpreter, read
from tests.engine.capitals.positions import table as capitals
from tests.engine.classic.test_together import (
    BLUE_FIRST,
    RED_FIRST,
    WON,
    PlanningTable,
    finish,
    land,
    skipped,
)
from tests.engine.superpowers.tables import plain

TRUCE = ("red: truce with blue", "blue: accept truce")


def nuclear(rule="announce", dice=(), phase="attack", **options):
    return PlanningTable.at(
        game="nuclear",
        players=["red", "blue", "green"],
        round=4,
        phase=phase,
        dice=list(dice),
        options={"pacts": rule, **options},
        rest=land("green", 1),
        territories={
            "Brazil": land("red", 10, 3),
            "Peru": land("blue", 1),
            "Venezuela": land("blue", 1),
            "Siam": land("blue", 9),
        },
    )


def warning(game, line):
    seat, text = line.split(": ")
    return game.match.warning(seat, game.match.grammar().parse(text)[0])


def news(game):
    return [(event.news, event.to is None) for event in game.told("pact_news")]


def test_a_table_without_pacts_offers_none_and_says_why():
    game = nuclear("off")
    assert Truce not in game.match.offers_anytime("red")
    assert "without pacts" in game.refuse("red: truce with blue").reason


def test_a_breach_is_warned_of_and_announced_and_ends_the_truce():
    game = nuclear().play(*TRUCE)
    assert "your truce with Blue" in warning(game, "red: nuke Siam")
    assert not warning(game, "red: attack Argentina")
    assert not any("Peru" in each.says for each in likeliest(game.match, "red", game.match.offers("red"), 5))
    game.play("red: attack Peru")
    assert news(game) == [("offered", False), ("agreed", True), ("broken", True)]
    assert game.match.pacts("red") == ()


def test_a_forbidden_breach_is_refused_until_the_truce_runs_out():
    game = nuclear("forbid").play("blue: truce with red until 4", "red: accept truce")
    assert "until round 4 is over" in game.refuse("red: attack Peru").reason
    while game.match.state.round == 4:
        game.match = game.match.silence(game.waiting[0]).match
    assert game.play("red: place all Brazil; attack Peru").told("attacked")


def test_a_truce_on_a_border_covers_that_border_and_strikes_on_its_two_sides():
    game = nuclear("forbid").play("red: truce with blue on Peru, Brazil", "blue: accept truce")
    game.refuse("red: attack Peru")
    game.refuse("red: nuke Peru")
    assert game.play("red: nuke Siam; attack Venezuela").match.pacts("green")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("red: truce with red", "isn't one"),
        ("red: truce with blue until 3", "4 to 14, not 3"),
        ("red: truce with blue for 11 rounds", "not 15"),
        ("red: truce with blue on Brazil, Siam", "You share “Brazil, Peru” and “Brazil, Venezuela”"),
        ("red: offer a truce", "Say with whom: Blue or Green"),
        ("red: accept truce", "Nobody has offered"),
        ("red: withdraw truce with blue", "no such truce"),
    ],
)
def test_bad_terms_are_refused_with_the_cause(line, why):
    assert why in nuclear().refuse(line).reason


def test_offers_are_declined_withdrawn_countered_and_limited():
    game = nuclear().play("red: truce with blue")
    assert "yet to answer" in game.refuse("red: truce with blue").reason
    game.play("red: withdraw truce", "red: truce with blue", "blue: decline truce", "red: truce with blue")
    game.play("blue: truce with red until 9")
    assert [(pact.proposer, pact.until) for pact in game.match.pacts("red")] == [("blue", 9)]
    assert "only 3 offers" in game.refuse("red: truce with blue").reason


def test_a_truce_ends_early_only_if_both_withdraw():
    game = nuclear("forbid").play(*TRUCE, "red: withdraw truce")
    game.refuse("red: attack Peru")
    game.play("blue: withdraw truce", "red: attack Peru")
    assert news(game)[2:] == [("leaving", False), ("ended", True)]


def test_a_secret_pact_changes_nothing_that_a_third_seat_is_shown():
    game = nuclear()
    twin = nuclear()
    for line in ("red: truce with blue secret", "blue: accept truce", "blue: withdraw truce"):
        seat, text = line.split(": ")
        outcome = game.match.apply(seat, game.match.grammar().parse(text)[0])
        assert outcome.aside
        game.match = outcome.match
        assert [game.match.view(seat) for seat in ("green", None)] == [
            twin.match.view(seat) for seat in ("green", None)
        ]
    assert "they are told" in warning(game, "red: attack Peru")
    for table in (game, twin):
        table.play("red: attack Peru")
    assert [event for event in game.events if event.seen_by("green")] == twin.events


def test_under_fog_a_blind_launch_is_not_stopped_but_is_a_breach():
    game = nuclear("forbid", fog="on").play(*TRUCE)
    game.refuse("red: nuke Peru")
    assert not warning(game, "red: nuke Siam")
    assert news(game.play("red: nuke Siam"))[-1] == ("broken", True)


def test_a_last_strike_can_always_be_passed():
    game = nuclear("forbid", last_strike="on", dice=WON)
    game.world.nukes["Venezuela"] = 4
    game.play("red: truce with blue on Peru, Brazil", "blue: accept truce", "red: attack Venezuela; occupy 3")
    game.refuse("blue: nuke Brazil")
    assert game.play("blue: pass").told("launched")


def test_a_plan_breaks_a_truce_only_when_played_and_only_on_purpose():
    def played(*lines):
        game = nuclear(dice=[*RED_FIRST, *WON], phase="start", turns="together").play(*lines)
        assert game.match.pacts("blue")[0].defied == {} and len(news(game)) == 2
        return finish(game.play("blue: place 3 Siam; end"))

    plan = "red: place 3 Brazil; attack Peru; end"
    assert news(played(*TRUCE, plan))[-1] == ("broken", True)
    assert skipped(played(plan, *TRUCE)) == [
        ("attack Brazil -> Peru", "It would have broken your truce with Blue.")
    ]


def test_a_breach_that_was_taken_out_of_a_plan_is_not_made_by_chance():
    game = nuclear(dice=[*BLUE_FIRST, *WON], phase="start", turns="together").play(*TRUCE)
    game.play("red: place 3 Brazil; attack Peru; replan last; attack Argentina; end")
    game.play("blue: place 3 Peru; attack Argentina; end", "green: place all Japan; end")
    assert len(news(game)) == 2 and "truce" in skipped(game)[0][1]


def test_a_world_war_draft_is_warned_of_and_breaks_the_truce_once_committed():
    match = Match.start(RULESETS["worldwar"], 2, "pacts", {"pacts": "announce"}).match
    while match.prompt.topic != "combat_move":
        match = match.silence(match.waiting[0]).match
    [axis] = match.waiting
    [allies] = set(match.state.seats) - {axis}
    game = PlanningTable(match).play(f"{axis}: truce with Soviet Union", f"{allies}: accept truce")
    attack = f"{axis}: {spell(computer(match, axis))}"
    assert "truce" in warning(game, attack)
    assert len(news(game.play(attack))) == 2 and not warning(game, f"{axis}: done")
    assert news(game.play(f"{axis}: done"))[-1] == ("broken", True)


def at_the_brink():
    """The USA is to seal its attacks."""
    forces = {"Kazakh": {"ussr": 9}, "Turkey": {"usa": 2}}
    game = plain(options={"pacts": "announce"}, powers={"usa": {"nukes": 2}}, forces=forces)
    return game.seal("usa: play attack", "ussr: play attack")


@pytest.mark.parametrize("is_warned", [True, False])
def test_a_sealed_superpowers_strike_breaks_a_truce_only_if_its_author_was_warned(is_warned):
    game = at_the_brink()
    orders = ["usa: nuke Kazakh"]
    truce = ["usa: truce with ussr", "ussr: accept truce"]
    game.play(*(truce + orders if is_warned else orders + truce))
    assert len(news(game)) == 2
    game.seal()
    assert (news(game)[-1] == ("broken", True)) is is_warned
    assert any("truce" in each.reason for each in game.told("skipped")) is not is_warned


def test_a_standing_counterattack_that_would_break_a_truce_asks_its_owner():
    game = at_the_brink().play("ussr: doctrine counterattack auto")
    game.play("usa: truce with ussr on Turkey, Kazakh", "ussr: accept truce")
    game.seal("usa: nuke Siberia")
    assert game.waiting == ["ussr"] and game.match.withheld_answer("ussr").target == "Turkey"
    assert "truce" in warning(game, "ussr: attack Kazakh -> Turkey")


def test_invasions_and_hostile_cards_break_a_truce_in_capitals():
    hands = {"red": ["Energy Crisis", "Rocket Strike Land", "The Mother"]}
    lands = {"Egypt": "blue 3", "Saharan": "red 5", "Lesotho": "green 3"}
    game = capitals(hands=hands, options={"pacts": "forbid"}, **lands).play(*TRUCE)
    for order in (
        "play Energy Crisis",
        "play The Mother",
        "play Rocket Strike Land on Egypt",
        "attack Egypt",
    ):
        assert "truce" in game.refuse(f"red: {order}").reason
    assert game.play("red: play Rocket Strike Land on Lesotho").match.pacts("red")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("I'd like a secret truce with Blue for 2 rounds, please.", "truce blue for 2 rounds secret"),
        ("I offer Blue a truce on the Brazil-Peru border", "truce blue on Brazil, Peru"),
        ("Hello all. I accept Blue's truce. Good luck.", "accept truce with blue"),
        ("No, I decline the truce", "decline truce"),
        ("Should I accept the truce?", None),
        ("I won't accept the truce", None),
        ("Thanks for the truce", None),
    ],
)
def test_plain_writing(text, meant):
    match = nuclear().match
    orders = [
        order for clause in read(match.rules, match.grammar(), [text]).clauses for order in clause.exact
    ]
    assert orders == (match.grammar().parse(meant) if meant else [])


@pytest.mark.parametrize(
    ("offer", "strength", "is_accepted"),
    [
        ("truce with blue", (10, 10, 10), True),
        ("truce with blue for 9 rounds", (10, 10, 10), False),
        ("truce with blue", (20, 10, 10), False),
        ("truce with blue", (3, 10, 10), False),
        ("truce with blue on Brazil, Peru", (20, 10, 10), True),
    ],
)
def test_the_computer_weighs_an_offer(offer, strength, is_accepted):
    view = nuclear().play(f"red: {offer}").match.view("blue")
    answer = answer_to_pacts(view, dict(zip(view.seats, strength, strict=True)))
    assert isinstance(answer, AcceptTruce) is is_accepted


def test_the_computer_keeps_one_rival_to_fight():
    game = nuclear().play("green: truce with blue", "blue: accept truce", "red: truce with blue")
    assert spell(
        answer_to_pacts(game.match.view("blue"), dict.fromkeys(("red", "blue", "green"), 9))
    ).startswith("decline")


@pytest.mark.long
@pytest.mark.parametrize("game", RULESETS)
def test_computers_keep_their_word_without_falling_back_on_the_default(game):
    rules = RULESETS[game]
    match = Match.start(rules, 4, "word", {"pacts": "announce"}).match
    first = match.state.seats[0]
    for other in [seat for seat in match.state.seats if seat not in match.side(first)][:-1]:
        match = match.apply(first, Truce(partner=other, until=10)).match.apply(other, AcceptTruce()).match
    sworn = match.pacts(None)
    for played in play_out(match, lambda match, seat: rules.computer(match.view(seat)), 350):
        assert not any(event.name == "pact_news" for event in played.outcome.events), played.line
    assert sworn and played.outcome.match.state.round > 0


@pytest.mark.parametrize(("terms", "is_known_to_green"), [("", True), ("secret", False)])
def test_the_computer_signs_nothing_with_whoever_it_knows_to_have_broken_a_truce(terms, is_known_to_green):
    game = nuclear().play(f"red: truce with blue {terms}", "blue: accept truce", "red: attack Peru")
    game.play("red: truce with blue", "red: truce with green")
    for seat, is_declined in ("blue", True), ("green", is_known_to_green):
        answer = answer_to_pacts(game.match.view(seat), dict.fromkeys(("red", "blue", "green"), 9))
        assert isinstance(answer, AcceptTruce) is not is_declined


def test_a_bare_offer_to_a_partner_is_warned_of_and_a_public_truce_replaces_a_secret_one():
    game = nuclear().play("red: truce with blue secret", "blue: accept truce")
    assert "already have a secret truce" in warning(game, "red: truce with blue")
    assert not warning(game, "red: truce with blue until 9") and not warning(game, "red: truce with green")
    assert [pact.is_secret for pact in game.play(*TRUCE).match.pacts("red")] == [False]


def test_a_cancelled_superpowers_strike_no_longer_counts_as_warned():
    game = at_the_brink().play(
        "usa: truce with ussr", "ussr: accept truce", "usa: nuke Kazakh", "usa: cancel 1"
    )
    assert not any(pact.defied for pact in game.seal().match.state.pacts)


@pytest.mark.long
@pytest.mark.parametrize("game", RULESETS)
def test_no_menu_offers_what_a_truce_forbids(game):
    match = Match.start(RULESETS[game], 4, "menus", {"pacts": "forbid"}).match
    for seat in match.state.seats:
        for other in [each for each in match.state.seats if each not in match.side(seat) and each > seat][:2]:
            match = match.apply(seat, Truce(partner=other, until=10)).match.apply(other, AcceptTruce()).match
    chance = Random(1)
    for _ in range(250):
        seat = match.waiting[0]
        order = random_order(match, seat, chance)
        assert not match.breaks_pact(seat, order), spell(order)
        match = match.apply(seat, order).match


@pytest.mark.parametrize("text", ["hit Peru", "take peru with everything", "drop 2 nukes on Siam"])
def test_plain_writing_against_a_forbidden_partner_is_told_of_the_truce(text):
    match = nuclear("forbid").play(*TRUCE).match
    script = Interpreter(match).say("red", read(match.rules, match.grammar(), [text]).clauses)
    assert "truce with Blue" in (script.refused or script.unread).refusal.reason
