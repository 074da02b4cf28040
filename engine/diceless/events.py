"""What Diceless adds to the regular game's events."""

from typing import ClassVar

from engine.core.events import Event, Seat


class CardPlayed(Event, tag="card_played"):
    """A card handed in alone. Without a `territory`, its armies are yet to be placed."""

    seat: Seat
    card: str
    armies: int
    territory: str | None = None

    reveals: ClassVar[bool] = True


class Declared(Event, tag="declared"):
    """An attack that waits for its defender. It can't be taken back (D10)."""

    seat: Seat
    source: str
    target: str
    defender: Seat
    armies: int

    reveals: ClassVar[bool] = True
