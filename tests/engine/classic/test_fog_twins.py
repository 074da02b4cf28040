"""At moments of random foggy games, a twin with another hidden board looks the same to a seat."""

from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from bot.referee.text.wording import WORDINGS
from engine import RULESETS, Match, Refusal
from engine.classic.fog import ClassicFog
from engine.classic.world import NEUTRAL, Land
from engine.core.lookahead import beyond_window
from engine.core.menus import Menu, compose
from engine.core.shortcuts import likeliest
from engine.core.simulation import computer
from engine.core.truces import AcceptTruce, Truce
from engine.core.view import Kind
from engine.core.words import titled
from engine.language import Interpreter, read
from engine.nuclear.fog import NuclearFog
from tests.engine.boards.making import table
from tests.engine.language.test_board_names import NUMBERED, heard
from tests.engine.tabletop import checked_play, restless

TEXTS = (
    "attack {0}",
    "attack {0} -> {1} with 50",
    "place 1 {0}",
    "fortify {0} -> {1}",
    "bring {0} up to 99",
    "nuke {0} with 99",
    "intercept 1 {0}",
    "move in half",
)


def twin_of(match, seat, chance):
    """What borders the side is worked out here, and not by the code under test."""
    state = match.rules.copy(match.state)
    twin = Match(match.rules, state)
    world = state.world
    side = match.side(seat)
    held = {name for name, land in world.lands.items() if land.owner in side}
    near = {name for name, others in world.board.neighbours.items() if held.intersection(others)}
    near.update(*(world.board.neighbours[name] for name in held))
    rivals = [other for other in state.seats if other not in (*side, *state.out)]
    wastelands = getattr(world, "wastelands", ())
    for name in [name for name in world.lands if name not in (*held, *near, *wastelands)]:
        world.lands[name] = Land(chance.choice([*rivals, NEUTRAL]), chance.randint(1, 30))
        if match.rules.id == "nuclear":
            world.nukes.pop(name, None)
            world.nukes |= {name: chance.randint(1, 3)} if chance.random() < 0.5 else {}
    world.sightings = {first: seen for first, seen in world.sightings.items() if first in side}
    state.trails = []
    if state.turn not in side:
        world.conquered = not world.conquered
        state.agenda = [
            replace(step, left=step.left + 7) if hasattr(step, "left") else step for step in state.agenda
        ]
    return twin


def menus(match, seat, chance):
    for kind in match.offers(seat):
        picks = []
        while isinstance(step := compose(match, seat, kind, picks), Menu):
            yield step
            picks.append(chance.choice(step.options).pick)
        yield match.warning(seat, step), str(match.refusal(seat, step))
    yield likeliest(match, seat, match.offers(seat), 5)


def objections(match, seat, chance):
    """To orders about any places. One that is played may scout, so only that it was is noted."""
    places = sorted(match.state.world.lands)
    for text in TEXTS:
        source = chance.choice(places)
        written = text.format(source, chance.choice(match.state.world.board.neighbours[source]))
        script = Interpreter(match).say(seat, read(match.rules, match.grammar(), [written], 10).clauses)
        stop = script.refused or script.unread or script.doubt or script.unconfirmed
        yield written, bool(script.played) or (stop and str(stop.refusal))
        try:
            yield match.rules.attack_odds(match.view(seat), source, chance.choice(places))
        except Refusal as refusal:
            yield str(refusal)


def all_that_shows(match, seat, seed):
    chance = Random(seed)
    view = match.view(seat)
    wording = WORDINGS[match.rules.id]
    shown = [view, match.prompt, wording.status(view, titled), wording.board(view, titled)]
    if seat is None:
        return shown
    shown += [wording.hand(view, titled), *menus(match, seat, chance), *objections(match, seat, chance)]
    shown += [match.holder_known_to(seat, place) for place in sorted(match.state.world.lands)]
    if ahead := beyond_window(match, seat):
        shown += [ahead.at_stake, *menus(ahead.match, seat, chance)]
    return shown + ([computer(match, seat), match.default(seat)] if seat in match.waiting else [])


def differences(game, options, most=150):
    chance = Random(game)
    start = Match.start(RULESETS[game], 4, "twins", {"fog": "on", "setup": "quick", **options}).match
    for seat, partner in pairwise(start.state.seats if "pacts" in options else ()):
        offer = Truce(partner=partner, until=10, secret=seat == start.state.seats[0])
        start = start.apply(seat, offer).match.apply(partner, AcceptTruce()).match
    for played in checked_play(start, restless(game, sensible=0.85), most):
        match = played.outcome.match
        if match.ending or played.line.number % (5 if match.prompt.kind is Kind.REACTION else 17):
            continue
        for seat in {match.state.turn, match.waiting[0], chance.choice([*match.state.seats, None])}:
            seed = played.line.number
            ours = all_that_shows(match, seat, seed)
            theirs = all_that_shows(twin_of(match, seat, Random(seed)), seat, seed)
            yield from ((one, other) for one, other in zip(ours, theirs, strict=False) if one != other)


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("classic", {"board": "random"}),
        ("nuclear", {"last_strike": "on"}),
        ("nuclear", {"turns": "together"}),
        ("diceless", {"teams": "2v2"}),
        ("nuclear", {"pacts": "forbid"}),
        ("nuclear", {"pacts": "announce", "turns": "together"}),
    ],
)
def test_nothing_that_a_seat_is_shown_depends_on_what_it_cannot_see(game, options):
    assert next(differences(game, options), None) is None


@pytest.mark.parametrize(
    "leak",
    [
        (NuclearFog, "shroud", ClassicFog.shroud),
        (NuclearFog, "shown", lambda fog, game, question, seat: question),
        (Match, "_game_of", lambda match, seat: match._game),
    ],
    ids=["the nukes", "the turn's task", "menus and refusals"],
)
def test_a_planted_leak_is_found(monkeypatch, leak):
    monkeypatch.setattr(*leak)
    assert next(differences("nuclear", {}), None) is not None


def test_trying_out_a_doubtful_line_does_not_scout():
    """With no dice, a trial of the whole line would find out whether Elm can be taken."""
    said = []
    for garrison in (1, 50):
        lands = {"Cedar": "red 20", "Elm": f"blue {garrison}", "Ash": "green 1"}
        more = {"players": ["red", "blue", "green"], "missions": {"blue": "destroy green"}}
        game = table(NUMBERED, lands, "diceless", options={"fog": "on"}, **more)
        script = heard(game, "attack 3 4 then attack Dogwood -> Elm then fortify Elm -> Dogwood")
        assert not script.played
        said.append([reading.orders for reading in script.doubt.readings])
    assert said[0] == said[1]
