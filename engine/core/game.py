"""What a rule works on: the state, and the means to roll, report and put steps on the agenda."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from engine.core.agenda import Question, Step
from engine.core.dice import Draw
from engine.core.events import Event, GameEnded, Seat, TurnBegan
from engine.core.orders import Order
from engine.core.state import State
from engine.core.view import Ending, Trail

if TYPE_CHECKING:
    from engine.core.ruleset import Ruleset

W_co = TypeVar("W_co", covariant=True)
T = TypeVar("T")
StepT = TypeVar("StepT", bound=Step)
OrderT = TypeVar("OrderT", bound=Order)


class Game(Generic[W_co]):
    """One order's working copy of a state, and what has happened to it so far."""

    def __init__(self, rules: Ruleset[Any], state: State[W_co]) -> None:
        self.rules = rules
        self.state = state
        self.world = state.world
        self.events: list[Event] = []
        self.draws: list[Draw] = []
        self.answered: set[Seat] = set()
        """The seats that answered a question, in person or not."""
        self.reacted: set[Seat] = set()
        """The seats that answered a reaction with more than a pass."""

    @property
    def turn(self) -> Seat:
        assert self.state.turn is not None, "no turn has begun"
        return self.state.turn

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in self.state.seats if seat not in self.state.out]

    def seats_after(self, seat: Seat) -> list[Seat]:
        """Every seat in order of play, starting after this one and ending with it."""
        after = self.state.seats.index(seat) + 1
        return self.state.seats[after:] + self.state.seats[:after]

    @property
    def question(self) -> Question | None:
        step = self.state.agenda[-1] if self.state.agenda else None
        return step if isinstance(step, Question) else None

    def find(self, kind: type[StepT]) -> StepT | None:
        """The step of this kind that is nearest to happening."""
        return next((step for step in reversed(self.state.agenda) if isinstance(step, kind)), None)

    def push(self, *steps: Step) -> None:
        """Make these happen next, in the order given."""
        self.state.agenda.extend(reversed(steps))

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def trail(self, seat: Seat, kind: str, source: str, target: str) -> None:
        trail = Trail(self.state.turns, seat, kind, source, target)
        if trail not in self.state.trails:
            self.state.trails.append(trail)

    def standing(self, seat: Seat, kind: type[OrderT]) -> list[OrderT]:
        """The seat's standing orders of one kind, oldest first."""
        return [order for order in self.state.standing.get(seat, ()) if isinstance(order, kind)]

    def roll(self, by: str, sides: int = 6) -> int:
        self.draws.append(self.state.dice.draw(sides, by))
        return self.draws[-1].result

    def draw_from(self, pile: list[T]) -> T:
        """Take one at random. Piles are never shuffled, so there is no order to keep secret."""
        self.draws.append(self.state.dice.draw(len(pile)))
        return pile.pop(self.draws[-1].result - 1)

    def shuffled(self, items: Sequence[T]) -> list[T]:
        pile = list(items)
        return [self.draw_from(pile) for _ in items]

    def begin_round(self) -> bool:
        """Begin the next round, unless the table's round limit ends the game."""
        limit = self.state.round_limit
        if limit is not None and self.state.round >= limit:
            self.end(self.rules.leaders(self), f"ahead at the limit of {limit} rounds")
            return False
        self.state.round += 1
        return True

    def begin_turn(self, seat: Seat | None) -> None:
        """Begin a turn, which gets a clock of its own. None is a stretch of play that is nobody's turn."""
        state = self.state
        state.turn = seat
        state.turns += 1
        state.trails = [trail for trail in state.trails if trail.turn >= state.turns - len(state.seats)]
        if seat is not None and state.round:
            self.tell(TurnBegan(seat, state.round))

    def end(self, winners: Iterable[Seat], reason: str) -> None:
        """End the game. `reason` follows the result: `Red wins: last player standing`."""
        self.state.ending = Ending(tuple(winners), reason)
        self.state.agenda.clear()
        self.tell(GameEnded(self.state.ending.winners, reason))
