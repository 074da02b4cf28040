"""Words gathered into terms."""

from collections.abc import Sequence
from dataclasses import replace

from engine.language.rephrasing import rephrased
from engine.language.terms import LIMITS, Term, Verb
from engine.language.words import NOTHING, Kind, Word, has

MASS_ENDINGS = ("y", "our", "or", "inf", "art", "men", "oil", "grain", "arm", "air", "foot")
"""How the names end that are the same for one and for many."""
_COLLECTIVES = (
    "stack",
    "force",
    "army",
    "garrison",
    "contingent",
    "host",
    "horde",
    "detachment",
    "fleet",
    "navy",
    "wolfpack",
)
_LEAST_TOTAL = 10
"""After a list, a number from here up is what it all costs."""
_EXCEPTING = frozenset({"except", "except for", "apart from", "all but", "all except", "everything but"})
_BOUNDS = ("max", "min")


def terms_of(words: Sequence[Word]) -> list[Term | Verb]:
    return _Gatherer(rephrased(words)).gathered()


def _is_thing(word: Word) -> bool:
    """Whether an amount before the word counts it."""
    is_party = not word.names.keys().isdisjoint({"place", "seat", "power"})
    return word.kind is Kind.NOUN or (word.kind is Kind.NAME and not is_party)


class _Gatherer:
    """Reads left to right. A cue waits for the next term, and a limit for the next amount."""

    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.at = 0
        self.parts: list[Term | Verb] = []
        self.cue = self.limit = ""
        self.is_definite = self.is_soft = self.is_each = False

    def gathered(self) -> list[Term | Verb]:
        takers = {
            Kind.VERB: self._verb,
            Kind.CUE: self._cue,
            Kind.AMOUNT: self._amount,
            Kind.NAME: self._name,
            Kind.NOUN: self._noun,
            Kind.FLAG: self._flag,
            Kind.BRACKET: self._bracket,
            Kind.GRAMMAR: self._grammar,
            Kind.PHASE: self._phase,
        }
        while self.at < len(self.words):
            word = self._next()
            if take := takers.get(word.kind):
                take(word)
        self._end_bound()
        if self.limit and any(word.said in _EXCEPTING for word in self.words):
            # No order takes this, so “everywhere except Peru” is refused and not read as “Peru”.
            self.parts.append(Term("except"))
        return [
            replace(part, each=True) if self.is_each and isinstance(part, Term) else part
            for part in self.parts
        ]

    def _peek(self, ahead: int = 0) -> Word:
        return self.words[self.at + ahead] if self.at + ahead < len(self.words) else NOTHING

    def _next(self) -> Word:
        self.at += 1
        return self.words[self.at - 1]

    @property
    def _last(self) -> Term | None:
        return self.parts[-1] if self.parts and isinstance(self.parts[-1], Term) else None

    def _add(self, term: Term) -> None:
        if self.cue == "max" and term.names and term.amount in (None, "all") and not term.is_place:
            term = replace(term, amount="all", vague=False)
            self.cue = ""
        takes_limit = not (term.is_place or term.flag or term.pronoun)
        limit = self.limit if takes_limit else ""
        cue = term.cue or limit or self.cue
        self.parts.append(replace(term, cue="" if term.flag else cue, soft=self.is_soft))
        self.limit = "" if takes_limit else self.limit
        self.cue = ""
        self.is_definite = False
        self.is_soft = False

    def _flag(self, word: Word) -> None:
        self._add(Term(flag=str(word.value)))

    def _phase(self, word: Word) -> None:
        """The `in` of `in noncombat` introduces nothing else."""
        self.cue = ""
        self.is_definite = False

    def _verb(self, word: Word) -> None:
        last = self._last
        if last and last.names and not any(isinstance(part, Verb) for part in self.parts):
            # “The tanks in Poland attack” says where they come from.
            is_origin = last.is_place and len(self.parts) > 1 and self._says_where_they_are(last)
            self.parts[-1] = replace(last, cue="from") if is_origin else replace(last, subject=not last.cue)
        is_linked = bool(self.cue) or self.is_definite
        self.parts.append(
            Verb(word.verbs, is_linked, word.value == "light", word.said.endswith("ing"), word.guessed)
        )
        self.cue = ""
        self.is_definite = False

    def _says_where_they_are(self, place: Term) -> bool:
        has_units = any(isinstance(part, Term) and "unit" in part.names for part in self.parts)
        return place.cue == "in" or (has_units and place.cue in ("on", "at"))

    def _cue(self, word: Word) -> None:
        cue = str(word.value)
        last = self._last
        if cue == "preferably":
            self.is_soft = True
        elif cue in LIMITS:
            self.limit = cue
        elif cue == "x" and last and last.amount is not None and not last.names and not self._counts_next:
            self.parts[-1] = replace(last, cue=last.cue or "x")
        elif not (self.cue in _BOUNDS and self._peek().kind is Kind.AMOUNT):
            self._end_bound()
            self.cue = cue

    @property
    def _counts_next(self) -> bool:
        """In `with 5 x3` the sign goes with the 3."""
        return self._peek().kind is Kind.AMOUNT

    def _end_bound(self) -> None:
        """`max` with no number after it is an amount, or belongs to the number before."""
        if self.cue != "max":
            return
        self.cue = ""
        last = self._last
        if last is None or last.amount is None:
            self._add(Term(amount="all"))
        elif last.cue not in LIMITS:
            self.parts[-1] = replace(last, cue="max")

    def _amount(self, word: Word) -> None:
        amount = word.value
        self._skip_partitive(amount)
        if self._only_introduces(word) or self._only_echoes(amount):
            return
        is_opening_with = (
            self.cue == "with" and not self.parts and any("place" in each.names for each in self.words)
        )
        self.cue = "" if self.cue in ("in", "on") or is_opening_with else self.cue
        # “Ukraine <- 4 inf” says with what.
        self.cue = "with" if self.cue == "from" and "unit" in self._peek().names else self.cue
        if self._peek().is_a(Kind.CUE, "x") and _is_thing(self._peek(1)):
            self._next()
        self._counted(amount)

    def _skip_partitive(self, amount: int | str) -> None:
        """`3 of them`, `all of my 5`."""
        while self._peek().is_a(Kind.GRAMMAR, "the", "them", "it", "each"):
            if self._peek(1).kind is Kind.AMOUNT and amount != "all":
                return
            self.is_each |= self._next().value == "each"

    def _only_introduces(self, word: Word) -> bool:
        """`all 3`, `another 2`, `min 400`, `all my armies except 2`."""
        following = self._peek()
        if following.kind is Kind.AMOUNT and (isinstance(word.value, str) or word.said == "another"):
            self.cue = "min" if word.value == "min" else self.cue
            return True
        has_noun = following.kind is Kind.NOUN
        if word.value == "all" and self._peek(has_noun).is_a(Kind.CUE, "leaving"):
            self.at += has_noun
            return True
        return False

    def _only_echoes(self, amount: int | str) -> bool:
        """`a diplomat one`, `500 min`."""
        last = self._last
        if last is None or self._peek() is not NOTHING:
            return False
        return (amount == 1 and bool(last.names) and last.amount == 1) or (
            amount == "min" and last.cue == "at"
        )

    def _counted(self, amount: int | str) -> None:
        if self._is_origin(0):
            origin = self._next()
            self._add(Term("from", names=origin.names, written=origin.written))
        following = self._peek()
        counts_last = self.cue == "x" and not (self._last and self._last.is_place)
        if following.kind is Kind.NOUN:
            self._add(Term(amount=amount, noun=str(self._next().value)))
        elif _is_thing(following) and not counts_last:
            self._name(self._next(), amount)
        else:
            self._add(Term(amount=amount))

    def _is_origin(self, ahead: int) -> bool:
        """Whether a place describes the pieces after it: `the Norway fighter`."""
        thing = self._peek(ahead + 1)
        is_piece = "unit" in thing.names or thing.is_a(Kind.NOUN, "army", "nuke")
        return is_piece and "place" in self._peek(ahead).names

    def _name(self, word: Word, amount: int | str | None = None) -> None:
        last = self._last
        is_repeated = last is not None and last.names == word.names and amount is None and not self.cue
        is_repeated = is_repeated and not ("unit" in word.names and last and last.written == word.written)
        is_nationality = "power" in word.names and "unit" in self._peek().names
        if "place" in word.names:
            self._place(word)
        elif not (is_repeated or is_nationality):
            noun = str(self._next().value) if self._peek().kind is Kind.NOUN else ""
            is_subject = not (self.parts or self.cue) and "seat" in word.names
            term = Term(amount=amount, noun=noun, names=word.names, written=word.written, subject=is_subject)
            self._add(self._with_supposed_amount(term, word) if amount is None and _is_thing(word) else term)

    def _with_supposed_amount(self, term: Term, word: Word) -> Term:
        """`the tanks` are all of them."""
        is_counted_after = self._peek().kind is Kind.AMOUNT and not _is_thing(self._peek(1))
        if is_counted_after or self._peek().is_a(Kind.CUE, "x"):
            return term
        is_plural = word.said.endswith(("s", "men")) and word.said != "ss"
        is_mass = word.kind is Kind.NAME and word.said.endswith(MASS_ENDINGS)
        if is_plural or (self.is_definite and (is_mass or word.said in _COLLECTIVES)):
            return replace(term, amount="all", vague=not self.is_definite)
        return replace(term, amount=1) if self.limit and not is_mass else term

    def _place(self, word: Word) -> None:
        # “Poland inf to Ukraine” starts with where they are, but “to Poland inf” doesn't.
        is_introduced = self.is_definite or word.is_possessive or not self.parts
        if self._is_origin(-1) and (self.cue == "with" or (is_introduced and self.cue in ("", "from"))):
            cue = self.cue
            self._add(Term("from", names=word.names, written=word.written))
            self.cue = cue if cue == "with" else ""
            self.is_definite = True
        elif "card" in word.names and self._peek().is_a(Kind.NOUN, "card"):
            self._next()
            self._add(Term(names={"card": word.names["card"]}, noun="card", written=word.written))
        else:
            last = self._last
            is_force = last is not None and (
                "unit" in last.names or (last.cue == "with" and last.amount == "all")
            )
            follows_units = is_force and not self.cue
            self._add(Term("in" if follows_units else "", names=word.names, written=word.written))

    def _noun(self, word: Word) -> None:
        noun = str(word.value)
        last = self._last
        following = self._peek()
        is_redundant = (
            last is not None
            and last.amount is not None
            and not self.cue
            and (bool(last.names) or last.noun == "money")
        )
        if is_redundant and noun in ("army", "loan"):
            return
        if noun in ("card", "commander") and following.names.keys() - {"place"}:
            names = {key: names for key, names in self._next().names.items() if key != "place"}
            self._add(Term(noun=noun, names=names, written=following.written))
        elif following.kind is Kind.AMOUNT and not _is_thing(self._peek(1)):
            self._add(Term(amount=self._next().value, noun=noun))
        else:
            self._add(self._with_supposed_amount(Term(noun=noun), word))

    def _bracket(self, word: Word) -> None:
        inner = tuple(part for part in terms_of(word.inner) if isinstance(part, Term))
        only = inner[0] if len(inner) == 1 else Term()
        follows_place = self._last is not None and self._last.is_place
        if only.is_place and not follows_place:
            self._add(replace(only, cue="in"))
        elif only.names.keys() & {"mode", "way"}:
            self._add(only)
        elif "seat" in only.names and self._last and self._last.names.keys() == {"card"}:
            self._add(replace(only, cue="on"))
        elif self._adds_pieces(word, inner):
            self.parts += inner
        elif self._last and follows_place:
            self.parts[-1] = replace(self._last, note=inner)
        elif self._last and isinstance(only.amount, int) and not (only.names or only.noun):
            self._count_last(self._last, only.amount)

    def _adds_pieces(self, bracket: Word, inner: Sequence[Term]) -> bool:
        """`2 tanks (and 3 infantry)`."""
        is_added = has(bracket.inner[:1], Kind.JOINER, "and", "+")
        is_counted = all("unit" in term.names and isinstance(term.amount, int) for term in inner)
        return is_added and is_counted and self._last is not None and "unit" in self._last.names

    def _count_last(self, last: Term, amount: int) -> None:
        """`tanks (2)` are 2, and `a tank (5)` has its price. `infantry (3)` may be either."""
        is_mass = last.amount is None and last.written.casefold().endswith(MASS_ENDINGS)
        if last.vague or (is_mass and amount < _LEAST_TOTAL):
            self.parts[-1] = replace(last, amount=amount, vague=is_mass)

    def _grammar(self, word: Word) -> None:
        last = self._last
        match word.value:
            case "a" if (
                self._peek().kind is Kind.NOUN
                and self._peek(1).kind is Kind.AMOUNT
                and self._peek(2) is NOTHING
            ):
                pass
            case "a" if _is_thing(self._peek()) or self._is_origin(0):
                self._counted(1)
            case "the" | "a":
                self.is_definite = True
            case "both":
                self._both(word)
            case "included" if last:
                self.parts[-1] = replace(last, cue="with")
            case "each":
                self.is_each = True
            case "it" | "them" | "there":
                self._add(Term(pronoun=str(word.value)))
            case "left" if last and not last.is_place and last.cue in ("", "with"):
                self.parts[-1] = replace(last, cue="leaving" if word.said == "left" else "leave")
            case "lose" if last and isinstance(last.amount, int) and not last.names:
                self.parts[-1] = replace(last, cue="losing")
            case "lose" if self.parts or word.said == "losing":
                self.limit = "losing"
            case "lose" | "stop" | "until" | "handover":
                self.parts.append(Verb(frozenset({str(word.value)}), light=word.value == "stop"))

    def _both(self, word: Word) -> None:
        """`both tanks` are two, and `both Siam and China` is each of them."""
        following = self._peek(self._peek().is_a(Kind.GRAMMAR, "the", "them"))
        if following.kind is Kind.NAME and not (_is_thing(following) or self._is_origin(0)):
            self.is_each = True
        else:
            self._amount(replace(word, value=2))
