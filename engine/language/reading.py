"""A whole text read into clauses, line by line, without looking at the position."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain, takewhile
from typing import Any

from engine.core.grammar import Grammar
from engine.core.lexicon import Lexicon
from engine.core.orders import Order
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.ruleset import Ruleset
from engine.core.tokens import LONGEST_LINE, too_long
from engine.core.words import excerpt
from engine.language import doubles, everyday, markup, negations, questions, signs, things
from engine.language.accounting import framing_in, unexplained_in
from engine.language.allowance import Allowance, Hopeless, TooMuch
from engine.language.clauses import Clause, Message, Talk
from engine.language.collecting import Collector
from engine.language.dividing import with_even_shares
from engine.language.endings import with_plain_ending
from engine.language.gathering import terms_of
from engine.language.glossary import glossary_of
from engine.language.grouping import groups_of
from engine.language.groups import Group
from engine.language.headings import heading_of, is_chat, is_note, is_report, is_sum, is_tally, phase_titled
from engine.language.idioms import IDIOMS
from engine.language.leftovers import Bearing, Leftover, bearing_of_sum, leftovers_of, one_of_each_bearing
from engine.language.likening import with_like_amounts
from engine.language.limits import with_limits
from engine.language.miscounting import miscounts
from engine.language.numbers import round_in
from engine.language.resigning import is_plain_resignation
from engine.language.rewriting import Rewriter
from engine.language.scanning import scan
from engine.language.sentences import Sentence, sentences_of
from engine.language.sifting import Sifted, Sort, sift, sift_question
from engine.language.stretches import Stretch, stretches_of
from engine.language.terms import Term, Verb
from engine.language.truces import truce_orders
from engine.language.words import Kind, Word, has, significant

_LONGEST_SIGNATURE = 4
"""In words."""
_LONGEST_QUOTED = 200
_LONGEST_TWIN = 24
"""In words. Longer exact text can't be the answer to a question in other words."""
_OPEN_ENDS = (",", ">", "→", " and", " to", " from")
_KEPT = re.compile(r"(?:(?P<phase>[a-z ]+) phase: )?(?P<doubt>unconfirmed )?(?P<order>.+)")
_COUNTED_BRACKET = re.compile(r"\(\s*\d+\s*\)")


def read(rules: Ruleset[Any], grammar: Grammar, lines: Sequence[str], most: int | None = None) -> Message:
    """With `most`, a text that is more than so many orders could need is read no further."""
    reader = _Reader(rules, grammar, Allowance(most))
    try:
        _read(reader, lines)
    except TooMuch:
        return Message(is_cut_short=True)
    except Hopeless as hopeless:
        reader.collector.clauses.append(hopeless.fault)
    return reader.collector.message()


def _read(reader: "_Reader", lines: Sequence[str]) -> None:
    found = reader.collector
    own = reader.tidied(markup.unquoted(lines))
    last = max((number for number, line in enumerate(own, 1) if line.strip()), default=0)
    for number, (line, whole) in enumerate(zip(own, lines, strict=True), 1):
        if line.strip():
            reader.allowance.check_faults(number, found)
            reader.take_line(number, line, is_last=number == last)
        elif whole.strip():
            found.talk.append(Talk(number, excerpt(whole, _LONGEST_QUOTED), courteous=False))


@cache
def _rewriter_for(rules: Ruleset[Any]) -> Rewriter:
    return Rewriter(
        {**IDIOMS, **rules.dialect.idioms}, partial(scan, glossary_of(rules), Lexicon("player", ()))
    )


class _Reader:
    def __init__(self, rules: Ruleset[Any], grammar: Grammar, allowance: Allowance) -> None:
        self.allowance = allowance
        self.glossary = glossary_of(rules)
        self.rewriter = _rewriter_for(rules.on(None))
        self.rules = rules
        self.dialect = rules.dialect
        self.grammar = grammar
        self.collector = Collector(self.dialect)
        self.section = self.collector.section
        self.unfinished = ""
        """The line above, if it broke off in the middle of an order."""
        self.has_signed_off = False
        self.has_inline_place = False

    def tidied(self, lines: Sequence[str]) -> list[str]:
        """Exact text is left as it is."""
        pairs = zip(lines, self.dialect.tidy(lines), strict=True)
        return [line if tidy and tidy != line and self._stays(line) else tidy for line, tidy in pairs]

    def _stays(self, line: str) -> bool:
        """The `3 -> 17` of a board with numbers is no sum."""
        names = self.glossary.board_names
        has_digits = names is not None and (bool(names.stems) or self.glossary.has_numbers)
        return (has_digits and ("→" in line or ">" in line)) or bool(self._exact(line))

    def take_line(self, number: int, raw: str, *, is_last: bool) -> None:
        if names := self.glossary.board_names:
            raw = names.without_hashes(raw)
        if len(uncommented := raw.partition("#")[0].strip()) > LONGEST_LINE:
            self._fault(Clause(number, written=excerpt(raw)), too_long(uncommented).reason)
            return
        if title := markup.markdown_heading(raw[:LONGEST_LINE]):
            self._take_title(Clause(number, written=title), self._scan(title))
        if not (line := markup.plain(raw)):
            return
        line = f"{self.unfinished} {line}".strip()
        line = line.removesuffix(":") if is_last else line
        self.unfinished = ""
        if not is_last and self._breaks_off(line):
            self.unfinished = line
            return
        pieces = [line] if ";" not in line or self._exact(line) else line.split(";")
        outer = self.section.heading
        phase = self.section.phase
        self.has_inline_place = False
        for piece, text in enumerate(pieces):
            here = Clause(number, piece, text.strip().removeprefix("/"))
            if spelt_out := self._spelt_out(here) if self.glossary.doubles else here:
                self.take_piece(spelt_out, is_last=is_last)
            self.allowance.check_orders(self.collector.clauses)
        # A place that heads the rest of its line heads no more than that.
        if self.has_inline_place:
            is_same_phase = phase is self.section.phase
            self.section.heading = outer if is_same_phase else Group(verbs=self.section.heading.verbs)

    def _scan(self, text: str) -> list[Word]:
        words = with_limits(scan(self.glossary, self.grammar.vocabulary["seat"], text))
        return [replace(word, inner=tuple(with_limits(word.inner))) if word.inner else word for word in words]

    def _exact(self, text: str) -> tuple[Order, ...]:
        return () if "?" in text else tuple(self.grammar.sure_of(text)) or truce_orders(self.grammar, text)

    def _breaks_off(self, line: str) -> bool:
        if not line.endswith(_OPEN_ENDS) or len(line) > LONGEST_LINE / 2 or self._exact(line):
            return False
        words = self._scan(line)
        return things.has_things(words) and not has(words, Kind.MOOD, "greeting")

    def _spelt_out(self, here: Clause) -> Clause | None:
        """The piece with its places named, or None once it is taken as a choice among several such."""
        text = here.written
        if (exact := self._exact(text)) and spell(exact[0]) == text:
            return here
        try:
            texts = doubles.spellings(self.glossary, text, self._scan(text))
        except Refusal as refusal:
            self._fault(replace(here, is_explained=True), refusal.reason)
            return None
        if len(texts) == 1:
            return replace(here, written=texts[0])
        self.allowance.spend(len(texts) // 2)
        read_as = ((each, self._alone(replace(here, written=each))) for each in texts)
        variants = [(each, found) for each, found in read_as if found and not any(c.fault for c in found)]
        if not variants:
            return here
        first = variants[0][1][0]
        self.collector.add(replace(first, written=text, exact=(), variants=tuple(variants)))
        return None

    def _alone(self, here: Clause) -> tuple[Clause, ...]:
        reader = _Reader(self.rules, self.grammar, Allowance(None))
        reader.section.heading = self.section.heading
        reader.section.phase = self.section.phase
        reader.take_piece(here, is_last=False)
        return tuple(reader.collector.message().clauses)

    def take_piece(self, here: Clause, *, is_last: bool) -> None:
        text = here.written
        words = self._scan(text)
        exact = self._exact(text)
        # In “move on” and a cut-off “place 3 on”, the last word isn't short for Ontario.
        exact = (
            () if words and words[-1].is_a(Kind.CUE, "on", "to") and not things.places_in(words) else exact
        )
        colon = next((at for at, word in enumerate(words) if word.is_a(Kind.STOP, ":")), 0)
        label = words[:colon]
        has_number = has(words, Kind.AMOUNT) or things.has_odd_number(words[colon:] if colon else ())
        heads_list = not is_last and (text.endswith(":") or not (exact or has_number))
        if not exact and (kept := self._as_kept(here)):
            self.collector.add(kept)
        elif self._is_report(label):
            self._take_report(here, words, colon)
        elif not exact and self._is_signature(words, is_last=is_last):
            self._set_aside(here, words)
        elif heads_list and self._take_title(here, words):
            return
        elif exact:
            self._take_exact(here, words, exact)
        else:
            self._take_plain(here, words, label)

    def _is_report(self, label: list[Word]) -> bool:
        return bool(label) and is_report(label) and not phase_titled(self.dialect, label)

    def _take_report(self, here: Clause, words: list[Word], colon: int) -> None:
        """What follows `Note:` or `Income:` is no order. If it is worded as one, its author is asked."""
        label = words[:colon]
        rest = words[colon + 1 :]
        if is_note(label) and signs.names_an_order(rest):
            self._take_sentences(replace(here, doubtful=True), rest)
            return
        is_meant = not is_chat(label) and signs.is_imperative(rest) and signs.looks_like_order(rest)
        stretches = stretches_of(rest, []) if is_meant or is_note(label) else []
        # “Remaining: Japan” may say where the rest go.
        is_share = has(label, Kind.AMOUNT, "all") and bool(things.places_in(rest))
        bearing = bearing_of_sum(rest) if is_sum(label) else None
        if bearing is Bearing.TOTAL:
            self.collector.mind(here, Leftover(bearing, here.written))
        share = [Leftover(Bearing.ITEM, here.written)] if is_share or bearing is Bearing.ITEM else []
        self.collector.query(here, chain(share, unexplained_in(stretches)), has_orders=False)
        self._set_aside(here, words, suspect=is_meant)

    def _is_signature(self, words: list[Word], *, is_last: bool) -> bool:
        """Once the letter is over, Chuck is no verb and Phil no place."""
        last = self.collector.last
        is_over = self.has_signed_off or (is_last and last is not None and last.is_ending)
        if len(words) != 1 or not (word := words[0]).written.istitle():
            return False
        if is_last and word.guessed and word.kind is Kind.VERB and self.collector.talk:
            return True
        if not is_over:
            return False
        if word.kind is Kind.VERB:
            return last is not None and word.verbs.isdisjoint({"end", "pass", "resign", "fight", "retreat"})
        return last is not None and (word.guessed or "unit" in word.names)

    def _as_kept(self, here: Clause) -> Clause | None:
        """An exact order after its heading, as `lines_for` writes it."""
        kept = _KEPT.fullmatch(here.written)
        if kept is None or not (kept["phase"] or kept["doubt"]) or not (exact := self._exact(kept["order"])):
            return None
        phase = self.dialect.phase_named(kept["phase"]) or self.section.phase
        return replace(here, exact=exact, phase=phase, doubtful=bool(kept["doubt"]))

    def _take_title(self, here: Clause, words: list[Word]) -> bool:
        """A line that only names a phase or a place, with or without a colon."""
        phase = self.section.phase
        is_name = [(word.kind, word.guessed) for word in significant(words)] == [(Kind.NAME, False)]
        if not (
            phase_titled(self.dialect, words)
            or (is_name and any(each.topics for each in self.dialect.phases))
        ):
            return False
        heading = heading_of(self.dialect, [word for word in words if word.kind is not Kind.STOP], phase)
        self._open(here, heading or Group(), stands_alone=True)
        return True

    def _open(self, here: Clause, heading: Group, *, stands_alone: bool) -> None:
        self.section.open(heading, stands_alone=stands_alone)
        self.collector.context.mention(heading.terms)
        if stands_alone:
            self.collector.talk.append(Talk(here.number, here.written))

    def _take_exact(self, here: Clause, words: list[Word], exact: tuple[Order, ...]) -> None:
        """Exact text keeps its meaning. Its plain reading stays too, in case that answers the question."""
        found = self.collector
        if len(words) > _LONGEST_TWIN or has(words[:1], Kind.UNKNOWN):
            found.add(replace(here, exact=exact, phase=self.section.phase))
            return
        before = found.clauses[-1:], len(found.talk), found.suspect
        begun = len(found.clauses)
        self._take_sentences(here, words)
        plain = [found.checked(clause) for clause in found.clauses[begun:]]
        is_readable = bool(plain) and all(clause.is_plain_order for clause in plain)
        if is_readable and (_COUNTED_BRACKET.search(here.written) or miscounts(exact, plain)):
            return
        last, talked, found.suspect = before
        found.clauses[begun - len(last) :] = last
        del found.talk[talked:]
        twin = plain[0] if is_readable and len(plain) == 1 else replace(here, phase=self.section.phase)
        found.add(
            replace(twin, exact=exact, written=here.written, doubtful=False, unexplained="", guessed=False)
        )

    def _take_plain(self, here: Clause, words: list[Word], label: list[Word]) -> None:
        clauses = self.collector.clauses
        begun = len(clauses)
        last = self.collector.last
        self._take_sentences(here, words)
        if self.collector.last is not last:
            self.allowance.spend_names(here, words)
        # “Ada: attack Peru” may be what someone else said. A whole route can only be an order.
        is_route = not has(words, Kind.VERB) and len(things.places_in(words)) > 1
        if clauses[begun:] and self._is_stranger(label) and not is_route:
            reason = f"“{label[0].written}” isn't one of the players, or a heading that I know."
            clauses[begun:] = [replace(here, fault=reason)]

    def _is_stranger(self, label: list[Word]) -> bool:
        if len(label) != 1 or phase_titled(self.dialect, label):
            return False
        return label[0].kind is Kind.UNKNOWN or (label[0].guessed and "place" not in label[0].names)

    def _take_sentences(self, here: Clause, words: list[Word]) -> None:
        sentences = list(sentences_of(here.written, words))
        for sentence in sentences:
            self._take_sentence(replace(here, written=sentence.written), sentence)
        stops = [sentence.stop for sentence in sentences]
        self.has_inline_place |= bool(self.section.heading.terms) and ":" in stops and stops[-1] != ":"

    def _take_sentence(self, here: Clause, sentence: Sentence) -> None:
        words = sentence.words
        found = self.collector
        self.allowance.spend(1)
        self.allowance.check_sentence(here, words)
        if sentence.stop != "?" and (truce := truce_orders(self.grammar, here.written)):
            found.add(replace(here, exact=truce, phase=self.section.phase))
            return
        dash = next((at for at, word in enumerate(words) if word.is_a(Kind.JOINER, "-")), 0)
        if dash and (phase := phase_titled(self.dialect, words[:dash], self.section.phase)):
            self.section.enter(phase)
            words = words[dash + 1 :]
        if sentence.stop == ":" and (heading := heading_of(self.dialect, words, self.section.phase)):
            self._open(here, heading, stands_alone=sentence.ends_line)
            return
        is_talk = (
            signs.is_title(words)
            or is_tally(words)
            or signs.is_hearsay(words, has_antecedent=bool(found.clauses))
        )
        stretches: list[Stretch] = []
        if is_talk or questions.is_question(words, sentence.stop):
            sifted = Sifted() if is_talk else sift_question(words)
        else:
            plain = self.rewriter.rewritten(words)
            plain = with_like_amounts(with_even_shares(words if plain is words else with_limits(plain)))
            plain = plain if sentence.stop == ":" else with_plain_ending(plain)
            sifted = sift(plain, sentence.stop)
            stretches = [] if sifted.fault else stretches_of(plain, sifted.kept)
        begun = len(found.clauses)
        if self._takes_back(here, words, sifted):
            found.retract(here)
        if sifted.disowns:
            found.disown(here)
        orders_nothing = all(fragment.sort in (Sort.DENIAL, Sort.ANSWER) for fragment in sifted.kept)
        if sifted.fault:
            self._fault(here, sifted.fault, words)
        elif sentence.stop == ":" and orders_nothing and signs.is_unreal(words):
            self.section.open(Group(), stands_alone=False)
            self.section.unreal = here.written
        elif sifted.kept:
            self._mention(takewhile(lambda word: word.start < sifted.kept[0].words[0].start, words))
            groups = groups_of(self.dialect, sifted.kept, self.section.heading.verbs)
            self.allowance.spend(len(groups) - 1)
            amends = has(words, Kind.MOOD, "instead")
            resigns = any("resign" in group.verbs for group in groups)
            doubtful = here.doubtful or (resigns and not is_plain_resignation(here.written))
            found.take(replace(here, round=round_in(words), amends=amends, doubtful=doubtful), groups)
        elif sentence.stop == ":":
            self.section.open(Group(), stands_alone=False)
        # A rare order has no everyday wording, but may still stand among sentences.
        if any(found.checked(clause).fault for clause in found.clauses[begun:]):
            self._take_rare(here, begun)
        for leftover in one_of_each_bearing(leftovers_of(stretches, is_within=bool(sifted.kept))):
            found.mind(here, leftover)
        if sifted.kept or not self.has_signed_off:
            has_orders = any(clause.sort is Sort.ORDER for clause in found.clauses[begun:])
            unexplained = chain(unexplained_in(stretches), () if has_orders else framing_in(words))
            found.query(here, unexplained, has_orders=has_orders)
        if sifted.suspect or not (sifted.kept or sifted.fault):
            self._set_aside(here, words, suspect=sifted.suspect)

    def _take_rare(self, here: Clause, begun: int) -> None:
        if exact := self._exact(here.written):
            del self.collector.clauses[begun:]
            self.collector.add(replace(here, exact=exact, phase=self.section.phase))

    def _takes_back(self, here: Clause, words: list[Word], sifted: Sifted) -> bool:
        """Whether a sentence withdraws, corrects or qualifies the one before."""
        last = self.collector.last
        if last is None:
            return False
        named = [term.names for term in last.terms if term.names]
        corrects = any(
            word.names not in named for word in negations.correction_in(words) if word.kind is not Kind.JOINER
        )
        if last.number == here.number and (sifted.hesitates or corrects):
            return True
        return sifted.retracts or corrects or (last.is_prose and sifted.qualifies)

    def _set_aside(self, here: Clause, words: list[Word], *, suspect: bool = False) -> None:
        said = significant(words)
        found = self.collector
        is_signature = self.has_signed_off and len(said) <= _LONGEST_SIGNATURE
        is_flourish = here.written.endswith(",") and len(said) <= _LONGEST_SIGNATURE
        self.has_signed_off = has(said, Kind.MOOD, "greeting") or (is_flourish and bool(found.clauses))
        is_groan = any(word.said in everyday.GROANS for word in words)
        is_formal = self.has_signed_off or is_signature or (signs.is_title(words) and not is_groan)
        is_refusal = has(words, Kind.MOOD, "not") and has(words, Kind.VERB)
        courteous = is_formal and not (suspect or is_refusal or here.written.endswith("?"))
        of_the_game = things.has_things(words) or has(words, Kind.VERB)
        found.talk.append(Talk(here.number, excerpt(here.written, _LONGEST_QUOTED), courteous, of_the_game))
        found.suspect = found.talk[-1] if suspect else found.suspect
        if not courteous:
            self._mention(words)

    def _mention(self, talk: Iterable[Word]) -> None:
        """A later `it` or `there` may stand for what talk has named."""
        words = [word for word in talk if word.kind is not Kind.JOINER]
        if any(word.names.keys() - {"seat", "power"} for word in words):
            self.collector.context.mention([part for part in terms_of(words) if isinstance(part, Term)])

    def _fault(self, here: Clause, reason: str, words: Sequence[Word] = ()) -> None:
        """The words that are known stay with it, so that a legal order can be suggested."""
        plain = takewhile(lambda word: not negations.turns_the_sense(word), words)
        parts = terms_of([word for word in plain if word.kind is not Kind.JOINER])
        verbs = next((part.senses for part in parts if isinstance(part, Verb)), frozenset[str]())
        terms = tuple(part for part in parts if isinstance(part, Term) and not part.pronoun)
        self.collector.clauses.append(replace(here, sort=Sort.ORDER, fault=reason, verbs=verbs, terms=terms))
