"""R41: the starting MODs, and then the capitals and free pieces, placed by everyone at once in secret."""

from collections.abc import Iterable

from engine.capitals.economy.hiring import raise_station
from engine.capitals.events import Force, Hired, ModsPlanned, PiecePlanned
from engine.capitals.orders import Build, Hire, PickCapital
from engine.capitals.questions import Wait
from engine.capitals.setup.placing import FREE_COMMANDERS, Founding, HiringFree, PickingCapital, unplaced
from engine.capitals.state.forces import add_mods, arrive, largest_stack, require_held, stack_choices
from engine.capitals.state.world import World
from engine.classic.orders import Place
from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Order, how_many
from engine.core.refusal import Refusal
from engine.core.view import Kind
from engine.core.words import counted

STATION = "station"


class Garrisoning(Wait, tag="garrisoning"):
    plans: dict[Seat, dict[str, int]] = {}

    kind = Kind.SEALED
    replaceable = True
    silence = "your MODs join your largest stack"

    def asks(self, game: Game[World]) -> Iterable[Seat]:
        return [seat for seat in game.playing if unplaced(game.world, seat) > 0]

    def task(self, game: Game[World]) -> str:
        return "Place your starting MODs"

    def left(self, game: Game[World], seat: Seat) -> int:
        return unplaced(game.world, seat) - sum(self.plans.get(seat, {}).values())

    def default(self, game: Game[World], seat: Seat) -> Order:
        plan = self.plans.get(seat, {})
        largest = max(game.world.held_by(seat), key=lambda territory: plan.get(territory, 0))
        return Place(territory=largest, armies="all")

    def run(self, game: Game[World]) -> None:
        for seat in game.playing:
            for territory, mods in self.plans.get(seat, {}).items():
                add_mods(game, territory, mods)
        game.begin_turn(None)


class PlanningMods(Action[World, Place]):
    """Placing again after the last MOD starts the plan afresh."""

    takes = Place
    question: Garrisoning

    @property
    def is_done(self) -> bool:
        return self.seat in self.question.answered

    @property
    def plan(self) -> dict[str, int]:
        return {} if self.is_done else self.question.plans.get(self.seat, {})

    @offers(Place.territory)
    def offer_territory(self, partial: PartialOrder) -> Choices:
        mods = {t: self.world.lands[t].mods + self.plan.get(t, 0) for t in self.world.held_by(self.seat)}
        return [Choice(t, counted(mods[t], "MOD")) for t in sorted(mods, key=lambda t: -mods[t])]

    @offers(Place.armies)
    def offer_armies(self, partial: PartialOrder) -> range:
        return range(1, unplaced(self.world, self.seat) - sum(self.plan.values()) + 1)

    def warning(self, order: Place) -> str | None:
        return "You have placed all your MODs, so this starts afresh." if self.is_done else None

    def obey(self, order: Place) -> None:
        require_held(self.world, self.seat, order.territory)
        legal = self.offer_armies({})
        mods = how_many(order.armies, legal)
        if mods not in legal:
            raise Refusal(f"You have {counted(len(legal), 'MOD')} left to place, not {mods}.", "B3")
        plan = self.plan | {order.territory: self.plan.get(order.territory, 0) + mods}
        self.question.plans[self.seat] = plan
        self.question.answered = [seat for seat in self.question.answered if seat != self.seat]
        self.game.tell(ModsPlanned(plan, len(legal) - mods, to=(self.seat,)))
        if mods == len(legal):
            self.finish()


class Settling(Founding, tag="settling"):
    """C2 and B7 as one move."""

    pieces: dict[Seat, dict[str, str]] = {}

    ends_setup = True
    silence = "they go to your largest stacks"

    def asks(self, game: Game[World]) -> Iterable[Seat]:
        return game.playing

    def task(self, game: Game[World]) -> str:
        return f"Place your {'' if game.world.options.plain else 'capital, '}two commanders and station"

    def lacks_capital(self, game: Game[World], seat: Seat) -> bool:
        return seat not in self.picks and not game.world.options.plain

    def missing(self, seat: Seat) -> list[str]:
        return [piece for piece in (*FREE_COMMANDERS, STATION) if piece not in self.pieces.get(seat, {})]

    def station_sites(self, world: World, seat: Seat) -> list[str]:
        return [territory for territory in world.held_by(seat) if territory != self.picks.get(seat)]

    def default(self, game: Game[World], seat: Seat) -> Order:
        world = game.world
        if self.lacks_capital(game, seat):
            return super().default(game, seat)
        if (piece := self.missing(seat)[0]) == STATION:
            return Build(largest_stack(world, self.station_sites(world, seat)))
        return Hire(commander=piece, territory=largest_stack(world, world.held_by(seat)))

    def plan(self, game: Game[World], seat: Seat, piece: str, territory: str) -> None:
        self.pieces.setdefault(seat, {})[piece] = territory
        game.tell(PiecePlanned(piece, territory, to=(seat,)))
        self.take_stock(game, seat)

    def take_stock(self, game: Game[World], seat: Seat) -> None:
        """A seat has answered while all that it must place has a place."""
        is_done = not self.lacks_capital(game, seat) and not self.missing(seat)
        self.answered = [other for other in self.answered if other != seat] + [seat] * is_done

    def run(self, game: Game[World]) -> None:
        super().run(game)
        for seat in game.playing:
            sites = self.pieces[seat]
            for commander in FREE_COMMANDERS:
                arrive(game.world, seat, sites[commander], Force(0, (commander,)))
                game.tell(Hired(seat, commander, sites[commander]))
            raise_station(game, seat, sites[STATION])


class PlanningCapital(PickingCapital):
    question: Settling

    def offered(self) -> bool:
        return self.question.lacks_capital(self.game, self.seat) or (
            self.seat in self.question.answered and not self.world.options.plain
        )

    def obey(self, order: PickCapital) -> None:
        if self.world.options.plain:
            raise Refusal("Plain 2210 has no capitals.", "C2")
        super().obey(order)
        pieces = self.question.pieces.get(self.seat, {})
        if pieces.get(STATION) == order.territory:
            del pieces[STATION]
            self.game.tell(PiecePlanned(STATION, None, to=(self.seat,)))
        self.question.take_stock(self.game, self.seat)


class PlanningCommander(HiringFree):
    question: Settling

    def choices(self, field: str, partial: PartialOrder) -> Choices:
        """Until the seat is done, its menus lead on to what is missing."""
        choices = super().choices(field, partial)
        if field != "commander" or self.seat in self.question.answered or isinstance(choices, range):
            return choices
        return [choice for choice in choices if choice.value in self.question.missing(self.seat)]

    def enlist(self, order: Hire, territory: str) -> None:
        self.question.plan(self.game, self.seat, order.commander, territory)


class PlanningStation(Action[World, Build]):
    takes = Build
    question: Settling

    def caption(self) -> str:
        return "Place station"

    def offered(self) -> bool:
        return STATION in self.question.missing(self.seat) or self.seat in self.question.answered

    @offers(Build.territory)
    def offer_territory(self, partial: PartialOrder) -> Choices:
        return stack_choices(self.world, self.question.station_sites(self.world, self.seat))

    def obey(self, order: Build) -> None:
        require_held(self.world, self.seat, order.territory)
        if order.territory == self.question.picks.get(self.seat):
            raise Refusal(f"{order.territory} is to be your capital, so it can't have a station.", "C7")
        self.question.plan(self.game, self.seat, STATION, order.territory)
