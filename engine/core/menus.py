"""An order put together by taps, one field at a time, from the engine's legal choices."""

from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from random import Random
from types import MappingProxyType
from typing import Any, NamedTuple

from engine.core.actions import Action, Choice, Choices, PartialOrder
from engine.core.events import Seat
from engine.core.match import Match
from engine.core.orders import Field, Flag, Names, Order, Share, Tally, field_named, fields_of
from engine.core.phrasing import spell_value
from engine.core.refusal import Refusal
from engine.core.words import titled

_SHORTCUTS = ("All", "Half", "Fewest")


class MenuEntry(NamedTuple):
    """One entry of a menu. `pick` is what `compose` takes to choose it."""

    pick: int
    label: str
    note: str = ""


class Menu(NamedTuple):
    """The next thing to ask. For a number, `span` has all on offer and `options` the usual few."""

    asks: str
    options: list[MenuEntry]
    span: Sequence[int] | None
    so_far: list[str]
    """The values settled so far, as text."""
    field: Field | None = None
    choices: Sequence[Choice] = ()
    """What each of the `options` stands for, unless they are numbers."""
    settled: PartialOrder = MappingProxyType({})
    item: str | None = None
    """In a tally, what it asks the number of."""


class _Unpicked(Exception):
    def __init__(self, menu: Menu) -> None:
        self.menu = menu


def compose(
    match: Match, seat: Seat, kind: type[Order], picks: Sequence[int], always_asked: Container[str] = ()
) -> Order | Menu:
    """The finished order after these picks, or the next menu.

    A field with one legal value takes no pick, unless the order would then be sent with none at all,
    or the value is one of those `always_asked`.
    """
    left = list(picks)

    def pick(menu: Menu) -> int:
        if not left:
            raise _Unpicked(menu)
        if left[0] not in (menu.span or [option.pick for option in menu.options]):
            raise Refusal("That choice is no longer open.")
        return left.pop(0)

    try:
        return _Composer(match, seat, kind, pick, always_asked).order()
    except _Unpicked as unpicked:
        return unpicked.menu


def random_order(match: Match, seat: Seat, chance: Random, kind: type[Order] | None = None) -> Order:
    """Any legal answer to the prompt, found through the same menus that players use."""

    def pick(menu: Menu) -> int:
        return chance.choice(menu.span) if menu.span else chance.choice(menu.options).pick

    return _Composer(match, seat, kind or chance.choice(match.offers(seat)), pick).order()


def label_of(field: Field, choice: Choice) -> str:
    if choice.label:
        return choice.label
    if isinstance(field.slot, Flag):
        return "Yes" if choice.value else "No"
    if choice.value is None or choice.value == ():
        return "None"
    return titled(choice.value if isinstance(choice.value, str) else spell_value(field, choice.value))


class _Composer:
    def __init__(
        self,
        match: Match,
        seat: Seat,
        kind: type[Order],
        pick: Callable[[Menu], int],
        always_asked: Container[str] = (),
    ) -> None:
        action = match.action(seat, kind)
        if action is None or not action.offered():
            raise Refusal(f"“{kind.verb()}” can't be given now.")
        self.action: Action[Any, Any] = action
        self.kind = kind
        self.pick = pick
        self.always_asked = always_asked
        self.fields = [field for field in fields_of(kind) if not field.slot.typed_only]
        self.partial: dict[str, Any] = {}
        self.tapped = False
        self.skipped: Menu | None = None

    def order(self) -> Order:
        for field in self.fields:
            value = self._list(field) if isinstance(field.slot, Names | Tally) else self._value(field)
            self.partial.pop(field.name, None)
            if value is not None:
                self.partial[field.name] = value
        if self.skipped and not self.tapped:
            self.pick(self.skipped)
        return self.kind(**self.partial)

    def _value(self, field: Field) -> Any:
        choices = self.action.choices(field.name, self.partial)
        if not choices:
            return None
        if isinstance(choices, range):
            foresee = field is self.fields[-1] or field.name in self.action.foreseen
            return self._number(field, field.slot.asks, choices, foresee=foresee)
        choice = self._choose(field, choices)
        if choice.opens:
            self._follow_up(field_named(self.kind, choice.opens))
        return choice.value

    def _follow_up(self, field: Field) -> None:
        span = self.action.choices(field.name, self.partial)
        assert isinstance(span, range)
        self.partial[field.name] = self._number(field, field.slot.asks, span, foresee=True, named=False)

    def _list(self, field: Field) -> Any:
        items: tuple[Any, ...] = ()
        while choices := self.action.choices(field.name, self.partial):
            choice = self._choose(field, choices)
            if not isinstance(choice.value, str):
                return choice.value
            item: Any = choice.value
            if isinstance(field.slot, Tally):
                asks = f"{titled(item)}: how many?"
                counts = choice.counts or range(1, choice.most + 1)
                item = Share(self._number(field, asks, counts, bill=choice.bill, item=item), item)
            items = self.partial[field.name] = (*items, item)
        return items or None

    def _choose(self, field: Field, choices: Choices) -> Choice:
        assert not isinstance(choices, range)
        so_far = self.partial.get(field.name)
        options = [
            MenuEntry(
                index, "Done" if so_far and choice.value == so_far else label_of(field, choice), choice.note
            )
            for index, choice in enumerate(choices)
        ]
        asks = self.action.asks(field, self.partial)
        return choices[self._ask(Menu(asks, options, None, [], field, choices))]

    def _number(
        self,
        field: Field,
        asks: str,
        span: Sequence[int],
        foresee: bool = False,
        *,
        named: bool = True,
        bill: Callable[[int], str] | None = None,
        item: str | None = None,
    ) -> int:
        numbers = (span[-1], min(span, key=lambda n: abs(n - (span[-1] + 1) // 2)), span[0])
        options: dict[int, MenuEntry] = {}
        for name, number in zip(_SHORTCUTS, numbers, strict=True):
            note = bill(number) if bill else ""
            if foresee:
                with suppress(Refusal):
                    note = self.action.foresee(self.kind(**self.partial, **{field.name: number}))
            options.setdefault(
                number, MenuEntry(number, f"{name} ({number})" if named else str(number), note)
            )
        return self._ask(Menu(asks, list(options.values()), span, [], field, item=item))

    def _ask(self, menu: Menu) -> int:
        is_settled = len(menu.options) == 1 and not any(
            each.value in self.always_asked for each in menu.choices
        )
        if is_settled and (self.tapped or menu.field is not self.fields[-1]):
            self.skipped = self.skipped or menu
            return menu.options[0].pick
        self.tapped = True
        so_far = [spell_value(f, self.partial[f.name]) for f in self.fields if self.partial.get(f.name)]
        return self.pick(menu._replace(so_far=so_far, settled=dict(self.partial)))
