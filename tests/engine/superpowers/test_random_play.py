"""Random play under every mix of options: the books balance, nothing sticks, and no secret shows."""

import json
from itertools import product
from random import Random

import pytest

from engine import RULESETS, Match, Refusal, load_position
from engine.core.menus import random_order
from engine.core.simulation import play_out
from engine.core.view import Kind
from tests.engine.superpowers.audit import Books, check_table
from tests.engine.superpowers.crisis import crisis
from tests.engine.tabletop import checked_play, restless

RULES = RULESETS["superpowers"]
SWITCHES = {
    **dict.fromkeys(("nuke_head_1", "nuke_head_2", "nuke_head_3", "political_overlay"), ("off", "on")),
    "winter": ("fixed", "variable"),
    "pace": ("batched", "stagewise"),
}
MIXES = [dict(zip(SWITCHES, values, strict=True)) for values in product(*SWITCHES.values())]


def audited(match, plays):
    books = Books(match.state.world)
    for played in plays:
        books.audit(played.outcome.events, played.outcome.match.state.world)
        check_table(played.outcome.match)
        yield played


@pytest.mark.long
@pytest.mark.parametrize("seed", [seed for seed in range(len(MIXES)) if seed.bit_count() % 2 == 0])
def test_random_play_keeps_the_books_under_every_mix_of_any_five_options(seed):
    match = crisis(seed, MIXES[seed]).match
    plays = list(audited(match, checked_play(match, restless(seed, sensible=0.5), 45)))
    assert len(plays) == 45 or (plays[-1].outcome.match if plays else match).ending


@pytest.mark.long
@pytest.mark.parametrize(("players", "table"), [(2, "plain"), (3, "political"), (4, "nuke_head"), (6, "all")])
def test_the_computer_trades_builds_fights_and_stays_solvent(players, table):
    match = Match.start(RULES, players, table, {"table": table}).match
    plays = list(audited(match, play_out(match)))
    events = [event for played in plays for event in played.outcome.events]
    assert plays[-1].outcome.match.ending
    assert {"traded", "built", "attacked"} <= {event.name for event in events}
    assert not [event for event in events if event.name == "eliminated" and event.cause == "bankrupt"]


@pytest.mark.parametrize("seed", range(6))
def test_r1_nothing_that_a_seat_seals_files_or_offers_shows_to_a_third(seed):
    chance = Random(seed)
    match = Match.start(RULES, 3, str(seed), MIXES[seed * 11]).match

    def as_seen_by_yellow(match):
        orders = [random_order(match, "yellow", Random(tries)) for tries in range(3)]
        with pytest.raises(Refusal) as refused:
            match.apply("yellow", match.grammar().parse("accept blue")[0])
        return match.view("yellow"), match.view(), match.offers("yellow"), orders, str(refused.value)

    for _ in range(3):
        assert match.prompt.kind is Kind.SEALED
        before = as_seen_by_yellow(match)
        secrets = [random_order(match, "blue", chance, RULES.order("defence"))]
        secrets += match.grammar().parse("offer red 1 oil for 20 cash")
        for step in range(5):
            kinds = [kind for kind in match.offers("blue") if kind.verb() != "done"]
            order = secrets[step] if step < 2 else random_order(match, "blue", chance, chance.choice(kinds))
            outcome = match.apply("blue", order)
            assert not any(event.seen_by("yellow") for event in outcome.events) and not outcome.draws
            match = outcome.match
        assert as_seen_by_yellow(match) == before
        for seat in match.waiting:
            match = match.silence(seat).match


@pytest.mark.parametrize("seed", range(8))
def test_a_position_that_is_written_out_reads_back_the_same(seed):
    match = crisis(seed, MIXES[seed * 7]).match
    for played in play_out(match, most=80):
        after = played.outcome.match
        if after.prompt and after.prompt.topic == "planning":
            match = after
    written = match.position()
    again = load_position(json.dumps(written), "again").match
    assert again.position() == written
    assert again.state.world.forces == match.state.world.forces
    assert again.state.world.companies == match.state.world.companies


@pytest.mark.parametrize("seed", range(10))
def test_b62_a_seat_may_resign_at_any_wait(seed):
    match = crisis(seed, MIXES[seed * 5 + 3]).match
    resign = match.grammar().parse("resign")[0]
    for played in play_out(match, most=12):
        for seat in set(played.before.state.seats) - set(played.before.state.out):
            after = played.before.apply(seat, resign).match
            check_table(after)
            assert after.ending or (after.waiting and seat not in after.waiting)
