"""What the pictures show, in sentences, the most important first."""

from collections.abc import Iterator, Mapping, Sequence

from engine.core.view import View
from engine.core.words import counted, listed
from engine.superpowers.board import COMPANIES, LSTARS, NUKES, RESOURCES, TERRITORIES
from engine.superpowers.units import Force
from engine.superpowers.view import VisibleWorld
from render.core import captions
from render.superpowers.accounts import money


def overview(view: View[VisibleWorld], names: Mapping[str, str]) -> Iterator[str]:
    visible = view.visible
    if visible.wave:
        yield (
            f"In flight: {counted(len(visible.wave.targets), 'nuke')} at "
            f"{listed(dict.fromkeys(visible.wave.targets), most=4)}."
        )
    yield f"Prices: {', '.join(f'{good} {money(visible.price(good))}' for good in RESOURCES)}."
    yield f"Clouds: {len(visible.clouds)} of {visible.options.winter_at}."
    for seat, power in visible.powers.items():
        who = f"{power.name}, {captions.spoken(seat, names)}"
        if seat in view.out:
            yield f"{who}, is out."
            continue
        figures = [money(power.cash), *[f"owes {money(power.debt)}"] * bool(power.debt)]
        figures += [counted(len(visible.lands_held(seat)), "territory"), counted(visible.units(seat), "unit")]
        figures += [
            counted(power.stock[good], good.removesuffix("s"))
            for good in (NUKES, LSTARS)
            if power.stock[good]
        ]
        yield f"{who}: {', '.join(figures)}."
    if visible.clouds:
        yield f"Under a cloud: {listed(visible.clouds, most=8)}."
    if won := dict.fromkeys(trail.target for trail in view.trails if trail.kind == "conquered"):
        yield f"Battles were lately won in {listed(won, most=8)}."


def survey(visible: VisibleWorld, inside: Sequence[str], beside: Sequence[str]) -> Iterator[str]:
    for place in (*inside, *beside):
        if found := "; ".join(facts(visible, place)):
            yield f"{place}: {found}."
        elif place in inside or place in TERRITORIES:
            yield f"{place}: empty."


def facts(visible: VisibleWorld, place: str) -> Iterator[str]:
    if place in visible.clouds:
        yield "under a cloud"
    if neutral := visible.neutrals.get(place):
        yield f"ideology {neutral.ideology}"
        if neutral.controller:
            yield f"controlled by {visible.name_of(neutral.controller)}"
        if neutral.stock[NUKES]:
            yield counted(neutral.stock[NUKES], "nuke")
    for owner, force in visible.forces.get(place, {}).items():
        guest = " as guests" * (owner == visible.guest(place))
        yield f"{'neutral' if owner == place else visible.name_of(owner)}, {_units(force)}{guest}"
    if place not in visible.forces and (holder := visible.holder(place)):
        yield f"{visible.name_of(holder)}, no armies"
    for company in map(COMPANIES.__getitem__, visible.companies_in(place)):
        owner = visible.companies[company.name]
        yield f"{company.resource} {company.output}" + f" for {visible.name_of(owner)}" * (
            owner != visible.holder(place)
        )


def _units(force: Force) -> str:
    armies = counted(force.armies, "army")
    navies = counted(force.navies, "navy")
    if not force.navies:
        return armies
    return f"{navies} carrying {armies}" if force.armies else navies


def market(visible: VisibleWorld) -> Iterator[str]:
    for good in RESOURCES:
        prices = [*(getattr(quote, good) for quote in visible.quotes), visible.price(good)]
        opening, now, low, high = map(money, (prices[0], prices[-1], min(prices), max(prices)))
        yield f"{good.capitalize()}: {now} now, {opening} at the start, lowest {low}, highest {high}."
