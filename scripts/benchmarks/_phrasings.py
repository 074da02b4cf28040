"""Sets of labelled phrasings, and whether the judge reads each as its label says."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from bot.cli.judging import Verdict, hear
from engine import Outcome, load_position

FOLDER = Path(__file__).parents[2] / "tests" / "engine" / "language" / "phrasings"

Result = Literal["right", "refused", "misread"]


class Phrasing(NamedTuple):
    start: Outcome
    text: list[str]
    means: list[str] | None
    """In exact orders. None if the text must not be obeyed."""
    before: Sequence[str] = ()
    after: Sequence[str] = ()
    known: Result = "right"
    """What becomes of it today, where that falls short."""

    def played(self, lines: Sequence[str]) -> Verdict:
        return hear(self.start, "\n".join([*self.before, *lines]))


def phrasings_in(path: Path) -> list[Phrasing]:
    stored = json.loads(path.read_text(encoding="utf-8"))
    starts = {name: load_position(json.dumps(each), "judge") for name, each in stored["positions"].items()}
    return [Phrasing(starts[case.pop("at")], **case) for case in stored["cases"]]


def result_of(phrasing: Phrasing) -> Result:
    """A refusal must fall within the text, after no more than a beginning of what was meant."""
    means = phrasing.means
    got = phrasing.played([*phrasing.text, *phrasing.after])
    if got.refused is None:
        is_meant = means is not None and _is_same(got, phrasing.played([*means, *phrasing.after]))
        return "right" if is_meant else "misread"
    is_within = got.refused.line <= len(phrasing.before) + len(phrasing.text)
    if not (is_within and any(_is_same(got, phrasing.played(part)) for part in _beginnings(means or []))):
        return "misread"
    return "refused" if means else "right"


def _is_same(one: Verdict, other: Verdict) -> bool:
    if one.match.state == other.match.state:
        return True  # Much quicker than writing out both positions.
    return one.match.waiting == other.match.waiting and one.match.position() == other.match.position()


def _beginnings(orders: list[str]) -> Iterator[list[str]]:
    """A chain of attacks may be broken off at any link."""
    yield []
    for at, order in enumerate(orders):
        yield orders[: at + 1]
        while order.count(" -> ") > 1:
            order = order.rpartition(" -> ")[0]
            yield [*orders[:at], order]
