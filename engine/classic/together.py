"""S1 to S7: a round of simultaneous turns."""

from collections import Counter

from msgspec.structs import replace

from engine.classic.conquest import MovingIn
from engine.classic.events import Placed, Traded
from engine.classic.orders import Attack, Fortify, Occupy
from engine.classic.reinforcing import EXTRA_ARMIES
from engine.classic.turn import EndOfTurn, NextTurn
from engine.classic.variant import variant
from engine.classic.world import World
from engine.core.carrying_out import PlanInPlay, roll_initiative, usual_doctrine_lent
from engine.core.events import OrderSkipped, PlanningBegan, Seat
from engine.core.game import Game
from engine.core.orders import Order
from engine.core.phrasing import spell
from engine.core.plans import Planning
from engine.core.refusal import Refusal


def begin_planning(game: Game[World]) -> None:
    game.begin_turn(None)
    game.tell(PlanningBegan(game.state.round))
    for seat in game.state.seats:
        variant(game).turn_comes(game, seat)
    game.world.conquered = game.world.extra_armies_taken = False
    game.push(PlanningRound(), NextTurn())


class PlanningRound(Planning, tag="plan"):
    silence = "your plan is played as it stands, and armies not yet placed go to your most exposed borders"

    def open_turn(self, supposed: Game[World], seat: Seat) -> None:
        supposed.push(*variant(supposed).turn_steps(supposed, seat))

    def placements(self, game: Game[World], seat: Seat) -> dict[str, int]:
        placed: Counter[str] = Counter()
        for event in self.rehearsed(game, seat).events:
            if isinstance(event, Placed):
                placed[event.territory] += event.armies
            elif isinstance(event, Traded) and event.extra_on:
                placed[event.extra_on] += EXTRA_ARMIES
        return dict(placed)

    def run(self, game: Game[World]) -> None:
        written = game.state.plans
        game.state.plans = {}
        plans = [PlanInPlay(game, seat, written.get(seat, ())) for seat in roll_initiative(game)]
        with usual_doctrine_lent(game):
            given_extra = _reinforce(game, plans)
            for plan in plans:
                game.world.conquered = False
                game.world.extra_armies_taken = plan.seat in given_extra
                _fight(game, plan)


def _reinforce(game: Game[World], plans: list[PlanInPlay]) -> set[Seat]:
    """S3: a set is worth what it was when it was planned. Returns who has had R4's extra armies."""
    world = game.world
    before = world.sets_traded
    traded = 0
    given_extra = set()
    for plan in plans:
        if game.state.ending:
            break
        world.sets_traded = before
        world.extra_armies_taken = False
        plan.play(variant(game).turn_steps(game, plan.seat)[0], is_last=False)
        traded += world.sets_traded - before
        if world.extra_armies_taken:
            given_extra.add(plan.seat)
    world.sets_traded = before + traded
    return given_extra


def _fight(game: Game[World], plan: PlanInPlay) -> None:
    if plan.seat in game.playing:
        plan.play(variant(game).attack_phase(), EndOfTurn(), is_last=True)
    elif plan.orders[:-1]:
        unplayed = "; ".join(map(spell, plan.orders))
        game.tell(OrderSkipped(plan.seat, unplayed, "You were out before your plan's turn.", to=(plan.seat,)))


def fitted(game: Game[World], seat: Seat, order: Order) -> Order:
    """S5: with fewer armies than were hoped for, as many go as can."""
    world = game.world
    if isinstance(order, Occupy):
        return _fitted_move_in(game, order)
    if isinstance(order, Fortify) and not world.is_friendly(seat, order.target):
        raise Refusal(f"You didn't hold {order.target} by then.")
    if not isinstance(order, Attack | Fortify) or order.source is None:
        return order
    require_still_held(world, seat, order.source)
    is_short = isinstance(order.armies, int) and order.armies >= world.lands[order.source].armies
    return replace(order, armies="all") if is_short else order


def require_still_held(world: World, seat: Seat, territory: str) -> None:
    if not world.holds(seat, territory):
        raise Refusal(f"You didn't hold {territory} by then.")


def _fitted_move_in(game: Game[World], order: Occupy) -> Occupy:
    assert isinstance(game.question, MovingIn)
    span = game.question.span(game.world)
    wanted = span.stop - order.leave if order.leave else order.armies
    return Occupy(armies=min(max(wanted, span[0]), span[-1])) if isinstance(wanted, int) else order
