"""T6 and T14: what a sealed plan will cost and leave, found by rehearsing it."""

from collections.abc import Iterable, Sequence

from engine.core.events import Seat
from engine.core.game import Game
from engine.core.phrasing import spell
from engine.superpowers.board import CASH, SUPPLIES
from engine.superpowers.events import Budget, Estimate, Goods
from engine.superpowers.orders import Planned, Play
from engine.superpowers.stage_actions import Guess, can_strike, stage_action_for
from engine.superpowers.state.world import World


def _holdings(world: World, seat: Seat) -> Goods:
    return {good: world.powers[seat].has(good) for good in (CASH, *SUPPLIES)}


def _estimate(scratch: Game[World], seat: Seat, order: Planned) -> Estimate:
    if isinstance(order, Play):
        return Estimate()
    action = stage_action_for(type(order))(scratch, seat)
    cut_to, doubt = action.doubt(order)
    before = _holdings(scratch.world, seat)
    action.rehearse(order, Guess.COMMITTED)
    after = _holdings(scratch.world, seat)
    change = {good: after[good] - before[good] for good in after if after[good] != before[good]}
    return Estimate(change, action.is_a_gamble, cut_to, doubt)


def budget_of(scratch: Game[World], seat: Seat, schedule: Iterable[tuple[int, Planned]]) -> Budget:
    """Uses up `scratch`. The schedule has each order with its index in the plan, in the order of play."""
    world = scratch.world
    deployed = world.deployed(seat)
    estimates = {}
    unarmed = False
    for index, order in schedule:
        estimates[index] = _estimate(scratch, seat, order)
        if order == Play("attack"):
            unarmed = not can_strike(scratch, seat)
    forces = {place: world.force(seat, place) for place in (*deployed, *world.deployed(seat))}
    return Budget(
        tuple(estimates[index] for index in sorted(estimates)),
        _holdings(world, seat),
        {place: force for place, force in forces.items() if force != deployed.get(place)},
        unarmed,
    )


def spoilt(plan: Sequence[Planned], before: Budget, after: Budget) -> str | None:
    """A warning, if something new puts one of the plan's orders in doubt."""
    warnings = (
        f"That leaves too little for your order “{spell(kept)}”, which is played later. {now.doubt}"
        for kept, then, now in zip(plan, before.estimates, after.estimates, strict=False)
        if now.doubt and not then.doubt
    )
    return next(warnings, None)
