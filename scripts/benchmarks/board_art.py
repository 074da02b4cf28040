"""Importing and drawing uploaded boards. `render` includes it. It takes CPU times, and needs Linux.

It makes its own boards, and also takes every .map file under the folder that BENCH_BOARDS names.
"""

import io
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median
from typing import Any

from PIL import Image

import render
from bot.referee.boards.sources import source_at
from engine import RULESETS, Match, View
from engine.core.board_data import BoardData
from engine.core.refusal import Refusal
from engine.core.simulation import play_out
from scripts.benchmarks._made_boards import bricks, file_of, index_picture, outline_picture

Sources = dict[str, tuple[BoardData, bytes | None, tuple[int, ...] | None]]

BOARDS_IN_PLAY = 300
_MOMENTS = 12
_PEAK = 'int(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1]) // 1024'

_IMPORT = f"""
import pathlib, pickle, re, sys, time
from render.boards.baking import bake
board, art, _ = bake(*pickle.load(sys.stdin.buffer))
pickle.dump((board, art, time.process_time(), {_PEAK}), sys.stdout.buffer)
"""

_MANY_BOARDS = f"""
import pathlib, pickle, re, sys
import msgspec, render
from render.core.packed import Art
drawn = pickle.load(sys.stdin.buffer)
peaks = {{}}
for number in range(1, {BOARDS_IN_PLAY} + 1):
    view, art = drawn[number % len(drawn)]
    # Each differs from all the others, so that nothing is shared in any cache.
    view = view.on(msgspec.structs.replace(view.board_data, title=str(number)))
    unpacked = msgspec.msgpack.decode(art, type=Art)
    unpacked.layout.spots[str(number)] = 0, 0
    art = msgspec.msgpack.encode(unpacked)
    render.draw(view, {{}}, art=art)
    render.draw(view, {{}}, art=art, zoom=view.board_data.territories[number % 8].name)
    if number % 100 == 0:
        peaks[number] = {_PEAK}
pickle.dump(peaks, sys.stdout.buffer)
"""


def _in_a_new_process(code: str, given: object) -> Any:
    command = [sys.executable, "-c", code]
    return pickle.loads(
        subprocess.run(command, input=pickle.dumps(given), stdout=subprocess.PIPE, check=True).stdout
    )


def made() -> Sources:
    small = bricks(7, 6)
    large = bricks(18, 14)
    largest = bricks(30, 20, block=5)
    return {
        "42, outline": (small, file_of(outline_picture(small)), None),
        "42, no picture": (small, None, None),
        "252, index": (large, file_of(index_picture(large)), tuple(range(1, 253))),
        "600, outline": (largest, file_of(outline_picture(largest)), None),
        "600, no picture": (largest, None, None),
    }


def found(folder: Path) -> Sources:
    sources = {str(path.relative_to(folder)): source_at(path) for path in sorted(folder.rglob("*.map"))}
    return {name: (each.board, each.picture, each.numbers) for name, each in sources.items()}


def _moments(board: BoardData) -> Iterator[View[Any]]:
    match = Match.start(RULESETS["nuclear"].on(board), 3, "board art").match
    for played in islice(play_out(match), 0, 8 * _MOMENTS, 8):
        yield played.outcome.match.view()


def _measured(source: object) -> tuple[dict[str, float], tuple[View[Any], bytes] | None]:
    board, art, seconds, megabytes = _in_a_new_process(_IMPORT, source)
    figures = {"import_s": round(seconds, 1), "import_mb": megabytes, "art_kb": len(art) // 1000}
    try:
        views = list(_moments(board))
    except Refusal:
        return figures, None  # no game on it could end
    drawn = []
    encoded = []
    for view in views:
        began = time.process_time()
        png = render.draw(view, {}, art=art).png
        drawn.append(time.process_time() - began)
        finished = Image.open(io.BytesIO(png)).copy()
        began = time.process_time()
        finished.save(io.BytesIO(), "PNG", compress_level=2, bits=8)
        encoded.append(time.process_time() - began)
    figures["ms"] = round(1000 * median(drawn), 1)
    figures["over_encoding"] = round(median(drawn) / median(encoded), 2)
    figures["kb"] = len(png) // 1000
    return figures, (views[-1], art)


def run() -> dict[str, Any]:
    own = {name: _measured(source) for name, source in made().items()}
    figures: dict[str, Any] = {name: each for name, (each, _) in own.items()}
    figures["peak_mb_after_boards"] = _in_a_new_process(_MANY_BOARDS, [drawn for _, drawn in own.values()])
    if folder := os.environ.get("BENCH_BOARDS"):
        real = [_measured(source)[0] for source in found(Path(folder)).values()]
        columns = {key: [each[key] for each in real if key in each] for key in max(real, key=len)}
        figures["folder"] = {"boards": len(real)} | {
            key: {"median": round(median(values), 2), "worst": max(values)} for key, values in columns.items()
        }
    return figures
