"""What happened, as stored in a game's log. The referee puts it into words."""

from typing import ClassVar, NamedTuple

from msgspec import Struct

Seat = str


class Summons(NamedTuple):
    seat: Seat
    answers: tuple[str, ...] = ()
    """The verbs of the orders that it may answer with."""


class Event(Struct, tag_field="event", kw_only=True, omit_defaults=True):
    """Subclasses give an explicit `tag`, which is stored. `to` is the audience; None is everyone."""

    to: tuple[Seat, ...] | None = None

    reveals: ClassVar[bool] = False
    """Whether it shows someone a secret, which bars undo."""

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)

    def calls(self) -> Summons | None:
        """Who should hear of it at once, though no prompt waits for them."""
        return None

    def seen_by(self, seat: Seat | None) -> bool:
        return self.to is None or seat in self.to


class TurnBegan(Event, tag="turn_began"):
    seat: Seat
    round: int


class Resigned(Event, tag="resigned"):
    seat: Seat


class StandingOrderFiled(Event, tag="standing_order_filed"):
    seat: Seat
    order: str


class StandingOrderFired(Event, tag="standing_order_fired"):
    seat: Seat
    order: str


class GameEnded(Event, tag="game_ended"):
    winners: tuple[Seat, ...]
    reason: str
