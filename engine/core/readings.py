"""Every way to read some tokens as one field of an order, each with how doubtful it is."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from engine.core.board_names import BoardNames
from engine.core.lexicon import Lexicon, Vocabulary
from engine.core.orders import EVERY, Flag, Name, Names, Number, Share, Slot, Tally
from engine.core.tokens import LONGEST_NAME, Token
from engine.core.words import excerpt

LARGEST_NUMBER = 1_000_000

_NUMBER_WORDS = {"max": "all", "everything": "all", "rest": "all", "minimum": "min", "maximum": "all"}
_NOUNS = {
    "armies": {"army", "armies", "troop", "troops", "unit", "units", "mod", "mods"},
    "nukes": {"nuke", "nukes", "missile", "missiles"},
}
_COUNTED_NOUNS = set().union(*_NOUNS.values())
_ARTICLES = {"the", "a", "an"}
_WHERE = {"from", "in", "on", "at"}


class ValueReading(NamedTuple):
    """A value that ends before token `end`. With a `fault` it is only our best guess, or None."""

    value: Any
    end: int
    doubt: float = 0
    fault: str | None = None


def readings(
    slot: Slot, tokens: Sequence[Token], at: int, vocabulary: Vocabulary, field: str = "", guess: bool = True
) -> Iterator[ValueReading]:
    """A number in a `field` called armies or nukes is never read as a number of the other.

    Without `guess`, a name that isn't sure has no reading, which is far quicker to find.
    """
    if at >= len(tokens):
        return
    match slot:
        case Name(of=of):
            yield from _names(vocabulary[of], tokens, at, guess)
        case Names(of=of):
            yield from _lists(lambda start: _names(vocabulary[of], tokens, start, guess), tokens, at)
        case Tally(of=of):
            count = Number("", words=("all",) if slot.every else ())
            yield from _lists(lambda start: _shares(count, vocabulary[of], tokens, start, guess), tokens, at)
        case Number():
            yield from _numbers(slot, tokens, at, field)
        case Flag(word=word):
            words = word.split()
            if [token.text for token in tokens[at : at + len(words)]] == words:
                yield ValueReading(True, at + len(words))
        case _:
            yield ValueReading(tokens[at].rest, len(tokens))


def _names(lexicon: Lexicon, tokens: Sequence[Token], at: int, guess: bool) -> Iterator[ValueReading]:
    if at + 1 < len(tokens) and tokens[at].text in _ARTICLES and tokens[at + 1].text not in _ARTICLES:
        yield from (name._replace(doubt=name.doubt + 0.5) for name in _names(lexicon, tokens, at + 1, guess))
    for end in range(at + 1, min(at + LONGEST_NAME, len(tokens)) + 1):
        if not any(map(str.isalnum, tokens[end - 1].written)):
            return
        text = " ".join(token.written for token in tokens[at:end])
        if text.isdecimal() and isinstance(lexicon, BoardNames) and not guess:
            continue  # Plain writing decides whether it is a territory's number or a count.
        if found := lexicon.surely(text):
            yield ValueReading(found.names[0], end, found.doubt)
        elif guess and tokens[at].number is None:
            found = lexicon.look_up(text)
            nearest = found.names[0] if found.names else None
            # Each further word costs a little, so that a misspelt name doesn't swallow its neighbours.
            yield ValueReading(nearest, end, found.doubt + 5 * (end - at - 1), lexicon.complaint(text))


def _numbers(slot: Number, tokens: Sequence[Token], at: int, field: str = "") -> Iterator[ValueReading]:
    at += [token.text for token in tokens[at : at + 2]] == ["the", "rest"]
    token = tokens[at]
    noun = tokens[at + 1].text if at + 1 < len(tokens) else ""
    number = 1 if token.text in ("a", "an") and noun in _COUNTED_NOUNS else token.number
    if number is None:
        word = _NUMBER_WORDS.get(token.text, token.text)
        if word not in slot.words:
            return
        reading = ValueReading(word, at + 1)
    elif not slot.least <= number <= LARGEST_NUMBER or number != int(number) or "%" in token.written:
        fault = f"“{excerpt(token.written)}” isn't a whole number from {slot.least} to {LARGEST_NUMBER:,}."
        reading = ValueReading(slot.least, at + 1, 5, fault)
    else:
        reading = ValueReading(int(number), at + 1)
    yield reading
    if noun == "more" or noun in _NOUNS.get(field, _COUNTED_NOUNS):
        yield reading._replace(end=at + 2)
    elif noun in _COUNTED_NOUNS:
        yield reading._replace(end=at + 2, doubt=5, fault=f"This order counts {field}, not {noun}.")


def _shares(
    count: Number, lexicon: Lexicon, tokens: Sequence[Token], at: int, guess: bool
) -> Iterator[ValueReading]:
    def share(number: ValueReading, name: ValueReading) -> ValueReading:
        value = name.value and Share(EVERY if number.value == "all" else number.value, name.value)
        return ValueReading(
            value, max(number.end, name.end), number.doubt + name.doubt, number.fault or name.fault
        )

    for number in _numbers(count, tokens, at):
        start = number.end + (number.end < len(tokens) and tokens[number.end].text in _WHERE)
        yield from (share(number, name) for name in _names(lexicon, tokens, start, guess))
    for name in _names(lexicon, tokens, at, guess):
        yield share(ValueReading(1, at, 0.5), name)
        if name.end < len(tokens):
            yield from (share(number, name) for number in _numbers(count, tokens, name.end))


def _lists(
    items: Callable[[int], Iterator[ValueReading]], tokens: Sequence[Token], at: int
) -> Iterator[ValueReading]:
    """The least doubtful list that ends at each token. Commas may be left out between names we know."""
    best = {at: ValueReading((), at)}
    for end in range(at, len(tokens)):
        if (so_far := best.get(end)) is None:
            continue
        start = end
        while at < start < len(tokens) - 1 and tokens[start].is_comma:
            start += 1
        unmarked = at < end == start
        for item in items(start):
            if unmarked and (item.fault or so_far.fault):
                continue
            value = None if so_far.value is None or item.value is None else (*so_far.value, item.value)
            longer = ValueReading(
                value, item.end, so_far.doubt + item.doubt + unmarked, so_far.fault or item.fault
            )
            if item.end not in best or _rank(longer) < _rank(best[item.end]):
                best[item.end] = longer
    yield from (reading for reading in best.values() if reading.end > at)


def _rank(reading: ValueReading) -> tuple[bool, float]:
    return reading.fault is not None, reading.doubt
