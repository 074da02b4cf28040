"""The orders that a clause could mean, with what it leaves unsaid taken from the position."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from engine.core.orders import Field, Name, Number, Order, Share, Tally, fields_of
from engine.core.phrasing import spell
from engine.language.binding import Binding
from engine.language.clauses import Clause
from engine.language.gathering import MASS_ENDINGS
from engine.language.openings import HERE, REMARK, SPEAKER
from engine.language.situation import Situation
from engine.language.terms import Term
from engine.language.values import FieldValues, Values, names_for

_MOST_READINGS = 80


class Reading(NamedTuple):
    orders: tuple[Order, ...]
    rank: tuple[int, ...] = ()
    """A legal reading of a lower rank is preferred. Those of one rank are equally likely."""
    doubtful: bool = False
    is_open: bool = False
    """Whether it leaves a field for the rules to fill, so that their refusal says what is lacking."""
    line: str = ""
    """What stands for orders that can't be known until the open phase is closed."""

    def __str__(self) -> str:
        return self.line or "; ".join(map(spell, self.orders))


class _Value(NamedTuple):
    value: Any
    """None leaves the field out."""
    doubtful: bool = False
    is_open: bool = False


def readings_of(situation: Situation, clause: Clause, binding: Binding) -> Iterator[Reading]:
    return islice(_Filler(situation, clause, binding).readings(), _MOST_READINGS)


class _Filler:
    def __init__(self, situation: Situation, clause: Clause, binding: Binding) -> None:
        self.situation = situation
        self.clause = clause
        self.binding = binding
        self.usage = binding.usage
        self.said = binding.terms
        self.fields = fields_of(self.usage.kind)
        self.values = Values(situation, self.usage)

    def readings(self) -> Iterator[Reading]:
        usage = self.usage
        cues = {role: terms[0].cue for role, terms in self.said.items()}
        # In “intercept 2 India”, India is where the 2 come from, if it can be.
        is_loose = cues.get(HERE) == "" and any(term.amount for term in self.clause.terms)
        for draft, chosen in self._drafts(self.fields, {}):
            following = usage.adjust(draft, cues) if usage.adjust else ()
            if not self._has_as_many_cards(draft):
                continue
            order = usage.kind(**draft)
            is_open = any(each.is_open for each in chosen)
            rank = (usage.last_resort, self.binding.unused, SPEAKER in self.said, is_loose, is_open)
            # Some fields can't be given together, and then the order has no spelling.
            with suppress(ValueError):
                spell(order)
                yield Reading((order, *following), rank, any(each.doubtful for each in chosen), is_open)

    def _has_as_many_cards(self, draft: FieldValues) -> bool:
        """`Both cards` leaves it to the position which they are."""
        counts = [term.amount for term in self.said.get(REMARK, ()) if term.noun == "card"]
        if "cards" in self.said or "cards" not in self.usage.finds or not any(counts):
            return True
        chosen = len(draft.get("cards", ()))
        if counts[0] != "all" or self.usage.kind not in self.situation.match.accepted():
            return counts[0] in ("all", chosen)
        field = next(field for field in self.fields if field.name == "cards")
        return chosen == max(
            (len(_whole(field, each.value)) for each in self.values.offered(field, {})), default=0
        )

    def _drafts(
        self, fields: Sequence[Field], draft: FieldValues
    ) -> Iterator[tuple[FieldValues, list[_Value]]]:
        if not fields:
            yield dict(draft), []
            return
        for each in self._candidates(fields[0], draft):
            longer = draft if each.value is None else {**draft, fields[0].name: each.value}
            for whole, chosen in self._drafts(fields[1:], longer):
                yield whole, [each, *chosen]

    def _candidates(self, field: Field, draft: FieldValues) -> Iterator[_Value]:
        if terms := self.said.get(field.name):
            terms = self._with_masses(field, terms, draft)
            is_vague = isinstance(field.slot, Number) and terms[0].vague
            is_vague = is_vague or any(term.vague and isinstance(term.amount, int) for term in terms)
            is_vague = is_vague or self._lacks_count(field, terms, draft)
            yield from (_Value(value, is_vague) for value in self.values.of(field, terms, draft))
        elif (known := self._bracketed(field) or self._recalled(field)) is not None:
            yield _Value(known)
        elif field.name in self.usage.finds:
            yield from self._found(field, draft)
        else:
            yield _Value(None)

    def _with_masses(self, field: Field, terms: Sequence[Term], draft: FieldValues) -> Sequence[Term]:
        """Of what waits to be placed, `infantry in Russia` is all of it, unless only one may go there."""
        is_placing = isinstance(field.slot, Tally) and field.slot.every and "source" not in self.usage.roles
        if not is_placing or not all(term.names for term in terms):
            return terms
        if all(term.amount is not None for term in terms):
            return terms
        if {choice.most for choice in self.values.offered(field, draft)} == {1}:
            return terms
        return [
            replace(term, amount="all")
            if term.amount is None and term.written.casefold().endswith(MASS_ENDINGS)
            else term
            for term in terms
        ]

    def _lacks_count(self, field: Field, terms: Sequence[Term], draft: FieldValues) -> bool:
        """`tank in Russia` may be one or all. On the move it is one, but `infantry` may be either."""
        if not isinstance(field.slot, Tally):
            return False
        plurals = [term for term in self.clause.terms if term.vague and not names_for(field, term)]
        if plurals and not field.slot.every:
            return True  # “Launch nukes at Iberia.”
        masses = [term for term in terms if term.written.casefold().endswith("ry")]
        if not field.slot.every:
            return all(term.names and not term.each for term in terms) and any(
                term.amount is None for term in masses
            )
        is_moving = "source" in self.usage.roles or "source" in draft
        unclear = masses if is_moving else terms
        uncounted = {name for term in unclear if term.amount is None for name in names_for(field, term)}
        if not uncounted:
            return False
        is_paired = any(not term.names for term in terms)
        return not is_paired and any(
            each.most > 1 for each in self.values.offered(field, draft) if each.value in uncounted
        )

    def _recalled(self, field: Field) -> str | None:
        """The place that `again` or `onward` takes from the last attack."""
        clause = self.clause
        is_route = field.name in ("source", "target") and self.usage.kind.stakes is not Order.stakes
        if not (is_route and (clause.again or clause.onward)) or any(term.soft for term in clause.terms):
            return None
        if (attack := self.situation.last_attack) is None:
            return None
        if clause.onward:
            return attack.target if field.name == "source" else None
        route = {"source": attack.source, "target": attack.target}
        agrees = all(
            place in term.names["place"] for role, place in route.items() for term in self.said.get(role, ())
        )
        return route[field.name] if agrees else None

    def _bracketed(self, field: Field) -> int | None:
        """One number in brackets is the amount, unless it only says how many are there now."""
        role = self.usage.roles.get(field.name)
        is_plain_amount = role is not None and "-" in role.cues.split() and "-" in role.nouns.split()
        noted = [term for term in self.clause.terms if term.is_place and len(term.note) == 1]
        if not (isinstance(field.slot, Number) and is_plain_amount and len(noted) == 1):
            return None
        place = noted[0]
        note = noted[0].note[0]
        if not isinstance(note.amount, int) or note.names or note.noun not in ("", "army"):
            return None
        is_remark = place in self.said.get("source", ()) or note.amount == self.values.forces(
            place.names["place"][0]
        )
        return note.amount if field.required or not is_remark else None

    def _found(self, field: Field, draft: FieldValues) -> Iterator[_Value]:
        if isinstance(field.slot, Number):
            span = self.values.span(field, draft) or range(1, 2)
            yield _Value(span[-1], doubtful=len(span) > 1)
            return
        quick = self._sources() if field.name == "source" else None
        offered = (choice.value for choice in self.values.offered(field, draft)) if quick is None else quick
        # “3 to stay in Peru” has neither a verb nor a target, so it is a poor reason to attack.
        is_unsaid = field.name == "target" and not self.clause.verbs
        yield from (_Value(_whole(field, value), is_unsaid) for value in offered if value not in (None, ()))
        if not field.required:
            yield _Value(None, is_open=True)

    def _sources(self) -> Sequence[str] | None:
        named = {
            field.name: [
                name for term in self.said.get(field.name, ()) for name in self.values.names(field, term)
            ]
            for field in self.fields
        }
        return self.situation.dialect.sources(self.situation.view, self.usage.kind, named)


def _whole(field: Field, value: Any) -> Any:
    """A list's legal choices may be single names."""
    if not isinstance(value, str) or isinstance(field.slot, Name):
        return value
    return (Share(1, value),) if isinstance(field.slot, Tally) else (value,)
