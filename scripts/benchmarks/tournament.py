"""A knockout from sign-up to champion while the process is killed, and one round for a thousand entrants."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from random import Random
from typing import Any

from bot.discord import DOOR
from bot.discord.context import community_of
from bot.model.competitions import UNFINISHED, Competition, Progress
from bot.model.records import Stage
from bot.referee.competitions import loaded, planning, stating
from bot.referee.referee import Referee
from bot.store import outbox
from bot.store.database import Database
from scripts.benchmarks._entrants import Entrants
from scripts.benchmarks._installation import Installation, installed
from scripts.benchmarks._large_round import time_large_round
from scripts.standin.world import Json, World

TERMS = {
    "title": "Open",
    "game": "classic",
    "table_size": 4,
    "closes": "1m",
    "check_in": "10m",
    "turn_clock": "1m",
    "time_limit": "20m",
    "options": "setup=quick rounds=1 misses=1",
}
"""A minute is the shortest clock that Brink allows. The check-in ends as soon as all have answered."""
LIVES = (1, 12)
"""The least and the most seconds from a start to a kill, unless a round is being made."""
KILLS_BY_ROUND = (5, 8, 10, 12)
"""How many there may have been by the draw, and by the end of each round. So they are spread over it all."""
LOOK_EVERY = 0.2


def round_in_the_making(record: Competition, now: float) -> int | None:
    """Its number, while tables are being planned or some of their games have yet to start."""
    unmade = [each.round for each in record.fixtures if each.progress in (Progress.WAITING, Progress.OPENING)]
    if planning.is_due(record, now) and not record.is_drawn:
        return 0
    return min(unmade, default=None)


class Killer:
    def __init__(self, brink: Installation, store: Referee, chance: Random) -> None:
        self.brink = brink
        self.store = store
        self.chance = chance
        self.kills = 0
        self.in_a_round: Counter[int] = Counter()

    async def record(self) -> Competition:
        return (await loaded.load(self.store, 1)).record

    async def _wait_for_moment(self) -> None:
        """Each round's making is struck once, and the other moments are left to chance."""
        dies_at = time.monotonic() + self.chance.uniform(*LIVES)
        while True:
            record = await self.record()
            making = round_in_the_making(record, time.time())
            if making is not None and not self.in_a_round[making]:
                return await asyncio.sleep(self.chance.uniform(0, 0.3))
            reached = max((fixture.round for fixture in record.fixtures), default=0)
            allowed = KILLS_BY_ROUND[-1 if record.phase not in UNFINISHED else reached]
            if self.kills >= allowed and record.phase not in UNFINISHED:
                return None
            if self.kills >= allowed:
                dies_at = time.monotonic() + self.chance.uniform(*LIVES)
            elif dies_at <= time.monotonic():
                return None
            await asyncio.sleep(LOOK_EVERY)

    async def _kill(self) -> None:
        await self.brink.kill()
        self.kills += 1
        if (making := round_in_the_making(await self.record(), time.time())) is not None:
            self.in_a_round[making] += 1
        # Each process must recover the file by itself, so no connection of ours outlives a kill.
        await self.store.database.close()
        await self.brink.start()
        await self.brink.connected()

    async def until_over(self) -> None:
        while (await self.record()).phase in UNFINISHED or self.kills < KILLS_BY_ROUND[-1]:
            await self._wait_for_moment()
            await self._kill()


async def all_delivered(store: Referee) -> None:
    while await store.read(outbox.next_due, [DOOR], 1):  # noqa: ASYNC110
        await asyncio.sleep(1)


def repeats(things: Iterable[object]) -> int:
    return sum(count - 1 for count in Counter(things).values())


def saying(messages: Iterable[Json], words: str) -> list[Json]:
    return [message for message in messages if words in message["content"]]


async def audit(store: Referee, world: World, channel: int) -> dict[str, Any]:
    """From what the stand-in holds and the stored games, and not from the competition's word alone."""
    record = (await loaded.load(store, 1)).record
    tables = await store.tables_in(community_of(int(world.channel(channel)["guild_id"])), list(Stage))
    threads = [each for each in world.channels.values() if each.get("parent_id") == str(channel)]
    posts = world.history(channel)
    words = [each for each in posts if each["content"]]
    results = [
        len(saying(posts, f"{stating.label(record, each)}: ")) for each in record.fixtures if each.game
    ]
    openings = [len(saying(world.history(int(each["id"])), "has begun")) for each in threads]
    doubled = {
        "games": repeats(table.title for table in tables.values()),
        "threads": repeats(thread["name"] for thread in threads),
        "results": sum(max(0, count - 1) for count in results),
        "announcements": repeats(each["content"] for each in words) + sum(max(0, n - 1) for n in openings),
        "cards": max(0, sum(bool(each["embeds"]) for each in posts) - 1),
    }
    champions = record.seasons[0].champions if record.seasons else []
    is_crowned = bool(champions and saying(posts, "The champion of"))
    return {
        "players": sum(map(len, record.divisions)),
        "finished": is_crowned and all(table.stage is Stage.OVER for table in tables.values()),
        "organiser_actions": len(record.rulings),
        "doubled": sum(doubled.values()),
        "doubled_by_kind": doubled,
        "unannounced": results.count(0) + openings.count(0),
        "games": len(tables),
        "log_entries": sum(table.logged for table in tables.values()),
        "withdrawn": len(record.with_status("withdrawn")),
        "forfeits": sum(len(each.entries) - sum(map(len, each.places)) for each in record.fixtures),
    }


async def prove(players: int, silent: int, seed: int, patience: float) -> dict[str, Any]:
    chance = Random(seed)
    began = time.monotonic()
    async with installed(seed) as brink:
        world = brink.discord.world
        channel = world.add_channel(world.add_guild())
        await brink.start()
        await brink.connected()
        store = Referee(Database(brink.url))
        entrants = Entrants(brink, store, channel, chance)
        killer = Killer(brink, store, chance)
        try:
            await entrants.announce(TERMS | {"cap": players})
            await entrants.sign_up(players + 2, silent)
            playing = asyncio.create_task(entrants.take_part())
            with suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    await killer.until_over()
                    await all_delivered(store)
            playing.cancel()
            with suppress(asyncio.CancelledError):
                await playing
            figures = await audit(store, world, channel)
        finally:
            await store.database.close()
        return figures | {
            "organiser_actions": max(figures["organiser_actions"], entrants.organisers_requests()),
            "kills": killer.kills,
            "kills_while_making_a_round": killer.in_a_round.total(),
            "silent": silent,
            "rate_limit_violations": brink.discord.rate_limits.violations,
            "errors_logged": len(brink.errors()),
            "seconds": round(time.monotonic() - began),
        }


def run() -> dict[str, Any]:
    figures = asyncio.run(prove(players=64, silent=6, seed=1, patience=900))
    return figures | {"large_round": asyncio.run(time_large_round(entrants=1000, rounds_played=4))}
