"""Playing clauses: each is read against the position that the ones before it have left."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from engine.core.dialect import Phase
from engine.core.events import Seat
from engine.core.lexicon import words_of
from engine.core.match import Match, Outcome
from engine.core.orders import Order, Pass
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.script import Line, Played, Script, Stop, vet
from engine.core.words import excerpt, listed
from engine.language import answering, phases, splitting
from engine.language.binding import Binding, lacks_source
from engine.language.choosing import best_readings
from engine.language.clauses import Clause
from engine.language.readings import Reading
from engine.language.sifting import Sort
from engine.language.signs import FIRST_PERSON
from engine.language.situation import Situation
from engine.language.suggesting import nearest, refusal_of
from engine.language.writing import lines_for

LOOK_AHEAD = 50
"""How many later clauses can bear on the reading of one."""
MOST_READINGS = 5
"""More than this many are too many to ask about."""
MOST_SEARCHES = 50
"""How many of a text's orders may leave it to the position where they come from."""
_BETWEEN_ORDERS = re.compile(r",|\b(?:and|then)\b")
_NO_CHANGES = "That may be meant to replace an earlier order. Undo that one, and write only the new one."


class Doubt(NamedTuple):
    """A clause that isn't played until its author picks a reading."""

    clause: Clause
    question: str
    readings: list[Reading]

    @property
    def refusal(self) -> Refusal:
        """For where nobody can be asked."""
        quoted = (f"“{reading}”" for reading in self.readings)
        return Refusal(f"{self.question} Write {listed(quoted, 'or')}.")


class Unread(NamedTuple):
    clause: Clause
    refusal: Refusal


@dataclass
class Interpreter(Script):
    """Each step returns whether the text goes on. If not, one of the fields says why."""

    doubt: Doubt | None = None
    unread: Unread | None = None
    """The clause that stopped the rest by having no reading at all."""
    rest: list[Clause] = field(default_factory=list)
    """The clauses not reached. They follow `held` if `is_holding`, and otherwise `dropped`."""
    is_holding: bool = False
    understood: list[Line] = field(default_factory=list)
    """Every order that a clause was read as, whatever became of it."""
    idle: list[Clause] = field(default_factory=list)
    """The clauses that came to nothing: talk of other players, or the choice not to attack."""
    searches: int = 0

    @property
    def has_failed(self) -> bool:
        return any((self.refused, self.unconfirmed, self.doubt, self.unread))

    @property
    def has_stopped(self) -> bool:
        return self.has_failed or any((self.rest, self.dropped, self.held))

    @property
    def unplayed(self) -> list[str]:
        """What was held or not reached, as lines that stand alone. A doubt's own clause isn't among them."""
        unread = [self.unread.clause.written] if self.unread else []
        return [*(spell(line.order) for line in (*self.held, *self.dropped)), *unread, *self.lines_after]

    @property
    def lines_after(self) -> list[str]:
        # A question about what was set aside is asked only once.
        is_asked = self.doubt is not None and self.doubt.clause.follows is not None
        rest = [replace(clause, follows=None) if is_asked else clause for clause in self.rest]
        return lines_for(self.match.rules, *rest)

    def say(self, seat: Seat, clauses: Sequence[Clause], later: Sequence[Clause] = ()) -> "Interpreter":
        """Play one seat's clauses. `later` are the rest of their text, which is still to come."""
        clauses = answering.with_one_answer(Situation(self.match, seat), clauses)
        start = len(self.played)
        done = 0
        for _, piece in groupby(clauses, key=lambda clause: (clause.number, clause.piece)):
            if self.strict:
                self.stakes.clear()
            begun = len(self.played)
            for clause in piece:
                done += 1
                if not self._say(seat, clause, [*clauses[done : done + LOOK_AHEAD], *later]):
                    self.rest += clauses[done:]
                    self._undo(start if self.doubt and not self.strict else begun)
                    return self
        return self

    def finish(self, seat: Seat) -> "Interpreter":
        """Give the answer that a text leaves unsaid at its end, if there is one."""
        if self.understood and not self.has_stopped:
            self._imply(self.understood[-1]._replace(seat=seat), None)
        return self

    def is_afterword(self, seat: Seat, clause: Clause) -> bool:
        """Whether the clause only says that a turn is over which this seat's last order has ended."""
        last = self.played[-1] if self.played else None
        if last is None or last.line.seat != seat or not clause.is_ending:
            return False
        has_ended = _is_turn_over(last.before, self.match, seat)
        return has_ended and (not clause.exact or clause.exact[0].needless(last.line.order, ()))

    def _undo(self, begun: int) -> None:
        """A refusal takes back its own line, and a doubt the whole text, unless something was revealed."""
        # The orders that were only implied will be implied again.
        said = set(map(id, self.understood))
        undone = [played.line for played in self.played[begun:] if id(played.line) in said]
        if self.has_failed and not self.is_holding and self._take_back(begun):
            self.dropped = [*undone, *self.dropped]

    def _say(self, seat: Seat, clause: Clause, later: Sequence[Clause]) -> bool:
        situation = Situation(self.match, seat)
        if clause.fault:
            return self._fail(seat, clause, clause.fault)
        if not clause.exact and self.is_afterword(seat, clause):
            return True
        if clause.round > situation.facing.state.round:
            now = f"{self.match.rules.round_name} {self.match.state.round}"
            return self._fail(seat, clause, f"That seems to be for later, since this is {now}.")
        if clause.amends and not self._is_mid_sentence(clause) and situation.has_unsettled_orders:
            return self._fail(seat, clause, _NO_CHANGES)
        if clause.sort is not Sort.ORDER:
            return self._decline(situation, clause, later)
        if self._halts(situation, clause):
            return False
        if clause.variants:
            return self._say_variant(seat, clause, later)
        if parts := splitting.by_place(situation, clause):
            return self._say_each(seat, parts, later)
        has_just_attacked = bool(self.understood and self.understood[-1].order.stakes())
        bindings = answering.likely_bindings(situation, clause, has_just_attacked=has_just_attacked)
        if self._comes_to_nothing(situation, clause, bindings):
            self.idle.append(clause)
            return True
        if bindings and bindings[0].usage.answer_to == "attack":
            return self._read(seat, replace(clause, exact=()), bindings, later)
        if not (clause.exact or bindings):
            return self._fail(seat, clause, self._unsuited(seat, clause))
        return self._prepare(situation, clause, bindings, later) and self._read(seat, clause, bindings, later)

    def _say_variant(self, seat: Seat, clause: Clause, later: Sequence[Clause]) -> bool:
        """The one that is legal. If several are, or it can't be taken back, its author is asked."""
        readings: dict[str, tuple[Reading, tuple[Clause, ...]]] = {}
        is_unsure = False
        reasons = []
        for text, parts in clause.variants:
            trial = Interpreter(self.match, strict=True, stakes=set(self.stakes)).say(seat, parts)
            orders = tuple(line.order for line in trial.understood)
            # What follows a roll, or an advance into fog, depends on it and must not be told.
            if len(parts) > 1 and any(map(_finds_out, trial.played)):
                found = [Reading(orders[:1], line=text)]
            elif trial.doubt:
                found = [each._replace(orders=(*orders, *each.orders)) for each in trial.doubt.readings]
                is_unsure = True
            else:
                found = [Reading(orders)] if orders and not trial.has_failed else []
            readings |= {str(reading): (reading, parts) for reading in found}
            if trial.refused:
                reasons.append(f"As “{spell(trial.refused.line.order)}”: {trial.refused.refusal.reason}")
        doubtful = "a number could be a territory or a count"
        if not any(map(str.isdecimal, clause.written)):
            doubtful = "a word could be a territory's name or plain English"
        question = f"In “{excerpt(clause.written)}”, {doubtful}."
        if not 0 < len(readings) <= MOST_READINGS:
            why = list(dict.fromkeys(reasons))[:2] if not readings else []
            self.unread = Unread(clause, Refusal(" ".join([question, *(why or ["Use its name."])])))
            return False
        (reading, parts), *others = readings.values()
        if others or is_unsure or any(self._is_for_good(seat, order) for order in reading.orders):
            return self._ask(clause, question, [each for each, _ in readings.values()])
        return self._say_each(seat, [replace(part, number=clause.number) for part in parts], later)

    def _say_each(self, seat: Seat, parts: Sequence[Clause], later: Sequence[Clause]) -> bool:
        for done, part in enumerate(parts, 1):
            if not self._say(seat, part, later):
                self.rest += parts[done:]
                return False
        return True

    def _is_mid_sentence(self, clause: Clause) -> bool:
        return bool(self.understood) and self.understood[-1].number == clause.number

    def _halts(self, situation: Situation, clause: Clause) -> bool:
        """Whether it is too soon to read the clause, or too late."""
        if self.strict or (clause.exact and not clause.phase):
            return False
        is_interrupted = self._interrupted(situation.seat)
        if self.played and (self.match.ending or (self.reacted and not is_interrupted)):
            self.rest = [clause]
        elif is_interrupted and not any(map(situation.takes, clause.kinds(situation.dialect))):
            self.rest = [clause]
            self.is_holding = True
        return bool(self.rest)

    def _comes_to_nothing(self, situation: Situation, clause: Clause, bindings: list[Binding]) -> bool:
        if clause.exact:
            return False
        if clause.if_won and situation.last_attack and situation.last_attack.kind != "conquered":
            return True
        if clause.slight and not any(situation.takes(binding.usage.kind) for binding in bindings):
            return True
        subjects = [situation.speaks(binding) for binding in clause.bindings(situation.dialect)]
        return bool(subjects) and not any(subjects)

    def _unsuited(self, seat: Seat, clause: Clause) -> str:
        prompt = self.match.known_to(seat).prompt
        now = f" The game waits for this: {prompt.task[:1].lower()}{prompt.task[1:]}." if prompt else ""
        return f"“{excerpt(clause.written)}” answers nothing that is open.{now}"

    def _prepare(
        self, situation: Situation, clause: Clause, bindings: list[Binding], later: Sequence[Clause]
    ) -> bool:
        """Give the orders that the clause takes for granted: the end of a phase, or moving in."""
        seat = situation.seat
        kinds = [*map(type, clause.exact[:1]), *(binding.usage.kind for binding in bindings)]
        if phase := phases.phase_ahead(situation, clause, kinds):
            # Closing a phase may roll dice, which is too late to ask.
            if clause.unexplained and situation.phase and not situation.phase.overlooks:
                return self._fail(seat, clause, f"{_uncertainty(clause)} Put it more plainly.")
            goes_on = bool(self.understood) and "move" not in clause.verbs
            if not (goes_on or clause.exact or clause.phase or clause.names_a_place or phase.overlooks):
                return self._fail(
                    seat, clause, f"That would skip to the {phase.name} phase. To do so, say where."
                )
            if phases.comes_back(situation.dialect, phase, later):
                reason = f"That belongs to the {phase.name} phase, and you have earlier orders after it."
                return self._fail(seat, clause, f"{reason} Put it last.")
            if self._is_refused_anyway(seat, clause):
                return False
            if phases.is_only_inferred(situation, clause, phase):
                return self._ask_to_skip(situation, clause, phase)
            if not self._reach(seat, clause, phase):
                return False
        if not any(self._takes(seat, kind) for kind in kinds):
            first = next(
                (each.usage.first for each in bindings if each.usage.first and not clause.exact), None
            )
            if first and self._takes(seat, type(first)):
                return self._obey_first(seat, clause, first)
            if phase := phases.phase_unnamed(Situation(self.match, seat), clause, kinds[0]):
                return self._ask_to_skip(Situation(self.match, seat), clause, phase)
            if not self._imply(Line(clause.number, seat, Pass()), kinds[0]):
                self.rest = [clause]
                return False
        return not self._halts(Situation(self.match, seat), clause)

    def _is_refused_anyway(self, seat: Seat, clause: Clause) -> bool:
        """Nobody is asked to close a phase for an order that the next one would refuse."""
        if self.strict:
            return False
        trial = Interpreter(self.match, strict=True, stakes=set(self.stakes)).say(seat, [clause])
        # What is still played has rolled dice, and a refusal would tell of them.
        if trial.refused is None or trial.played:
            return False
        self.refused = trial.refused
        self.dropped = [trial.refused.line]
        return True

    def _reach(self, seat: Seat, clause: Clause, phase: Phase) -> bool:
        """Close every phase before this one."""
        turn = self.match.state.turns
        while seat in self.match.waiting and self.match.state.turns == turn:
            situation = Situation(self.match, seat)
            current = situation.phase
            if current is None or current.close is None or phase not in situation.later_phases:
                break
            if not current.overlooks and (warning := self.match.warning(seat, current.close)):
                refusal = Refusal(
                    f"The {current.name} phase is still open. {warning}", instead=spell(current.close)
                )
                self.unread = Unread(clause, refusal)
                return False
            if clause.sort is Sort.ORDER and clause.terms and self._ends_turn(seat, current.close):
                reason = f"That belongs to the {phase.name} phase, and this turn has none left."
                return self._fail(seat, clause, reason)
            if not self._obey_first(seat, clause, current.close):
                return False
        return True

    def _read(self, seat: Seat, clause: Clause, bindings: list[Binding], later: Sequence[Clause]) -> bool:
        situation = Situation(self.match, seat)
        self.searches += not clause.exact and lacks_source(bindings)
        if self.searches > MOST_SEARCHES and not self.strict:
            reason = f"I look for the source of at most {MOST_SEARCHES} orders at once. Send the rest again."
            return self._fail(seat, clause, reason)
        readings = best_readings(situation, clause, bindings, self.stakes)
        written = excerpt(clause.written)
        if not readings:
            return self._fail(seat, clause, f"I can't make a legal order of “{written}” as things stand.")
        if len(readings) > MOST_READINGS:
            reason = f"“{written}” could mean many orders. Say what, and from where."
            self.unread = Unread(clause, Refusal(reason, instead=str(readings[0])))
            return False
        if len(readings) > 1:
            return self._ask(clause, f"“{written}” could mean {len(readings)} orders.", readings)
        reading = readings[0]
        if (parts := splitting.by_piece(clause)) and self.match.refusal(seat, reading.orders[0]):
            return self._say_each(seat, parts, later)
        # In a whole turn, a move that is no attack may end the attacks. On its own, it is more likely a slip.
        is_unplaced = bool(self.understood and situation.later_phases) and not (clause.exact or clause.phase)
        is_unplaced = is_unplaced and (not clause.verbs or "move" in clause.verbs)
        phase = phases.phase_of_refused(situation, reading.orders[0]) if is_unplaced else None
        if phase and not phases.comes_back(situation.dialect, phase, later):
            return self._ask_to_skip(situation, replace(clause, exact=reading.orders[:1]), phase)
        if not clause.exact and _turns_back(situation, reading.orders[0]):
            return self._fail(seat, clause, f"I can't tell what “{written}” does after the attack.")
        if self._cuts_off(seat, clause, reading, later):
            return self._fail(seat, clause, "That would end your turn, and you attack after it. Put it last.")
        is_vague = reading.doubtful and not _is_spelt_out(clause, reading)
        is_doubtful = is_vague or clause.doubtful or self._goes_on_about_another(clause)
        if is_doubtful and self.match.refusal(seat, reading.orders[0]):
            is_doubtful = False
            if plainer := clause.without_supposed_noun():
                return self._say(seat, plainer, later)
        if is_doubtful or (clause.guessed and self._is_for_good(seat, reading.orders[0])):
            return self._ask(clause, _uncertainty(clause), readings)
        goes_on = self._obey(seat, clause, reading)
        # The rules can mend an order only with another of its kind.
        if (
            self.refused
            and self.match.known_to(seat) is situation.match
            and not situation.takes(type(reading.orders[0]))
        ):
            self.refused.refusal.instead = nearest(self.match, seat, clause) or self.refused.refusal.instead
        return goes_on

    def _goes_on_about_another(self, clause: Clause) -> bool:
        """`Blue borrows 2,000 and sells 5 oil`."""
        last = self.idle[-1] if self.idle else Clause()
        is_same_sentence = (last.number, last.written) == (clause.number, clause.written)
        has_subject = any(term.subject for term in last.terms) and not last.slight
        return is_same_sentence and has_subject and FIRST_PERSON.isdisjoint(words_of(clause.written))

    def _cuts_off(self, seat: Seat, clause: Clause, reading: Reading, later: Sequence[Clause]) -> bool:
        """Whether a move would end the turn before an attack that the same text asks for."""
        # Another line of the judge's may be another seat's.
        own = [other for other in later if not self.strict or other.number == clause.number]
        attacks = [
            other
            for other in own
            if "attack" in other.verbs and other.sort is Sort.ORDER and not other.slight
        ]
        if clause.is_ending or not clause.terms or all(clause.exact and other.exact for other in attacks):
            return False
        return bool(self.match.state.round) and self._ends_turn(seat, reading.orders[0])

    def _ends_turn(self, seat: Seat, order: Order) -> bool:
        outcome = self._tried(seat, order)
        return outcome is not None and _is_turn_over(self.match, outcome.match, seat)

    def _tried(self, seat: Seat, order: Order) -> Outcome | None:
        return None if self.match.refusal(seat, order) else self.match.apply(seat, order)

    def _ask(self, clause: Clause, question: str, readings: list[Reading]) -> bool:
        self.doubt = Doubt(clause, question, readings)
        return False

    def _ask_to_skip(self, situation: Situation, clause: Clause, phase: Phase) -> bool:
        """No phase is closed for a clause that only might belong to a later one."""
        assert situation.phase is not None
        headed = replace(clause, phase=phase, doubtful=False, guessed=False, follows=None)
        line = "; ".join(lines_for(self.match.rules, headed))
        refusal = self.match.refusal(situation.seat, clause.exact[0]) if clause.exact else None
        why = f" As things stand: {refusal.reason.replace('`', '')}" if refusal else ""
        question = (
            f"Is “{excerpt(clause.written)}” for the {phase.name} phase? "
            f"That ends the {situation.phase.name} phase, and any battles are fought.{why}"
        )
        return self._ask(clause, question, [Reading(clause.exact, line=line)])

    def _obey_first(self, seat: Seat, clause: Clause, order: Order) -> bool:
        """Play an order that the clause takes for granted. If that stops the text, the clause waits."""
        goes_on = self._obey(seat, clause, Reading((order,)))
        self.rest = [] if goes_on else [clause]
        return goes_on

    def _obey(self, seat: Seat, clause: Clause, reading: Reading) -> bool:
        lines = [Line(clause.number, seat, order) for order in reading.orders]
        if clause.follows and self._is_for_good(seat, reading.orders[0]):
            aside = excerpt(clause.follows.written)
            return self._ask(
                clause, f"I set “{aside}” aside, and what follows it can't be taken back.", [reading]
            )
        for line in lines:
            try:
                vet(self.match, seat, line.order)
            except Refusal as refusal:
                self.refused = Stop(line, refusal)
                self.dropped = lines
                return False
        self.understood += lines
        for at, line in enumerate(lines):
            if not self._play(line):
                self.is_holding = self._waits(line)
                self.held = lines[at:] if self.is_holding else []
                self.dropped = [] if self.is_holding else lines[at:]
                return False
        return True

    def _is_for_good(self, seat: Seat, order: Order) -> bool:
        """Whether the order can't be undone, or leaves its author nothing more to say."""
        if (outcome := self._tried(seat, order)) is None:
            return False
        is_over = seat not in outcome.match.waiting or outcome.match.state.turns != self.match.state.turns
        return outcome.final or is_over

    def _decline(self, situation: Situation, clause: Clause, later: Sequence[Clause]) -> bool:
        """`no card` passes, and a last `Fortify: none` closes its phase. Any other needs no order."""
        seat = situation.seat
        phase = phases.phase_declined(situation, clause)
        if answer := answering.as_reaction(situation, clause, later):
            return self._say(seat, replace(answer, phase=None), later)
        is_last = all(other.sort is not Sort.ORDER or other.is_ending for other in later)
        if is_last and (waiver := answering.waiver(situation, clause)):
            return self._obey(seat, clause, Reading((waiver,)))
        if clause.sort is not Sort.REFUSAL or not (phase and phase.close and is_last) or phase.waives:
            self.idle.append(clause)
            return True
        turn = self.match.state.turns
        if self._halts(situation, clause) or not self._reach(seat, clause, phase):
            return False
        if later and later[0].is_ending and words_of(later[0].written)[-1:] == (phase.close.verb(),):
            return True  # “No attacks, done” closes one phase.
        is_open = not phase.topics or Situation(self.match, seat).phase is phase
        return (
            not is_open or turn != self.match.state.turns or self._obey(seat, clause, Reading((phase.close,)))
        )

    def _fail(self, seat: Seat, clause: Clause, reason: str) -> bool:
        self.unread = Unread(clause, refusal_of(self.match, seat, clause, reason))
        return False


def _finds_out(played: Played) -> bool:
    return bool(played.outcome.draws) or (played.before.is_foggy and played.outcome.final)


def _is_turn_over(before: Match, after: Match, seat: Seat) -> bool:
    """A turn that is planned is over once the plan is sealed."""
    return before.state.turns != after.state.turns or (after.is_planning and seat not in after.waiting)


def _uncertainty(clause: Clause) -> str:
    if clause.unexplained:
        return f"I can't tell whether “{excerpt(clause.unexplained)}” changes “{excerpt(clause.written)}”."
    return f"I'm not sure what “{excerpt(clause.written)}” means."


def _is_spelt_out(clause: Clause, reading: Reading) -> bool:
    """Exact text in a list of orders is as sure as it is on a line of its own."""
    return words_of(str(reading)) in map(words_of, _BETWEEN_ORDERS.split(clause.written))


def _turns_back(situation: Situation, order: Order) -> bool:
    """Whether it attacks the place that the last attack came from, which no dice could have made legal."""
    attack = situation.last_attack if order.chains else None
    return attack is not None and getattr(order, "target", None) == attack.source
