"""Games of every kind, played while the process is killed at random moments and Discord fails."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from itertools import cycle, islice
from random import Random
from typing import Any

from bot.referee.referee import Referee
from bot.store.database import Database
from engine import RULESETS
from scripts.benchmarks._installation import LAUNCHER, Installation, installed
from scripts.benchmarks._players import Players
from scripts.benchmarks._reports import audit
from scripts.benchmarks._tables import start_game
from scripts.standin.faults import Fault

FAULT_RATE = 0.015
"""Of each of the eight faults, on every request but logging in."""
MOST_REQUESTS = 120
"""A life is counted in the bot's requests, so that a slow machine sees as much play as a fast one."""
LONGEST_LIFE = 5
PAUSE = 0.05
REPORTS = ("report_lines", "report_lines_lost", "report_lines_doubled", "reports_edited")


async def a_while(brink: Installation, chance: Random) -> None:
    answered = brink.discord.statuses
    until = answered.total() + chance.randrange(MOST_REQUESTS)
    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_LIFE):
            while answered.total() < until:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
    await asyncio.sleep(chance.uniform(0, 0.05))


async def one_life(brink: Installation, tables: list[Players], chance: Random) -> None:
    """Start the process, play, and kill it.

    One in ten is killed as it starts, and one in ten loses the gateway.
    """
    await brink.start()
    if chance.random() < 0.1:
        await asyncio.sleep(chance.uniform(0, 1.5))
        await brink.kill()
        return
    await brink.connected()
    life = asyncio.get_running_loop().create_future()

    async def keep_playing(players: Players) -> None:
        while not (life.done() or players.finished):
            await players.play(life)
            await asyncio.sleep(PAUSE)

    async with asyncio.TaskGroup() as group:
        for players in tables:
            group.create_task(keep_playing(players))
        await a_while(brink, chance)
        if chance.random() < 0.1:
            brink.discord.gateway.drop()
            await a_while(brink, chance)
        await brink.kill()
        life.set_result(None)


async def goes_on(players: Players, patience: float) -> None:
    """With the faults over, everyone awaited must be pinged, and an order must be played and reported."""
    played = False
    life = asyncio.get_running_loop().create_future()
    with suppress(TimeoutError):
        async with asyncio.timeout(patience):
            while not players.finished and (players.unpinged() or not played):
                played = played or (not players.unpinged() and await players.play(life))
                await asyncio.sleep(PAUSE)
    if not players.astray:
        unpinged = len(players.unpinged())
        players.tally.update(unpinged=unpinged, stuck=not (played or unpinged or players.finished))


async def prove(
    kills: int, games: int, seed: int, patience: float, launcher: str = LAUNCHER
) -> dict[str, Any]:
    chance = Random(seed)
    async with installed(seed, launcher) as brink:
        discord = brink.discord
        store = Referee(Database(brink.url), seeds=lambda: str(chance.random()))
        try:
            await store.open(serving=False)
            channel = discord.world.add_channel(discord.world.add_guild())
            tables = [
                Players(brink, store, await start_game(store, discord.world, channel, rules), Random(seed))
                for rules in islice(cycle(RULESETS.values()), games)
            ]
            # Each process must recover the file by itself, so no connection of ours outlives a kill.
            await store.database.close()
            discord.faults.paths = re.compile("/(channels|interactions|webhooks)/")
            discord.faults.rates = dict.fromkeys(Fault, FAULT_RATE)
            for _ in range(kills):
                await one_life(brink, tables, chance)
                await store.database.close()
            discord.faults.rates = {}
            await brink.start()
            await brink.connected()
            await asyncio.gather(*(goes_on(players, patience) for players in tables))
            for players in tables:
                players.tally += await audit(store, discord.world, players.game)
        finally:
            await store.database.close()
        tally = sum((players.tally for players in tables), Counter())
        pinged_twice = sum(players.pinged_twice() for players in tables if not players.astray)
        tally["doubled"] += pinged_twice
        return {
            "kills": kills,
            **{name: tally[name] for name in ("lost", "doubled", "unpinged", "stuck")},
            "doubled_pings": pinged_twice,
            **{name: tally[name] for name in REPORTS},
            "games": games,
            "orders": {
                game: sum(players.tally["orders"] for players in tables if players.match.rules.id == game)
                for game in RULESETS
            },
            "played_but_unanswered": tally["unanswered"],
            "double_clicks": tally["double_clicks"],
            "pings": len(discord.world.pings),
            "repeats_dropped_by_nonce": discord.world.deduplicated,
            "faults": {fault.name.lower(): discord.faults.injected[fault] for fault in Fault},
            "errors_logged": len(brink.errors()),
        }


def run() -> dict[str, Any]:
    return asyncio.run(prove(kills=200, games=15, seed=1, patience=60))
