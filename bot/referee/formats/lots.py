"""Draws from a competition's committed seed, made as the dice are."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from bot.referee.formats.meetings import Entrant
from engine.core.dice import Dice

T = TypeVar("T")


class Lots:
    """Each occasion has its own run of draws, so a step that is done again draws the same."""

    def __init__(self, seed: str, occasion: str) -> None:
        self._dice = Dice(f"{seed}/{occasion}")

    def below(self, limit: int) -> int:
        return self._dice.draw(limit).result - 1

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(len(left))]


def seeded(ratings: Mapping[Entrant, int], seed: str) -> list[Entrant]:
    """The best rated first, and equals by lot. Give everyone the same rating for an open draw."""
    return sorted(Lots(seed, "seeding").shuffled(sorted(ratings)), key=lambda entrant: -ratings[entrant])
