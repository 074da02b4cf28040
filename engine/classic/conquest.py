"""R7: moving into a territory that has been taken."""

from engine.classic.elimination import CheckEliminations
from engine.classic.events import Occupied
from engine.classic.orders import Occupy
from engine.classic.variant import variant
from engine.classic.world import Land, World
from engine.core.actions import Action, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Question, Step
from engine.core.orders import Order, how_many
from engine.core.plans import rules_of
from engine.core.refusal import Refusal
from engine.core.words import counted


def conquer(game: Game[World], source: str, target: str, armies: int, *, may_add: bool = True) -> None:
    """The defenders are gone, and `armies` move in. More may follow if the attacker says so."""
    loser = game.world.lands[target].owner
    assert loser is not None
    game.world.lose(target, to=game.turn)
    game.world.conquered = True
    after = variant(game).after_conquest(game, target, loser)
    moving_in = move_in(game, source, target, armies, loser)
    game.push(*([moving_in] if may_add else []), *after, CheckEliminations())


def move_in(game: Game[World], source: str, target: str, least: int, loser: Seat | None = None) -> Step:
    """The fewest allowed move at once, so that the board is whole while the rest are asked about."""
    game.world.lands[source].armies -= least
    game.world.lands[target] = Land(game.turn, least)
    game.trail(game.turn, "conquered", source, target)
    return MovingIn(source=source, target=target, loser=loser)


class MovingIn(Question, tag="occupy"):
    source: str
    target: str
    loser: Seat | None = None

    silence = "half of the armies move in"

    def span(self, world: World) -> range:
        least = world.lands[self.target].armies
        return range(least, least + world.lands[self.source].armies)

    def task(self, game: Game[World]) -> str:
        return f"Move into {self.target}"

    def place(self) -> str:
        return self.target

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Occupy(armies="half")

    def only_answer(self, game: Game[World], seat: Seat) -> Order | None:
        return Occupy() if len(self.span(game.world)) == 1 else None

    def implied(self, game: Game[World], following: type[Order] | None) -> Order | None:
        rivals = [seat for seat in game.playing if seat not in game.side(game.turn)]
        won = isinstance(game.state.agenda[-2], CheckEliminations) and not any(
            map(game.world.held_by, rivals)
        )
        return Occupy() if following is not None or won else None


class Occupying(Action[World, Occupy]):
    takes = Occupy
    question: MovingIn

    @offers(Occupy.armies)
    def offer_armies(self, partial: PartialOrder) -> range:
        return self.question.span(self.world)

    @offers(Occupy.leave)
    def offer_leave(self, partial: PartialOrder) -> range:
        return range(1, len(self.question.span(self.world)) + 1)

    def foresee(self, order: Occupy) -> str:
        span = self.question.span(self.world)
        return (
            f"{counted(span.stop - how_many(order.armies, span), 'stays', 'stay')} in {self.question.source}"
        )

    def obey(self, order: Occupy) -> None:
        span = self.question.span(self.world)
        source = self.question.source
        target = self.question.target
        armies = span.stop - order.leave if order.leave else how_many(order.armies, span)
        if armies not in span:
            raise Refusal(
                f"From {span[0]} to {span[-1]} armies can move into {target}, not {max(armies, 0)}.", "R7"
            )
        self.world.lands[source].armies = span.stop - armies
        self.world.lands[target].armies = armies
        self.game.tell(Occupied(self.seat, target, armies))
        self.let_loser_count()
        self.finish()

    def let_loser_count(self) -> None:
        """F3: whoever watches the armies arrive knows how many are left where they came from."""
        game = self.game
        loser = self.question.loser
        fog = rules_of(game).fog if game.is_foggy else None
        if fog and loser and fog.sees(game, loser, self.question.target):
            fog.remember(game, game.side(loser), [self.question.source])

    def pinned(self, order: Occupy) -> Occupy:
        return Occupy(armies="all") if order == Occupy() else order
