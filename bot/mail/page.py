"""A mail's content, before it is set as plain text and as HTML."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, Self

from bot.mail import stock_text
from bot.model.letters import Content
from bot.model.records import Person
from bot.referee.game.loaded import LoadedGame
from bot.referee.images import maps
from engine.core.events import Seat
from engine.core.words import listed, titled
from render import Picture


class Tone(Enum):
    PLAIN = auto()
    ALERT = auto()
    QUIET = auto()
    SECRET = auto()
    BOARD = auto()
    REPLIES = auto()
    """Each line is order text, which a tap sends."""
    LINK = auto()
    """Its one line is an address of our own, and its heading the label."""


class Section(NamedTuple):
    heading: str
    lines: list[str]
    tone: Tone


def _names(game: LoadedGame) -> dict[Seat, str]:
    """A seat keeps its brackets when it is anonymous, since mail that comes back is known by them."""
    if game.is_masked:
        return {chair.seat: "Anon" for chair in game.table.chairs if chair.person is not None}
    return game.players


@dataclass
class Page:
    """Its text is marked prose."""

    subject: str
    thread: str | None
    """The same for every mail of one game, or of one conversation."""
    token: str
    answers: str | None
    headline: str
    zone: str | None
    files: Mapping[str, bytes]
    names: Mapping[Seat, str]
    colours: Mapping[Seat, str]
    hides_names: bool = False
    due: list[str] = field(default_factory=list)
    parts: list[Section | Picture] = field(default_factory=list)

    @classmethod
    def of(cls, game: LoadedGame | None, person: Person | None, content: Content) -> Self:
        # Square brackets in a subject are ours, so that a title can't pose as a reply token.
        title = game.table.title.replace("[", "(").replace("]", ")") if game else content.headline
        thread = f"game-{game.id}-{game.table.created:.0f}" if game else None
        if content.talk_with:
            title = f"Private talk with {listed(map(titled, content.talk_with))}, in {title}"
            thread = "-".join([thread or "", "talk", *content.talk_with]).replace(" ", "_")
        return cls(
            subject=f"[Brink {game.id}] {title}"
            if game
            else f"[Brink] {title.replace('[', '(') or 'Your mail'}",
            thread=thread,
            token=content.token,
            answers=content.answers,
            headline=content.headline,
            zone=person.profile.zone if person else None,
            files=content.files,
            names=_names(game) if game else {},
            colours=maps.colours(game) if game else {},
            hides_names=bool(game and person and game.is_masked),
        )

    def add(self, heading: str, lines: Iterable[str], tone: Tone = Tone.PLAIN) -> None:
        if lines := list(lines):
            self.parts.append(Section(heading, lines, tone))

    def add_replies(self, orders: Iterable[str], heading: str = stock_text.REPLY_WITH) -> None:
        self.add(heading, orders, Tone.REPLIES)

    def add_picture(self, picture: Picture) -> None:
        self.parts.append(picture)

    def drop_attachments(self) -> None:
        self.files = {}
        self.parts = [part for part in self.parts if isinstance(part, Section)]
        self.add("", [stock_text.TOO_BIG], Tone.QUIET)

    @property
    def pictures(self) -> list[Picture]:
        return [part for part in self.parts if not isinstance(part, Section)]
