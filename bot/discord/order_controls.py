"""The panel's controls for giving orders: the likeliest ones whole, and then a menu for each kind."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.discord.controls import LONGEST_BUTTON, LONGEST_ENTRY, MOST_ROWS, Control, button, in_rows, menu
from bot.discord.markup import escape, naming
from bot.discord.menus import menu_controls, spelt_out, whole_text
from bot.model.records import Chair
from bot.referee.game.loaded import LoadedGame, Ticket
from bot.referee.play.composing import foreseen, shortcut_name
from bot.referee.play.openings import Opening, opening
from engine.core.menus import Menu, compose
from engine.core.orders import Order
from engine.core.shortcuts import likeliest, starting_place
from engine.core.words import listed

Rows = list[Sequence[Control]]

_ROW = 5
_MOST_ENTRIES = 25
_QUEUEING = (
    "You needn't wait. What you choose now is queued, and played when the others have answered. "
    "The choices suppose that nobody reacts, and if someone does your queue is dropped."
)


class Controls(NamedTuple):
    rows: Rows
    text: Sequence[str] = ()
    """In markdown, what the message must say for them."""
    place: str | None = None
    """Where on the board the likeliest order is."""


class _Whole(NamedTuple):
    """A shortcut as it is shown."""

    name: str
    says: str
    note: str


class OrderControls:
    """The `tools` go last. A `lead` goes first, and nothing competes with it."""

    def __init__(
        self, game: LoadedGame, chair: Chair, tools: Sequence[Control], lead: Sequence[Control] = ()
    ) -> None:
        self.game = game.id
        self.seat = chair.seat
        self.ticket = game.ticket(chair)
        self.tools = tools
        self.lead = lead
        self.open: Opening = opening(game, chair)
        self.for_later = [kind for kind in self.open.others if game.match.takes_ahead(self.seat, kind)]
        self.naming = naming(game)
        kinds = [] if lead else self.open.asked
        self.likely = likeliest(self.open.match, self.seat, kinds, _ROW, avoiding=self.open.at_stake)

    def laid_out(self) -> Controls:
        rows, text, _ = self._only_menu() or self._verbs()
        whole_rows, cut, _ = self._shortcuts(MOST_ROWS - len(rows))
        queueing = [_QUEUEING] if self.open.is_queueing else []
        if at_stake := listed(sorted(self.open.at_stake), "or"):
            queueing.append(f"No green button uses {escape(at_stake)}, where the dice have yet to decide.")
        places = (shortcut.place for shortcut in self.likely if shortcut.place)
        place = next(places, None) or starting_place(self.open.match, self.seat, self.open.asked)
        return Controls([*whole_rows, *rows], [*queueing, *cut, *text], place)

    def _only_menu(self) -> Controls | None:
        """With only one thing to do, its choices save a tap."""
        if self.lead or self.open.others != self.for_later or len(self.open.asked) != 1:
            return None
        [kind] = self.open.asked
        step = compose(self.open.match, self.seat, kind, ())
        if not isinstance(step, Menu):
            return None
        for roomy in (not (self.likely and step.span), False):
            rows, turning = menu_controls(
                step, self.game, self.ticket, kind.verb(), roomy=roomy, naming=self.naming
            )
            rows += in_rows([*turning, *map(self._verb, self.for_later), *self.tools])
            if len(rows) + bool(self.likely) <= MOST_ROWS:
                cut = spelt_out(step, roomy=roomy, naming=self.naming)
                return Controls(rows, [f"**{escape(step.asks)}**", *cut])
        return None

    def _verbs(self) -> Controls:
        tools = in_rows(self.tools)
        kinds = [*self.open.asked, *self.open.others]
        room = (MOST_ROWS - len(tools) - bool(self.likely)) * _ROW - len(self.lead)
        room -= _ROW if len(kinds) > room else 0
        verbs = list(self.lead)
        for kind in kinds[:room]:
            style = ButtonStyle.secondary if verbs else ButtonStyle.primary
            verbs.append(self._verb(kind, style))
        more = [(kind.verb(), kind.caption(), kind.summary()) for kind in kinds[room:]]
        overflow = [[menu("More orders", more, "compose", self.game, *self.ticket)]] if more else []
        return Controls([*in_rows(verbs), *overflow, *tools])

    def _verb(self, kind: type[Order], style: ButtonStyle = ButtonStyle.secondary) -> Control:
        ticket = Ticket(0, 0) if kind in self.for_later else self.ticket
        return button(self._caption(kind), "compose", self.game, *ticket, kind.verb(), style=style)

    def _caption(self, kind: type[Order]) -> str:
        """An order that is sent at one tap shows what it would do."""
        caption, outcome = foreseen(self.open, self.seat, kind)
        return f"{caption}: {self.naming(outcome)}" if outcome else caption

    def _shortcuts(self, room: int) -> Controls:
        """One whose words don't all fit is left out, since it must say just what it does."""
        likely = [
            _Whole(shortcut_name(each), self.naming(each.says), self.naming(each.note))
            for each in self.likely
        ]
        pressed = [each for each in likely if len(each.says) <= LONGEST_BUTTON][:_ROW]
        more = [each for each in likely if each not in pressed and len(each.says) <= LONGEST_ENTRY]
        buttons: list[Control] = [
            button(_label(each), "give", self.game, *self.ticket, each.name, style=ButtonStyle.success)
            for each in pressed
        ]
        rows = in_rows(buttons)
        if more and len(rows) < room:
            rows.append([menu("More likely orders", more[:_MOST_ENTRIES], "give", self.game, *self.ticket)])
        cut = [whole_text(each.says, each.note) for each in pressed if each.note not in _label(each)]
        return Controls(rows, cut)


def _label(shortcut: _Whole) -> str:
    """A note that doesn't fit goes in the message instead."""
    whole = f"{shortcut.says} ({shortcut.note})"
    return whole if shortcut.note and len(whole) <= LONGEST_BUTTON else shortcut.says
