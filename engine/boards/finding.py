"""One of Brink's own boards, by the name that the option `board` gives."""

from functools import lru_cache

from engine.boards import catalogue, generator
from engine.core.board_data import BoardData
from engine.core.refusal import Refusal
from engine.core.words import excerpt, listed

REGULAR = "regular"

_random_board = lru_cache(maxsize=32)(generator.random_board)


def board_named(name: str, seed: str, version: str = "") -> BoardData | None:
    """None for the regular board. `version` is the hash of the one that a running game began on."""
    plain = name.casefold()
    if plain == REGULAR:
        return None
    if size := generator.random_size(plain):
        return _random_board(seed, size)
    if version and (board := catalogue.by_hash(version)):
        return board
    if plain not in catalogue.CATALOGUE:
        known = listed([REGULAR, *catalogue.CATALOGUE, generator.RANDOM])
        raise Refusal(f"There is no board called “{excerpt(name)}”. Brink has {known}.", hinges_on=["board"])
    return catalogue.CATALOGUE[plain].board
