"""Starting a match from a position file."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from engine.core.board_data import BoardData
from engine.core.dice import Dice
from engine.core.lexicon import Lexicon
from engine.core.match import Outcome, new_game, settle
from engine.core.options import read_options
from engine.core.position import Position, PositionError, convert, named, read_keys
from engine.core.refusal import Refusal
from engine.core.ruleset import Ruleset
from engine.core.teams import require_players
from engine.core.words import excerpt, listed

Boards = Callable[[str], BoardData | None]
"""Finds an uploaded board by the name that the option `board` gives."""


def load_position(
    rulesets: Mapping[str, Ruleset[Any]],
    text: str,
    seed: str,
    *,
    hosted: bool = False,
    boards: Boards | None = None,
) -> Outcome:
    """Raises a `PositionError` that names the line. A `hosted` game may not fix its dice."""
    try:
        keys = read_keys(text)
        if not isinstance(keys.get("game"), str):
            raise PositionError(f"“game” must name one of {listed(rulesets, 'or')}.", "game")
        rules = rulesets[named(Lexicon("game", rulesets), keys["game"], "game")]
        position = convert(keys, rules.position_file)
        if hosted and position.dice:
            raise PositionError("A hosted game rolls its own dice. Remove “dice”.", "dice")
        return _lay_out(rules, position, seed, boards)
    except PositionError as error:
        error.locate(text)
        raise


def _lay_out(rules: Ruleset[Any], position: Position, seed: str, boards: Boards | None) -> Outcome:
    seats = [player.strip().casefold() for player in position.players]
    for seat in seats:
        if not re.fullmatch(r"[^\W\d_][\w -]{0,19}", seat) or seat == "neutral":
            cause = f"“{excerpt(seat)}” can't name a player. Use up to 20 letters, such as a colour."
            raise PositionError(cause, "players")
        if seats.count(seat) > 1:
            raise PositionError(f"“{seat}” is listed twice.", "players")
    if bad := [roll for roll in position.dice if not 1 <= roll <= rules.largest_die]:
        raise PositionError(f"No die shows {bad[0]}.", "dice")
    try:
        options = read_options(rules.options, position.options)
        rules.advice(options)
        require_players(options, len(seats))
    except Refusal as refusal:
        raise PositionError(refusal.reason, "options", *refusal.hinges_on) from None
    rules = _on_board(rules, options, seed, boards)
    try:
        rules.check_seating(len(seats))
    except Refusal as refusal:
        raise PositionError(refusal.reason, "players") from None
    game = new_game(rules, seats, options, Dice(seed, script=position.dice))
    game.state.round = position.round
    rules.resume(game, position)
    return settle(rules, game)


def _on_board(rules: Ruleset[Any], options: Any, seed: str, boards: Boards | None) -> Ruleset[Any]:
    try:
        uploaded = boards(options.board) if boards and rules.takes_boards else None
        return rules.on(uploaded) if uploaded else rules.on_chosen_board(options, seed)
    except Refusal as refusal:
        raise PositionError(refusal.reason, "options", "board") from None
