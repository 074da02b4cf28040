"""The computer's seats. A worker thinks on a copy, and its orders are then checked like anyone's."""

import logging
from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import NamedTuple

from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import LoadedGame
from bot.referee.play import queues, thinking
from bot.workers.pool import Workers
from engine.core.events import Seat
from engine.core.orders import Order
from engine.core.simulation import MOST_ORDERS

log = logging.getLogger(__name__)


class Thought(NamedTuple):
    logged: int = 0
    """The log entry after which the orders were chosen."""
    orders: Sequence[tuple[Seat, Order]] = ()


def holds_up_a_turn(game: LoadedGame) -> bool:
    """Whether the computer is awaited in a window, rather than for a turn of its own."""
    return game.awaits_computer and thinking.is_window(game.match)


async def think(workers: Workers, game: LoadedGame, *, windows_only: bool = False) -> Thought:
    if not game.awaits_computer:
        return Thought()
    seats = [chair.seat for chair in game.table.chairs if not chair.is_person]
    board = game.rules.board_data
    job = partial(
        thinking.next_orders, game.rules.id, game.state, seats, windows_only=windows_only, board=board
    )
    try:
        orders = await workers.computers.run(game.id, job)
    except BrokenProcessPool:
        raise
    except Exception:
        # A fault in the computer's judgement must not stall the people at the table.
        log.exception("Game %s: the computer's order failed, so it plays the default", game.id)
        seat = next(seat for seat in game.match.waiting if seat in seats)
        orders = [(seat, game.match.default(seat))]
    return Thought(game.table.logged, orders)


def play(game: EditableGame, thought: Thought) -> None:
    """The orders are dropped as soon as anything else has happened."""
    table = game.table
    for logged, (seat, order) in enumerate(thought.orders, thought.logged):
        if table.logged != logged or not game.awaits_computer or game.chair(seat).is_person:
            return
        table.unattended = 0 if game.people_playing() else table.unattended + 1
        if table.unattended > MOST_ORDERS:
            game.record(game.match.stop([], "the computers can't finish it"), "referee")
            return
        game.record(game.match.apply(seat, order), "computer", seat, order)
        queues.play_all_due(game)
