"""What a seat can see of a Superpowers game."""

from engine.core.events import Seat
from engine.superpowers.globe import Globe
from engine.superpowers.orders import Planned
from engine.superpowers.world import Deal, Wave


class Sight(Globe, kw_only=True):
    """The open table, with all of `Globe`'s fields and readings, and the viewer's own secrets.

    For a map: `holder(place)`, `forces`, `companies`, `neutrals`, `clouds` and `wave`. For the panels: `powers`,
    `worth(seat)`, `options.winter_at` and `quotes`. The view's `round` is the cycle, and its trails are of the
    kinds `moved`, `conquered`, `repelled` and `strike`. A neutral's trail has its territory's name as the seat.
    """

    window: tuple[int, ...] = ()
    """The stages for which orders are being sealed."""
    wave: Wave | None = None
    """The nukes in flight, while someone is asked about a screen."""
    foe: Seat | None = None
    """Who may be counterattacked now."""
    plan: tuple[Planned, ...] = ()
    """The viewer's sealed orders."""
    deals: tuple[Deal, ...] = ()
    """The offers and deals to which the viewer is a party."""
