"""The real process, over real sockets to the stand-in."""

import asyncio
import json
import os
import sys
from pathlib import Path

import pytest
from sqlalchemy import func, select

from bot.discord.context import community_of
from bot.model.records import Address, Setup
from bot.referee.game.loaded import Caller
from bot.referee.game.table_options import rules_named
from bot.referee.lobby import seating, tables
from bot.referee.people import profiles
from bot.referee.referee import Referee
from bot.store import outbox, schema
from bot.store.database import Database
from scripts.standin.faults import Fault
from scripts.standin.server import StandIn
from tests.engine.diceless.table import position
from tests.referee.scenes import QUIET_TURN

BLUES_TURN = "mobilize; place all Kamchatka; end"
ROOT = Path(__file__).parents[2]


@pytest.fixture
async def start():
    started = []

    async def start(url, *arguments, **settings):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "scripts.standin.launch", url, *arguments),
            env=os.environ | {"PYTHONPATH": str(ROOT), "LOG_LEVEL": "DEBUG"} | settings,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        started.append(process)
        return process

    yield start
    for process in started:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def ending(process):
    output, _ = await asyncio.wait_for(process.communicate(), 90)
    return process.returncode, output.decode()


async def until(condition):
    async with asyncio.timeout(90):
        while not condition():  # noqa: ASYNC110 (the stand-in has no event for this)
            await asyncio.sleep(0.05)


async def seat_three(referee, world, guild, users):
    """A started game in a new thread, with the first user to move."""
    thread = world.add_thread(world.add_channel(guild), "Cold War")
    players = [await profiles.meet(referee, Address("discord", str(user)), "Player") for user in users]
    table = tables.new_table(
        *(players[0], community_of(guild), Setup(), rules_named("diceless")),
        position=json.dumps({"game": "diceless", **position("")}),
        home=Address("discord", str(thread)),
    )
    table.door_notes["card"] = world.post(thread, {})["id"]
    async with referee.create(table) as game:
        for player in players:
            seating.join(game, player)
        seating.start(game, Caller(players[0]))
    return game, thread


async def answer(standin, user, thread, command, **options):
    """Asks again if a busy machine misses Discord's three seconds, in which case nothing was done."""
    for _ in range(10):
        if await (sent := standin.members.slash(user, thread, command, **options)).answered(60):
            return json.dumps(sent.message)
    raise AssertionError(f"/{command} was never answered")


@pytest.mark.long
async def test_a_hosts_first_day(standin, start, brink):
    world = standin.world
    status, said = await ending(await start(standin.url, DISCORD_TOKEN="a-wrong-token"))
    assert status == 2 and len(said.splitlines()) == 1 and "Discord refused DISCORD_TOKEN" in said

    ann, *_ = users = [world.add_user(name) for name in ("Ann", "Bob", "Cy")]
    async with Database(Path("data/brink.db")) as database:
        game, thread = await seat_three(Referee(database), world, world.add_guild(), users)
        standin.faults.queued.append(Fault.UNAVAILABLE)
        bot = await start(standin.url, "serve", DISCORD_TOKEN=standin.token)
        await until(lambda: world.pings and standin.gateway.identifies)

        status, said = await ending(await start(standin.url, DISCORD_TOKEN=standin.token))
        assert status == 2 and len(said.splitlines()) == 1 and "already running" in said
        assert "backups" in await brink("backup") and "no games" in await brink("games")
    await answer(standin, ann, thread, "orders", text=QUIET_TURN)
    await until(lambda: is_asked(world, thread, users[1]))
    bot.terminate()
    status, said = await ending(bot)
    assert status == 0 and said.endswith("Stopped\n") and "Unclosed" not in said and "never" not in said
    assert f"client_id={world.bot_id}" in said.splitlines()[0] and f"Game {game.id}: notice" in said
    assert standin.token not in said and game.table.seed not in said

    synced = world.commands.pop(None)
    again = await start(standin.url, DISCORD_TOKEN=standin.token)
    await until(lambda: standin.gateway.identifies == 2)
    assert synced and not world.commands
    standin.gateway._token = "reset"
    standin.gateway.drop()
    status, said = await ending(again)
    assert status == 2 and "Discord refused DISCORD_TOKEN" in said.splitlines()[-1]


def is_asked(world, thread, user):
    return any(message["content"].startswith(f"<@{user}> **") for message in world.history(thread))


class Ambush(StandIn):
    """Calls `strike` with the sender's host name once Discord has taken a ping, before it says so."""

    strike = None

    async def _serve(self, route, handler, request):
        def handle(call):
            before, result = len(self.world.pings), handler(call)
            if self.strike and len(self.world.pings) > before:
                self.strike(request.url.host)
                self.strike = None
            return result

        return await super()._serve(route, handle, request)


@pytest.mark.long
async def test_two_shards_on_postgresql_and_one_killed_as_it_pings(postgres, start):
    url = await postgres.create()
    async with Ambush(shards=2) as standin, Database(url) as database:
        world, hosts, killed = standin.world, ["127.0.0.1", "localhost"], []
        guilds, users = [world.add_guild(), world.add_guild()], [world.add_user(name) for name in "ABC"]
        shared = {"DISCORD_TOKEN": standin.token, "DATABASE_URL": url, "SHARD_COUNT": "2"}
        bots = [
            await start(standin.url.replace(hosts[0], host), SHARD_IDS=str(n), **shared)
            for n, host in enumerate(hosts)
        ]
        await asyncio.wait_for(standin.gateway.connected(2), 120)  # Both have raced to make the tables.
        referee = Referee(database, linger=0)
        games, threads = zip(
            *[await seat_three(referee, world, guild, users) for guild in guilds], strict=True
        )
        for thread in threads:
            await answer(standin, users[0], thread, "orders", text=QUIET_TURN)
        await until(lambda: all(is_asked(world, thread, users[1]) for thread in threads))

        def strike(host):
            killed.append(hosts.index(host))
            bots[killed[0]].kill()

        standin.strike, before = strike, len(world.pings)
        ordering = asyncio.create_task(answer(standin, users[1], threads[0], "orders", text=BLUES_TURN))
        await until(lambda: killed)
        ordering.cancel()
        await bots[killed[0]].wait()
        left = 1 - killed[0]
        await answer(standin, users[2], threads[left], "say", words="Still here")
        async with asyncio.timeout(90):
            while True:
                async with database.writing() as connection:
                    await outbox.release_all(connection)  # Instead of waiting for the dead one's lease.
                    if not await connection.scalar(select(func.count()).select_from(schema.outbox)):
                        break
                await asyncio.sleep(0.5)

        assert world.deduplicated >= 1, "the survivor sent that ping again"
        green = (await referee.load(games[0].id)).chair("green")
        assert green.wait.deadline and [ping.user for ping in world.pings[before:]] == [users[2]]
        told = ["\n".join(message["content"] for message in world.history(thread)) for thread in threads]
        assert [text.count("mobilizes") for text in told] == [2, 1] and told[left].count("Still here") == 1
        bots[left].terminate()
        status, said = await ending(bots[left])
        assert status == 0 and "ERROR" not in said
