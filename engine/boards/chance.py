"""Choices that are the same on every platform and version of Python, which `random` doesn't promise."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from engine.core.dice import Dice

T = TypeVar("T")


class Chance:
    def __init__(self, seed: str) -> None:
        self._dice = Dice(seed)

    def between(self, least: int, most: int) -> int:
        return least + self._dice.draw(most - least + 1).result - 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(len(left))]
