"""A game's past as it is stored: the entries of its log, and the marks of its snapshots."""

from typing import Literal, NamedTuple

How = Literal["order", "queued", "default", "computer", "referee"]


class Entry(NamedTuple):
    """One order and what came of it. `round` and `turns` are those in which it was given.

    An entry `struck` by undo or rewind is no part of the game, but its draws still count.
    """

    number: int
    at: float
    round: int
    turns: int
    seat: str | None
    how: How
    text: str
    events: bytes
    draws: bytes
    struck: bool = False


class Snapshot(NamedTuple):
    """Marks the state after log entry `number`."""

    number: int
    round: int
    seat: str | None
    opens_turn: bool
    name: str | None = None
    """Whose turn it opens, if that says more than the seat. It is read from the log, and not stored."""
