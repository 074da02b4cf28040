"""B21, B22 and B79: buying units, repairing factories, and China's recruits."""

from collections import Counter
from collections.abc import Callable

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.game import Game
from engine.core.orders import Share, how_many
from engine.core.refusal import Refusal
from engine.core.words import counted
from engine.worldwar.board import CHINA, UNITED_STATES
from engine.worldwar.drafting import DraftedPhase, Drafting
from engine.worldwar.events import Bought, Recruited
from engine.worldwar.orders import Buy, ChinaFirst, Engage, Move, Repair, Rocket, Sortie, Strike
from engine.worldwar.state.factories import outputs
from engine.worldwar.state.war import Phase, War
from engine.worldwar.state.world import World
from engine.worldwar.units import FACTORY, FACTORY_PRODUCTION, INFANTRY, PROFILES, price


class Purchase(DraftedPhase, tag="purchase"):
    phase = Phase.PURCHASE
    followers = (Move, Sortie, Rocket, Strike, Engage, ChinaFirst)
    silence = "nothing more is bought"

    def skipped(self, war: War) -> bool:
        return not war.has_capital(war.turn.power)

    def task(self, game: Game[World]) -> str:
        war = game.world.public
        return f"Buy units for {war.turn.power} with {war.nations[war.turn.power].money} IPC"

    def caution(self, war: War) -> str | None:
        nation = war.nations[war.turn.power]
        room = sum(outputs(war).values())
        bought = sum(count for kind, count in nation.reserve.items() if kind != FACTORY)
        if bought > room:
            return (
                f"You have {counted(bought, 'unit')} to place, and your factories can place {room} this turn."
            )
        if nation.money >= PROFILES[INFANTRY].cost and bought < room:
            return (
                f"You have {nation.money} IPC unspent, "
                f"and room to place {counted(room - bought, 'more unit')}."
            )
        return None

    def commit(self, game: Game[World], before: War) -> None:
        war = game.world.war
        if (bought := _bought(before, war)).units or bought.repairs:
            game.tell(bought)
        if war.turn.power == UNITED_STATES and (recruits := len(war.held_by(CHINA)) // 2):
            reserve = war.nations[CHINA].reserve
            reserve[INFANTRY] = reserve.get(INFANTRY, 0) + recruits
            game.tell(Recruited(recruits))


def _bought(before: War, war: War) -> Bought:
    power = war.turn.power
    units = Counter(war.nations[power].reserve) - Counter(before.nations[power].reserve)
    repairs = Counter(before.factories) - Counter(war.factories)
    money = war.nations[power].money
    return Bought(power, dict(units), dict(repairs), money, before.nations[power].money - money)


def bill(cost: int, money: int) -> str:
    return f"{cost} IPC, leaving {money - cost}"


def _pay(war: War, cost: int) -> None:
    nation = war.nations[war.turn.power]
    if cost > nation.money:
        raise Refusal(f"That costs {cost} IPC, and {war.turn.power} has {nation.money} left.", "B21")
    nation.money -= cost


def _receipt(action: Drafting[Buy] | Drafting[Repair]) -> None:
    bought = _bought(action.world.public, action.war)
    bought.to = (action.seat,)
    action.game.tell(bought)


def _strengths(kind: str) -> str:
    profile = PROFILES[kind]
    return f", attack {profile.attack}, defence {profile.defence}" if profile.attack else ""


def _biller(each: int, money: int) -> Callable[[int], str]:
    return lambda count: bill(count * each, money)


class Buying(Drafting[Buy]):
    takes = Buy

    def cost(self, units: tuple[Share, ...]) -> int:
        known = self.war.nations[self.war.turn.power].technologies
        return sum(share.count * price(share.name, known) for share in units)

    @offers(Buy.units)
    def offer_units(self, partial: PartialOrder) -> Choices:
        chosen: tuple[Share, ...] = partial.get("units", ())
        left = self.war.nations[self.war.turn.power].money - self.cost(chosen)
        prices = {kind: self.cost((Share(1, kind),)) for kind in PROFILES}
        more = [
            Choice(
                kind,
                f"{each} of your {left} IPC{_strengths(kind)}",
                most=left // each,
                bill=_biller(each, left),
            )
            for kind, each in prices.items()
            if each <= left and kind not in {share.name for share in chosen}
        ]
        return [Choice(chosen, f"{left} IPC left"), *more] if chosen else more

    def draft(self, war: War, order: Buy) -> None:
        _pay(war, self.cost(order.units))
        reserve = war.nations[war.turn.power].reserve
        for share in order.units:
            reserve[share.name] = reserve.get(share.name, 0) + share.count
        _receipt(self)


def repair_cost(war: War, points: int) -> int:
    """B19: at half price it is the turn's total that is rounded up."""
    if not war.has(war.turn.power, FACTORY_PRODUCTION):
        return points
    return (war.turn.repaired + points + 1) // 2 - (war.turn.repaired + 1) // 2


def repairable(war: War, territory: str) -> range:
    damage = war.factories.get(territory, 0) if war.control.get(territory) == war.turn.power else 0
    money = war.nations[war.turn.power].money
    return range(1, 1 + sum(repair_cost(war, points) <= money for points in range(1, damage + 1)))


class Repairing(Drafting[Repair]):
    takes = Repair

    @offers(Repair.territory)
    def offer_territory(self, partial: PartialOrder) -> Choices:
        war = self.war
        money = war.nations[war.turn.power].money
        return [
            Choice(name, f"{damage} damage, {repair_cost(war, damage)} of your {money} IPC to mend it all")
            for name, damage in war.factories.items()
            if repairable(war, name)
        ]

    @offers(Repair.points)
    def offer_points(self, partial: PartialOrder) -> Choices:
        return repairable(self.war, partial["territory"])

    def foresee(self, order: Repair) -> str:
        cost = repair_cost(self.war, how_many(order.points, repairable(self.war, order.territory)))
        return bill(cost, self.war.nations[self.war.turn.power].money)

    def draft(self, war: War, order: Repair) -> None:
        damage = war.factories.get(order.territory, 0)
        if not damage or war.control[order.territory] != war.turn.power:
            raise Refusal(f"{war.turn.power} has no damaged factory in {order.territory}.", "B22")
        points = how_many(order.points, repairable(war, order.territory) or range(1, 2))
        if points > damage:
            raise Refusal(f"The factory in {order.territory} has only {damage} damage.", "B22")
        _pay(war, repair_cost(war, points))
        war.factories[order.territory] -= points
        war.turn.repaired += points
        _receipt(self)
