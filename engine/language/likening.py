"""`As many` and `the same number`, which repeat an amount unless they go on `as I can`."""

from dataclasses import replace

from engine.language import things
from engine.language.words import NOTHING, Kind, Word

_LIKENING = frozenset({"as many", "as much", "same number", "same amount", "equal number", "equal amount"})


def with_like_amounts(words: list[Word]) -> list[Word]:
    return [_likened(words, at) if word.said in _LIKENING else word for at, word in enumerate(words)]


def _likened(words: list[Word], at: int) -> Word:
    word = words[at]
    following = words[at + 1 : at + 6]
    if any(other.said.split()[:1] == ["as"] for other in following):
        return word
    numbers = {other.value for other in words[:at] if things.is_number(other)}
    before = words[at - 1] if at else NOTHING
    is_multiplied = before.is_a(Kind.NOUN, "time") or before.kind is Kind.AMOUNT
    is_multiplied = is_multiplied or any(other.said == "again" for other in following)
    if len(numbers) != 1 or is_multiplied:
        return replace(word, kind=Kind.MOOD, value="vague")
    return replace(word, kind=Kind.AMOUNT, value=numbers.pop())
