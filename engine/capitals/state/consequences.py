"""What follows by itself from any change on the board: deaths, eliminations, scouts and victory."""

from collections.abc import Sequence

from engine.capitals.events import Eliminated, EnergyGained, Force, HomefrontFell, Scored, ScoutsLanded
from engine.capitals.state.cards import CARDS, When
from engine.capitals.state.forces import depart
from engine.capitals.state.public import HOMEFRONT, NEUTRAL
from engine.capitals.state.world import World
from engine.core.events import Bequeathed, Seat
from engine.core.game import Game
from engine.core.teams import best_sides
from engine.core.words import counted

SCOUTS = 5
INFLUENCE = 3


def apply_consequences(game: Game[World]) -> None:
    world = game.world
    for seat in game.playing:
        _homefront_falls_with_the_capital(game, seat)
        if not world.units(seat):
            game.state.out.append(seat)
            game.tell(Eliminated(seat))
            clear_away(world, seat)
        for territory in [scouted for scouted in world.scouts.get(seat, ()) if world.holds(seat, scouted)]:
            world.scouts[seat].remove(territory)
            world.lands[territory].mods += SCOUTS
            game.tell(ScoutsLanded(seat, territory, SCOUTS))
    check_victory(game)


def _homefront_falls_with_the_capital(game: Game[World], seat: Seat) -> None:
    """C11 and R4."""
    world = game.world
    if world.players[seat].mode is None:
        return
    post = world.posts(seat).get(HOMEFRONT)
    if post and world.homes(seat):
        return
    if post:
        depart(world, post, Force(0, (HOMEFRONT,)))
        game.tell(HomefrontFell(seat))
    world.players[seat].mode = None


def resigned(game: Game[World], seat: Seat) -> None:
    """R35, and in a team T7."""
    heir = game.heir_of(seat)
    clear_away(game.world, seat, heir or NEUTRAL)
    if heir:
        game.tell(Bequeathed(seat, heir))
        apply_consequences(game)
    else:
        check_victory(game)


def clear_away(world: World, seat: Seat, heir: Seat = NEUTRAL) -> None:
    """B37, R34 and R35: cards and stations go, any units turn neutral, and capitals stay."""
    for territory in world.held_by(seat):
        land = world.lands[territory]
        land.mods = land.units
        land.commanders = ()
        land.station = False
        land.owner = heir if land.mods else None
    world.hands[seat] = []
    world.scouts.pop(seat, None)
    world.players[seat].mode = None


def check_victory(game: Game[World]) -> None:
    """C14, C15 and R5 to R7."""
    world = game.world
    playing = game.playing
    if game.sides_left < 2:
        last = "last team standing" if game.teams else "last player standing"
        game.end(playing, last if playing else "the last units fell together")
        return
    for seat in playing:
        taken = world.capitals_taken(seat)
        if taken and world.team_homes(seat) and taken >= world.capitals_needed(seat):
            game.end([seat], f"at home, and holding {counted(taken, 'enemy capital')}")
            return


def gain_energy(game: Game[World], seat: Seat, energy: int, cause: str) -> None:
    game.world.players[seat].energy += energy
    game.tell(EnergyGained(seat, energy, cause))


def influence(world: World, seat: Seat) -> int:
    posts = world.posts(seat)
    cards = (CARDS[name] for name in world.hands[seat])
    return INFLUENCE * sum(card.when is When.SCORING and card.deck in posts for card in cards)


def leaders(game: Game[World]) -> Sequence[Seat]:
    """R8, B38 and B39: capitals, then score, then energy, then units."""
    world = game.world
    ranks = {
        seat: (
            len(world.capitals_held(seat)),
            world.score(seat) + influence(world, seat),
            world.players[seat].energy,
            world.units(seat),
        )
        for seat in game.playing
    }
    return best_sides(game.teams, ranks)


def final_scoring(game: Game[World]) -> None:
    cards = {seat: influence(game.world, seat) for seat in game.playing}
    game.tell(Scored({seat: game.world.score(seat) + points for seat, points in cards.items()}, cards))
    game.end(leaders(game), "ahead after five years")
