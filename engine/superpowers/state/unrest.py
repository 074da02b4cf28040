"""P48 and P51: how likely a coup is."""

from engine.core.events import Seat
from engine.core.words import counted, percent
from engine.superpowers.state.public import PublicWorld
from engine.superpowers.units import Owner


def coup_roll_in_neutral(world: PublicWorld, name: str, occupier: Owner) -> int:
    """The highest roll that brings a coup."""
    return world.neutrals[name].ideology - 1 + world.gap(name, occupier)


def coup_roll_at_home(world: PublicWorld, seat: Seat, fired: int) -> int:
    return min(6, world.powers[seat].ideology + fired)


def coups_follow(world: PublicWorld, cycle: int) -> bool:
    """Whether nukes fired in this cycle can bring any."""
    return world.options.overlay and cycle != world.options.end_cycle


def coup_odds(world: PublicWorld, seat: Seat, fired: int) -> str:
    """For a power that has fired so many nukes in a cycle."""
    each = coup_roll_at_home(world, seat, fired) / 6
    homes = len(world.homes_held(seat))
    ideology = world.powers[seat].ideology
    where = "your home territory"
    if homes > 1:
        where = (
            f"each of your {homes} home territories, and {percent(1 - (1 - each) ** homes)} in at least one"
        )
    rebels = f"{ideology} to {counted(3 * ideology, 'rebel')}"
    return f"{percent(each)} in {where}. Each raises {rebels}, and more beside another."
