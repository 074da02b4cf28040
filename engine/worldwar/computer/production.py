"""What the computer buys, and where it places it."""

from collections import Counter

from engine.core.orders import Order, Share
from engine.worldwar.board import CHINA, SEAS_BY, TERRITORIES, Space, is_sea
from engine.worldwar.computer.survey import Survey, waters_near
from engine.worldwar.economy.mobilising import fault, fill, sites
from engine.worldwar.economy.purchase import repairable
from engine.worldwar.economy.research import open_charts
from engine.worldwar.orders import Buy, Place, Repair, Research
from engine.worldwar.state.factories import outputs
from engine.worldwar.units import (
    ARTILLERY,
    BATTLESHIP,
    BOMBER,
    CARRIER,
    DESTROYER,
    FACTORY,
    FIGHTER,
    INFANTRY,
    NUCLEAR_BOMB,
    SHIPS,
    TANK,
    TRANSPORT,
    TROOPS,
    Unit,
    price,
)

RICH = 70
"""With this much money, some goes to research."""
GLUT = 25
"""With this many troops waiting for ships, the rest of the money goes to aircraft."""


class Basket:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.nation = survey.war.nations[survey.power]
        self.clear()

    def clear(self) -> None:
        survey = self.survey
        self.money = self.nation.money
        self.room = sum(outputs(survey.war).values()) - sum(
            n for k, n in self.nation.reserve.items() if k != FACTORY
        )
        self.units: Counter[str] = Counter()

    def add(self, kind: str, most: int = 1) -> None:
        cost = price(kind, self.nation.technologies)
        count = max(0, min(most, self.money // cost, most if kind == FACTORY else self.room))
        self.units[kind] += count
        self.money -= count * cost
        self.room -= 0 if kind == FACTORY else count


def purchase(survey: Survey) -> Order | None:
    war = survey.war
    nation = survey.war.nations[survey.power]
    # Any purchase fills the reserve, so with an empty one and whole factories nothing has been drafted.
    if (
        war.rules.research
        and nation.money >= RICH
        and not (war.turn.researched or war.turn.repaired or nation.reserve)
        and open_charts(war)
    ):
        return Research(tokens=1, pairs=int(not war.has(survey.power, NUCLEAR_BOMB)))
    for factory in outputs(war):
        if repairable(war, factory):
            return Repair(territory=factory)
    basket = Basket(survey)
    if survey.safety(survey.capital) > 0.8 and not nation.reserve.keys() & TROOPS:
        if FACTORY not in nation.reserve and basket.money > 5.5 * basket.room + 5 and _factory_site(survey):
            basket.add(FACTORY)
        if not nation.reserve.keys() & SHIPS:
            _buy_ships(survey, basket)
    _buy_army(survey, basket)
    shares = tuple(Share(count, kind) for kind, count in basket.units.items() if count)
    return Buy(shares) if shares else None


def _stranded_troops(survey: Survey) -> int:
    return sum(
        len(survey.spare(space))
        for space in survey.fresh
        if not is_sea(space) and SEAS_BY[space] and survey.is_quiet(space)
    )


def _buy_ships(survey: Survey, basket: Basket) -> None:
    war = survey.war
    yards = [name for name in outputs(war) if SEAS_BY[name] and survey.is_quiet(name)]
    if not yards:
        return
    fleets = Counter(zone for zone, _ in war.everywhere(TRANSPORT))
    home = _shipyard(survey)
    waters = [home, *(zone for fleet, _ in fleets.most_common(1) for zone in waters_near(fleet))]
    navy = [unit for fleet, _ in fleets.most_common(1) for unit in war.own(fleet)]
    if any(
        survey.safety(zone, [u for u in navy if u not in war.at(zone) and u.kind not in TROOPS]) < 0.8
        for zone in waters
        if not war.hostile(zone) or zone == home
    ):
        fighters, decks = (sum(1 for _ in war.everywhere(kind)) for kind in (FIGHTER, CARRIER))
        if fighters > 2 * decks:
            basket.add(CARRIER)
        else:
            basket.add(BATTLESHIP if basket.money > 50 else DESTROYER)
        basket.add(DESTROYER, basket.money // 24)
    if survey.safety(home, [Unit(0, kind, survey.power) for kind in basket.units.elements()]) < 0.4:
        # The enemy rules these waters: new ships would only be sunk.
        basket.clear()
        return
    nearby = sum(
        count
        for zone, count in fleets.items()
        if not war.own(zone, *TROOPS) and any(set(SEAS_BY[y]) & set(waters_near(zone)) for y in yards)
    )
    coming = min(basket.money // 7, sum(outputs(war)[yard] for yard in yards))
    basket.add(TRANSPORT, min((_stranded_troops(survey) + coming) // 2 - nearby, basket.money // 10))


def _buy_army(survey: Survey, basket: Basket) -> None:
    """Fill the factories, with dearer units the more money there is for each place."""
    pressed = survey.safety(survey.capital) < 1
    overseas = survey.is_quiet(survey.capital)
    if not pressed and _stranded_troops(survey) > GLUT:
        basket.add(FIGHTER, basket.money // 30)
        basket.add(BOMBER, basket.room)
        return
    while basket.room > 0 and basket.money >= 3:
        each = basket.money / basket.room
        units = basket.units
        if overseas and each < 9 and units[INFANTRY] < units[TANK] + units[ARTILLERY]:
            basket.add(INFANTRY)
        elif each >= 9 and basket.money >= 12:
            basket.add(BOMBER if units[FIGHTER] > units[BOMBER] and not pressed else FIGHTER)
        elif basket.money >= 5 and (each >= 4.6 or (not pressed and units[INFANTRY] > 2 * units[TANK] + 2)):
            basket.add(TANK)
        elif basket.money >= 4 and (
            each >= 4 or (not pressed and units[INFANTRY] > 2 * units[ARTILLERY] + 1)
        ):
            basket.add(ARTILLERY)
        else:
            basket.add(INFANTRY)


def _factory_site(survey: Survey) -> Space | None:
    war = survey.war
    lots = [
        name
        for name in war.held_by(survey.power)
        if TERRITORIES[name].value >= 2
        and name not in war.factories
        and war.held_all_turn(name)
        and survey.safety(name) > 1.5
        and (SEAS_BY[name] or not survey.is_quiet(name))
    ]
    return max(lots, key=lambda name: 2 * TERRITORIES[name].value - survey.front.get(name, 9), default=None)


def _shipyard(survey: Survey) -> Space:
    """The zone to launch ships in: a safe one, by the troops that need them."""
    war = survey.war
    yards = [(zone, name) for name in outputs(war) for zone in SEAS_BY[name]]

    def merit(yard: tuple[Space, Space]) -> tuple[bool, bool, bool, float]:
        zone, name = yard
        crowd = len(war.own(name, *TROOPS)) + len(war.own(zone, *SHIPS)) + outputs(war)[name]
        has_way_out = any(war.may_sail(zone, onward) for onward in SEAS_BY[zone])
        appeal = crowd * (0.2 + min(1, survey.safety(zone)))
        return has_way_out, survey.is_quiet(name), not war.hostile(zone), appeal

    return max(yards, key=merit)[0]


def placement(survey: Survey) -> Place | None:
    war = survey.war
    reserve = survey.war.nations[survey.power].reserve
    places = list(sites(war))
    if FACTORY in reserve and (lot := _factory_site(survey)) and not fault(war, lot, FACTORY):
        return Place(place=lot, units=(Share(1, FACTORY),))

    def urgency(place: Space) -> tuple[int, float]:
        if is_sea(place):
            return 0, place != _shipyard(survey)
        if war.control[place] == CHINA:
            return 3, -survey.safety(place) if survey.threat(place).lives else survey.front.get(place, 99)
        return (
            (1, 0)
            if place == survey.capital and survey.safety(place) < 1.2
            else (2, survey.front.get(place, 99))
        )

    for place in sorted(places, key=urgency):
        trial = war.copy()
        kinds = (
            [INFANTRY]
            if war.control.get(place) == CHINA
            else [k for k in reserve if k != FACTORY and (k in SHIPS) == is_sea(place)]
        )
        if shares := tuple(Share(count, kind) for kind in kinds if (count := fill(trial, place, kind))):
            return Place(place=place, units=shares)
    return None
