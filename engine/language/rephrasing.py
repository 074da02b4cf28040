"""Turns of phrase brought to the plain form that terms are gathered from."""

from collections.abc import Sequence
from dataclasses import replace

from engine.language.words import NOTHING, Kind, Word, has, significant

_AIMING = frozenset({"attack", "raid"})
_TAKING = frozenset({"take", "takes", "took", "taking"})
_ADJECTIVES = frozenset({"small", "little", "big", "good", "usual", "normal"})
_CARRIERS = frozenset({"transport", "carrier"})
_ENTERING = frozenset({"move", "occupy"})
_TO = Word(Kind.CUE, "to")
_ADVANCING = Word(Kind.CUE, "advancing")


def rephrased(words: Sequence[Word]) -> list[Word]:
    said = [
        word
        for word in significant(_with_articles(_with_losses(_with_whole(_without_total(words)))))
        if word.kind is not Kind.MOOD
    ]
    for step in (
        _passing_as_moving,
        _taking_as_attacking,
        _without_disguise,
        _without_defenders,
        _without_carrier,
    ):
        said = step(said)
    return _with_advance(said)


def _without_total(words: Sequence[Word]) -> Sequence[Word]:
    """`2 of my 3 nukes` are 2 nukes."""
    for at, (part, of, the, total) in enumerate(zip(words, words[1:], words[2:], words[3:], strict=False)):
        if (
            isinstance(part.value, int)
            and of.said == "of"
            and the.value == "the"
            and isinstance(total.value, int)
        ):
            return [*words[: at + 1], *words[at + 4 :]]
    return words


def _with_whole(words: Sequence[Word]) -> list[Word]:
    """`all but 1 of my infantry` is all of the infantry, leaving 1."""
    for at, word in enumerate(words[:-3]):
        name = next((other for other in words[at + 3 : at + 5] if "unit" in other.names), None)
        if name and word.is_a(Kind.CUE, "leaving") and words[at + 2].said == "of":
            return [*words[:at], Word(Kind.AMOUNT, "all"), name, *words[at:]]
    return list(words)


def _with_articles(words: list[Word]) -> list[Word]:
    """In `small moves`, the adjective shows that the verb is a noun, as `the` would."""
    return [
        replace(word, kind=Kind.GRAMMAR, value="the")
        if word.said in _ADJECTIVES and after.kind is Kind.VERB
        else word
        for word, after in zip(words, [*words[1:], NOTHING], strict=False)
    ]


def _with_losses(words: list[Word]) -> list[Word]:
    """`lose tanks first` is an order of losses, and no order by itself."""
    is_order = bool(words) and words[0].said == "lose" and words[-1].said == "first"
    return [Word(Kind.CUE, "losing"), *words[1:]] if is_order else words


def _passing_as_moving(words: list[Word]) -> list[Word]:
    """`I pass 4 armies to Peru`."""
    return [
        replace(word, verbs=frozenset({"move"}))
        if word.said == "pass" and isinstance(after.value, int)
        else word
        for word, after in zip(words, [*words[1:], NOTHING], strict=False)
    ]


def _taking_as_attacking(words: list[Word]) -> list[Word]:
    """`take 3 to Siam` moves them, but `take Siam` never does."""
    return [
        replace(word, verbs=word.verbs - {"move", "buy"})
        if word.said in _TAKING and "place" in place.names and not _describes_force(after)
        else word
        for word, place, after in zip(
            words, [*words[1:], NOTHING], [*words[2:], NOTHING, NOTHING], strict=False
        )
    ]


def _without_carrier(words: list[Word]) -> list[Word]:
    """`from the transports in zone 61` and `onto the zone 61 carrier` name a place."""
    for at, word in enumerate(words):
        if not word.is_a(Kind.CUE, "from", "to"):
            continue
        rest = [other for other in words[at + 1 : at + 5] if not other.is_a(Kind.GRAMMAR, "the")]
        near = [other for other in rest[:3] if not other.is_a(Kind.CUE, "in", "at")][:2]
        is_ship = [
            bool(other.names.get("unit")) and not _CARRIERS.isdisjoint(other.names["unit"]) for other in near
        ]
        has_cargo = any("unit" in other.names for other in words[:at])
        if has_cargo and is_ship.count(True) == 1 and "place" in near[is_ship.index(True) - 1].names:
            end = max(words.index(other) for other in near)
            return [*words[: at + 1], near[is_ship.index(True) - 1], *words[end + 1 :]]
    return words


def _without_disguise(words: list[Word]) -> list[Word]:
    """`2 of my armies as nukes` are 2 nukes."""
    amount = next((at for at, word in enumerate(words) if word.kind is Kind.AMOUNT), len(words))
    cue = next((at for at in range(amount + 1, len(words)) if not _describes_force(words[at])), len(words))
    rest = [word for word in words[cue + 1 :] if not word.is_a(Kind.GRAMMAR, "a")]
    is_disguise = any(word.said == "as" for word in words[cue : cue + 1]) and has(rest[:1], Kind.NOUN, "nuke")
    return [*words[: amount + 1], *rest] if is_disguise else words


def _without_defenders(words: list[Word]) -> list[Word]:
    """`attack the battleship in zone 53` names the place that is attacked, and no force of its writer's."""
    for at, word in enumerate(words):
        if not _aims(word):
            continue
        head = words[: at + (word.kind is Kind.VERB)]
        rest = words[at + 1 :]
        end = next((end for end, other in enumerate(rest) if not _describes_force(other)), len(rest))
        # “8 in Alaska against 4 in Peru” only compares.
        is_counted = has(rest[:end], Kind.AMOUNT) and has(words, Kind.VERB)
        is_force = is_counted or any("unit" in other.names or other.kind is Kind.NOUN for other in rest[:end])
        is_placed = has(rest[end : end + 1], Kind.CUE, "in", "at", "on") and not has(
            rest[end:], Kind.CUE, "to"
        )
        if is_force and is_placed:
            return [*head, _TO, *rest[end + 1 :]]
        the, place, unit = [*rest, NOTHING, NOTHING, NOTHING][:3]
        if the.is_a(Kind.GRAMMAR, "the") and "place" in place.names and "unit" in unit.names:
            return [*head, _TO, place, *rest[3:]]
    return words


def _aims(word: Word) -> bool:
    is_only_attack = bool(word.verbs & _AIMING) and word.verbs.isdisjoint({"move", "nuke", "place"})
    return is_only_attack or word.is_a(Kind.CUE, "against") or word.said in ("join", "joins", "onto")


def _describes_force(word: Word) -> bool:
    is_piece = (bool(word.names) and "place" not in word.names) or word.is_a(Kind.NOUN, "army")
    return is_piece or word.kind is Kind.AMOUNT or word.is_a(Kind.GRAMMAR, "the", "a", "them")


def _with_advance(words: list[Word]) -> list[Word]:
    """In `5 in` and `Siam -> India move 5`, the amount is what moves in."""
    if len(words) < 2:
        return words
    *start, before, last = words
    if before.kind is Kind.AMOUNT and last.said == "moving in":
        return [*start, _ADVANCING, before]
    if has(start[-1:], Kind.AMOUNT) and before.kind is Kind.NOUN and last.said == "moving in":
        return [*start[:-1], _ADVANCING, start[-1], before]
    if before.kind is Kind.AMOUNT and last.is_a(Kind.CUE, "in") and not start:
        return [_ADVANCING, before]
    return _with_advance_after_route(words)


def _with_advance_after_route(words: list[Word]) -> list[Word]:
    """`move 5`, `move 5 in`, `advance with 5 armies` or `5 in`, run on after two places."""
    places = [at for at, word in enumerate(words) if "place" in word.names]
    if len(places) < 2 or has(route := words[: places[-1] + 1], Kind.VERB):
        return words
    rest = words[len(route) :]
    force = [word for word in rest if not (word.is_a(Kind.CUE, "in", "with") or word.verbs & _ENTERING)]
    is_counted_in = has(rest[-1:], Kind.CUE, "in") and not has(rest, Kind.AMOUNT, "all")
    is_entering = is_counted_in or any(word.verbs & _ENTERING for word in rest)
    is_amount = has(force[:1], Kind.AMOUNT) and all(word.is_a(Kind.NOUN, "army") for word in force[1:])
    return [*route, _ADVANCING, *force] if is_entering and is_amount else words
