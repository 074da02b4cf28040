"""Legal values for the field that a player is typing, for a slash command's autocomplete."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from engine.core.actions import Action, Choice, PartialOrder
from engine.core.board_names import BoardNames
from engine.core.events import Seat
from engine.core.grammar import Grammar
from engine.core.lexicon import Lexicon, words_of
from engine.core.match import Match
from engine.core.menus import label_of
from engine.core.orders import Field, Name, Names, Order, Share, Tally, field_named, fields_of
from engine.core.phrasing import spell_value
from engine.core.refusal import Refusal

_MOST_PARTIAL_ORDERS = 40


class Completion(NamedTuple):
    text: str
    note: str = ""
    """What the text alone doesn't say: the choice's own name, or the odds."""


def complete(
    match: Match, seat: Seat, kind: type[Order], name: str, typed: Mapping[str, str], most: int = 25
) -> list[Completion]:
    """What fits field `name`, given the text typed so far in each field."""
    action = match.action(seat, kind)
    if action is None or name not in action.offers or not action.offered():
        return []
    field = field_named(kind, name)
    grammar = match.grammar()
    text = typed.get(name, "")
    earlier = fields_of(kind)[: fields_of(kind).index(field)]
    if isinstance(field.slot, Name):
        # With earlier fields blank, a target is worth looking for from every source.
        tried = 1 if field.slot.typed_only else _MOST_PARTIAL_ORDERS
        partials = islice(_partial_orders(action, grammar, earlier, typed, {}), tried)
        completions = _names(action, grammar.vocabulary[field.slot.of], field, partials, text)
    elif (partial := next(_partial_orders(action, grammar, earlier, typed, {}), None)) is not None:
        completions = _completions(action, grammar, field, partial, text)
    else:
        return []
    found: dict[str, Completion] = {}
    for completion in completions:
        found.setdefault(completion.text, completion)
        if len(found) == most:
            break
    return list(found.values())


def _partial_orders(
    action: Action[Any, Any],
    grammar: Grammar,
    fields: tuple[Field, ...],
    typed: Mapping[str, str],
    partial: dict[str, Any],
) -> Iterator[dict[str, Any]]:
    """The legal values of the earlier fields that agree with what was typed: any, where nothing was."""
    if not fields:
        yield partial
        return
    field = fields[0]
    for value in _values(action, grammar, field, typed.get(field.name, "").strip(), partial):
        longer = partial if value is None else partial | {field.name: value}
        yield from _partial_orders(action, grammar, fields[1:], typed, longer)


def _values(
    action: Action[Any, Any], grammar: Grammar, field: Field, text: str, partial: PartialOrder
) -> list[Any]:
    is_list = isinstance(field.slot, Names | Tally)
    try:
        typed = grammar.value(field, text) if text else None
    except Refusal:
        return []
    if text and is_list:
        return [typed]
    choices = action.choices(field.name, partial)
    values: list[Any]
    if isinstance(choices, range):
        values = [typed] if text and typed in choices else list(choices[-1:])
    else:
        values = [choice.value for choice in choices if not is_list or isinstance(choice.value, tuple)]
        if text and typed in values:
            return [typed]
        if text:
            # A name may stand for several on offer, as a card's title does for the card of each deck.
            return [offered for offered in values if isinstance(offered, str) and str(typed) in offered]
    return values if values or text or field.required else [None]


def _names(
    action: Action[Any, Any], lexicon: Lexicon, field: Field, partials: Iterable[PartialOrder], text: str
) -> Iterator[Completion]:
    """The names that fit the text after any of the partial orders, each once."""
    sought = " ".join(words_of(text)) if isinstance(lexicon, BoardNames) else _sought(text)
    meant = lexicon.look_up(sought).names if sought else ()
    given: set[str] = set()

    @cache
    def fits(choice: Choice) -> bool:
        return choice.value in meant or _fits(field, choice, sought)

    def wanted(name: str) -> bool:
        return name not in given and fits(Choice(name))

    for partial in partials:
        choices = action.search(field.name, partial, wanted)
        assert not isinstance(choices, range)
        if isinstance(lexicon, BoardNames):
            choices = sorted(choices, key=lambda choice: choice.value not in meant[:1])
        for choice in choices:
            if choice.value is not None and choice.value not in given and fits(choice):
                given.add(choice.value)
                yield _completion(field, choice)


def _completions(
    action: Action[Any, Any], grammar: Grammar, field: Field, partial: dict[str, Any], text: str
) -> Iterator[Completion]:
    so_far: tuple[Any, ...] = ()
    if isinstance(field.slot, Names | Tally) and "," in text:
        head, _, text = text.rpartition(",")
        with suppress(Refusal):
            so_far = grammar.value(field, head)
    choices = action.choices(field.name, partial | {field.name: so_far} if so_far else partial)
    if isinstance(choices, range):
        typed = [int(text)] if text.strip().isdecimal() and len(text) < 9 and int(text) in choices else []
        numbers = (
            n for n in reversed(choices) if str(n).startswith(text.strip()) or not text.strip().isdecimal()
        )
        yield from (Completion(str(number)) for number in [*typed, *islice(numbers, 25)])
        return
    sought = _sought(text)
    for choice in choices:
        for whole in _whole_values(field, choice, so_far):
            if _fits(field, whole, sought):
                yield _completion(field, whole)


def _sought(text: str) -> str:
    return " ".join(word for word in words_of(text) if not word.isdecimal())


def _fits(field: Field, choice: Choice, sought: str) -> bool:
    if not sought:
        return True
    names = {label_of(field, choice), spell_value(field, choice.value)}
    return any(sought in " ".join(words_of(name)) for name in names)


def _completion(field: Field, choice: Choice) -> Completion:
    spelt = spell_value(field, choice.value)
    label = label_of(field, choice)
    other_name = "" if label.casefold() == spelt.casefold() else label
    return Completion(spelt, ": ".join(filter(None, [other_name, choice.note])))


def _whole_values(field: Field, choice: Choice, so_far: tuple[Any, ...]) -> Iterator[Choice]:
    if not isinstance(choice.value, str) or not isinstance(field.slot, Names | Tally):
        if choice.value not in (None, ()):
            yield choice
    elif isinstance(field.slot, Names):
        yield Choice((*so_far, choice.value), choice.note)
    else:
        yield from (
            Choice((*so_far, Share(n, choice.value)), choice.note) for n in dict.fromkeys((choice.most, 1))
        )
