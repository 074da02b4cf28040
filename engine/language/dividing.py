"""`Evenly between Peru and Brazil`, spelt out as a share for each."""

from dataclasses import replace

from engine.language import english
from engine.language.words import Kind, Word


def with_even_shares(words: list[Word]) -> list[Word]:
    if not any(word.is_a(Kind.MOOD, "evenly") for word in words):
        return words
    begun = _after_cards(words)
    return [*words[:begun], *_shared_out(words[begun:])]


def _after_cards(words: list[Word]) -> int:
    """Where the dividing starts in `cash my cards and split the armies evenly`."""
    evenly = next(at for at, word in enumerate(words) if word.is_a(Kind.MOOD, "evenly"))
    verb = max((at for at in range(evenly) if words[at].kind is Kind.VERB), default=0)
    begun = max((at + 1 for at in range(verb) if words[at].kind is Kind.JOINER), default=0)
    verbs = [word.verbs for word in words[:begun] if word.kind is Kind.VERB]
    return begun if verbs and all(each & {"trade", "play"} for each in verbs) else 0


def _shared_out(words: list[Word]) -> list[Word]:
    first = next((at for at, word in enumerate(words) if "place" in word.names), len(words))
    end = next((at for at in range(first, len(words)) if not _is_in_list(words[at])), len(words))
    places = [word for word in words[first:end] if "place" in word.names]
    start = [word for word in words[:first] if not _only_divides(word)]
    totals = [word.value for word in start if isinstance(word.value, int)]
    is_plain = all(word.kind not in (Kind.NAME, Kind.JOINER) and word.value != "from" for word in start)
    if not (is_plain and (shares := _shares(totals, len(places)))):
        return words
    pieces = [word for word in start if word.kind is Kind.NOUN]
    said = [word for word in start if word.kind in (Kind.VERB, Kind.MOOD, Kind.FILLER, Kind.UNKNOWN)]
    for share, place in zip(shares, places, strict=True):
        made = [(Kind.AMOUNT, share), (Kind.CUE, "on"), (Kind.JOINER, ",")]
        amount, on, comma = (replace(place, kind=kind, value=value, names={}) for kind, value in made)
        said += [amount, *pieces, on, place, comma]
    return [*said, *words[end:]]


def _shares(totals: list[int], count: int) -> list[int | str]:
    """Without a total, each place takes its part of what the ones before it have left."""
    if count < 2 or len(totals) > 1:
        return []
    if totals:
        return [] if totals[0] % count else [totals[0] // count] * count
    parts = [part for part, among in reversed(english.FRACTIONS.items()) if among <= count]
    return [*parts, "all"] if len(parts) == count - 1 else []


def _is_in_list(word: Word) -> bool:
    return "place" in word.names or word.is_a(Kind.JOINER, ",", "and", "/") or _only_divides(word)


def _only_divides(word: Word) -> bool:
    is_among = word.said in ("between", "among", "across")
    return is_among or word.is_a(Kind.MOOD, "evenly") or word.is_a(Kind.GRAMMAR, "the")
