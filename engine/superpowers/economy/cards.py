"""Turning cards: prospecting for companies (B23, B24) and research (B48, B49)."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.orders import Field
from engine.core.refusal import Refusal
from engine.core.words import percent
from engine.superpowers.board import CASH, COMPANIES, MINERALS, NUKES, RESOURCES, WEAPONS
from engine.superpowers.economy.building import ONE, WEAPON_COSTS, require_second_cycle
from engine.superpowers.economy.payday import share_of
from engine.superpowers.events import Searched
from engine.superpowers.options import CARD_PRICE
from engine.superpowers.orders import Prospect, Research
from engine.superpowers.stage_actions import Guess, Limit, StageAction
from engine.superpowers.state.descriptions import amount, in_words
from engine.superpowers.state.unrest import coup_risk, coups_follow

USUAL_CARDS = 10
TRIES = 3

S = TypeVar("S", bound=Prospect | Research)


def kind_of(card: str) -> str:
    """A company's resource, or a weapon."""
    return COMPANIES[card].resource if card in COMPANIES else card


class Searching(StageAction[S]):
    is_a_gamble = True

    @property
    def card_price(self) -> int:
        return CARD_PRICE

    def wanted(self, order: S) -> int:
        return order.cards or USUAL_CARDS

    def cards_paid_for(self, order: S, rule: str, beyond: int = 0) -> Limit:
        limit = self.affordable(CASH, self.card_price, "a card", rule, beyond=beyond)
        return limit._replace(soft=True)

    def resolve(self, order: S) -> bool:
        """Turning fewer cards than the most allowed is no news."""
        if cards := self.most(order):
            self.carry_out(order, cards)
            return True
        return super().resolve(order)

    def doubt(self, order: S) -> tuple[int, str]:
        return (0, "") if self.most(order) and not order.cards else super().doubt(order)

    def chance(self, sought: str, cards: int) -> float:
        deck = [kind_of(card) for card in self.world.deck()]
        missing = 1.0
        for turned in range(min(cards, len(deck))):
            missing *= max(0, 1 - deck.count(sought) / (len(deck) - turned))
        return 1 - missing

    def card_choices(self, sought: str, most: Callable[[int], int], besides: int = 0) -> Choices:
        numbers = sorted({most(cards) for cards in (1, 2, 3, 5, USUAL_CARDS, 15, 20, 30, 50)}, reverse=True)
        costs = {cards: self.price_tag({CASH: cards * self.card_price + besides}) for cards in numbers}
        return [
            Choice(cards, f"{percent(self.chance(sought, cards))} to find it, for up to {cost}")
            for cards, cost in costs.items()
        ]

    def turn_cards(self, sought: str, most: int) -> tuple[str, ...]:
        """They all go back afterwards, so the deck needs no order."""
        deck = list(self.world.deck())
        stacked = self.world.stacked
        cards: list[str] = []
        while len(cards) < most and not (cards and kind_of(cards[-1]) == sought):
            if stacked and stacked[0] in deck:
                cards.append(deck.pop(deck.index(stacked.pop(0))))
            else:
                cards.append(self.game.draw_from(deck))
        self.power.cash -= self.card_price * len(cards)
        return tuple(cards)


class Prospecting(Searching[Prospect]):
    takes = Prospect
    stage = 7

    @offers(Prospect.good)
    def offer_good(self, partial: PartialOrder) -> Choices:
        return [
            Choice(good, f"{self.card_price} a card; {percent(self.chance(good, 1))} of the cards are one")
            for good in RESOURCES
            if self.most(Prospect(good))
        ]

    @offers(Prospect.cards)
    def offer_cards(self, partial: PartialOrder) -> Choices:
        return self.card_choices(partial["good"], lambda cards: self.most(Prospect(partial["good"], cards)))

    def limits(self, order: Prospect) -> Iterator[Limit]:
        if self.power.tries >= TRIES:
            raise Refusal(f"You may prospect {TRIES} times a cycle.", "B24")
        if order.good not in map(kind_of, self.world.deck()):
            raise Refusal(f"The deck has no {order.good} company left.", "R13")
        yield self.cards_paid_for(order, "B23")

    def rehearse(self, order: Prospect, guess: Guess) -> None:
        if guess is Guess.COMMITTED:
            self.pay({CASH: self.card_price * self.most(order)})
        self.power.tries += 1

    def carry_out(self, order: Prospect, count: int) -> None:
        world = self.world
        self.power.tries += 1
        cards = self.turn_cards(order.good, count)
        found = kind_of(cards[-1]) == order.good
        barred = ""
        share: int | None = 0
        if found:
            territory = COMPANIES[cards[-1]].territory
            if territory in world.clouds:
                barred = "under a cloud"
            elif world.holder(territory) not in (None, self.seat):
                barred = "in a rival's territory"
            else:
                world.companies[cards[-1]] = self.seat
                share = share_of(world, self.seat, cards[-1])
        cost = self.card_price * len(cards)
        self.game.tell(Searched(self.seat, order.good, cards, cost, found and not barred, barred, share))


class Researching(Searching[Research]):
    takes = Research
    stage = 6

    @property
    def card_price(self) -> int:
        return self.world.options.research_card_price

    @offers(Research.weapon)
    def offer_weapon(self, partial: PartialOrder) -> Choices:
        return [
            Choice(
                weapon,
                f"{self.card_price} a card, then {in_words(WEAPON_COSTS[weapon])}; "
                f"{percent(self.chance(weapon, USUAL_CARDS))} in {USUAL_CARDS} cards",
            )
            for weapon in WEAPONS
            if self.most(Research(weapon))
        ]

    @offers(Research.cards)
    def offer_cards(self, partial: PartialOrder) -> Choices:
        weapon = partial["weapon"]
        first = WEAPON_COSTS[weapon][CASH]
        return self.card_choices(weapon, lambda cards: self.most(Research(weapon, cards)), first)

    def asks(self, field: Field, partial: PartialOrder) -> str:
        if partial.get("weapon") != NUKES or not coups_follow(self.world, self.game.state.round + 1):
            return field.slot.asks
        return f"{field.slot.asks} Firing a nuke risks a coup: {coup_risk(self.world, self.seat, 1)}."

    def limits(self, order: Research) -> Iterator[Limit]:
        weapon = order.weapon
        cost = WEAPON_COSTS[order.weapon]
        require_second_cycle(self.game)
        if weapon in self.power.researched:
            raise Refusal(f"You have already researched {weapon}.", "B49")
        if self.power.stock[MINERALS] < cost[MINERALS]:
            needed = amount(cost[MINERALS], MINERALS)
            raise Refusal(f"Research needs the {needed} for {ONE[weapon]} in stock.", "B48")
        yield self.cards_paid_for(order, "B48", beyond=cost[CASH])

    def rehearse(self, order: Research, guess: Guess) -> None:
        if guess is Guess.COMMITTED and (cards := self.most(order)):
            self.pay({CASH: self.card_price * cards})
            self.pay(WEAPON_COSTS[order.weapon])
            self.power.researched[order.weapon] = self.game.state.round

    def carry_out(self, order: Research, count: int) -> None:
        weapon = order.weapon
        cards = self.turn_cards(weapon, count)
        cost = self.card_price * len(cards)
        if found := cards[-1] == weapon:
            self.power.researched[weapon] = self.game.state.round
            cost += self.pay(WEAPON_COSTS[weapon])[CASH]
            self.power.receive(weapon, 1)
        self.game.tell(Searched(self.seat, weapon, cards, cost, found))
