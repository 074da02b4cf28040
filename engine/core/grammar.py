"""Order text to typed orders, by the phrasings that each order declares."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from engine.core.board_names import BoardNames
from engine.core.lexicon import Vocabulary, words_of
from engine.core.orders import Field, Flag, Number, Order, Text, fields_of
from engine.core.phrasing import Literal, Maybe, Part, first_words, phrasings_of, spell
from engine.core.readings import readings
from engine.core.refusal import Refusal
from engine.core.tokens import ARROW, COMMA, Token, tokens_of, with_whole_names
from engine.core.words import excerpt, listed

_LIST_NUMBER = re.compile(r"\d+[.)]\s+\w")


class BadValue(Refusal):
    """The line has an order's shape, but a name or a number in it is wrong."""


class _Parse(NamedTuple):
    at: int
    values: dict[str, Any]
    doubt: float = 0
    faults: tuple[str, ...] = ()
    guess: bool = True
    """Whether to go on past a wrong name or number, so as to say what is wrong."""


class Grammar:
    """One game's orders and names."""

    def __init__(
        self, orders: Sequence[type[Order]], vocabulary: Vocabulary, example: Callable[[str], str] = str
    ) -> None:
        """`example` gives an order's declared example the names of the board."""
        self._example = example
        self.orders = orders
        self.vocabulary = vocabulary
        places = vocabulary.get("place")
        self._board_names = places if isinstance(places, BoardNames) else None
        self._starting: dict[str, list[type[Order]]] = {}
        for order in orders:
            for word in sorted(first_words(order)):
                self._starting.setdefault(word, []).append(order)

    @property
    def verbs(self) -> tuple[str, ...]:
        """The words that an order can start with."""
        return tuple(self._starting)

    def parse(self, line: str) -> list[Order]:
        """The orders in one line: none for a comment, several for `place 2 Alaska, 1 Peru`."""
        return self._parse(line, guess=True)

    def _tokens(self, text: str) -> list[Token]:
        if self._board_names is None:
            return tokens_of(text)
        return with_whole_names(tokens_of(self._board_names.without_hashes(text)), self._board_names)

    def _parse(self, line: str, *, guess: bool) -> list[Order]:
        tokens = self._tokens(line)
        if tokens and _LIST_NUMBER.match(tokens[0].rest):
            del tokens[0]
        while tokens and tokens[-1].text == COMMA:
            tokens.pop()
        if not tokens:
            return []
        kinds = self._starting.get(tokens[0].text)
        if kinds is None:
            raise self._unknown_verb(tokens)
        for before, token in pairwise(tokens):
            if before.written == ";" and token.text in self._starting and not _takes_text(kinds):
                raise Refusal(f"Give each order a line of its own: “{excerpt(token.rest)}” starts another.")
        if kinds[0].repeats:
            parts = _split(tokens[1:], [token.is_comma for token in tokens[1:]])
            return [
                self._order(kinds, [tokens[0], *part], guess) for part in parts if part or len(parts) == 1
            ]
        stops = _split(tokens[1:], [token.is_arrow for token in tokens[1:]])
        if kinds[0].chains and len(stops) > 2:
            arrow = Token(ARROW, ARROW, "")
            hops = [
                self._order(kinds, [tokens[0], *start, arrow, *end], guess) for start, end in pairwise(stops)
            ]
            # Whatever follows the last stop, such as `until 3 left`, holds for every hop.
            return [replace(hops[-1], **{end: getattr(hop, end) for end in kinds[0].chains}) for hop in hops]
        return [self._order(kinds, tokens, guess)]

    def sure_of(self, line: str) -> list[Order]:
        """The orders in a line, or none if it isn't exact order text."""
        if "".join(words_of(line[:40])[:1]).rstrip("0123456789") not in self._starting:
            return []
        try:
            return self._parse(line, guess=False)
        except Refusal:
            return []

    def build(self, kind: type[Order], typed: Mapping[str, str]) -> Order:
        """The order whose fields were typed one by one, as in a slash command."""
        given = {
            f.name: self.value(f, typed[f.name]) for f in fields_of(kind) if typed.get(f.name, "").strip()
        }
        if missing := [
            field.label for field in fields_of(kind) if field.required and field.name not in given
        ]:
            raise Refusal(f"This order needs {listed(missing)}.", instead=self._example(kind.example))
        order = kind(**given)
        try:
            spell(order)
        except ValueError:
            labels = [field.label for field in fields_of(kind) if field.name in given]
            reason = f"This order can't be given with {listed(labels) or 'nothing more'}."
            raise Refusal(reason, instead=self._example(kind.example)) from None
        return order

    def value(self, field: Field, text: str) -> Any:
        """One field's value from its own text."""
        if isinstance(field.slot, Text):
            return text.strip()
        if isinstance(field.slot, Flag):
            return text.strip().casefold() in ("true", "yes", field.slot.word)
        tokens = self._tokens(text)
        whole = [
            found
            for found in readings(field.slot, tokens, 0, self.vocabulary, field.name)
            if found.end == len(tokens)
        ]
        if not whole:
            numbers = ["a number", *field.slot.words] if isinstance(field.slot, Number) else []
            hint = f" Give {listed(numbers, 'or')}." if numbers else ""
            raise Refusal(f"“{excerpt(text)}” doesn't fit {field.label}.{hint}")
        best = min(whole, key=lambda found: (found.fault is not None, found.doubt))
        if best.fault:
            raise Refusal(best.fault)
        return best.value

    def _order(self, kinds: Sequence[type[Order]], tokens: list[Token], guess: bool) -> Order:
        parses = [
            (parse, kind)
            for kind in kinds
            for parts in phrasings_of(kind)
            for parse in self._match(parts, tokens, _Parse(0, {}, guess=guess))
            if parse.at == len(tokens)
        ]
        if not parses:
            written = " ".join(token.written for token in tokens).replace(" ,", ",")
            kind = max(kinds, key=lambda kind: fuzz.ratio(kind.example.casefold(), written.casefold()))
            raise Refusal(
                f"I can't make an order of “{excerpt(written)}”.", instead=self._example(kind.example)
            )
        parse, kind = min(parses, key=lambda found: (bool(found[0].faults), found[0].doubt))
        if parse.faults:
            guessed = None not in parse.values.values()
            raise BadValue(
                " ".join(parse.faults),
                instead=spell(kind(**parse.values)) if guessed else self._example(kind.example),
            )
        if self._board_names:
            alike = [
                kind(**each.values) for each, kind in parses if not each.faults and each.doubt == parse.doubt
            ]
            return _unmistakable(alike, tokens)
        return kind(**parse.values)

    def _match(self, parts: Sequence[Part], tokens: list[Token], so_far: _Parse) -> Iterator[_Parse]:
        if all(isinstance(part, Maybe) for part in parts):
            yield so_far
            for index, part in enumerate(parts):
                for further in self._step(part, tokens, so_far):
                    yield from self._match([*parts[:index], *parts[index + 1 :]], tokens, further)
            return
        if isinstance(parts[0], Maybe):
            yield from self._match(parts[1:], tokens, so_far)
        for further in self._step(parts[0], tokens, so_far):
            yield from self._match(parts[1:], tokens, further)

    def _step(self, part: Part, tokens: list[Token], so_far: _Parse) -> Iterator[_Parse]:
        if so_far.at >= len(tokens):
            return
        token = tokens[so_far.at]
        if isinstance(part, Maybe):
            # People put a comma before a clause: `attack Peru, once`.
            yield from self._match(part.parts, tokens, so_far._replace(at=so_far.at + (token.text == COMMA)))
        elif isinstance(part, Literal):
            if token.text in part.words or (token.is_arrow and not {ARROW, "to"}.isdisjoint(part.words)):
                yield so_far._replace(at=so_far.at + 1)
        else:
            for found in readings(part.slot, tokens, so_far.at, self.vocabulary, part.name, so_far.guess):
                faults = (*so_far.faults, found.fault) if found.fault else so_far.faults
                # Past two faults the guess is worthless, and the search would grow without bound.
                if len(faults) <= (2 if so_far.guess else 0):
                    values = {**so_far.values, part.name: found.value}
                    yield _Parse(found.end, values, so_far.doubt + found.doubt, faults, so_far.guess)

    def _unknown_verb(self, tokens: list[Token]) -> Refusal:
        reason = f"“{excerpt(tokens[0].written)}” isn't an order in this game."
        if near := process.extractOne(tokens[0].text, self.verbs, scorer=fuzz.ratio, score_cutoff=65):
            return Refusal(reason, instead=f"{near[0]} {tokens[1].rest if tokens[1:] else ''}".strip())
        verbs = dict.fromkeys(kind.phrasings[0].split()[0].split("|")[0] for kind in self.orders)
        return Refusal(f"{reason} An order starts with {listed(verbs, 'or', most=40)}.")


def _unmistakable(orders: list[Order], tokens: list[Token]) -> Order:
    """Where a name can be a count, `place 3 17` is two orders. An order's own spelling is never in doubt."""
    spelt = {spell(order): order for order in orders}
    written = [token.written for token in tokens]
    own = [order for text, order in spelt.items() if [token.written for token in tokens_of(text)] == written]
    if len(own or spelt) > 1:
        quoted = listed((f"“{text}”" for text in spelt), "or")
        raise Refusal(f"“{excerpt(' '.join(written))}” could be {quoted}. Write the one that you mean.")
    return (own or orders)[0]


def _takes_text(kinds: Sequence[type[Order]]) -> bool:
    return any(isinstance(field.slot, Text) for kind in kinds for field in fields_of(kind))


def _split(tokens: list[Token], cuts: list[bool]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token, cut in zip(tokens, cuts, strict=True):
        if cut:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts
