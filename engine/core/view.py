"""What one seat, or a spectator, may know. Maps, messages and computer players read nothing else."""

from enum import Enum
from typing import Generic, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from engine.core.board_data import BoardData
from engine.core.events import Seat
from engine.core.pact import Hostility, Pact, is_barred
from engine.core.teams import Team, side_of

S_co = TypeVar("S_co", covariant=True)


class Kind(Enum):
    """The three kinds of wait. Turns and sealed choices run on the turn clock, reactions on their own."""

    TURN = "turn"
    REACTION = "reaction"
    SEALED = "sealed"


class Prompt(Struct, frozen=True):
    """What the game is waiting for. All of it is public."""

    id: int
    kind: Kind
    topic: str
    """The tag of the step that asks."""
    seats: tuple[Seat, ...]
    """Who has yet to answer."""
    task: str
    """Short enough for a banner: `Place 9 armies`."""
    silence: str
    """What no answer will mean: `no interception`."""
    place: str | None = None
    """Where on the board to look."""


class Trail(Struct, frozen=True, array_like=True):
    """An arrow for the map. Each game has its own kinds, such as `conquered` or `strike`."""

    turn: int
    seat: Seat
    kind: str
    source: str
    target: str


class Plan(Struct, frozen=True):
    """The viewer's own orders for a round of simultaneous turns."""

    orders: tuple[str, ...]
    is_sealed: bool
    trails: tuple[Trail, ...]
    """The arrows that it would leave, if all went as hoped."""


class Ending(Struct, frozen=True):
    winners: tuple[Seat, ...]
    reason: str


class OnBoard(Struct, frozen=True, kw_only=True):
    """What is visible in a game that can be played on any board."""

    board_data: BoardData | None = None
    """None for the regular board."""


class View(Struct, Generic[S_co], frozen=True, kw_only=True):
    game: str
    seat: Seat | None
    """Whose view it is; None for a spectator's."""
    seats: tuple[Seat, ...]
    out: tuple[Seat, ...]
    round: int
    """0 while the game is being set up."""
    turn: Seat | None
    turns: int
    """How many turns have begun."""
    prompt: Prompt | None
    ending: Ending | None
    trails: tuple[Trail, ...]
    """The arrows of this turn and the one before, unless more were asked for."""
    visible: S_co = field(name="sight")
    """The game's own part: as much of its world as the seat may see. Game records keep it as `sight`."""
    teams: tuple[Team, ...] = ()
    plan: Plan | None = None
    pacts: tuple[Pact, ...] = ()
    """The public truces, and the viewer's own secret ones and offers."""
    oathbreakers: tuple[Seat, ...] = ()
    """Those whom the viewer knows to have broken a truce."""

    def has_sworn_off(self, act: Hostility) -> bool:
        return is_barred(self.pacts, self.seat, act)

    def side(self, seat: Seat | None) -> tuple[Seat, ...]:
        """The seat and its teammates, those that are out too."""
        return side_of(self.teams, seat)

    @property
    def board_data(self) -> BoardData | None:
        """The board, unless it is the game's regular one. `RULESETS[view.game].on` takes it."""
        return self.visible.board_data if isinstance(self.visible, OnBoard) else None

    def on(self, board: BoardData | None) -> "View[S_co]":
        """With None it leaves its board out, to be stored among many. With the board it is whole again."""
        if not isinstance(self.visible, OnBoard):
            return self
        return replace(self, visible=replace(self.visible, board_data=board))
