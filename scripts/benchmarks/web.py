"""The web page, from the real process: its first load, its taps, and 500 spectators on one game."""

import asyncio
from collections import defaultdict
from typing import Any, NamedTuple

from bot.web.routes import STATIC
from engine.core.phrasing import spell
from scripts.benchmarks import _pages
from scripts.benchmarks._crowd import Copy, recorded
from scripts.benchmarks._gallery import gallery, watched_copy
from scripts.benchmarks._pages import Page
from scripts.benchmarks._requests import milliseconds
from scripts.benchmarks._serving import Serving, serving

_FETCHED = (".html", ".js", ".css", ".woff2", ".svg", ".png")


class Plan(NamedTuple):
    recorded: int = 250
    orders: int = 100
    """Of each game: the last that were recorded."""
    spectators: int = 500
    seconds: float = 20
    order_every: float = 2


async def first_load(page: Page) -> int:
    """The bytes of all the page's files, the board, and the state twice, as they are sent."""
    files = [f"/static/{file.relative_to(STATIC)}" for file in STATIC.rglob("*") if file.suffix in _FETCHED]
    total = 0
    for path in (*files, *(f"{page.path}api/{name}" for name in ("board", "state", "state"))):
        async with page.http.get(path, auto_decompress=False) as response:
            total += len(await response.read())
    return total


async def play(bot: Serving, copy: Copy) -> tuple[int, dict[str, list[float]]]:
    """The first load, and the taps' times. Before each order a place is tapped, and then a kind of order."""
    found = await _pages.links_to(bot.brink, copy.game)
    async with _pages.opened(found[copy.run[0].seat]) as page:
        size = await first_load(page)
    times = defaultdict(list)
    for number, moment in enumerate(copy.run):
        async with _pages.opened(found[moment.seat]) as page:
            state = await page.ask("state")
            if places := state["you"]["places"]:
                await page.ask("place", name=places[number % len(places)])
                times["place"].append(page.seconds)
            if verbs := [kind["verb"] for kind in state["you"]["kinds"] if not kind["is_whole"]]:
                await page.act(state, "pick", verb=verbs[number % len(verbs)])
                times["menu"].append(page.seconds)
            result = await page.act(state, "write", text=spell(moment.order))
            if result["refused"]:
                raise RuntimeError(f"{spell(moment.order)} was refused: {result['refused']}")
            times["order"].append(page.seconds)
    return size, times


def spread(times: list[float]) -> dict[str, Any]:
    return {"taps": len(times), "p50_ms": milliseconds(times, 0.5), "p99_ms": milliseconds(times, 0.99)}


async def measure(plan: Plan) -> dict[str, Any]:
    async with recorded(plan.recorded) as recordings:
        copies = {name: Copy(moments[-plan.orders :]) for name, moments in recordings.games.items()}
        watched = watched_copy(recordings)
        async with serving(recordings, [*copies.values(), watched], 5, settings=_pages.settings()) as bot:
            games: dict[str, dict[str, Any]] = {}
            by_kind: dict[str, list[float]] = defaultdict(list)
            for name, copy in copies.items():
                began = bot.clocks()
                size, times = await play(bot, copy)
                cpu = bot.clocks().since(began).bot
                for kind, seconds in times.items():
                    by_kind[kind] += seconds
                taps = [each for seconds in times.values() for each in seconds]
                games[name] = {"first_load_kb": round(size / 1000), **spread(taps)}
                games[name]["cpu_ms_a_tap"] = round(1000 * cpu / len(taps), 1)
            async with gallery(bot.brink, watched, plan.spectators, plan.order_every) as crowd:
                began = bot.clocks()
                await asyncio.sleep(plan.seconds)
                shares = bot.clocks().since(began).shares()
            return {
                "first_load_kb": max(each["first_load_kb"] for each in games.values()),
                "tap_p99_ms": milliseconds((each for times in by_kind.values() for each in times), 0.99),
                "errors": bot.logged_errors(),
                "taps": {kind: spread(times) for kind, times in by_kind.items()},
                "games": games,
                "spectators": crowd.figures() | shares,
            }


def run() -> dict[str, Any]:
    return asyncio.run(measure(Plan()))
