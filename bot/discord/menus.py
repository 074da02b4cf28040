"""The engine's menus as buttons and drop-downs.

The picks so far travel in each control's id, with a checksum of the menu that was shown. If the board has
changed under a menu, the tap is refused rather than taken to mean something else.
"""

import string
import zlib
from collections.abc import Sequence

from discord import ButtonStyle

from bot.discord.controls import Control, button, in_rows, menu
from bot.referee.game.loaded import Ticket
from engine.core.menus import Menu, MenuEntry

MOST_BUTTONS = 12
_BEST = 3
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


def checksum(shown: Menu) -> str:
    return f"{zlib.crc32(repr(shown).encode()) % 0x10000:x}"


def menu_controls(
    step: Menu, game: int, ticket: Ticket, verb: str, picks: Sequence[int] = (), page: int = 0
) -> tuple[list[Sequence[Control]], list[Control]]:
    """Up to four rows of choices, and the buttons that turn the page."""
    shown = (*ticket, verb, pack(picks), checksum(step))
    few = step.options if step.span or len(step.options) <= MOST_BUTTONS else []
    listed: Sequence[int | MenuEntry] = step.span or step.options
    if not step.span and len(listed) > _MENU_LENGTH:
        # A name is found among several drop-downs only by the alphabet. The best choices stay on top, as
        # buttons.
        listed = sorted(step.options, key=lambda option: option.label.casefold())
        few = step.options[:_BEST] if listed != step.options else []
    labels = [f"{option.label}: {option.note}" if option.note else option.label for option in few]
    rows = in_rows(
        [
            button(text, "pick", game, *shown, "", o.pick, style=ButtonStyle.primary)
            for text, o in zip(labels, few, strict=True)
        ],
        3,
    )
    if len(listed) > len(few):
        for start in range(page * _PAGE, min(len(listed), (page + 1) * _PAGE), _MENU_LENGTH):
            part = [
                MenuEntry(o, str(o)) if isinstance(o, int) else o
                for o in listed[start : start + _MENU_LENGTH]
            ]
            about = (
                step.asks
                if len(listed) <= _MENU_LENGTH and not few
                else f"{part[0].label} … {part[-1].label}"
            )
            rows.append([menu(about, part, "pick", game, *shown, start)])
    others = [
        (text, other)
        for text, other in (("Previous", page - 1), ("More", page + 1))
        if 0 <= other * _PAGE < len(listed)
    ]
    return rows, [button(text, "menu", game, *ticket, verb, pack(picks), other) for text, other in others]
