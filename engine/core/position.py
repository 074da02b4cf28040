"""Position files: a game in progress, written in TOML or JSON."""

import json
import re
import tomllib
from collections.abc import Hashable
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, cast, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from engine.core.lexicon import Lexicon
from engine.core.readings import LARGEST_NUMBER
from engine.core.words import excerpt, listed

LARGEST_FILE = 200_000

Count = Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)]
T = TypeVar("T")


class Position(Struct, kw_only=True, forbid_unknown_fields=True):
    """The keys that every game has. Each game's subclass adds its own."""

    game: str
    players: list[str]
    turn: str | None = None
    round: Annotated[int, Meta(ge=1, le=LARGEST_NUMBER)] = 1
    dice: list[int] = []
    options: dict[str, Any] = {}


class PositionError(Exception):
    """A fault in a position file, and the keys that lead to it."""

    def __init__(self, cause: str, *keys: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.keys = keys
        self.line = line

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}" if self.line else self.cause

    def locate(self, text: str) -> None:
        """Find the line, by following the keys through the file's text."""
        at = 0
        for key in self.keys:
            name = re.escape(key)
            as_key = re.compile(rf"(?<![\w-]){name}[\"']?\s*[=:\].]", re.IGNORECASE)
            if found := as_key.search(text, at) or re.compile(rf"(?<!\w){name}(?!\w)").search(text, at):
                at = found.start()
        self.line = self.line or text.count("\n", 0, at) + 1


def read_keys(text: str) -> dict[str, Any]:
    if len(text) > LARGEST_FILE:
        raise PositionError(f"The file has {len(text):,} characters; a position may have {LARGEST_FILE:,}.")
    text = text.translate(str.maketrans("“”„‘’\u00a0", '"""\'\' '))
    try:
        keys = (
            json.loads(text, object_pairs_hook=_unique) if text.lstrip()[:1] == "{" else tomllib.loads(text)
        )
    except json.JSONDecodeError as error:
        raise PositionError(f"This isn't valid JSON: {error.msg}.", line=error.lineno) from None
    except (ValueError, RecursionError) as error:
        found = re.search(r" \(at line (\d+)", str(error))
        line = int(found[1]) if found else text.count("\n") + 1
        cause = f"This can't be read: {excerpt(str(error).split(' (at ')[0], 100)}."
        raise PositionError(cause + _toml_hint(text.split("\n")[line - 1]), line=line) from None
    return plain_keys(keys)


def _toml_hint(line: str) -> str:
    if line.lstrip().startswith(("//", "/*")):
        return " JSON has no comments, and in TOML they start with #."
    if found := re.match(r"\s*(\w+(?: +\w+)+)\s*=", line):
        return f' A name with spaces goes in quotes: "{excerpt(found[1])}".'
    if found := re.search(r"[=\[,]\s*(?!true\b|false\b)([^\W\d][\w ]*?)\s*(?:[,}\]#]|$)", line.lstrip("[ ")):
        word = excerpt(found[1])
        return (
            f" Write {word.lower()}."
            if word.lower() in ("true", "false")
            else f' Text goes in quotes: "{word}".'
        )
    return ""


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    keys: dict[str, Any] = {}
    for key, value in pairs:
        if key in keys:
            raise PositionError(f"“{excerpt(key)}” is given twice.", key)
        keys[key] = value
    return keys


def plain_keys(table: dict[str, Any]) -> dict[str, Any]:
    """A table with its keys in lower case, and without nulls."""
    return _unique([(key.strip().casefold(), value) for key, value in table.items() if value is not None])


def convert(value: Any, kind: type[T], *keys: str) -> T:
    """A part of the file as a struct. A fault is reported in the file's own terms."""
    words = _word_fields(cast(Hashable, kind))
    if isinstance(value, dict):
        value = {
            key: item.strip().casefold() if key in words and isinstance(item, str) else item
            for key, item in plain_keys(value).items()
        }
    try:
        return msgspec.convert(value, kind, strict=False)
    except UnicodeError:
        raise PositionError("There is half of a character here, written as a \\u escape.", *keys) from None
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at ")
        inner = re.findall(r"\.(\w+)", path)
        if found := re.search(r"(unknown|missing required) field `(.*)`", cause):
            fault = "isn't a key that belongs here" if found[1] == "unknown" else "is missing"
            raise PositionError(f"“{excerpt(found[2])}” {fault}.", *keys, *inner, found[2]) from None
        where = " ".join([*keys[-1:], *inner])
        allowed = words.get(inner[0]) if len(inner) == 1 else None
        way_out = f" It can be {listed(allowed, 'or')}." if allowed else ""
        raise PositionError(f"{where}: {excerpt(_plain(cause), 100)}.{way_out}", *keys, *inner) from None


@cache
def _word_fields(kind: Any) -> dict[str, tuple[str, ...]]:
    """The keys whose value is one of a few words in lower case, and those words."""
    fields = msgspec.structs.fields(kind) if isinstance(kind, type) and issubclass(kind, Struct) else ()
    choices = {field.name: get_args(field.type) for field in fields if get_origin(field.type) is Literal}
    return {key: words for key, words in choices.items() if all(str(word).islower() for word in words)}


def _plain(cause: str) -> str:
    plain = {
        "int": "a whole number",
        "str": "text",
        "array": "a list",
        "object": "a table",
        "float": "a fraction",
    }
    cause = re.sub(r"`(\w+)[^`]*`", lambda found: plain.get(found[1], found[1]), cause)
    return cause.replace("Invalid enum value", "it can't be").replace("Expected", "expected")


def named(lexicon: Lexicon, text: str, *keys: str) -> str:
    """The name that the file means."""
    found = lexicon.look_up(text)
    if not found.sure:
        raise PositionError(lexicon.complaint(text), *keys, text)
    return found.names[0]
