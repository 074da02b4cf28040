"""What is said, as orders are kept for later, of those aimed at a teammate or at a partner in a truce."""

from collections.abc import Iterator, Sequence

from bot.referee.game import table_options
from bot.referee.game.loaded import LoadedGame
from bot.referee.play import reading
from bot.referee.text.prose import order_text, who
from engine.core.events import Seat
from engine.core.pact import Hostility
from engine.core.shortcuts import names_in
from engine.core.teams import TeamOptions
from engine.language import Clause


def of_kept(game: LoadedGame, seat: Seat, lines: Sequence[str]) -> list[str]:
    """By the board as the seat now knows it. Each place is spoken of once."""
    if not (game.match.pacts(seat) or game.match.teammates(seat)):
        return []
    warnings: dict[str, str] = {}
    for clause in reading.clauses_of(game, lines):
        for place in _struck(game, clause):
            if obstacle := _obstacle(game, seat, place):
                warnings.setdefault(place, f"Beware of {order_text(clause.written)}: {obstacle}")
    return list(warnings.values())


def _struck(game: LoadedGame, clause: Clause) -> Iterator[str]:
    rules = game.rules
    if any(issubclass(kind, rules.warfare.assaults) for kind in clause.kinds(rules.dialect)):
        named = [name for order in clause.exact for name in names_in(order)]
        named += [name for term in clause.terms for name in term.names.get("place", ())]
        yield from (place for place in rules.lexicons["place"].names if place in named)


def _obstacle(game: LoadedGame, seat: Seat, place: str) -> str | None:
    match = game.match
    if (holder := match.holder_known_to(seat, place)) is None:
        return None
    if holder in match.teammates(seat) and isinstance(table_options.chosen(game.table), TeamOptions):
        return f"{place} is your teammate {who(holder)}'s. If it still is by then, the order is refused."
    if ends := [pact.until for pact in match.pacts(seat) if pact.bars(seat, Hostility(holder, place))]:
        return (
            f"{place} is under your truce with {who(holder)}, until the end of {game.rules.round_name} "
            f"{max(ends)}. Your orders will stop short of breaking it."
        )
    return None
