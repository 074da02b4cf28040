"""D2 and D3: dealing the missions, and winning by one."""

from engine.core.events import Seat
from engine.core.game import Game
from engine.diceless.events import MissionDealt, MissionsShown
from engine.diceless.missions import TWENTY_FOUR, Mission, mission_cards
from engine.diceless.world import DicelessWorld


def in_force(game: Game[DicelessWorld], seat: Seat, card: Mission) -> Mission:
    """D3: a mission that its holder can no longer carry out is 24 territories."""
    victim = card.victim
    forestalled = victim in game.state.out and game.world.destroyed_by.get(victim) != seat
    return TWENTY_FOUR if victim == seat or forestalled else card


def missions(game: Game[DicelessWorld]) -> dict[Seat, Mission]:
    return {seat: in_force(game, seat, card) for seat, card in game.world.missions.items()}


def deal_missions(game: Game[DicelessWorld]) -> None:
    world = game.world
    pile = mission_cards(game.state.seats, with_18=world.options.mission_18)
    for seat in game.playing:
        card = game.draw_from([c for c in pile if not in_force(game, seat, c).is_met(world.lands, seat)])
        pile.remove(card)
        world.missions[seat] = card
        game.tell(MissionDealt(seat, in_force(game, seat, card), to=(seat,)))


def check_missions(game: Game[DicelessWorld]) -> None:
    """The player whose turn it is comes first, then the order of play."""
    held = missions(game)
    for seat in sorted(game.playing, key=lambda seat: seat != game.state.turn):
        if seat in held and held[seat].is_met(game.world.lands, seat):
            game.tell(MissionsShown(held))
            game.end([seat], f"the mission to {held[seat].aim} is accomplished")
            return
