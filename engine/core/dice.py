"""Checkable chance: every draw follows from a secret seed and a counter."""

import hashlib
import hmac

from msgspec import Struct


class Draw(Struct, frozen=True, omit_defaults=True):
    """One use of chance. `by` names who rolled a die, and is None for a card or a lot."""

    counter: int
    sides: int
    result: int
    by: str | None = None


class Dice(Struct):
    """The seed, how often it was used, and any rolls that a position file fixed in advance."""

    seed: str
    counter: int = 0
    script: list[int] = []

    def draw(self, sides: int, by: str | None = None) -> Draw:
        self.counter += 1
        if by is not None and self.script:
            return Draw(self.counter, sides, min(self.script.pop(0), sides), by)
        return Draw(self.counter, sides, result_of(self.seed, self.counter, sides), by)


def result_of(seed: str, counter: int, sides: int) -> int:
    """Draw number `counter`, from 1 to `sides`. With 256 bits the remainder's bias is too small to matter."""
    digest = hmac.digest(seed.encode(), str(counter).encode(), "sha256")
    return int.from_bytes(digest, "big") % sides + 1


def seed_hash(seed: str) -> str:
    """What is posted at the start of a game, so that the seed can't be swapped later."""
    return hashlib.sha256(seed.encode()).hexdigest()
