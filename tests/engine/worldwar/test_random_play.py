"""Any legal orders, through the menus, keep the war whole."""

from collections import Counter
from random import Random

import pytest

from engine import RULESETS, Match
from engine.core.menus import random_order
from engine.core.simulation import computer, play_out
from engine.worldwar.board import CHINA, CHINESE_SOIL, SIDE, TERRITORIES, is_sea
from engine.worldwar.units import BOMBER, CARRIER, FIGHTER, INFANTRY, LAND_UNITS, SHIPS, TRANSPORT
from tests.engine.tabletop import checked_play

RULES = RULESETS["worldwar"]
EVERYTHING = "all:bomb+high+heavy+rockets+paratroopers+mechanized+long"
LEFT_OUT = ("resign", "ask-me-about")
WEIGHTS = {"move": 12, "recall": 0.1, "done": 1.5, "research": 0.3}


def busy(seed, sensible):
    """Any legal order, but mostly moves, or few would ever be committed. Now and then a standing order."""
    chance = Random(seed)

    def player(match, seat):
        if chance.random() < 0.04:
            kinds = [kind for kind in match.offers_anytime(seat) if kind.verb() not in LEFT_OUT]
            return random_order(match, seat, chance, chance.choice(kinds))
        if chance.random() < 0.02:
            return match.default(seat)
        if chance.random() < sensible:
            return computer(match, seat)
        kinds = match.offers(seat)
        return random_order(
            match, seat, chance, chance.choices(kinds, [WEIGHTS.get(k.verb(), 2) for k in kinds])[0]
        )

    return player


def pieces(war):
    return {unit.id: unit for units in war.units.values() for unit in units}


def check_order(played):
    before = played.before.state.world
    after = played.outcome.match.state.world
    old = pieces(before.public)
    new = pieces(after.public)
    assert len(new) == sum(map(len, after.public.units.values())), "a unit is in two places"
    placed = Counter()
    for event in played.outcome.events:
        if event.name == "placed" and event.to is None:
            for units in event.units.values():
                placed.update({kind: count for kind, count in units.items() if kind != "factory"})
    assert Counter(unit.kind for id, unit in new.items() if id not in old) == placed, "a unit from nowhere"
    lost = Counter()
    for event in played.outcome.events:
        for units in getattr(event, "lost", {}).values():
            lost.update({kind: count for kind, count in units.items() if kind != "factory"})
        lost.update([event.kind] if event.name == "ditched" else [])
    gone = Counter(unit.kind for id, unit in old.items() if id not in new)
    assert gone == lost or any(w.battle or w.raid for w in (before, after)), "a loss went unreported"
    assert all(nation.money >= 0 for nation in after.war.nations.values())
    if after.committed and played.before.prompt.id == played.outcome.match.prompt.id:
        assert played.outcome.match.view() == played.before.view(), "a draft shows in public"


def check_between_turns(war):
    for space, units in war.units.items():
        ships = {unit.id: unit for unit in units}
        for unit in units:
            assert unit.power != CHINA or space in CHINESE_SOIL
            assert not (unit.used or unit.done or unit.duty or unit.damaged or unit.target)
            if not is_sea(space):
                assert unit.kind not in SHIPS and not unit.aboard
                assert SIDE[war.control[space]] == SIDE[unit.power]
            elif unit.kind in LAND_UNITS:
                assert (
                    ships[unit.aboard].kind == TRANSPORT
                    and SIDE[ships[unit.aboard].power] == SIDE[unit.power]
                )
            load = [other.kind for other in units if other.aboard == unit.id]
            assert len(load) <= 2 and (len(load) < 2 or unit.kind == CARRIER or INFANTRY in load)
        for side in set(SIDE.values()) if is_sea(space) else ():
            kinds = Counter(unit.kind for unit in units if SIDE[unit.power] == side)
            assert kinds[FIGHTER] <= 2 * kinds[CARRIER] and not kinds[BOMBER]
    assert all(0 <= damage <= 2 * TERRITORIES[name].value for name, damage in war.factories.items())
    assert not set(war.wastelands) & {*war.control, *war.factories, *war.units}


def play_checked(seed, players, options, sensible, most):
    match = Match.start(RULES, players, str(seed), options).match
    for played in checked_play(match, busy(seed, sensible), most):
        check_order(played)
        match = played.outcome.match
        if match.state.turns > played.before.state.turns and match.prompt.topic in ("purchase", "token_roll"):
            check_between_turns(match.state.world.war)
    return match


@pytest.mark.long
@pytest.mark.parametrize(
    ("players", "options", "sensible"),
    [(2, {"technologies": EVERYTHING}, 0), (6, {"setup": 1942}, 0.3), (3, {"technologies": EVERYTHING}, 0.7)],
)
def test_random_play_keeps_the_invariants(players, options, sensible):
    assert play_checked(players, players, options, sensible, 300).state.round > 1


def test_silence_alone_finishes_a_round_and_loses_no_unit():
    match = Match.start(RULES, 4, "silent", round_limit=1).match
    *_, last = play_out(match, lambda match, seat: match.default(seat), 100)
    assert last.outcome.match.ending.winners == ("moscow", "washington")
    assert pieces(match.state.world.war).keys() < pieces(last.outcome.match.state.world.war).keys()
