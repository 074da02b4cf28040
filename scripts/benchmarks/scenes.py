"""What the web page's scenes weigh and cost, early in a game between computers on each board."""

import gzip
import statistics
import time
from typing import Any

import msgspec

import render
from engine import RULESETS, Match
from engine.boards.catalogue import CATALOGUE
from engine.core.simulation import play_out

_ORDERS = 60


def _measured(game: str, **options: str) -> dict[str, float]:
    match = Match.start(RULESETS[game], 4, "scenes", options).match
    views = [each.outcome.match.view() for each in play_out(match, most=_ORDERS)]
    times = []
    for view in views:
        start = time.process_time()
        scene = msgspec.json.encode(render.scene(view, {}))
        times.append(time.process_time() - start)
    start = time.process_time()
    backdrop = render.backdrop(views[-1]).json
    backdrop_time = time.process_time() - start
    return {
        "backdrop, kB gzipped": round(len(gzip.compress(backdrop, 6)) / 1000),
        "backdrop, ms": round(1000 * backdrop_time),
        "last scene, kB gzipped": round(len(gzip.compress(scene, 6)) / 1000, 1),
        "median scene, ms": round(1000 * statistics.median(times), 1),
    }


def run() -> dict[str, Any]:
    games = {game: _measured(game) for game in ("capitals", "worldwar", "superpowers")}
    boards = ("regular", *CATALOGUE, "random", "random:150")
    return games | {board: _measured("nuclear", board=board, setup="quick") for board in boards}
