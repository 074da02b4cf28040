"""N4 to N6 and N10: wastelands, their coins, and the empty land they leave."""

from engine.classic.attacking import Attacking
from engine.classic.conquest import move_in
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.refusal import Refusal
from engine.nuclear.events import CoinRemoved, LaidWaste, Resettled
from engine.nuclear.world import COINS, NuclearWorld, Wasteland


def lay_waste(game: Game[NuclearWorld], territory: str, bonus_lost: tuple[Seat, str] | None) -> None:
    game.world.wastelands[territory] = Wasteland(COINS, game.turn)
    game.tell(LaidWaste(territory, game.turn, bonus_lost))


def remove_coins(game: Game[NuclearWorld], marker: Seat) -> None:
    wastelands = game.world.wastelands
    for territory in [territory for territory, wasteland in wastelands.items() if wasteland.marker == marker]:
        if coins := wastelands.pop(territory).coins - 1:
            wastelands[territory] = Wasteland(coins, marker)
        game.tell(CoinRemoved(territory, coins))


class Advancing(Attacking[NuclearWorld]):
    """Attacking, on a board that may have wastelands and empty territories."""

    def barred(self, source: str, target: str) -> Refusal | None:
        reason = self.world.closed(target)
        return Refusal(reason, "N4") if reason else None

    def prospects(self, source: str, target: str) -> str:
        return super().prospects(source, target) if self.world.lands[target].owner else "empty: no dice"

    def battle(self, source: str, target: str, committed: int, *, once: bool) -> None:
        if self.world.lands[target].owner:
            super().battle(source, target, committed, once=once)
        else:
            self.game.tell(Resettled(self.seat, source, target))
            self.game.push(move_in(self.game, source, target, 1))
