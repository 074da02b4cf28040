"""Orders are declared once, here by kind of field. Text, slash commands and menus all come from that."""

import dataclasses
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, ClassVar, get_args, get_type_hints

import msgspec
from msgspec import Struct

EVERY = -1
"""The count in `all tanks`, for a tally that allows it."""


class Share(Struct, frozen=True, array_like=True):
    """One item of a tally: `2 China`."""

    count: int
    name: str


@dataclasses.dataclass(frozen=True)
class Slot:
    """How one field of an order is written and asked for.

    `asks` is its question in the panel and its description in a slash command, `label` its name there if
    not the field's own. The panel leaves out a field that is `typed_only`.
    """

    asks: str
    _: dataclasses.KW_ONLY
    label: str | None = None
    typed_only: bool = False


@dataclasses.dataclass(frozen=True)
class Name(Slot):
    """One name from the lexicon called `of`, or from several: `territory|seat`."""

    of: str


@dataclasses.dataclass(frozen=True)
class Names(Slot):
    """A tuple of names, written with commas."""

    of: str


@dataclasses.dataclass(frozen=True)
class Tally(Slot):
    """A tuple of shares, written with commas. A missing count is 1."""

    of: str
    every: bool = False


@dataclasses.dataclass(frozen=True)
class Number(Slot):
    """A whole number, or one of `words` (from all, half and min), which `how_many` turns into one."""

    words: tuple[str, ...] = ()
    least: int = 1


@dataclasses.dataclass(frozen=True)
class Flag(Slot):
    """True when `word` is written. `word` may be several words."""

    word: str


@dataclasses.dataclass(frozen=True)
class Text(Slot):
    """The rest of the line, as written."""


@dataclasses.dataclass(frozen=True)
class Field:
    name: str
    slot: Slot
    required: bool
    default: Any

    @property
    def label(self) -> str:
        return self.slot.label or self.name


class Order(Struct, tag_field="order", kw_only=True, omit_defaults=True):
    """Subclasses give an explicit `tag` (the verb), a one-line docstring (the help) and `Annotated` fields.

    A phrasing is words and `{fields}`; `a|b` is either word, `[...]` is optional, and optional parts at
    the end may come in any order. The first phrasing that fits is how the order is written back.
    """

    phrasings: ClassVar[tuple[str, ...]] = ()
    example: ClassVar[str] = ""
    button: ClassVar[str | None] = None
    """Its label in the panel, if not the verb."""
    only_with: ClassVar[str | None] = None
    """The option that a table must have changed for it to be of any use."""
    repeats: ClassVar[bool] = False
    """Whether commas separate several of these in one line."""
    chains: ClassVar[tuple[str, str] | None] = None
    """The two fields that `A -> B -> C` fills, hop by hop."""
    singular: ClassVar[Mapping[str, str]] = {}
    """How its plural names are written when its `count` is 1."""

    @classmethod
    def verb(cls) -> str:
        return str(cls.__struct_config__.tag)

    @classmethod
    def summary(cls) -> str:
        return (cls.__doc__ or "").strip().splitlines()[0]

    @classmethod
    def caption(cls) -> str:
        return cls.button or cls.verb().replace("-", " ").capitalize()

    def stakes(self) -> tuple[str, ...]:
        """The places whose state this order leaves to chance."""
        return ()

    def needless(self, previous: "Order | None", verbs: Collection[str]) -> bool:
        """Whether a written turn may drop this line, after `previous` and with `verbs` on offer."""
        return False


class Standing(Order):
    """An order that is kept, and consulted when a question opens. Its phrasings start with `doctrine`."""

    def replaces(self, older: Order) -> bool:
        return type(older) is type(self)


class Pass(Order, tag="pass"):
    """Decline to react."""

    phrasings = ("pass", "decline")
    example = "pass"


class Resign(Order, tag="resign"):
    """Leave the game for good."""

    phrasings = ("resign",)
    example = "resign"


@cache
def fields_of(order: type[Order]) -> tuple[Field, ...]:
    hints = get_type_hints(order, include_extras=True)
    return tuple(
        Field(
            info.name, get_args(hints[info.name])[1], info.required, None if info.required else info.default
        )
        for info in msgspec.structs.fields(order)
    )


def field_named(order: type[Order], name: str) -> Field:
    return next(field for field in fields_of(order) if field.name == name)


def how_many(asked: int | str | None, span: range) -> int:
    """The number meant by a `Number` field, given the legal ones. Left out, it means all."""
    if isinstance(asked, int):
        return asked
    least = span.start
    most = span.stop - 1
    return {"min": least, "half": max(least, (most + 1) // 2)}.get(asked or "all", most)
