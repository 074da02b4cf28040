"""Telling a sentence's orders from its talk. A question, negation, condition or wish is never an order."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from engine.core.words import excerpt
from engine.language import everyday, negations, signs, things
from engine.language.trimming import trimmed, without_strange_words
from engine.language.words import Kind, Word, has, significant

_NO_CONDITIONS = "The only conditions that I can hold are “if successful” and a limit such as “stop at 4”."
_UNCLEAR_REJECTION = "I can't tell how much of that you have decided against. Write only what you want."


class Sort(Enum):
    ORDER = auto()
    REFUSAL = auto()
    """`no card`, `no attacks`: the choice to do nothing."""
    DENIAL = auto()
    """`I won't intercept`: like a refusal, but it never closes a phase."""
    ANSWER = auto()
    """A bare yes or no."""


class Fragment(NamedTuple):
    """The words between two joiners."""

    joiner: str
    words: list[Word]
    sort: Sort = Sort.ORDER


@dataclass
class Sifted:
    kept: list[Fragment] = field(default_factory=list)
    fault: str | None = None
    """Why a sentence that looks like an order can't be obeyed."""
    suspect: bool = False
    """Whether something that was set aside might have been meant as an order."""
    retracts: bool = False
    """Whether it takes back or qualifies the sentence before."""
    hesitates: bool = False
    """Whether it casts doubt on what stands before it in its own line."""
    qualifies: bool = False
    """Whether it is a condition with no order of its own."""
    disowns: bool = False
    """Whether it says that nothing in the text is an order."""


def sift_question(words: Sequence[Word]) -> Sifted:
    """It orders nothing, but `No wait, how many do I have?` takes back what came before."""
    opening = words[:2]
    return Sifted(
        suspect=signs.is_own_thought(words),
        retracts=has(opening, Kind.MOOD, "retract"),
        hesitates=has(opening, Kind.MOOD, "wait"),
    )


def sift(sentence: Sequence[Word], stop: str) -> Sifted:
    fragments = [Fragment(joiner, words) for joiner, words in trimmed(sentence)]
    words = [word for fragment in fragments for word in fragment.words]
    own_words = [
        word for fragment in fragments if not signs.is_about_others(fragment.words) for word in fragment.words
    ]
    if negations.rejects_a_list(sentence) and signs.names_an_order(words):
        return Sifted(fault=_UNCLEAR_REJECTION)
    if has(words, Kind.MOOD, "threat"):
        return Sifted(suspect=signs.is_imperative(words) and signs.names_an_order(words))
    if has(words, Kind.MOOD, "disown"):
        return Sifted(disowns=True)
    if len(fragments) > 1 and negations.interrupts_with_card(words):
        return _Sifter(fragments[1:]).sifted()
    if doubt := next((word for word in own_words if word.is_a(Kind.MOOD, "retract", "wait")), None):
        reason = f"“{doubt.written}” leaves me unsure what stands. Write the order as you now want it."
        if signs.names_an_order(words[: words.index(doubt)]):
            return Sifted(fault=reason)
        is_firm = has(own_words, Kind.MOOD, "retract")
        return Sifted(
            fault=reason if signs.names_an_order(words) else None, retracts=is_firm, hesitates=not is_firm
        )
    if stop != ":" and len(fragments) == 1 and signs.is_lone_condition(words):
        return Sifted(fault=_NO_CONDITIONS, qualifies=True)
    if has(words, Kind.MOOD, "if"):
        return _conditional(fragments, words)
    sifted = _Sifter(fragments).sifted()
    is_timid = signs.is_own_thought(sentence) or signs.says_where_pieces_are(sentence)
    sifted.suspect = sifted.suspect and (bool(sifted.kept) or is_timid)
    return sifted


def _conditional(fragments: list[Fragment], words: list[Word]) -> Sifted:
    """`If you attack me, I'll nuke Egypt` is a threat. Any other condition on an order can't be held."""
    if words[0].said == "id":
        return Sifted()
    is_banter = has(words, Kind.MOOD, "you", "later", "maybe")
    orders = [
        fragment
        for fragment in fragments
        if signs.looks_like_order(fragment.words)
        and not has(fragment.words, Kind.MOOD, "you", "later", "maybe")
    ]
    if orders and not (is_banter and has(fragments[0].words, Kind.MOOD, "if")):
        return Sifted(fault=_NO_CONDITIONS)
    return Sifted(suspect=signs.names_an_order(words) and not is_banter)


class _Sifter:
    def __init__(self, fragments: list[Fragment]) -> None:
        self.fragments = fragments
        self.result = Sifted()
        self.unreal = False
        """Whether a `not`, a `maybe` or a `next turn` still governs."""
        self.has_greeted = self.has_apologised = False
        self.lost: Word | None = None
        """The strange word for which an amount or a piece was passed over."""
        self.musing = False
        """Whether the last fragment was a thought about something else, which an `I attack` may follow."""
        self.talking = False
        """Whether the last fragment was talk, which a list after it only continues."""

    def sifted(self) -> Sifted:
        for fragment in self.fragments:
            if fragment.joiner == "so" or signs.starts_afresh(fragment.words):
                self.unreal = False
                self.lost = None
            self.unreal |= self.musing and signs.own_verb(fragment.words) is None and fragment.joiner != ","
            self.unreal |= self._is_threat(fragment)
            self.musing = False
            self._take(fragment)
            if self.result.fault:
                return replace(self.result, kept=[])
        if self.lost and self._has_orders:
            return replace(self.result, kept=[], fault=_complaint(self.lost))
        return self.result

    @property
    def _has_orders(self) -> bool:
        return any(fragment.sort is Sort.ORDER for fragment in self.result.kept)

    def _is_threat(self, fragment: Fragment) -> bool:
        """`Touch Iceland and I nuke Brazil` starts with a condition, in the form of a command."""
        dare = self.fragments[0].words
        follows_dare = fragment.joiner == "and" and fragment is not self.fragments[0] and not self.result.kept
        return follows_dare and dare[0].kind is Kind.UNKNOWN and not has(dare, Kind.MOOD, "be", "greeting")

    def _take(self, fragment: Fragment) -> None:
        words = fragment.words
        kept = len(self.result.kept)
        if declined := negations.declined(words):
            self.result.kept.append(Fragment(fragment.joiner, declined, Sort.REFUSAL))
        elif has(words, Kind.MOOD, "maybe", "later"):
            self._take_wish(words)
        elif has(words, Kind.MOOD, "not", "no"):
            self._take_negation(fragment)
        elif signs.is_about_others(words):
            if self._has_orders and fragment.joiner == "and" and words[0].said in ("youll", "you"):
                self.result.fault = _NO_CONDITIONS
            self.unreal = self.unreal or has(words, Kind.VERB) or things.has_things(words)
        elif self.unreal:
            self.result.suspect |= signs.is_imperative(words)
        elif self._is_correction(words):
            self.result.fault = "“Sorry” leaves me unsure what stands. Write the order as you now want it."
        elif signs.is_statement(words):
            self._take_remark(words)
        elif self.has_greeted and all(
            word.guessed or word.kind is Kind.UNKNOWN for word in significant(words)
        ):
            return
        elif self.talking and not has(words, Kind.VERB) and fragment.joiner != "then":
            self.result.suspect |= signs.looks_like_order(words)
            return
        else:
            self._take_statement(fragment)
        if len(self.result.kept) == kept and self._shares_subject(fragment):
            self.result.kept.pop()
        is_vague = has(words, Kind.MOOD, "vague") and (things.has_things(words) or has(words, Kind.VERB))
        is_weighty = is_vague or things.counts_something(words)
        self.has_greeted = has(words, Kind.MOOD, "greeting")
        self.has_apologised = [word.said for word in words] == ["sorry"]
        self.talking = len(self.result.kept) == kept and is_weighty

    def _shares_subject(self, talk: Fragment) -> bool:
        """In `…, the infantry and the AA gun stay`, the infantry are no part of the order."""
        if len(self.result.kept) < 2 or talk.joiner != "and" or not things.starts_with_piece(talk.words):
            return False
        last = self.result.kept[-1]
        return last.joiner == "," and not (has(last.words, Kind.VERB) or things.places_in(last.words))

    def _is_correction(self, words: list[Word]) -> bool:
        """`Sell 4 oil, sorry, 4 grain`."""
        is_apology = self.has_apologised or words[0].said == "sorry"
        return is_apology and self._has_orders and things.has_things(words) and not has(words, Kind.VERB)

    def _take_remark(self, words: list[Word]) -> None:
        """An order with a remark run into it can't be told from a remark."""
        first = significant(words)[0]
        is_command = (
            first.kind is Kind.VERB and first.value != "light" and not first.said.split()[0].endswith("ing")
        )
        is_passive = any(
            word.kind is Kind.VERB and word.said.endswith("ed") for word in words
        ) and things.counts_something(words)
        is_meant = (is_command and things.has_things(words)) or signs.is_directive(words)
        self.result.suspect |= signs.says_where_pieces_are(words)
        if is_meant or is_passive:
            self.result.fault = f"I can't tell whether “{_quoted(words)}” is an order."

    def _take_wish(self, words: list[Word]) -> None:
        stands_alone = all(word.kind in (Kind.MOOD, Kind.FILLER, Kind.GRAMMAR) for word in words)
        is_now = not has(words, Kind.MOOD, "later", "you")
        # “…, Land maybe” is the end of a list, though `land` is a verb.
        is_afterthought = len(significant(words)) == 2 and words[-1].is_a(Kind.MOOD, "maybe")
        if self._has_orders and (
            stands_alone
            or is_afterthought
            or (is_now and not has(words, Kind.VERB) and things.has_things(words))
            or (is_now and signs.is_imperative(words) and things.has_amounts(words))
        ):
            self.result.fault = f"“{_quoted(words)}” leaves me unsure whether that is an order for now."
        self.result.suspect |= is_now and signs.names_an_order(words)
        self.unreal = stands_alone or has(words, Kind.VERB) or has(words, Kind.MOOD, "later")
        self.musing = True

    def _take_negation(self, fragment: Fragment) -> None:
        words = fragment.words
        rest = [word for word in significant(words) if word.kind not in (Kind.MOOD, Kind.GRAMMAR, Kind.CUE)]
        is_plain = all(word.kind in (Kind.VERB, Kind.NOUN, Kind.PHASE) for word in rest)
        if not rest and not has(words, Kind.MOOD, "you") and not self._has_orders:
            self.result.kept.append(fragment._replace(sort=Sort.ANSWER))
        elif (
            is_plain
            and rest
            and negations.is_resolved(words)
            and not (self._has_orders and negations.narrows(words))
        ):
            self.result.kept.append(fragment._replace(sort=Sort.DENIAL))
        elif self._has_orders and negations.is_contrast(words):
            return
        elif self._has_orders and negations.narrows(words):
            self.result.fault = f"I can't hold an order to “{_quoted(words)}”. Say what to do instead."
        else:
            self.unreal = has(words, Kind.VERB)

    def _take_statement(self, fragment: Fragment) -> None:
        words = without_strange_words(fragment.words)
        # “Blue, go take Egypt” is for Blue to do.
        addressed = significant(self.fragments[0].words)
        is_addressed = (
            len(addressed) == 1 and "seat" in addressed[0].names and fragment is not self.fragments[0]
        )
        if is_addressed and signs.is_imperative(words) and signs.own_verb(words) is None:
            words = [addressed[0], *words]
        if verb := signs.strange_verb(words):
            words = [
                replace(word, kind=Kind.GRAMMAR, value="strange") if word is verb else word for word in words
            ]
        puzzling = [
            w for w in words if w.kind is Kind.UNKNOWN or w.is_a(Kind.MOOD, "or", "vague", "evenly", "why")
        ]
        if puzzling:
            is_listed = self._has_orders or fragment.joiner in ("+", "/")
            continues_list = is_listed and signs.is_strange_item(words, fragment.joiner)
            is_undoing = puzzling[0].said in everyday.UNDOING and things.has_things(words)
            # A number or a piece beside an order may be part of it.
            is_weighty = things.has_amounts(words) or (self._has_orders and signs.continues_route(words))
            is_weighty = is_weighty and not signs.is_remark_in_passing(words)
            self.lost = puzzling[0] if is_weighty else self.lost
            is_meant = signs.looks_like_order(words) or signs.is_garbled(words)
            if continues_list or is_undoing or is_meant:
                self.result.fault = _complaint(puzzling[0])
        elif signs.is_remark(words, in_order=self._has_orders):
            if has(words, Kind.MOOD, "yes"):
                self.result.kept.append(fragment._replace(sort=Sort.ANSWER))
        else:
            self.result.kept.append(fragment._replace(words=words))


def _complaint(word: Word) -> str:
    if word.is_a(Kind.MOOD, "or"):
        return "That leaves the choice to me. Say which."
    if word.kind is Kind.MOOD:
        return f"“{word.written}” leaves me to guess. Say exactly what, where and how many."
    if word.said in everyday.UNDOING:
        return f"“{word.written}” is no order here. To take an order back, use undo."
    return f"I don't know what “{excerpt(word.written)}” means here."


def _quoted(words: Sequence[Word]) -> str:
    return excerpt(" ".join(word.written for word in words))
