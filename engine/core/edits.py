"""Corrections that the players have agreed to. Every game has the same few, with its own things in them."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec.structs import replace

from engine.core.editor import Holding
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.grammar import Grammar
from engine.core.lexicon import Lexicon, Vocabulary
from engine.core.match import Match, Outcome, settle
from engine.core.orders import Name, Order, Share, Tally
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.ruleset import Ruleset
from engine.core.words import listed, titled

MOST_EDITS = 10
MOST_PIECES = 500
MOST_IN_A_PURSE = 100_000

Things = Annotated[tuple[Share, ...], Tally("What?", "thing")]
Where = Annotated[str, Name("Where, or whose?", "holder")]
Whose = Annotated[str | None, Name("Whose?", "owner")]


class Add(Order, tag="add", kw_only=True):
    things: Things
    where: Where
    owner: Whose = None

    phrasings = ("add|put|place|give {things} to|in|on|at {where} [for {owner}]",)


class Remove(Order, tag="remove", kw_only=True):
    things: Things
    where: Where
    owner: Whose = None

    phrasings = ("remove|take|delete {things} from|in|on|at {where} [for {owner}]",)


class Set(Order, tag="set", kw_only=True):
    where: Where
    things: Things
    owner: Whose = None

    phrasings = ("set {where} to {things} [for {owner}]",)


class Shift(Order, tag="move", kw_only=True):
    things: Things
    source: Where
    target: Where
    owner: Whose = None

    phrasings = ("move {things} [from] {source} -> {target} [for {owner}]",)


class Give(Order, tag="give", kw_only=True):
    place: Annotated[str, Name("Which territory?", "place")]
    owner: Annotated[str, Name("To whom?", "owner")]

    phrasings = ("give {place} to {owner}",)


Edit = Add | Remove | Set | Shift | Give
_KINDS = (Add, Remove, Set, Shift, Give)
_BETWEEN = re.compile(
    r"(?:[;,\n]|\b(?:and|then)\b)+ *(?=(?:add|put|place|give|remove|take|delete|set|move)\b)", re.I
)


def proposed(match: Match, text: str, names: Mapping[Seat, str] | None = None) -> str:
    """The edits in exact words that say whose each piece is, if they fit the position."""
    editing = _Editing(match, names)
    return " and ".join(map(spell, editing.make(text)))


def edited(match: Match, text: str) -> Outcome:
    """Open questions get new ids, so that no button or letter of the old position answers them."""
    editing = _Editing(match)
    editing.make(text)
    outcome = settle(match.rules, editing.game)
    state = outcome.match.state
    return outcome._replace(match=outcome.match.restored(state.dice.counter, state.prompts).match, final=True)


def examples(rules: Ruleset[Any]) -> list[str]:
    return list(map(rules.example, rules.editor.examples))


def must_wait(match: Match) -> bool:
    return not isinstance(Game(match.rules, match.state).question, match.rules.editor.calm)


def other_side(match: Match, seat: Seat) -> list[Seat]:
    return match.rules.editor.other_side(Game(match.rules, match.state), seat)


class _Editing:
    """One run of edits, on a copy of the match."""

    def __init__(self, match: Match, names: Mapping[Seat, str] | None = None) -> None:
        if match.is_foggy:
            raise Refusal(
                "A game with fog can't be edited: the others couldn't check the change, "
                "and asking for one would tell what is hidden. A rewind is still possible."
            )
        self.editor = editor = match.rules.editor
        self.game: Game[Any] = Game(match.rules, match.state).copy()
        known = match.grammar(names).vocabulary
        self.owners = known[editor.owners]
        self.places = known["place"] | Lexicon("store", editor.off_board)
        holders = known["place"] | self.owners
        holders = type(holders)(holders.noun, (*holders.names, *editor.off_board), holders.other_names)
        own = {"thing": editor.things, "owner": self.owners, "holder": holders}
        self.grammar = Grammar(_KINDS, Vocabulary({**known, **own}))
        self.examples = examples(match.rules)
        self.touched: set[str] = set()

    def make(self, text: str) -> list[Edit]:
        parts = _BETWEEN.split(text)
        if len(parts) > MOST_EDITS:
            raise Refusal(f"One edit can have up to {MOST_EDITS} changes.")
        wanted = [self._read(part) for part in parts]
        self.editor.prepare(self.game)
        made = [self._make(edit) for edit in wanted]
        self.editor.review(self.game, self.touched)
        return made

    def _read(self, text: str) -> Edit:
        try:
            orders: Sequence[Any] = self.grammar.parse(text)
        except Refusal as refusal:
            raise self._unread(f"{refusal.reason} ") from None
        if not orders:
            raise self._unread("")
        edit: Edit = orders[0]
        return edit

    def _unread(self, why: str) -> Refusal:
        examples = listed((f"`{example}`" for example in self.examples), "or")
        return Refusal(f"{why}An edit is written like {examples}.")

    def _make(self, edit: Edit) -> Edit:
        if isinstance(edit, Give):
            self.touched.add(edit.place)
            self.editor.give(self.game, edit.place, edit.owner)
            return edit
        where = edit.source if isinstance(edit, Shift) else edit.where
        owner = edit.owner
        for share in edit.things:
            holding = self._holding(share.name, where, owner)
            owner = holding.owner if holding.place else owner
            if isinstance(edit, Set):
                self._change(holding, share.count - self.editor.count(self.game, holding))
            else:
                self._change(holding, share.count if isinstance(edit, Add) else -share.count)
            if isinstance(edit, Shift):
                self._change(self._holding(share.name, edit.target, owner), share.count)
        return replace(edit, owner=owner)

    def _holding(self, thing: str, where: str, owner: str | None) -> Holding:
        if thing in self.editor.purse:
            return Holding(thing, self.owners.resolve(where), None)
        if where not in self.places.names:
            raise Refusal(f"{titled(where)} isn't a place. Say where on the board.")
        self.touched.add(where)
        if (owner := owner or self.editor.owner_at(self.game, where, thing)) is None:
            raise Refusal(f"Say whose in {where}, with `for {titled(self.owners.names[0])}` at the end.")
        return Holding(thing, owner, where)

    def _change(self, holding: Holding, by: int) -> None:
        there = self.editor.count(self.game, holding)
        most = MOST_PIECES if holding.place else MOST_IN_A_PURSE
        if there + by < 0:
            where = f" in {holding.place}" if holding.place else ""
            raise Refusal(f"{titled(holding.owner)} has {there} {holding.thing}{where}, not {-by}.")
        if by > 0 and there + by > most:
            raise Refusal(f"An edit can bring that up to {most:,} at most.")
        self.editor.change(self.game, holding, by)
