"""Moments of random play in every game, and the two ways to play a text at one."""

from collections import defaultdict
from functools import cache
from random import Random
from typing import NamedTuple

from engine import RULESETS, Match
from engine.core.menus import random_order
from engine.core.orders import Name, Order, fields_of
from engine.core.phrasing import spell
from engine.core.script import Line, Script
from engine.core.simulation import computer, play_out
from engine.language import Interpreter, read
from scripts.benchmarks._sentences import sentence, with_typo

EVERY_WARNING = 1000
OPTIONS = {
    "nuclear": [{"setup": "draft", "last_strike": True}, {"setup": "quick"}],
    "diceless": [{"setup": "draft"}, {"setup": "quick"}],
    "classic": [{"setup": "draft"}, {"setup": "quick", "goal": "missions"}],
    "capitals": [{"setup": "draft"}, {"setup": "quick"}],
    "worldwar": [{"technologies": "all:bomb+heavy+rockets+paratroopers"}],
    "superpowers": [{}],
}


class Moment(NamedTuple):
    match: Match
    seat: str
    order: Order
    """One that is legal now."""


@cache
def _played(game, seed, length):
    chance = Random(seed)

    def player(match, seat):
        return computer(match, seat) if chance.random() < 0.5 else random_order(match, seat, chance)

    starts = (Match.start(RULESETS[game], 3, seed, options).match for options in OPTIONS[game])
    return [played for start in starts for played in play_out(start, player, length // len(OPTIONS[game]))]


@cache
def moments(game, seed="language", length=500, each=4):
    """A few for `each` prompt and kind of order, so that the rare ones count as much as the common."""
    chance = Random(seed)
    by_prompt = defaultdict(list)
    for played in _played(game, seed, length):
        before = played.before
        _, seat, order = played.line
        by_prompt[before.prompt.topic, type(order)].append(Moment(before, seat, order))
    found = [moment for alike in by_prompt.values() for moment in chance.sample(alike, min(each, len(alike)))]
    unprompted = defaultdict(list)
    for match, seat, _ in found:
        for kind in match.offers_anytime(seat):
            unprompted[kind].append((match, seat))
    return found + [
        Moment(match, seat, random_order(match, seat, chance, kind))
        for kind, alike in unprompted.items()
        for match, seat in chance.sample(alike, min(each, len(alike)))
    ]


def few_moments(game):
    """One for each prompt and kind of order, for tests that try many texts at each."""
    return moments(game, each=1)


def clauses_in(match, text):
    return read(match.rules, match.grammar(), text.splitlines()).clauses


def interpreted(match, seat, clauses):
    return Interpreter(match, confirmed=EVERY_WARNING).say(seat, clauses).finish(seat)


def said(match, seat, text):
    return interpreted(match, seat, clauses_in(match, text))


def scripted(match, seat, orders):
    """The orders played with no interpreter."""
    return Script(match, confirmed=EVERY_WARNING).play([Line(1, seat, order) for order in orders])


def orders_played(script):
    return [played.line.order for played in script.played]


def refusal_in(script):
    stop = script.refused or script.unread
    return stop.refusal if stop else None


def loosely_written(game):
    """Sentences, slips, orders with no source, and orders that were meant for another moment."""
    chance = Random(game)
    every = few_moments(game)
    for match, seat, order in every:
        yield match, seat, sentence(order, chance)
        if order.verb() == "occupy":
            yield match, seat, chance.choice([f"move 3 to {match.prompt.place}", "all but 1"])
        yield match, seat, with_typo(sentence(order, chance, without=["source"]), chance)
        yield match, seat, sentence(chance.choice(every).order, chance, without=["source"])
        if places := [field.name for field in fields_of(type(order)) if _is_place(field)]:
            elsewhere = {chance.choice(places): chance.choice(match.rules.lexicons["place"].names)}
            values = {field.name: getattr(order, field.name) for field in fields_of(type(order))}
            astray = type(order)(**values | elsewhere)
            yield match, seat, chance.choice([spell(astray), sentence(astray, chance)])


def _is_place(field):
    return isinstance(field.slot, Name) and field.slot.of == "place" and field.required
