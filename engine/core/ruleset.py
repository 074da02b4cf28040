"""What a game supplies. `Match` does the rest, the same way for every game."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, TypeVar

from engine.core.actions import Action, Shortcut
from engine.core.board_data import BoardData, Flaw
from engine.core.calculator import Calculator
from engine.core.calculator import Odds as Odds
from engine.core.codec import Codec
from engine.core.dialect import Dialect
from engine.core.editor import Editor
from engine.core.events import Resigned, Seat
from engine.core.fog import Fog
from engine.core.game import Game, Question, Rules, Step
from engine.core.options import Options, Preset
from engine.core.orders import Order, Resign
from engine.core.position import Position
from engine.core.refusal import Refusal
from engine.core.standing import FILINGS, drop_standing_orders
from engine.core.state import State
from engine.core.truces import NEGOTIATIONS
from engine.core.view import View

W = TypeVar("W")
Actions = tuple[type[Action[Any, Any]], ...]

COLOURS = ("red", "blue", "green", "yellow", "purple", "white")


class Side(NamedTuple):
    """A colour, power or side that a player may ask for before the start."""

    name: str
    room: int = 1
    """How many players can share it."""


class Lesson(NamedTuple):
    """One tap of a guided demo: what to say, the button's label, and the order that it gives."""

    hint: str
    button: str
    order: str


class Demo(NamedTuple):
    """A position whose first player is the newcomer, and the orders that each computer seat opens with."""

    position: str
    lessons: tuple[Lesson, ...]
    openings: Mapping[Seat, str]
    farewell: str


class Resigning(Action[Any, Resign]):
    takes = Resign

    def warning(self, order: Resign) -> str:
        return "Resigning takes you out of this game for good."

    def obey(self, order: Resign) -> None:
        self.game.tell(Resigned(self.seat))
        self.game.state.out.append(self.seat)
        self.game.state.resigned.append(self.seat)
        drop_standing_orders(self.game, self.seat)
        self.game.rules.resigned(self.game, self.seat)


class Ruleset(Rules[W]):
    id: ClassVar[str]
    title: ClassVar[str]
    pitch: ClassVar[str]
    """One line, for a menu of games."""
    players: range
    """How many can play, on its board."""
    options: ClassVar[type[Options]]
    presets: ClassVar[tuple[Preset, ...]] = ()
    """In the order that the lobby offers them."""
    world: ClassVar[type[Any]]
    position_file: ClassVar[type[Position]]
    packages: ClassVar[tuple[str, ...]]
    """Where its steps and events are declared, beside the core's."""
    questions: ClassVar[Mapping[type[Question], Actions]]
    """What each question accepts, in the order that the panel shows."""
    anytime: ClassVar[Actions] = ()
    """What needs no prompt: standing orders, a card playable at any time, a deal."""
    dialect: ClassVar[Dialect] = Dialect()
    """The everyday words for its orders."""
    strength_in: ClassVar[str] = "armies"
    """What `strength` counts, to follow a number."""
    largest_die: ClassVar[int] = 6
    orders_find_out: ClassVar[bool] = True
    """Whether what an order reveals as it is obeyed may be news to its own author."""
    demo: ClassVar[Demo | None] = None
    editor: ClassVar[Editor[Any]]
    calculator: ClassVar[Calculator | None] = None
    fog: Fog[Any] | None = None
    """If it has the option `fog`."""
    takes_boards: ClassVar[bool] = False
    """Whether it has the option `board`."""
    board_data: BoardData | None = None
    """The board that `on` bound it to. None for its regular board."""
    board_hash: str = ""

    def on(self, board: BoardData | None) -> "Ruleset[W]":
        """These rules on that board, or with None on the regular one. Their names and `players` follow it."""
        if board is not None:
            raise Refusal(f"{self.title} is played only on its own board.")
        return self

    def on_chosen_board(self, options: Any, seed: str, version: str = "") -> "Ruleset[W]":
        """On the board of Brink's own that the options name, or on its `version` with that hash."""
        return self

    def example(self, declared: str) -> str:
        """An order's or an edit's example, with the names of its board."""
        return declared

    def flaw(self) -> Flaw | None:
        """Why it can't be played on its board, if it can't."""
        return None

    def check_seating(self, players: int) -> None:
        """Refuse a game that so many can't play."""
        where = f" on {self.board_data.title}" if self.board_data else ""
        if flaw := self.flaw():
            raise Refusal(f"{self.title} can't be played{where}. {flaw.reason}", hinges_on=["board"])
        if players not in self.players:
            counts = " to ".join(map(str, dict.fromkeys((self.players[0], self.players[-1]))))
            raise Refusal(f"{self.title}{where} takes {counts} players, not {players}.")

    def seats(self, players: int, options: Any) -> Sequence[Seat]:
        """The seats of a new game, in the order that players take them."""
        return COLOURS[:players]

    def sides(self, options: Any) -> Sequence[Side]:
        return [Side(colour.title()) for colour in COLOURS]

    def seats_of_side(self, side: str, players: int, options: Any) -> Sequence[Seat]:
        """Those that would suit whoever asked for it. They needn't be among the usual `seats`."""
        return [side.lower()]

    def advice(self, options: Any) -> list[str]:
        """What a table should be told about the options it chose. Raises a `Refusal` if they clash."""
        return []

    @abstractmethod
    def new_world(self, seats: Sequence[Seat], options: Any) -> W:
        """The world before anything is dealt."""

    @abstractmethod
    def begin(self, game: Game[W]) -> None:
        """Set a new game up and put its first steps on the agenda."""

    @abstractmethod
    def resume(self, game: Game[W], file: Any) -> None:
        """Lay a position file out on a new world, or raise a `PositionError`."""

    @abstractmethod
    def position(self, game: Game[W]) -> dict[str, Any]:
        """The game's own keys of a position file, secrets included."""

    @abstractmethod
    def visible_to(self, game: Game[W], seat: Seat | None) -> Any:
        """A view's `visible`: a struct built by adding what this seat may know."""

    @abstractmethod
    def computer(self, view: View[Any]) -> Order:
        """A sensible next order for the awaited seat whose view this is."""

    def neighbours(self, place: str) -> Sequence[str]:
        """The places that it borders, on a board that has borders."""
        return ()

    @abstractmethod
    def strength(self, view: View[Any]) -> Mapping[Seat, int]:
        """One public figure for how well each seat stands."""

    @abstractmethod
    def read_forces(self, attackers: str, defenders: str) -> Any:
        """Two forces as a player would write them. Every refusal of `odds` is raised here."""

    @abstractmethod
    def odds(self, attackers: str, defenders: str) -> Odds:
        """The chances in a battle between the two forces that `read_forces` reads. It may take seconds."""

    def check_forces(self, attackers: str, defenders: str) -> None:
        """Raise the `Refusal` that `odds` would, at once."""
        self.read_forces(attackers, defenders)

    @abstractmethod
    def attack_odds(self, view: View[Any], source: str, target: str) -> str:
        """The chances if all that could attack from one place did so now, whoever's turn it is."""

    def filings(self, game: Game[W]) -> dict[Seat, Any]:
        """Where the world itself keeps what seats have filed ahead. It is treated as standing orders are."""
        return {}

    def fitted(self, game: Game[W], seat: Seat, order: Order) -> Order:
        """A planned order, cut down to what is there when its moment comes. A `Refusal` skips it."""
        return order

    def shortcuts(self, action: Action[W, Any]) -> Iterable[Shortcut]:
        """The likeliest orders for an action that is on offer, best first."""
        return ()

    def vet(self, order: Order) -> None:
        """Refuse an order that no state could make legal, before any of its line is played."""

    @cached_property
    def unprompted(self) -> Actions:
        return (*self.anytime, *FILINGS, *NEGOTIATIONS, Resigning)

    @cached_property
    def orders(self) -> tuple[type[Order], ...]:
        actions = [action for actions in self.questions.values() for action in actions]
        return tuple(dict.fromkeys(action.takes for action in (*actions, *self.unprompted)))

    def order(self, verb: str) -> type[Order] | None:
        return next((order for order in self.orders if order.verb() == verb), None)

    def copy(self, state: State[W, Step]) -> State[W, Step]:
        return self.codec.copy(state)

    @cached_property
    def codec(self) -> Codec:
        return Codec(self.world, ("engine.core", *self.packages), self.orders)
