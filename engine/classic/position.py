"""The keys that position files have in every variant of the regular game."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from engine.classic.missions import Mission, MissionWorld, mission_cards, most_land
from engine.classic.turn import EndOfTurn, NextTurn, begin_turn
from engine.classic.variant import variant
from engine.classic.world import NEUTRAL, Land, World
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.lexicon import Lexicon
from engine.core.position import Position, PositionError, convert, named
from engine.core.words import excerpt, listed, titled

Pieces = Annotated[int, Meta(ge=0, le=9999)]
"""Every die is rolled and logged, so a battle of millions would hold up all other games."""


class Holding(Struct, forbid_unknown_fields=True):
    owner: str | None = None
    armies: Pieces = 0


HoldingT = TypeVar("HoldingT", bound=Holding)


class ClassicPosition(Position, kw_only=True):
    phase: Literal["start", "attack"] = "start"
    sets_traded: Annotated[int, Meta(ge=0, le=999)] = 0
    rest: dict[str, Any] = {}
    territories: dict[str, Any] = {}
    hands: dict[str, list[str]] = {}


class MissionPosition(ClassicPosition, kw_only=True):
    missions: dict[str, str] = {}


def seat_named(game: Game[World], text: str, *keys: str, or_neutral: bool = False) -> Seat:
    seats = [*game.state.seats, NEUTRAL] if or_neutral else game.state.seats
    if (seat := text.strip().casefold()) not in seats:
        raise PositionError(f"“{excerpt(text)}” isn't one of {listed(seats, 'or')}.", *keys)
    return seat


def lay_out_lands(
    game: Game[World], position: ClassicPosition, kind: type[HoldingT]
) -> Iterator[tuple[str, HoldingT, tuple[str, ...]]]:
    """Place the armies, and yield each territory's entry with the keys that lead to it."""
    written: dict[str, str] = {}
    for text in position.territories:
        territory = named(game.world.board.places, text, "territories")
        if territory in written:
            raise PositionError(f"{territory} is listed twice.", "territories", text)
        written[territory] = text
    for territory in game.world.board.territories:
        keys = ("territories", written[territory]) if territory in written else ("rest",)
        entry = position.territories[written[territory]] if territory in written else position.rest
        holding = convert(entry or {}, kind, *keys)
        if bool(holding.owner) != bool(holding.armies):
            raise PositionError(f"{keys[-1]} needs both an owner and at least 1 army, or neither.", *keys)
        if holding.owner:
            owner = seat_named(game, holding.owner, *keys, or_neutral=True)
            game.world.lands[territory] = Land(owner, holding.armies)
        yield territory, holding, keys


def lay_out_full_board(game: Game[World], position: ClassicPosition) -> None:
    for territory, holding, keys in lay_out_lands(game, position, Holding):
        if not holding.owner:
            raise PositionError(f"{territory} needs an owner: no territory is empty in this game.", *keys)


def deal_hands(game: Game[World], position: ClassicPosition) -> None:
    world = game.world
    world.sets_traded = position.sets_traded
    game.state.out = [seat for seat in game.state.seats if not world.held_by(seat)]
    if sheltered := [seat for seat in game.playing if not world.survives(seat)]:
        cause = f"{titled(sheltered[0])} holds only territories that can't be attacked, and so would be out."
        raise PositionError(cause, "territories")
    for holder, cards in position.hands.items():
        seat = seat_named(game, holder, "hands", holder)
        for text in cards:
            card = named(world.board.cards, text, "hands", holder)
            if card not in world.deck:
                raise PositionError(f"The deck has no more {card} cards.", "hands", holder)
            world.deck.remove(card)
            (world.hands[seat] if seat in game.playing else world.discards).append(card)


def hand_out_missions(game: Game[MissionWorld], position: MissionPosition) -> None:
    in_teams = bool(game.teams)
    pile = mission_cards(game.world.board, game.state.seats, with_18=True, in_teams=in_teams)
    cards = {card.name: card for card in pile}
    lexicon = Lexicon("mission", cards, {name: _other_names(card) for name, card in cards.items()})
    game.world.missions = dict.fromkeys(game.state.seats, most_land(game.world.board, in_teams=in_teams))
    for holder, text in position.missions.items():
        seat = seat_named(game, holder, "missions", holder)
        game.world.missions[seat] = cards[named(lexicon, text, "missions", holder)]


def _other_names(card: Mission) -> list[str]:
    return [card.aim, card.aim.removeprefix("hold ")]


def resume_turn(game: Game[World], position: ClassicPosition) -> None:
    seat = game.state.turn = seat_named(game, position.turn or game.state.seats[0], "turn")
    variant(game).check_victory(game)
    if game.state.ending:
        return
    if position.phase == "start" and game.world.is_together:
        variant(game).begin_planning(game)
    elif position.phase == "start":
        begin_turn(game, seat)
    else:
        game.begin_turn(seat)
        game.push(variant(game).attack_phase(), EndOfTurn(), NextTurn())


def classic_keys(game: Game[World]) -> dict[str, Any]:
    world = game.world
    return {
        "phase": game.question.__struct_config__.tag if game.question else "over",
        "sets_traded": world.sets_traded,
        "options": msgspec.to_builtins(world.options),
        "territories": {
            territory: {"owner": land.owner, "armies": land.armies} if land.owner else {}
            for territory, land in world.lands.items()
        },
        "hands": {seat: list(hand) for seat, hand in world.hands.items()},
    }
