"""Position files for the world war."""

from typing import Any, Literal

from msgspec import Struct, to_builtins

from engine.core.game import Game
from engine.core.grammar import Grammar
from engine.core.lexicon import Lexicon, Vocabulary
from engine.core.orders import field_named
from engine.core.position import Count, Position, PositionError, convert, named
from engine.core.refusal import Refusal
from engine.core.words import listed
from engine.worldwar import opening
from engine.worldwar.board import (
    CHINA,
    CHINESE_SOIL,
    CITIES,
    IMPASSABLE,
    NEIGHBOURS,
    PLACES,
    POWERS,
    SETUPS,
    SIDE,
    TERRITORIES,
    UNITED_STATES,
    Power,
    Space,
    is_sea,
)
from engine.worldwar.orders import Buy
from engine.worldwar.state.cargo import stow
from engine.worldwar.state.setup import empty_war, lay_out
from engine.worldwar.state.war import Phase, War
from engine.worldwar.state.world import World
from engine.worldwar.turn import begin_turn
from engine.worldwar.units import BOMBER, FACTORY, KINDS, SHIPS, TECHNOLOGIES, muster, spelt

LARGEST_FORCE = 500
_PHASES = Lexicon(
    "phase", [p.value for p in Phase if p is not Phase.COMBAT], {"mobilise": ["mobilize", "place"]}
)
_FORCES = Grammar([], Vocabulary({"unit": KINDS}))


class WorldWarPosition(Position):
    board: Literal["empty", "setup"] = "empty"
    power: str | None = None
    phase: str = "research"
    powers: dict[str, Any] = {}
    spaces: dict[str, Any] = {}


class _Nation(Struct, forbid_unknown_fields=True):
    player: str | None = None
    money: Count | None = None
    tokens: Count = 0
    technologies: list[str] = []
    reserve: str = ""


class _Space(Struct):
    owner: str | None = None
    damage: Count = 0
    wasteland: bool = False


def read_force(text: str) -> dict[str, int]:
    """`2 infantry, 1 tank` as counts."""
    force: dict[str, int] = {}
    for share in _FORCES.value(field_named(Buy, "units"), text):
        force[share.name] = force.get(share.name, 0) + share.count
    if sum(force.values()) > LARGEST_FORCE:
        raise Refusal(f"A force can have up to {LARGEST_FORCE} units.")
    return force


def _force(text: Any, *keys: str) -> dict[str, int]:
    try:
        return read_force(text) if convert(text, str, *keys) else {}
    except Refusal as refusal:
        raise PositionError(refusal.reason, *keys) from None


def resume(game: Game[World], position: WorldWarPosition) -> None:
    world = game.world
    if position.board == "empty":
        known = world.war.nations
        world.war = empty_war(world.options.setup)
        world.war.rules = world.options.house_rules()
        for power, nation in world.war.nations.items():
            nation.technologies = known[power].technologies
    for key, table in position.powers.items():
        _set_nation(
            game, named(POWERS, key, "powers"), convert(table, _Nation, "powers", key), ("powers", key)
        )
    for seat in game.state.seats:
        if len({SIDE[power] for power in world.powers_of(seat)}) != 1:
            raise PositionError(f"“{seat}” must command one or more powers, all on one side.", "players")
    for key, table in position.spaces.items():
        _set_space(world.war, named(PLACES, key, "spaces"), table, ("spaces", key))
    phase = Phase(named(_PHASES, position.phase, "phase"))
    if phase is Phase.BID:
        game.state.round = 0
        opening.begin(game)
    else:
        begin_turn(game, _active_power(game, position), phase)


def _active_power(game: Game[World], position: WorldWarPosition) -> Power:
    order = SETUPS[game.world.options.setup].order
    seat = (position.turn or "").strip().casefold()
    if position.turn and seat not in game.state.seats:
        raise PositionError(f"“turn” must be one of {listed(game.state.seats, 'or')}.", "turn")
    powers = [power for power in order if seat in ("", game.world.commanders[power])]
    power = named(POWERS, position.power, "power") if position.power else next(iter(powers), CHINA)
    if power not in powers:
        raise PositionError(f"“power” must be one of {listed(powers, 'or')}.", "power")
    return power


def _set_nation(game: Game[World], power: Power, given: _Nation, keys: tuple[str, ...]) -> None:
    nation = game.world.war.nations[power]
    if power == CHINA and (given.player or given.money or given.tokens or given.technologies):
        raise PositionError("China has only a reserve.", *keys)
    if given.player:
        seat = named(Lexicon("player", game.state.seats), given.player, *keys)
        game.world.commanders[power] = seat
        game.world.commanders[CHINA] = game.world.commanders[UNITED_STATES]
    if given.tokens > LARGEST_FORCE:
        raise PositionError(f"A power can hold up to {LARGEST_FORCE} tokens.", *keys, "tokens")
    nation.money = nation.money if given.money is None else given.money
    nation.tokens = given.tokens
    known = [named(TECHNOLOGIES, name, *keys) for name in given.technologies]
    nation.technologies = list(dict.fromkeys([*nation.technologies, *known]))
    nation.reserve = _force(given.reserve, *keys, "reserve")


def _set_space(war: War, space: Space, table: Any, keys: tuple[str, ...]) -> None:
    given = convert(table, _Space, *keys)
    if space in IMPASSABLE or (is_sea(space) and (given.owner or given.wasteland)):
        raise PositionError(f"Nobody can hold {space}.", *keys)
    war.units.pop(space, None)
    war.factories.pop(space, None)
    if given.owner:
        war.control[space] = named(POWERS, given.owner, *keys)
    if given.wasteland:
        if space in CITIES:
            raise PositionError(f"{space} has a victory city, and can't be a wasteland.", *keys)
        war.control.pop(space, None)
        war.wastelands.append(space)
    for key, text in table.items():
        if key.strip().casefold() not in _Space.__struct_fields__:
            power = named(POWERS, key, *keys)
            force = _force(text, *keys, key)
            _check_force(war, space, power, force, (*keys, key))
            lay_out(war, space, power, force)
    if is_sea(space) and (adrift := stow(war, space)):
        raise PositionError(f"There is no room aboard in {space} for {spelt(muster(adrift))}.", *keys)
    if given.damage:
        if space not in war.factories or given.damage > 2 * TERRITORIES[space].value:
            raise PositionError("Damage needs a factory, and is at most twice the territory's value.", *keys)
        war.factories[space] = given.damage


def _check_force(war: War, space: Space, power: Power, force: dict[str, int], keys: tuple[str, ...]) -> None:
    if misplaced := force.keys() & ({FACTORY, BOMBER} if is_sea(space) else SHIPS):
        raise PositionError(f"A {min(misplaced)} can't be in {space}.", *keys)
    if not is_sea(space) and (space not in war.control or SIDE[war.control[space]] != SIDE[power]):
        raise PositionError(f"{power} has units in {space}, so its side must be the “owner”.", *keys)
    if power == CHINA and space not in CHINESE_SOIL and force.keys() - {FACTORY}:
        raise PositionError("Chinese units stay in China and Kwangtung.", *keys)


def keys_of(game: Game[World]) -> dict[str, Any]:
    war = game.world.war
    powers: dict[Power, dict[str, Any]] = {}
    for power, nation in war.nations.items():
        treasury = {"money": nation.money, "tokens": nation.tokens, "technologies": list(nation.technologies)}
        powers[power] = {"player": game.world.commanders[power], **treasury} if power != CHINA else {}
        if nation.reserve:
            powers[power]["reserve"] = spelt(nation.reserve)
    spaces = {space: keys for space in NEIGHBOURS if (keys := _space_keys(war, space))}
    keys = {"power": war.turn.power, "phase": war.turn.phase.value, "powers": powers, "spaces": spaces}
    return {"options": to_builtins(game.world.options), **keys}


def _space_keys(war: War, space: Space) -> dict[str, Any]:
    keys: dict[str, Any] = {"owner": war.control[space]} if space in war.control else {}
    for power in SIDE:
        force = muster(unit for unit in war.at(space) if unit.power == power)
        if space in war.factories and war.control[space] == power:
            force[FACTORY] = 1
        if force:
            keys[power] = spelt(force)
    if war.factories.get(space):
        keys["damage"] = war.factories[space]
    return keys | ({"wasteland": True} if space in war.wastelands else {})
