"""L9: correcting units, owners and money."""

from collections.abc import Collection

from engine.core.editor import Editor, Holding
from engine.core.game import Game
from engine.core.lexicon import Lexicon
from engine.core.refusal import Refusal
from engine.worldwar.board import CHINA, CHINESE_SOIL, SIDE, TERRITORIES, Power, Space, is_sea
from engine.worldwar.drafting import DraftedPhase, discard_draft
from engine.worldwar.economy.research import TokenRoll
from engine.worldwar.events import Recalled
from engine.worldwar.state.cargo import berth
from engine.worldwar.state.setup import lay_out
from engine.worldwar.state.war import Phase, War
from engine.worldwar.state.world import World
from engine.worldwar.units import (
    AIRCRAFT,
    BOMBER,
    FACTORY,
    FIGHTER,
    INFANTRY,
    KINDS,
    LAND_UNITS,
    SHIPS,
    Unit,
    muster,
    spelt,
)

MONEY = "IPC"
DAMAGE = "damage"
RESERVE = "reserve"


class WorldWarEditor(Editor[World]):
    things = Lexicon("unit", (*KINDS.names, MONEY, DAMAGE), {**KINDS.other_names, MONEY: ["money", "PU"]})
    purse = (MONEY,)
    owners = "power"
    off_board = (RESERVE,)
    examples = (
        "add 1 infantry to Egypt",
        "remove 1 tank from Libya for Germany",
        "move 1 fighter Egypt -> India",
        "give Persia to Soviet Union",
        "set Japan to 20 IPC",
    )
    calm = (DraftedPhase, TokenRoll)

    def prepare(self, game: Game[World]) -> None:
        """R26: an edit is made on the board that everyone sees."""
        if game.world.committed is not None:
            discard_draft(game.world)
            game.tell(Recalled(to=(game.turn,)))

    def owner_at(self, game: Game[World], place: str, thing: str) -> Power | None:
        war = game.world.war
        with_such = {unit.power for unit in war.at(place) if unit.kind == thing}
        if place in war.control and with_such <= {war.control[place]}:
            return war.control[place]
        present = with_such or {unit.power for unit in war.at(place)}
        return present.pop() if len(present) == 1 else None

    def count(self, game: Game[World], holding: Holding) -> int:
        war = game.world.war
        kind, power, place = holding
        if place is None:
            return war.nations[power].money
        if place == RESERVE:
            return war.nations[power].reserve.get(kind, 0)
        if kind == DAMAGE:
            return war.factories.get(place, 0)
        return int(place in war.factories) if kind == FACTORY else len(_units(war, place, kind, power))

    def change(self, game: Game[World], holding: Holding, by: int) -> None:
        war = game.world.war
        kind, power, place = holding
        total = self.count(game, holding) + by
        if place is None:
            if power == CHINA:
                raise Refusal("China has no money.", "B77")
            war.nations[power].money = total
        elif place == RESERVE:
            _set_reserve(war, power, kind, total)
        elif kind in (FACTORY, DAMAGE):
            _set_factory(war, place, kind, total)
        elif by > 0:
            _check_newcomer(war, place, kind, power)
            lay_out(war, place, power, {kind: by})
        else:
            for unit in _units(war, place, kind, power)[:-by]:
                _take_away(war, place, unit)

    def give(self, game: Game[World], place: str, owner: str) -> None:
        war = game.world.war
        if place not in war.control:
            raise Refusal(f"Nobody can hold {place}.", "L9")
        if owner == CHINA and TERRITORIES[place].owner != CHINA:
            raise Refusal("China holds only its own land.", "B81")
        war.control[place] = owner

    def review(self, game: Game[World], places: Collection[str]) -> None:
        war = game.world.war
        for space in sorted(set(places) - {RESERVE}):
            if is_sea(space):
                _review_zone(war, space)
            elif space in war.control:
                _review_territory(war, space)


def _units(war: War, space: Space, kind: str, power: Power) -> list[Unit]:
    """Those that an edit takes first: the ones that have moved, and ships with no cargo."""
    there = [unit for unit in war.at(space) if (unit.kind, unit.power) == (kind, power)]
    return sorted(there, key=lambda unit: (len(war.cargo(space, unit)), not unit.done, -unit.used))


def _take_away(war: War, space: Space, unit: Unit) -> None:
    for passenger in war.cargo(space, unit):
        passenger.aboard = 0
    war.remove(space, unit)


def _set_reserve(war: War, power: Power, kind: str, total: int) -> None:
    if kind == DAMAGE or (power == CHINA and kind != INFANTRY):
        raise Refusal(f"{power} can't have that in reserve.", "L9")
    reserve = war.nations[power].reserve | {kind: total}
    war.nations[power].reserve = {each: count for each, count in reserve.items() if count}


def _set_factory(war: War, territory: Space, kind: str, total: int) -> None:
    if kind == DAMAGE:
        if territory not in war.factories or total > 2 * TERRITORIES[territory].value:
            raise Refusal("Damage needs a factory, and is at most twice the territory's value.", "B41")
        war.factories[territory] = total
    elif total > 1 or territory not in war.control or not TERRITORIES[territory].value:
        raise Refusal("A territory worth 1 or more can have one factory.", "B74")
    elif total:
        war.factories.setdefault(territory, 0)
    else:
        war.factories.pop(territory, None)


def _check_newcomer(war: War, space: Space, kind: str, power: Power) -> None:
    if space in war.closed:
        raise Refusal(f"Nothing can be in {space}.", "B9")
    if kind in ({BOMBER} if is_sea(space) else SHIPS):
        raise Refusal(f"A {kind} can't be in {space}.", "L9")
    if power == CHINA and space not in CHINESE_SOIL:
        raise Refusal("Chinese units stay in China and Kwangtung.", "B80")


def _is_airborne(war: War, unit: Unit) -> bool:
    return unit.kind in AIRCRAFT and unit.power in war.movers and unit.used > 0


def _review_territory(war: War, territory: Space) -> None:
    holder = war.control[territory]
    foes = [u for u in war.at(territory) if SIDE[u.power] != SIDE[holder] and not _is_airborne(war, u)]
    if foes:
        raise Refusal(
            f"That leaves {spelt(muster(foes))} of {foes[0].power} in {territory}, held by {holder}. "
            "In the same edit, remove them or give the territory to their side.",
            "L9",
        )


def _review_zone(war: War, zone: Space) -> None:
    """B29: the mover's fighters are off their decks until they land."""
    turn = war.turn
    are_flying = turn.phase not in (Phase.BID, Phase.MOBILISE)
    flying = war.own(zone, FIGHTER) if are_flying else []
    loose = [u for u in war.at(zone) if u.kind in {*LAND_UNITS, FIGHTER} and not u.aboard and u not in flying]
    for passenger in sorted(loose, key=lambda unit: unit.kind == INFANTRY):
        if (ship := berth(war, zone, passenger)) is None:
            raise Refusal(f"That leaves no room aboard in {zone} for {spelt(muster([passenger]))}.", "B33")
        passenger.aboard = ship.id
    if turn.phase in (Phase.RESEARCH, Phase.PURCHASE, Phase.COMBAT_MOVE):
        others = [other for other in turn.hostile_seas if other != zone]
        turn.hostile_seas = [*others, zone] if war.hostile(zone) else others
