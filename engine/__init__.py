"""The rules of every game, free of I/O. Only the names in `__all__` are public."""

from collections.abc import Mapping
from typing import Any

from engine.capitals.ruleset import Capitals
from engine.classic.ruleset import Classic
from engine.core import loading
from engine.core.codec import Unreadable
from engine.core.lexicon import Lexicon
from engine.core.match import Match, Outcome
from engine.core.position import PositionError
from engine.core.refusal import Refusal
from engine.core.ruleset import Ruleset
from engine.core.view import Prompt, View
from engine.diceless.ruleset import Diceless
from engine.nuclear.ruleset import Nuclear
from engine.superpowers.ruleset import Superpowers
from engine.worldwar.ruleset import WorldWar

__all__ = [
    "RULESETS",
    "Match",
    "Outcome",
    "PositionError",
    "Prompt",
    "Refusal",
    "Ruleset",
    "Unreadable",
    "View",
    "load_position",
]

_GAMES: tuple[Ruleset[Any], ...] = (Nuclear(), Diceless(), Capitals(), WorldWar(), Superpowers(), Classic())

RULESETS: Mapping[str, Ruleset[Any]] = {rules.id: rules for rules in _GAMES}
"""Every game by its id. New games go last: the first to declare a verb keeps its slash command."""

GAME_NAMES = Lexicon("game", RULESETS, {game: [rules.title] for game, rules in RULESETS.items()})


def load_position(
    text: str, seed: str, *, hosted: bool = False, boards: loading.Boards | None = None
) -> Outcome:
    """The match that a position file describes. A `hosted` game may not fix its dice."""
    return loading.load_position(RULESETS, text, seed, hosted=hosted, boards=boards)
