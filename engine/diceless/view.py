"""What a seat can see of a Diceless game."""

from typing import ClassVar

from msgspec import Struct

from engine.classic.board import Board, Pair
from engine.classic.view import VisibleMissionWorld, visible_fields, visible_missions
from engine.core.events import Seat
from engine.core.game import Game
from engine.diceless.defending import Defence
from engine.diceless.world import REGULAR, DicelessOptions, DicelessWorld


class Declaration(Struct, frozen=True):
    source: str
    target: str
    armies: int


class VisibleDicelessWorld(VisibleMissionWorld, frozen=True, kw_only=True):
    options: DicelessOptions
    attacked: tuple[Pair, ...]
    """The source and target of each attack in this turn."""
    declared: Declaration | None
    """The attack that waits for its defender."""

    regular: ClassVar[Board] = REGULAR


def visible_to(game: Game[DicelessWorld], seat: Seat | None) -> VisibleDicelessWorld:
    window = game.find(Defence)
    return VisibleDicelessWorld(
        **visible_fields(game, seat),
        attacked=tuple(game.world.attacked),
        declared=Declaration(window.source, window.target, window.armies) if window else None,
        missions=visible_missions(game, seat),
    )
