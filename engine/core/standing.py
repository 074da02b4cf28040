"""Standing orders: private rules that answer for a seat. Each game adds its own to the ones here."""

from typing import Annotated, Any, TypeVar

from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.events import Seat, StandingOrderFiled
from engine.core.game import Game, Question
from engine.core.orders import Names, Order, Standing
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.view import Kind

W_co = TypeVar("W_co", covariant=True)


StandingT = TypeVar("StandingT", bound=Standing)


class AlwaysAsk(Standing, tag="always-ask"):
    """Drop my standing orders and ask me every time."""

    phrasings = ("doctrine ask", "doctrine always ask", "doctrine clear|none|off")
    example = "doctrine ask"


class AnswerForMe(Standing, tag="answer-for-me"):
    """Answer for me by this game's usual rule."""

    phrasings = ("doctrine auto", "doctrine answer for me")
    example = "doctrine auto"


class PassTurn(Standing, tag="pass-turn"):
    """Pass on every reaction for the rest of this turn."""

    phrasings = ("pass turn", "pass [for] [the] [rest] [of] [this|the] turn", "pass all", "doctrine pass")
    example = "pass turn"
    button = "Pass for this turn"


class Exceptions(Standing, tag="ask-me-about"):
    """Whatever my rule says, ask me when these places or opponents are involved."""

    names: Annotated[tuple[str, ...], Names("Ask you about which place or opponent?", "place|seat")]

    phrasings = ("doctrine except {names}", "doctrine ask [me] about {names}")
    example = "doctrine except Egypt"


class Filing(Action[W_co, StandingT]):
    """Keeps a standing order. A game's subclass checks it first."""

    def obey(self, order: StandingT) -> None:
        self.file(order)

    @property
    def can_be_asked(self) -> bool:
        return not (self.question and self.question.forgoes_reactions)

    def file(self, order: Standing) -> None:
        self.keep(order)
        self.acknowledge(order)

    def keep(self, order: Standing) -> None:
        kept = [older for older in self.game.standing(self.seat, Standing) if not order.replaces(older)]
        self.game.state.standing[self.seat] = [*kept, order]
        self.game.filed = True

    def acknowledge(self, order: Standing) -> None:
        self.game.tell(StandingOrderFiled(self.seat, spell(order), to=(self.seat,)))


class Clearing(Filing[Any, AlwaysAsk]):
    takes = AlwaysAsk

    def offered(self) -> bool:
        return self.can_be_asked

    def obey(self, order: AlwaysAsk) -> None:
        drop_standing_orders(self.game, self.seat)
        self.acknowledge(order)


class Delegating(Filing[Any, AnswerForMe]):
    takes = AnswerForMe

    def obey(self, order: AnswerForMe) -> None:
        for rule in self.game.rules.usual_doctrine:
            self.file(rule)


class PassingTurn(Filing[Any, PassTurn]):
    takes = PassTurn

    def obey(self, order: PassTurn) -> None:
        self.game.state.passing[self.seat] = self.game.state.turns
        self.acknowledge(order)


class Excepting(Filing[Any, Exceptions]):
    takes = Exceptions

    def offered(self) -> bool:
        """There is always a place to name, and no need to list them all."""
        return self.can_be_asked

    @offers(Exceptions.names)
    def offer_names(self, partial: PartialOrder) -> Choices:
        chosen = partial.get("names", ())
        rivals = [seat for seat in self.game.playing if seat not in self.game.side(self.seat)]
        names = [*rivals, *sorted(self.game.rules.lexicons["place"].names)]
        done = [Choice(chosen)] if chosen else []
        return [*done, *(Choice(name) for name in names if name not in chosen)]

    def obey(self, order: Exceptions) -> None:
        if self.seat in order.names:
            raise Refusal("An exception names a place or an opponent, not you.")
        self.file(order)


FILINGS: tuple[type[Action[Any, Any]], ...] = (Clearing, Delegating, PassingTurn, Excepting)


def drop_standing_orders(game: Game[Any], seat: Seat) -> None:
    game.state.standing.pop(seat, None)
    game.state.passing.pop(seat, None)


def standing_answer(game: Game[Any], question: Question, seat: Seat) -> Order | None:
    """What the seat's standing orders answer, or None if the seat wants to be asked."""
    excepted = {name for order in game.standing(seat, Exceptions) for name in order.names}
    answer = question.by_doctrine(game, seat) if excepted.isdisjoint(question.concerns(game)) else None
    if answer is None and question.kind is Kind.REACTION and game.state.passing.get(seat) == game.state.turns:
        return question.default(game, seat)
    return answer
