"""B70-B75 and B79: placing new units."""

from collections import Counter
from collections.abc import Iterator, Mapping

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import EVERY, Order, Share
from engine.core.refusal import Refusal
from engine.core.words import counted, listed
from engine.worldwar.board import CAPITALS, CHINA, LANDS_BY, SEAS_BY, TERRITORIES, Power, Space, is_sea
from engine.worldwar.drafting import DraftedPhase, Drafting
from engine.worldwar.events import Placed
from engine.worldwar.orders import Done, Place
from engine.worldwar.state.cargo import berth, deck_room, stow
from engine.worldwar.state.factories import can_supply, outputs, room_in
from engine.worldwar.state.war import Phase, War
from engine.worldwar.state.world import World
from engine.worldwar.units import CARRIER, FACTORY, FIGHTER, PROFILES, SHIPS, Unit, muster, spelt

CHINESE_GARRISON = 3


def placer(war: War, place: Space) -> Power:
    return CHINA if CHINA in war.movers and war.control.get(place) == CHINA else war.turn.power


def _has_own_deck(war: War, zone: Space) -> bool:
    return any(deck_room(war, zone, carrier) for carrier in war.own(zone, CARRIER))


def _deck_swap(war: War, zone: Space) -> tuple[Unit, Unit] | None:
    """B68 and B73: a fighter that could as well have landed on an ally's carrier, and that carrier."""
    own = {carrier.id for carrier in war.own(zone, CARRIER)}
    old = (fighter for fighter in war.own(zone, FIGHTER) if fighter.aboard in own and not fighter.done)
    return next(((fighter, deck) for fighter in old if (deck := berth(war, zone, fighter))), None)


def fault(war: War, place: Space, kind: str) -> Refusal | None:
    """Why one more unit of the kind can't be placed there."""
    power = placer(war, place)
    reserve = war.nations[power].reserve
    if kind == CARRIER and war.turn.launched and not reserve.get(kind):
        zones = listed(dict.fromkeys(war.turn.launched))
        return Refusal(f"Your new carrier is in {zones}, where fighters had no other deck.", "B69")
    if not reserve.get(kind):
        return Refusal(f"{power} has no more of that to place. In reserve: {spelt(reserve)}.", "B75")
    if power == CHINA:
        before = sum(unit.power == CHINA for unit in war.at(place)) - war.turn.placed.get(place, 0)
        return (
            Refusal(f"{place} has {before} Chinese units already.", "B79")
            if before >= CHINESE_GARRISON
            else None
        )
    if not war.has_capital(power):
        return Refusal(f"{power} places nothing while the enemy holds its capital.", "B64")
    if kind == FACTORY:
        if war.held_all_turn(place) and TERRITORIES[place].value and place not in war.factories:
            return None
        return Refusal(
            "A factory needs a territory worth 1 or more that you have held all turn, with none yet.", "B74"
        )
    if kind == FIGHTER and is_sea(place):
        if not (_has_own_deck(war, place) or _deck_swap(war, place)):
            return Refusal(f"You have no carrier with room in {place}.", "B73")
    elif (kind in SHIPS) != is_sea(place):
        return Refusal("Ships enter in a sea zone by a factory, and other units in its territory.", "B72")
    factories = outputs(war)
    if factories.keys().isdisjoint(LANDS_BY[place] if is_sea(place) else [place]):
        usable = f"You can use {listed(factories) or 'none'}."
        return Refusal(f"Units enter at a factory that you have held since your turn began. {usable}", "B70")
    if not can_supply(war, [place]):
        return Refusal(
            f"There is no more room in {place}: a factory places its value, less its damage.", "B71"
        )
    return None


def place_one(war: War, place: Space, kind: str) -> None:
    if refusal := fault(war, place, kind):
        raise refusal
    power = placer(war, place)
    reserve = war.nations[power].reserve
    reserve[kind] -= 1
    if not reserve[kind]:
        del reserve[kind]
    if kind == FACTORY:
        war.factories[place] = 0
        war.turn.built.append(place)
        return
    if kind == FIGHTER and not _has_own_deck(war, place) and (swap := _deck_swap(war, place)):
        swap[0].aboard = swap[1].id
    war.add(place, kind, power).done = True
    war.turn.placed[place] = war.turn.placed.get(place, 0) + 1
    if is_sea(place):
        stow(war, place)


def place_all(war: War, place: Space, force: Mapping[str, int]) -> None:
    for kind in sorted(force, key=lambda kind: kind != CARRIER):
        for _ in range(force[kind]):
            place_one(war, place, kind)


def fill(war: War, place: Space, kind: str) -> int:
    """Place as many as will go, and say how many did."""
    count = 0
    while not fault(war, place, kind):
        place_one(war, place, kind)
        count += 1
    return count


def fitting(war: War, place: Space) -> dict[str, int]:
    """All of the reserve that would go there, the dearest first.

    A factory goes only where nothing else does.
    """
    trial = war.copy()
    kinds = sorted(war.nations[placer(war, place)].reserve, key=lambda kind: -PROFILES[kind].cost)
    counts = {kind: count for kind in kinds if kind != FACTORY and (count := fill(trial, place, kind))}
    return counts or ({} if fault(war, place, FACTORY) else {FACTORY: 1})


def sites(war: War) -> Iterator[Space]:
    """Where something could be placed: the capital, other factories, safe waters, then the rest."""
    factories = sorted(outputs(war), key=lambda name: name != CAPITALS[war.turn.power])
    zones = sorted(dict.fromkeys(zone for name in factories for zone in SEAS_BY[name]), key=war.hostile)
    held = sorted(
        (t for power in war.movers for t in war.held_by(power)), key=lambda t: -TERRITORIES[t].value
    )
    for place in dict.fromkeys([*factories, *zones, *held]):
        if any(not fault(war, place, kind) for kind in war.nations[placer(war, place)].reserve):
            yield place


def _placed(before: War, war: War) -> dict[Space, dict[str, int]]:
    new = {space: muster(u for u in war.at(space) if u.id > before.last_id) for space in war.turn.placed}
    for territory in war.turn.built:
        new[territory] = {FACTORY: 1}
    return {space: units for space, units in new.items() if units}


class Mobilise(DraftedPhase, tag="mobilise"):
    phase = Phase.MOBILISE
    silence = "your new units go to your capital first"

    def skipped(self, war: War) -> bool:
        return not (war.turn.launched or any(sites(war)))

    def implied(self, game: Game[World], following: type[Order] | None) -> Order | None:
        """With only a launched carrier to name, the phase waits for nothing but that line."""
        return Done() if game.world.committed is None and not any(sites(game.world.war)) else None

    def task(self, game: Game[World]) -> str:
        war = game.world.public
        waiting = sum(sum(war.nations[power].reserve.values()) for power in war.movers)
        return f"Place {counted(waiting, 'unit')} for {war.turn.power}"

    def default(self, game: Game[World], seat: Seat) -> Order:
        war = game.world.war
        place = next((place for place in sites(war) if FACTORY not in fitting(war, place)), None)
        return Place(place=place) if place else Done()

    def caution(self, war: War) -> str | None:
        left = Counter(
            kind for power in war.movers for kind in Counter(war.nations[power].reserve).elements()
        )
        return (
            f"You have {spelt(left)} left to place, which would wait for a later turn."
            if any(sites(war))
            else None
        )

    def commit(self, game: Game[World], before: War) -> None:
        war = game.world.war
        for power in war.movers:
            if placed := {s: units for s, units in _placed(before, war).items() if placer(war, s) == power}:
                game.tell(Placed(power, placed))


class Placing(Drafting[Place]):
    takes = Place

    def offered(self) -> bool:
        return any(sites(self.war))

    @offers(Place.place)
    def offer_place(self, partial: PartialOrder) -> Choices:
        rooms = {place: room_in(self.war, place) for place in sites(self.war)}
        return [Choice(place, f"room for {room}" if room else "") for place, room in rooms.items()]

    @offers(Place.units)
    def offer_units(self, partial: PartialOrder) -> Choices:
        place = partial["place"]
        trial = self.war.copy()
        chosen = {share.name: share.count for share in partial.get("units", ())}
        try:
            place_all(trial, place, chosen)
        except Refusal:
            return ()
        kinds = [kind for kind in trial.nations[placer(trial, place)].reserve if kind not in chosen]
        more = [
            Choice(kind, f"up to {most}", most=most)
            for kind in kinds
            if (most := fill(trial.copy(), place, kind))
        ]
        force = chosen or fitting(self.war, place)
        whole = tuple(Share(count, kind) for kind, count in force.items())
        return [Choice(whole, label=None if chosen else f"All: {spelt(force)}"[:100]), *more]

    def draft(self, war: War, order: Place) -> None:
        reserve = war.nations[placer(war, order.place)].reserve
        launched = war.turn.launched.count(order.place)
        on_hand = Counter(reserve) + Counter({CARRIER: launched})
        force: Counter[str] = Counter()
        for share in order.units or ():
            force[share.name] += share.count if share.count != EVERY else on_hand[share.name] or 1
        if not force:
            force = Counter(fitting(war, order.place)) + Counter({CARRIER: launched})
        force = force or Counter([next(iter(reserve), FACTORY)])
        named = self.name_launched(war, order.place, force[CARRIER]) if war.turn.launched else 0
        place_all(war, order.place, force - Counter({CARRIER: named}))
        self.game.tell(Placed(placer(war, order.place), {order.place: dict(force)}, to=(self.seat,)))

    def name_launched(self, war: War, place: Space, wanted: int) -> int:
        """B69: how many of the carriers in a line are those already there, under their fighters.

        The reserve goes first. So if it runs short, an earlier line may have meant such a carrier too.
        """
        launched = war.turn.launched
        short = wanted - fill(war.copy(), place, CARRIER)
        named = max(0, min(short, launched.count(place)))
        for _ in range(named):
            launched.remove(place)
        for zone in [zone for zone in launched if zone != place]:
            new = (ship for ship in war.own(zone, CARRIER) if ship.id > self.world.public.last_id)
            if short > named and (twin := next((s for s in new if not war.cargo(zone, s)), None)):
                _take_back(war, zone, twin)
                launched.remove(zone)
                short -= 1
        return named


def _take_back(war: War, place: Space, unit: Unit) -> None:
    reserve = war.nations[unit.power].reserve
    reserve[unit.kind] = reserve.get(unit.kind, 0) + 1
    war.turn.placed[place] -= 1
    war.remove(place, unit)
