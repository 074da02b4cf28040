"""Armies and cards: the state that every variant of the regular game has."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, field

from engine.classic.board import BOARD, DECK, TERRITORIES, Board
from engine.core.events import Seat
from engine.core.teams import TeamOptions

NEUTRAL = "neutral"

SetValues = Literal["rising", "fixed"]


class ClassicOptions(TeamOptions, frozen=True, kw_only=True):
    setup: Annotated[
        Literal["deal", "draft", "quick"],
        Meta(description="deal: land is dealt, you place; draft: you pick land; quick: all is done for you"),
    ] = "deal"
    fortify: Annotated[
        Literal["connected", "adjacent"],
        Meta(description="Fortify along any chain of your territories, or only next door"),
    ] = "connected"


class Land(Struct, array_like=True):
    owner: Seat | None = None
    armies: int = 0


class World(Struct, kw_only=True):
    options: ClassicOptions
    lands: dict[str, Land] = field(default_factory=lambda: {territory: Land() for territory in TERRITORIES})
    hands: dict[Seat, list[str]]
    deck: list[str] = field(default_factory=lambda: list(DECK))
    discards: list[str] = []
    sets_traded: int = 0
    conquered: bool = False
    """Whether this turn has earned a card (R9)."""
    extra_armies_taken: bool = False
    """Whether this turn has had the 2 extra armies of R4."""
    destroyed_by: dict[Seat, Seat] = {}
    """Who destroyed each seat's last army."""

    board: ClassVar[Board] = BOARD

    @property
    def set_values(self) -> SetValues:
        return "fixed"

    def held_by(self, seat: Seat) -> list[str]:
        return [territory for territory, land in self.lands.items() if land.owner == seat]

    def holds(self, seat: Seat, territory: str) -> bool:
        return self.lands[territory].owner == seat

    def lose(self, territory: str, to: Seat) -> None:
        """The last army there has been destroyed."""
        loser = self.lands[territory].owner
        self.lands[territory] = Land()
        if loser is not None and loser != NEUTRAL and not self.held_by(loser):
            self.destroyed_by[loser] = to
