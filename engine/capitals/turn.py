"""B12 to B16: a turn from its income to its end."""

from engine.capitals.board import territories_of
from engine.capitals.economy.deploying import Deployment
from engine.capitals.events import Collected
from engine.capitals.questions import Moment, Wait
from engine.capitals.state.consequences import gain_energy
from engine.capitals.state.public import DIPLOMAT, Stage, Turn
from engine.capitals.state.world import World
from engine.classic.orders import End, Place
from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.core.orders import Order
from engine.core.refusal import Refusal

HIDDEN_ENERGY = 4
EXTRACTED_ENERGY = 7


class TurnComes(Step, tag="turn_comes"):
    seat: Seat

    def run(self, game: Game[World]) -> None:
        world = game.world
        seat = self.seat
        if seat not in game.playing:
            return
        open_turn(game, seat)
        income = world.income(seat)
        stations = world.stations(seat)
        world.players[seat].energy += income
        for territory in stations:
            world.lands[territory].mods += 1
        game.tell(Collected(seat, income, tuple(world.regions(seat)), tuple(stations)))
        game.push(Deployment(left=income), Command())


def open_turn(game: Game[World], seat: Seat) -> None:
    world = game.world
    player = game.world.players[seat]
    game.begin_turn(seat)
    world.turn = Turn(earns_bonus=world.options.plain or bool(world.homes(seat)))
    if player.forfeits:
        player.forfeits -= 1
        world.turn.fortifies = 0


class Command(Wait, tag="command"):
    """Steps 2 to 6. Giving an order of a later step closes the earlier ones."""

    moment = Moment.COMMANDING
    silence = "your turn ends"

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        turn = game.world.turn
        return turn.stage < Stage.FORTIFY or turn.fortifies > 0 or game.world.may_hold(seat, DIPLOMAT)

    def task(self, game: Game[World]) -> str:
        turn = game.world.turn
        if turn.stage is Stage.FORTIFY:
            return "Fortify or end the turn" if turn.fortifies else "Play a last card or end the turn"
        if turn.stage is Stage.INVADE:
            return "Invade, fortify or end the turn"
        if turn.stage is Stage.CARDS:
            return "Play cards, invade or end the turn"
        return "Spend energy, play cards, invade or end the turn"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return End()

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        return Refusal("All your new MODs are placed.", "B14") if isinstance(order, Place) else None

    def run(self, game: Game[World]) -> None:
        """B59 and B65 pay out as the turn ends."""
        world = game.world
        seat = game.turn
        for territory in world.turn.hidden_energy:
            if world.holds(seat, territory):
                gain_energy(game, seat, HIDDEN_ENERGY, f"Hidden Energy in {territory}")
        if world.turn.extractions and all(world.holds(seat, place) for place in territories_of("lunar")):
            gain_energy(game, seat, EXTRACTED_ENERGY * world.turn.extractions, "Energy Extraction")
        world.turn = Turn()
