"""Position files for Capitals."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from engine.capitals.board import PLACES, TERRAIN, TERRITORIES, Terrain
from engine.capitals.economy.hiring import no_station
from engine.capitals.setup.laying_out import TOO_MANY_FOR_PLAIN
from engine.capitals.state.cards import CARD_NAMES, COMMANDER_NAMES, MODE_NAMES, cards_called
from engine.capitals.state.consequences import check_victory, clear_away
from engine.capitals.state.public import GARRISON, HOMEFRONT, NEUTRAL, Land, Stage
from engine.capitals.state.world import World
from engine.capitals.turn import Command, TurnComes, open_turn
from engine.capitals.year import NextYear, open_year
from engine.classic.position import seat_named
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.position import Count, Position, PositionError, convert, named
from engine.core.words import listed, titled


class Holding(Struct, forbid_unknown_fields=True):
    owner: str | None = None
    mods: Annotated[int, Meta(ge=0, le=999)] = 0
    commanders: list[str] = []
    station: bool = False
    capital: str | None = None


class CapitalsPosition(Position, kw_only=True):
    phase: Literal["bid", "start", "hire", "attack"] = "start"
    order: list[str] = []
    devastated: list[str] = []
    rest: dict[str, Any] = {}
    territories: dict[str, Any] = {}
    energy: dict[str, Count] = {}
    modes: dict[str, str] = {}
    hands: dict[str, list[str]] = {}
    scouts: dict[str, list[str]] = {}
    decks: dict[str, list[str]] = {}
    territory_decks: dict[Terrain, list[str]] = {}


def resume(game: Game[World], file: CapitalsPosition) -> None:
    world = game.world
    if world.options.plain and len(game.state.seats) > 5:
        raise PositionError(TOO_MANY_FOR_PLAIN, "players")
    world.devastated = [_land_card(world, text, "devastated") for text in file.devastated]
    _lay_out(game, file)
    for text, energy in file.energy.items():
        world.players[_seat(game, text, "energy", text)].energy = energy
    _set_modes(game, file)
    _deal(game, file)
    game.state.out = [seat for seat in game.state.seats if not world.units(seat)]
    for seat in game.state.out:
        clear_away(world, seat)
    check_victory(game)
    if not game.state.ending:
        _resume_year(game, file)


def _seat(game: Game[Any], text: str, *keys: str, or_neutral: bool = False) -> Seat:
    return seat_named(game, text, *keys, or_neutral=or_neutral)


def _land_card(world: World, text: str, *keys: str) -> str:
    territory = named(PLACES, text, *keys)
    if territory not in world.territory_decks["land"]:
        raise PositionError(f"{territory} isn't a land territory whose card is still in the deck.", *keys)
    world.territory_decks["land"].remove(territory)
    return territory


def _lay_out(game: Game[World], file: CapitalsPosition) -> None:
    written: dict[str, str] = {}
    for text in file.territories:
        if written.setdefault(territory := named(PLACES, text, "territories"), text) != text:
            raise PositionError(f"{territory} is listed twice.", "territories", text)
    for territory in TERRITORIES:
        if text := written.get(territory, ""):
            keys = ("territories", text)
            _place(game, territory, convert(file.territories[text] or {}, Holding, *keys), *keys)
        elif TERRAIN[territory] == "land" and territory not in game.world.devastated:
            _place(game, territory, convert(file.rest, Holding, "rest"), "rest")


def _place(game: Game[World], territory: str, holding: Holding, *keys: str) -> None:
    world = game.world
    owner = _seat(game, holding.owner, *keys, or_neutral=True) if holding.owner else None
    commanders = tuple(named(COMMANDER_NAMES, text, *keys) for text in holding.commanders)
    capital = _seat(game, holding.capital, *keys) if holding.capital else None
    if bool(owner) != bool(holding.mods or commanders or holding.station):
        raise PositionError(f"{keys[-1]} needs both an owner and a unit or a station, or neither.", *keys)
    if territory in world.devastated and (owner or capital):
        raise PositionError(f"{territory} is devastated, so nothing can stand there.", *keys)
    if owner == NEUTRAL and (commanders or holding.station):
        raise PositionError("Neutrals have only MODs.", *keys)
    if world.options.plain and (capital or HOMEFRONT in commanders):
        raise PositionError("Plain 2210 has no capitals and no Homefront Commander.", *keys)
    if capital and list(world.capitals().values()).count(capital) == 2:
        raise PositionError(f"{titled(capital)} has more than two capitals.", *keys)
    all_theirs = [*world.posts(owner or ""), *commanders]
    if len(set(all_theirs)) < len(all_theirs):
        raise PositionError(f"{titled(owner or '')} has two commanders of one kind.", *keys)
    world.lands[territory] = Land(owner, holding.mods, commanders, False, capital)
    if holding.station and (refusal := no_station(world, owner or "", territory)):
        raise PositionError(refusal.reason, *keys)
    world.lands[territory].station = holding.station


def _set_modes(game: Game[World], file: CapitalsPosition) -> None:
    world = game.world
    modes = {
        _seat(game, seat, "modes", seat): named(MODE_NAMES, mode, "modes")
        for seat, mode in file.modes.items()
    }
    for seat in game.state.seats:
        if post := world.posts(seat).get(HOMEFRONT):
            mode = world.players[seat].mode = modes.get(seat, GARRISON)
            if not world.homes(seat):
                cause = f"{titled(seat)} holds no capital of their own, so can't have a Homefront Commander."
                raise PositionError(cause, "territories", post)
            if mode == GARRISON and post not in world.homes(seat):
                cause = f'A garrison commander stands in his own capital. Or add {seat} = "field" to “modes”.'
                raise PositionError(cause, "territories", post)


def _take(decks: dict[str, list[str]], text: str, *keys: str) -> str:
    cards = cards_called(name := named(CARD_NAMES, text, *keys))
    if len(cards) > 1:
        raise PositionError(f"Say which deck's: {listed((card.name for card in cards), 'or')}.", *keys)
    if name not in decks.get(cards[0].deck, ()):
        raise PositionError(f"This game's decks have no more {name} cards.", *keys)
    decks[cards[0].deck].remove(name)
    return name


def _deal(game: Game[World], file: CapitalsPosition) -> None:
    world = game.world
    for holder, cards in file.hands.items():
        world.hands[_seat(game, holder, "hands", holder)] += [
            _take(world.decks, c, "hands", holder) for c in cards
        ]
    for holder, places in file.scouts.items():
        seat = _seat(game, holder, "scouts", holder)
        world.scouts[seat] = [_land_card(world, text, "scouts", holder) for text in places]
    for text, cards in file.decks.items():
        if (deck := named(COMMANDER_NAMES, text, "decks")) not in world.decks:
            raise PositionError(f"This game has no {deck} deck.", "decks", text)
        world.decks[deck] = [_take({deck: world.decks[deck]}, card, "decks", text) for card in cards]
    for terrain, places in file.territory_decks.items():
        pile = list(dict.fromkeys(named(PLACES, text, "territory_decks", terrain) for text in places))
        if strays := [name for name in pile if name not in world.territory_decks[terrain]]:
            raise PositionError(f"{strays[0]} can't be in the {terrain} deck.", "territory_decks", terrain)
        world.territory_decks[terrain] = pile


def _resume_year(game: Game[World], file: CapitalsPosition) -> None:
    if file.phase == "bid":
        open_year(game)
        return
    order = [_seat(game, text, "order") for text in file.order] or list(game.state.seats)
    if len(set(order)) < len(order) or not set(game.playing) <= set(order):
        raise PositionError("“order” lists each player once.", "order")
    order = [seat for seat in order if seat in game.playing]
    game.world.order = [*order]
    seat = _seat(game, file.turn, "turn") if file.turn else order[0]
    if seat not in order:
        raise PositionError(f"{titled(seat)} has no units, so it can't be their turn.", "turn")
    game.push(*(TurnComes(seat=later) for later in order[order.index(seat) + 1 :]), NextYear())
    if file.phase == "start":
        game.push(TurnComes(seat=seat))
    else:
        open_turn(game, seat)
        game.world.turn.stage = Stage.HIRE if file.phase == "hire" else Stage.INVADE
        game.push(Command())


def keys_of(game: Game[World]) -> dict[str, Any]:
    world = game.world
    phase = str(game.question.__struct_config__.tag) if game.question else "over"
    if isinstance(game.question, Command):
        phase = {Stage.HIRE: "hire", Stage.INVADE: "attack"}.get(
            world.turn.stage, world.turn.stage.name.lower()
        )
    return {
        "phase": "bid" if phase == "auction" else phase,
        "options": msgspec.to_builtins(world.options),
        "order": [seat for seat in world.order if seat],
        "devastated": list(world.devastated),
        "territories": {name: _holding(land) for name, land in world.lands.items()},
        "energy": {seat: player.energy for seat, player in world.players.items()},
        "modes": {seat: player.mode for seat, player in world.players.items() if player.mode},
        "hands": {seat: list(hand) for seat, hand in world.hands.items()},
        "scouts": {seat: list(places) for seat, places in world.scouts.items() if places},
        "decks": {deck: list(cards) for deck, cards in world.decks.items()},
        "territory_decks": {terrain: list(pile) for terrain, pile in world.territory_decks.items()},
    }


def _holding(land: Land) -> dict[str, Any]:
    keys = msgspec.structs.asdict(land) | {"commanders": list(land.commanders)}
    return {key: value for key, value in keys.items() if value or (key == "mods" and land.owner)}
