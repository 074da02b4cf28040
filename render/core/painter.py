"""What a game supplies to be drawn."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from engine.core.board_data import BoardData
from engine.core.view import View
from render.core.scene import Sketch
from render.core.sheet import Sheet
from render.core.tokens import Livery, liveries

LARGE = "large"
"""The page of a game whose usual map only sums its pieces up."""


class Picture(NamedTuple):
    png: bytes
    alt: str

    @property
    def kind(self) -> str:
        """Its file type. A replay is a GIF, and all else a PNG."""
        return "gif" if self.png.startswith(b"GIF") else "png"


class Painter(ABC):
    """Keeps nothing between pictures, so several threads may use one at once."""

    regions: tuple[str, ...] = ()
    pages: tuple[str, ...] = ()

    def on(self, board: BoardData | None, art: bytes | None = None) -> "Painter":
        """The painter for a board other than the game's regular one, if the game can have any."""
        return self

    @property
    @abstractmethod
    def places(self) -> Collection[str]:
        """Every place on which a zoomed view can be centred."""

    @abstractmethod
    def map(self, view: View[Any], names: Mapping[str, str], zoom: str | None) -> Picture:
        """The whole board, or one of `regions` or `places`."""

    @abstractmethod
    def sheet(self, view: View[Any]) -> Sheet:
        """The art of the view's board."""

    @abstractmethod
    def sketch(self, view: View[Any], names: Mapping[str, str]) -> Sketch:
        """The whole board without its panels, drawn as `map` draws it, but on a recorder."""

    def page(self, view: View[Any], names: Mapping[str, str], page: str) -> Picture:
        """One of `pages`. A game that has any overrides this."""
        raise NotImplementedError(page)

    def liveries(self, view: View[Any]) -> dict[str, Livery]:
        letters = {seat: team.name[-1] for team in view.teams for seat in team.seats}
        return {
            seat: each._replace(team=letters.get(seat, "")) for seat, each in liveries(view.seats).items()
        }
