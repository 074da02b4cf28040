"""Fog: each side sees part of the board. A game says which part, and what can be made out of each event.

Nothing shows unless the game lets it: an event that it doesn't mention reaches nobody, and a question that it
doesn't mention is veiled from all but the turn's side and those who are asked.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from engine.core.events import Event, Seat
from engine.core.game import Game, Question
from engine.core.state import Lookout
from engine.core.teams import sides_among
from engine.core.view import Kind, Trail

W = TypeVar("W")

UNSEEN = "the fog"
"""Stands for a name that can't be made out. It reads well after “from” and “to”."""


class Sight(NamedTuple):
    side: tuple[Seat, ...]
    """Empty for the public."""
    places: Collection[str]

    def name(self, place: str) -> str:
        return place if place in self.places else UNSEEN


class VeiledTurn(Question, tag="veiled_turn"):
    """Another side's turn, whatever it has come to. It is never stored."""

    silence = "the referee finishes the turn"

    def task(self, game: Game[Any]) -> str:
        return "Play the turn"


class VeiledReaction(Question, tag="veiled_reaction"):
    """A reaction somewhere out of sight. It is never stored."""

    kind = Kind.REACTION
    silence = "the default is played"

    def task(self, game: Game[Any]) -> str:
        return "Answer an attack"


class Fog(ABC, Generic[W]):
    @abstractmethod
    def is_chosen(self, world: W) -> bool:
        """Whether the table's options ask for fog."""

    @abstractmethod
    def in_sight(self, game: Game[W], side: tuple[Seat, ...]) -> set[str]:
        """The places that a side sees now, or with no side the public."""

    @abstractmethod
    def remember(self, game: Game[W], side: tuple[Seat, ...], places: Collection[str]) -> None:
        """Note how these places look as the side loses sight of them."""

    @abstractmethod
    def shroud(self, copy: Game[W], sight: Sight) -> None:
        """Give a copy of the game the board that is known, in place of the true one."""

    def witnessed(self, event: Event, sight: Sight) -> Event | None:
        """As much of an event as can be made out."""
        return event if event.pierces_fog else None

    def overheard(self, question: Question, sight: Sight) -> Question | None:
        """As much of another side's question as can be made out."""
        return question if question.kind is Kind.SEALED else None

    def look_round(self, game: Game[W]) -> list[Sight]:
        """What each side sees. It has a last look at whatever has just gone out of sight."""
        sights = []
        for side in sides_among(game.teams, game.state.seats):
            lookout = lookout_of(game, side)
            now = self.in_sight(game, side)
            lost = [place for place in lookout.places if place not in now]
            self.remember(game, side, lost)
            lookout.places = sorted(now)
            sights.append(Sight(side, now.union(lost)))
        return sights

    def tellings(self, game: Game[W], event: Event) -> list[Event]:
        """The event for those who see all of it, and a glimpse for each side that sees a part."""
        sights = self.look_round(game)
        public = self.witnessed(event, self.sight_of(game, None))
        if event.to is not None or public == event:
            return [event]
        versions = [(sight.side, self.witnessed(event, sight)) for sight in sights]
        witnesses = tuple(seat for side, version in versions if version == event for seat in side)
        glimpses = [
            replace(version, to=side, fog="glimpse")
            for side, version in versions
            if version is not None and version not in (event, public)
        ]
        told = [replace(event, to=witnesses, fog="whole"), *glimpses]
        if public is None:
            return told
        return [
            *told,
            replace(public, besides=tuple(seat for e in told for seat in e.to or ()), fog="glimpse"),
        ]

    def track(self, game: Game[W], trail: Trail) -> None:
        """A side has an arrow only if it sees both ends."""
        oldest = game.state.turns - len(game.state.seats)
        for sight in self.look_round(game):
            lookout = lookout_of(game, sight.side)
            lookout.trails = [each for each in lookout.trails if each.turn >= oldest]
            if trail.source in sight.places and trail.target in sight.places and trail not in lookout.trails:
                lookout.trails.append(trail)

    def sight_of(self, game: Game[W], seat: Seat | None) -> Sight:
        side = game.side(seat)
        return Sight(side, self.in_sight(game, side))

    def sees(self, game: Game[W], seat: Seat | None, place: str | None) -> bool:
        return place in self.sight_of(game, seat).places

    def shown(self, game: Game[W], question: Question, seat: Seat | None) -> Question:
        """The open question, for a seat whose side isn't taking the turn."""
        asked = [each for each in question.asked if question.hears(game, each)]
        if overheard := self.overheard(question, self.sight_of(game, seat)):
            return replace(overheard, asked=asked)
        if seat in question.asked:
            return replace(question, asked=asked)
        if question.kind is Kind.TURN:
            return VeiledTurn(asked=question.awaits(game))
        return VeiledReaction(id=question.id, asked=question.awaits(game))

    def known_to(self, game: Game[W], seat: Seat | None) -> Game[W]:
        """A copy whose board, agenda and arrows are what the seat knows. Views and menus are made from it."""
        sight = self.sight_of(game, seat)
        known = game.copy()
        state = known.state
        if known.question and state.turn not in sight.side:
            state.agenda = [self.shown(known, known.question, seat)]
        trails = lookout_of(known, sight.side).trails if sight.side else []
        state.trails = [trail for trail in trails if trail.turn >= state.turns - len(state.seats)]
        self.shroud(known, sight)
        state.lookouts = None
        return known


def lookout_of(game: Game[Any], side: tuple[Seat, ...]) -> Lookout:
    assert game.state.lookouts is not None
    return game.state.lookouts.setdefault(min(side), Lookout())


def unfogged(events: Iterable[Event]) -> Iterator[Event]:
    """The events as they would have been told without fog."""
    for event in events:
        if event.fog is None:
            yield event
        elif event.fog == "whole":
            yield replace(event, to=None, fog=None)
