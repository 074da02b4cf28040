"""Whole games: nothing comes from nowhere, no secret shows, and the computer finishes."""

from collections import Counter

import pytest

from bot.referee.text.wording import WORDINGS
from engine import RULESETS, Match, Refusal
from engine.classic.board import REGULAR
from engine.classic.missions import Mission
from engine.classic.reinforcing import NewArmies
from engine.core.menus import compose
from engine.core.shortcuts import likeliest
from engine.core.simulation import computer, play_out
from engine.core.words import titled
from engine.diceless.orders import Attack, Play
from tests.engine.diceless.table import table
from tests.engine.tabletop import checked_play, restless

RULES = RULESETS["diceless"]
WORDING = WORDINGS["diceless"]


def armies(match):
    in_hand = sum(step.left for step in match.state.agenda if isinstance(step, NewArmies))
    return in_hand + sum(land.armies for land in match.state.world.lands.values())


def armies_told(events):
    gained = sum(event.armies for event in events if event.name in ("reinforced", "traded", "card_played"))
    return gained - sum(event.lost + event.killed for event in events if event.name == "attacked")


def with_other_secrets(match, seat):
    """The same game, but everyone else has another mission and other cards."""
    state = RULES.codec.copy(match.state)
    for other in set(state.seats) - {seat}:
        state.world.missions[other] = Mission(territories=18, garrison=2)
        state.world.hands[other] = ["joker"] * len(state.world.hands[other])
    state.world.deck = []
    return Match(RULES, state)


def all_seen(match, seat):
    """The view, the menus two taps deep, and the refusals."""
    view = match.view(seat)
    seen = [view, WORDING.status(view, titled), WORDING.hand(view, titled)]
    if seat is None:
        return seen
    seen += likeliest(match, seat, match.offers(seat), 5)
    for kind in match.offers(seat):
        for picks in ([], [0], [0, 0]):
            try:
                seen.append(compose(match, seat, kind, picks))
            except Refusal as refusal:
                seen.append(str(refusal))
    for order in [
        Play(("joker",) * 3),
        *(Attack(target=target, armies=999) for target in REGULAR.territories[::9]),
    ]:
        with pytest.raises(Refusal) as refused:
            match.apply(seat, order)
        seen.append(str(refused.value))
    return seen


@pytest.mark.long
@pytest.mark.parametrize("seed", range(8))
def test_random_play_makes_no_army_or_card_from_nowhere_and_shows_no_secret(seed):
    options = {"setup": ("quick", "deal", "draft")[seed % 3], "mission_18": seed % 2 == 1}
    match = Match.start(RULES, 3 + seed % 4, f"random {seed}", options).match
    told = Counter()
    for line, before, outcome in checked_play(match, restless(seed, sensible=0.4), 500):
        after = outcome.match
        world = outcome.match.state.world
        told.update(event.name for event in outcome.events)
        assert Counter(world.deck + world.discards) + Counter(
            card for hand in world.hands.values() for card in hand
        ) == Counter(REGULAR.deck)
        assert all(draw.by is None for draw in outcome.draws), "no die is ever rolled"
        for event in outcome.events:
            assert event.name not in ("mission_dealt", "cards_seen") or event.to == (event.seat,)
        if not before.state.round or after.ending:
            continue
        assert all(land.owner and land.armies > 0 for land in world.lands.values())
        if line.order.verb() != "resign":
            assert armies(after) - armies(before) == armies_told(outcome.events)
        if line.number % 10 == 0 or after.prompt.topic == "defence":
            for seat in {None, after.waiting[0], after.state.turn}:
                assert all_seen(after, seat) == all_seen(with_other_secrets(after, seat), seat)
    assert told["attacked"]


@pytest.mark.long
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_computers_play_to_a_mission(players):
    for seed in range(3):
        match = Match.start(RULES, players, f"computers {seed}", {"mission_18": True}).match
        *_, last = play_out(match, most=4000)
        assert "mission" in last.outcome.match.ending.reason


def test_the_computer_spends_its_cards_to_finish_its_mission():
    lands = "Madagascar green 1, Kamchatka blue 12"
    match = table(lands, hands={"red": ["joker"]}, missions={"red": "destroy blue"}).match
    *_, last = play_out(match, most=3)
    assert last.outcome.match.ending.winners == ("red",)


def test_the_computer_breaks_an_arms_race_by_taking_other_land():
    lands = "Madagascar green 1, Alaska red 60, Kamchatka blue 60"
    order = computer(table(lands, missions={"red": "destroy blue"}).match, "red")
    assert (order.source, order.target) == ("Alaska", "Alberta")
