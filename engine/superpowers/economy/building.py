"""Stage 6: building units and weapons (B45-B47), by superpowers and by neutrals (P32, P34, R27)."""

from collections.abc import Iterator
from math import ceil

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.game import Game
from engine.core.refusal import Refusal
from engine.core.words import counted, listed
from engine.superpowers.board import (
    ARMIES,
    CASH,
    COASTAL_SEAS,
    LSTARS,
    MINERALS,
    NAVIES,
    NUKES,
    RESOURCES,
    TERRITORIES,
    WEAPONS,
)
from engine.superpowers.events import Built, Goods
from engine.superpowers.orders import Build
from engine.superpowers.stage_actions import Limit, StageAction
from engine.superpowers.state.descriptions import in_words
from engine.superpowers.state.world import World

UNIT_PRICE = 100
UNITS_PER_SET = 3
WEAPON_COSTS = {NUKES: {CASH: 500, MINERALS: 1}, LSTARS: {CASH: 1000, MINERALS: 2}}
ONE = {NUKES: "a nuke", LSTARS: "an L-star"}


def require_second_cycle(game: Game[World]) -> None:
    if game.state.round < 2:
        raise Refusal("Nobody attacks, researches or builds a weapon in the first cycle.", "B13")


class Building(StageAction[Build]):
    takes = Build
    stage = 6

    def wanted(self, order: Build) -> int:
        return order.count or 1

    @offers(Build.what)
    def offer_what(self, partial: PartialOrder) -> Choices:
        lands = self.world.lands_held(self.seat)
        seas = sorted({sea for land in lands for sea in TERRITORIES[land] if sea in COASTAL_SEAS})
        weapons = [Choice(weapon, f"{in_words(WEAPON_COSTS[weapon])} each") for weapon in WEAPONS]
        sites = [
            Choice(
                place,
                f"{self.unit(place)} at {UNIT_PRICE}, and a set for every {UNITS_PER_SET}; "
                f"{self.world.force(self.seat, place).units} there",
            )
            for place in (*lands, *seas)
        ]
        return [choice for choice in (*weapons, *sites) if self.most(Build(what=choice.value, count=1))]

    @offers(Build.count)
    def offer_count(self, partial: PartialOrder) -> range:
        return range(1, self.most(Build(what=partial["what"], count=100)) + 1)

    def unit(self, place: str) -> str:
        return ARMIES if place in TERRITORIES else NAVIES

    def limits(self, order: Build) -> Iterator[Limit]:
        power = self.power
        what = order.what
        if what in WEAPONS:
            require_second_cycle(self.game)
            if what not in power.researched:
                raise Refusal(f"You must research {what} first.", "B48", instead=f"research {what}")
            if power.researched[what] >= self.game.state.round:
                raise Refusal(f"You can build more {what} from next cycle.", "B49")
            yield from (self.affordable(good, n, ONE[what], "B47") for good, n in WEAPON_COSTS[what].items())
            room = power.storage - power.stock[what]
            yield Limit(room, f"Your supply centre has room for {room} more {what}.", "B5")
            return
        self.require_site(order)
        yield self.affordable(CASH, UNIT_PRICE, "a unit", "B45")
        most = -power.built % UNITS_PER_SET + UNITS_PER_SET * power.sets
        yield Limit(
            most, f"Every three units take a set, so you can build {counted(most, 'more unit')}.", "B45"
        )

    def require_site(self, order: Build) -> None:
        """B46."""
        world = self.world
        place = order.what
        if order.unit not in (None, self.unit(place)):
            raise Refusal("Armies are built in a territory, and navies in a light-blue sea.", "B46")
        if place in TERRITORIES:
            if world.holder(place) != self.seat:
                held = listed(world.lands_held(self.seat), "or")
                raise Refusal(f"You don't hold {place}. You can build armies in {held}.", "B46")
            return
        shores = {world.holder(land) for land in COASTAL_SEAS.get(place, ()) if land in TERRITORIES} - {None}
        if self.seat not in shores:
            raise Refusal("Navies are built in a light-blue sea beside a territory that you hold.", "B46")
        if world.holder(place) not in (None, self.seat):
            raise Refusal(f"A rival's navy is in {place}.", "B46")
        if len(shores) > 1 and world.holder(place) is None:
            raise Refusal(f"{place} touches a rival's territory, so you need a navy there first.", "B46")

    def cost(self, what: str, count: int) -> Goods:
        if what in WEAPONS:
            return {good: each * count for good, each in WEAPON_COSTS[what].items()}
        built = self.power.built
        sets = ceil((built + count) / UNITS_PER_SET) - ceil(built / UNITS_PER_SET)
        return {CASH: UNIT_PRICE * count, **dict.fromkeys(RESOURCES, sets)}

    def foresee(self, order: Build) -> str:
        return self.price_tag(self.cost(order.what, self.most(order)))

    def carry_out(self, order: Build, count: int) -> None:
        power = self.power
        what = order.what
        cost = self.pay(self.cost(what, count))
        if what in WEAPONS:
            power.receive(what, count)
            self.game.tell(Built(self.seat, what, count, cost))
            return
        power.built += count
        self.world.station(self.seat, what, **{self.unit(what): count})
        self.game.tell(Built(self.seat, self.unit(what), count, cost, what))


def neutrals_build(game: Game[World]) -> None:
    world = game.world
    nuke = WEAPON_COSTS[NUKES]
    for name in sorted(filter(world.is_free, world.neutrals)):
        neutral = world.neutrals[name]
        if neutral.builds_nukes and neutral.cash >= nuke[CASH] and neutral.spare(MINERALS):
            for good, count in nuke.items():
                neutral.receive(good, -count)
            neutral.receive(NUKES, 1)
            game.tell(Built(name, NUKES, 1, dict(nuke)))
        armies = min(UNITS_PER_SET * min(map(neutral.spare, RESOURCES)), neutral.cash // UNIT_PRICE)
        if armies:
            sets = ceil(armies / UNITS_PER_SET)
            neutral.spend_sets(sets)
            neutral.cash -= UNIT_PRICE * armies
            world.station(name, name, armies)
            cost = {CASH: UNIT_PRICE * armies, **dict.fromkeys(RESOURCES, sets)}
            game.tell(Built(name, ARMIES, armies, cost, name))
