"""The phrasings that orders declare, and how an order is written back in one."""

import re
from functools import cache
from typing import Any, NamedTuple

from engine.core.orders import EVERY, Field, Flag, Names, Order, Tally, field_named, fields_of


class Literal(NamedTuple):
    words: tuple[str, ...]


class Maybe(NamedTuple):
    parts: "tuple[Part, ...]"


Part = Literal | Maybe | Field


@cache
def phrasings_of(order: type[Order]) -> tuple[tuple[Part, ...], ...]:
    return tuple(_parts(order, phrasing) for phrasing in order.phrasings)


def _parts(order: type[Order], phrasing: str) -> tuple[Part, ...]:
    def part(text: str) -> Part:
        if text.startswith("["):
            return Maybe(_parts(order, text[1:-1]))
        if text.startswith("{"):
            return field_named(order, text[1:-1])
        return Literal(tuple(text.split("|")))

    return tuple(part(text) for text in re.findall(r"\[[^]]*]|{\w+}|,|[^\s,]+", phrasing))


def first_words(order: type[Order]) -> set[str]:
    """The words that a line giving this order can start with."""
    return {word for parts in phrasings_of(order) if isinstance(parts[0], Literal) for word in parts[0].words}


def spell(order: Order) -> str:
    """The order as text that reads back as the same order."""
    given = {
        field.name: spell_value(field, value)
        for field in fields_of(type(order))
        if (value := getattr(order, field.name)) != field.default or field.required
    }
    if order.singular and getattr(order, "count", None) == 1:
        given = {name: order.singular.get(text, text) for name, text in given.items()}
    for parts in phrasings_of(type(order)):
        unused = dict(given)
        words = _written(parts, unused)
        if words is not None and not unused:
            return " ".join(words).replace(" ,", ",")
    raise ValueError(f"no phrasing of {order.verb()} has just the fields {sorted(given)}")


def _written(parts: tuple[Part, ...], unused: dict[str, str]) -> list[str] | None:
    words: list[str] = []
    for part in parts:
        if isinstance(part, Literal):
            words.append(part.words[0])
        elif isinstance(part, Maybe):
            names = [inner.name for inner in part.parts if isinstance(inner, Field)]
            if names and all(name in unused for name in names):
                words += _written(part.parts, unused) or []
        elif part.name in unused:
            words.append(unused.pop(part.name))
        else:
            return None
    return words


def spell_value(field: Field, value: Any) -> str:
    match field.slot:
        case Flag(word=word):
            return word
        case Names():
            return ", ".join(value)
        case Tally():
            return ", ".join(f"{'all' if s.count == EVERY else s.count} {s.name}" for s in value)
    return str(value)
