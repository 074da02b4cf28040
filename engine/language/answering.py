"""Reading a clause as the answer to the open question."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from engine.core.dialect import Usage
from engine.core.orders import Order, Pass
from engine.language import lists
from engine.language.binding import Binding, bindings
from engine.language.clauses import Clause
from engine.language.sifting import Sort
from engine.language.situation import Situation

_LONGEST_ANSWER = 5
"""In clauses."""


def likely_bindings(situation: Situation, clause: Clause, *, has_just_attacked: bool) -> list[Binding]:
    """Straight after an attack, `move 4 to India` is about that attack, whatever the dice have made of it."""
    suited = _suited(situation, clause.bindings(situation.dialect))
    answers = [binding for binding in suited if binding.usage.answer_to == "attack"]
    is_new_attack = clause.again and not any(term.amount for term in clause.terms)
    if answers and not is_new_attack and (has_just_attacked or situation.takes(answers[0].usage.kind)):
        return answers
    others = [binding for binding in suited if binding not in answers]
    if others or not clause.borrowed:
        return others
    # The verb of the clause before doesn't suit, so this one stands by itself.
    alone = bindings(situation.dialect, frozenset(), clause.terms)
    return [
        binding
        for binding in _suited(situation, alone)
        if binding.usage.answer_to != "attack" or situation.takes(binding.usage.kind)
    ]


def _suited(situation: Situation, found: Sequence[Binding]) -> list[Binding]:
    return [binding for binding in found if situation.speaks(binding) and situation.suits(binding)]


def with_one_answer(situation: Situation, clauses: Sequence[Clause]) -> Sequence[Clause]:
    """A question takes one answer, so `1 from Ural and 1 from China` or `keep 4 and send the rest` is one."""
    listed = len(list(takewhile(partial(lists.kinds_listing, situation.dialect), clauses)))
    longest = [listed] if listed > _LONGEST_ANSWER else []
    for count in [*longest, *range(min(len(clauses), _LONGEST_ANSWER), 1, -1)]:
        parts = clauses[:count]
        if any(part.sort is not Sort.ORDER or part.fault for part in parts) or all(
            part.exact for part in parts
        ):
            continue
        verbs = frozenset(verb for part in parts for verb in part.verbs)
        terms = tuple(term for part in parts for term in part.terms)
        model = next((part for part in parts if part.doubtful), parts[0])
        whole = replace(model, exact=(), verbs=verbs, terms=terms, slight=False)
        if any(_answers(situation, binding, parts) for binding in whole.bindings(situation.dialect)):
            return [whole, *clauses[count:]]
    return clauses


def _answers(situation: Situation, binding: Binding, parts: Sequence[Clause]) -> bool:
    usage = binding.usage
    agrees = all(not part.verbs or part.verbs & usage.verbs for part in parts)
    return bool(usage.answer_to) and agrees and situation.takes(usage.kind) and situation.suits(binding)


def as_reaction(situation: Situation, clause: Clause, later: Sequence[Clause]) -> Clause | None:
    """In a reaction, `no card` passes and `yes` reacts."""
    if not situation.is_reacting or Pass not in situation.match.accepted():
        return None
    usages = [usage for usage in situation.dialect.usages if usage.kind in situation.match.accepted()]
    if "yes" in clause.verbs:
        verbs = frozenset(verb for usage in usages if usage.kind is not Pass for verb in usage.verbs)
        return replace(clause, sort=Sort.ORDER, verbs=verbs)
    if "pass" in clause.verbs:
        return None  # “I won't pass.”
    is_about_it = not clause.verbs or not clause.verbs.isdisjoint({"stop", "reaction", *_words_of(usages)})
    acts_later = any(other.sort is Sort.ORDER and not other.slight for other in later)
    return (
        replace(clause, sort=Sort.ORDER, verbs=frozenset(), exact=(Pass(),))
        if is_about_it and not acts_later
        else None
    )


def waiver(situation: Situation, clause: Clause) -> Order | None:
    """The order that `nothing` or `I won't bid` stands for, if that answers the open question."""
    for phase in situation.dialect.phases:
        is_about_it = not clause.verbs or not clause.verbs.isdisjoint(phase.verbs.split())
        if situation.topic in phase.waives and is_about_it and "yes" not in clause.verbs:
            return phase.close
    return None


def _words_of(usages: Sequence[Usage]) -> set[str]:
    nouns = {noun for usage in usages for role in usage.roles.values() for noun in role.nouns.split()}
    return nouns | {verb for usage in usages for verb in usage.verbs}
