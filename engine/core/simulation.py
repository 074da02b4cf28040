"""Games between computer seats, with no referee."""

from collections.abc import Callable, Iterator

from engine.core.events import Seat
from engine.core.match import Match
from engine.core.orders import Order
from engine.core.script import Line, Played

MOST_ORDERS = 30_000

Player = Callable[[Match, Seat], Order]


def computer(match: Match, seat: Seat) -> Order:
    """It keeps its word, even where a game's own player overlooks a pact."""
    order = match.rules.computer(match.as_planned(seat).view(seat))
    return match.default(seat) if match.breaks_pact(seat, order) else order


def play_out(match: Match, player: Player = computer, most: int = MOST_ORDERS) -> Iterator[Played]:
    """Each order of the game, until it ends or `most` were given."""
    for number in range(1, most + 1):
        if match.ending:
            return
        seat = match.waiting[0]
        order = player(match, seat)
        outcome = match.apply(seat, order)
        yield Played(Line(number, seat, order), match, outcome)
        match = outcome.match
