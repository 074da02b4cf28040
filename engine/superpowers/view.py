"""What a seat can see of a Superpowers game."""

import msgspec

from engine.core.events import Seat
from engine.core.game import Game
from engine.superpowers.combat.campaign import still_planned
from engine.superpowers.combat.replies import Reply
from engine.superpowers.combat.waves import Screening
from engine.superpowers.doctrine import Hosts
from engine.superpowers.events import Budget
from engine.superpowers.orders import Planned
from engine.superpowers.planning import Planning, Sealing, WarPlanning
from engine.superpowers.state.public import PublicWorld
from engine.superpowers.state.world import Deal, Draft, Wave, World


class VisibleWorld(PublicWorld, kw_only=True):
    """The public world and the viewer's own secrets.

    For a map: `holder(place)`, `forces`, `companies`, `neutrals`, `clouds` and `wave`. For the panels:
    `powers`, `worth(seat)`, `options.winter_at` and `quotes`. The view's `round` is the cycle, and its trails
    are of the kinds `moved`, `conquered`, `repelled`, `strike` and `intercepted` (shot down or aborted).
    A neutral's trail has its territory's name as the seat.
    """

    window: tuple[int, ...] = ()
    """The stages for which orders are being sealed."""
    attackers: tuple[Seat, ...] = ()
    """Who is sealing an attack plan, in the order of play."""
    wave: Wave | None = None
    """The nukes in flight, while someone is asked about a screen."""
    foe: Seat | None = None
    """Who may be counterattacked now."""
    unarmed: tuple[Seat, ...] = ()
    """Who is asked to reply, but can only reinforce."""
    plan: tuple[Planned, ...] = ()
    """The viewer's sealed orders."""
    budget: Budget | None = None
    """What they will cost and leave, while they can still be changed."""
    drafts: tuple[Draft, ...] = ()
    """The viewer's orders for later windows."""
    drafting: Draft | None = None
    """The one that it is writing now, which `window`, `plan` and `budget` are then about."""
    attacks: tuple[Planned, ...] = ()
    """What is left of its attack plan, while the plans are played."""
    has_host_doctrine: bool = False
    """Whether it has a standing order for its guests."""
    deals: tuple[Deal, ...] = ()
    """The offers and deals to which the viewer is a party."""


_COPIER = msgspec.msgpack.Decoder(VisibleWorld)


def visible_to(game: Game[World], seat: Seat | None) -> VisibleWorld:
    world = game.world
    question = game.question
    seen = {name: getattr(world, name) for name in PublicWorld.__struct_fields__}
    if isinstance(question, Planning):
        seen["window"] = question.stages
    if isinstance(question, WarPlanning):
        seen["attackers"] = question.attackers
    if isinstance(question, Screening):
        seen["wave"] = question.wave
    if isinstance(question, Reply):
        seen["foe"] = question.foe
        seen["unarmed"] = [each for each in question.awaits(game) if each in question.unarmed]
    if seat is not None:
        seen["plan"] = world.plans.get(seat, ())
        seen["budget"] = question.budgets.get(seat) if isinstance(question, Sealing) else None
        seen["attacks"] = still_planned(game, seat)
        seen["has_host_doctrine"] = bool(game.standing(seat, Hosts))
        seen["deals"] = [deal for deal in world.deals if seat in (deal.seat, deal.partner)]
        seen["drafts"] = world.drafts.get(seat, ())
        if isinstance(question, Planning) and (supposed := question.supposed(game, seat)):
            draft = world.drafts[seat][question.onward[seat] - 1]
            assert isinstance(supposed.question, Sealing)
            budget = supposed.question.budget(supposed, seat, draft.orders)
            seen |= {"drafting": draft, "window": draft.stages, "plan": draft.orders, "budget": budget}
    return _COPIER.decode(msgspec.msgpack.encode(seen))
