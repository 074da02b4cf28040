"""Taking one drafted order out from among the others."""

from collections.abc import Sequence
from functools import lru_cache

from bot.model.records import Chair
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame, Ticket
from bot.referee.game.tickets import Stale, playing_chair
from bot.referee.play import drafts, undoing
from bot.referee.text.prose import Declined, order_name, refusal_text
from engine import Refusal
from engine.core.grammar import Grammar
from engine.core.orders import Order, fields_of
from engine.core.phrasing import spell


@lru_cache(maxsize=256)
def _parsed(grammar: Grammar, text: str) -> Sequence[Order]:
    """A draft is listed again after each order that is added to it."""
    return grammar.parse(text)


def drafted(game: LoadedGame, chair: Chair) -> list[Order]:
    """The orders that only the seat has seen, and that can still be taken back."""
    if not undoing.can_undo(game, chair):
        return []
    if game.match.is_planning:
        return list(game.match.state.plans[chair.seat])
    grammar = game.match.grammar()
    given = [order for text in drafts.private_orders(game, chair) for order in _parsed(grammar, text)]
    # An order that names nothing, such as ending a phase or starting it over, closes those before it.
    since = max((at + 1 for at, order in enumerate(given) if not fields_of(type(order))), default=0)
    return given[since:]


async def take_back(game: EditableGame, caller: Caller, number: int, ticket: Ticket) -> str:
    """By its number in `drafted`, from 0. The later ones are given again, and must all still be legal."""
    chair = playing_chair(game, caller, ticket)
    given = drafted(game, chair)
    if number >= len(given):
        raise Stale("That order can no longer be taken back.")
    unwanted, *later = given[number:]
    for _ in given[number:]:
        await undoing.undo(game, caller)
    for order in later:
        try:
            game.record(game.match.apply(chair.seat, order), "order", chair.seat, order)
        except Refusal as refusal:
            raise Declined(
                f"Take back {order_name(spell(order))} first, which needs it: {refusal_text(refusal)}"
            ) from None
    return f"Taken back: {order_name(spell(unwanted))}."
