"""Nuclear's computer player: it takes continents, keeps a few nukes, and spends them where they tell."""

from engine.classic.orders import Trade
from engine.classic.reinforcing import FULL_HAND
from engine.classic.strategy import Strategist
from engine.classic.world import NEUTRAL
from engine.core.orders import Order, Pass
from engine.nuclear.orders import Arm, Intercept, Nuke
from engine.nuclear.salvo import pledges_for
from engine.nuclear.view import VisibleNuclearWorld

STOCKPILE = 4


class Commander(Strategist[VisibleNuclearWorld]):
    def order(self) -> Order:
        return {
            "claim": self.claim,
            "deploy": self.deploy,
            "rearm": self.reinforce,
            "spoils": self.reinforce,
            "attack": self.fight,
            "occupy": self.occupy,
            "intercept": self.intercept,
            "last_strike": self.strike_back,
        }[self.topic]()

    def foreign(self, territory: str) -> list[str]:
        return [other for other in super().foreign(territory) if other not in self.visible.wastelands]

    def fight(self) -> Order:
        """In a plan it attacks first: reinforcements may save a target that it supposes its nukes destroy."""
        if self.visible.options.turns == "together":
            return self.attack() or self.strike() or self.fortify()
        return self.strike() or self.attack() or self.fortify()

    def reinforce(self) -> Order:
        visible = self.visible
        if (cards := self.best_set()) and (self.topic == "rearm" or len(visible.hand) >= FULL_HAND):
            return Trade(cards)
        nukes = min(visible.may_arm, visible.to_place // 4, STOCKPILE - visible.arsenal(self.seat))
        if nukes > 0 and not visible.armed:
            return Arm(territory=max(self.held, key=self.cover), nukes=nukes)
        return self.place()

    def cover(self, silo: str) -> tuple[int, int]:
        """How well a nuke there would be placed: what it guards, and how safe it is."""
        continents = self.visible.continents(self.seat)
        guarded = [t for t in (silo, *self.board.by_land[silo]) if self.lands[t].owner == self.seat]
        return sum(1 + (self.board.continent_of[t] in continents) for t in guarded), -self.threat(silo)

    def interceptors(self, target: str, owner: str | None) -> int:
        near = (target, *self.board.by_land[target])
        return sum(self.visible.nukes.get(site, 0) for site in near if self.lands[site].owner == owner)

    def prize(self, target: str) -> int:
        """What laying a territory waste would win: a rival's bonus, or a rival's life."""
        owner = self.lands[target].owner
        continent = self.board.continent_of[target]
        if owner in (None, NEUTRAL, self.seat) or self.spares(target):
            return 0
        bonus = self.board.continents[continent].bonus if self.holders[continent] == owner else 0
        return 2 * bonus + 10 * (self.territory_counts[owner] == 1)

    def best_target(self, nukes: int) -> tuple[str, int] | None:
        """The richest prize that so many nukes can win, and how many it takes."""
        needs = {
            target: land.armies + self.interceptors(target, land.owner) // 2
            for target, land in self.lands.items()
            if land.armies <= nukes and target not in self.visible.unseen and self.prize(target)
        }
        gains = {target: self.prize(target) - need for target, need in needs.items() if need <= nukes}
        target = max(gains, key=gains.__getitem__, default=None)
        return (target, needs[target]) if target and gains[target] > 0 else None

    def strike(self) -> Order | None:
        silos = [territory for territory in self.held if territory in self.visible.nukes]
        if not silos:
            return None
        silo = max(silos, key=self.visible.nukes.__getitem__)
        if found := self.best_target(self.visible.arsenal(self.seat)):
            return Nuke(source=silo, target=found[0], nukes=min(found[1], self.visible.nukes[silo]))
        # With a full stockpile, soften the stack that stands in the way.
        blockers = [t for t in self.foreign(self.staging_post()) if self.lands[t].armies > 3]
        if blockers and self.visible.arsenal(self.seat) >= STOCKPILE:
            return Nuke(
                source=silo, target=max(blockers, key=self.worth), nukes=min(2, self.visible.nukes[silo])
            )
        return None

    def intercept(self) -> Order:
        salvo = self.visible.salvo
        assert salvo is not None
        near = (salvo.target, *self.board.by_land[salvo.target])
        sites = [site for site in near if site in self.visible.nukes and site in self.held]
        mine = salvo.target in self.team_land
        # A rival who nukes their own land is digging a moat: stop that, too.
        moat = self.lands[salvo.target].owner == salvo.launcher
        pledges = pledges_for(self.visible.nukes, sites, salvo.nukes)
        return Intercept(pledges) if pledges and (mine or moat) else Pass()

    def strike_back(self) -> Order:
        assert self.visible.last_strike is not None
        found = self.best_target(self.visible.last_strike.count)
        return (
            Nuke(source=self.visible.last_strike.name, target=found[0], nukes=found[1]) if found else Pass()
        )
