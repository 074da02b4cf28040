"""A worker's job: the computer's next orders."""

import time
from collections.abc import Collection

from engine import RULESETS, Match
from engine.core.board_data import BoardData
from engine.core.events import Seat
from engine.core.orders import Order
from engine.core.simulation import computer
from engine.core.view import Kind

MOST_ORDERS = 12
"""The referee checks them all in one transaction, which must stay short."""
SLICE = 0.05
"""Seconds, after which other games have their turn."""


def is_window(match: Match) -> bool:
    """A plan for a round is a turn, though it is sealed."""
    return match.prompt is not None and match.prompt.kind is not Kind.TURN and not match.is_planning


def next_orders(
    game: str, state: bytes, seats: Collection[Seat], *, windows_only: bool, board: BoardData | None = None
) -> list[tuple[Seat, Order]]:
    """For as long as one of these seats is awaited. Only a fault in the first order is raised."""
    match = Match.load(RULESETS[game].on(board), state)
    orders: list[tuple[Seat, Order]] = []
    until = time.perf_counter() + SLICE
    while (prompt := match.prompt) and (is_window(match) or not windows_only):
        seat = next((seat for seat in prompt.seats if seat in seats), None)
        if seat is None:
            break
        try:
            order = computer(match, seat)
            match = match.apply(seat, order).match
        except Exception:
            if orders:
                break
            raise
        orders.append((seat, order))
        if len(orders) == MOST_ORDERS or time.perf_counter() > until:
            break
    return orders
