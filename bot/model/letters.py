"""Play by letter: what a reply token allows, and what a letter says."""

from typing import NamedTuple

from msgspec import Struct

from bot.model.talk import Circle
from engine.core.events import Seat

MAIL = "mail"
"""The door's name in an address."""


TOKEN = "[0-9a-f]{24}"


class _Grant(Struct, tag_field="grant", omit_defaults=True):
    pass


class Place(_Grant, tag="place"):
    """To act for a person as they sat at a table after log entry `logged`, and to answer one prompt."""

    person: int
    seat: Seat = ""
    prompt: int = 0
    logged: int = 0
    orders: int | None = None
    """The seat's count of orders, which tells one question about a doubtful line from the next."""


class Conversation(_Grant, tag="conversation"):
    """To answer a private message, for a person as they sat after log entry `logged`. It plays no orders."""

    person: int
    seat: Seat
    logged: int
    circle: Circle
    number: int
    speaker: Seat


class Invitation(_Grant, tag="invitation"):
    """To join a table, or with a `seat` to take that over."""

    by: int
    by_referee: bool = False
    name: str = ""
    seat: Seat = ""


class Link(_Grant, tag="link"):
    """To make the address this person's."""

    person: int


class Creation(_Grant, tag="creation"):
    """To create the game that these lines asked for."""

    lines: list[str]


class Overview(_Grant, tag="overview"):
    """To ask for the mails of a person's games, and to change their digest."""

    person: int


class Contest(_Grant, tag="contest"):
    """To give the commands about competitions as the address's owner, and to see this one if it isn't 0."""

    competition: int = 0
    name: str = ""
    """What to call a newcomer."""


class Spent(_Grant, tag="spent"):
    """Nothing but what every token allows: to stop the mail, and to allow it again."""


Grant = Place | Conversation | Invitation | Link | Creation | Overview | Contest | Spent


class Token(NamedTuple):
    """What whoever knows `secret` may do. It was mailed to `address`, and answers go nowhere else."""

    secret: str
    address: str
    game: int | None
    made: float
    grant: Grant


class Look(Struct, omit_defaults=True):
    """A slow command that only reads. It is answered once its message's transaction is over."""

    command: str
    given: dict[str, str]
    at: int
    """Where among the answer's lines its own belong."""
    state: bytes | None = None
    """The game's state at that point in the message."""


class Content(Struct, kw_only=True, omit_defaults=True):
    """What a `Letter` to a mailbox says, in marked prose.

    With a `token` it is sent as it stands. Without one, the game as it then stands is added.
    """

    headline: str = ""
    token: str = ""
    news: list[str] = []
    understood: list[str] = []
    lines: list[str] = []
    refused: list[str] = []
    set_aside: list[str] = []
    replies: list[str] = []
    """What it invites the reader to answer."""
    looks: list[Look] = []
    maps: list[str] = []
    files: dict[str, bytes] = {}
    competition: int = 0
    """The one that it is about."""
    draws_competition: bool = False
    answers: str | None = None
    """The Message-ID of the mail that it answers."""
    talk_with: list[Seat] = []
    """The other seats of the conversation that it belongs to."""
    despite_stop: bool = False
    thread_lost: bool = False
    """Whether its reader may no longer have the earlier mails of the game."""
