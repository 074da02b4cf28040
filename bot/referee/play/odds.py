"""The odds of a battle, between two forces written out or two places on the board."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from bot.referee.text.wording import WORDINGS
from engine import RULESETS, Match, Refusal, Ruleset, View
from engine.core.board_data import BoardData
from engine.core.board_names import BoardNames
from engine.core.calculator import Odds, Query
from engine.core.events import Seat
from engine.core.lexicon import Lexicon

_AGAINST = re.compile(r"\s+(?:vs?\.?|versus|against)\s+|\s*(?:[-=–—]{0,3}>|→)\s*", re.I)
_TOWARDS = re.compile(r"\s+(?:to|into|on|attacks|attacking)\s+|\s*,\s*", re.I)
_TO = re.compile(r"\s+(?:to|into|on|attacks?|attacking)\s+", re.I)
_WHERE = re.compile(r"^(?:in|at)\s+", re.I)
_SPACE = re.compile(" ")
_FROM = re.compile(r"\s+from\s+", re.I)
_LEAD = re.compile(r"^(?:(?:of|for|on|from|attack|attacking|taking|the)\s+)+", re.I)
_LONE_NUMBER = re.compile(r"(?<![\w#])\d+\b")
_MOST_WORDS = 16

Sides = tuple[str, str]


class Attack(NamedTuple):
    source: str
    target: str


class Forces(NamedTuple):
    attackers: str
    defenders: str


Battle = Forces | Attack


def read_battle(rules: Ruleset[Any], text: str) -> Battle:
    """`10 vs 7`, `Siam -> Indonesia`, `Poland East Poland`. Whatever reads as two forces is two forces."""
    text = " ".join(text.split())
    example = f"odds {' vs '.join(WORDINGS[rules.id].odds_example)}"
    refusal = Refusal("Name two forces, or two places.", instead=example)
    places = rules.lexicons["place"]
    forces = _halves(_AGAINST, text) or _halves(_SPACE, text)
    has_arrow = ">" in text or "→" in text
    if isinstance(places, BoardNames) and has_arrow and forces and all(map(places.surely, forces[0])):
        forces = []  # Where territories have numbers, `3 -> 17` is a route.
    try:
        if forces:
            rules.check_forces(*forces[0])
            return Forces(*forces[0])
    except Refusal as as_forces:
        refusal = as_forces
    is_route = isinstance(places, BoardNames) and not forces
    ways = _ways_to_part(_LONE_NUMBER.sub(r"#\g<0>", _bare(text)) if is_route else _bare(text))
    if doubts := {attack: _doubt(places, sides) for sides in ways if (attack := _attack(places, sides))}:
        return _the_surest(doubts)
    raise _misnamed_place(places, ways) or refusal


def read_question(rules: Ruleset[Any], text: str, terms: str = "") -> Battle | Query:
    """A game with a calculator also takes terms, a force against a place, and a place by itself."""
    calculator = rules.calculator
    if calculator is None:
        if terms:
            raise Refusal(f"The odds in {rules.title} take only two forces or two places.")
        return read_battle(rules, text)
    sides, own_terms = calculator.part(" ".join(text.split()))
    terms = ", ".join(filter(None, (own_terms, terms)))
    try:
        attackers, defenders = read_battle(rules, sides)
    except Refusal:
        halves = _halves(_AGAINST, sides) or _halves(_TO, sides)
        halves = halves or [(source, target) for target, source in _halves(_FROM, sides)]
        if not (halves or _place(rules.lexicons["place"], _WHERE.sub("", sides))):
            raise
        attackers, defenders = halves[0] if halves else ("", _WHERE.sub("", sides))
    query = Query(_bare(attackers), _bare(defenders), terms)
    calculator.check(query)
    return query


def needs_a_board(rules: Ruleset[Any], battle: Battle | Query) -> bool:
    if isinstance(battle, Query):
        return rules.calculator is not None and rules.calculator.check(battle)
    return isinstance(battle, Attack)


def terms_of(rounds: int | None, losses: str, defender_losses: str, bombard: str, more: str) -> str:
    """The terms of a battle that were given one by one, as a player would write them."""
    terms = {
        "retreat after round": "" if rounds is None else rounds,
        "losing": losses,
        "defender losing": defender_losses,
        "bombarding with": bombard,
    }
    written = [f"{lead} {value}" for lead, value in terms.items() if value != ""]
    return ", ".join(filter(None, (more, *written)))


def work_out(rules: Ruleset[Any], battle: Battle | Query, view: View[Any] | None) -> Odds:
    if isinstance(battle, Forces):
        return rules.odds(*battle)
    if isinstance(battle, Attack):
        assert view is not None
        return Odds({}, f"{battle.source} → {battle.target}: {rules.attack_odds(view, *battle)}")
    assert rules.calculator is not None
    odds = rules.calculator.odds(battle, view)
    return odds._replace(text=f"{_route(rules, battle)}{odds.text}")


def _route(rules: Ruleset[Any], query: Query) -> str:
    sides = (query.attackers, query.defenders) if needs_a_board(rules, query) else ()
    places = [place for side in sides if (place := _place(rules.lexicons["place"], side))]
    return f"{' → '.join(places)}: " if places else ""


def answer(
    game: str, battle: Battle | Query, state: bytes | None, seat: Seat | None, board: BoardData | None = None
) -> str:
    """A worker's job. It counts what the seat can see, or a spectator."""
    rules = RULESETS[game].on(board)
    return work_out(rules, battle, Match.load(rules, state).view(seat) if state else None).text


def _halves(joiner: re.Pattern[str], text: str) -> list[Sides]:
    """The two sides, if the joiner comes just once."""
    first, *rest = joiner.split(text)
    return [(first, rest[0])] if len(rest) == 1 else []


def _ways_to_part(text: str) -> list[Sides]:
    backwards = [(source, target) for target, source in _halves(_FROM, text)]
    return _halves(_AGAINST, text) or _halves(_TOWARDS, text) or backwards or list(_cuts(text))


def _cuts(text: str) -> Iterator[Sides]:
    words = text.split()
    for at in range(1, len(words) if len(words) <= _MOST_WORDS else 0):
        yield " ".join(words[:at]), " ".join(words[at:])


def _bare(side: str) -> str:
    return _LEAD.sub("", side.strip())


def _place(places: Lexicon, side: str) -> str | None:
    """A number alone is a force, though a sea zone may go by one. `#17` is a place."""
    found = places.look_up(_bare(side))
    is_name = any(map(str.isalpha, _bare(side))) or (isinstance(places, BoardNames) and "#" in side)
    return found.names[0] if found.sure and is_name else None


def _attack(places: Lexicon, sides: Sides) -> Attack | None:
    source, target = (_place(places, side) for side in sides)
    return Attack(source, target) if source and target else None


def _doubt(places: Lexicon, sides: Sides) -> float:
    return sum(places.look_up(_bare(side)).doubt for side in sides)


def _the_surest(doubts: dict[Attack, float]) -> Attack:
    first, *others = (attack for attack, doubt in doubts.items() if doubt == min(doubts.values()))
    if others:
        reason = "That could be more than one pair of places. Put “vs” between the two."
        raise Refusal(reason, instead=f"odds {first.source} vs {first.target}")
    return first


def _misnamed_place(places: Lexicon, ways: list[Sides]) -> Refusal | None:
    """Where one side is a place, the other was meant to be."""
    for sides in ways:
        unknown = [_bare(side) for side in sides if not _place(places, side)]
        if len(unknown) == 1:
            is_force = unknown[0][:1].isdecimal()
            return Refusal(
                "Name two forces or two places, not one of each."
                if is_force
                else places.complaint(unknown[0])
            )
    return None
