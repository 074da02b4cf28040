"""B26 and T11: one power's go in stage 4, first by its plan and then in person."""

from collections.abc import Iterable

from engine.core.actions import Action
from engine.core.events import Seat
from engine.core.game import Game, Question, Step
from engine.core.orders import Order, Pass
from engine.core.refusal import Refusal
from engine.superpowers.events import StageLost
from engine.superpowers.orders import Done, Planned
from engine.superpowers.stage_actions import can_strike, stage_action_for
from engine.superpowers.state.world import World


class Campaign(Step, tag="campaign"):
    seat: Seat
    orders: list[Planned] = []
    more: bool = False
    wary: bool = False
    answered: bool = False
    """Whether it has met a counterattack."""
    begun: bool = False

    @property
    def halted(self) -> bool:
        return self.wary and self.answered

    def run(self, game: Game[World]) -> None:
        if self.seat not in game.playing:
            return
        if not (self.orders or self.more or self.halted):
            if not self.begun:
                game.tell(StageLost(self.seat, 4, "unused"))
            return
        if not self.begun:
            self.begun = True
            game.world.powers[self.seat].may_reinforce = False
            game.begin_turn(self.seat)
        if self.halted or not self.orders:
            game.push(Offensive())
            return
        order = self.orders.pop(0)
        game.push(self)
        stage_action_for(type(order))(game, self.seat).resolve(order)


def still_planned(game: Game[World], seat: Seat) -> list[Planned]:
    """What is left of the seat's attack plan, once the plans are being played."""
    campaigns = (step for step in game.state.agenda if isinstance(step, Campaign) and step.seat == seat)
    return [order for campaign in campaigns for order in campaign.orders]


class Offensive(Question, tag="offensive"):
    silence = "no more attacks"

    def asks(self, game: Game[World]) -> Iterable[Seat]:
        return [game.turn] if can_strike(game, game.turn) else []

    def task(self, game: Game[World]) -> str:
        power = game.world.powers[game.turn]
        if power.sets or can_strike(game, game.turn):
            return "Attack, or end your attacks"
        return "End your attacks"

    def run(self, game: Game[World]) -> None:
        if game.turn in game.playing and not self.answered:
            game.tell(StageLost(game.turn, 4, "exhausted", game.world.powers[game.turn].lacking))

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Done()

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        if isinstance(order, Planned):
            return Refusal("Only attacks and reinforcements come now. Done ends your attacks.", "B10")
        return None


class Ending(Action[World, Done]):
    takes = Done
    unasked = ("more", "wary")

    def obey(self, order: Done) -> None:
        self.finish()


class EndingByPass(Action[World, Pass]):
    """Understood, though the panel shows only Done."""

    takes = Pass

    def offered(self) -> bool:
        return False

    def obey(self, order: Pass) -> None:
        self.finish()
