"""The ways in which a person could give a recorded order. Each is checked to lead where the order led."""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import NamedTuple

from engine import Refusal
from engine.core.completion import complete
from engine.core.menus import Menu, MenuEntry, compose
from engine.core.orders import Field, Flag, Name, Order, Resign, Standing, Tally, Text, fields_of
from engine.core.phrasing import spell, spell_value
from engine.core.script import Line, Script
from engine.core.view import Kind
from engine.language import Interpreter, read
from scripts.benchmarks._crowd import Moment
from scripts.benchmarks._sentences import sentence

_MOST_MENUS_TRIED = 24
_MOST_LETTERS_TYPED = 3

Options = dict[str, str | bool]


class Typing(NamedTuple):
    """An option of a slash command that is being typed, after those that are filled."""

    option: str
    typed: str
    filled: Options
    has_suggestions: bool


class Ways:
    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self._match = moment.before
        self._seat = moment.seat
        self._order = moment.order
        self._kind = type(moment.order)
        self._chance = Random(moment.logged_after)

    @cached_property
    def exact(self) -> str:
        return spell(self._order)

    @cached_property
    def sentence(self) -> str | None:
        text = sentence(self._order, self._chance)
        message = read(self._match.rules, self._match.grammar(), [text])
        if not message.clauses or any(clause.fault for clause in message.clauses):
            return None
        script = Interpreter(self._match)
        script.say(self._seat, message.clauses).finish(self._seat)
        return text if not script.has_stopped and self._arrives(script) else None

    @cached_property
    def options(self) -> Options | None:
        """For the order's own slash command, which may insist on a place that the order leaves out."""
        fields = fields_of(self._kind)
        left_out = [field for field in fields if field not in self._given and isinstance(field.slot, Name)]
        is_required = any(later.required for field in left_out for later in fields[fields.index(field) :])
        if is_required or issubclass(self._kind, Standing):
            return None
        return {_option(field): isinstance(field.slot, Flag) or text for field, text in self._given.items()}

    @cached_property
    def typing(self) -> list[Typing]:
        """One look at the suggestions for each option, with its first few letters typed."""
        steps = []
        filled: Options = {}
        by_name: dict[str, str] = {}
        for field, text in self._given.items() if self.options else ():
            if isinstance(field.slot, Flag | Text):
                continue
            typed = text[: self._chance.randint(0, _MOST_LETTERS_TYPED)]
            found = complete(self._match, self._seat, self._kind, field.name, by_name | {field.name: typed})
            steps.append(Typing(_option(field), typed, dict(filled), has_suggestions=bool(found)))
            filled[_option(field)] = text
            by_name[field.name] = text
        return steps

    @cached_property
    def taps(self) -> list[MenuEntry] | None:
        """The controls to use, from the panel to the order's last pick."""
        if self._kind not in self._buttons:
            return None
        self._menus_left = _MOST_MENUS_TRIED
        picks = self._search([])
        if picks is None or (picks and self._opens_on_its_menu):
            return picks
        action = self._match.action(self._seat, self._kind)
        return [MenuEntry(0, action.caption() if action else self._kind.caption()), *picks]

    @property
    def one_tap(self) -> MenuEntry | None:
        """The control on the panel itself that gives the whole order."""
        could_be = self._opens_on_its_menu or not self._given
        return self.taps[0] if could_be and self.taps and len(self.taps) == 1 else None

    @cached_property
    def _given(self) -> dict[Field, str]:
        return {
            field: spell_value(field, value)
            for field in fields_of(self._kind)
            if (value := getattr(self._order, field.name)) != field.default or field.required
        }

    @cached_property
    def _buttons(self) -> set[type[Order]]:
        anytime = self._match.offers_anytime(self._seat)
        others = [kind for kind in anytime if not issubclass(kind, Standing | Resign)]
        return {*self._match.offers(self._seat), *others}

    @property
    def _opens_on_its_menu(self) -> bool:
        """With only one thing to do, the panel shows its choices at once."""
        prompt = self._match.prompt
        return len(self._buttons) == 1 and prompt is not None and prompt.kind is not Kind.REACTION

    def _search(self, picks: list[MenuEntry]) -> list[MenuEntry] | None:
        if not self._menus_left:
            return None
        self._menus_left -= 1
        try:
            step = compose(self._match, self._seat, self._kind, [option.pick for option in picks])
        except Refusal:
            return None
        if not isinstance(step, Menu):
            script = Script(self._match).play([Line(1, self._seat, step)])
            return picks if self._arrives(script) else None
        for option in self._likely(step):
            if (found := self._search([*picks, option])) is not None:
                return found
        return None

    def _likely(self, menu: Menu) -> Iterator[MenuEntry]:
        """The entries that the order names, and then those that name nothing."""
        field = next((field for field in fields_of(self._kind) if field.slot.asks == menu.asks), None)
        if menu.span:
            shortcuts = {option.pick: option for option in menu.options}
            numbers = [number for number in self._numbers(menu, field) if number in menu.span]
            for number in numbers or shortcuts:
                yield shortcuts.get(number, MenuEntry(number, str(number)))
            return
        wanted = self._given.get(field, "").casefold() if field else ""
        settled = menu.so_far[-1].casefold() if menu.so_far else ""
        left = wanted.removeprefix(settled)
        named = [option for option in menu.options if option.label.casefold() in left]
        yield from sorted(named, key=lambda option: (left.index(option.label.casefold()), -len(option.label)))
        others = [option for option in menu.options if option not in named]
        yield from sorted(others, key=lambda option: option.label not in ("Done", "None", "No"))

    def _numbers(self, menu: Menu, field: Field | None) -> list[int]:
        if field:
            value = getattr(self._order, field.name)
            return [value] if isinstance(value, int) else []
        tallies = [getattr(self._order, each.name) for each in self._given if isinstance(each.slot, Tally)]
        asked = menu.asks.casefold()
        return [
            share.count for tally in tallies for share in tally if asked.startswith(share.name.casefold())
        ]

    def _arrives(self, script: Script) -> bool:
        if script.refused or script.unconfirmed or script.held or script.skipped:
            return False
        logged = self.moment.table.logged + len(script.played)
        return logged == self.moment.logged_after and script.match.state == self.moment.after.state


def _option(field: Field) -> str:
    return field.label.replace(" ", "_").casefold()


class Catalogue(dict[Moment, Ways]):
    """Many copies pass through each moment, and its ways are worked out once."""

    def __missing__(self, moment: Moment) -> Ways:
        ways = self[moment] = Ways(moment)
        return ways
