"""F1 to F5: what a side sees of the regular game under fog."""

from collections.abc import Collection
from typing import TypeVar

from msgspec.structs import replace

from engine.classic import events
from engine.classic.setup import Claiming, NextClaim
from engine.classic.world import Land, Sighting, World
from engine.core.events import Event, Seat
from engine.core.fog import Fog, Sight
from engine.core.game import Game, Question

W = TypeVar("W", bound=World)


class ClassicFog(Fog[W]):
    def is_chosen(self, world: W) -> bool:
        return world.options.fog

    def in_sight(self, game: Game[W], side: tuple[Seat, ...]) -> set[str]:
        """F1: a side's land and what borders it, either way. F2: a draft is open."""
        world = game.world
        if world.options.setup == "draft" and game.find(NextClaim):
            return set(world.lands)
        held = [territory for territory, land in world.lands.items() if land.owner in side]
        return (
            set(held)
            .union(*map(world.board.neighbours.__getitem__, held))
            .union(*map(world.board.approaches.__getitem__, held))
        )

    def sighting(self, game: Game[W], territory: str) -> Sighting:
        land = game.world.lands[territory]
        return Sighting(game.state.round, land.owner, land.armies)

    def remember(self, game: Game[W], side: tuple[Seat, ...], places: Collection[str]) -> None:
        """F3."""
        for territory in places:
            game.world.sightings.setdefault(min(side), {})[territory] = self.sighting(game, territory)

    def shroud(self, copy: Game[W], sight: Sight) -> None:
        world = copy.world
        remembered = world.sightings.get(min(sight.side, default=""), {})
        world.sightings = {}
        world.unseen = {t: remembered.get(t) for t in world.lands if t not in sight.places}
        world.lands = {t: land if t in sight.places else Land() for t, land in world.lands.items()}
        world.conquered = world.conquered and copy.state.turn in sight.side

    def witnessed(self, event: Event, sight: Sight) -> Event | None:
        """F4 and F5."""
        seen = sight.places
        match event:
            case events.Dealt() | events.Claimed() | events.CardEarned() | events.Eliminated():
                return event
            case events.MissionsShown():
                return event
            case events.Reinforced() if event.seat in sight.side:
                return event
            case events.Placed() | events.Occupied() if event.territory in seen:
                return event
            case events.Deployed():
                armies = {t: event.armies[t] for t in sorted(event.armies) if t in seen}
                return replace(event, armies=armies) if armies else None
            case events.Traded() if event.seat in sight.side:
                return event
            case events.Traded():
                # The order of the cards would say which of their territories the player holds.
                extra_on = event.extra_on if event.extra_on in seen else None
                return replace(event, cards=tuple(sorted(event.cards)), extra_on=extra_on)
            case events.Attacked() if event.target in seen:
                return replace(event, source=sight.name(event.source))
            case events.Fortified() if event.source in seen or event.target in seen:
                return replace(event, source=sight.name(event.source), target=sight.name(event.target))
        return super().witnessed(event, sight)

    def overheard(self, question: Question, sight: Sight) -> Question | None:
        return question if isinstance(question, Claiming) else super().overheard(question, sight)
