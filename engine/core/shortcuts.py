"""The likeliest next orders, each whole, so that one tap gives it."""

import zlib
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice

from engine.core.actions import Choice, Shortcut
from engine.core.events import Seat
from engine.core.match import Match
from engine.core.orders import Name, Order, Share, fields_of
from engine.core.phrasing import spell

MOST_OF_A_KIND = 20


def shortcuts(match: Match, seat: Seat, kind: type[Order]) -> Iterator[Shortcut]:
    """Those that begin with an order of this kind, best first. The kind must be on offer."""
    action = match.action(seat, kind)
    offered = chain(action.likely(), match.rules.shortcuts(action)) if action else ()
    for shortcut in islice(offered, MOST_OF_A_KIND):
        if any(match.breaks_pact(seat, order) for order in shortcut.orders):
            continue
        if shortcut.leads_on:
            yield from _folded(match, seat, shortcut)
        else:
            yield shortcut


def _folded(match: Match, seat: Seat, lead: Shortcut) -> Iterator[Shortcut]:
    """The lead with each order that could go on from its place, unless a die or a secret comes between."""
    [order] = lead.orders
    outcome = match.apply(seat, order)
    after = outcome.match
    if outcome.final or seat not in after.waiting:
        return
    for kind in after.offers(seat):
        for following in shortcuts(after, seat, kind):
            if following.onward and following.place == lead.place:
                says = f"{lead.says}, then {following.onward}"
                yield Shortcut((order, *following.orders), says, following.note, lead.place)


def key_of(shortcut: Shortcut) -> str:
    """It changes with anything that the shortcut says or does."""
    whole = repr(([spell(order) for order in shortcut.orders], shortcut.says, shortcut.note))
    return f"{zlib.crc32(whole.encode()):x}"


def with_key(match: Match, seat: Seat, kind: type[Order], key: str) -> Shortcut | None:
    """The shortcut that was shown, if it is still on offer in just those words."""
    action = match.action(seat, kind)
    offered = shortcuts(match, seat, kind) if action and action.offered() else ()
    return next((shortcut for shortcut in offered if key_of(shortcut) == key), None)


def names_in(order: Order) -> Iterator[object]:
    for field in fields_of(type(order)):
        value = getattr(order, field.name)
        for each in value if isinstance(value, tuple) else (value,):
            yield each.name if isinstance(each, Share) else each


def likeliest(
    match: Match, seat: Seat, kinds: Iterable[type[Order]], few: int, avoiding: Collection[str] = ()
) -> list[Shortcut]:
    """All that name no place of `avoiding`.

    The first `few` include the best of each kind, and are in the order of the kinds.
    """

    def is_clear(shortcut: Shortcut) -> bool:
        return not avoiding or all(
            name not in avoiding for order in shortcut.orders for name in names_in(order)
        )

    by_kind = [list(filter(is_clear, shortcuts(match, seat, kind))) for kind in kinds]
    best = [each for offered in by_kind for each in offered[:1]]
    others = [each for offered in by_kind for each in offered[1:]]
    first = [*best, *others][:few]
    return sorted(chain(*by_kind), key=lambda each: each not in first)


def starting_place(match: Match, seat: Seat, kinds: Iterable[type[Order]]) -> str | None:
    """The best place for the first of these kinds that begins with one of the seat's own, or its picture."""
    for kind in kinds:
        action = match.action(seat, kind)
        if action and action.picture:
            return action.picture
        first = next(iter(fields_of(kind)), None)
        is_placed = first and isinstance(first.slot, Name) and first.slot.of == "place"
        if action and first and is_placed and not action.aims_anywhere:
            offered = action.choices(first.name, {})
            return next((choice.value for choice in offered if isinstance(choice, Choice)), None)
    return None
