"""People don't write `done`: a clause's phase, and whether the earlier ones may be closed for it."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.dialect import Dialect, Phase
from engine.core.orders import Order
from engine.language.clauses import Clause
from engine.language.sifting import Sort
from engine.language.situation import Situation


def phase_ahead(situation: Situation, clause: Clause, kinds: Sequence[type[Order]]) -> Phase | None:
    """The later phase that the clause's heading or its kind of order puts it in."""
    is_taken = any(map(situation.takes, kinds))
    later = situation.later_phases
    opened = [phase for phase in later if not is_taken and issubclass(kinds[0], phase.opened_by)][:1]
    return next((phase for phase in reversed(later) if phase is clause.phase or phase in opened), None)


def is_only_inferred(situation: Situation, clause: Clause, phase: Phase) -> bool:
    """Whether the clause's words would suit a phase that it skips. One with no verb may be a move."""
    if clause.exact or clause.phase or situation.phase is None:
        return False
    skipped = [situation.phase, *situation.later_phases[: situation.later_phases.index(phase)]]
    verbs = clause.verbs if clause.verbs and not clause.guessed else {"move"}
    return any(not verbs.isdisjoint(each.verbs.split()) for each in skipped)


def phase_unnamed(situation: Situation, clause: Clause, kind: type[Order]) -> Phase | None:
    """The later phase that the rules would skip to for a clause with none of its verbs: `attack Ukraine`."""
    if clause.exact or situation.planned.implied(kind) is None:
        return None
    verbs = frozenset[str]() if clause.guessed else clause.verbs
    taking = (phase for phase in situation.later_phases if isinstance(phase.close, kind))
    return next((phase for phase in taking if verbs.isdisjoint(phase.verbs.split())), None)


def phase_declined(situation: Situation, clause: Clause) -> Phase | None:
    """`Done moving` names no phase, so it is about the open one if units move in that."""
    current = situation.phase
    is_open = current is not None and not clause.verbs.isdisjoint(current.verbs.split())
    return current if is_open and clause.is_phase_supposed else clause.phase


def phase_of_refused(situation: Situation, order: Order) -> Phase | None:
    """The later phase that would take an order which the open one refuses."""
    phase = situation.dialect.phase_named(situation.dialect.phase_of(situation.view, order))
    return (
        phase if phase in situation.later_phases and situation.match.refusal(situation.seat, order) else None
    )


def comes_back(dialect: Dialect, phase: Phase, later: Sequence[Clause]) -> bool:
    """Whether a clause further on, in the same turn, belongs before this phase."""
    for clause in later:
        if "end" in clause.verbs or (clause.exact and not clause.verbs):
            return False
        if clause.sort is Sort.ORDER and not clause.slight and _is_earlier(dialect, clause, phase):
            return True
    return False


def _is_earlier(dialect: Dialect, clause: Clause, phase: Phase) -> bool:
    alone = replace(clause, verbs=frozenset()).kinds(dialect) if clause.borrowed else []
    kinds = clause.kinds(dialect)
    if any(issubclass(kind, phase.opened_by) for kind in (*kinds, *alone)):
        return False
    if clause.phase:
        return phase in dialect.phases_after(clause.phase)
    is_attack = "attack" in clause.verbs and "move" not in clause.verbs and "attack" not in phase.verbs
    return is_attack or (bool(kinds) and phase is dialect.phases[-1])
