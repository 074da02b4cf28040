"""Which of some short texts answer a question best, by BM25."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from math import log

from rapidfuzz import fuzz, process

from engine.core.lexicon import words_of

_IDLE_WORDS = """
    a about all also am an and any anyone are as at be been by can could did do does doing for from get gets
    go had happen happens has have how i if im in into is it its just many may me mean means more much must my
    of on one or please rule rules should so some someone still than that the their them then there they this
    to use was we what whats when where which who why will with work works would you your
"""
_IDLE = frozenset(_IDLE_WORDS.split())
_ENDING = re.compile(r"(?<=...)(?:ies|ied|ing|ed|es|(?<![su])s|e|y)$")
_DOUBLED = re.compile(r"(?<=..)([^sl])\1$")
_SATURATION = 1.2
_LENGTH_MATTERS = 0.5
_SYNONYM = 0.7
"""What another word for the same thing counts, against the word that was asked for."""
_NEAR_ENOUGH = 82


def terms(text: str) -> list[str]:
    """The telling words, without their endings."""
    return [_DOUBLED.sub(r"\1", _ENDING.sub("", word)) for word in words_of(text) if word not in _IDLE]


class Ranking:
    def __init__(self, texts: Sequence[str], synonyms: Iterable[str]) -> None:
        """Each of the `synonyms` is a run of words for one thing."""
        self._texts = [Counter(terms(text)) for text in texts]
        self._texts_with = Counter(term for text in self._texts for term in text)
        self._usual_length = sum(text.total() for text in self._texts) / len(texts)
        self._alike: dict[str, set[str]] = {}
        for group in map(terms, synonyms):
            for term in group:
                self._alike.setdefault(term, set()).update(group)

    def scores(self, question: str) -> list[float]:
        """For each text. One that has more of the question's words gains beyond their sum."""
        asked = {self._respelled(term) for term in terms(question)}
        scores = []
        for text in self._texts:
            each = [self._best_match(term, text) for term in asked]
            scores.append(sum(each) * sum(map(bool, each)) ** 0.5)
        return scores

    def _respelled(self, term: str) -> str:
        if term in self._texts_with or term in self._alike:
            return term
        near = process.extractOne(
            term, [*self._texts_with, *self._alike], scorer=fuzz.ratio, score_cutoff=_NEAR_ENOUGH
        )
        return near[0] if near else term

    def _best_match(self, term: str, text: Counter[str]) -> float:
        # A rare synonym of a common word tells no more than the common word does.
        rarity = self._rarity(term)
        others = (
            _SYNONYM * min(rarity, self._rarity(other)) * self._share(other, text)
            for other in self._alike.get(term, ())
        )
        return max([rarity * self._share(term, text), *others])

    def _rarity(self, term: str) -> float:
        found = self._texts_with[term]
        return log(1 + (len(self._texts) - found + 0.5) / (found + 0.5))

    def _share(self, term: str, text: Counter[str]) -> float:
        length = 1 - _LENGTH_MATTERS + _LENGTH_MATTERS * text.total() / self._usual_length
        return text[term] / (text[term] + _SATURATION * length)
