"""The engine's menus as buttons and drop-downs.

The picks so far travel in each control's id, with a checksum of the menu that was shown. If the board has
changed under a menu, the tap is refused rather than taken to mean something else.
"""

import re
import string
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.discord.controls import LONGEST_BUTTON, LONGEST_ENTRY, Control, button, in_rows, menu
from bot.discord.markup import Naming, escape
from bot.referee.game.loaded import Ticket
from bot.referee.play.composing import checksum
from engine.core.menus import Menu, MenuEntry

_MOST_BUTTONS = 12
_IN_A_ROW = 3
_NUMBERS_IN_A_ROW = 5
_MENU_LENGTH = 25
_PAGE = 3 * _MENU_LENGTH
_LAST_DIGITS = string.ascii_lowercase + "01234"
_MORE_DIGITS = string.ascii_uppercase + "56789"
_BASE = len(_LAST_DIGITS)


def pack(picks: Sequence[int]) -> str:
    """Most picks take one character. The last digit of each number comes from an alphabet of its own."""

    def leading(number: int) -> str:
        return leading(number // _BASE) + _MORE_DIGITS[number % _BASE] if number else ""

    return "".join(leading(pick // _BASE) + _LAST_DIGITS[pick % _BASE] for pick in picks)


def unpack(text: str) -> list[int]:
    picks = []
    number = 0
    for digit in text:
        number = number * _BASE + (_LAST_DIGITS + _MORE_DIGITS).index(digit) % _BASE
        if digit in _LAST_DIGITS:
            picks.append(number)
            number = 0
    return picks


class _Shelves(NamedTuple):
    """Where each choice of a menu goes."""

    buttons: Sequence[MenuEntry]
    numbers: Sequence[int]
    """Buttons too, and narrow ones."""
    listed: Sequence[int | MenuEntry]
    """In drop-downs."""
    ranked: bool = False
    """Whether the first drop-down has the best choices, and the second the rest by the alphabet."""


def _by_name(options: Sequence[MenuEntry]) -> list[MenuEntry]:
    """Zone 9 comes before Zone 10."""
    return sorted(
        options, key=lambda option: re.sub(r"\d+", lambda n: n[0].zfill(6), option.label.casefold())
    )


def _shelves(step: Menu, *, roomy: bool) -> _Shelves:
    """A button is one tap and a drop-down two, so the likeliest choices are buttons."""
    options = step.options
    if step.span:
        named = {option.pick for option in options}
        others = [number for number in step.span[: _MENU_LENGTH + 1] if number not in named]
        if len(others) <= (2 * _NUMBERS_IN_A_ROW if roomy else 0):
            return _Shelves(options, others, ())
        fits = roomy and len(step.span) <= 2 * _MENU_LENGTH
        return _Shelves(options, others[:_NUMBERS_IN_A_ROW] if fits else (), step.span)
    if len(options) <= (_MOST_BUTTONS if roomy else _IN_A_ROW):
        return _Shelves(options, (), ())
    if len(options) <= _MENU_LENGTH:
        return _Shelves(options[: 2 * _IN_A_ROW] if roomy else (), (), options)
    if options == _by_name(options):
        return _Shelves((), (), options)
    if len(options) <= 2 * _MENU_LENGTH:
        listed = [*options[:_MENU_LENGTH], *_by_name(options[_MENU_LENGTH:])]
        return _Shelves(options[: 2 * _IN_A_ROW] if roomy else (), (), listed, ranked=True)
    # A name is found among many drop-downs only by the alphabet.
    return _Shelves(options[:_IN_A_ROW], (), _by_name(options))


def _named(step: Menu, naming: Naming) -> Menu:
    options = [MenuEntry(pick, naming(label), naming(note)) for pick, label, note in step.options]
    return step._replace(options=options)


def _with_note(option: MenuEntry) -> str:
    return f"{option.label}: {option.note}" if option.note else option.label


def _drop_downs(shelves: _Shelves, page: int) -> Iterator[tuple[int, list[MenuEntry]]]:
    listed = shelves.listed
    for start in range(page * _PAGE, min(len(listed), (page + 1) * _PAGE), _MENU_LENGTH):
        part = listed[start : start + _MENU_LENGTH]
        yield start, [MenuEntry(each, str(each)) if isinstance(each, int) else each for each in part]


def _placeholder(step: Menu, shelves: _Shelves, start: int, part: Sequence[MenuEntry]) -> str:
    ends = f"{part[0].label} … {part[-1].label}" if len(part) > 1 else part[0].label
    if shelves.ranked:
        return f"The rest: {ends}" if start else step.asks
    return ends if step.span or len(shelves.listed) > _MENU_LENGTH else step.asks


def menu_controls(
    step: Menu,
    game: int,
    ticket: Ticket,
    verb: str,
    picks: Sequence[int] = (),
    page: int = 0,
    *,
    roomy: bool = True,
    naming: Naming = str,
) -> tuple[list[Sequence[Control]], list[Control]]:
    """Up to four rows of choices, and the buttons that turn the page. Unless `roomy`, as few as will do."""
    shown = (*ticket, verb, pack(picks), checksum(step))
    shelves = _shelves(_named(step, naming), roomy=roomy)
    choices = [
        button(_with_note(option), "pick", game, *shown, "", option.pick, style=ButtonStyle.primary)
        for option in shelves.buttons
    ]
    numbers = [button(str(number), "pick", game, *shown, "", number) for number in shelves.numbers]
    width = _IN_A_ROW if len(choices) <= 3 * _IN_A_ROW else _IN_A_ROW + 1
    rows = [*in_rows(choices, width), *in_rows(numbers, _NUMBERS_IN_A_ROW)]
    for start, part in _drop_downs(shelves, page):
        rows.append([menu(_placeholder(step, shelves, start, part), part, "pick", game, *shown, start)])
    others = [
        (text, other)
        for text, other in (("Previous", page - 1), ("More", page + 1))
        if 0 <= other * _PAGE < len(shelves.listed)
    ]
    return rows, [button(text, "menu", game, *ticket, verb, pack(picks), other) for text, other in others]


def spelt_out(step: Menu, page: int = 0, *, roomy: bool = True, naming: Naming = str) -> list[str]:
    """In markdown, the whole of each choice that its button or drop-down cuts short."""
    shelves = _shelves(_named(step, naming), roomy=roomy)
    cut = [option for option in shelves.buttons if len(_with_note(option)) > LONGEST_BUTTON]
    listed = [option for _, part in _drop_downs(shelves, page) for option in part]
    cut += [option for option in listed if max(len(option.label), len(option.note)) > LONGEST_ENTRY]
    return [whole_text(option.label, option.note) for option in dict.fromkeys(cut)]


def whole_text(label: str, note: str) -> str:
    return f"- **{escape(label)}**" + (f": {escape(note)}" if note else "")
