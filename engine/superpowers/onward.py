"""T16: going on to a later window's orders, and dropping them."""

from engine.core.actions import Action
from engine.core.refusal import Refusal
from engine.superpowers.drafts import ATTACKS, LATE_STAGES, following
from engine.superpowers.events import DraftsDropped, WentOnward
from engine.superpowers.orders import CancelOnward, Onward
from engine.superpowers.planning import Planning
from engine.superpowers.state.world import Draft, World


class GoingOnward(Action[World, Onward]):
    takes = Onward
    question: Planning

    @property
    def blank(self) -> Draft | Refusal:
        return following(self.game, self.seat, self.question.stages)

    def offered(self) -> bool:
        return isinstance(self.blank, Draft)

    def foresee(self, order: Onward) -> str:
        if isinstance(blank := self.blank, Refusal):
            return ""
        later = {ATTACKS: "the attacks", LATE_STAGES: "moves and builds"}.get(blank.stages, "the next cycle")
        return f"plan {later} now"

    def warning(self, order: Onward) -> str | None:
        return self.question.unused_warning(self.game, self.seat)

    def obey(self, order: Onward) -> None:
        if isinstance(blank := self.blank, Refusal):
            raise blank
        if not self.world.drafts.get(self.seat):
            self.world.drafts[self.seat] = [blank]
        self.question.onward[self.seat] = 1
        self.game.tell(WentOnward(self.seat, blank.cycle, blank.stages, to=(self.seat,)))


class DroppingDrafts(Action[World, CancelOnward]):
    takes = CancelOnward

    def offered(self) -> bool:
        return bool(self.world.drafts.get(self.seat))

    def obey(self, order: CancelOnward) -> None:
        if not self.world.drafts.pop(self.seat, None):
            raise Refusal("You have planned nothing ahead.", "T16")
        if isinstance(self.question, Planning):
            self.question.onward.pop(self.seat, None)
        self.game.tell(DraftsDropped(self.seat, to=(self.seat,)))
