"""The points at which a variant departs from the regular game."""

from abc import abstractmethod
from typing import Any, TypeVar

from engine.classic.world import World
from engine.core.board import distances
from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.core.ruleset import Ruleset

W = TypeVar("W", bound=World)


class Variant(Ruleset[W]):
    @abstractmethod
    def turn_steps(self, game: Game[W], seat: Seat) -> list[Step]:
        """What a turn is made of, up to its last order."""

    @abstractmethod
    def attack_phase(self) -> Step:
        """The rest of a turn whose reinforcing is done."""

    def begin_planning(self, game: Game[W]) -> None:
        """Open a round of simultaneous turns, in a variant that has them."""
        raise NotImplementedError

    def after_setup(self, game: Game[W]) -> None:
        """The starting armies are on the board."""

    def turn_comes(self, game: Game[W], seat: Seat) -> None:
        """The seat's turn begins, or would if it were still in the game."""

    def after_conquest(self, game: Game[W], territory: str, loser: Seat) -> list[Step]:
        """What happens between moving in and settling who is out."""
        return []

    def after_inheriting(self, game: Game[W], heir: Seat) -> None:
        """The seat has taken the cards of a player it destroyed."""

    def is_deadlocked(self, game: Game[W]) -> bool:
        """B9: whether no army can ever get at a rival's."""
        world = game.world
        if not world.board.reach.dead_ends:
            return False
        for seat in game.playing:
            rivals = set(game.playing) - set(game.side(seat))
            reached = distances(world.board.neighbours, world.held_by(seat))
            if any(world.lands[territory].owner in rivals for territory in reached):
                return False
        return True

    def check_victory(self, game: Game[W]) -> None:
        """R11."""
        if game.sides_left <= 1:
            last = "the last team standing" if game.teams else "the last player standing"
            game.end(game.playing, last if game.playing else "nobody has an army left")


def variant(game: Game[World]) -> Variant[Any]:
    assert isinstance(game.rules, Variant)
    return game.rules
