"""N1 and N2: taking reinforcements as nukes."""

from engine.classic.holdings import front_first, require_friendly
from engine.classic.reinforcing import Reinforcing
from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.game import Game
from engine.core.orders import how_many
from engine.core.refusal import Refusal
from engine.core.words import counted
from engine.nuclear.events import Armed
from engine.nuclear.orders import Arm
from engine.nuclear.world import NuclearWorld

FIRST_ROUND = 3


class Rearming(Reinforcing, tag="rearm"):
    """Reinforcing, in which some armies may be taken as nukes."""

    armed: int = 0

    def may_arm(self, game: Game[NuclearWorld]) -> int:
        if game.state.round < FIRST_ROUND or self.must_trade(game):
            return 0
        return min(self.left, self.total // 2 - self.armed)


class Arming(Action[NuclearWorld, Arm]):
    takes = Arm
    question: Rearming

    @offers(Arm.territory)
    def offer_territory(self, partial: PartialOrder) -> Choices:
        world = self.world
        friendly = (
            front_first(world, world.friendly_land(self.seat)) if self.question.may_arm(self.game) else []
        )
        held = sorted(friendly, key=lambda territory: not world.holds(self.seat, territory))
        return [Choice(territory, self.world.describe(territory)) for territory in held]

    def foresee(self, order: Arm) -> str:
        nukes = how_many(order.nukes, self.offer_nukes({}))
        return f"costs {counted(nukes, 'army')}, leaving {self.question.left - nukes} to place"

    @offers(Arm.nukes)
    def offer_nukes(self, partial: PartialOrder) -> range:
        return range(1, self.question.may_arm(self.game) + 1)

    def obey(self, order: Arm) -> None:
        step = self.question
        legal = self.offer_nukes({})
        if self.game.state.round < FIRST_ROUND:
            raise Refusal(
                f"Nukes come from your third turn, and this is round {self.game.state.round}.", "N1"
            )
        if step.must_trade(self.game):
            raise step.trade_first(self.game)
        require_friendly(self.world, self.seat, order.territory)
        nukes = how_many(order.nukes, legal)
        if nukes not in legal:
            limit = f"Up to half of your {step.total} reinforcements may be nukes"
            raise Refusal(f"{limit}: you can take {len(legal) or 'no'} more.", "N1")
        self.world.add_nukes(order.territory, nukes)
        step.left -= nukes
        step.armed += nukes
        self.game.tell(Armed(self.seat, order.territory, nukes))
