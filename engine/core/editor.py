"""What a game supplies so that its players can agree to correct its units, owners and money."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.lexicon import Lexicon

W = TypeVar("W")


class Holding(NamedTuple):
    """One owner's pieces of one kind. With no `place` they are in its purse."""

    thing: str
    owner: str
    place: str | None


class Editor(ABC, Generic[W]):
    """A method refuses what the game could never hold. The rest is for the players to judge."""

    things: ClassVar[Lexicon]
    purse: ClassVar[Collection[str]] = ()
    """The things that an owner has without their being anywhere."""
    owners: ClassVar[str] = "seat"
    """The lexicon of those who own things."""
    off_board: ClassVar[Sequence[str]] = ()
    """Where pieces can be, besides the board's places."""
    examples: ClassVar[Sequence[str]]
    calm: ClassVar[tuple[type[Question], ...]]
    """The questions at which nothing is half done, so that an edit can be made."""

    def other_side(self, game: Game[W], seat: Seat) -> list[Seat]:
        """Who must agree to that seat's edit."""
        return [other for other in game.playing if other not in game.side(seat)]

    def prepare(self, game: Game[W]) -> None:
        """Called before the first change."""

    @abstractmethod
    def owner_at(self, game: Game[W], place: str, thing: str) -> str | None:
        """Whose pieces an edit means there, if it doesn't say and there is no doubt."""

    @abstractmethod
    def count(self, game: Game[W], holding: Holding) -> int: ...

    @abstractmethod
    def change(self, game: Game[W], holding: Holding, by: int) -> None:
        """Add so many, or take away no more than there are."""

    @abstractmethod
    def give(self, game: Game[W], place: str, owner: str) -> None: ...

    def review(self, game: Game[W], places: Collection[str]) -> None:
        """Called after the last change, with the places that were touched."""
