"""What the terms in one role could be as a field's value. `all but 2` and `the planes` need the position."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, product
from typing import Any

from engine.core.actions import Choice, Choices
from engine.core.dialect import Usage
from engine.core.orders import EVERY, Field, Flag, Name, Names, Number, Share, Tally, fields_of, how_many
from engine.core.readings import LARGEST_NUMBER
from engine.language import english
from engine.language.situation import OWN, Situation
from engine.language.terms import Term

FieldValues = dict[str, Any]

_SPARING = ("leaving", "leave", "until", "without")
_MOST_REPEATS = 9
_LEAST_COST = 10


def names_for(field: Field, term: Term) -> list[str]:
    keys = field.slot.of.split("|") if isinstance(field.slot, Name | Names | Tally) else []
    return list(dict.fromkeys(name for key in keys for name in term.names.get(key, ())))


class Values:
    def __init__(self, situation: Situation, usage: Usage) -> None:
        self.situation = situation
        self.usage = usage
        self.action = situation.match.action(situation.seat, usage.kind)

    def of(self, field: Field, terms: Sequence[Term], draft: FieldValues) -> Iterator[Any]:
        """None leaves the field out. Nothing at all means that the terms make no sense here."""
        match field.slot:
            case Flag():
                yield True
            case Name() if terms[0].cue == "leaving" and not isinstance(terms[0].amount, int):
                return  # “Everything but oil” names what is spared.
            case Name():
                yield from self.names(field, terms[0])
            case Number() if terms[0].amount is None:
                yield from [] if field.required else [None]
            case Number() if (number := self._number(field, field.slot, terms[0], draft)) is not None:
                yield number
            case Names():
                yield from self._lists(field, terms)
            case Tally():
                yield from self._tallies(field, field.slot, terms, draft)

    def forces(self, place: str | None) -> int | None:
        if not place or place.startswith(OWN):
            return None
        return self.situation.dialect.forces(self.situation.view, place)

    def offered(self, field: Field, draft: FieldValues) -> list[Choice]:
        choices = self._choices(field, draft)
        return [] if isinstance(choices, range) else list(choices)

    def span(self, field: Field, draft: FieldValues) -> range:
        choices = self._choices(field, draft) if self._is_on_offer(draft) else ()
        if isinstance(choices, range):
            return choices
        numbers = [choice.value for choice in choices if isinstance(choice.value, int)]
        return range(min(numbers), max(numbers) + 1) if numbers else range(0)

    def _is_on_offer(self, draft: FieldValues) -> bool:
        """The rules give an amount's range only along a route that they offer."""
        route = (field for field in fields_of(self.usage.kind) if field.name in ("source", "target"))
        return all(
            any(choice.value == draft[field.name] for choice in self.offered(field, draft))
            for field in route
            if field.name in draft
        )

    def _choices(self, field: Field, draft: FieldValues) -> Choices:
        fields = fields_of(self.usage.kind)
        needed = [
            other for other in fields[: fields.index(field)] if other.required or other.name == "source"
        ]
        is_ready = all(other.name in draft for other in needed)
        return self.action.choices(field.name, draft) if self.action and is_ready else ()

    def names(self, field: Field, term: Term) -> list[str]:
        return self.situation.places_meant(names_for(field, term))

    def _lists(self, field: Field, terms: Sequence[Term]) -> Iterator[tuple[str, ...]]:
        repeats = [min(term.amount, _MOST_REPEATS) if isinstance(term.amount, int) else 1 for term in terms]
        for names in product(*(self.names(field, term) for term in terms)):
            yield tuple(name for name, count in zip(names, repeats, strict=True) for _ in range(count))

    def _number(self, field: Field, slot: Number, term: Term, draft: FieldValues) -> int | str | None:
        amount = term.amount
        if amount == "all" and term.cue == "leaving":
            return None  # “All but the nukes.”
        if amount in slot.words or (amount == "min" and term.cue == "advancing"):
            return amount
        if not isinstance(amount, int):
            return _out_of(amount, self.span(field, draft))
        if term.cue == "worth":
            return self._worth(amount, field.name)
        if term.cue == "reaching":
            present = self.forces(draft.get("target") or draft.get("territory"))
            return (
                amount - present if present is not None and 0 < amount - present <= LARGEST_NUMBER else None
            )
        is_amount = "-" in self.usage.roles[field.name].cues.split()
        if term.cue == "losing" or (is_amount and term.cue in _SPARING):
            if (total := self._total(field, draft)) is None:
                return None
            amount = max(1, total - amount) if term.cue == "losing" else total - amount
        if amount == 0 and "min" in slot.words:
            return "min"
        return amount if slot.least <= amount <= LARGEST_NUMBER else None

    def _worth(self, money: int, name: str) -> int | None:
        count, change = divmod(money, self.situation.dialect.price(self.situation.view, name))
        return None if change or count > LARGEST_NUMBER else count or None

    def _total(self, field: Field, draft: FieldValues) -> int | None:
        if self.usage.roles[field.name].of_source:
            return self.forces(draft.get("source"))
        span = self.span(field, draft)
        return span[-1] if span else None

    def _tallies(self, field: Field, slot: Tally, terms: Sequence[Term], draft: FieldValues) -> Iterator[Any]:
        spared = next((at for at, term in enumerate(terms) if term.cue in _SPARING), len(terms))
        if not any(term.names for term in terms):
            yield from self._unnamed(field, terms[0], draft)
            return
        going = _paired(terms[:spared])
        staying = _paired(terms[spared:])
        if going is None or staying is None:
            return
        has_groups = any(len(names_for(field, term)) > 1 and term.amount == "all" for term in going)
        if staying or has_groups:
            yield from filter(None, [self._part_of_all(field, going, staying, draft)] if slot.every else [])
            return
        counts = [self._count(field, slot, term, draft) for term in going]
        if None not in counts and any(counts):
            for names in product(*(names_for(field, term) for term in going)):
                yield tuple(Share(count, name) for count, name in zip(counts, names, strict=True) if count)

    def _unnamed(self, field: Field, term: Term, draft: FieldValues) -> Iterator[Any]:
        """`everything`, or a number of pieces where all are of one kind."""
        if term.amount == "all" and term.cue not in _SPARING:
            yield None
        elif isinstance(term.amount, int) and len(whole := self._whole(field, draft)) == 1:
            name, count = whole.popitem()
            count = count - term.amount if term.cue in _SPARING else term.amount
            yield from [(Share(count, name),)] if 0 < count <= LARGEST_NUMBER else []

    def _count(self, field: Field, slot: Tally, term: Term, draft: FieldValues) -> int | None:
        if term.cue == "worth" and isinstance(term.amount, int):
            return self._worth(term.amount, names_for(field, term)[0])
        if term.amount is None or isinstance(term.amount, int):
            count = 1 if term.amount is None else term.amount
            return count if count <= LARGEST_NUMBER else None
        if term.amount != "all" or (term.vague and not slot.every):
            return None
        if slot.every:
            return EVERY
        return next(
            (each.most for each in self.offered(field, draft) if each.value in names_for(field, term)), None
        )

    def _whole(self, field: Field, draft: FieldValues) -> Counter[str]:
        """All that could go."""
        whole = next((each.value for each in self.offered(field, draft) if isinstance(each.value, tuple)), ())
        return Counter({share.name: share.count for share in whole})

    def _part_of_all(
        self, field: Field, going: list[Term], staying: list[Term], draft: FieldValues
    ) -> tuple[Share, ...]:
        """`the planes`, or `everything but 1 infantry`."""
        whole = self._whole(field, draft)

        def force(terms: list[Term]) -> Counter[str]:
            counts = ((name, term.amount) for term in terms for name in names_for(field, term))
            return Counter({name: count if isinstance(count, int) else whole[name] for name, count in counts})

        counted = [term for term in going if term.amount != "all"]
        uncounted = force([term for term in going if term.amount == "all"]) if going else whole
        left = (
            uncounted - force(staying) + force([replace(term, amount=term.amount or 1) for term in counted])
        )
        return tuple(Share(count, name) for name, count in left.items())


def _out_of(amount: str | None, span: range) -> int | None:
    if not span:
        return None
    if among := english.FRACTIONS.get(amount or ""):
        return None if span[-1] % among else span[-1] // among
    return how_many(amount, span)


def _paired(terms: Sequence[Term]) -> list[Term] | None:
    """Each name with the amount that stands beside it, or None if an amount is left over."""
    named = [term for term in terms if term.names]
    loose = [term for term in terms if not term.names]
    if named and not loose:
        return list(accumulate(named, _as_many_each))
    if not named:
        return [] if all(term.amount == "all" for term in loose) else None
    if len(loose) == 1 and all(term.amount is not None for term in named):
        return _with_total(named, loose[0], is_first=loose[0] is terms[0])
    step = 1 if not terms[0].names else -1
    paired = {at: term for at, term in enumerate(terms) if term.names}
    for at, term in enumerate(terms):
        if not term.names:
            partner = paired.get(at + step)
            if partner is None or partner.amount is not None:
                return None
            paired[at + step] = replace(partner, amount=term.amount, vague=term.vague)
    return list(paired.values())


def _as_many_each(before: Term, term: Term) -> Term:
    """`2 each of tanks and infantry`."""
    is_shared = before.each and (term.amount is None or term.vague)
    return replace(term, amount=before.amount, each=True, vague=False) if is_shared else term


def _with_total(named: list[Term], total: Term, *, is_first: bool) -> list[Term] | None:
    """`3 cards: 2 Land, 1 Naval`, `all on tanks`, or a list and then its cost."""
    if total.amount == "all":
        return [replace(term, vague=False) for term in named]
    is_sum = total.amount == sum(term.amount for term in named if isinstance(term.amount, int))
    is_cost = isinstance(total.amount, int) and total.amount >= _LEAST_COST
    return named if is_cost or (is_sum and is_first) else None
