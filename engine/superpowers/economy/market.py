"""Selling and buying: on the market (B20-B22), or with neutrals (P14-P22, R22-R25)."""

from collections.abc import Iterator
from typing import ClassVar, TypeVar

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.refusal import Refusal
from engine.core.words import counted, percent, titled
from engine.superpowers.board import CASH, NUKES, PRICES, RESOURCES
from engine.superpowers.events import NukeStudied, Traded
from engine.superpowers.orders import Buy, Sell
from engine.superpowers.stage_actions import Guess, Limit, StageAction
from engine.superpowers.state.descriptions import amount

NUKE_PRICE = 500
MARKET = "market"
"""The picture of prices, stocks and partners."""

T = TypeVar("T", Sell, Buy)


class Trading(StageAction[T]):
    sign: ClassVar[int]
    """1 for a purchase, -1 for a sale."""
    action: ClassVar[str]
    anyone: ClassVar[str]
    """The partner of an order that names none."""
    picture = MARKET

    def capacity(self, neutral: str, good: str) -> Limit:
        """How much a neutral can trade."""
        raise NotImplementedError

    def price(self, good: str) -> int:
        return NUKE_PRICE if good == NUKES else self.world.price(good)

    def partners(self, good: str) -> list[str]:
        """The neutrals that could trade some, the one that could trade most first."""
        free = {
            name: self.capacity(name, good).most for name in self.world.neutrals if self.world.is_free(name)
        }
        return sorted((name for name in free if free[name]), key=lambda name: (-free[name], name))

    def partner(self, order: T) -> str | None:
        """The neutral that the order names, or else the best. None on the market."""
        world = self.world
        if not world.options.overlay:
            if order.neutral or order.good == NUKES:
                reason = "Without the political overlay neutrals don't trade, and the market takes no nukes."
                raise Refusal(reason, "B20")
            return None
        if order.neutral and not world.is_free(order.neutral):
            fault = "is under military control" if order.neutral in world.neutrals else "isn't a neutral"
            raise Refusal(f"{order.neutral} {fault}. Only free neutrals trade; offer a power a deal.", "R22")
        if partner := order.neutral or next(iter(self.partners(order.good)), None):
            return partner
        raise Refusal(f"No neutral can {'sell' if self.sign > 0 else 'pay for'} any {order.good}.", "R23")

    def shared_limits(self, order: T) -> Iterator[Limit]:
        if f"{self.action} {order.good}" in self.power.traded:
            raise Refusal(f"You trade {order.good} once a stage. Cancel the other order to change it.", "B22")
        price = self.price(order.good)
        if order.limit is not None and (price - order.limit) * self.sign > 0:
            side = "above" if self.sign > 0 else "below"
            raise Refusal(f"The price of {order.good} is {price:,}, {side} your {order.limit:,}.", "T5")
        if partner := self.partner(order):
            yield self.capacity(partner, order.good)

    @offers(Sell.neutral)
    def offer_neutral(self, partial: PartialOrder) -> Choices:
        good = partial["good"]
        verb = "can spare" if self.sign > 0 else "can pay for"
        named: list[Choice] = []
        for name in self.partners(good):
            note = f"{verb} {self.capacity(name, good).most}, unless a rival is first"
            if good == NUKES:
                note += f"; {percent(self.world.neutrals[name].ideology / 6)} to learn from it"
            named.append(Choice(name, note))
        return [Choice(None, "chosen when your go comes", titled(self.anyone)), *named] if named else ()

    @offers(Sell.limit)
    def offer_limit(self, partial: PartialOrder) -> Choices:
        if partial["good"] == NUKES:
            return ()
        now = self.price(partial["good"])
        track = sorted({price for price in PRICES if price >= self.world.options.lowest_price})
        worse: list[int] = [price for price in track[:: self.sign] if (price - now) * self.sign >= 0]
        return [Choice(None, self.foresee(self.takes(**partial)), "Any price"), *map(Choice, worse)]

    def foresee(self, order: T) -> str:
        count = self.most(order)
        total = count * self.price(order.good)
        salaries = " after salaries" if self.world.stage == 1 else ""
        cash = self.power.cash - self.sign * total
        left = f"{total:,} at today's price; leaves you {cash:,} cash{salaries}"
        return (
            left if order.good == NUKES else f"{left}, and the price at {PRICES[self.marker(order, count)]:,}"
        )

    def marker(self, order: T, count: int) -> int:
        """Where the trade leaves the price: a step for each unit, or with a neutral for the lot."""
        options = self.world.options
        now = self.world.markers[order.good]
        lowest = min(now, PRICES.index(options.lowest_price))
        return min(max(now + self.sign * (1 if options.overlay else count), lowest), len(PRICES) - 1)

    def carry_out(self, order: T, count: int) -> None:
        world = self.world
        good = order.good
        partner = self.partner(order)
        price = self.price(good)
        gained = count * self.sign
        self.power.cash -= gained * price
        wasted = gained - self.power.receive(good, gained)
        self.power.traded.append(f"{self.action} {good}")
        if partner:
            world.neutrals[partner].cash += gained * price
            world.neutrals[partner].receive(good, -gained)
        if good != NUKES:
            world.markers[good] = self.marker(order, count)
        self.game.tell(Traded(self.seat, good, gained, price, self.price(good), partner, wasted))
        if partner:
            self.record(partner, good)

    def record(self, partner: str, good: str) -> None:
        raise NotImplementedError


class Selling(Trading[Sell]):
    takes = Sell
    stage = 3
    sign = -1
    action = "sold"
    anyone = "whoever can pay most"

    @offers(Sell.good)
    def offer_good(self, partial: PartialOrder) -> Choices:
        return [
            Choice(good, f"{self.power.stock[good]} in stock, at {self.price(good):,}")
            for good in sorted((*RESOURCES, NUKES), key=lambda good: (good == NUKES, -self.price(good)))
            if self.most(Sell(good=good))
        ]

    @offers(Sell.count)
    def offer_count(self, partial: PartialOrder) -> range:
        return range(1, self.most(Sell(**partial)) + 1)

    def capacity(self, neutral: str, good: str) -> Limit:
        cash = self.world.neutrals[neutral].cash
        price = self.price(good)
        return Limit(cash // price, f"{neutral} has {cash:,} to spend, at {price:,} each.", "R23", soft=True)

    def limits(self, order: Sell) -> Iterator[Limit]:
        yield from self.shared_limits(order)
        stock = self.power.stock[order.good]
        yield Limit(stock, f"You have {amount(stock, order.good)} to sell.", "B20")
        if order.good == NUKES:
            yield Limit(1, "You may sell one nuke a cycle.", "R25")

    def record(self, partner: str, good: str) -> None:
        """P33: a neutral may learn from a nuke."""
        neutral = self.world.neutrals[partner]
        if good == NUKES:
            neutral.seller = self.seat
            if not neutral.builds_nukes:
                roll = self.game.roll(partner)
                neutral.builds_nukes = roll <= neutral.ideology
                self.game.tell(NukeStudied(partner, roll, neutral.builds_nukes))

    def rehearse(self, order: Sell, guess: Guess) -> None:
        # A rehearsal must roll no dice, so the buyer is taken to have nothing to learn.
        for neutral in self.world.neutrals.values():
            neutral.builds_nukes = True
        self.resolve(order)


class Buying(Trading[Buy]):
    takes = Buy
    stage = 7
    sign = 1
    action = "bought"
    anyone = "whoever can spare most"

    @offers(Buy.good)
    def offer_good(self, partial: PartialOrder) -> Choices:
        return [
            Choice(good, f"{self.power.stock[good]} in stock, at {self.price(good):,}")
            for good in sorted(RESOURCES, key=self.price)
            if self.most(Buy(good=good, count=1))
        ]

    @offers(Buy.count)
    def offer_count(self, partial: PartialOrder) -> range:
        room = self.power.storage - self.power.stock[partial["good"]]
        return range(1, self.most(Buy(**partial, count=room or len(PRICES))) + 1)

    def capacity(self, neutral: str, good: str) -> Limit:
        seller = self.world.neutrals[neutral]
        if f"sold {good}" in seller.traded:
            return Limit(0, f"{neutral} has already sold {good} this cycle.", "R24")
        reason = f"{neutral} has {amount(seller.stock[good], good)}, and keeps {seller.ideology}, its PI."
        return Limit(seller.spare(good), reason, "P22", soft=True)

    def limits(self, order: Buy) -> Iterator[Limit]:
        yield from self.shared_limits(order)
        yield self.affordable(CASH, self.price(order.good), f"each unit of {order.good}", "B21")

    def warning(self, order: Buy) -> str | None:
        excess = self.power.stock[order.good] + self.most(order) - self.power.storage
        return f"You can't store {counted(excess, 'unit')} of that." if excess > 0 else None

    def record(self, partner: str, good: str) -> None:
        self.world.neutrals[partner].traded.append(f"sold {good}")
