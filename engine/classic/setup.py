"""R1 and R2: the order of play, the territories and the starting armies."""

from collections import Counter
from collections.abc import Iterable
from itertools import cycle

from engine.boards.reach import neutral_share
from engine.classic.events import Claimed, Dealt, Deployed, Drafted
from engine.classic.holdings import front_first, most_exposed, require_held, spread
from engine.classic.orders import Claim, Place
from engine.classic.turn import NextTurn
from engine.classic.variant import variant
from engine.classic.world import NEUTRAL, Land, World
from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Question, Step
from engine.core.orders import Order, how_many
from engine.core.refusal import Refusal
from engine.core.teams import alternating
from engine.core.view import Kind
from engine.core.words import counted, titled

STARTING_ARMIES = {2: 40, 3: 35, 4: 30, 5: 25, 6: 20}


def begin(game: Game[World]) -> None:
    world = game.world
    seats = alternating(game.teams, game.shuffled(game.state.seats))
    game.state.seats = seats
    drafting = world.options.setup == "draft"
    territories = game.shuffled(world.board.territories) if len(seats) == 2 or not drafting else []
    if len(seats) == 2:
        for _ in range(neutral_share(len(territories))):
            world.lands[territories.pop()] = Land(NEUTRAL, 1)
    if not drafting:
        for territory, seat in zip(territories, cycle(seats)):
            world.lands[territory] = Land(seat, 1)
    game.tell(Dealt(tuple(seats), dict(Counter(land.owner for land in world.lands.values() if land.owner))))
    game.push(NextClaim(), Deployment(), SetupDone())


def unplaced(game: Game[World], seat: Seat) -> int:
    on_board = sum(land.armies for land in game.world.lands.values() if land.owner == seat)
    return game.world.board.scaled(STARTING_ARMIES[len(game.state.seats)]) - on_board


def free_territories(world: World) -> list[str]:
    return [territory for territory, land in world.lands.items() if land.owner is None]


class NextClaim(Step, tag="next_claim"):
    def run(self, game: Game[World]) -> None:
        if free_territories(game.world):
            order = game.seats_after(game.state.turn or game.state.seats[-1])
            game.begin_turn(next(seat for seat in order if seat in game.playing))
            game.push(Claiming(), NextClaim())
        elif game.state.turn is not None:
            game.begin_turn(None)


class Claiming(Question, tag="claim"):
    silence = "the referee picks a territory"

    def task(self, game: Game[World]) -> str:
        return "Claim a territory"

    def default(self, game: Game[World], seat: Seat) -> Order:
        world = game.world
        friends = {
            t: sum(world.holds(seat, n) for n in world.board.neighbours[t]) for t in free_territories(world)
        }
        return Claim(max(friends, key=friends.__getitem__))

    def only_answer(self, game: Game[World], seat: Seat) -> Order | None:
        free = free_territories(game.world)
        return Claim(free[0]) if len(free) == 1 else None


class Staking(Action[World, Claim]):
    takes = Claim
    aims_anywhere = True

    @offers(Claim.territory)
    def offer_territory(self, partial: PartialOrder) -> Choices:
        return [Choice(territory) for territory in sorted(free_territories(self.world))]

    def obey(self, order: Claim) -> None:
        if owner := self.world.lands[order.territory].owner:
            raise Refusal(f"{order.territory} is already {titled(owner)}'s.", "R2")
        self.world.lands[order.territory] = Land(self.seat, 1)
        self.game.tell(Claimed(self.seat, order.territory))
        self.finish()


class Deployment(Question, tag="deploy"):
    """Everyone places their starting armies at once, in secret."""

    plans: dict[Seat, dict[str, int]] = {}

    kind = Kind.SEALED
    replaceable = True
    silence = "the armies are spread along the borders"

    def asks(self, game: Game[World]) -> Iterable[Seat]:
        return [] if game.world.options.setup == "quick" else game.playing

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        return unplaced(game, seat) > 0

    def task(self, game: Game[World]) -> str:
        return "Place your starting armies"

    def left(self, game: Game[World], seat: Seat) -> int:
        return unplaced(game, seat) - sum(self.plans.get(seat, {}).values())

    def default(self, game: Game[World], seat: Seat) -> Order:
        plan = {} if seat in self.answered else self.plans.get(seat, {})
        left = unplaced(game, seat) - sum(plan.values())
        return Place(
            territory=most_exposed(game.world, seat, plan), armies=min(left, game.world.board.scaled(3))
        )

    def run(self, game: Game[World]) -> None:
        # The referee's own placements are worked out first, so that no plan can shape another.
        for seat in [*game.playing, NEUTRAL]:
            plan = self.plans.setdefault(seat, {})
            for territory in spread(game.world, seat, self.left(game, seat), plan):
                plan[territory] = plan.get(territory, 0) + 1
        for seat in [*game.playing, NEUTRAL]:
            for territory, armies in self.plans[seat].items():
                game.world.lands[territory].armies += armies
            if self.plans[seat]:
                game.tell(Deployed(seat, self.plans[seat]))


class Deploying(Action[World, Place]):
    """Placing again after the last army starts the plan afresh."""

    takes = Place
    surveys_board = True
    question: Deployment

    def plan(self) -> dict[str, int]:
        return {} if self.seat in self.question.answered else dict(self.question.plans.get(self.seat, {}))

    @offers(Place.territory)
    def offer_territory(self, partial: PartialOrder) -> Choices:
        plan = self.plan()
        held = front_first(self.world, self.world.held_by(self.seat))
        return [Choice(t, counted(self.world.lands[t].armies + plan.get(t, 0), "army")) for t in held]

    @offers(Place.armies)
    def offer_armies(self, partial: PartialOrder) -> range:
        return range(1, unplaced(self.game, self.seat) - sum(self.plan().values()) + 1)

    def warning(self, order: Place) -> str | None:
        return (
            "You have placed all your armies, so this starts afresh."
            if self.seat in self.question.answered
            else None
        )

    def obey(self, order: Place) -> None:
        require_held(self.world, self.seat, order.territory)
        plan = self.plan()
        legal = self.offer_armies({})
        armies = how_many(order.armies, legal)
        if armies not in legal:
            raise Refusal(f"You have {counted(len(legal), 'army')} left to place, not {armies}.", "R1")
        plan[order.territory] = plan.get(order.territory, 0) + armies
        self.question.plans[self.seat] = plan
        self.question.answered = [seat for seat in self.question.answered if seat != self.seat]
        self.game.tell(Drafted(self.seat, plan, len(legal) - armies, to=(self.seat,)))
        if armies == len(legal):
            self.finish()


class SetupDone(Step, tag="setup_done"):
    def run(self, game: Game[World]) -> None:
        variant(game).after_setup(game)
        game.push(NextTurn())
