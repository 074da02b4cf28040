"""Putting an order together one tap at a time, at any door that has menus."""

import zlib
from collections.abc import Sequence

from bot.referee.game.loaded import Caller, LoadedGame, Ticket
from bot.referee.game.tickets import Stale, check_ticket
from bot.referee.play import openings
from engine.core.actions import PartialOrder, Shortcut
from engine.core.menus import Menu, compose
from engine.core.orders import Order, Standing, Tally, fields_of
from engine.core.shortcuts import key_of, with_key
from engine.core.standing import PassTurn

CHANGED = "The board has changed since that menu, so nothing was done."


def checksum(shown: Menu) -> str:
    """Controls that were sent hold it, so the text that it is taken from must never change."""
    entries = ", ".join(f"Option(pick={e.pick}, label={e.label!r}, note={e.note!r})" for e in shown.options)
    text = f"Menu(asks={shown.asks!r}, options=[{entries}], span={shown.span}, so_far={shown.so_far})"
    return f"{zlib.crc32(text.encode()) % 0x10000:x}"


def shortcut_name(shortcut: Shortcut) -> str:
    return f"{shortcut.orders[0].verb()}.{key_of(shortcut)}"


def is_doctrine(kind: type[Order]) -> bool:
    """Whether it belongs to no moment, and so needs no ticket."""
    return issubclass(kind, Standing) and kind is not PassTurn


def is_tally(step: Menu) -> bool:
    """Whether it asks what to add to a tally next."""
    return step.field is not None and isinstance(step.field.slot, Tally) and step.span is None


class Composition:
    """The menus of one kind of order, for the caller's seat. It raises `Stale` if the ticket has passed."""

    def __init__(
        self,
        game: LoadedGame,
        caller: Caller,
        verb: str,
        ticket: Ticket | None = None,
        *,
        asks_every_place: bool = False,
    ) -> None:
        """On a map even a lone place is worth asking for, since it is then lit with its odds."""
        self.always_asked = tuple(game.rules.lexicons["place"].names) if asks_every_place else ()
        self.game = game
        self.chair = game.acting_chair(caller)
        self.ticket = ticket
        if (kind := game.rules.order(verb)) is None:
            raise Stale("That order is no longer part of this game.")
        is_counted = ticket is not None and ticket.orders is not None
        if ticket and is_counted and game.is_running and game.match.outlasts_prompt(self.chair.seat, kind):
            # The count of orders stays, so that a second tap does nothing.
            self.ticket = Ticket(game.ticket(self.chair).prompt, ticket.orders)
        check_ticket(game, self.chair, self.ticket)
        self.kind: type[Order] = kind
        self.match = openings.match_for(game, self.chair, kind)
        self.action = self.match.action(self.chair.seat, kind)

    def after(self, picks: Sequence[int]) -> Order | Menu:
        return compose(self.match, self.chair.seat, self.kind, picks, self.always_asked)

    def as_shown(self, picks: Sequence[int], shown: str | None = None) -> Menu:
        """The menu after these picks, which must still have the checksum that it was `shown` with."""
        step = self.after(picks)
        if not isinstance(step, Menu) or shown not in (None, checksum(step)):
            raise Stale(CHANGED)
        return step

    def shortcut(self, key: str) -> Shortcut:
        if (shortcut := with_key(self.match, self.chair.seat, self.kind, key)) is None:
            raise Stale("The board has changed since that button, so nothing was done.")
        return shortcut

    def outright(self, step: Order | Menu) -> list[Shortcut]:
        """The ways to end it at one tap from here. As with any shortcut, none breaks a pact."""
        partial = step.settled if isinstance(step, Menu) else _given(step)
        offered = self.action.outright(partial) if self.action else ()
        return [each for each in offered if not self.match.breaks_pact(self.chair.seat, each.orders[0])]

    def finish(self, picks: Sequence[int], name: str) -> Shortcut:
        for shortcut in self.outright(self.after(picks)):
            if shortcut_name(shortcut) == name:
                return shortcut
        raise Stale(CHANGED)

    def caption(self) -> str:
        return self.action.caption() if self.action else self.kind.caption()

    def beside(self, step: Menu) -> list[str]:
        return self.game.wording.beside_menu(self.match.view(self.chair.seat), self.kind, step.so_far)


def _given(order: Order) -> PartialOrder:
    values = {field: getattr(order, field.name) for field in fields_of(type(order))}
    return {field.name: value for field, value in values.items() if value != field.default}


def foreseen(opening: openings.Opening, seat: str, kind: type[Order]) -> tuple[str, str]:
    """A kind's caption, and what it would do if it is sent at one tap."""
    action = opening.match.action(seat, kind)
    if action is None:
        return kind.caption(), ""
    return action.caption(), "" if fields_of(kind) else action.foresee(kind())
