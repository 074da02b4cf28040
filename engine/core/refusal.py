"""The answer to an order that can't be obeyed."""

from collections.abc import Iterable


class Refusal(Exception):
    """Why an order was refused. Nothing has changed.

    `instead` is a corrected order, as text: None lets the core look for one, and "" offers none.
    `hinges_on` names the places whose state caused the refusal, so that a written turn can tell a line that
    the dice spoiled from a mistake.
    """

    def __init__(
        self,
        reason: str,
        rule: str | None = None,
        *,
        instead: str | None = None,
        hinges_on: Iterable[str] = (),
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = rule
        self.instead = instead
        self.hinges_on = frozenset(hinges_on)

    def __str__(self) -> str:
        rule = f" (Rule {self.rule})" if self.rule else ""
        instead = f" Try: {self.instead}" if self.instead else ""
        return f"{self.reason}{rule}{instead}"
