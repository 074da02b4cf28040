"""What one seat may know at one moment: its view, the open question, and what the rules would take."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from engine.core.dialect import Phase
from engine.core.events import Seat
from engine.core.match import Match
from engine.core.orders import Order
from engine.core.script import takes
from engine.core.view import Kind, Trail, View
from engine.language.binding import Binding
from engine.language.openings import HERE, ORIGIN, SPEAKER

OWN = "my "
"""How a declared name starts that the position must settle."""


class Situation:
    def __init__(self, match: Match, seat: Seat) -> None:
        self.match = match.known_to(seat)
        self.seat = seat
        self.dialect = match.rules.dialect

    @cached_property
    def view(self) -> View[Any]:
        return self.planned.view(self.seat)

    @cached_property
    def planned(self) -> Match:
        return self.match.as_planned(self.seat)

    @cached_property
    def facing(self) -> Match:
        return self.match.facing(self.seat)

    @cached_property
    def last_attack(self) -> Trail | None:
        return self.dialect.last_attack(self.view)

    @property
    def has_unsettled_orders(self) -> bool:
        return self.dialect.has_unsettled_orders(self.view)

    @property
    def is_reacting(self) -> bool:
        prompt = self.match.prompt
        return prompt is not None and prompt.kind is Kind.REACTION and self.seat in prompt.seats

    @property
    def topic(self) -> str | None:
        return self.facing.prompt.topic if self.facing.prompt else None

    @property
    def phase(self) -> Phase | None:
        """The open phase, in a game whose phases must be closed."""
        return next((phase for phase in self.dialect.phases if self.topic in phase.topics), None)

    @property
    def later_phases(self) -> Sequence[Phase]:
        return self.dialect.phases_after(self.phase) if self.phase else ()

    def takes(self, kind: type[Order]) -> bool:
        return takes(self.match, self.seat, kind)

    def speaks(self, binding: Binding) -> bool:
        """Whether the clause's subject, if it names a player, is this one."""
        subjects = binding.terms.get(SPEAKER, ())
        return all(not term.all_names.isdisjoint(self.dialect.selves(self.view)) for term in subjects)

    def suits(self, binding: Binding) -> bool:
        """Whether what the clause says of the open question or the last attack is true."""
        usage = binding.usage
        if usage.answer_to == "question" and usage.kind not in self.facing.accepted():
            return False
        if usage.answer_to == "attack" and not self.last_attack:
            return False
        said = [(role, term) for role in (HERE, ORIGIN) for term in binding.terms.get(role, ())]
        return all(self._fact(role) in self.places_meant(term.names["place"]) for role, term in said)

    def places_meant(self, names: Sequence[str]) -> list[str]:
        return [
            meant
            for name in names
            for meant in (self.dialect.meant_by(self.view, name) if name.startswith(OWN) else [name])
        ]

    def _fact(self, role: str) -> str | None:
        attack = self.last_attack
        prompt = self.planned.prompt
        if role == ORIGIN:
            return attack.source if attack else None
        if prompt and prompt.place:
            return prompt.place
        return attack.target if attack else None
