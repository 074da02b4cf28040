"""A command's options, and how they are found in a line of text."""

import re
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from bot.referee.commands.request import Request
from bot.referee.game import table_options
from bot.referee.game.loaded import LoadedGame
from engine import RULESETS, Refusal
from engine.core.words import titled

Suggestions = Iterable[tuple[str, str]]
"""Values, each with a note to show beside it, which may be empty."""
Suggest = Callable[[Request, str], Awaitable[Suggestions]]


class Role(str):
    """The kind of an option that names a role, as the community's front door does."""


class Channel(str):
    """The same for a channel."""


@dataclass(frozen=True)
class Option:
    """The annotation of a command's parameter. One with no `help` is for text alone."""

    help: str = ""
    read: Callable[[str], Any] = str
    """From the text given to the parameter's value."""
    check: Callable[[LoadedGame, str], object] | None = None
    """Refuses a value that the game can't take, before anything in its message is done."""
    suggest: Suggest | None = None
    choices: Iterable[tuple[str, str]] = ()
    """The only values, each with its label."""


class Syntax:
    """The ways to write a command's options after its name: patterns with a group for each."""

    def __init__(self, *patterns: str, otherwise: str = "", instead: str | None = None) -> None:
        self._patterns = [re.compile(pattern, re.I | re.S) for pattern in patterns]
        self._otherwise = otherwise
        self._instead = instead

    def ways_to_read(self, text: str) -> Iterator[dict[str, str]]:
        for found in filter(None, (pattern.fullmatch(text) for pattern in self._patterns)):
            yield {name: value.strip() for name, value in found.groupdict().items() if value}

    def refusal(self) -> Refusal:
        return Refusal(self._otherwise, instead=self._instead)


class Named(Syntax):
    """Options as `name=value`, after any that `first` finds. A value runs on to the next of these names."""

    def __init__(self, names: Iterable[str], first: str = "", *, otherwise: str, instead: str) -> None:
        super().__init__(first, otherwise=otherwise, instead=instead)
        self._names = re.compile(rf"(?:^|[\s,]+)({'|'.join(names)}) *= *", re.I)

    def ways_to_read(self, text: str) -> Iterator[dict[str, str]]:
        first, *rest = self._names.split(text)
        values = {
            name.lower(): value.strip('"“” ') for name, value in zip(rest[::2], rest[1::2], strict=True)
        }
        for given in super().ways_to_read(first):
            yield given | values


def one_of(
    meanings: Mapping[str, Any], otherwise: str = "", instead: str | None = None
) -> Callable[[str], Any]:
    def read(text: str) -> Any:
        if text.casefold() not in meanings:
            raise Refusal(otherwise, instead=instead)
        return meanings[text.casefold()]

    return read


def labelled(*values: str) -> list[tuple[str, str]]:
    """Choices that are their own labels."""
    return [(value, value) for value in values]


def matching(suggestions: Suggestions, typed: str) -> Suggestions:
    wanted = typed.strip().casefold()
    return [(value, note) for value, note in suggestions if wanted in f"{value} {note}".casefold()]


async def suggest_players(request: Request, typed: str) -> Suggestions:
    game = await request.load()
    names = [(titled(chair.seat) or game.name_of(chair), game.name_of(chair)) for chair in game.table.chairs]
    return matching(((value, "" if value == name else name) for value, name in names), typed)


def player_option(help: str = "") -> Option:
    """A seat's name or a player's, for `chair_named`."""
    return Option(help, check=LoadedGame.chair_named, suggest=suggest_players)


RULES = Option(
    "A game other than this thread's",
    read=table_options.rules_named,
    choices=[(rules.id, rules.title) for rules in RULESETS.values()],
)
