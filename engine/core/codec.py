"""States and events as stored: JSON under explicit tags, with a format version."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from operator import or_
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from engine.core.events import Event, Seat
from engine.core.game import Step
from engine.core.orders import Order
from engine.core.state import State

FORMAT = 1

UPGRADES: dict[int, Callable[[dict[str, Any]], None]] = {}
"""For each older format, what turns a stored state or batch of events into the next format, in place.

A new field with a default needs none. Renaming or reshaping does, and raises `FORMAT`.
"""

StructT = TypeVar("StructT", bound=Struct)


class Unreadable(Exception):
    """Stored data that is damaged, or from a newer version."""


class _Stored(Struct):
    format: int


class Codec:
    """One game's stored forms."""

    def __init__(self, world: type[Any], packages: Sequence[str], orders: Sequence[type[Order]]) -> None:
        self.steps = list(_declared(Step, packages))
        self.events = list(_declared(Event, packages))
        self.state_type: Any = msgspec.defstruct(
            "SavedState",
            [
                ("world", world),
                ("agenda", _list_of(self.steps), []),
                ("standing", dict[Seat, _list_of(orders)], {}),  # type: ignore[misc]
                ("plans", dict[Seat, _list_of(orders)], {}),  # type: ignore[misc]
            ],
            bases=(State,),
            kw_only=True,
        )
        self._batch_type: Any = msgspec.defstruct(
            "Batch", [("format", int), ("events", _list_of(self.events))]
        )
        self._copier: Any = msgspec.msgpack.Decoder(self.state_type)

    def copy(self, state: State[Any, Step]) -> State[Any, Step]:
        copy: State[Any, Step] = self._copier.decode(msgspec.msgpack.encode(state))
        return copy

    def save(self, state: State[Any, Step]) -> bytes:
        return msgspec.json.encode(state)

    def load(self, data: bytes) -> State[Any, Step]:
        state: State[Any, Step] = _load(data, self.state_type)
        return state

    def save_events(self, events: Sequence[Event]) -> bytes:
        return msgspec.json.encode(self._batch_type(FORMAT, events))

    def load_events(self, data: bytes) -> list[Event]:
        return list(_load(data, self._batch_type).events)


def _load(data: bytes, kind: Any) -> Any:
    # Nearly all that is read is in the present format, and takes one pass.
    with suppress(msgspec.DecodeError):
        if (loaded := msgspec.json.decode(data, type=kind)).format == FORMAT:
            return loaded
    try:
        version = msgspec.json.decode(data, type=_Stored).format
        if version == FORMAT:
            return msgspec.json.decode(data, type=kind)
        if version not in UPGRADES:
            raise Unreadable(f"it is in format {version}, and this version of Brink reads up to {FORMAT}")
        stored = msgspec.json.decode(data)
        for older in range(version, FORMAT):
            UPGRADES[older](stored)
        return msgspec.convert({**stored, "format": FORMAT}, kind)
    except msgspec.DecodeError as error:
        raise Unreadable(str(error)) from error


def _list_of(kinds: Sequence[type]) -> Any:
    return list[reduce(or_, kinds)]  # type: ignore[misc]


def _declared(base: type[StructT], packages: Sequence[str]) -> Iterator[type[StructT]]:
    """The subclasses with a tag of their own that these packages declare."""
    for kind in base.__subclasses__():
        tag = kind.__struct_config__.tag
        own_tag = tag not in (kind.__name__, base.__struct_config__.tag)
        if own_tag and any(f"{kind.__module__}.".startswith(f"{package}.") for package in packages):
            yield kind
        yield from _declared(kind, packages)
