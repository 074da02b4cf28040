"""How the computer spends a bid."""

from engine.core.orders import Order, Share
from engine.worldwar.board import LANDS_BY, TERRITORIES, Space, is_sea
from engine.worldwar.economy.bid import fault, sites
from engine.worldwar.orders import Done, Place
from engine.worldwar.state.war import War
from engine.worldwar.units import ARTILLERY, INFANTRY, PROFILES


def spend(war: War) -> Order:
    """A unit for each of the richest territories on the front, with artillery to use up odd money."""
    spaces = [space for space in sites(war) if not is_sea(space)]
    if not spaces:
        return Done()

    def merit(territory: Space) -> tuple[bool, int]:
        return any(map(war.hostile, LANDS_BY[territory])), TERRITORIES[territory].value

    territory = max(spaces, key=merit)
    has_odd_money = war.turn.bid % PROFILES[INFANTRY].cost > 0
    kind = ARTILLERY if has_odd_money and not fault(war, territory, ARTILLERY) else INFANTRY
    return Place(place=territory, units=(Share(1, kind),))
