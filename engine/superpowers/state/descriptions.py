"""Forces and spaces in a few words, for menus, refusals and reports."""

from collections.abc import Mapping, Sequence

from engine.core.events import Seat
from engine.core.words import counted, listed
from engine.superpowers.board import CASH, GRAIN, LSTARS, MINERALS, NUKES, OIL
from engine.superpowers.state.public import PublicWorld
from engine.superpowers.units import Force


def force_in_words(force: Force) -> str:
    if not force.navies:
        return counted(force.armies, "army")
    aboard = f" carrying {counted(force.armies, 'army')}" if force.armies else ""
    return counted(force.navies, "navy") + aboard


def amount(count: int, good: str) -> str:
    """`1,200 cash`, `3 oil`, `1 nuke`."""
    if good in (MINERALS, NUKES, LSTARS):
        return counted(count, good.removesuffix("s"))
    return f"{count:,} {good}" if good == CASH else f"{count} {good}"


def in_words(lot: Mapping[str, int]) -> str:
    """`300 cash and 1 set`, where there is as much of each resource."""
    parts = {good: amount(count, good) for good, count in lot.items()}
    if lot.get(GRAIN) and lot[GRAIN] == lot.get(OIL) == lot.get(MINERALS):
        parts[GRAIN] = counted(lot[GRAIN], "set")
        del parts[OIL], parts[MINERALS]
    return listed(parts.values())


def why_unarmed(lacking: Sequence[str]) -> str:
    """What a power that can't attack has, given the resources that it is out of."""
    if lacking:
        return f"no {listed(lacking, 'or')} for the set that a battle costs, and no weapon to use"
    return "no target in reach, and no weapon to use"


def contents(world: PublicWorld, place: str, seat: Seat, *, as_guest: bool = False) -> str:
    """What a seat would find in a space."""
    is_planned = place in world.powers[seat].entering
    parts = [
        force_in_words(force) if owner == place else f"{world.name_of(owner)}: {force_in_words(force)}"
        for owner, force in world.forces.get(place, {}).items()
        if not (is_planned and owner == seat)
    ]
    parts += ["your plan attacks it"] * is_planned
    if not parts and (holder := world.holder(place)):
        parts.append(f"{world.name_of(holder)}, empty")
    if world.is_free(place):
        welcome = world.welcome(seat, place)
        terms = f"attacks more than {counted(welcome, 'guest')}" if welcome else "attacks any guest"
        parts.append(f"neutral, which {terms}" if as_guest else "neutral")
    if companies := len(world.companies_in(place)):
        parts.append(counted(companies, "company"))
    return "; ".join(parts) or "empty"
