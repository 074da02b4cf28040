"""The regular game by itself: its options, world, view and position files."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from engine.classic import position
from engine.classic.missions import MissionWorld
from engine.classic.victory import missions
from engine.classic.view import VisibleMissionWorld, visible_fields, visible_missions
from engine.classic.world import DiceOptions, SetsOption, SetValues
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.position import PositionError


class PlainOptions(DiceOptions, frozen=True, kw_only=True):
    goal: Annotated[
        Literal["domination", "missions"],
        Meta(description="domination: be the last player left; missions: be first to meet a secret mission"),
    ] = "domination"
    sets: SetsOption = "rising"


class PlainWorld(MissionWorld, kw_only=True):
    options: PlainOptions

    @property
    def set_values(self) -> SetValues:
        return self.options.sets


class VisiblePlainWorld(VisibleMissionWorld, frozen=True, kw_only=True):
    options: PlainOptions


def visible_to(game: Game[PlainWorld], seat: Seat | None) -> VisiblePlainWorld:
    return VisiblePlainWorld(**visible_fields(game, seat), missions=visible_missions(game, seat))


def resume(game: Game[PlainWorld], file: position.MissionPosition) -> None:
    position.lay_out_full_board(game, file)
    position.deal_hands(game, file)
    if game.world.options.goal == "missions":
        position.hand_out_missions(game, file)
    elif file.missions:
        raise PositionError("Missions need the option goal = “missions”.", "missions")
    position.resume_turn(game, file)


def keys_of(game: Game[PlainWorld]) -> dict[str, Any]:
    held = {seat: mission.name for seat, mission in missions(game).items()}
    return position.classic_keys(game) | ({"missions": held} if held else {})
