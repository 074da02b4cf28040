"""All the words of one game: English, its own dialect and its names."""

from collections import defaultdict
from collections.abc import Mapping
from copy import copy
from functools import cache, lru_cache
from typing import Any

from engine.core.board_names import BoardNames
from engine.core.dialect import Dialect
from engine.core.lexicon import Lexicon, words_of
from engine.core.orders import Name, Names, Tally, fields_of
from engine.core.ruleset import Ruleset
from engine.language import english
from engine.language.entries import Entry
from engine.language.guessing import Guesser
from engine.language.patterns import Phrase, inflected, phrases_of
from engine.language.words import Kind

_FIXED: Mapping[Kind, Mapping[str, str]] = {
    Kind.AMOUNT: english.AMOUNTS,
    Kind.FLAG: english.FLAGS,
    Kind.CUE: english.CUES,
    Kind.JOINER: english.JOINERS,
    Kind.MOOD: english.MOODS,
    Kind.GRAMMAR: english.WORDS,
}
_PHRASES: dict[Phrase, Phrase] = {}
_BOARDS_KEPT = 6


class Glossary:
    def __init__(self, rules: Ruleset[Any]) -> None:
        self.dialect = rules.dialect
        self.periods = english.PERIODS | {rules.round_name}
        """With a number after it, one of these only says when: `round 5`."""
        self._round_name = rules.round_name
        self.phrases: dict[Phrase, Entry] = defaultdict(Entry)
        spoken = (key for key in _lexicons_used(self.dialect) if key not in self.dialect.only_declared)
        self.lexicons = {key: rules.lexicons[key] for key in spoken if key in rules.lexicons}
        self._add_dialect()
        self._add_names()
        self._add_english()
        self.phrases = _sharing_entries(self.phrases)
        self.beginnings = {_shared(phrase[:end]) for phrase in self.phrases for end in range(1, len(phrase))}
        """What a longer phrase may start with."""
        self.board_names: BoardNames | None = None
        self.doubles: dict[Phrase, str] = {}
        """The numbers and English words that may also mean a place, each with that place."""
        self._make_guesser()

    def on_board(self, lexicons: Mapping[str, Lexicon]) -> "Glossary":
        """With that board's names in place of its own. No name takes a word away from English."""
        moved = copy(self)
        moved.lexicons = {key: lexicons[key] for key in self.lexicons}
        moved.phrases = {
            phrase: each for phrase, each in self.phrases.items() if each.declared or not each.names
        }
        moved.doubles = {}
        named: dict[Phrase, Entry] = defaultdict(Entry)
        for key, lexicon in moved.lexicons.items():
            for name in lexicon.names:
                for phrase in map(words_of, (name, *lexicon.other_names.get(name, ()))):
                    is_number = all(word in english.NUMBERS for word in phrase) or "".join(phrase).isdecimal()
                    if key == "place" and (is_number or phrase in moved.phrases):
                        moved.doubles[phrase] = name
                    for form in () if is_number else _number_forms(phrase):
                        named[form].add_names(key, [name])
        moved.phrases = {**named, **moved.phrases}
        moved.beginnings = self.beginnings | {
            phrase[:end] for phrase in named for end in range(1, len(phrase))
        }
        places = lexicons["place"]
        assert isinstance(places, BoardNames)
        moved.board_names = places
        moved._make_guesser()
        return moved

    @property
    def has_numbers(self) -> bool:
        """Whether its places can be called by number."""
        return any(phrase[0].isdecimal() for phrase in self.doubles)

    def _make_guesser(self) -> None:
        guesser = Guesser(self.phrases, self.lexicons)
        self.guess = lru_cache(maxsize=4096)(guesser.guess)
        self.respelt = lru_cache(maxsize=4096)(guesser.respelt)
        self.as_names = guesser.as_names

    def word_for(self, verbs: frozenset[str]) -> str | None:
        """A word that has just these senses."""
        plain = (phrase for phrase, entry in self.phrases.items() if entry.verbs == verbs and not entry.fixed)
        usual = {phrase for pattern in english.VERBS.values() for phrase in phrases_of(pattern)[:3]}
        return " ".join(min(plain, key=lambda phrase: phrase not in usual, default=())) if verbs else None

    def _declared(self, pattern: str) -> list[Entry]:
        entries = [self.phrases[phrase] for phrase in phrases_of(pattern)]
        for entry in entries:
            entry.declared = True
        return entries

    def _undeclared(self, pattern: str) -> list[Entry]:
        dated = pattern.replace(english.ROUND, self._round_name)
        entries = (self.phrases[phrase] for phrase in phrases_of(dated))
        return [entry for entry in entries if not entry.declared]

    def _add_dialect(self) -> None:
        dialect = self.dialect
        for verb, pattern in dialect.verbs.items():
            self._declared(pattern)
            self._add_verb(verb, f"{verb}|{pattern}", is_own=True)
        for noun, pattern in dialect.nouns.items():
            for entry in self._declared(f"{noun}|{pattern}"):
                entry.noun = noun
        for flag, pattern in dialect.flags.items():
            for entry in self._declared(f"{flag}|{pattern}"):
                entry.fixed = Kind.FLAG, flag
        for meaning, pattern in dialect.synonyms.items():
            for entry in self._declared(pattern):
                entry.stands_for = meaning
        for phase in dialect.phases:
            for entry in self._declared(f"{phase.name} phase|{phase.inline}"):
                entry.fixed = Kind.PHASE, phase.name
        for lexicon, patterns in dialect.names.items():
            for names, pattern in patterns.items():
                for entry in self._declared(pattern):
                    entry.add_names(lexicon, names.split("|"))

    def _add_verb(self, verb: str, pattern: str, *, is_own: bool = False) -> None:
        light = phrases_of(english.LIGHT_VERBS)
        for phrase in phrases_of(pattern.replace(english.ROUND, self._round_name)):
            for entry in map(self.phrases.__getitem__, inflected(phrase)):
                if is_own or not (entry.declared and entry.names):
                    entry.verbs |= {verb}
                    entry.light = phrase in light

    def _add_names(self) -> None:
        nouns = {*self.dialect.nouns, *english.NOUNS}
        for key, lexicon in self.lexicons.items():
            for name in lexicon.names:
                others = map(words_of, lexicon.other_names.get(name, ()))
                # “Naval card” is a name and a noun, and the noun says whether to buy or to hire.
                plain = [phrase for phrase in others if len(phrase) == 1 or phrase[-1] not in nouns]
                for form in (form for phrase in (words_of(name), *plain) for form in _number_forms(phrase)):
                    self.phrases[form].add_names(key, [name])

    def _add_english(self) -> None:
        for verb in sorted({verb for usage in self.dialect.usages for verb in usage.verbs}):
            self._add_verb(verb, english.VERBS.get(verb, verb))
        for noun, pattern in english.NOUNS.items():
            for entry in self._undeclared(f"{noun}|{pattern}"):
                entry.noun = noun
        for kind, table in _FIXED.items():
            for value, pattern in table.items():
                for entry in self._undeclared(pattern):
                    entry.fixed = kind, value
        for word, number in english.NUMBERS.items():
            self.phrases[word,].fixed = Kind.AMOUNT, number
        for meaning, pattern in english.SYNONYMS.items():
            for entry in self._undeclared(pattern):
                entry.stands_for = meaning
        for word in english.FILLERS.split():
            self.phrases.setdefault((word,), Entry(fixed=(Kind.FILLER, word)))


def _sharing_entries(phrases: Mapping[Phrase, Entry]) -> dict[Phrase, Entry]:
    """Tens of thousands of phrases have a few hundred meanings."""
    meanings: dict[Entry, Entry] = {}
    return {_shared(phrase): meanings.setdefault(entry, entry) for phrase, entry in phrases.items()}


def _shared(phrase: Phrase) -> Phrase:
    """The games have most of their phrases in common, so one copy of each serves them all."""
    return _PHRASES.setdefault(phrase, phrase)


def _number_forms(phrase: Phrase) -> list[Phrase]:
    """Singular and plural, which is also the possessive."""
    *start, last = phrase
    if last.isdecimal() or len(last) < 2:
        return [phrase] if start else []
    singular = [last.removesuffix("s")] if len(last) > 4 else []
    return [(*start, form) for form in (last, f"{last}s", *singular)]


def _lexicons_used(dialect: Dialect) -> list[str]:
    slots = (
        field.slot for usage in dialect.usages for field in fields_of(usage.kind) if field.name in usage.roles
    )
    keys = (key for slot in slots if isinstance(slot, Name | Names | Tally) for key in slot.of.split("|"))
    return list(dict.fromkeys(["place", "power", *keys]))


def glossary_of(rules: Ruleset[Any]) -> Glossary:
    return _on_board(rules) if rules.board_data else _regular(rules)


@cache
def _regular(rules: Ruleset[Any]) -> Glossary:
    return Glossary(rules)


@lru_cache(maxsize=_BOARDS_KEPT)
def _on_board(rules: Ruleset[Any]) -> Glossary:
    return _regular(rules.on(None)).on_board(rules.lexicons)
