"""How one turn gives way to the next (R9)."""

from engine.classic.cards import draw_card
from engine.classic.orders import End
from engine.classic.variant import variant
from engine.classic.world import World
from engine.core.actions import Action
from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.core.plans import is_supposed


class NextTurn(Step, tag="next_turn"):
    def run(self, game: Game[World]) -> None:
        if variant(game).is_deadlocked(game):
            game.end(game.rules.leaders(game), "ahead when no army could reach a rival's any more")
            return
        if game.world.is_together:
            if game.begin_round():
                variant(game).begin_planning(game)
            return
        seat = game.seats_after(game.state.turn or game.state.seats[-1])[0]
        if seat != game.state.seats[0] or game.begin_round():
            begin_turn(game, seat)


def begin_turn(game: Game[World], seat: Seat) -> None:
    if seat in game.playing:
        game.begin_turn(seat)
        variant(game).turn_comes(game, seat)
        game.world.conquered = game.world.extra_armies_taken = False
        game.push(*variant(game).turn_steps(game, seat), EndOfTurn(), NextTurn())
    else:
        game.state.turn = seat
        variant(game).turn_comes(game, seat)
        game.push(NextTurn())


class EndOfTurn(Step, tag="end_of_turn"):
    def run(self, game: Game[World]) -> None:
        game.rules.review(game)
        if game.world.conquered and game.turn in game.playing and not game.state.ending:
            draw_card(game, game.turn)


class Ending(Action[World, End]):
    takes = End

    def caption(self) -> str:
        return "Seal my plan" if is_supposed(self.game) else super().caption()

    def obey(self, order: End) -> None:
        self.finish()
