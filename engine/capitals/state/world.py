"""The whole state of a game: the public world, and the cards that lie face down."""

from msgspec import field

from engine.capitals.board import Terrain, territories_of
from engine.capitals.orders import Rank
from engine.capitals.state.cards import CARDS, DECK_FOR
from engine.capitals.state.public import PublicWorld
from engine.core.events import Seat


class World(PublicWorld, kw_only=True):
    hands: dict[Seat, list[str]]
    decks: dict[str, list[str]]
    territory_decks: dict[Terrain, list[str]] = field(
        default_factory=lambda: {terrain: territories_of(terrain) for terrain in DECK_FOR}
    )
    scouts: dict[Seat, list[str]] = {}
    rankings: dict[Seat, Rank] = {}
    """Each seat's secret list, until all the land is claimed."""

    def may_hold(self, seat: Seat, *decks: str) -> bool:
        """Whether the seat might have a playable card of these decks, by public facts alone (R23, R26)."""
        held = {CARDS[name].deck for name in self.hands[seat]}.intersection(decks)
        return bool(held) and seat not in self.turn.jammed and not held.isdisjoint(self.posts(seat))
