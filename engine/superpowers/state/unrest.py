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
    return world.options.overlay and not 0 < world.options.end_cycle <= cycle


def coup_risk(world: PublicWorld, seat: Seat, fired: int) -> str:
    """For a power that has fired so many nukes in a cycle."""
    homes = len(world.homes_held(seat))
    where = f"each of your {homes} home territories" if homes > 1 else "your home territory"
    return f"{percent(coup_roll_at_home(world, seat, fired) / 6)} in {where}"


def coup_odds(world: PublicWorld, seat: Seat, fired: int) -> str:
    """The risk, with what it adds up to and what a coup brings."""
    each = coup_roll_at_home(world, seat, fired) / 6
    homes = len(world.homes_held(seat))
    ideology = world.powers[seat].ideology
    overall = f", and {percent(1 - (1 - each) ** homes)} in at least one" if homes > 1 else ""
    rebels = f"{ideology} to {counted(3 * ideology, 'rebel')}"
    return f"{coup_risk(world, seat, fired)}{overall}. Each raises {rebels}, and more beside another."
