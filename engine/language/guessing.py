"""What words that aren't known were meant for: a name cut short, or a slip of the finger."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from engine.core.lexicon import Lexicon, words_of
from engine.language import everyday
from engine.language.dictionary import is_english
from engine.language.entries import Entry
from engine.language.patterns import Phrase
from engine.language.words import Kind

_SHORT = 3
_TWO_SLIPS_FROM = 7
_LONGEST = 40
_LONGEST_HALF = 5
_MOST_MEANT = 3
_VOWELS = frozenset("aeiouy")


class Guesser:
    def __init__(self, phrases: Mapping[Phrase, Entry], lexicons: Mapping[str, Lexicon]) -> None:
        self.phrases = phrases
        self.lexicons = lexicons
        things = {"".join(phrase): entry for phrase, entry in phrases.items() if entry.names or entry.noun}
        self.run_together = things | {
            phrase[0]: entry for phrase, entry in phrases.items() if len(phrase) == 1
        }
        self.vocabulary = {word for phrase in phrases for word in phrase}
        self.words_by_initial: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self.vocabulary):
            self.words_by_initial[word[0]].append(word)
        self.places_by_initial: dict[str, list[str]] = defaultdict(list)
        for place in lexicons["place"].names:
            self.places_by_initial[place[0].casefold()].append(place)
        self.by_initial: dict[str, list[str]] = defaultdict(list)
        for key in self.run_together:
            self.by_initial[key[0]].append(key)

    def guess(self, phrase: Phrase) -> Entry | None:
        if phrase[0][0] not in self.words_by_initial and phrase[0][1:2] not in self.words_by_initial:
            return None  # It is in another alphabet.
        parts = [self.phrases.get((word,)) for word in phrase]
        if not _is_worth_guessing(phrase, parts) or not (entry := self._nearest(phrase)):
            return None
        # Several words make only a name, and only one that none of them gives alone.
        is_new_name = bool(entry.names) and not any(part and part.names == entry.names for part in parts)
        return entry if len(phrase) == 1 or (is_new_name and _keeps_names(phrase, parts, entry)) else None

    def respelt(self, word: str) -> str:
        """The one word of any phrase that this is a slip for, or else itself."""
        if not _SHORT < len(word) <= _LONGEST or word in self.vocabulary or is_english(word):
            return word
        known = self.words_by_initial.get(word[0], ())
        near = [each for each, _, _ in process.extract(word, known, scorer=OSA.distance, score_cutoff=1)]
        likeliest = [each for each in near if sorted(each) == sorted(word)] or near
        return likeliest[0] if len(likeliest) == 1 and len(likeliest[0]) > _SHORT else word

    def _nearest(self, phrase: Phrase) -> Entry | None:
        key = "".join(phrase)
        singular = key.removesuffix("s")
        if key in self.run_together:
            return self.run_together[key]
        if not everyday.COMMON_WORDS.isdisjoint((key, singular)) or len(key) > _LONGEST:
            return None
        if len(phrase) == 1 and len(key) > _SHORT and singular in self.run_together:
            return self.run_together[singular]
        begun = {
            lexicon: names for lexicon, known in self.lexicons.items() if (names := known.abbreviated(phrase))
        }
        return Entry(names=begun) if begun else self._slip(key) or self._contracted(phrase)

    def _contracted(self, phrase: Phrase) -> Entry | None:
        """A place with its words cut short and run together, or no vowels: `NAf`, `Mdgscr`, `AmRep`."""
        if len(phrase) > 1 or len(key := phrase[0]) < _SHORT:
            return None
        lexicon = self.lexicons["place"]
        places = lexicon.abbreviated((key[0], key[1:])) if key[0] in everyday.COMPASS else ()
        if not places and key.isascii() and _VOWELS.isdisjoint(key[1:]):
            places = tuple(name for name in self.places_by_initial[key[0]] if _has_in_order(name, key))
        if not places and not is_english(key):
            halves = ((key[:at], key[at:]) for at in range(2, min(len(key) - 2, _LONGEST_HALF) + 1))
            places = next(filter(None, map(lexicon.abbreviated, halves)), ()) if len(key) > 4 else ()
        return Entry(names=self.as_names(places)) if 0 < len(places) <= _MOST_MEANT else None

    def as_names(self, places: Sequence[str]) -> dict[str, tuple[str, ...]]:
        """A place may name a card too."""
        cards = self.lexicons["card"].names if "card" in self.lexicons else ()
        names = {"place": tuple(places), "card": tuple(place for place in places if place in cards)}
        return {lexicon: found for lexicon, found in names.items() if found}

    def _slip(self, key: str) -> Entry | None:
        if len(key) < _SHORT:
            return None
        # People seldom miss a word's first letter, though they may swap it with the second.
        swapped = key[1] + key[0] + key[2:]
        known = [*self.by_initial.get(key[0], ()), *([swapped] if swapped in self.run_together else [])]
        allowed = 2 if len(key) >= _TWO_SLIPS_FROM else 1
        near = process.extract(key, known, scorer=OSA.distance, score_cutoff=allowed, limit=8)
        nearest = [word for word, slips, _ in near if slips == near[0][1] and _could_be(key, word)]
        entry = _merged([self.run_together[word] for word in nearest])
        return entry and replace(entry, is_slip=True)


def _has_in_order(name: str, letters: str) -> bool:
    rest = iter(name.casefold())
    return all(letter in rest for letter in letters)


def _is_worth_guessing(phrase: Phrase, parts: Sequence[Entry | None]) -> bool:
    """Known words stay what they are, unless they go with an unknown one to make a name: `w aus`."""
    known = [part for word, part in zip(phrase, parts, strict=True) if part and len(word) > 1]
    has_grammar = any(part.verbs or (part.fixed and part.fixed != (Kind.FILLER, "new")) for part in known)
    ends_in_letter = len(phrase[-1]) == 1 and len("".join(phrase)) > len(phrase)
    return len(known) < len(phrase) and not (has_grammar or ends_in_letter) and {"a", "i"}.isdisjoint(phrase)


def _keeps_names(phrase: Phrase, parts: Sequence[Entry | None], guess: Entry) -> bool:
    """A place that is spelt right is no part of a slip for another: `n Siberia` isn't Nigeria."""
    meant = "".join(word for names in guess.names.values() for name in names for word in words_of(name))
    places = (word for word, part in zip(phrase, parts, strict=True) if part and "place" in part.names)
    return not guess.is_slip or all(place in meant for place in places)


def _could_be(typed: str, word: str) -> bool:
    """Too many short words are one wrong letter apart, so these need their letters swapped or one missing."""
    if word.endswith(("ed", "ing")) and OSA.distance(typed, word) > 1:
        return False  # Any two long words with one ending are much alike.
    is_long_enough = len(word) > _SHORT and (len(typed) > _SHORT or len(word) > len(typed))
    return is_long_enough or sorted(typed) == sorted(word)


def _merged(entries: list[Entry]) -> Entry | None:
    """All the verbs and names that are equally near. The position will choose among them."""
    telling = [entry for entry in entries if (entry.verbs or entry.names or entry.noun) and not entry.fixed]
    if not telling:
        moods = [
            entry
            for entry in entries
            if entry.fixed and entry.fixed[0] is Kind.MOOD and entry.fixed[1] != "be"
        ]
        is_clear = len({(entry.fixed, entry.stands_for) for entry in entries}) == 1
        return next(iter(moods or (entries if is_clear else ())), None)
    merged = Entry(verbs=frozenset(verb for entry in telling for verb in entry.verbs))
    merged.noun = next((entry.noun for entry in telling if entry.noun), "")
    for entry in telling:
        for lexicon, names in entry.names.items():
            merged.add_names(lexicon, names)
    return merged
