"""B25, R5 and T7: deals between powers. B64: the agreement to stop."""

from collections import Counter
from collections.abc import Sequence

from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Field, Share
from engine.core.refusal import Refusal
from engine.core.words import listed
from engine.superpowers.board import CASH, COMPANIES, SUPPLIES
from engine.superpowers.events import DealNews, DetenteVoted
from engine.superpowers.orders import Accept, Detente, Offer, Reject
from engine.superpowers.stage_actions import rival_named
from engine.superpowers.state.descriptions import amount
from engine.superpowers.state.elimination import richest
from engine.superpowers.state.public import PublicWorld
from engine.superpowers.state.world import Deal, World

MOST_ACCEPTED = 10
"""How many of a power's deals may wait to settle."""
_ROUND_SUMS = (
    *range(10, 100, 10),
    *range(100, 1000, 50),
    *range(1000, 3000, 100),
    *range(3000, 10_000, 500),
    *range(10_000, 20_001, 1000),
)


def lot_in_words(lot: Sequence[Share]) -> str:
    return listed(s.name if s.name in COMPANIES else amount(s.count, s.name) for s in lot) or "nothing"


def shortfall(world: PublicWorld, seat: Seat, lot: Sequence[Share]) -> str | None:
    """Why a power can't hand this over now."""
    for share in lot:
        if share.name not in COMPANIES:
            if world.powers[seat].has(share.name) < share.count:
                return f"{world.name_of(seat)} doesn't have {amount(share.count, share.name)}."
        elif world.companies.get(share.name) != seat:
            return f"{world.name_of(seat)} doesn't own {share.name}."
        elif world.holder(COMPANIES[share.name].territory):
            return f"{share.name} is in held territory, and goes with it."
    return None


def _announce(game: Game[World], news: str, deal: Deal, reason: str = "") -> None:
    to = None if news == "settled" else (deal.seat, deal.partner)
    game.tell(DealNews(news, deal.seat, deal.partner, deal.number, deal.gives, deal.wants, reason, to=to))


def settle_deals(game: Game[World], players: Sequence[Seat]) -> None:
    """The accepted deals of those who played the stage settle whole, or fail whole."""
    world = game.world
    for deal in [deal for deal in world.deals if deal.accepted and {deal.seat, deal.partner} & set(players)]:
        world.deals.remove(deal)
        sides = ((deal.seat, deal.partner, deal.gives), (deal.partner, deal.seat, deal.wants))
        if reason := next(filter(None, (shortfall(world, giver, lot) for giver, _, lot in sides)), None):
            _announce(game, "failed", deal, reason)
            continue
        for giver, _, lot in sides:
            for share in (share for share in lot if share.name not in COMPANIES):
                world.powers[giver].receive(share.name, -share.count)
        for _, taker, lot in sides:
            for share in lot:
                if share.name in COMPANIES:
                    world.companies[share.name] = taker
                else:
                    world.powers[taker].receive(share.name, share.count)
        _announce(game, "settled", deal)


def lapse_offers(game: Game[World]) -> None:
    for deal in [deal for deal in game.world.deals if not deal.accepted]:
        game.world.deals.remove(deal)
        _announce(game, "lapsed", deal)
    game.world.offers_made.clear()


def _open_offer(world: World, seat: Seat, partner: Seat) -> Deal | None:
    return next((d for d in world.deals if (d.seat, d.partner) == (seat, partner) and not d.accepted), None)


def _sums_within(cash: int) -> tuple[int, ...]:
    return (*(each for each in _ROUND_SUMS if each < cash), max(1, cash))


def _merged(lot: Sequence[Share], cash: int | None) -> tuple[Share, ...]:
    totals = Counter({CASH: cash} if cash else {})
    for share in lot:
        totals[share.name] += share.count
    return tuple(Share(1 if name in COMPANIES else count, name) for name, count in totals.items())


class Offering(Action[World, Offer]):
    takes = Offer

    @offers(Offer.partner)
    def offer_partner(self, partial: PartialOrder) -> Choices:
        rivals = (seat for seat in self.game.playing if seat != self.seat)
        return [Choice(self.world.name_of(seat)) for seat in rivals]

    def wares(self, seat: Seat, chosen: tuple[Share, ...]) -> list[Choice]:
        power = self.world.powers[seat]
        taken = {share.name for share in chosen}
        goods = [
            Choice(good, f"has {power.has(good):,}", most=max(1, power.has(good)))
            for good in (CASH, *SUPPLIES)
        ]
        goods[0] = goods[0]._replace(counts=_sums_within(power.cash))
        companies = [
            Choice(c) for c in self.world.owned(seat) if not shortfall(self.world, seat, [Share(1, c)])
        ]
        return [choice for choice in (*goods, *companies) if choice.value not in taken]

    @offers(Offer.gives)
    def offer_gives(self, partial: PartialOrder) -> Choices:
        chosen = partial.get("gives", ())
        return [Choice(chosen, label="Nothing"), *self.wares(self.seat, chosen)]

    @offers(Offer.wants)
    def offer_wants(self, partial: PartialOrder) -> Choices:
        chosen = partial.get("wants", ())
        enough = [Choice(chosen, label="Nothing")] if chosen or partial.get("gives") else []
        return [*enough, *self.wares(rival_named(self.game, self.seat, partial["partner"]), chosen)]

    def obey(self, order: Offer) -> None:
        world = self.world
        partner = rival_named(self.game, self.seat, order.partner)
        gives = _merged(order.gives, order.payment)
        wants = _merged(order.wants, order.price)
        if not gives and not wants:
            raise Refusal("A deal needs something on at least one side.", "B25", instead=Offer.example)
        for giver, lot in ((self.seat, gives), (partner, wants)):
            if reason := shortfall(world, giver, [share for share in lot if share.name in COMPANIES]):
                raise Refusal(reason, "R5")
        if older := _open_offer(world, self.seat, partner):
            world.deals.remove(older)
        key = f"{self.seat}>{partner}"
        world.offers_made[key] = world.offers_made.get(key, 0) + 1
        world.deals.append(Deal(self.seat, partner, world.offers_made[key], gives, wants))
        _announce(self.game, "offered", world.deals[-1])


class Accepting(Action[World, Accept]):
    takes = Accept

    @property
    def busy(self) -> bool:
        return sum(deal.accepted and deal.partner == self.seat for deal in self.world.deals) >= MOST_ACCEPTED

    @offers(Accept.partner)
    def offer_partner(self, partial: PartialOrder) -> Choices:
        return [
            Choice(
                self.world.name_of(deal.seat), f"{lot_in_words(deal.gives)} for {lot_in_words(deal.wants)}"
            )
            for deal in self.world.deals
            if deal.partner == self.seat and not deal.accepted and not self.busy
        ]

    @offers(Accept.number)
    def offer_number(self, partial: PartialOrder) -> Choices:
        deal = _open_offer(self.world, rival_named(self.game, self.seat, partial["partner"]), self.seat)
        return (
            [Choice(deal.number, f"{lot_in_words(deal.gives)} for {lot_in_words(deal.wants)}")]
            if deal
            else ()
        )

    def obey(self, order: Accept) -> None:
        partner = rival_named(self.game, self.seat, order.partner)
        name = self.world.name_of(partner)
        deal = _open_offer(self.world, partner, self.seat)
        if deal is None:
            raise Refusal(f"{name} has no offer open to you.", "B25")
        # Without the number, an offer that was changed a moment ago could be accepted unseen.
        if (order.number or 1) != deal.number:
            terms = f"{lot_in_words(deal.gives)} for {lot_in_words(deal.wants)}"
            reason = f"{name}'s open offer is number {deal.number}: {terms}. Accept it by its number."
            raise Refusal(reason, "T7", instead=f"accept {name} {deal.number}")
        if self.busy:
            raise Refusal(f"{MOST_ACCEPTED} deals that you accepted are still waiting to settle.", "R5")
        self.world.deals.remove(deal)
        deal.accepted = True
        self.world.deals.append(deal)
        _announce(self.game, "accepted", deal)


class Rejecting(Action[World, Reject]):
    takes = Reject

    def talks_with(self, partner: Seat) -> list[Deal]:
        return [d for d in self.world.deals if not d.accepted and {d.seat, d.partner} == {self.seat, partner}]

    @offers(Reject.partner)
    def offer_partner(self, partial: PartialOrder) -> Choices:
        return [Choice(self.world.name_of(seat)) for seat in self.game.playing if self.talks_with(seat)]

    def obey(self, order: Reject) -> None:
        partner = rival_named(self.game, self.seat, order.partner)
        if not (talks := self.talks_with(partner)):
            name = self.world.name_of(partner)
            raise Refusal(f"No offer is open between you and {name}. An accepted deal is binding.", "R5")
        for deal in talks:
            self.world.deals.remove(deal)
            _announce(self.game, "rejected", deal)


class Voting(Action[World, Detente]):
    takes = Detente

    @offers(Detente.off)
    def offer_off(self, partial: PartialOrder) -> Choices:
        agreed = self.world.powers[self.seat].wants_detente
        if agreed:
            return [Choice(True, "everyone is told", "Play on")]
        leaders = listed(map(self.world.name_of, richest(self.game)))
        note = f"only if all agree; the richest wins, now {leaders}"
        return [Choice(False, note, "Propose it")]

    def asks(self, field: Field, partial: PartialOrder) -> str:
        if self.world.powers[self.seat].wants_detente:
            return field.slot.asks
        return "Propose to everyone that the game ends after this cycle?"

    def obey(self, order: Detente) -> None:
        power = self.world.powers[self.seat]
        if power.wants_detente != order.off:
            raise Refusal(f"You have {'not' if order.off else 'already'} agreed to détente.", "B64")
        power.wants_detente = not order.off
        self.game.tell(DetenteVoted(self.seat, power.wants_detente))
