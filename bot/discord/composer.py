"""The panel's menus, in which an order is put together one tap at a time.

The picks so far travel in each control's id, with a checksum of the menu that was shown. If the board has
changed under a menu, the tap is refused rather than taken to mean something else.
"""

import string
import zlib
from collections.abc import Sequence

from discord import ButtonStyle

from bot.discord import markup, panel
from bot.discord.controls import Control, attachment, button, in_rows, layout, menu, on_tap
from bot.discord.visit import Visit
from bot.referee import orders, pictures
from bot.referee.glance import Glance, Ticket
from bot.referee.orders import Stale
from bot.referee.prose import order_text
from engine import Refusal
from engine.core.menus import Menu, Option, compose
from engine.core.orders import Order
from engine.core.standing import PassTurn, Standing

_MOST_BUTTONS = 12
_MENU_LENGTH = 25
_MENUS_A_PAGE = 3
_LAST_DIGITS = string.ascii_lowercase + "01234"
_MORE_DIGITS = string.ascii_uppercase + "56789"
_BASE = len(_LAST_DIGITS)


def pack(picks: Sequence[int]) -> str:
    """Most picks take one character. The last digit of each number comes from an alphabet of its own."""

    def leading(number: int) -> str:
        return leading(number // _BASE) + _MORE_DIGITS[number % _BASE] if number else ""

    return "".join(leading(pick // _BASE) + _LAST_DIGITS[pick % _BASE] for pick in picks)


def unpack(text: str) -> list[int]:
    picks, number = [], 0
    for digit in text:
        number = number * _BASE + (_LAST_DIGITS + _MORE_DIGITS).index(digit) % _BASE
        if digit in _LAST_DIGITS:
            picks.append(number)
            number = 0
    return picks


def _checksum(shown: Menu) -> str:
    return f"{zlib.crc32(repr(shown).encode()) % 0x10000:x}"


class Draft:
    """An order being put together."""

    def __init__(self, visit: Visit, glance: Glance, prompt: str, count: str, verb: str) -> None:
        self.visit = visit
        self.glance = glance
        self.chair = glance.own_chair(visit.caller)
        # A standing order belongs to no prompt, and a ping's buttons to no one seat's count.
        self.ticket = Ticket(int(prompt), int(count) if count else None) if int(prompt) else None
        orders.check_ticket(glance, self.chair, self.ticket)
        if (kind := glance.rules.order(verb)) is None:
            raise Stale("That order is no longer part of this game.")
        self.kind: type[Order] = kind

    def after(self, picks: Sequence[int]) -> Order | Menu:
        return compose(self.glance.match, self.chair.seat, self.kind, picks)

    async def go_on(self, picks: Sequence[int], page: int = 0) -> None:
        step = self.after(picks)
        if isinstance(step, Menu):
            await self._show(step, picks, page)
        elif isinstance(step, Standing) and not isinstance(step, PassTurn):
            async with self.visit.sitting() as sitting:
                reply = orders.give(sitting, self.visit.caller, step)
            await panel.doctrine(self.visit, *reply.lines)
        else:
            await panel.give(self.visit, step, self.ticket)

    async def _show(self, step: Menu, picks: Sequence[int], page: int) -> None:
        glance, places = self.glance, self.glance.rules.lexicons["place"].names
        so_far = order_text(" · ".join([self.kind.caption(), *step.so_far]))
        text = [*markup.marked_up(glance, [so_far]), f"## {markup.escape(step.asks)}"]
        zoom = next((value for value in reversed(step.so_far) if value in places), None)
        if step.span is None and len(step.options) > _MOST_BUTTONS:
            zoom = None  # With so many to choose from, the whole board is of more use.
        zoom = zoom or (glance.match.prompt.place if glance.match.prompt and self.ticket else None)
        files = [attachment(await pictures.draw(glance, zoom, seat=self.chair.seat))] if self.ticket else []
        await self.visit.show(text, view=layout(*self._controls(step, picks, page)), files=files)

    def _controls(self, step: Menu, picks: Sequence[int], page: int) -> list[Sequence[Control]]:
        game = self.glance.id
        order = (*(self.glance.ticket(self.chair) if self.ticket else (0, 0)), self.kind.verb())
        shown = (*order, pack(picks), _checksum(step))
        few = step.options if step.span or len(step.options) <= _MOST_BUTTONS else []
        buttons: list[Control] = [
            button(
                f"{o.label}: {o.note}" if o.note else o.label,
                "pick",
                game,
                *shown,
                "",
                o.pick,
                style=ButtonStyle.primary,
            )
            for o in few
        ]
        rows = in_rows(buttons, 3)
        listed: Sequence[int | Option] = step.span or step.options
        per_page = _MENU_LENGTH * _MENUS_A_PAGE
        if len(listed) > len(few):
            for start in range(page * per_page, min(len(listed), (page + 1) * per_page), _MENU_LENGTH):
                part = [
                    Option(o, str(o)) if isinstance(o, int) else o
                    for o in listed[start : start + _MENU_LENGTH]
                ]
                whole = (
                    step.asks
                    if len(listed) <= _MENU_LENGTH and not few
                    else f"{part[0].label} … {part[-1].label}"
                )
                rows.append([menu(whole, part, "pick", game, *shown, start)])
        home = button("Back", "play" if self.ticket else "doctrine", game)
        turning = [button("Back", "menu", game, *order, pack(picks[:-1]), 0) if picks else home]
        for text, other in (("Previous", page - 1), ("More", page + 1)):
            if 0 <= other * per_page < len(listed) > per_page:
                turning.append(button(text, "menu", game, *order, pack(picks), other))
        return [*rows, turning]


@on_tap("compose")
async def begin(visit: Visit, prompt: str, count: str, verb: str) -> None:
    await turn_to(visit, prompt, count, verb, "", "0")


@on_tap("menu")
async def turn_to(visit: Visit, prompt: str, count: str, verb: str, picks: str, page: str) -> None:
    glance = await visit.game()
    glance.own_chair(visit.caller)
    try:
        await Draft(visit, glance, prompt, count, verb).go_on(unpack(picks), int(page))
    except Refusal as refusal:
        await panel.refresh(visit, refusal)


@on_tap("pick")
async def pick(
    visit: Visit, prompt: str, count: str, verb: str, picks: str, checksum: str, _: str, choice: str
) -> None:
    glance = await visit.game()
    try:
        draft = Draft(visit, glance, prompt, count, verb)
        shown = draft.after(unpack(picks))
        if not isinstance(shown, Menu) or _checksum(shown) != checksum:
            raise Stale("The board has changed since that menu, so nothing was done.")
        await draft.go_on([*unpack(picks), int(choice)])
    except Refusal as refusal:
        await panel.refresh(visit, refusal)
