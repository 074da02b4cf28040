"""What people send, when it is due, and what a proper answer to each looks like."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bot.referee.briefing import OUT
from engine.core.events import Seat
from engine.core.menus import MenuEntry
from scripts.benchmarks._ways import Options, Typing, Ways
from scripts.standin.interactions import Interaction

Check = Callable[[Interaction], bool]


class Slash(NamedTuple):
    command: str
    options: Options


class Autocomplete(NamedTuple):
    command: str
    typing: Typing


class Tap(NamedTuple):
    control: MenuEntry | None
    """One on the player's panel. None is Play, on the ping in the thread."""


@dataclass(eq=False)
class Request:
    kind: str
    seat: Seat
    action: Slash | Autocomplete | Tap
    is_proper: Check
    gives_order: bool = False
    due: float = 0
    """In seconds from the start. Its waits count from then, however late it could be sent."""
    ack: float | None = None
    answer: float | None = None
    fault: str | None = None


def has_panel(record: Interaction) -> bool:
    """A refusal has no controls. Nor has a player who has just gone out."""
    return record.last is not None and (bool(record.last["components"]) or OUT in record.last["content"])


def has_file(record: Interaction, *endings: str) -> bool:
    files = record.last["attachments"] if record.last else []
    return any(file["size"] and file["filename"].endswith(endings) for file in files)


def has_map(record: Interaction) -> bool:
    return has_file(record, ".png")


def has_panel_and_map(record: Interaction) -> bool:
    return has_panel(record) and has_map(record)


def has_sheet(record: Interaction) -> bool:
    return bool(record.message and record.message["embeds"])


def exact(ways: Ways) -> Request:
    return _order("exact", ways, Slash("orders", {"text": ways.exact}))


def sentence(ways: Ways) -> Request | None:
    return _order("sentence", ways, Slash("orders", {"text": ways.sentence})) if ways.sentence else None


def slash(ways: Ways) -> Request | None:
    if ways.options is None:
        return None
    return _order("slash", ways, Slash(ways.moment.order.verb(), ways.options))


def autocompletes(ways: Ways) -> list[Request]:
    def request(typing: Typing) -> Request:
        def is_proper(record: Interaction) -> bool:
            return bool(record.choices) == typing.has_suggestions

        return Request("autocomplete", ways.moment.seat, Autocomplete(verb, typing), is_proper)

    verb = ways.moment.order.verb()
    return [request(typing) for typing in ways.typing]


def tap(seat: Seat, control: MenuEntry | None, *, gives_order: bool = False) -> Request:
    return Request("tap", seat, Tap(control), has_panel_and_map, gives_order)


def _order(kind: str, ways: Ways, action: Slash) -> Request:
    return Request(kind, ways.moment.seat, action, has_panel, gives_order=True)


def milliseconds(waits: Iterable[float | None], share: float) -> float | None:
    """None if that share never came."""
    ranked = sorted(math.inf if wait is None else wait for wait in waits)
    wait = ranked[math.ceil(share * len(ranked)) - 1] if ranked else math.inf
    return round(1000 * wait, 1) if math.isfinite(wait) else None


def by_kind(requests: list[Request]) -> dict[str, dict[str, float | None]]:
    figures = {}
    for kind, count in Counter(request.kind for request in requests).most_common():
        answers = [request.answer for request in requests if request.kind == kind]
        figures[kind] = {
            "percent": round(100 * count / len(requests), 1),
            "answer_p50_ms": milliseconds(answers, 0.5),
            "answer_p99_ms": milliseconds(answers, 0.99),
        }
    return figures


def faults_in(requests: Iterable[Request]) -> Counter[str]:
    return Counter(f"{request.kind} {request.fault}" for request in requests if request.fault)
