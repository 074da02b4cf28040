"""B11, R38 and R39: who picks first, the positions that a bid prefers, and the picks."""

from collections.abc import Mapping, Sequence

from engine.capitals.events import PositionPicked
from engine.capitals.orders import Bid, PickPosition, StandingBid
from engine.capitals.questions import OneSeatWait
from engine.capitals.state.positions import (
    FIRST,
    LAST,
    free_positions,
    open_positions,
    position_names,
    preferred_position,
)
from engine.capitals.state.world import World
from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Order
from engine.core.refusal import Refusal
from engine.core.standing import Filing
from engine.core.words import listed


def ranked_by_dice(game: Game[World], seats: Sequence[Seat]) -> list[Seat]:
    return ranked(game, {seat: game.roll(seat) for seat in seats}) if len(seats) > 1 else list(seats)


def ranked(game: Game[World], figures: Mapping[Seat, int]) -> list[Seat]:
    """Highest first. Equals roll a d6, again and again if need be (R30)."""
    ties = (
        [seat for seat in figures if figures[seat] == n] for n in sorted(set(figures.values()), reverse=True)
    )
    return [seat for tie in ties for seat in ranked_by_dice(game, tie)]


def filed_bid(game: Game[World], seat: Seat) -> Bid | None:
    """R39: one for this year alone goes before one for every year, and either is cut to the energy left."""
    filed = max(game.standing(seat, StandingBid), key=lambda order: order.once, default=None)
    return Bid(min(filed.energy, game.world.players[seat].energy), filed.positions) if filed else None


def position_choices(game: Game[World], chosen: tuple[str, ...]) -> Choices:
    names = [name for name in position_names(len(game.playing)) if name not in chosen]
    if chosen:
        return [Choice(chosen), *map(Choice, names)] if len(names) > 1 else []
    whole = [
        Choice((FIRST,), label="As early as I can"),
        Choice((LAST,), label="As late as I can"),
        Choice(None, label="Ask me at my pick"),
    ]
    return [*whole, *(Choice(name, label=f"Rank: {name}, then…") for name in names if len(names) > 2)]


def require_positions(game: Game[World], positions: Sequence[str] | None) -> None:
    players = len(game.playing)
    if any(name not in position_names(players + 1) for name in positions or ()):
        raise Refusal(f"There are {players} positions: {listed(position_names(players))}.", "R38")


class FilingBid(Filing[World, StandingBid]):
    takes = StandingBid

    @offers(StandingBid.energy)
    def offer_energy(self, partial: PartialOrder) -> range:
        return range(self.world.players[self.seat].energy + 1)

    @offers(StandingBid.positions)
    def offer_positions(self, partial: PartialOrder) -> Choices:
        return position_choices(self.game, partial.get("positions", ()))

    def obey(self, order: StandingBid) -> None:
        require_positions(self.game, order.positions)
        self.file(order)


class Positioning(OneSeatWait, tag="positioning"):
    prefers: tuple[str, ...] = ()

    silence = "you take the earliest free position"

    def task(self, game: Game[World]) -> str:
        return "Pick a position in the turn order"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return PickPosition(open_positions(game.world, seat)[0])

    def only_answer(self, game: Game[World], seat: Seat) -> Order | None:
        if self.prefers:
            return PickPosition(preferred_position(game.world, seat, self.prefers))
        return self.default(game, seat) if len(open_positions(game.world, seat)) == 1 else None

    def run(self, game: Game[World]) -> None:
        """Each picker who is asked gets a clock of their own."""
        if len(free_positions(game.world)) > 1 and not self.prefers:
            game.begin_turn(None)


class PickingPosition(Action[World, PickPosition]):
    takes = PickPosition

    @offers(PickPosition.position)
    def offer_position(self, partial: PartialOrder) -> Choices:
        notes = {1: "first", len(self.world.order): "last"}
        return [
            Choice(position, notes.get(position, "")) for position in open_positions(self.world, self.seat)
        ]

    def obey(self, order: PickPosition) -> None:
        allowed = open_positions(self.world, self.seat)
        way_out = f"Pick {listed(map(str, allowed), 'or')}."
        if order.position not in free_positions(self.world):
            raise Refusal(f"Position {order.position} isn't free. {way_out}", "B11")
        if order.position not in allowed:
            raise Refusal(
                f"Teams take turns, so position {order.position} is another team's. {way_out}", "T2"
            )
        self.world.order[order.position - 1] = self.seat
        self.game.tell(PositionPicked(self.seat, order.position))
        self.finish()
