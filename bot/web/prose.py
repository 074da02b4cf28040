"""Marked prose as spans, so that the page never has to read markup."""

from collections.abc import Iterable
from typing import Literal

from bot.referee.game.loaded import LoadedGame
from bot.referee.text.prose import Part, plain_style
from bot.web.interface import Line, Span

_KINDS: dict[str, Literal["seat", "time", "order", "command"]] = {
    "s": "seat",
    "t": "time",
    "o": "order",
    "n": "order",
    "c": "command",
}


def lines_of(game: LoadedGame | None, lines: Iterable[str]) -> list[Line]:
    names = game.players if game else {}
    style = plain_style(names, hides_names=bool(game and game.is_masked))._replace(order=str, command=str)
    return [
        [_span(part) for part in style.parts(row) if part.shown] for line in lines for row in line.split("\n")
    ]


def line_of(game: LoadedGame | None, line: str) -> Line:
    return lines_of(game, [line.replace("\n", " ")])[0]


def _span(part: Part) -> Span:
    if part.mark not in _KINDS:
        return Span(part.shown)
    return Span(part.shown, _KINDS[part.mark], part.value if part.mark in "st" else "")
