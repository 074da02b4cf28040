"""T16: which window a power may plan next, and the table that it can expect to find there."""

from msgspec.structs import replace

from engine.core.events import Seat
from engine.core.game import Game
from engine.core.refusal import Refusal
from engine.superpowers.economy.banking import interest_on
from engine.superpowers.economy.payday import collect_taxes
from engine.superpowers.events import Budget
from engine.superpowers.orders import Play
from engine.superpowers.state.world import Draft, World

ATTACKS = (4,)
LATE_STAGES = (5, 6, 7)


def following(game: Game[World], seat: Seat, stages: tuple[int, ...]) -> Draft | Refusal:
    """A blank draft for the window after this one, or why there is none."""
    cycle = game.state.round
    if game.world.options.pace != "batched":
        return Refusal("At the stagewise pace, each stage is planned when it comes.", "T16")
    if 4 in stages:
        if Play("attack") in game.world.plans.get(seat, ()):
            return Draft(cycle, ATTACKS)
        return Refusal("You can plan only as far as the next attacks, and you haven't joined them.", "T16")
    if 7 not in stages:
        return Draft(cycle, LATE_STAGES)
    if cycle in (game.world.options.end_cycle, game.state.round_limit):
        return Refusal("This is the last cycle.", "T16")
    return Draft(cycle + 1, (1, 3, 4))


def clear_cycle(world: World) -> None:
    """Forget what counts for one cycle only."""
    for seat, power in world.powers.items():
        afresh = replace(power, stages=[], idle=[], traded=[], clashed=[], built=0, tries=0, locked=0)
        world.powers[seat] = replace(afresh, fired=0, fired_last_cycle=power.fired, may_reinforce=False)
    for neutral in world.neutrals.values():
        neutral.traded = []
        neutral.locked = 0
        neutral.resting = False


def skip_to(scratch: Game[World], seat: Seat, draft: Draft) -> None:
    """Do what is certain to happen before the draft's window opens."""
    world = scratch.world
    world.stage = draft.stages[0]
    world.plans = {seat: list(draft.orders)}
    if draft.cycle > scratch.state.round:
        scratch.state.round = draft.cycle
        clear_cycle(world)
        if world.options.overlay:
            collect_taxes(scratch)
        power = world.powers[seat]
        power.cash = max(0, power.cash - interest_on(power.debt))


def doubted(budget: Budget | None) -> tuple[int, ...]:
    return tuple(index for index, each in enumerate(budget.estimates) if each.doubt) if budget else ()


def take_draft(game: Game[World], seat: Seat, stages: tuple[int, ...]) -> Draft | None:
    """Remove the seat's draft for the window that is opening, if it has one."""
    drafts = game.world.drafts.get(seat)
    is_due = drafts and (drafts[0].cycle, drafts[0].stages) == (game.state.round, stages)
    return drafts.pop(0) if drafts and is_due else None
