"""The legal order nearest to a refused one, to suggest in its place."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from engine.core import play
from engine.core.agenda import Action, Choice, Choices
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.orders import Field, Names, Order, Share, Tally, fields_of
from engine.core.phrasing import spell

_MOST_TRIED = 200


def corrected(game: Game[Any], seat: Seat, order: Order) -> str | None:
    """The order with as few fields changed as will do; failing that, the prompt's suggestion."""
    action = play.action_for(game, seat, type(order))
    if action is not None and action.offered() and (fields := fields_of(type(order))):
        drafts = islice(_drafts(action, order, fields, {}), _MOST_TRIED)
        # Later fields say what the player is after, so changing one counts for more.
        weights = {field.name: 1 + index / 10 for index, field in enumerate(fields)}
        near = sorted(
            drafts, key=lambda d: sum(weights[f] for f in d if getattr(order, f) not in (None, d[f]))
        )
        for draft in near[:3]:
            if play.would_obey(game, seat, candidate := type(order)(**draft)):
                return spell(candidate)
    question = game.question
    if question is not None and question.hears(game, seat):
        suggestion = question.suggestion(game, seat)
        return spell(suggestion) if suggestion else None
    return None


def _drafts(
    action: Action[Any, Any], order: Order, fields: tuple[Field, ...], draft: dict[str, Any]
) -> Iterator[dict[str, Any]]:
    if not fields:
        yield draft
        return
    field, wanted = fields[0], getattr(order, fields[0].name)
    choices = () if field.slot.typed_only else action.choices(field.name, draft)
    left_out = not field.required and wanted == field.default
    if (not choices and not field.required) or (left_out and not any(later.required for later in fields)):
        yield from _drafts(action, order, fields[1:], draft)
        return
    for value in _nearest(field, choices, wanted):
        yield from _drafts(
            action, order, fields[1:], draft if value is None else {**draft, field.name: value}
        )


def _nearest(field: Field, choices: Choices, wanted: Any) -> list[Any]:
    if isinstance(choices, range):
        return (
            [min(max(wanted, choices[0]), choices[-1]) if isinstance(wanted, int) else choices[-1]]
            if choices
            else []
        )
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
