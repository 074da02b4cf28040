"""A text's clauses as they are found. A later sentence may finish an earlier one, or take it back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile

from engine.core.dialect import Dialect
from engine.core.words import excerpt
from engine.language import lists, weighing
from engine.language.binding import bindings, chains, fits, unprompted, usages_for
from engine.language.clauses import Clause, Message, Talk
from engine.language.groups import Group, Mark
from engine.language.leftovers import Bearing, Leftover, one_of_each_bearing
from engine.language.sections import Section
from engine.language.sharing import Context
from engine.language.sifting import Sort
from engine.language.terms import Term

_RETRACTS_WITHIN = 2
"""In lines."""
_MOST_PREAMBLE = 4


class Collector:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.clauses: list[Clause] = []
        self.talk: list[Talk] = []
        self.section = Section(dialect)
        self.context = Context(dialect)
        self.suspect: Talk | None = None
        """The last thing set aside that may have been meant as an order."""
        self.preamble: list[tuple[int, Leftover]] = []
        """What is unexplained in the talk since the last order, by its line."""

    @property
    def last(self) -> Clause | None:
        return self.clauses[-1] if self.clauses else None

    def take(self, here: Clause, groups: Sequence[Group]) -> None:
        """Add the clauses of the sentence that `here` stands for."""
        if self._only_stops(groups):
            self.add(replace(here, verbs=frozenset({"end"}), thin=True))
            return
        self._drop_announcement(groups[0])
        self._adopt_open_clause(groups[0])
        self._continue_chain(groups[0])
        self._continue_list(here, groups[0])
        self._continue_force(here, groups[0])
        self.context.fill(groups, self.section.heading)
        if _has_stray_subjects(groups):
            self.add(self._unrelated_places(here))
            return
        for group in groups[1:] if _opens_with_total(groups) else groups:
            if group.phase:
                self.section.enter(group.phase)
                group.verbs = group.verbs or (self.section.heading.verbs if group.terms else frozenset())
            if group.verbs == {"stop"} and not group.terms and not usages_for(self.dialect, group.verbs):
                group.sort = Sort.DENIAL
            is_yes = Mark.YES in group.marks and group.sort is Sort.ANSWER
            if is_yes and group is groups[0] and self.section.heading.verbs:
                group.sort = Sort.ORDER
                group.verbs = self.section.heading.verbs
                group.marks = Mark.OWN_VERB
            if group.sort is not Sort.ORDER:
                self.add(self._refusal(here, group))
            elif self._follows_each_attack(here, group) or self._counts_last_move(here, group):
                continue
            elif (group.verbs or group.terms or Mark.AGAIN in group.marks) and not self._finishes_last(group):
                self._add_order(here, group)

    def add(self, clause: Clause) -> None:
        """`That's all, end my turn` ends it once."""
        last = self.last
        if last and self._ends_turn(last) and self._ends_turn(clause):
            is_echo = not last.exact or (last.number == clause.number and not clause.exact)
            if is_echo:
                return
        elif last and weighing.is_only_a_pause(last, clause):
            self.clauses.pop()
        if unreal := self.section.unreal:
            reason = f"It stands under “{excerpt(unreal)}”, so I can't take it for an order of yours for now."
            clause = replace(clause, fault=reason, exact=())
        self.clauses.append(replace(clause, follows=self.suspect))
        if self._ends_turn(clause):
            self.section.close()

    def retract(self, here: Clause) -> None:
        """Nothing is played of a sentence that is taken back."""
        last = self.last
        if last is None or last.number < here.number - _RETRACTS_WITHIN:
            return
        self._refuse_last_sentence(
            f"“{excerpt(here.written)}” leaves me unsure what stands. Write your orders as you now want them."
        )

    def mind(self, here: Clause, leftover: Leftover) -> None:
        """Nothing is played of a sentence if the talk in it, or just after it, may have changed an order."""
        if self._changed_by(here.number, leftover) is not None:
            self._refuse_last_sentence(
                f"I can't tell how “{excerpt(leftover.written)}” changes that order. Put it more plainly."
            )

    def query(self, here: Clause, unexplained: Iterable[Leftover], *, has_orders: bool) -> None:
        """An order must be confirmed if words in it, or just before or after it, are left unexplained."""
        own = [(here.number, leftover) for leftover in one_of_each_bearing(unexplained)]
        for number, leftover in [*own, *(self.preamble if has_orders else ())]:
            if (at := self._changed_by(number, leftover)) is not None:
                self.clauses[at] = replace(self.clauses[at], doubtful=True, unexplained=leftover.written)
                break
        ahead = [each for each in own if each[1].bearing is not Bearing.DISOWNING]
        self.preamble = [] if has_orders else [*self.preamble, *ahead][-_MOST_PREAMBLE:]

    def _changed_by(self, number: int, leftover: Leftover) -> int | None:
        """The index of the last sentence's first order that these words, in this line, may change."""
        sentence = self._last_sentence
        # The `not` of “Attack Peru. Not!” is a clause too.
        is_retort = leftover.bearing is Bearing.DISOWNING and all(
            each.is_thin or each.slight for each in sentence
        )
        start = max(0, len(self.clauses) - len(sentence) - is_retort)
        for at, clause in enumerate(self.clauses[start:], start):
            is_near = abs(clause.number - number) <= clause.is_prose
            is_order = clause.sort is Sort.ORDER and not clause.fault
            if is_near and is_order and leftover.bears_on(self.dialect, clause):
                return at
        return None

    @property
    def _last_sentence(self) -> list[Clause]:
        last = _sentence_of(self.last or Clause())
        return list(takewhile(lambda clause: _sentence_of(clause) == last, reversed(self.clauses)))[::-1]

    def _refuse_last_sentence(self, reason: str) -> None:
        sentence = self._last_sentence
        refused = [replace(clause, fault=reason, exact=(), is_explained=True) for clause in sentence]
        self.clauses[-len(sentence) :] = refused

    def disown(self, here: Clause) -> None:
        reason = f"You write “{excerpt(here.written)}”, so I play none of it."
        first = next((at for at, clause in enumerate(self.clauses) if not clause.exact), len(self.clauses))
        stop = self.clauses[first] if self.clauses[first:] else here
        self.clauses[first:] = [replace(stop, sort=Sort.ORDER, thin=False, fault=reason)]

    def checked(self, clause: Clause) -> Clause:
        is_settled = clause.fault or clause.exact or clause.sort is not Sort.ORDER or clause.bare_number
        return clause if is_settled or clause.bindings(self.dialect) else self._unreadable(clause)

    def message(self) -> Message:
        idle = self._idle()
        talk = [*self.talk, *(Talk(clause.number, clause.written, courteous=False) for clause in idle)]
        clauses: list[Clause] = []
        dropped = set(map(id, idle))
        kept = (self.checked(clause) for clause in self.clauses if id(clause) not in dropped)
        for _, sentence in groupby(kept, key=_sentence_of):
            parts = list(sentence)
            # Half of a sentence may not mean what the whole does.
            clauses += [part for part in parts if part.fault][:1] or parts
        return Message(clauses, sorted(talk))

    def _idle(self) -> list[Clause]:
        """A lone `no`, or a `go` with nothing to act on, is an order only when nothing else is."""
        thin = [clause for clause in self.clauses if clause.is_thin]
        firm = [clause for clause in self.clauses if not clause.is_thin]
        is_letter = any(not clause.exact for clause in firm)
        busy_lines = {clause.number for clause in firm}
        is_letter = is_letter or self.suspect is not None
        idle = [clause for clause in thin if is_letter or clause.number in busy_lines]
        idle = [clause for clause in idle if not lists.is_listed_with(self.dialect, clause, firm)]
        return [*idle, firm[0]] if weighing.opens_with_announcement(firm) else idle

    def _ends_turn(self, clause: Clause) -> bool:
        last_phase = self.dialect.phases[-1]
        declines_last = clause.sort is Sort.REFUSAL and clause.phase is last_phase and bool(last_phase.close)
        return clause.is_ending or declines_last

    def _only_stops(self, groups: Sequence[Group]) -> bool:
        """`I'll stop here` ends the turn if it is all that is said."""
        said = [(group.verbs, [term.pronoun for term in group.terms]) for group in groups]
        return said == [(frozenset({"stop"}), ["there"])] and not self.clauses

    def _drop_announcement(self, group: Group) -> None:
        """`This turn I attack.` only announces the sentence that says where."""
        last = self.last
        if last is None or last.terms or last.again or not last.is_plain_order or group.joiner == "then":
            return
        if "attack" in last.verbs & group.verbs and group.places:
            self.clauses.pop()

    def _adopt_open_clause(self, group: Group) -> None:
        """`I attack Ukraine.` may be followed by the forces, as if it were a heading."""
        last = self.last
        if last is None or group.verbs or group.sort is not Sort.ORDER or not last.is_plain_order:
            return
        if last.verbs and all(term.is_place for term in last.terms) and not last.bindings(self.dialect):
            self.clauses.pop()
            self.section.heading = Group(verbs=last.verbs, terms=list(last.terms))

    def _continue_chain(self, group: Group) -> None:
        """`then Iceland`, as a sentence of its own after an attack."""
        last = self.last
        is_bare = (
            not group.verbs and bool(group.places) and group.terms[0].is_place and len(group.places) == 1
        )
        if last and is_bare and group.joiner == "then" and "attack" in last.verbs and not group.terms[0].cue:
            group.verbs = frozenset({"attack"})
            group.marks |= Mark.ONWARD if chains(self.dialect, group.verbs) else Mark.NONE

    def _continue_list(self, here: Clause, group: Group) -> None:
        """`and 1 grain`, on the line below `sell 3 oil`."""
        last = self.last
        if last is None or last.fault or last.number < here.number - 1 or self.section.heading.verbs:
            return
        is_item = any(term.names and term.amount and not term.cue for term in group.terms) and not group.verbs
        if (
            is_item
            and not unprompted(self.dialect, group.verbs, group.said)
            and bindings(self.dialect, last.verbs, group.said)
        ):
            group.verbs = last.verbs

    def _continue_force(self, here: Clause, group: Group) -> None:
        """`The bomber goes too`, in the sentence after the one that says where."""
        last = self.last
        place = self.context.place
        if last is None or place is None or last.fault or last.number < here.number - 1:
            return
        pieces = [term for term in group.terms if not (term.is_place and term.cue == "from")]
        is_force = bool(pieces) and all(
            "unit" in term.names and not (term.cue or term.noun) for term in pieces
        )
        if group.verbs:
            is_added = not group.verbs.isdisjoint({"attack", "move"}) and group.phase is None
        else:
            is_added = Mark.ALSO in group.marks or (group.joiner == "and" and not group.places)
        is_alike = last.names_a_place and any("unit" in term.names for term in last.terms)
        has_target = any(term.is_place for term in self.section.heading.terms)
        if is_force and is_added and is_alike and not has_target:
            group.verbs = last.verbs
            group.terms.append(Term("to", names=place.names, written=place.written))

    def _follows_each_attack(self, here: Clause, group: Group) -> bool:
        """Give `moving 3 in each time` or `stop at 4 both times` to all the attacks just before it."""
        terms = [term for term in group.terms if not term.soft]
        if not terms or not all(term.each and not term.names for term in terms):
            return False
        attacks = list(takewhile(self._is_attack, reversed(self.clauses)))[::-1]
        is_advance = not group.verbs.isdisjoint({"occupy", "move"})
        if not (attacks and (is_advance or group.is_only_limit)):
            return False
        if any(len(attack.exact) > 1 for attack in attacks):
            # The links of an exact chain can't be parted, and between them everything moves in.
            if all(term.amount == "all" for term in terms):
                return False
            self._refuse_last_sentence(f"Write “{excerpt(here.written)}” with each attack in turn.")
            return True
        del self.clauses[-len(attacks) :]
        for attack in attacks:
            self.clauses.append(attack)
            if not self._finishes_last(replace(group, terms=terms)):
                self._add_order(replace(here, number=attack.number), replace(group, terms=terms))
        return True

    def _counts_last_move(self, here: Clause, group: Group) -> bool:
        """Give `Troops: 4` to the move just before it, if that has no amount."""
        last = self.last
        if last is None or last.fault or last.number < here.number - 2 or Mark.OWN_VERB in group.marks:
            return False
        said = [(term.amount is None, term.cue, term.names) for term in group.terms]
        is_count = said == [(False, "", {})] and group.terms[0].noun in ("", "army")
        is_move = "attack" not in last.verbs and not last.verbs.isdisjoint({"fortify", "move", "reinforce"})
        is_open = last.names_a_place and all(term.is_place for term in last.terms)
        if not (is_count and is_move and is_open):
            return False
        terms = (*last.terms, replace(group.terms[0], cue="with"))
        self.clauses[-1] = replace(last, terms=terms, exact=())
        return True

    def _is_attack(self, clause: Clause) -> bool:
        return (
            not clause.fault
            and clause.names_a_place
            and any(kind.chains for kind in clause.kinds(self.dialect))
        )

    def _finishes_last(self, group: Group) -> bool:
        """Add to the clause before what only finishes it: a limit, or more of its list."""
        last = self.last
        if last is None or last.fault or last.sort is not Sort.ORDER or not last.terms:
            return False
        if not group.terms:
            # A battle's limit says when to retreat, so “then retreat” adds nothing.
            return "retreat" in group.verbs and "fight" in last.verbs and last.terms[-1].cue == "until"
        if (
            group.verbs & {"occupy", "move"}
            and [term.soft for term in group.terms] in ([False], [False, True])
            and not any(each.is_said_in_full for each in bindings(self.dialect, group.verbs, group.terms))
        ):
            # Where moving in is no order of its own, it is part of the attack.
            group = Group(terms=[replace(group.terms[0], cue="advancing")])
        terms = (*last.terms, *group.terms)
        is_list = group.verbs == last.verbs and not last.exact and not group.spends_the_rest(last.verbs)
        is_list = is_list and all(term.names and not term.is_place for term in terms)
        is_limit = group.is_only_limit and Mark.AGAIN not in group.marks
        # “Leave 4” after an attack is about moving in.
        is_limit = is_limit and not (
            last.exact and any(term.cue in ("leave", "leaving") for term in group.terms)
        )
        is_limit = is_limit and group.verbs <= last.verbs | self.section.heading.verbs
        if not (is_list or is_limit) or not fits(self.dialect, last.verbs, terms):
            return False
        self.clauses[-1] = replace(last, terms=terms, exact=())
        return True

    def _add_order(self, here: Clause, group: Group) -> None:
        clause = self._order(here, self._without_idle_verb(group))
        is_counted = any(term.names and term.amount is not None for term in group.terms)
        is_shapely = (bool(group.places) and len(group.terms) > 1) or is_counted
        is_shapely = is_shapely and Mark.ADRIFT not in group.marks
        if Mark.RUN_ON in group.marks and not is_shapely:
            self.add(self._left_over(clause, group))
        elif self._is_idle(clause, group):
            self.talk.append(Talk(clause.number, clause.written, courteous=False, of_the_game=True))
        else:
            self.add(clause)

    def _left_over(self, clause: Clause, group: Group) -> Clause:
        """The refusal of words that trail after an order and have no part in it."""
        if Mark.BARE_PLACE in group.marks:
            return self._unrelated_places(clause)
        return self._unreadable(clause)

    def _unrelated_places(self, clause: Clause) -> Clause:
        reason = f"I can't tell how the places in “{excerpt(clause.written)}” go together."
        return replace(clause, fault=f"{reason} Give each its own amount or order.", is_explained=True)

    def _unreadable(self, clause: Clause) -> Clause:
        reasons = (self.dialect.not_chosen.get(term.noun) for term in clause.terms if term.amount)
        if reason := next(filter(None, reasons), None):
            return replace(clause, fault=reason, is_explained=True)
        return replace(clause, fault=f"I can't make an order of “{excerpt(clause.written)}”.")

    def _without_idle_verb(self, group: Group) -> Group:
        """In `use 7 on Peru` the verb says nothing, and the rest may say enough."""
        is_counted = any(isinstance(term.amount, int) for term in group.terms) and bool(group.places)
        is_idle = Mark.LIGHT_VERB in group.marks and not bindings(self.dialect, group.verbs, group.terms)
        if is_counted and is_idle and unprompted(self.dialect, frozenset(), group.terms):
            return replace(group, verbs=frozenset(), marks=Mark.STRANGE_VERB | (group.marks & ~Mark.OWN_VERB))
        return group

    def _is_idle(self, clause: Clause, group: Group) -> bool:
        return (clause.slight or self._only_keeps(group)) and not clause.bindings(self.dialect)

    def _only_keeps(self, group: Group) -> bool:
        """After an order that says just what goes, `keep the joker` adds nothing."""
        last = self.last
        if (
            last is None
            or not group.terms
            or any(term.cue not in ("leave", "leaving") for term in group.terms)
        ):
            return False
        is_exact = any(isinstance(term.amount, int) or term.names.keys() & {"card"} for term in last.terms)
        return is_exact and all(term.amount != "all" for term in last.terms)

    def _order(self, here: Clause, group: Group) -> Clause:
        marks = group.marks
        if "handover" in group.verbs:
            # “Over to you” may be no more than a sign-off.
            return replace(here, verbs=frozenset({"end"}), phase=self.section.phase, doubtful=True)
        # “Japan too” is more of the order before it, however little it says.
        is_added = Mark.ALSO in marks and weighing.names_things(group) and Mark.OWN_VERB not in marks
        return replace(
            here,
            verbs=group.verbs or frozenset({"attack"} if Mark.AGAIN in marks else ()),
            terms=tuple(group.terms),
            phase=self.section.phase_for(group.verbs),
            borrowed=bool(group.verbs) and not marks & (Mark.OWN_VERB | Mark.HOP),
            again=Mark.AGAIN in marks or (group.is_only_limit and not group.verbs),
            onward=bool(marks & (Mark.ONWARD | Mark.IF_WON)),
            if_won=Mark.IF_WON in marks,
            slight=weighing.is_slight(group) and not is_added,
            thin=weighing.is_thin(group) and not is_added,
            guessed=Mark.STRANGE_VERB in marks or (Mark.GUESSED_VERB in marks and not group.terms),
            doubtful=here.doubtful or Mark.UNSURE in marks,
        )

    def _refusal(self, here: Clause, group: Group) -> Clause:
        section = self.section
        if group.sort is Sort.ANSWER and Mark.YES not in group.marks and section.heading.verbs:
            section.declined = section.phase or section.declined
            return replace(here, sort=Sort.REFUSAL, verbs=section.heading.verbs, phase=section.phase)
        phases = (phase for phase in self.dialect.phases if phase.verbs.split()[0] in group.verbs)
        # “No retreat” isn't about the phase in which units move.
        phase = group.phase or (None if "retreat" in group.verbs else next(phases, None))
        section.declined = phase or section.declined
        words = {*group.verbs, *(term.noun for term in group.terms if term.noun)}
        words |= {"yes"} if Mark.YES in group.marks else set()
        is_supposed = group.phase is None and section.phase is not phase
        return replace(
            here, sort=group.sort, verbs=frozenset(words), phase=phase, is_phase_supposed=is_supposed
        )


def _opens_with_total(groups: Sequence[Group]) -> bool:
    """`Place my 5 armies, 3 in Peru and 2 in Brazil`."""
    total, *shares = [[term.amount for term in group.terms if term.amount is not None] for group in groups]
    amounts = [amount for share in shares for amount in share if isinstance(amount, int)]
    kinds, *parts = [
        [term.names for term in group.terms if term.names and not term.is_place] for group in groups
    ]
    is_one_kind = not kinds or all(names in kinds for part in parts for names in part)
    return len(shares) > 1 and is_one_kind and not groups[0].places and total == [sum(amounts)]


def _has_stray_subjects(groups: Sequence[Group]) -> bool:
    """In `Peru and Brazil get 2`, nothing has been made of Peru."""
    for group, following in pairwise(groups):
        if Mark.OWN_VERB in group.marks:
            return False
        is_lone = len(group.terms) == 1 and [term.cue for term in group.places] == [""]
        has_subject = any(term.is_place and term.subject for term in following.terms[:1])
        if is_lone and has_subject and following.joiner == "and":
            return True
    return False


def _sentence_of(clause: Clause) -> tuple[int, str]:
    return clause.number, clause.written
