"""What a game draws its board on, be that a picture's pixels or a scene's vectors."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from render.core.marks import Point
from render.core.sheet import Sheet
from render.core.sprites import Design
from render.core.tokens import label
from render.core.zoom import Window


class Surface(ABC):
    sheet: Sheet
    window: Window
    has_cards = True
    """Whether the seats' cards are drawn beneath, so that a key must explain their icons."""

    @abstractmethod
    def put(self, at: Point, design: Design, *arguments: Hashable, size: float = 1) -> None:
        """Draws `design(*arguments)` at a place on the sheet. What leaves by one side enters by the other."""

    @abstractmethod
    def hatch(self, zone: str) -> None:
        """Stripes a zone."""

    @abstractmethod
    def outline(self, zone: str) -> None:
        """Draws a bright line round a zone."""

    def name(self, zone: str) -> None:
        """A zone's name in cream, over the baked one, where ink would be lost."""
        place = self.sheet.layout.zones[zone]
        self.put(place.label_at, label, place.label, True, size=place.label_size)
