"""What happened, as stored in a game's log. The referee puts it into words."""

from typing import ClassVar, Literal, NamedTuple

from msgspec import Struct

Seat = str


class Summons(NamedTuple):
    seat: Seat
    answers: tuple[str, ...] = ()
    """The verbs of the orders that it may answer with."""


class Event(Struct, tag_field="event", kw_only=True, omit_defaults=True):
    """Subclasses give an explicit `tag`, which is stored. `to` is the audience; None is everyone."""

    to: tuple[Seat, ...] | None = None
    fog: Literal["whole", "glimpse"] | None = None
    """Whether fog has narrowed its audience, or it is the part of such an event that others make out."""
    besides: tuple[Seat, ...] = ()
    """Of a public glimpse: the seats that are told more instead."""

    reveals: ClassVar[bool] = False
    """Whether it shows someone a secret, which bars undo."""
    pierces_fog: ClassVar[bool] = False
    """Whether it says nothing of the board. Under fog, any other is told only as the game's `Fog` allows."""

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)

    def calls(self) -> Summons | None:
        """Who should hear of it at once, though no prompt waits for them."""
        return None

    def seen_by(self, seat: Seat | None) -> bool:
        return seat not in self.besides if self.to is None else seat in self.to


class TurnBegan(Event, tag="turn_began"):
    seat: Seat
    round: int

    pierces_fog: ClassVar[bool] = True


class PlanningBegan(Event, tag="planning_began"):
    """A round of simultaneous turns begins."""

    round: int

    pierces_fog: ClassVar[bool] = True


class InitiativeRolled(Event, tag="initiative_rolled"):
    seats: tuple[Seat, ...]
    rolls: dict[Seat, list[int]]

    pierces_fog: ClassVar[bool] = True


class OrderSkipped(Event, tag="order_skipped"):
    """A planned order that no longer applied, told to its author."""

    seat: Seat
    order: str
    reason: str


class Resigned(Event, tag="resigned"):
    seat: Seat

    pierces_fog: ClassVar[bool] = True


class Bequeathed(Event, tag="bequeathed"):
    """A teammate takes over the land of a seat that has resigned."""

    seat: Seat
    heir: Seat

    pierces_fog: ClassVar[bool] = True


class StandingOrderFiled(Event, tag="standing_order_filed"):
    seat: Seat
    order: str


class StandingOrderFired(Event, tag="standing_order_fired"):
    seat: Seat
    order: str


class GameEnded(Event, tag="game_ended"):
    winners: tuple[Seat, ...]
    reason: str

    pierces_fog: ClassVar[bool] = True
