"""Marked prose: plain text in which seats, people, moments, orders and commands are marked.

Each front door escapes everything else, so users' text stays text wherever it ends up.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.model.records import Address, Person
from engine.core.events import Seat
from engine.core.refusal import Refusal
from engine.core.words import after_name, excerpt, titled

# Private-use characters, which `clean` takes out of whatever users write.
_OPEN = "\ue000"
_CLOSE = "\ue001"
_MARK = re.compile(f"{_OPEN}(.)([^{_OPEN}{_CLOSE}]*){_CLOSE}")
_MARKUP = re.compile(r"<[^>]*>|[^\w)]")
_JOINERS = "\u200c\u200d"


def who(seat: Seat) -> str:
    return f"{_OPEN}s{seat}{_CLOSE}"


def named(person: Person) -> str:
    """For a line that is kept, from which the name can then be erased."""
    return f"{_OPEN}p{person.id} {person.name}{_CLOSE}"


def when(moment: float) -> str:
    return f"{_OPEN}t{moment:.0f}{_CLOSE}"


def order_text(text: str) -> str:
    return f"{_OPEN}o{clean(text, 400)}{_CLOSE}"


def order_texts(lines: Iterable[str]) -> str:
    return ", ".join(map(order_text, lines))


def order_name(text: str) -> str:
    """An order that is spoken of, and needn't be typed. A door with buttons may word it as they do."""
    return f"{_OPEN}n{clean(text, 400)}{_CLOSE}"


def order_names(lines: Iterable[str]) -> str:
    return ", ".join(map(order_name, lines))


def command(name: str) -> str:
    """A referee's command, such as `undo`, which a door may write its own way."""
    return f"{_OPEN}c{name}{_CLOSE}"


def role(name: str) -> str:
    """A role in a community, as its front door names it."""
    return f"{_OPEN}r{clean(name, 100)}{_CLOSE}"


def link(place: Address | None) -> str:
    """To follow a name. A door that can't lead there writes nothing."""
    return f"{_OPEN}l{place}{_CLOSE}" if place else ""


def clean(text: str, most: int) -> str:
    """Someone's name, title or words as one line, without control characters."""
    unwanted = ("Cc", "Cf", "Co", "Cs")
    kept = (c for c in text if c.isspace() or c in _JOINERS or unicodedata.category(c) not in unwanted)
    return excerpt("".join(kept), most)


def renamed(text: str, person: Person) -> str:
    """Wherever the referee has `named` them. The same word as a place, or in someone's talk, stays."""
    return re.sub(f"{_OPEN}p{person.id} [^{_CLOSE}]*{_CLOSE}", lambda _: person.name, text)


def refusal_text(refusal: Refusal) -> str:
    reason = refusal.reason if isinstance(refusal, Declined) else clean(refusal.reason, 1000)
    rule = f" (Rule {refusal.rule})" if refusal.rule else ""
    return f"{reason}{rule}" + (f" Try: {order_text(refusal.instead)}" if refusal.instead else "")


class Declined(Refusal):
    """The referee's own refusal, in marked prose."""


class Faults(Declined):
    """Several faults, each to be shown on a line of its own."""

    def __init__(self, lines: list[str]) -> None:
        super().__init__(" ".join(lines))
        self.lines = lines


def refusal_lines(refusal: Refusal) -> list[str]:
    return refusal.lines if isinstance(refusal, Faults) else [refusal_text(refusal)]


class Part(NamedTuple):
    shown: str
    mark: str = ""
    """The letter of its mark, unless it is plain text."""
    value: str = ""


class Style(NamedTuple):
    """How a door sets each part of a line."""

    text: Callable[[str], str]
    seat: Callable[[Seat], str]
    moment: Callable[[int], str]
    order: Callable[[str], str]
    command: Callable[[str], str]
    order_name: Callable[[str], str] | None = None
    hides_names: bool = False
    """In an anonymous game no person is named, whichever line names them."""
    role: Callable[[str], str] = lambda _: "a role in its server"
    link: Callable[[Address], str] = lambda _: ""

    def set(self, line: str) -> str:
        return "".join(part.shown for part in self.parts(line))

    def parts(self, line: str) -> list[Part]:
        first, *marked = _MARK.split(line)
        setters: dict[str, Callable[[str], str]] = {
            "s": self.seat,
            "p": lambda person: self.text(person.partition(" ")[2]),
            "t": lambda moment: self.moment(int(moment)),
            "o": self.order,
            "n": self.order_name or self.order,
            "c": self.command,
            "r": self.role,
            "l": lambda place: self.link(Address(*place.split(":", 1))),
        }
        triples = zip(marked[::3], marked[1::3], marked[2::3], strict=True)
        parts = [Part(self.text(first))]
        for kind, value, after in triples:
            shown = setters[kind](value)
            if kind == "p" and self.hides_names:
                before = "".join(part.shown for part in parts)
                shown = "Someone" if before.rstrip()[-1:] in ("", ".", ":") else "someone"
            # Only the door knows whether a seat goes by its player's name or by its own.
            name = _MARKUP.sub("", shown) if kind == "s" else ""
            parts += [Part(shown, kind, value), Part(self.text(after_name(name, after)))]
        return parts


def plain_style(names: Mapping[Seat, str], zone: str | None = None, *, hides_names: bool = False) -> Style:
    """For text with no markup: `Ada (Red)`, `Fri 25 Dec 18:00 CET`."""
    return Style(
        text=str,
        seat=lambda seat: f"{names[seat]} ({titled(seat)})" if seat in names else titled(seat),
        moment=lambda moment: f"{datetime.fromtimestamp(moment, ZoneInfo(zone or 'UTC')):%a %d %b %H:%M %Z}",
        order=lambda text: f"“{text}”",
        command=lambda name: f"“{name}”",
        hides_names=hides_names,
    )
