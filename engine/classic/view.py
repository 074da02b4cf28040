"""What a seat can see of the regular game."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar

from engine.classic.board import REGULAR, Board, board_of
from engine.classic.conquest import MovingIn
from engine.classic.missions import Mission, MissionWorld
from engine.classic.reinforcing import NewArmies, income
from engine.classic.setup import Deployment
from engine.classic.together import PlanningRound
from engine.classic.victory import missions
from engine.classic.world import ClassicOptions, Land, SetValues, Sighting, World, continent_holder, pooled
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.teams import Team
from engine.core.view import OnBoard


class VisibleWorld(OnBoard, frozen=True, kw_only=True, dict=True):
    options: ClassicOptions
    lands: dict[str, Land]
    hand_sizes: dict[Seat, int]
    set_values: SetValues
    sets_traded: int
    conquered: bool
    to_place: int
    """New armies in hand: the awaited player's, or during setup the viewer's own."""
    moving_in: tuple[str, str] | None
    hand: tuple[str, ...]
    """The viewer's own cards."""
    plan: dict[str, int]
    """The viewer's own placement, while it is secret."""
    unseen: dict[str, Sighting | None] = {}
    """Under fog, the territories out of sight, each as it was last seen. Their `lands` are blank."""
    teams: tuple[Team, ...] = ()
    team_hands: dict[Seat, tuple[str, ...]] = {}
    """The cards of the viewer's teammates."""
    hoped_for: dict[str, float] = {}
    """In a plan's supposed game, its conquests, each with the likely losses on the way there."""

    regular: ClassVar[Board] = REGULAR

    @cached_property
    def board(self) -> Board:
        return board_of(self.board_data) if self.board_data else self.regular

    def held_by(self, seat: Seat) -> list[str]:
        return [territory for territory, land in self.lands.items() if land.owner == seat]

    def armies(self, seat: Seat) -> int:
        return sum(land.armies for land in self.lands.values() if land.owner == seat)

    def continents(self, seat: Seat) -> list[str]:
        return [name for name in self.board.continents if self.holder(name) == seat]

    def pooled(self, seat: Seat) -> Mapping[str, Land]:
        return pooled(self.lands, self.teams, seat)

    def holder(self, continent: str) -> Seat | None:
        return continent_holder(self.board, self.lands, self.teams, continent)

    def income(self, seat: Seat) -> int:
        return income(self.board, len(self.held_by(seat)), self.continents(seat))


class VisibleMissionWorld(VisibleWorld, frozen=True, kw_only=True):
    missions: dict[Seat, Mission]
    """The viewer's own and any teammate's, once dealt; everyone's when the game is over."""


def visible_missions(game: Game[MissionWorld], seat: Seat | None) -> dict[Seat, Mission]:
    over = game.state.ending is not None
    return {
        holder: mission for holder, mission in missions(game).items() if over or holder in game.side(seat)
    }


def visible_fields(game: Game[World], seat: Seat | None) -> dict[str, Any]:
    """The fields of a `VisibleWorld`, for a variant to add its own to."""
    world = game.world
    question = game.question
    to_place = question.left if isinstance(question, NewArmies) else 0
    plan = {}
    if isinstance(question, Deployment) and seat in game.playing:
        to_place = question.left(game, seat)
        plan = dict(question.plans.get(seat, {}))
    elif isinstance(question, PlanningRound) and seat in game.state.plans:
        plan = question.placements(game, seat)
    return {
        "board_data": None if world.board.is_regular else world.board.data,
        "options": world.options,
        "lands": {territory: Land(land.owner, land.armies) for territory, land in world.lands.items()},
        "hand_sizes": {holder: len(hand) for holder, hand in world.hands.items()},
        "set_values": world.set_values,
        "sets_traded": world.sets_traded,
        "conquered": world.conquered,
        "to_place": to_place,
        "moving_in": (question.source, question.target) if isinstance(question, MovingIn) else None,
        "hand": tuple(world.hands[seat]) if seat else (),
        "plan": plan,
        "unseen": world.unseen,
        "teams": tuple(world.teams),
        "team_hands": {
            mate: tuple(world.hands[mate]) for mate in game.teammates(seat) if mate in game.playing
        },
        "hoped_for": dict(world.hoped_for),
    }
