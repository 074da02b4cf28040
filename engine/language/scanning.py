"""A line of text to words whose meanings are known: at each point, the longest phrase in the glossary."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from engine.core.lexicon import Lexicon
from engine.language import english, everyday
from engine.language.dictionary import is_english
from engine.language.entries import Entry
from engine.language.glossary import Glossary
from engine.language.numbers import with_numbers
from engine.language.odd_names import tokens_with_names
from engine.language.patterns import Phrase
from engine.language.senses import Found, settled
from engine.language.tokenizing import Token
from engine.language.words import NOTHING, Kind, Names, Word

_CLAUSE_STARTS = "and then but so please pls until till now or if done end im i ill"
_AFTER_CLAUSE = frozenset(_CLAUSE_STARTS.split())
_BEFORE_NAME = frozenset({"from", "to", "into", "on", "in", "attack"})
_AFTER_COMPASS = frozenset({"am", "can", "us", "med"})
_AFTERWORDS = ((Kind.MOOD, "greeting"), (Kind.FILLER, "lol"), (Kind.FILLER, "plz"), (Kind.FILLER, "today"))
_LONGEST_AFTERWORD = 4
_LONGEST_GUESS = 3
_LONGEST_MENDED = 6


def scan(glossary: Glossary, seats: Lexicon, line: str) -> list[Word]:
    words = settled(list(_Scanner(glossary, seats, line).found()))
    return with_numbers(list(_with_routes(words, line)), glossary.periods)


def _with_routes(words: Sequence[Word], line: str) -> Iterator[Word]:
    """The hyphen of `Siam-India` is an arrow."""
    for before, word in pairwise([NOTHING, *words]):
        if "place" in before.names and "place" in word.names and line[before.end : word.start] == "-":
            yield Word(Kind.CUE, "to", "-", start=before.end, end=word.start)
        yield word


class _Scanner:
    def __init__(self, glossary: Glossary, seats: Lexicon, line: str) -> None:
        self.glossary = glossary
        self.seats = seats
        self.line = line
        self.is_shouted = line.isupper()
        self.tokens = tokens_with_names(glossary, line)
        self.typed = [token.text for token in self.tokens]
        self.respelt = [
            glossary.respelt(token.text) if token.sort == "word" else token.text for token in self.tokens
        ]

    def found(self, *, is_meaning: bool = False) -> Iterator[Found]:
        """The `meaning` of a synonym is never a synonym itself."""
        at = 0
        while at < len(self.tokens):
            length, entry = self._longest(at, self.typed)
            guess = self._short_place(at, longer_than=length) or self._guess(
                at, self.typed, longer_than=length
            )
            guess = self._mended(at, longer_than=guess[0] if guess else length) or guess
            # The verb of “end trun” is no guess.
            is_guessed = guess is not None and not (entry and entry.verbs and entry.verbs == guess[1].verbs)
            length, entry = guess or (max(length, 1), entry)
            start = self.tokens[at].start
            end = self.tokens[at + length - 1].end
            word = Word(Kind.UNKNOWN, written=self.line[start:end], guessed=is_guessed, start=start, end=end)
            if entry is None:
                yield Found(self._unlisted(self.tokens[at], word))
            elif entry.stands_for is not None and not is_meaning:
                yield from self._meaning(entry.stands_for, word)
            else:
                yield self._listed(entry, word)
            at += length

    def _mended(self, at: int, longer_than: int) -> tuple[int, Entry] | None:
        """A phrase with a slip in one of its words: `keep rollnig`, `E Afriac`."""
        end = at + _LONGEST_MENDED
        if self.respelt[at:end] == self.typed[at:end]:
            return None
        length, entry = self._longest(at, self.respelt)
        found = (length, entry) if entry and length > max(longer_than, 1) else None
        found = found or self._guess(at, self.respelt, longer_than)
        is_mended = found and self.respelt[at : at + found[0]] != self.typed[at : at + found[0]]
        return found if is_mended else None

    def _longest(self, at: int, texts: Sequence[str]) -> tuple[int, Entry | None]:
        best: tuple[int, Entry | None] = 0, None
        phrase: tuple[str, ...] = ()
        for end in range(at + 1, len(self.tokens) + 1):
            phrase += (texts[end - 1],)
            if phrase not in self.glossary.beginnings and phrase not in self.glossary.phrases:
                break
            entry = self._entry(phrase, end)
            # In “2 sea zone 7” the 2 counts something.
            is_counted = phrase[0].isdecimal() and self._sort(end) == "number"
            if entry and not (entry.names and is_counted):
                best = len(phrase), entry
        return self._with_seat(at, best[1]) if best[0] <= 1 else best

    def _entry(self, phrase: Phrase, end: int) -> Entry | None:
        phrases = self.glossary.phrases
        if (closing := phrases.get((*phrase, "$"))) and self._ends_clause(end):
            return closing
        if (leading := phrases.get((*phrase, "#"))) and self._starts_number(end):
            return leading
        return phrases.get(phrase)

    def _starts_number(self, at: int) -> bool:
        return any(
            text == "$" or text[0].isdecimal() or text in english.NUMBERS for text in self.typed[at : at + 1]
        )

    def _with_seat(self, at: int, entry: Entry | None) -> tuple[int, Entry | None]:
        seat = self.seats.exactly(self.tokens[at].text) if self.tokens[at].sort == "word" else None
        if seat is None or (entry and entry.fixed):
            return int(entry is not None), entry
        known = entry or Entry()
        return 1, replace(known, names={**known.names, "seat": (seat,)})

    def _sort(self, at: int) -> str:
        return self.tokens[at].sort if at < len(self.tokens) else ""

    def _ends_clause(self, at: int) -> bool:
        if self._sort(at) not in ("word", "name", "number", "to") or self.tokens[at].text in _AFTER_CLAUSE:
            return True
        return self._starts_afterword(at)

    def _starts_afterword(self, at: int) -> bool:
        """`thx`, `for this turn`."""
        texts = self.respelt[at : at + _LONGEST_AFTERWORD]
        entries = (self.glossary.phrases.get(tuple(texts[:end])) for end in range(len(texts), 0, -1))
        entry = next(filter(None, entries), Entry())
        return entry.stands_for == "" or entry.fixed in _AFTERWORDS

    def _guess(self, at: int, texts: Sequence[str], longer_than: int) -> tuple[int, Entry] | None:
        for length in range(_LONGEST_GUESS, longer_than, -1):
            if all(self._sort(end) == "word" for end in range(at, at + length)):
                entry = self.glossary.guess(tuple(texts[at : at + length]))
                if entry and not (length == 1 and self._is_as_typed(at, entry)):
                    return length, entry
        return None

    def _is_as_typed(self, at: int, guess: Entry) -> bool:
        """A real word is a slip only for a verb that starts an order, or a name where one must stand."""
        if guess.fixed and self._looks_like_name(at):
            return True
        if not (guess.is_slip and is_english(self.tokens[at].text)):
            return False
        before = self.tokens[at - 1] if at else None
        is_first = before is None or before.sort in ("stop", "joiner") or before.text in ("then", "and")
        is_object = before is not None and (before.sort in ("number", "to") or before.text in _BEFORE_NAME)
        is_object = is_object or self._looks_like_name(at)
        return not ((is_first and guess.verbs) or (is_object and (guess.names or guess.noun)))

    def _short_place(self, at: int, longer_than: int) -> tuple[int, Entry] | None:
        """Everyday words that are short for a place where they stand: `Nor > Fin`, `E Can`."""
        first, second = [*self.typed[at : at + 2], ""][:2]
        if first in everyday.COMPASS and second in _AFTER_COMPASS and longer_than < 2:
            phrase: tuple[str, ...] = first, second
        elif longer_than < 2 and self._is_middle_east(at):
            phrase = ("m", "e")
        elif first in everyday.ALSO_PLACES and longer_than < 2 and self._stands_as_place(at):
            phrase = (first,)
        elif self.seats.exactly(first) and longer_than < 2 and self._is_by_arrow(at):
            phrase = (first,)  # In “Ice > Green”, Green is no player.
        else:
            return None
        places = self.glossary.lexicons["place"].abbreviated(phrase)
        return (len(phrase), Entry(names=self.glossary.as_names(places))) if places else None

    def _is_middle_east(self, at: int) -> bool:
        """`egy > me`, `1 me`."""
        token = self.tokens[at]
        is_counted = at > 0 and self._sort(at - 1) == "number"
        return self.line[token.start : token.end] == "me" and (is_counted or self._is_by_arrow(at))

    def _is_by_arrow(self, at: int) -> bool:
        return self._sort(at + 1) == "to" or (at > 0 and self._sort(at - 1) == "to")

    def _stands_as_place(self, at: int) -> bool:
        before = self.tokens[at - 1].text if at else ""
        after = self.tokens[at + 1].text if self._sort(at + 1) else ""
        sorts = {self._sort(at - 1) if at else "", self._sort(at + 1)}
        if after in ("i", "you", "we", "u"):
            return False
        is_title = at > 0 and self._looks_like_name(at) and self._sort(at - 1) != "stop"
        is_title = is_title or (len(self.tokens) == 1 and self._looks_like_name(at))
        is_listed = self.tokens[at].text not in ("can", "per", "nor") and (
            "number" in sorts or before in ("on", "to", "in")
        )
        is_listed = is_listed or (self.typed[at] == "per" and self._sort(at + 1) == "number")
        return is_title or is_listed or before == "from" or not sorts.isdisjoint({"to", "from"})

    def _looks_like_name(self, at: int) -> bool:
        """Beth hasn't mistyped `both`."""
        token = self.tokens[at]
        return self.line[token.start : token.end].istitle() and (at > 0 or len(self.tokens) == 1)

    def _meaning(self, meaning: str, word: Word) -> Iterator[Found]:
        parts = list(_Scanner(self.glossary, self.seats, meaning).found(is_meaning=True)) or [
            Found(Word(Kind.FILLER))
        ]
        for at, (part, entry) in enumerate(parts):
            is_verb = at == 0 and entry is not None and bool(entry.verbs)
            placed = replace(part, written=word.written, guessed=word.guessed, start=word.start, end=word.end)
            yield Found(placed, Entry(verbs=entry.verbs) if entry and is_verb else entry)

    def _listed(self, entry: Entry, word: Word) -> Found:
        if entry.fixed is None:
            return Found(word, entry)
        if names := self._initials(entry, word.written):
            return Found(replace(word, kind=Kind.NAME, names=names))
        return Found(replace(word, kind=entry.fixed[0], value=entry.fixed[1]))

    def _initials(self, entry: Entry, written: str) -> Names:
        """`ME` is the Middle East, and `me` isn't."""
        if self.is_shouted or len(written) != 2 or not written.isupper():
            return {}
        places = self.glossary.lexicons["place"].abbreviated((written.casefold(),))
        by_initials = tuple(name for name in places if "".join(word[0] for word in name.split()) == written)
        return entry.names or self.glossary.as_names(by_initials)

    def _unlisted(self, token: Token, word: Word) -> Word:
        match token.sort:
            case "bracket":
                return replace(
                    word, kind=Kind.BRACKET, inner=tuple(scan(self.glossary, self.seats, token.text[1:-1]))
                )
            case "to" | "from":
                return replace(word, kind=Kind.CUE, value=token.sort)
            case "number":
                return replace(
                    word, kind=Kind.AMOUNT, value=token.text if "." in token.text else int(token.text)
                )
            case "stop":
                return replace(word, kind=Kind.STOP, value="?" if "?" in token.text else token.text[0])
            case "dash" | "joiner":
                return replace(word, kind=Kind.JOINER, value="-" if token.sort == "dash" else token.text)
            case "name":
                return replace(word, kind=Kind.NAME, names=self.glossary.as_names([token.text[1:-1]]))
            case "idle":
                return replace(word, kind=Kind.FILLER)
        return word
