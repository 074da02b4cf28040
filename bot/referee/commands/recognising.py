"""Telling a command from an order, and from a sentence that starts with the same everyday word."""

import re

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from bot.referee.commands.declaring import COMMANDS, Command, find
from bot.referee.game.loaded import LoadedGame
from bot.referee.play import reading
from engine import Refusal

_SPEECH = ("say", "tell", "team say", "notepad")
_LONGEST_SLIP = 3
"""In words. A longer line that starts much like a command is a sentence."""
_SHORTEST_SLIP = 5
"""In letters. A shorter word is one letter away from too many others."""

_PREDICATE = re.compile(r"(?:is|are|was|were|will|would|has|have|had|looks?|seems?)(?:n't)?\b", re.I)
_OBJECT = re.compile(r"(?:me|us|you|it|this|that|out|ahead)\b", re.I)
_INTENTION = re.compile(r"(?:to|on|for|of)\b", re.I)
_AFTERTHOUGHT = re.compile(r"edit *:", re.I)
"""As in a forum's “Edit: make that 3”, or in a turn that was pasted from another program."""
_ARGUMENT = re.compile(r"[\d@=:]")


def is_speech(row: str) -> bool:
    found = find(row)
    return found is not None and found[0].name in _SPEECH


def command_in(game: LoadedGame, row: str, *, is_alone: bool) -> tuple[Command, str] | None:
    """The command and the rest of its line. `is_alone` is whether the message has no other line."""
    if (found := find(row)) is None:
        return None
    asked, rest = found
    if is_speech(row):
        is_request = asked.name == "tell" and _OBJECT.match(rest) and not asked.can_read(game, rest)
        return None if is_request and not is_alone else found
    if _is_exact_order(game, row) or (_AFTERTHOUGHT.match(row) and not asked.can_read(game, rest)):
        return None
    if not rest:
        return found
    if asked.takes_orders:
        is_command = _heads_orders(game, row, rest)
    elif asked.syntax:
        is_command = _has_argument(game, asked, row, rest, is_alone=is_alone)
    else:
        # Whatever follows a mistaken `undo` would be played on the wrong position.
        is_command = (is_alone or asked.moves) and not _could_be_order(game, asked, row)
    return found if is_command else None


def _heads_orders(game: LoadedGame, row: str, rest: str) -> bool:
    """“Next turn: attack Peru” files it. “Next turn I'll attack Peru” and “Plan B it is” are talk."""
    name = row.removesuffix(rest).strip()
    if name.endswith(":") or name.startswith("/") or not game.is_running or _is_exact_order(game, rest):
        return True
    if name.casefold().startswith("next") or _PREDICATE.match(rest) or _INTENTION.match(rest):
        return False
    return name.islower() or rest.endswith(":") or bool(reading.message_in(game, rest).clauses)


def _has_argument(game: LoadedGame, asked: Command, row: str, rest: str, *, is_alone: bool) -> bool:
    """“Map Atlantis” is a command with a mistake in it. “Map looks good” is talk."""
    if _PREDICATE.match(rest) and not is_alone:
        return False
    if asked.can_read(game, rest):
        return True
    has_prose = len(rest.split()) > 1 or bool(_OBJECT.match(rest))
    is_sentence = not is_alone and row[0].isupper() and has_prose and not _ARGUMENT.search(row)
    return not (is_sentence or _is_plain_order(game, row))


def _is_exact_order(game: LoadedGame, text: str) -> bool:
    return game.is_running and bool(game.match.grammar(game.names).sure_of(text))


def _is_plain_order(game: LoadedGame, row: str) -> bool:
    clauses = reading.message_in(game, row).clauses if game.is_running else []
    return any(not (clause.fault or clause.slight) for clause in clauses)


def _could_be_order(game: LoadedGame, asked: Command, row: str) -> bool:
    shares_a_verb = game.is_running and asked.name in game.match.grammar().verbs
    return shares_a_verb or _is_plain_order(game, row)


def mistyped_command(row: str, *, is_alone: bool) -> Refusal | None:
    """For a line that is neither a command nor an order."""
    written, _, rest = row.removeprefix("/").partition(" ")
    word = written.casefold()
    if word in COMMANDS:
        return None
    name = next((name for name in COMMANDS if _is_slip(word, name, row)), None)
    if name is None and is_alone:
        near = process.extractOne(word, list(COMMANDS), scorer=fuzz.ratio, score_cutoff=75)
        name = near[0] if near else None
    if name is None:
        return None
    return Refusal(f"“{written}” isn't an order or a command.", instead=f"{name} {rest}".strip())


def _is_slip(word: str, name: str, row: str) -> bool:
    """In a letter “sya” is one, and “stay safe”, “voted already” and “Star Wars” aren't."""
    if word[:1] != name[0] or OSA.distance(word, name) != 1:
        return False
    if sorted(word) == sorted(name):
        return row[0].islower() or len(row.split()) <= _LONGEST_SLIP
    is_terse = len(row.split()) <= _LONGEST_SLIP and (row[0].islower() or bool(_ARGUMENT.search(row)))
    return is_terse and len(name) >= _SHORTEST_SLIP and not word.startswith(name)
