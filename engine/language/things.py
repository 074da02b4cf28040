"""What some words name or count: places, pieces, numbers and players."""

from collections.abc import Sequence

from engine.language.words import Kind, Word, has, significant


def is_party(word: Word) -> bool:
    return not word.names.keys().isdisjoint({"seat", "power"})


def are_players(words: Sequence[Word]) -> bool:
    return bool(words) and all(is_party(word) for word in significant(words))


def places_in(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if "place" in word.names]


def is_piece(word: Word) -> bool:
    """Whether it is something that can be counted, bought or played."""
    is_name = word.kind is Kind.NAME and word.names.keys().isdisjoint({"place", "seat", "power"})
    return (is_name or word.kind is Kind.NOUN) and not word.guessed


def is_number(word: Word) -> bool:
    return word.kind is Kind.AMOUNT and isinstance(word.value, int)


def has_things(words: Sequence[Word]) -> bool:
    return any(
        is_piece(word) or is_number(word) or ("place" in word.names and not word.guessed) for word in words
    )


def starts_with_piece(words: Sequence[Word]) -> bool:
    said = [word for word in significant(words) if word.kind not in (Kind.GRAMMAR, Kind.AMOUNT)]
    return any(map(is_piece, said[:1]))


def has_odd_number(words: Sequence[Word]) -> bool:
    """`-1000`, `8/8`."""
    return any(word.kind is Kind.UNKNOWN and word.said[:1].isdecimal() for word in words)


def has_amounts(words: Sequence[Word]) -> bool:
    is_counted = any(is_number(word) or (is_piece(word) and word.kind is Kind.NAME) for word in words)
    return has_odd_number(words) or is_counted or (has(words, Kind.AMOUNT) and bool(places_in(words)))


def counts_something(words: Sequence[Word]) -> bool:
    return any(is_piece(word) and word.kind is Kind.NAME for word in words) or (
        any(map(is_number, words)) and bool(places_in(words))
    )
