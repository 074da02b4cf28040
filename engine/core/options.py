"""A game's table options, declared as a struct and set with `name=value` text."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct, inspect

from engine.core.lexicon import Lexicon
from engine.core.refusal import Refusal
from engine.core.words import excerpt, listed

_SWITCH = {
    "on": True,
    "true": True,
    "yes": True,
    "1": True,
    "off": False,
    "false": False,
    "no": False,
    "0": False,
}


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Each field is `Annotated[bool | int | str | Literal[...], Meta(description=...)]`, with a default."""


OptionsT = TypeVar("OptionsT", bound=Options)


class TableOption(NamedTuple):
    name: str
    help: str
    default: str
    values: tuple[str, ...]
    """Empty for a number or free text."""
    examples: tuple[str, ...] = ()
    """For a number or free text, some values to offer besides the default."""

    @property
    def offered(self) -> tuple[str, ...]:
        return self.values or (self.default, *self.examples)


class Preset(NamedTuple):
    """A named way to play, for those who don't know the options."""

    name: str
    pitch: str
    """One sentence, of at most 100 characters so that it fits a menu."""
    options: Mapping[str, str]
    """Those that differ from the defaults, as a player would type them."""


@cache
def describe(kind: type[Options]) -> tuple[TableOption, ...]:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    options = []
    for field in info.fields:
        assert isinstance(field.type, inspect.Metadata) and field.type.extra_json_schema
        inner = field.type.type
        values = (False, True) if isinstance(inner, inspect.BoolType) else getattr(inner, "values", ())
        ordered = sorted(values, key=lambda value: value != field.default)
        text = field.type.extra_json_schema["description"]
        examples = tuple(field.type.extra_json_schema.get("examples", ()))
        default = spell_option(field.default)
        options.append(TableOption(field.name, text, default, tuple(map(spell_option, ordered)), examples))
    return tuple(options)


def spell_option(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def read_options(kind: type[OptionsT], given: Mapping[str, Any]) -> OptionsT:
    known = {option.name: option for option in describe(kind)}
    names = Lexicon("option", known)
    values: dict[str, Any] = {}
    for typed, value in given.items():
        if not names.look_up(typed).sure:
            raise Refusal(f"{names.complaint(typed)} This game has {listed(known)}.", hinges_on=[typed])
        option = known[names.resolve(typed)]
        text = spell_option(value).strip()
        if set(option.values) == {"on", "off"} and isinstance(getattr(kind(), option.name), bool):
            values[option.name] = _SWITCH.get(text.casefold(), text)
        elif text.isdecimal() and text in option.values:
            values[option.name] = int(text)
        else:
            values[option.name] = text.casefold() if option.values else text
        try:
            msgspec.convert({option.name: values[option.name]}, kind, strict=False)
        except msgspec.ValidationError:
            allowed = f"It can be {listed(option.values, 'or')}." if option.values else option.help
            raise Refusal(f"{option.name} can't be “{excerpt(text)}”. {allowed}", hinges_on=[typed]) from None
    return msgspec.convert(values, kind, strict=False)
