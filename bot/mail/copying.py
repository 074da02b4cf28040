"""One suggested order that a player has copied is an order. Several are a stretch of Brink's mail."""

from collections.abc import Sequence
from itertools import pairwise

from bot.mail.picking import Picked
from bot.mail.reading import ReceivedMail
from bot.referee.text import examples
from engine import Match
from engine.core.events import Seat
from engine.core.view import Kind


def without_suggestions(picked: Picked, letter: ReceivedMail, match: Match, seat: Seat) -> Picked:
    """In a turn a player may well type two of them, so there they must also be laid out as Brink has them."""
    is_choice = match.prompt is not None and match.prompt.kind is Kind.REACTION
    neighbours = [pair for pair in pairwise(picked.orders) if is_choice or pair[1] in letter.set_off]
    if not neighbours:
        return picked
    copied = _among(neighbours, examples.legal_now(match, seat))
    return Picked(
        tuple("" if line in copied else line for line in picked.orders),
        (*picked.set_aside, *(line for line in picked.orders if line in copied)),
    )


def _among(neighbours: Sequence[tuple[str, str]], suggested: Sequence[str]) -> set[str]:
    pairs = set(pairwise(suggested)).intersection(neighbours)
    return {line for pair in pairs for line in pair}
