"""A whole tally at once, such as a purchase sheet, taken through the same menus as one that is tapped out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.referee.game.tickets import Stale
from bot.referee.play.composing import CHANGED, Composition, is_tally
from bot.referee.text.prose import Declined, clean
from engine.core.menus import Menu
from engine.core.orders import Order


class Filled(NamedTuple):
    picks: list[int]
    step: Order | Menu
    """What follows them. It is the tally's own menu while more could be added."""
    bill: str


def filled(composition: Composition, picks: Sequence[int], amounts: Mapping[str, int]) -> Filled:
    """From the menu at which the tally begins."""
    first = composition.as_shown(picks)
    if not is_tally(first) or first.field is None:
        raise Stale(CHANGED)
    picks = list(picks)
    step: Order | Menu = first
    bill = ""
    for item, count in amounts.items():
        if not count or _held(step, first.field.name).get(item) == count:
            continue
        is_open = isinstance(step, Menu) and step.field == first.field
        if isinstance(step, Menu) and is_open and step.item is None:
            at = next((at for at, choice in enumerate(step.choices) if choice.value == item), None)
            if at is None:
                raise _too_many(item, count)
            tell_bill = step.choices[at].bill
            bill = tell_bill(count) if tell_bill and count <= step.choices[at].most else ""
            picks.append(at)
            step = composition.after(picks)
        if isinstance(step, Menu) and step.item == item and count in (step.span or ()):
            picks.append(count)
            step = composition.after(picks)
        if _held(step, first.field.name).get(item) != count:
            raise _too_many(item, count)
    return Filled(picks, step, bill)


def closed(composition: Composition, picks: Sequence[int], amounts: Mapping[str, int]) -> list[int]:
    """The picks that make just this tally, and end it."""
    field = composition.as_shown(picks).field
    picks, step, _ = filled(composition, picks, amounts)
    assert field is not None
    if isinstance(step, Menu) and step.field == field:
        so_far = step.settled.get(field.name, ())
        ends = [at for at, choice in enumerate(step.choices) if (choice.value or ()) == so_far]
        if not ends:
            raise Declined("That isn't enough. Choose more." if so_far else "Choose at least one.")
        picks.append(ends[0])
        step = composition.after(picks)
    if _held(step, field.name) != {item: count for item, count in amounts.items() if count}:
        raise Declined("That isn't enough. Choose more.")
    return picks


def _held(step: Order | Menu, field: str) -> dict[str, int]:
    shares = step.settled.get(field) if isinstance(step, Menu) else getattr(step, field)
    return {share.name: share.count for share in shares or ()}


def _too_many(item: str, count: int) -> Declined:
    return Declined(f"{count} of “{clean(item, 60)}” can't go with the rest of that. Choose fewer.")
