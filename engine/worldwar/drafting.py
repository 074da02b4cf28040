"""R26: a phase is the mover's private draft until it is committed."""

from typing import Any, ClassVar, TypeVar

from engine.core.actions import Action
from engine.core.breaches import barring, has_forbidden_ground
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.orders import Order
from engine.core.refusal import Refusal
from engine.worldwar.events import Drafted, Moved, Recalled
from engine.worldwar.orders import Done, Place, Recall
from engine.worldwar.state.targets import hostilities_at
from engine.worldwar.state.war import Phase, War
from engine.worldwar.state.world import World

O = TypeVar("O", bound=Order)  # noqa: E741


class DraftedPhase(Question):
    phase: ClassVar[Phase]
    followers: ClassVar[tuple[type[Order], ...]] = ()
    """Orders of later phases, before which a written turn may leave `done` unsaid."""

    def asks(self, game: Game[World]) -> list[Seat]:
        game.world.war.turn.phase = self.phase
        self.prepare(game)
        return [] if self.skipped(game.world.war) else [game.turn]

    def prepare(self, game: Game[World]) -> None:
        """Called as the phase opens."""

    def skipped(self, war: War) -> bool:
        return False

    def objection(self, war: War) -> Refusal | None:
        """Why the draft can't be committed as it is."""
        return None

    def caution(self, war: War) -> str | None:
        """What the mover may have overlooked."""
        return None

    def commit(self, game: Game[World], before: War) -> None:
        """Tell everyone what was drafted, and carry on from it."""

    def run(self, game: Game[World]) -> None:
        before = game.world.public
        game.world.committed = None
        game.world.last_move = None
        self.commit(game, before)

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Done()

    def suggestion(self, game: Game[World], seat: Seat) -> Order | None:
        """A slip in one order is no reason to end the phase or to throw its draft away."""
        return None

    def implied(self, game: Game[World], following: type[Order] | None) -> Order | None:
        war = game.world.war
        follows = following is not None and issubclass(following, self.followers)
        unsaid = follows and not self.objection(war) and not self.caution(war)
        return Done() if unsaid else None

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        war = game.world.war
        if isinstance(order, self.followers):
            reason = f"The {self.phase} phase is still open. {self.caution(war) or ''}".strip()
            return self.objection(war) or Refusal(reason, "B3", instead="done")
        if isinstance(order, Place):
            return Refusal("New units are placed at the end of your turn, after the noncombat move.", "B3")
        return None


class WarAction(Action[World, O]):
    @property
    def war(self) -> War:
        return self.world.war


class Drafting(WarAction[O]):
    """An order that changes only the mover's draft."""

    defers = True

    def draft(self, war: War, order: O) -> None:
        raise NotImplementedError

    def may_aim_at(self, place: str) -> bool:
        """Whether no truce forbids it."""
        if not (has_forbidden_ground(self.game) and self.war.attacking):
            return True
        return not barring(self.game, self.seat, hostilities_at(self.war, place, self.world.commanders))

    def allows(self, order: O) -> bool:
        try:
            self.draft(self.war.copy(), order)
        except Refusal:
            return False
        return True

    def obey(self, order: O) -> None:
        self.world.committed = self.world.committed or self.war.copy()
        self.world.last_move = None
        drawn = len(self.war.turn.arrows)
        self.draft(self.war, order)
        if arrows := self.war.turn.arrows[drawn:]:
            self.game.tell(Drafted(arrows, to=(self.seat,)))


class Committing(WarAction[Done]):
    takes = Done
    commits_draft = True
    question: DraftedPhase

    def offered(self) -> bool:
        return self.question.objection(self.war) is None

    def warning(self, order: Done) -> str | None:
        return self.question.caution(self.war)

    def obey(self, order: Done) -> None:
        if objection := self.question.objection(self.war):
            raise objection
        self.finish()


class Recalling(WarAction[Recall]):
    takes = Recall

    def offered(self) -> bool:
        return self.world.committed is not None

    def obey(self, order: Recall) -> None:
        if not self.offered():
            raise Refusal("You have ordered nothing in this phase, and earlier phases stand.", "R26")
        discard_draft(self.world)
        self.game.tell(Recalled(to=(self.seat,)))


def discard_draft(world: World) -> None:
    world.war = world.public
    world.committed = None
    world.last_move = None


def publish_moves(game: Game[Any]) -> None:
    turn = game.world.war.turn
    if turn.arrows:
        game.tell(Moved(turn.force, turn.arrows))
    for arrow in turn.arrows:
        game.trail(game.turn, arrow.kind, arrow.path[0], arrow.path[-1])
    turn.arrows = []
