"""Balance between seats: how often each place in the order of play wins, on each of our boards.

Computers play Classic Risk with its default options. A random board is a new one in every game.
"""

from collections import Counter
from statistics import median
from typing import Any, NamedTuple

from scipy.stats import binomtest

from engine import RULESETS, Match
from engine.core.simulation import play_out

GAMES = 300
TABLES = {
    2: ("regular", "caribbean", "random:small"),
    3: ("regular", "caribbean", "random:small"),
    4: ("regular", "asia", "europe", "earth", "random"),
}


class Result(NamedTuple):
    place: int | None
    """The winner's in the order of play, from 0. None if the game didn't end."""
    rounds: int


def play(board: str, players: int, seed: str) -> Result:
    match = Match.start(RULESETS["classic"], players, seed, {"board": board}).match
    for played in play_out(match):
        match = played.outcome.match
    place = match.state.seats.index(match.ending.winners[0]) if match.ending else None
    return Result(place, match.state.round)


def share(wins: int, games: int) -> str:
    """With Wilson's 95% interval."""
    low, high = binomtest(wins, games).proportion_ci(method="wilson")
    return f"{wins / games:.0%} ({100 * low:.0f}-{100 * high:.0f})"


def balance(board: str, players: int, games: int = GAMES) -> dict[str, Any]:
    results = [play(board, players, f"balance/{players}/{number}") for number in range(games)]
    wins = Counter(result.place for result in results)
    return {
        "finished": f"{games - wins[None]} of {games}",
        "median rounds": median(result.rounds for result in results),
        "wins, first seat to last": [share(wins[place], games) for place in range(players)],
    }


def run() -> dict[str, Any]:
    return {
        f"{players} players": {board: balance(board, players) for board in boards}
        for players, boards in TABLES.items()
    }
