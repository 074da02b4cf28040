"""Seeded play from setup on: nothing from nowhere, no secret leaks, and a computer that plays well."""

from collections import Counter
from random import Random

import pytest

from engine import Match, Refusal, load_position
from engine.classic.board import REGULAR
from engine.classic.setup import Deployment
from engine.core.completion import complete
from engine.core.menus import compose, random_order
from engine.core.orders import fields_of
from engine.core.shortcuts import likeliest
from engine.core.simulation import computer, play_out
from engine.nuclear.last_strike import LastStrike
from engine.nuclear.salvo import Interception
from tests.engine.classic.positions import NUCLEAR, at, new_table
from tests.engine.tabletop import Tabletop, checked_play, restless

TABLES = [
    (2, "deal", "connected"),
    (3, "draft", "adjacent"),
    (4, "quick", "connected"),
    (6, "deal", "adjacent"),
]


def pieces(match):
    """Every army, and every nuke: in a silo, in flight or left to a last strike."""
    world = match.state.world
    agenda = match.state.agenda
    nukes = sum(world.nukes.values()) + sum(step.nukes for step in agenda if isinstance(step, LastStrike))
    nukes += sum(step.salvo.nukes for step in agenda if isinstance(step, Interception))
    return sum(land.armies for land in world.lands.values()), nukes


def told_change(event):
    """The armies and nukes that an event says came or went."""
    match event.name:
        case "claimed":
            return 1, 0
        case "deployed":
            return sum(event.armies.values()), 0
        case "placed":
            return event.armies, 0
        case "traded":
            return 2 * bool(event.extra_on), 0
        case "attacked":
            return -event.lost - event.killed, 0
        case "armed":
            return 0, event.nukes
        case "struck":
            return -event.killed, -event.nukes
        case "intercepted":
            return 0, -2 * event.nukes
        case "nukes_destroyed":
            return 0, -event.nukes
        case "unspent" if not event.kept:
            return 0, -event.nukes
    return 0, 0


def check_whole(played):
    match = played.outcome.match
    world = played.outcome.match.state.world
    assert Counter(REGULAR.deck) == sum(
        map(Counter, [world.deck, world.discards, *world.hands.values()]), Counter()
    )
    assert all(land.armies >= 0 and bool(land.owner) == bool(land.armies) for land in world.lands.values())
    assert all(n > 0 and world.lands[silo].owner in match.state.seats for silo, n in world.nukes.items())
    assert all(not world.lands[t].owner and waste.coins in (1, 2) for t, waste in world.wastelands.items())
    assert not any(world.held_by(seat) or world.hands[seat] for seat in match.state.out)
    if not match.ending:
        changes = map(told_change, played.outcome.events)
        assert pieces(match) == tuple(map(sum, zip(pieces(played.before), *changes, strict=True)))


@pytest.mark.long
@pytest.mark.parametrize(("players", "setup", "fortify"), TABLES)
def test_random_play_finds_no_dead_end_and_nothing_from_nowhere(players, setup, fortify):
    match = new_table(players, setup=setup, fortify=fortify, last_strike=True).match
    told = Counter()
    owed = match.view().visible.to_place
    for played in checked_play(match, restless(players, sensible=0.4), 500):
        check_whole(played)
        for event in played.outcome.events:
            told[event.name] += 1
            match event.name:
                case "reinforced":
                    owed = event.armies
                case "traded":
                    owed += event.armies
                case "placed":
                    owed -= event.armies
                case "armed":
                    owed -= event.nukes
            assert owed >= 0
    assert told["attacked"] and told["launched"]


def with_other_secrets(match, viewer):
    """The same match as far as the viewer may know, with every secret changed."""
    state = match.rules.codec.copy(match.state)
    world = state.world
    others = [seat for seat in state.seats if seat != viewer]
    state.dice.seed = "another seed"
    for seat in others:
        size = len(world.hands[seat])
        world.deck += world.hands[seat]
        world.hands[seat] = world.deck[:size]
        world.deck = world.deck[size:]
        state.standing[seat] = [] if state.standing.get(seat) else list(match.rules.usual_doctrine)
        for step in state.agenda:
            if isinstance(step, Interception):
                step.pledges.pop(seat, None)
            if isinstance(step, Deployment):
                step.plans.pop(seat, None)
    return Match(match.rules, state)


def all_that_shows(match, seat):
    shown = [match.view(seat), match.offers(seat), match.offers_anytime(seat), match.standing(seat)]
    shown += likeliest(match, seat, match.offers(seat), 5)
    for kind in match.offers(seat):
        shown.append(compose(match, seat, kind, []))
        shown += [complete(match, seat, kind, field.name, {}) for field in fields_of(kind)[:1]]
    for text in ("trade Alaska, Peru, joker", "place 999 Siam", "intercept 99 India", "nuke Peru with 99"):
        try:
            match.apply(seat, *match.grammar().parse(text))
        except Refusal as refusal:
            shown.append(str(refusal))
    return shown


@pytest.mark.long
def test_no_secret_shows_in_another_seats_view_offers_completions_or_refusals():
    topics = Counter()
    for played in play_out(new_table(4, last_strike=True).match, restless(1, sensible=0.5), 900):
        match = played.before
        for event in played.outcome.events:
            if event.name in ("cards_seen", "pledged", "drafted") or event.name.startswith("standing_order"):
                assert event.to == (event.seat,)
        if played.line.number % 25 and match.prompt.topic not in ("deploy", "intercept", "last_strike"):
            continue
        topics[match.prompt.topic] += 1
        assert with_other_secrets(match, None).view() == match.view()
        for seat in match.state.seats:
            assert all_that_shows(with_other_secrets(match, seat), seat) == all_that_shows(match, seat)
    assert topics.keys() >= {"deploy", "rearm", "attack", "intercept"}


@pytest.mark.long
def test_the_computer_wins_nine_in_ten_against_random_legal_play():
    wins = 0
    chance = Random(1)

    def player(match, seat):
        return computer(match, seat) if seat == "red" else random_order(match, seat, chance)

    for seed in range(30):
        *_, last = play_out(new_table(2, str(seed)).match, player, 3000)
        ending = last.outcome.match.ending
        wins += ending is not None and ending.winners == ("red",)
    assert wins >= 27


def test_computers_take_continents_launch_intercept_and_finish():
    played = list(play_out(new_table(4, last_strike=True).match))
    events = [event for each in played for event in each.outcome.events]
    assert played[-1].outcome.match.ending.winners
    assert any(event.name == "reinforced" and event.continents for event in events)
    assert any(event.name == "intercepted" and not event.forced for event in events)
    assert any(event.name == "laid_waste" for event in events)


def test_silence_alone_keeps_a_game_moving_and_never_attacks():
    match = Match.start(NUCLEAR, 3, "silent", round_limit=4).match
    played = list(play_out(match, lambda match, seat: match.default(seat)))
    assert played[-1].outcome.match.ending and {each.line.order.verb() for each in played} == {"place", "end"}


def test_the_demos_lessons_launch_and_intercept_a_nuke_within_five_taps():
    demo = NUCLEAR.demo
    game = Tabletop(load_position(demo.position, "demo", hosted=True).match)
    openings = {seat: iter(text.splitlines()) for seat, text in demo.openings.items()}
    for lesson in demo.lessons:
        while (seat := game.waiting[0]) != "red":
            game.play(f"{seat}: {next(openings[seat])}")
        game.play(f"red: {lesson.order}")
    assert len(demo.lessons) <= 5 and at(game, "New Guinea", "Peru") == ["waste 2 red", "red 1"]
    assert [event.seat for event in game.told("intercepted")] == ["red"]
