"""L1 and L4: what comes before the first turn, at a table with a bid or an auction for sides."""

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Question, Step
from engine.core.orders import Order
from engine.core.refusal import Refusal
from engine.core.view import Kind
from engine.worldwar import turn
from engine.worldwar.board import ALLIES, SETUPS, SIDE
from engine.worldwar.drafting import WarAction
from engine.worldwar.economy.bid import SPENDER, SpendBid
from engine.worldwar.events import BidSealed, SidesTaken
from engine.worldwar.options import LARGEST_BID
from engine.worldwar.orders import Bid
from engine.worldwar.state.war import Phase, Turn
from engine.worldwar.state.world import World

USUAL_BID = 9
_COMMON_BIDS = (USUAL_BID, 6, 12, 3, 15)
_MOST_OFFERED = 24


def begin(game: Game[World]) -> None:
    options = game.world.options
    game.push(WarBegins())
    if options.has_auction:
        game.world.war.turn.phase = Phase.BID
        game.begin_turn(None)
        game.push(Auction())
    else:
        _grant(game, options.fixed_bid)


def _grant(game: Game[World], bid: int) -> None:
    if bid:
        game.world.war.turn = Turn(SPENDER, SPENDER, bid=bid)
        game.begin_turn(game.world.commanders[SPENDER])
        game.push(SpendBid())


class WarBegins(Step, tag="war_begins"):
    def run(self, game: Game[World]) -> None:
        game.begin_round()
        turn.begin_turn(game, SETUPS[game.world.options.setup].order[0])


class Auction(Question, tag="auction"):
    """Until it closes, `World.commanders` says only which powers go together."""

    bids: dict[Seat, int] = {}

    kind = Kind.SEALED
    replaceable = True
    silence = f"a bid of {USUAL_BID}"

    def asks(self, game: Game[World]) -> list[Seat]:
        return game.playing

    def task(self, game: Game[World]) -> str:
        return "Bid the fewest IPC for which you would play the Allies"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Bid(USUAL_BID)

    def run(self, game: Game[World]) -> None:
        world = game.world
        resigned = list(game.state.out)
        bidders = self._lowest_first(game)
        groups = [world.powers_of(seat) for seat in game.state.seats]
        groups.sort(key=lambda powers: (SIDE[powers[0]] != ALLIES, SPENDER not in powers))
        for seat, powers in zip([*bidders, *resigned], groups, strict=True):
            world.commanders.update(dict.fromkeys(powers, seat))
        bid = max(self.bids[seat] for seat in turn.seats_of(game, ALLIES))
        bids = {seat: self.bids[seat] for seat in bidders}
        game.tell(SidesTaken(bids, {seat: world.powers_of(seat) for seat in bidders}, bid))
        for seat in resigned:
            if not game.state.ending:
                turn.resigned(game, seat)
        if not game.state.ending:
            _grant(game, bid)

    def _lowest_first(self, game: Game[World]) -> list[Seat]:
        has_tie = len({self.bids[seat] for seat in game.playing}) < len(game.playing)
        return sorted(game.shuffled(game.playing) if has_tie else game.playing, key=self.bids.__getitem__)


def resigned(game: Game[World], seat: Seat) -> None:
    """A seat that leaves the auction is dealt what nobody else takes, and gives that up when it closes."""
    if not game.find(Auction):
        turn.resigned(game, seat)
    elif len(game.playing) == 1:
        game.end(game.playing, "last player standing")


class Bidding(WarAction[Bid]):
    takes = Bid
    question: Auction

    @offers(Bid.amount)
    def offer_amount(self, partial: PartialOrder) -> Choices:
        amounts = dict.fromkeys([*_COMMON_BIDS, *range(_MOST_OFFERED + 1)])
        return [Choice(amount, label=f"{amount} IPC") for amount in amounts]

    def obey(self, order: Bid) -> None:
        if order.amount > LARGEST_BID:
            raise Refusal(f"A bid is from 0 to {LARGEST_BID} IPC.", "L4")
        self.question.bids[self.seat] = order.amount
        self.game.tell(BidSealed(order.amount, to=(self.seat,)))
        self.finish()
