"""The legal order nearest to a refused one, to suggest in its place."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import islice
from typing import Any

from engine.core import play
from engine.core.actions import Action, Choice, Choices
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Field, Names, Order, Share, Tally, fields_of
from engine.core.phrasing import spell
from engine.core.ruleset import Ruleset

_MOST_TRIED = 3
_MOST_ASKED = 10
"""How often the rules are asked for one field's choices."""
_MOST_ASKED_FOR_LIST = 2
"""To offer a force, they have to try its moves out."""


def corrected(rules: Ruleset[Any], game: Game[Any], seat: Seat, order: Order) -> str | None:
    """The order with as few fields changed as will do; failing that, the prompt's suggestion."""
    action = play.action_for(rules, game, seat, type(order))
    if action is not None and action.offered() and (fields := fields_of(type(order))):
        for partial in islice(_partial_orders(action, order, fields), _MOST_TRIED):
            candidate = type(order)(**partial)
            if action.resembles(order, candidate) and play.would_obey(rules, game, seat, candidate):
                return spell(candidate)
    question = game.question
    if question is not None and seat in question.awaits(game):
        suggestion = question.suggestion(game, seat)
        return spell(suggestion) if suggestion else None
    return None


def _partial_orders(
    action: Action[Any, Any], order: Order, fields: tuple[Field, ...]
) -> Iterator[dict[str, Any]]:
    """Legal values for every field, the least changed first."""
    asks_left = [_MOST_ASKED_FOR_LIST if isinstance(f.slot, Names | Tally) else _MOST_ASKED for f in fields]
    begun: list[tuple[int, tuple[int, ...], dict[str, Any]]] = [(0, (), {})]
    while begun:
        change, picks, partial = heappop(begun)
        at = len(picks)
        if at == len(fields):
            yield partial
            continue
        field = fields[at]
        wanted = getattr(order, field.name)
        if wanted == field.default and not any(later.required for later in fields[at:]):
            heappush(begun, (change, (*picks, 0), partial))
        elif asks_left[at]:
            asks_left[at] -= 1
            choices = _choices(action, field, partial, wanted)
            for pick, value in enumerate(
                _nearest(field, choices, wanted) if choices or field.required else [None]
            ):
                # Later fields say what the player is after, so changing one counts for more.
                cost = 0 if value is None or wanted in (None, value) else 10 + at
                longer = partial if value is None else {**partial, field.name: value}
                heappush(begun, (change + cost, (*picks, pick), longer))


def _choices(action: Action[Any, Any], field: Field, partial: dict[str, Any], wanted: Any) -> Choices:
    if field.slot.typed_only:
        return ()
    if field.name != action.aim:
        return action.choices(field.name, partial)
    found = action.search(field.name, partial, lambda name: name == wanted)
    return [choice for choice in found if isinstance(choice, Choice) and choice.value == wanted]


def _nearest(field: Field, choices: Choices, wanted: Any) -> list[Any]:
    if isinstance(choices, range):
        if not choices:
            return []
        return [min(max(wanted, choices[0]), choices[-1]) if isinstance(wanted, int) else choices[-1]]
    if not isinstance(field.slot, Names | Tally):
        return sorted((choice.value for choice in choices), key=lambda value: value != wanted)[:20]
    counts = _counts(wanted)

    def whole(choice: Choice) -> Any:
        if not isinstance(choice.value, str):
            return choice.value
        count = min(max(counts.get(choice.value, 1), 1), choice.most)
        return (Share(count, choice.value) if isinstance(field.slot, Tally) else choice.value,)

    return sorted(map(whole, choices), key=lambda items: -len(counts.keys() & _counts(items)))[:20]


def _counts(items: tuple[str | Share, ...] | None) -> dict[str, int]:
    return dict((item.name, item.count) if isinstance(item, Share) else (item, 1) for item in items or ())
