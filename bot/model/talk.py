"""Private conversations, as they are stored."""

from typing import NamedTuple

from msgspec import Struct

from engine.core.events import Seat

Circle = tuple[Seat, ...]
"""The seats of a conversation, sorted. Each set of seats has one."""


class Message(NamedTuple):
    circle: Circle
    number: int
    """It counts within its circle, so that no gap tells of another conversation."""
    at: float
    seat: Seat
    person: int | None
    """None once its author is forgotten, and its words with them."""
    words: str
    is_published: bool
    """Whether anyone may read it once the game is over."""


class Unread(Struct, array_like=True):
    """A message that a seat's holder has yet to be shown."""

    circle: Circle
    number: int
    seat: Seat
    person: int
    line: str
    is_in_the_mail: bool = False
    """Then no other mail tells it, since a reply to that one would be orders."""


class Complaint(Struct):
    """A message that has been reported to the moderators."""

    circle: Circle
    number: int
    at: float
    seat: Seat
    person: int
    reason: str
