"""L2 and L3: the Allies spend their bid before the first turn."""

from collections.abc import Iterator

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.game import Game
from engine.core.orders import Order, Share, how_many
from engine.core.refusal import Refusal
from engine.core.words import listed
from engine.worldwar.board import (
    ALLIES,
    CAPITALS,
    CHINA,
    LANDS_BY,
    SIDE,
    SOVIET_UNION,
    TERRITORIES,
    Power,
    Space,
    is_sea,
)
from engine.worldwar.drafting import DraftedPhase, Drafting
from engine.worldwar.events import BidSpent
from engine.worldwar.orders import Cash, Place
from engine.worldwar.state.cargo import stow
from engine.worldwar.state.war import Phase, War
from engine.worldwar.state.world import World
from engine.worldwar.units import (
    ARTILLERY,
    CARRIER,
    DECK,
    FACTORY,
    FIGHTER,
    INFANTRY,
    PROFILES,
    SHIPS,
    muster,
    price,
    spelt,
)

SPENDER = SOVIET_UNION
"""Its commander spends for the whole side, and it keeps what is left."""
TREASURIES = tuple(power for power in CAPITALS if SIDE[power] == ALLIES)


def receiver(war: War, space: Space) -> Power | None:
    """The Allied power that a unit placed there would belong to, if any may be."""
    present = [unit.power for unit in war.at(space) if SIDE[unit.power] == ALLIES]
    if is_sea(space):
        return next(iter(present), None)
    return war.control[space] if war.control.get(space) in present else None


def cost(war: War, space: Space, kind: str) -> int:
    return price(kind, war.nations[receiver(war, space) or SPENDER].technologies)


def fault(war: War, space: Space, kind: str) -> Refusal | None:
    """Why the bid can't buy that unit there."""
    power = receiver(war, space)
    if power is None:
        return Refusal(f"A bid's unit joins Allied units on their own ground, and {space} has none.", "L3")
    if space in war.turn.placed:
        return Refusal(f"A bid adds one unit to a space at most, and {space} has had its own.", "L3")
    if kind == FACTORY:
        return Refusal("A bid can't buy a factory.", "L3")
    if power == CHINA and kind != INFANTRY:
        return Refusal("China takes only infantry.", "L3")
    if kind == FIGHTER and is_sea(space):
        fleet = muster(war.at(space))
        if fleet.get(FIGHTER, 0) >= DECK * fleet.get(CARRIER, 0):
            return Refusal(f"There is no carrier with room in {space}.", "L3")
    elif (kind in SHIPS) != is_sea(space):
        return Refusal("Ships go in a sea zone, and other units in a territory.", "L3")
    if (needed := cost(war, space, kind)) > war.turn.bid:
        return Refusal(f"That costs {needed} IPC, and the bid has {war.turn.bid} left.", "L2")
    return None


def affordable(war: War, space: Space) -> list[str]:
    return [kind for kind in PROFILES if not fault(war, space, kind)]


def sites(war: War) -> Iterator[Space]:
    return (space for space in war.units if receiver(war, space) and affordable(war, space))


def for_the_front(war: War) -> list[Place]:
    """A unit for each of the richest territories on the front, with artillery to use up odd money."""

    def merit(territory: Space) -> tuple[bool, int]:
        return any(map(war.hostile, LANDS_BY[territory])), TERRITORIES[territory].value

    orders = []
    left = war.turn.bid
    cheapest = PROFILES[INFANTRY].cost
    for territory in sorted((space for space in sites(war) if not is_sea(space)), key=merit, reverse=True):
        if left >= cheapest:
            kind = ARTILLERY if left % cheapest and not fault(war, territory, ARTILLERY) else INFANTRY
            left -= PROFILES[kind].cost
            orders.append(Place(place=territory, units=(Share(1, kind),)))
    return orders


def _spent(before: War, war: War) -> BidSpent:
    new = {space: unit for space in war.turn.placed for unit in war.at(space) if unit.id > before.last_id}
    gains = {power: war.nations[power].money - before.nations[power].money for power in TREASURIES}
    return BidSpent(
        units=[(unit.power, unit.kind, space) for space, unit in new.items()],
        cash={power: gain for power, gain in gains.items() if gain},
        left=war.turn.bid,
    )


class SpendBid(DraftedPhase, tag="spend_bid"):
    phase = Phase.BID
    silence = f"what is left of the bid goes to the {SPENDER} as cash"

    def task(self, game: Game[World]) -> str:
        return f"Spend the Allies' bid of {game.world.public.turn.bid} IPC on units or cash"

    def caution(self, war: War) -> str | None:
        if not any(sites(war)):
            return None
        return f"The bid has {war.turn.bid} IPC left, which would go to the {SPENDER} as cash."

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        reason = "First spend the bid, as in `place 1 infantry in Egypt` or `cash 2 to UK`, and say `done`."
        return Refusal(reason, "L2")

    def commit(self, game: Game[World], before: War) -> None:
        war = game.world.war
        war.nations[SPENDER].money += war.turn.bid
        war.turn.bid = 0
        game.tell(_spent(before, war))


def _receipt(action: Drafting[Place] | Drafting[Cash]) -> None:
    spent = _spent(action.world.public, action.war)
    spent.to = (action.seat,)
    action.game.tell(spent)


class PlacingBid(Drafting[Place]):
    takes = Place

    def offered(self) -> bool:
        return any(sites(self.war))

    def resembles(self, refused: Place, legal: Place) -> bool:
        return refused.place == legal.place

    @offers(Place.place)
    def offer_place(self, partial: PartialOrder) -> Choices:
        war = self.war
        return [
            Choice(space, f"{receiver(war, space)}: {spelt(muster(war.at(space)))}") for space in sites(war)
        ]

    @offers(Place.units)
    def offer_units(self, partial: PartialOrder) -> Choices:
        war = self.war
        space = partial["place"]
        return [
            Choice((Share(1, kind),), f"{cost(war, space, kind)} of the bid's {war.turn.bid} IPC")
            for kind in affordable(war, space)
        ]

    def draft(self, war: War, order: Place) -> None:
        if not order.units or [share.count for share in order.units] != [1]:
            raise Refusal("A bid adds one unit to a space at most. Name that one.", "L3")
        kind = order.units[0].name
        if refusal := fault(war, order.place, kind):
            raise refusal
        war.turn.bid -= cost(war, order.place, kind)
        war.add(order.place, kind, receiver(war, order.place) or SPENDER)
        war.turn.placed[order.place] = 1
        if is_sea(order.place):
            stow(war, order.place)
        _receipt(self)


class Cashing(Drafting[Cash]):
    takes = Cash

    @offers(Cash.power)
    def offer_power(self, partial: PartialOrder) -> Choices:
        powers = TREASURIES if self.war.turn.bid else ()
        return [Choice(power, f"has {self.war.nations[power].money} IPC") for power in powers]

    @offers(Cash.amount)
    def offer_amount(self, partial: PartialOrder) -> range:
        return range(1, self.war.turn.bid + 1)

    def draft(self, war: War, order: Cash) -> None:
        if order.power not in TREASURIES:
            raise Refusal(f"The bid's cash can go to {listed(TREASURIES, 'or')}.", "L2")
        amount = how_many(order.amount, self.offer_amount({}))
        if not 0 < amount <= war.turn.bid:
            raise Refusal(f"The bid has {war.turn.bid} IPC left.", "L2")
        war.turn.bid -= amount
        war.nations[order.power].money += amount
        _receipt(self)
