"""The whole of a game: the public world, and the secrets beside it."""

from msgspec import Struct

from engine.core.events import Seat
from engine.core.orders import Share
from engine.superpowers.orders import Done, Planned
from engine.superpowers.state.public import PublicWorld
from engine.superpowers.units import Owner


class Deal(Struct):
    """B25: what one power offers another. `number` counts its offers to that power in the cycle."""

    seat: Seat
    partner: Seat
    number: int
    gives: tuple[Share, ...]
    wants: tuple[Share, ...]
    accepted: bool = False


class Wave(Struct):
    """Nukes in flight."""

    firer: Owner
    targets: list[str]
    """One entry a nuke. In a space blast each is `L-stars`."""
    victim: Seat | None = None
    """Whose L-stars a space blast is aimed at."""
    checked: bool = False
    """Whether it could bring winter, so that its crews may abort (R14)."""
    answerable: Seat | None = None
    """Who may be counterattacked for it."""


class Draft(Struct):
    """T16: the orders for a window that has yet to open."""

    cycle: int
    stages: tuple[int, ...]
    orders: list[Planned] = []
    ending: Done | None = None
    """How it was sealed, if it was."""
    doubted: tuple[int, ...] = ()
    """The indexes of the orders that were in doubt even as they were given."""


class World(PublicWorld, kw_only=True):
    plans: dict[Seat, list[Planned]] = {}
    """The sealed orders that are yet to be carried out."""
    drafts: dict[Seat, list[Draft]] = {}
    """In the order of their windows."""
    deals: list[Deal] = []
    """Accepted deals are in the order of their acceptance."""
    offers_made: dict[str, int] = {}
    """For each `seat>partner`, how many offers were made this cycle."""
    stacked: list[str] = []
    """The cards that a position file put on top of the deck."""
