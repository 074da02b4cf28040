"""B1-B6 and P5-P8: who leads which superpower, and how the table is laid."""

import re
from collections.abc import Sequence

from engine.core.events import Seat
from engine.core.game import Game
from engine.core.refusal import Refusal
from engine.superpowers.board import COLOURS, COMPANIES, HOMES, POWERS, PRICES, RESOURCES, TERRITORIES
from engine.superpowers.cycle import begin_cycle, quote
from engine.superpowers.events import PowersTaken
from engine.superpowers.options import SuperpowersOptions
from engine.superpowers.state.public import Country, Neutral, Power
from engine.superpowers.state.world import World

COUNTERS = [1, 2, 3] * 15


def powers_in_order(options: SuperpowersOptions) -> list[str]:
    """Those that the table named, then the others."""
    names = [] if options.powers == "usual" else filter(str.strip, re.split("[,+/]", options.powers))
    try:
        return list(dict.fromkeys([*map(POWERS.resolve, names), *HOMES]))
    except Refusal as refusal:
        raise Refusal(f"powers: {refusal.reason}", "B1", hinges_on=["powers"]) from None


def _leaders(seats: Sequence[Seat]) -> dict[Seat, str]:
    """A seat leads the superpower that it is named or coloured after, or else the next free one."""
    led: dict[Seat, str] = {}
    for seat in seats:
        fitting = (power for power in HOMES if seat in (power.casefold(), COLOURS[power]))
        if power := next((power for power in fitting if power not in led.values()), None):
            led[seat] = power
    free = (power for power in HOMES if power not in led.values())
    return {seat: led.get(seat) or next(free) for seat in seats}


def _stocked(country: Country, each: int) -> None:
    country.stock.update(dict.fromkeys(RESOURCES, each))


def new_world(seats: Sequence[Seat], options: SuperpowersOptions) -> World:
    """Everything but the ideologies, which take dice."""
    world = World(options=options, powers={})
    world.markers = dict.fromkeys(RESOURCES, PRICES.index(options.opening_price))
    for seat, name in _leaders(seats).items():
        world.powers[seat] = Power(name=name, homes=list(HOMES[name]), cash=options.opening_cash)
        _stocked(world.powers[seat], 3)
        for home in HOMES[name]:
            world.station(seat, home, 1)
        starting = (c.name for c in COMPANIES.values() if c.deck == 1 and c.territory in HOMES[name])
        world.companies.update(dict.fromkeys(starting, seat))
    for territory in TERRITORIES if options.overlay else ():
        if world.homeland_of(territory) is None:
            world.neutrals[territory] = Neutral(cash=500)
            _stocked(world.neutrals[territory], 1)
            world.station(territory, territory, 1)
    return world


def begin(game: Game[World]) -> None:
    world = game.world
    counters = list(COUNTERS)
    for neutral in world.neutrals.values():
        neutral.ideology = game.draw_from(counters)
    ideologies = {seat: game.roll(seat, 3) for seat in world.powers if world.options.overlay}
    for seat, ideology in ideologies.items():
        world.powers[seat].ideology = ideology
    game.tell(PowersTaken({seat: power.name for seat, power in world.powers.items()}, ideologies))
    game.begin_round()
    quote(game, 0)
    begin_cycle(game)
