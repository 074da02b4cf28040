"""B38, B39 and T9: a defender reinforces and counterattacks."""

from collections.abc import Collection, Iterable
from typing import Any

from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.core.orders import Order, Pass
from engine.core.view import Kind
from engine.superpowers.budget import budget_of, spoilt
from engine.superpowers.combat.campaign import Campaign, Ending, still_planned
from engine.superpowers.doctrine import Replies, policy
from engine.superpowers.movement.moving import Moving
from engine.superpowers.orders import Attack, Move, Planned, Strike
from engine.superpowers.stage_actions import Guess, StageAction, by_lot, can_strike, stage_action_for
from engine.superpowers.state.elimination import CheckEliminations
from engine.superpowers.state.world import World
from engine.superpowers.windows import Window


class Reply(Window, tag="reply"):
    """The defenders' moves are made at once. The attacker's own follow, and then the counterattacks."""

    foe: Seat
    answering: list[Seat]
    where: str | None = None
    battle: bool = False
    foe_moves: list[Move] = []
    strikes: dict[Seat, Strike] = {}
    unarmed: list[Seat] = []
    """Those who have no counterattack to make."""

    kind = Kind.REACTION
    silence = "no counterattack"

    def asks(self, game: Game[World]) -> Iterable[Seat]:
        seats = [seat for seat in self.answering if seat in game.playing]
        for seat in seats:
            power = game.world.powers[seat]
            power.may_reinforce = self.battle or (power.may_reinforce and seat == game.state.turn)
        self.take_stock(game)
        return [seat for seat in seats if seat not in self.unarmed or Moving(game, seat).offered()]

    def take_stock(self, game: Game[World]) -> None:
        seats = (seat for seat in self.answering if seat in game.playing)
        self.unarmed = [seat for seat in seats if not can_strike(game, seat, self.foe)]

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        return self.foe in game.playing

    def task(self, game: Game[World]) -> str:
        foe = game.world.name_of(self.foe)
        if set(self.asked) <= set(self.unarmed):
            return "Reinforce or pass"
        return f"Reinforce, then counterattack {foe} or pass" if self.battle else f"Counterattack {foe}"

    def place(self) -> str | None:
        return self.where

    def concerns(self, game: Game[World]) -> Collection[str]:
        return (self.foe, self.where) if self.where else (self.foe,)

    def by_doctrine(self, game: Game[World], seat: Seat) -> Order | None:
        choice = policy(game, seat, Replies, *self.concerns(game))
        if choice == "auto":
            attacking: Any = self.trial(game, seat, stage_action_for(Attack))
            return attacking.best() or Pass()
        return Pass() if choice == "never" else None

    def trial(self, game: Game[World], seat: Seat, action: type[StageAction[Any]]) -> StageAction[Any]:
        return action(game, seat, self.foe)

    def warning(self, game: Game[World], seat: Seat, order: Planned) -> str | None:
        if not (plan := still_planned(game, seat)):
            return None
        after = game.copy()
        self.trial(after, seat, stage_action_for(type(order))).rehearse(order, Guess.COMMITTED)
        return spoilt(plan, *(budget_of(scratch, seat, enumerate(plan)) for scratch in (game.copy(), after)))

    def keep(self, game: Game[World], seat: Seat, order: Strike) -> None:
        self.strikes[seat] = order
        self.answered.append(seat)

    def run(self, game: Game[World]) -> None:
        for move in self.foe_moves if self.foe in game.playing else ():
            Moving(game, self.foe).resolve(move)
        order = by_lot(game, [seat for seat in game.playing if seat in self.strikes])
        game.push(Counterattacks(foe=self.foe, answering=order, strikes=self.strikes), CheckEliminations())


class Reinforcing(Moving):
    question: Reply

    def warning(self, order: Move) -> str | None:
        return super().warning(order) or self.question.warning(self.game, self.seat, order)

    def obey(self, order: Move) -> None:
        super().obey(order)
        self.question.take_stock(self.game)


class Counterattacks(Step, tag="counterattacks"):
    foe: Seat
    answering: list[Seat]
    """Who has yet to strike, and so can't be out (R9)."""
    strikes: dict[Seat, Strike]

    def run(self, game: Game[Any]) -> None:
        if not self.answering or self.foe not in game.playing:
            return
        seat = self.answering.pop(0)
        # R9: its victim goes out at once, which may hand the counterattacker its last home back.
        game.push(CheckEliminations(answering=[seat]), self)
        order = self.strikes[seat]
        struck = seat in game.playing and stage_action_for(type(order))(game, seat, self.foe).resolve(order)
        if struck and (campaign := game.find(Campaign)):
            campaign.answered = True


class EndingReply(Ending):
    """Understood, though the panel shows only Pass."""

    def offered(self) -> bool:
        return False
