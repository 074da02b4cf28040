"""The loopback stand-in, spoken to by a real discord.py client over real sockets."""

import asyncio
import contextlib
import sys
from pathlib import Path

import aiohttp
import discord
import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route

from scripts.standin import interactions, launch
from scripts.standin.faults import Fault, Faults
from scripts.standin.rate_limits import Limit, RateLimits, TooManyRequests
from scripts.standin.server import StandIn
from scripts.standin.world import FORUM
from tests.rigs.toy_bot import ToyBot, board


@pytest.fixture
async def standin(monkeypatch):
    for owner, name in (Route, "BASE"), (discord.Asset, "BASE"), (DiscordWebSocket, "DEFAULT_GATEWAY"):
        monkeypatch.setattr(owner, name, getattr(owner, name))
    monkeypatch.setattr(interactions, "ACKNOWLEDGE_SECONDS", 60)  # a busy machine must not fail a test
    async with StandIn() as standin:
        launch.point_discord_at(standin.url)
        standin.channel = standin.world.add_channel(standin.world.add_guild())
        standin.ann = standin.world.add_user("Ann")
        yield standin
    assert not standin.unknown_routes


@contextlib.asynccontextmanager
async def running(standin, shards=1):
    async with ToyBot(shards) as bot:
        await bot.login(standin.token)
        connection = asyncio.create_task(bot.connect())
        await bot.wait_until_ready()
        yield bot
    await connection


async def done(record):
    assert await record.answered()
    return record


async def test_every_kind_of_interaction_is_answered_and_timed(standin):
    members, world, ann = standin.members, standin.world, standin.ann
    async with running(standin) as bot:
        started = await done(members.slash(ann, standin.channel, "game new", rival=ann))
        assert 0 < started.ack_seconds < started.answer_seconds
        await bot.drain()
        [ping] = world.pings
        assert ping.user == ann and bot.get_channel(ping.channel).name == "War"
        panel = (await done(members.press(ann, world.message(ping.channel, ping.message), "Play"))).message
        [picture] = panel["attachments"]
        assert (picture["description"], picture["size"]) == ("An empty sea", len(board().fp.read()))
        assert len(world.history(ping.channel)) == 1
        modal = await done(members.press(ann, panel, "Type"))
        assert (await done(members.submit(modal, "nuke Peru"))).message["content"] == "Heard nuke Peru"
        await done(members.pick(ann, panel, "Peru (60%)"))
        assert panel["content"] == "Attacking Peru"
        offered = await done(members.autocomplete(ann, world.dm_channel(ann), "attack", "land", "P"))
        assert offered.choices == [{"name": "Peru", "value": "peru"}]


async def test_a_late_acknowledgement_is_refused(standin):
    async with running(standin):
        late = standin.members.slash(standin.ann, standin.channel, "attack", land="Peru")
        late.sent_at -= 61
        assert not await late.answered()
        while not standin.statuses[404]:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert late.ack_seconds is None and standin.world.history(standin.channel) == []


async def test_shards_resume_and_get_what_they_missed(standin, monkeypatch):
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda self: 0)
    channels = [standin.channel, standin.world.add_channel(standin.world.add_guild("Other"))]
    async with running(standin, shards=2) as bot:
        assert sorted(guild.shard_id for guild in bot.guilds) == [0, 1]
        standin.gateway.drop()
        for missed in [standin.members.slash(standin.ann, c, "attack", land="Peru") for c in channels]:
            await done(missed)
        assert (standin.gateway.identifies, standin.gateway.resumes) == (2, 2)
        assert [len(standin.world.history(channel)) for channel in channels] == [1, 1]


async def test_faults_reach_the_bot_and_a_nonce_makes_resending_safe(standin):
    async with running(standin) as bot:
        channel = bot.get_channel(standin.channel)
        standin.rate_limits.each_route = Limit(50, 5)
        for fault, error in {
            Fault.FORBIDDEN: discord.Forbidden,
            Fault.UNAVAILABLE: discord.DiscordServerError,
            Fault.DROP_BEFORE: aiohttp.ClientError,
            Fault.DROP_AFTER: aiohttp.ClientError,
        }.items():
            standin.faults.queued.append(fault)
            with pytest.raises(error):
                await channel.send("Your turn", nonce="row-1")
            assert len(standin.world.history(channel.id)) == (fault is Fault.DROP_AFTER)
        standin.faults.queued.append(Fault.RATE_LIMITED)
        await channel.send("Your turn", nonce="row-1")
        assert [message.content async for message in channel.history()] == ["Your turn"]
        assert (standin.statuses[429], standin.rate_limits.violations) == (1, 0)


async def test_threads_archive_lock_and_vanish(standin):
    world = standin.world
    forum = world.add_channel(next(iter(world.guilds)), kind=FORUM)
    async with running(standin) as bot:
        thread, card = await bot.get_channel(forum).create_thread(name="War", content="Card", file=board())
        await thread.edit(archived=True)
        with pytest.raises(discord.HTTPException, match="50083"):
            await card.edit(content="New card")
        await thread.send("Your turn")
        assert (await card.edit(content="New card")).attachments[0].filename == "board.png"
        world.edit_thread(thread.id, locked=True)
        with pytest.raises(discord.Forbidden, match="160005"):
            await thread.send("Your turn")
        world.delete_channel(thread.id)
        with pytest.raises(discord.NotFound, match="10003"):
            await thread.send("Your turn")


async def test_the_headers_let_discord_py_keep_to_a_channels_limit(standin):
    standin.rate_limits.each_route = Limit(2, 0.2)
    async with running(standin) as bot:
        for number in range(5):
            await bot.get_channel(standin.channel).send(str(number))
    assert (len(standin.world.history(standin.channel)), standin.rate_limits.violations) == (5, 0)


def test_requests_past_a_limit_are_refused_and_counted():
    time = [0.0]
    limits = RateLimits(clock=lambda: time[0])
    left = [limits.admit("post", "a", interaction=False)["X-RateLimit-Remaining"] for _ in range(5)]
    assert left == list("43210")
    with pytest.raises(TooManyRequests, match="user"):
        limits.admit("post", "a", interaction=False)
    time[0] = 5
    for channel in ["a", *map(str, range(49))]:
        limits.admit("post", channel, interaction=False)
    with pytest.raises(TooManyRequests, match="global"):
        limits.admit("post", "b", interaction=False)
    limits.admit("edit", "token", interaction=True)
    assert limits.violations == 2


def test_a_seed_fixes_the_faults():
    def run(seed):
        faults = Faults(seed)
        faults.rates = {Fault.DROP_AFTER: 0.2, Fault.BAD_GATEWAY: 0.2}
        assert not any(faults.draw("/users/@me") for _ in range(50))
        return [faults.draw("/channels/1/messages") for _ in range(50)]

    assert run(1) == run(1) != run(2)
    assert set(run(1)) == {None, Fault.DROP_AFTER, Fault.BAD_GATEWAY}


async def test_a_wrong_token_fails_to_log_in(standin):
    async with ToyBot() as bot:
        with pytest.raises(discord.LoginFailure):
            await bot.login("wrong")
    async with aiohttp.ClientSession() as session, session.ws_connect(standin.gateway.url) as socket:
        await socket.receive()
        await socket.send_json({"op": 2, "d": {"token": "wrong"}})
        assert (await socket.receive()).data == 4004


async def test_the_launcher_runs_an_entry_point_against_the_stand_in(standin):
    code = "from scripts.standin import launch; launch.main('tests.rigs.toy_bot:main')"
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", code, standin.url, standin.token, cwd=Path(__file__).parents[2]
    )
    try:
        async with asyncio.timeout(60):
            await standin.gateway.connected()
        reply = await done(standin.members.slash(standin.ann, standin.channel, "attack", land="Peru"))
        assert reply.message["content"] == "Ann attacks Peru"
    finally:
        process.kill()
        await process.wait()


def test_the_launcher_refuses_any_other_host():
    before = Route.BASE
    with pytest.raises(SystemExit, match="loopback"):
        launch.point_discord_at("http://example.invalid")
    assert before == Route.BASE
