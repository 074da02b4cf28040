"""The kinds of order that a player can choose from, now or for the queue behind a window."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from bot.model.records import Chair
from bot.referee.game.loaded import LoadedGame
from engine import Match, Refusal
from engine.core.lookahead import Ahead, beyond_window
from engine.core.orders import Order, Resign, Standing
from engine.core.script import takes
from engine.core.standing import PassTurn
from engine.core.view import Kind


class Opening(NamedTuple):
    match: Match
    """The game in which they are chosen. For the queue it is only supposed, so never show it."""
    asked: list[type[Order]]
    """What the game waits for from this seat, or will when the window closes."""
    others: list[type[Order]]
    is_queueing: bool = False
    at_stake: frozenset[str] = frozenset()
    """The places that dice will change before the queue is played."""


def opening(game: LoadedGame, chair: Chair) -> Opening:
    match = game.match
    seat = chair.seat
    if game.table.paused or match.prompt is None:
        return Opening(match, [], [])
    offers = match.offers(seat)
    anytime = [kind for kind in match.offers_anytime(seat) if not issubclass(kind, Standing | Resign)]
    others = [kind for kind in anytime if kind not in offers]
    if seat in match.waiting:
        return Opening(match, offers, [*others, PassTurn] if match.prompt.kind is Kind.REACTION else others)
    if ahead := _ahead(game, chair):
        held = [kind for kind in ahead.match.offers(seat) if not takes(match, seat, kind)]
        return Opening(ahead.match, held, [*offers, *others], is_queueing=True, at_stake=ahead.at_stake)
    return Opening(match, [], [*offers, *others])


def match_for(game: LoadedGame, chair: Chair, kind: type[Order]) -> Match:
    """The game in which an order of this kind is chosen."""
    ahead = None if takes(game.match, chair.seat, kind) else _ahead(game, chair)
    return ahead.match if ahead else game.match


def _ahead(game: LoadedGame, chair: Chair) -> Ahead | None:
    return beyond_window(game.match, chair.seat, _queued(game, chair))


def _queued(game: LoadedGame, chair: Chair) -> Iterator[Order]:
    """Plain writing is read only when its moment comes, so it is left out."""
    for line in chair.queue.lines if chair.queue else ():
        with suppress(Refusal):
            yield from game.match.grammar().parse(line)
