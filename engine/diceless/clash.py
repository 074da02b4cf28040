"""D11 and D12: what comes of so many armies against so many."""

from typing import NamedTuple

from engine.core.words import counted


class Clash(NamedTuple):
    attackers: int
    defenders: int

    @property
    def conquers(self) -> bool:
        return self.attackers > self.defenders

    @property
    def fallen(self) -> int:
        """On each side. A territory that holds is never weakened to nothing."""
        return self.defenders if self.conquers else min(self.attackers, self.defenders - 1)

    @property
    def survivors(self) -> int:
        """The armies in the territory afterwards, whoever holds it."""
        return (self.attackers if self.conquers else self.defenders) - self.fallen

    def for_attacker(self) -> str:
        if self.conquers:
            return f"you take it with {self.survivors}"
        return f"it holds with {self.survivors}, and you lose {counted(self.fallen, 'army')}"
