"""Unseen mid-game states to PNG bytes, against encoding alone and against a peer, in one run.

The peer is the `diplomacy` package drawing its own board through `resvg-py`, in an environment of its own.
"""

import io
import json
import pickle
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle
from statistics import median, quantiles
from typing import Any, TypeVar

from PIL import Image

import render
from engine import RULESETS, Match, Ruleset
from engine.core.completion import complete
from engine.core.orders import fields_of
from engine.core.simulation import play_out
from scripts.benchmarks import board_art

T = TypeVar("T")

WARM_UP = 10
MEASURED = 25
NAMES = ("Amber", "Écarlate", "Сокол", "Nguyễn", "Jade Fox", "Violet")

_PEER_ASPECT = 1835 / 1360
_PEER = """
import json, random, statistics, sys, time
import resvg_py
from diplomacy import Game

random.seed(1)
game = Game()
times = []
widths = [int(width) for width in sys.argv[1:]]
for _ in range(9):
    legal = game.get_all_possible_orders()
    for power in game.powers:
        places = [at for at in game.get_orderable_locations(power) if legal[at]]
        game.set_orders(power, [random.choice(sorted(legal[at])) for at in places])
    times.append([])
    for width in widths:
        began = time.perf_counter()
        resvg_py.svg_to_bytes(svg_string=game.render(incl_abbrev=True), width=width)
        times[-1].append(1000 * (time.perf_counter() - began))
    game.process()
print(json.dumps([round(statistics.median(each), 1) for each in zip(*times[2:])]))
"""

_FIRST_MAP = """
import sys, time
from engine import RULESETS, Match
view = Match.load(RULESETS[sys.argv[1]], sys.stdin.buffer.read()).view()
began = time.perf_counter()
import render
render.draw(view, {})
print(1000 * (time.perf_counter() - began))
"""

_PEAK_MEMORY = """
import pathlib, pickle, re, sys
import render
from engine import RULESETS, Match
for game, saves in pickle.load(sys.stdin.buffer).items():
    views = [Match.load(RULESETS[game], save).view() for save in saves]
    if sys.argv[1] == "replay":
        render.replay(views * 2, {})
    else:
        for view in views:
            render.draw(view, {})
        for region in render.regions(game):
            render.draw(views[-1], {}, zoom=region)
print(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1])
"""


def timed(work: Callable[[], T]) -> tuple[T, float]:
    began = time.perf_counter()
    return work(), 1000 * (time.perf_counter() - began)


def mid_games(rules: Ruleset[Any]) -> list[Match]:
    """The starts of turns from round 2 on, from as many games as that takes."""
    found: list[Match] = []
    for seed in range(WARM_UP + MEASURED):
        for _, before, outcome in play_out(Match.start(rules, 4, f"render {seed}").match):
            if outcome.match.state.round > 1 and outcome.match.state.turns > before.state.turns:
                found.append(outcome.match)
            if len(found) == WARM_UP + MEASURED:
                return found
    return found


def drawing(rules: Ruleset[Any], matches: list[Match]) -> dict[str, float]:
    drawn = []
    encoded = []
    sizes = []
    for match in matches:
        picture, ms = timed(
            partial(render.draw, match.view(), dict(zip(match.state.seats, NAMES, strict=False)))
        )
        finished = Image.open(io.BytesIO(picture.png)).copy()
        encoded.append(timed(partial(finished.save, io.BytesIO(), "PNG", compress_level=2, bits=8))[1])
        drawn.append(ms)
        sizes.append(len(picture.png))
    first = subprocess.run(
        [sys.executable, "-c", _FIRST_MAP, rules.id],
        input=matches[-1].save(),
        capture_output=True,
        check=True,
    )
    return {
        "ms": round(median(drawn[WARM_UP:]), 1),
        "encode_ms": round(median(encoded[WARM_UP:]), 1),
        "kb": round(max(sizes) / 1000),
        "pixels": finished.width * finished.height,
        "first_ms": round(float(first.stdout)),
        "autocomplete_ms": round(max(slowest_completion(match) for match in during_turns(matches[-1])), 1),
    }


def close_ups(game: str, matches: list[Match]) -> dict[str, float]:
    """CPU time over every place: drawn for the first time, and then again at another moment."""
    places = sorted(render.places(game))
    views = cycle([match.view() for match in matches])

    def cpu_ms(place: str) -> float:
        view = next(views)
        began = time.process_time()
        render.draw(view, dict(zip(view.seats, NAMES, strict=False)), zoom=place)
        return 1000 * (time.process_time() - began)

    first = [cpu_ms(place) for place in places]
    again = [cpu_ms(place) for place in reversed(places)]
    return {
        "first_close_up_ms": round(median(first), 1),
        "close_up_ms": round(median(again), 1),
        "close_up_p90_ms": round(quantiles(again, n=10)[-1], 1),
    }


def peak_mb(work: str, games: dict[str, list[Match]]) -> int | None:
    """The most that a new process holds while it draws `maps` or a `replay`. Only Linux tells."""
    if sys.platform != "linux":
        return None
    saves = {game: [match.save() for match in matches] for game, matches in games.items()}
    command = [sys.executable, "-c", _PEAK_MEMORY, work]
    kilobytes = subprocess.run(command, input=pickle.dumps(saves), capture_output=True, check=True).stdout
    return int(kilobytes) // 1024


def during_turns(match: Match) -> list[Match]:
    return [played.before for played in play_out(match, most=200)][::4]


def slowest_completion(match: Match) -> float:
    """With nothing typed, which leaves the most to work out."""
    seat = match.waiting[0]
    asked = [(kind, field.name) for kind in match.offers(seat) for field in fields_of(kind)]
    return max((timed(partial(complete, match, seat, kind, name, {}))[1] for kind, name in asked), default=0)


def peer(pixel_counts: list[float]) -> list[float]:
    """Its time for a picture of each size."""
    widths = [str(round((pixels * _PEER_ASPECT) ** 0.5)) for pixels in pixel_counts]
    with tempfile.TemporaryDirectory() as folder:
        python = f"{folder}/bin/python"
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run(
            [python, "-m", "pip", "install", "--quiet", "diplomacy", "resvg-py"],
            check=True,
            stdout=sys.stderr,
        )
        return list(
            json.loads(
                subprocess.run([python, "-c", _PEER, *widths], stdout=subprocess.PIPE, check=True).stdout
            )
        )


def run() -> dict[str, Any]:
    """The first `peer_ms` is at the first game's size, and each game has one at its own."""
    played = {game: mid_games(rules) for game, rules in RULESETS.items()}
    games = {game: drawing(RULESETS[game], matches) for game, matches in played.items()}
    peers = peer([figures["pixels"] for figures in games.values()])
    for (game, matches), ms in zip(played.items(), peers, strict=True):
        games[game] |= {"peer_ms": ms} | close_ups(game, matches)
    return {
        "peer_ms": peers[0],
        "memory_mb": peak_mb("maps", played),
        "replay_mb": {game: peak_mb("replay", {game: matches}) for game, matches in played.items()},
        **games,
        "boards": board_art.run(),
    }
