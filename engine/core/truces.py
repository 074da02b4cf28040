"""Making and unmaking pacts: the orders that every game has for it."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, TypeVar

from engine.core.actions import Action, Choice, Choices, PartialOrder, Shortcut, offers
from engine.core.breaches import News, Warfare, amend, live_pacts, report
from engine.core.events import Seat
from engine.core.orders import Flag, Name, Names, Number, Order
from engine.core.pact import Pact
from engine.core.refusal import Refusal
from engine.core.words import listed, titled

USUAL_LENGTH = 2
"""In rounds after the present one."""
LONGEST = 10
MOST_OFFERS = 3
"""To one seat in one round, since each is a message."""

_TRUCE = "truce|pact|ceasefire|peace"
_TERMS = (
    "[on {border}] [on the {border} border] [until round|year|cycle {until}] [until {until}] "
    "[until the end of round|year|cycle {until}] "
    "[for {rounds} rounds|round|years|year|cycles|cycle] [{secret}]"
)


class Truce(Order, tag="truce", kw_only=True):
    """If the table has pacts, offer a truce: public, everywhere and for 2 more rounds, unless you say."""

    partner: Annotated[str | None, Name("Offer a truce to whom?", "party", label="with")] = None
    border: Annotated[tuple[str, ...] | None, Names("Everywhere, or on which border?", "place")] = None
    until: Annotated[int | None, Number("Until the end of which round?")] = None
    rounds: Annotated[int | None, Number("Or for how many more rounds?", typed_only=True)] = None
    secret: Annotated[bool, Flag("Keep it secret from the table?", "secret")] = False

    phrasings = (
        f"truce|pact [with {{partner}}] {_TERMS}",
        f"truce|pact {{partner}} {_TERMS}",
        f"propose|offer [a] [public] [{{secret}}] {_TRUCE} [with|to {{partner}}] {_TERMS}",
        f"propose|offer [to] {{partner}} [a] [public] [{{secret}}] {_TRUCE} {_TERMS}",
    )
    example = "truce until round 6"
    button = "Offer a truce"
    only_with = "pacts"


class TruceAnswer(Order):
    partner: Annotated[str | None, Name("The truce with whom?", "party", label="with")] = None

    only_with = "pacts"


def _answering(verbs: str) -> tuple[str, ...]:
    return (
        f"{verbs} [the|my|your|our] {_TRUCE} [offer] [with|from|to {{partner}}]",
        f"{verbs} [the|my|your|our] {_TRUCE} {{partner}}",
        f"{verbs} {{partner}} {_TRUCE}",
    )


class AcceptTruce(TruceAnswer, tag="accept-truce"):
    """Accept the truce that you were offered."""

    phrasings = _answering("accept")
    example = "accept truce"


class DeclineTruce(TruceAnswer, tag="decline-truce"):
    """Decline the truce that you were offered."""

    phrasings = _answering("decline|reject")
    example = "decline truce"


class WithdrawTruce(TruceAnswer, tag="withdraw-truce"):
    """Take back your offer of a truce, or agree to end one early. That takes both of you."""

    phrasings = _answering("withdraw|cancel")
    example = "withdraw truce"


A = TypeVar("A", bound=TruceAnswer)
O = TypeVar("O", bound=Order)  # noqa: E741


def terms(pact: Pact, round_name: str) -> str:
    """`a secret truce on the Peru–Brazil border, until the end of round 6`."""
    where = f" on the {'–'.join(pact.border)} border," if pact.border else ""
    return f"a {'secret ' * pact.is_secret}truce{where} until the end of {round_name} {pact.until}"


class Negotiating(Action[Any, O]):
    ahead = True

    def require_pacts(self) -> None:
        if self.game.state.pact_rule == "off":
            raise Refusal("This table plays without pacts. The lobby's option is “pacts”.", instead="")

    def between(self, other: Seat | None = None) -> list[Pact]:
        own = (pact for pact in live_pacts(self.game) if self.seat in pact.seats)
        return [pact for pact in own if other in (None, pact.other(self.seat))]

    def tell(self, news: News, pact: Pact) -> None:
        """What the table doesn't hear of leaves everyone's undo alone."""
        report(self.game, self.seat, news, pact)
        self.game.filed = self.game.events[-1].to is not None


class Proposing(Negotiating[Truce]):
    takes = Truce

    def rivals(self) -> list[Seat]:
        return [seat for seat in self.game.playing if seat not in self.game.side(self.seat)]

    def objection(self, partner: Seat) -> str | None:
        name = titled(partner)
        state = self.game.state
        if partner not in self.rivals():
            return f"A truce is made with an opponent who is still in the game, and {name} isn't one."
        if any(pact.stage == "offered" and pact.proposer == self.seat for pact in self.between(partner)):
            return f"{name} has yet to answer your last offer. “withdraw truce with {name}” takes it back."
        made = [
            pact
            for pact in state.pacts
            if (pact.seats, pact.offered_in) == ((self.seat, partner), state.round)
        ]
        if len(made) >= MOST_OFFERS:
            return f"You can make {name} only {MOST_OFFERS} offers in one {self.game.rules.round_name}."
        return None

    def borders(self, partner: Seat) -> list[tuple[str, str]]:
        warfare: Warfare[Any] = self.game.rules.warfare
        return [
            (ours, theirs)
            for ours, near in sorted(warfare.neighbours(self.game).items())
            if warfare.holder(self.game, ours) == self.seat
            for theirs in near
            if warfare.holder(self.game, theirs) == partner
        ]

    def offered(self) -> bool:
        return self.game.state.pact_rule != "off" and bool(self.offer_partner({}))

    @offers(Truce.partner)
    def offer_partner(self, partial: PartialOrder) -> Choices:
        return [Choice(seat) for seat in self.rivals() if not self.objection(seat)]

    @offers(Truce.border)
    def offer_border(self, partial: PartialOrder) -> Choices:
        borders = (Choice(pair, label="–".join(pair)) for pair in self.borders(partial["partner"]))
        return [Choice(None, label="Everywhere"), *borders]

    @offers(Truce.until)
    def offer_until(self, partial: PartialOrder) -> Choices:
        name = self.game.rules.round_name
        return [Choice(last, label=f"The end of {name} {last}") for last in self.span()]

    @offers(Truce.secret)
    def offer_secret(self, partial: PartialOrder) -> Choices:
        return [
            Choice(False, "The table is told once it is accepted", "Public"),
            Choice(True, "Only the two of you ever know", "Secret"),
        ]

    def span(self) -> range:
        now = self.game.state.round
        return range(max(now, 1), now + LONGEST + 1)

    def last_round(self, order: Truce) -> int:
        span = self.span()
        if order.until and order.rounds:
            raise Refusal("Say until when, or for how long, but not both.")
        last = order.until or self.game.state.round + (order.rounds or USUAL_LENGTH)
        if last not in span:
            name = self.game.rules.round_name
            raise Refusal(f"A truce made now can last until {name} {span[0]} to {span[-1]}, not {last}.")
        return last

    def border(self, order: Truce, partner: Seat) -> tuple[str, ...]:
        if not order.border:
            return ()
        borders = self.borders(partner)
        if found := [pair for pair in borders if sorted(pair) == sorted(order.border)]:
            return found[0]
        shared = listed(f"“{', '.join(pair)}”" for pair in borders) or "none"
        reason = f"A border is a place of yours and one of {titled(partner)}'s next to it."
        raise Refusal(f"{reason} You share {shared}.", instead="")

    def warning(self, order: Truce) -> str | None:
        """An offer with no terms of its own may be a slip, where there is a truce already."""
        if order.partner is None or order != Truce(partner=order.partner):
            return None
        name = self.game.rules.round_name
        held = listed(terms(pact, name) for pact in self.between(order.partner) if pact.stage == "agreed")
        last = self.last_round(order)
        offer = f"This offers a public one, everywhere, until the end of {name} {last}."
        return f"You two already have {held}. {offer}" if held else None

    def obey(self, order: Truce) -> None:
        self.require_pacts()
        rivals = self.rivals()
        if order.partner is None and len(rivals) > 1:
            raise Refusal(f"Say with whom: {listed(map(titled, rivals), 'or')}.", instead="")
        partner = order.partner or rivals[0]
        if objection := self.objection(partner):
            raise Refusal(objection, instead="")
        state = self.game.state
        pact = Pact(
            proposer=self.seat,
            partner=partner,
            offered_in=state.round,
            until=self.last_round(order),
            border=self.border(order, partner),
            is_secret=order.secret,
        )
        for countered in self.between(partner):
            if countered.stage == "offered":
                amend(self.game, countered, stage="closed")
        live = live_pacts(self.game)
        kept = [old for old in state.pacts if old in live or old.breaker or old.offered_in == state.round]
        state.pacts = [*kept, pact]
        self.tell("offered", pact)


class Answering(Negotiating[A]):
    none: ClassVar[str] = "Nobody has offered you a truce that is still open."

    def is_answerable(self, pact: Pact) -> bool:
        return pact.stage == "offered" and pact.partner == self.seat

    def answer(self, pact: Pact) -> None:
        raise NotImplementedError

    def answerable(self, other: Seat | None = None) -> list[Pact]:
        return list(filter(self.is_answerable, self.between(other)))

    def partners(self) -> list[Seat]:
        return list(dict.fromkeys(pact.other(self.seat) for pact in self.answerable()))

    def offered(self) -> bool:
        return bool(self.game.state.pacts and self.answerable())

    @offers(TruceAnswer.partner)
    def offer_partner(self, partial: PartialOrder) -> Choices:
        return [Choice(other, self.note(other)) for other in self.partners()]

    def meant(self, other: Seat) -> list[Pact]:
        """An open offer comes before the truces in force."""
        pacts = self.answerable(other)
        return [pact for pact in pacts if pact.stage == "offered"] or pacts

    def note(self, other: Seat) -> str:
        return listed(terms(pact, self.game.rules.round_name) for pact in self.meant(other))

    def likely(self) -> Iterator[Shortcut]:
        """The terms are in the note, so a button does nothing once they have changed."""
        for other in self.partners():
            yield Shortcut((self.takes(other),), f"{self.caption()} with {titled(other)}", self.note(other))

    def obey(self, order: A) -> None:
        self.require_pacts()
        partners = [other for other in self.partners() if order.partner in (None, other)]
        if not partners:
            whose = f"You have no such truce or offer with {titled(order.partner)}." if order.partner else ""
            raise Refusal(whose or self.none, instead="")
        if len(partners) > 1:
            raise Refusal(f"Say with whom: {listed(map(titled, partners), 'or')}.", instead="")
        for pact in self.meant(partners[0]):
            self.answer(pact)


class AcceptingTruce(Answering[AcceptTruce]):
    takes = AcceptTruce

    def answer(self, pact: Pact) -> None:
        """It replaces one on the same ground, unless the table would then see a public one vanish."""
        for older in self.between(pact.proposer):
            is_replaced = set(older.border) == set(pact.border) and (older.is_secret or not pact.is_secret)
            if older.stage == "agreed" and is_replaced:
                amend(self.game, older, stage="closed")
        amend(self.game, pact, stage="agreed")
        self.tell("agreed", pact)


class DecliningTruce(Answering[DeclineTruce]):
    takes = DeclineTruce

    def answer(self, pact: Pact) -> None:
        amend(self.game, pact, stage="closed")
        self.tell("declined", pact)


class WithdrawingTruce(Answering[WithdrawTruce]):
    takes = WithdrawTruce
    none = "You have no offer to take back, and no truce that you haven't asked to end."

    def note(self, other: Seat) -> str:
        is_asking = any(pact.stage == "agreed" and not pact.leaver for pact in self.meant(other))
        return ("asks them to call off " if is_asking else "") + super().note(other)

    def is_answerable(self, pact: Pact) -> bool:
        return pact.proposer == self.seat if pact.stage == "offered" else pact.leaver != self.seat

    def answer(self, pact: Pact) -> None:
        if pact.stage == "agreed" and pact.leaver is None:
            amend(self.game, pact, leaver=self.seat)
            self.tell("leaving", pact)
        else:
            amend(self.game, pact, stage="closed")
            self.tell("ended" if pact.stage == "agreed" else "withdrawn", pact)


NEGOTIATIONS: tuple[type[Action[Any, Any]], ...] = (
    Proposing,
    AcceptingTruce,
    DecliningTruce,
    WithdrawingTruce,
)
