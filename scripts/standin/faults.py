"""Seeded failures of the bot's requests."""

import random
import re
from collections import Counter, deque
from enum import Enum


class Fault(Enum):
    DROP_BEFORE = "the connection drops and nothing was done"
    DROP_AFTER = "the request takes effect, then the connection drops"
    RATE_LIMITED = 429
    FORBIDDEN = 403
    INTERNAL_ERROR = 500
    BAD_GATEWAY = 502
    UNAVAILABLE = 503
    GATEWAY_TIMEOUT = 504  # the request takes effect all the same


class Faults:
    """Requests whose path matches `paths` meet the `queued` faults in turn, then each fault at its rate."""

    def __init__(self, seed: int) -> None:
        self.rates: dict[Fault, float] = {}
        self.queued: deque[Fault] = deque()
        self.paths = re.compile(r"/channels/")
        self.injected: Counter[Fault] = Counter()
        self._random = random.Random(seed)

    def draw(self, path: str) -> Fault | None:
        if not self.paths.match(path):
            return None
        fault = self.queued.popleft() if self.queued else self._roll()
        if fault:
            self.injected[fault] += 1
        return fault

    def _roll(self) -> Fault | None:
        roll = self._random.random()
        for fault, rate in self.rates.items():
            roll -= rate
            if roll < 0:
                return fault
        return None
