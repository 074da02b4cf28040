"""A position played by order text, and random play with the checks that every game must pass."""

import json
from random import Random

import pytest

from bot.referee.text.wording import WORDINGS
from engine import Match, Refusal, load_position
from engine.core.menus import random_order
from engine.core.phrasing import spell
from engine.core.script import Script, read_line
from engine.core.simulation import computer, play_out
from engine.core.words import titled


class Tabletop:
    def __init__(self, match, events=()):
        self.match = match
        self.events = list(events)

    @classmethod
    def at(cls, **position):
        outcome = load_position(json.dumps(position), "tabletop")
        return cls(outcome.match, outcome.events)

    @property
    def world(self):
        return self.match.state.world

    @property
    def waiting(self):
        return list(self.match.waiting)

    @property
    def winners(self):
        return list(self.match.ending.winners) if self.match.ending else None

    def play(self, *lines):
        """Play lines such as `red: end`, as the judge does. A refusal is raised."""
        orders = []
        for number, line in enumerate(lines, 1):
            seat, _, text = line.partition(":")
            orders += read_line(self.match, self.match.grammar(), number, seat.strip(), text)
        script = Script(self.match, strict=True).play(orders)
        self.match = script.match
        self.events += [event for played in script.played for event in played.outcome.events]
        if script.refused:
            raise script.refused.refusal
        return self

    def refuse(self, line, rule=None):
        """The refusal of a line, which must cite `rule` if one is given, and change nothing."""
        before = self.match.save()
        with pytest.raises(Refusal) as caught:
            self.play(line)
        assert self.match.save() == before
        assert rule in (None, caught.value.rule), str(caught.value)
        return caught.value

    def told(self, name):
        return [event for event in self.events if event.name == name]


def restless(seed, *, sensible=0.0):
    """Gives any legal order, now and then out of turn, and the computer's with chance `sensible`."""
    chance = Random(seed)

    def player(match, seat):
        if chance.random() < 0.03:
            kinds = [
                kind
                for kind in match.offers_anytime(seat)
                if kind.verb() != "resign" or chance.random() < 0.1
            ]
            return random_order(match, seat, chance, chance.choice(kinds))
        if chance.random() < 0.05:
            return match.default(seat)
        return computer(match, seat) if chance.random() < sensible else random_order(match, seat, chance)

    return player


def has_an_offer(match, seat):
    """From the last, since a prompt ends with the orders that close it, which are the quickest to check."""
    return any(match.action(seat, kind).offered() for kind in reversed(match.facing(seat).accepted()))


def checked_play(match, player, most):
    """Yield each order played, once it has passed what holds in every game.

    A refusal or a prompt with no offer is a dead end, and fails here by itself.
    """
    wording = WORDINGS[match.rules.id]
    for played in play_out(match, player, most):
        order = played.line.order
        after = played.outcome.match
        assert played.before.grammar().parse(spell(order)) == [order], spell(order)
        assert Match.load(after.rules, after.save()).state == after.state
        events = played.outcome.events
        assert after.rules.codec.load_events(after.rules.codec.save_events(events)) == events
        assert all(wording.report(events, titled))
        assert after.ending or all(has_an_offer(after, seat) for seat in after.waiting)
        if played.line.number % 10 == 0:
            assert all(after.offers(seat) for seat in after.waiting)
            view = after.view(played.line.seat)
            assert wording.status(view, titled) and wording.board(view, titled) and wording.hand(view, titled)
        yield played
