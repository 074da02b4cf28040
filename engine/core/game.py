"""A game in play, and the steps that wait on its agenda as plain data. Each is defined by the other."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct

from engine.core.dice import Draw
from engine.core.events import Event, GameEnded, Seat, TurnBegan
from engine.core.lexicon import Lexicon
from engine.core.orders import Order, Pass, Standing
from engine.core.refusal import Refusal
from engine.core.state import State
from engine.core.teams import Team, side_of, sides_among, teammates, with_teammates
from engine.core.view import Ending, Kind, Trail
from engine.core.words import counted

W_co = TypeVar("W_co", covariant=True)
T = TypeVar("T")
W = TypeVar("W")
StepT = TypeVar("StepT", bound="Step")
OrderT = TypeVar("OrderT", bound=Order)

_PROMPTS_IN_A_BLOCK = 1000


class Step(Struct, tag_field="step", kw_only=True):
    """Something that happens by itself. Subclasses give an explicit `tag`, which is stored."""

    def run(self, game: Game[Any]) -> None:
        """Called once the step has left the agenda."""

    def unopposed(self, game: Game[Any]) -> None:
        """On a copy of the game, do what is sure to follow if nobody reacts. Read public facts alone."""

    def at_stake(self, game: Game[Any]) -> Collection[str]:
        """The places that it leaves to the dice, even if nobody reacts."""
        return ()


class Question(Step, kw_only=True):
    """A step that waits for seats, and runs when none is left to wait for.

    It stays on the agenda beneath whatever its answers push, and then carries on under the same id.
    """

    id: int = 0
    asked: list[Seat] = []
    """Fixed when the question opens."""
    answered: list[Seat] = []

    kind: ClassVar[Kind] = Kind.TURN
    replaceable: ClassVar[bool] = False
    """Whether a seat may change its answer while others are awaited."""
    is_compulsory: ClassVar[bool] = False
    """Whether it is a reaction that can't be passed, so that its answer is no news to queued orders."""
    forgoes_reactions: ClassVar[bool] = False
    """Whether its answers are played out with nobody asked to react."""
    silence: ClassVar[str] = "a pass"
    to_change: ClassVar[str] = ""
    """How to change an answer, for a seat that gives another order after it."""

    def asks(self, game: Game[Any]) -> Iterable[Seat]:
        """Whom to ask. Read public facts alone, or the wait itself tells a secret."""
        return [game.turn]

    def still_open(self, game: Game[Any], seat: Seat) -> bool:
        """Whether the seat has anything left to decide."""
        return True

    def task(self, game: Game[Any]) -> str:
        raise NotImplementedError

    def place(self) -> str | None:
        """Where on the board this happens."""
        return None

    def default(self, game: Game[Any], seat: Seat) -> Order:
        """The cautious, legal order that silence gives. It is asked for again until the seat is done."""
        return Pass()

    def suggestion(self, game: Game[Any], seat: Seat) -> Order | None:
        """What a refusal proposes when no legal order is near the refused one."""
        return self.default(game, seat)

    def only_answer(self, game: Game[Any], seat: Seat) -> Order | None:
        """The answer to give unasked, when there is no other and giving it tells no secret."""
        return None

    def by_doctrine(self, game: Game[Any], seat: Seat) -> Order | None:
        """The answer that the seat's standing orders give, if they give one."""
        return None

    def concerns(self, game: Game[Any]) -> Collection[str]:
        """The places and opponents involved, for the exceptions to a standing order."""
        return ()

    def implied(self, game: Game[Any], following: type[Order] | None) -> Order | None:
        """The answer that a written turn leaves unsaid before `following`, or before it ends."""
        return None

    def why_not(self, game: Game[Any], order: Order) -> Refusal | None:
        """The rule that bars a kind of order that this question doesn't take."""
        return None

    def supposed(self, game: Game[Any], seat: Seat) -> Game[Any] | None:
        """If the seat has gone on to a later question, a copy of the game as it can expect to find it then.

        Its orders are offered and obeyed there. Read only what the seat may know.
        """
        return None

    def adopt(self, game: Game[Any], seat: Seat, supposed: Game[Any], order: Order) -> None:
        """Keep what the seat's order did in the `supposed` game."""

    def awaits(self, game: Game[Any]) -> list[Seat]:
        return [seat for seat in self.asked if seat not in self.answered and self.hears(game, seat)]

    def hears(self, game: Game[Any], seat: Seat) -> bool:
        may_answer = seat in self.asked and (self.replaceable or seat not in self.answered)
        return may_answer and seat not in game.state.out and self.still_open(game, seat)


class Witnessing(Protocol):
    """What a game in play asks of its `Fog`."""

    def tellings(self, game: Game[Any], event: Event) -> list[Event]: ...

    def track(self, game: Game[Any], trail: Trail) -> None: ...

    def sees(self, game: Game[Any], seat: Seat | None, place: str | None) -> bool: ...


class Rules(ABC, Generic[W]):
    """What a rule in play may ask of its own game. `Ruleset` adds the rest."""

    usual_doctrine: ClassVar[tuple[Standing, ...]] = ()
    """What `doctrine auto` files."""
    round_name: ClassVar[str] = "round"
    warfare: ClassVar[Any]
    """Its `Warfare`, which says what breaks a pact."""
    lexicons: Mapping[str, Lexicon]
    """The names in its orders. `place` is every space on the board; the core adds `seat`."""

    @property
    def fog(self) -> Witnessing | None:
        return None

    @abstractmethod
    def resigned(self, game: Game[W], seat: Seat) -> None:
        """Clear up after a seat that has resigned, at any moment, and end the game if that decides it."""

    @abstractmethod
    def leaders(self, game: Game[W]) -> Sequence[Seat]:
        """Who wins if the round limit ends the game now."""

    def teams(self, game: Game[W]) -> Sequence[Team]:
        """Who plays with whom. It is public."""
        return ()

    def review(self, game: Game[W]) -> None:
        """Called before each wait for a turn order, for victories that any order could bring."""

    def furnish(self, world: W) -> None:
        """Give a world what it needs and doesn't store, such as its board."""

    @abstractmethod
    def copy(self, state: State[W, Step]) -> State[W, Step]:
        """A copy that shares nothing with the state."""


class Game(Generic[W_co]):
    """One order's working copy of a state, and what has happened to it so far."""

    def __init__(self, rules: Rules[Any], state: State[W_co, Step]) -> None:
        self.rules = rules
        self.state = state
        self.world = state.world
        rules.furnish(state.world)
        self.events: list[Event] = []
        self.draws: list[Draw] = []
        self.answered: set[Seat] = set()
        """The seats that answered a question, in person or not."""
        self.reacted: set[Seat] = set()
        """The seats that answered a reaction with more than a pass."""
        self.filed = False
        """Whether a standing order was filed, in those words or by an order given ahead of its prompt."""
        self.has_scouted = False
        """Whether there was an attack under fog, whose outcome may tell what its author couldn't see."""

    def copy(self) -> Game[W_co]:
        """The same state to try something on, with nothing yet told or drawn."""
        return Game(self.rules, self.rules.copy(self.state))

    @property
    def turn(self) -> Seat:
        assert self.state.turn is not None, "no turn has begun"
        return self.state.turn

    @property
    def is_foggy(self) -> bool:
        """Fog lifts when the game ends."""
        return self.state.lookouts is not None and self.state.ending is None

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in self.state.seats if seat not in self.state.out]

    @property
    def teams(self) -> Sequence[Team]:
        return self.rules.teams(self)

    def side(self, seat: Seat | None) -> tuple[Seat, ...]:
        """The seat and its teammates, those that are out too."""
        return side_of(self.teams, seat)

    def teammates(self, seat: Seat | None) -> tuple[Seat, ...]:
        return teammates(self.teams, seat)

    @property
    def sides_left(self) -> int:
        """How many teams are still in the game, or without teams, how many seats."""
        return len(sides_among(self.teams, self.playing))

    def heir_of(self, seat: Seat) -> Seat | None:
        """The teammate who takes over from a seat that resigns: the next to play, and none during setup."""
        heirs = [other for other in self.seats_after(seat) if other in self.teammates(seat)]
        return next((heir for heir in heirs if heir in self.playing and self.state.round), None)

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
        fog = self.rules.fog if self.is_foggy else None
        self.events += fog.tellings(self, event) if fog else [event]

    def trail(self, seat: Seat, kind: str, source: str, target: str) -> None:
        trail = Trail(self.state.turns, seat, kind, source, target)
        if trail not in self.state.trails:
            self.state.trails.append(trail)
        if self.is_foggy and self.rules.fog:
            self.rules.fog.track(self, trail)
            self.has_scouted = True

    def hide_prompt_count(self) -> None:
        """Under fog, skip to a round number, so that no prompt's id counts the prompts that were unseen."""
        if self.is_foggy:
            self.state.prompts = (self.state.prompts // _PROMPTS_IN_A_BLOCK + 1) * _PROMPTS_IN_A_BLOCK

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
            self.end(self.rules.leaders(self), f"ahead at the limit of {counted(limit, 'round')}")
            return False
        self.state.round += 1
        return True

    def begin_turn(self, seat: Seat | None) -> None:
        """Begin a turn, which gets a clock of its own. None is a stretch of play that is nobody's turn."""
        state = self.state
        state.turn = seat
        state.turns += 1
        self.hide_prompt_count()
        state.trails = [trail for trail in state.trails if trail.turn >= state.turns - len(state.seats)]
        if seat is not None and state.round:
            self.tell(TurnBegan(seat, state.round))

    def end(self, winners: Iterable[Seat], reason: str) -> None:
        """End the game. `reason` follows the result: `Red wins: last player standing`.

        A winner's teammates win too, unless they resigned.
        """
        sharing = with_teammates(self.teams, winners)
        self.state.ending = Ending(tuple(seat for seat in sharing if seat not in self.state.resigned), reason)
        self.state.agenda.clear()
        self.tell(GameEnded(self.state.ending.winners, reason))
