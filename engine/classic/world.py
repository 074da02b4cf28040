"""Armies and cards: the state that every variant of the regular game has."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, Struct

from engine.classic.board import Board
from engine.core.events import Seat
from engine.core.teams import Team, TeamOptions, allied, holder_of, teammates

NEUTRAL = "neutral"

SetValues = Literal["rising", "fixed"]
SetsOption = Annotated[
    SetValues, Meta(description="rising: sets give 4, 6, 8 and on up; fixed: 4 to 10, by their symbols")
]


class ClassicOptions(TeamOptions, frozen=True, kw_only=True):
    setup: Annotated[
        Literal["deal", "draft", "quick"],
        Meta(description="deal: land is dealt, you place; draft: you pick land; quick: all is done for you"),
    ] = "deal"
    fortify: Annotated[
        Literal["connected", "adjacent"],
        Meta(description="Fortify along any chain of your territories, or only next door"),
    ] = "connected"
    fog: Annotated[
        bool, Meta(description="You see only your own and your team's land, and what borders it")
    ] = False
    board: Annotated[str, Meta(description="The board to play on", min_length=1, max_length=100)] = "regular"


class DiceOptions(ClassicOptions, frozen=True, kw_only=True):
    turns: Annotated[
        Literal["alternate", "together"],
        Meta(description="alternate: one player at a time; together: all plan each round at once, in secret"),
    ] = "alternate"


class Land(Struct, array_like=True):
    owner: Seat | None = None
    armies: int = 0


class Sighting(Struct, frozen=True, array_like=True):
    """A territory as it was last seen."""

    round: int
    owner: Seat | None
    armies: int
    nukes: int = 0

    @property
    def when(self) -> str:
        return f"in round {self.round}" if self.round else "at the start"


def pooled(lands: Mapping[str, Land], teams: Sequence[Team], seat: Seat | None) -> Mapping[str, Land]:
    """The board as if the teammates' land were the seat's own."""
    if not (mates := teammates(teams, seat)):
        return lands
    return {name: Land(seat, land.armies) if land.owner in mates else land for name, land in lands.items()}


def continent_holder(
    board: Board, lands: Mapping[str, Land], teams: Sequence[Team], name: str
) -> Seat | None:
    """Who gets its bonus (R3, T5)."""
    return holder_of(teams, [lands[territory].owner for territory in board.continents[name].territories])


class World(Struct, kw_only=True, dict=True):
    options: ClassicOptions
    lands: dict[str, Land]
    hands: dict[Seat, list[str]]
    deck: list[str]
    discards: list[str] = []
    sets_traded: int = 0
    conquered: bool = False
    """Whether this turn has earned a card (R9)."""
    extra_armies_taken: bool = False
    """Whether this turn has had the 2 extra armies of R4."""
    destroyed_by: dict[Seat, Seat] = {}
    """Who destroyed each seat's last army."""
    sightings: dict[Seat, dict[str, Sighting]] = {}
    """Under fog, what each side saw as it lost sight of a territory."""
    unseen: dict[str, Sighting | None] = {}
    """Only in the copy that a seat knows: the territories out of its sight, whose `lands` are blank."""
    teams: list[Team] = []
    hoped_for: dict[str, float] = {}
    """Only while a plan is rehearsed: its conquests, each with the likely losses on the way there."""

    if TYPE_CHECKING:
        # No field, since it isn't stored: the rules furnish every world with it.
        @property
        def board(self) -> Board: ...
        @board.setter
        def board(self, board: Board) -> None: ...

    @property
    def set_values(self) -> SetValues:
        return "fixed"

    @property
    def is_together(self) -> bool:
        return isinstance(self.options, DiceOptions) and self.options.turns == "together"

    def held_by(self, seat: Seat) -> list[str]:
        return [territory for territory, land in self.lands.items() if land.owner == seat]

    def holds(self, seat: Seat, territory: str) -> bool:
        return self.lands[territory].owner == seat

    def is_friendly(self, seat: Seat, territory: str) -> bool:
        """Whether it is the seat's or a teammate's."""
        return allied(self.teams, seat, self.lands[territory].owner)

    def friendly_land(self, seat: Seat) -> list[str]:
        return [territory for territory in self.lands if self.is_friendly(seat, territory)]

    def pooled(self, seat: Seat | None) -> Mapping[str, Land]:
        return pooled(self.lands, self.teams, seat)

    def holder(self, continent: str) -> Seat | None:
        return continent_holder(self.board, self.lands, self.teams, continent)

    def continents(self, seat: Seat) -> list[str]:
        return [name for name in self.board.continents if self.holder(name) == seat]

    def lose(self, territory: str, to: Seat) -> None:
        """The last army there has been destroyed."""
        loser = self.lands[territory].owner
        self.lands[territory] = Land()
        if loser is not None and loser != NEUTRAL and not self.survives(loser):
            self.destroyed_by[loser] = to
            for haven in self.held_by(loser):
                self.abandon(haven)

    def survives(self, seat: Seat) -> bool:
        """B7: territories that can't be attacked keep nobody in the game."""
        return any(territory not in self.board.reach.havens for territory in self.held_by(seat))

    def abandon(self, territory: str) -> None:
        self.lands[territory].owner = NEUTRAL
