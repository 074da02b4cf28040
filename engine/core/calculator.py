"""What a game supplies if its odds take more than two forces or two places."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple

from engine.core.view import View


class Odds(NamedTuple):
    figures: Mapping[str, float | bool]
    text: str
    details: Mapping[str, Any] = {}
    """Further figures, such as the survivors."""


class Query(NamedTuple):
    """Each side is a force or names places, as it was written. The attackers may be left blank."""

    attackers: str
    defenders: str
    terms: str = ""
    """How the battle is to be fought, in the game's words."""


class Calculator(ABC):
    @abstractmethod
    def part(self, text: str) -> tuple[str, str]:
        """What a question says of the two sides, and its terms."""

    @abstractmethod
    def check(self, query: Query) -> bool:
        """Raise at once any `Refusal` that doesn't hang on the board, and say whether it needs a board."""

    @abstractmethod
    def odds(self, query: Query, view: View[Any] | None) -> Odds:
        """By the board and the options of the viewer's table, if there is one. It may take seconds."""
