"""B10 and R39: each year, and the sealed bids that open it."""

from collections.abc import Iterable

from engine.capitals.events import BidFiled, BidSealed, BidsOpened, OrderSettled, YearBegan
from engine.capitals.orders import Bid, StandingBid
from engine.capitals.questions import Moment, Wait
from engine.capitals.state.consequences import final_scoring
from engine.capitals.state.world import World
from engine.capitals.turn import TurnComes
from engine.capitals.turn_order import (
    FilingBid,
    Positioning,
    filed_bid,
    position_choices,
    ranked,
    require_positions,
)
from engine.core.actions import Action, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.core.orders import Order
from engine.core.refusal import Refusal
from engine.core.view import Kind

PLAIN_YEARS = 5


class NextYear(Step, tag="next_year"):
    def run(self, game: Game[World]) -> None:
        if game.world.options.plain and game.state.round >= PLAIN_YEARS:
            final_scoring(game)
        elif game.begin_round():
            open_year(game)


def open_year(game: Game[World]) -> None:
    game.world.order = []
    for player in game.world.players.values():
        player.discount = 0
    game.begin_turn(None)
    game.tell(YearBegan(game.state.round))
    game.push(Auction())


class Auction(Wait, tag="auction"):
    bids: dict[Seat, int] = {}
    preferences: dict[Seat, tuple[str, ...]] = {}

    kind = Kind.SEALED
    replaceable = True
    silence = "a bid of 0"

    def asks(self, game: Game[World]) -> Iterable[Seat]:
        return [seat for seat in game.playing if game.world.players[seat].energy]

    def task(self, game: Game[World]) -> str:
        return "Bid energy for the turn order"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Bid(0)

    def by_doctrine(self, game: Game[World], seat: Seat) -> Order | None:
        return filed_bid(game, seat)

    def run(self, game: Game[World]) -> None:
        players = game.world.players
        for seat in game.playing:
            if seat not in self.asked and (filed := filed_bid(game, seat)):
                self.preferences[seat] = filed.positions or ()
        for orders in game.state.standing.values():
            orders[:] = [order for order in orders if not (isinstance(order, StandingBid) and order.once)]
        bids = {seat: self.bids.get(seat, 0) for seat in game.playing}
        for seat, energy in bids.items():
            players[seat].energy -= energy
        pickers = ranked(game, bids)
        game.tell(BidsOpened({seat: bids[seat] for seat in pickers}))
        game.world.order = [None] * len(pickers)
        game.begin_turn(None)
        picks = (Positioning(seat=seat, prefers=self.preferences.get(seat, ())) for seat in pickers)
        game.push(*picks, PlayYear())


class Bidding(Action[World, Bid]):
    takes = Bid
    foreseen = ("energy",)

    @property
    def energy(self) -> int:
        return self.world.players[self.seat].energy

    @offers(Bid.energy)
    def offer_energy(self, partial: PartialOrder) -> range:
        return range(self.energy + 1)

    @offers(Bid.positions)
    def offer_positions(self, partial: PartialOrder) -> Choices:
        return position_choices(self.game, partial.get("positions", ()))

    def foresee(self, order: Bid) -> str:
        return f"leaves {self.energy - order.energy} energy"

    def obey(self, order: Bid) -> None:
        if order.energy > self.energy:
            raise Refusal(f"You have {self.energy} energy to bid, not {order.energy}.", "B10")
        require_positions(self.game, order.positions)
        self.seal(order)

    def seal(self, order: Bid) -> None:
        assert isinstance(self.question, Auction)
        positions = order.positions or ()
        self.question.bids[self.seat] = order.energy
        self.question.preferences[self.seat] = positions
        is_filed = self.seat not in self.question.answered and order == filed_bid(self.game, self.seat)
        if not is_filed:
            self.game.tell(BidSealed(order.energy, positions, self.energy - order.energy, to=(self.seat,)))
        self.finish()


def too_soon_to_bid(game: Game[World], seat: Seat) -> Refusal | None:
    """R39: a bid goes with the seat's last move before the auction, or follows it."""
    state = game.state
    if isinstance(game.question, Auction):
        return None  # A seat with no energy isn't asked, but can still say where it would like to play.
    if state.round == state.round_limit or (game.world.options.plain and state.round == PLAIN_YEARS):
        return Refusal("This is the last year, so there are no more bids.", "R39")
    if game.find(PlayYear) or TurnComes(seat=seat) in state.agenda:
        return Refusal("This year's bids are closed. Next year's can be filed from your turn on.", "R39")
    if not state.round and not (game.world.posts(seat) or _is_outfitting(game)):
        return Refusal("The first bid can be filed once you come to place your commanders.", "R39")
    return None


def _is_outfitting(game: Game[World]) -> bool:
    return isinstance(game.question, Wait) and game.question.ends_setup


class BiddingAhead(Bidding):
    """It is kept as a standing order, so that it is private and holds up nobody's undo."""

    ahead = True

    def caption(self) -> str:
        is_open = isinstance(self.question, Auction)
        return "Bid 0 and name a position" if is_open else f"Bid for year {self.game.state.round + 1}"

    def offered(self) -> bool:
        question = self.question
        if not isinstance(question, Wait):
            return False
        is_last_move = question.moment is Moment.COMMANDING or question.ends_setup
        is_busy = not is_last_move and self.seat in question.awaits(self.game)
        return not is_busy and not too_soon_to_bid(self.game, self.seat)

    def obey(self, order: Bid) -> None:
        if refusal := too_soon_to_bid(self.game, self.seat):
            refusal.instead = ""
            raise refusal
        super().obey(order)

    def seal(self, order: Bid) -> None:
        FilingBid(self.game, self.seat).keep(StandingBid(order.energy, order.positions, once=True))
        positions = order.positions or ()
        self.game.tell(BidFiled(order.energy, positions, self.energy - order.energy, to=(self.seat,)))


class PlayYear(Step, tag="play_year"):
    def run(self, game: Game[World]) -> None:
        seats = [seat for seat in game.world.order if seat]
        game.world.order = [*seats]
        game.tell(OrderSettled(tuple(seats)))
        game.push(*(TurnComes(seat=seat) for seat in seats), NextYear())
