"""The real process against the stand-in: kills, Discord's faults and limits, and a disk with no room."""

import asyncio
import re
import sys
from random import Random

import discord
import pytest
from discord.http import Route

from bot.discord.pacing import REQUESTS_A_SECOND, paced
from bot.referee.referee import Referee
from bot.store.database import Database
from engine import RULESETS
from scripts.benchmarks import faults
from scripts.benchmarks._installation import installed
from scripts.benchmarks._players import Players
from scripts.benchmarks._tables import start_game
from scripts.standin.faults import Fault
from scripts.standin.server import API, StandIn


@pytest.mark.long
async def test_no_order_or_ping_is_lost_or_doubled_across_kills_and_discords_faults():
    figures = await faults.prove(kills=3, games=len(RULESETS), seed=3, patience=120)
    assert [figures[name] for name in ("lost", "doubled", "unpinged", "stuck")] == [0, 0, 0, 0]
    assert all(figures["orders"].values()) and figures["pings"]
    assert figures["report_lines"] and figures["report_lines_lost"] == figures["report_lines_doubled"] == 0


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files")
async def test_a_full_disk_does_nothing_and_says_so_and_play_goes_on_once_there_is_room():
    import resource

    async with installed() as brink, Database(brink.url) as database:
        world, store = brink.discord.world, Referee(database)
        await store.open(serving=False)
        game = await start_game(store, world, world.add_channel(world.add_guild()), RULESETS["diceless"])
        players, life = Players(brink, store, game, Random(0)), asyncio.Future()
        await brink.start()
        await brink.connected()
        await faults.goes_on(players, patience=120)

        room = resource.prlimit(brink.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(brink.process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
        assert not await players.play(life)
        answer = [*brink.discord.members.interactions.values()][-1].message["content"]
        assert answer.startswith("Nothing was done: I can't use my storage")

        resource.prlimit(brink.process.pid, resource.RLIMIT_FSIZE, room)
        # An acknowledgement that arrives, though its answer is lost, must not leave the player at "thinking".
        brink.discord.faults.paths = re.compile("/interactions/")
        brink.discord.faults.queued.append(Fault.DROP_AFTER)
        assert await players.play(life)
        assert +players.tally == {"orders": 2}


async def test_a_burst_of_requests_stays_under_discords_global_limit(monkeypatch):
    async with StandIn() as stand_in:
        monkeypatch.setattr(Route, "BASE", stand_in.url + API)
        world = stand_in.world
        threads = [world.add_channel(world.add_guild()) for _ in range(REQUESTS_A_SECOND + 20)]
        async with discord.Client(intents=discord.Intents.none(), http_trace=paced()) as client:
            await client.login(stand_in.token)
            await asyncio.gather(*(client.get_partial_messageable(thread).send("Hi") for thread in threads))
        assert stand_in.rate_limits.violations == 0 and all(map(world.history, threads))
