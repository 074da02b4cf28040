"""What every game's wording offers, and the words for the core's own events."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from bot.referee.text.wording import pacts
from bot.referee.text.wording.guides import Guide
from engine.core.breaches import PactNews
from engine.core.events import (
    Bequeathed,
    Event,
    GameEnded,
    InitiativeRolled,
    OrderSkipped,
    PlanningBegan,
    Resigned,
    Seat,
    StandingOrderFiled,
    StandingOrderFired,
    TurnBegan,
)
from engine.core.lexicon import Lexicon
from engine.core.orders import Order
from engine.core.view import Ending, View
from engine.core.words import listed

S = TypeVar("S")

Who = Callable[[Seat], str]
"""A seat's name, made safe for wherever the text is going. All other text here is plain."""


class Wording(ABC, Generic[S]):
    guide: ClassVar[Guide]
    round_name: ClassVar[str] = "round"
    trail_verbs: ClassVar[Mapping[str, str]] = {
        "conquered": "took",
        "repelled": "was held off at",
        "strike": "struck",
        "intercepted": "had a nuke shot down on its way to",
    }
    """For a recap: what a seat did to the target of each kind of trail."""
    odds_example: ClassVar[tuple[str, str]] = ("10", "7")
    dice_label: ClassVar[str] = "Dice"
    dice_key: ClassVar[str] = (
        "The attacker's dice come first. Highest meets highest, and the defender wins a tie."
    )
    """How to read what `dice` gives."""
    reference: ClassVar[str | None] = None
    """The one of the `sheets` that a player needs at hand during a turn."""
    turn_names: ClassVar[Lexicon | None] = None
    """If a seat may have several turns in a round, what `turn_name` tells them apart by."""
    details_label: ClassVar[str] = ""
    """For a button, if the game has `details`, or a hand that a `glance` cuts short."""
    without_doctrine: ClassVar[str] = ""
    """What becomes of a seat with no standing order, if it isn't simply asked."""

    def report(self, events: Iterable[Event], who: Who, /) -> list[str]:
        """The war report's lines. The caller has already left out what the reader may not see."""
        return [line for event in events if (line := self.tell(event, who))]

    def tell(self, event: Event, who: Who) -> str:
        """One short line, or nothing for an event not worth one. A game handles its own, then calls this."""
        match event:
            case TurnBegan():
                return f"Round {event.round}: {who(event.seat)}'s turn."
            case PlanningBegan():
                return f"Round {event.round}: everyone plans."
            case InitiativeRolled():
                order = ", ".join(map(who, event.seats))
                return f"The plans are in. Initiative: {order}."
            case OrderSkipped():
                return f"Skipped in your plan, “{event.order}”: {event.reason}"
            case PactNews():
                return pacts.news(event, who, self.round_name)
            case Resigned():
                return f"{who(event.seat)} resigns."
            case Bequeathed():
                return f"{who(event.heir)} takes over the land of {who(event.seat)}."
            case StandingOrderFiled():
                return f"Standing order noted: {event.order}."
            case StandingOrderFired():
                return f"Your standing order answered: {event.order}."
            case GameEnded():
                return result(Ending(event.winners, event.reason), who)
        raise ValueError(f"no wording for the event {event.name}")

    def dice(self, event: Event, who: Who) -> list[str]:
        """The rolls behind an event, for whoever asks."""
        if isinstance(event, InitiativeRolled):
            rolls = (f"{who(seat)} {' then '.join(map(str, event.rolls[seat]))}" for seat in event.seats)
            return [f"Initiative: {', '.join(rolls)}."]
        return []

    @abstractmethod
    def status(self, view: View[S], who: Who) -> list[str]:
        """How things stand in public: a line a seat, and a line or two for the rest."""

    @abstractmethod
    def board(self, view: View[S], who: Who) -> list[str]:
        """The map as text, for the terminal, mail and screen readers."""

    @abstractmethod
    def hand(self, view: View[S], who: Who) -> list[str]:
        """The viewer's secrets."""

    def glance(self, view: View[S], who: Who) -> list[str]:
        """As much of the hand as is worth repeating above every question."""
        return self.hand(view, who)

    def details(self, view: View[S]) -> list[str]:
        """What follows the hand for a player who asks for it."""
        return []

    def beside_menu(self, view: View[S], kind: type[Order], so_far: Sequence[str]) -> list[str]:
        """What the choices of an order's menu can't say, after the values that are settled so far."""
        return []

    def situation(self, view: View[S], who: Who) -> list[str]:
        """What an awaited seat needs to know beside the prompt's few words. All of it is public."""
        return []

    def foretell(self, view: View[S], order: Order) -> list[str]:
        """For a preview: what is sure about a legal order whose whole outcome can't be told."""
        return []

    def turn_name(self, event: Event) -> str | None:
        """Whose turn the event begins, if that says more than the seat."""
        return None

    def sheets(self, view: View[S], who: Who) -> Mapping[str, list[str]]:
        """Further public tables by name, such as a ledger in each of its orders. Front doors page them."""
        return {}


def result(ending: Ending, who: Who) -> str:
    if not ending.winners:
        return f"The game ends with no winner: {ending.reason}."
    return (
        f"{listed(map(who, ending.winners))} {'wins' if len(ending.winners) == 1 else 'win'}: "
        f"{ending.reason}."
    )
