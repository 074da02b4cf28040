"""The regular game's computer player: it takes continents, or what its mission needs."""

from functools import cached_property

from engine.classic.orders import Place, Trade
from engine.classic.plain import VisiblePlainWorld
from engine.classic.reinforcing import FULL_HAND
from engine.classic.spearhead import FROM_ROUND, Spearhead
from engine.classic.strategy import Strategist
from engine.core.orders import Order

MISSION_WORTH = 3.0


class Conqueror(Strategist[VisiblePlainWorld]):
    def order(self) -> Order:
        return {
            "claim": self.claim,
            "deploy": self.deploy,
            "reinforce": self.reinforce,
            "spoils": self.reinforce,
            "attack": lambda: self.attack() or self.fortify(),
            "occupy": self.occupy,
        }[self.topic]()

    @cached_property
    def wanted(self) -> set[str]:
        """The territories that its mission names."""
        mission = self.visible.missions.get(self.seat)
        if mission is None:
            return set()
        named = {t for name in mission.continents for t in self.board.continents[name].territories}
        return set(self.visible.held_by(mission.victim)) if mission.victim else named

    @cached_property
    def spearhead(self) -> Spearhead | None:
        """A mission gets twice the time to be met."""
        return None if self.visible.missions and self.view.round < 2 * FROM_ROUND else super().spearhead

    def worth(self, target: str) -> float:
        return super().worth(target) + MISSION_WORTH * (target in self.wanted)

    def reinforce(self) -> Order:
        if (cards := self.best_set()) and (self.topic == "reinforce" or len(self.visible.hand) >= FULL_HAND):
            return Trade(cards)
        mission = self.visible.missions.get(self.seat)
        if mission and len(self.team_land) >= mission.territories > 0:
            thin = [t for t in self.team_land if self.lands[t].armies < mission.garrison]
            return Place(territory=thin[0], armies=1) if thin else self.place()
        return self.place()
