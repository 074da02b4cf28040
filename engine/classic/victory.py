"""M1 and M2: dealing the missions, and winning by one."""

from engine.classic.events import MissionDealt, MissionsShown
from engine.classic.missions import Mission, MissionWorld, land_for_team, mission_cards, most_land
from engine.core.events import Seat
from engine.core.game import Game


def in_force(game: Game[MissionWorld], seat: Seat, card: Mission) -> Mission:
    """M2: a mission that its holder can no longer carry out is to hold most of the land."""
    victim = card.victim
    side = game.side(seat)
    forestalled = victim in game.state.out and game.world.destroyed_by.get(victim) not in side
    return most_land(game.world.board, in_teams=bool(game.teams)) if victim in side or forestalled else card


def missions(game: Game[MissionWorld]) -> dict[Seat, Mission]:
    return {seat: in_force(game, seat, card) for seat, card in game.world.missions.items()}


def deal_missions(game: Game[MissionWorld], *, with_18: bool) -> None:
    world = game.world
    pile = mission_cards(world.board, game.state.seats, with_18=with_18, in_teams=bool(game.teams))
    for seat in game.playing:
        lands = world.pooled(seat)
        card = game.draw_from(
            [c for c in pile if not in_force(game, seat, c).is_met(world.board, lands, seat)]
        )
        pile.remove(card)
        world.missions[seat] = card
        game.tell(MissionDealt(seat, in_force(game, seat, card), to=(seat,)))


def _wins(game: Game[MissionWorld], seat: Seat, mission: Mission) -> bool:
    world = game.world
    if not mission.is_met(world.board, world.pooled(seat), seat):
        return False
    return len(world.friendly_land(seat)) >= land_for_team(world.board, len(world.teams))


def check_missions(game: Game[MissionWorld]) -> None:
    """The player whose turn it is comes first, then the order of play."""
    held = missions(game)
    for seat in sorted(game.playing, key=lambda seat: seat != game.state.turn):
        if seat in held and _wins(game, seat, held[seat]):
            game.tell(MissionsShown(held))
            game.end([seat], f"the mission to {held[seat].aim} is accomplished")
            return
