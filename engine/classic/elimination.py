"""R10 and R11: who is out, who takes their cards, and whether that ends the game."""

from engine.classic.cards import cards_seen
from engine.classic.events import Eliminated
from engine.classic.variant import variant
from engine.classic.world import NEUTRAL, World
from engine.core.events import Bequeathed, Seat
from engine.core.game import Game, Step
from engine.core.refusal import Refusal


class CheckEliminations(Step, tag="reckoning"):
    """Follows whatever may have destroyed a player's last army."""

    def run(self, game: Game[World]) -> None:
        world = game.world
        heirs = []
        for seat in [seat for seat in game.playing if not world.held_by(seat)]:
            destroyer = world.destroyed_by[seat]
            heir = destroyer if world.held_by(destroyer) else None
            cards = world.hands[seat]
            world.hands[seat] = []
            game.state.out.append(seat)
            game.tell(Eliminated(seat, destroyer, heir, len(cards)))
            if heir is None:
                world.discards += cards
            elif cards:
                world.hands[heir] += cards
                game.tell(cards_seen(world.board, heir, cards))
                heirs.append(heir)
        variant(game).check_victory(game)
        if game.turn in heirs and not game.state.ending:
            variant(game).after_inheriting(game, game.turn)


def heir_of(game: Game[World], seat: Seat) -> Seat | None:
    """T7. A teammate whose last army has just fallen is past saving."""
    heir = game.heir_of(seat)
    return None if heir in game.world.destroyed_by else heir


def resigned(game: Game[World], seat: Seat) -> None:
    """The armies go to a teammate or turn neutral, and the cards are discarded."""
    world = game.world
    if seat in world.destroyed_by:
        raise Refusal("Your last army has already fallen: you are out as soon as this attack is over.", "R10")
    if heir := heir_of(game, seat):
        game.tell(Bequeathed(seat, heir))
    for territory in world.held_by(seat):
        world.lands[territory].owner = heir or NEUTRAL
    world.discards += world.hands[seat]
    world.hands[seat] = []
    if game.state.round == 0 or all(map(world.held_by, game.playing)):
        variant(game).check_victory(game)
