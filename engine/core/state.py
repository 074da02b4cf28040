"""A game's saved state: plain data, and the whole truth."""

from typing import Generic, TypeVar

from msgspec import Struct

from engine.core.dice import Dice
from engine.core.events import Seat
from engine.core.orders import Order
from engine.core.pact import Pact, PactRule
from engine.core.view import Ending, Trail

W_co = TypeVar("W_co", covariant=True)
StepT = TypeVar("StepT")


class Lookout(Struct):
    """What one side sees through fog."""

    places: list[str] = []
    trails: list[Trail] = []


class State(Struct, Generic[W_co, StepT], kw_only=True):
    format: int
    game: str
    seats: list[Seat]
    """In order of play."""
    world: W_co
    """The game's own part: its options, board and cards."""
    dice: Dice
    agenda: list[StepT] = []
    """What is still to happen. The last step comes next."""
    out: list[Seat] = []
    resigned: list[Seat] = []
    """Those of `out` who have no share in their team's win."""
    round: int = 0
    round_limit: int | None = None
    turn: Seat | None = None
    turns: int = 0
    prompts: int = 0
    """How many prompts have opened. It never goes back, so an old button can't answer a new prompt."""
    standing: dict[Seat, list[Order]] = {}
    plans: dict[Seat, list[Order]] = {}
    """With simultaneous turns, each seat's secret orders for this round."""
    passing: dict[Seat, int] = {}
    """For each seat, the turn in which it answers no more reactions."""
    pact_rule: PactRule = "off"
    pacts: list[Pact] = []
    """With some that are over. Read `live_pacts`."""
    trails: list[Trail] = []
    ending: Ending | None = None
    lookouts: dict[Seat, Lookout] | None = None
    """Each side's, under its first seat by the alphabet. None without fog."""
    board: str = ""
    """The hash of the board that it is played on. Empty for the game's regular board."""
