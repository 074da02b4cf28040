"""What this game's questions have in common."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import ClassVar

from engine.capitals.orders import AlwaysPass
from engine.capitals.state.world import World
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.orders import Order
from engine.core.view import Kind


class Moment(Enum):
    """The waits in which a card can be played."""

    DEPLOYING = auto()
    COMMANDING = auto()
    INVADED = auto()
    JAMMED = auto()
    ARMAGEDDON = auto()


class Wait(Question, kw_only=True):
    moment: ClassVar[Moment | None] = None
    ends_setup: ClassVar[bool] = False
    """Whether it is everyone's last move before the first bids."""


class OneSeatWait(Wait, kw_only=True):
    """A question for one seat, whoever's turn it is."""

    seat: Seat

    def asks(self, game: Game[World]) -> Iterable[Seat]:
        return [self.seat]


class Reaction(OneSeatWait, kw_only=True):
    """A short wait that `doctrine always pass` answers with the default, except in one's own turn."""

    kind = Kind.REACTION

    def by_doctrine(self, game: Game[World], seat: Seat) -> Order | None:
        return self.default(game, seat) if seat != game.turn and game.standing(seat, AlwaysPass) else None

    def concerns(self, game: Game[World]) -> tuple[str, ...]:
        return (game.turn,)
