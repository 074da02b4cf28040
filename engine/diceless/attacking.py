"""D9, D12 and D13: declaring an attack."""

from engine.classic.attacking import Assaulting
from engine.core.actions import PartialOrder, offers
from engine.core.orders import how_many
from engine.core.refusal import Refusal
from engine.core.words import counted, titled
from engine.diceless.clash import Clash
from engine.diceless.defending import Defence
from engine.diceless.events import Declared
from engine.diceless.orders import Attack
from engine.diceless.turn import Campaigning
from engine.diceless.world import DicelessWorld


def _futile(source: str, target: str) -> Refusal:
    reason = f"1 army against 1 would change nothing: {target} can only be attacked with 2 or more."
    return Refusal(reason, "D12", hinges_on=[source, target])


class Attacking(Assaulting[DicelessWorld, Attack]):
    takes = Attack

    def span(self, source: str, target: str) -> range:
        lands = self.world.lands
        return range(2 if lands[target].armies == 1 else 1, lands[source].armies)

    def barred(self, source: str, target: str) -> Refusal | None:
        if (source, target) in self.world.attacked:
            return Refusal(f"You have already attacked {target} from {source} this turn.", "D13")
        one_on_one = self.world.lands[source].armies - 1 == self.world.lands[target].armies == 1
        return _futile(source, target) if one_on_one else None

    def cards_behind(self, target: str) -> int:
        """The size of the defender's hand and any teammate's, which is public."""
        side = self.game.side(self.world.lands[target].owner)
        return sum(len(self.world.hands.get(seat, ())) for seat in side)

    def prospects(self, source: str, target: str) -> str:
        land = self.world.lands[target]
        cards = self.cards_behind(target)
        hand = f" and {counted(cards, 'card')}" if cards else ""
        best = Clash(self.span(source, target)[-1], land.armies)
        verdict = f"needs {land.armies + 1}" if best.conquers else "can only be weakened"
        return f"{titled(land.owner or '')}'s {land.armies}{hand}, {verdict}"

    @offers(Attack.armies)
    def offer_armies(self, partial: PartialOrder) -> range:
        return self.span(partial["source"], partial["target"])

    def foresee(self, order: Attack) -> str:
        clash = Clash(self.committed(self.source_of(order), order), self.world.lands[order.target].armies)
        return clash.for_attacker() + (", if no card is played" if self.cards_behind(order.target) else "")

    def committed(self, source: str, order: Attack) -> int:
        """D9: naming the whole stack means all but one."""
        stack = self.world.lands[source].armies
        span = self.span(source, order.target)
        armies = how_many(order.armies, span)
        if armies > stack:
            reason = f"{source} has {stack} armies and 1 must stay, so at most {stack - 1} can attack."
            raise Refusal(reason, "D9", hinges_on=[source])
        if armies < span.start:
            raise _futile(source, order.target)
        return min(armies, stack - 1)

    def obey(self, order: Attack) -> None:
        source = self.source_of(order)
        target = order.target
        defence = Defence(source=source, target=target, armies=self.committed(source, order))
        self.world.attacked.append((source, target))
        if defence.asks(self.game):
            defender = self.world.lands[target].owner or ""
            self.game.tell(Declared(self.seat, source, target, defender, defence.armies))
        self.game.push(defence)


class OpeningFire(Attacking):
    """The first attack makes this an attacking turn (D4)."""

    def obey(self, order: Attack) -> None:
        self.finish()
        self.game.push(Campaigning())
        super().obey(order)
