"""The real process makes a late round of a very large Swiss, while people at another table go on playing."""

import asyncio
import time
from random import Random
from typing import Any

from bot.discord import DOOR
from bot.discord.context import community_of
from bot.model.competitions import Competition, Entry, Phase, Progress, Terms
from bot.model.records import DAY, Address, Profile
from bot.referee.competitions import announcing, loaded, planning
from bot.referee.referee import Referee
from bot.store import people
from bot.store.database import Database
from engine import RULESETS
from engine.core.phrasing import spell
from scripts.benchmarks._installation import Installation, installed
from scripts.benchmarks._tables import next_move, start_game, users_of
from scripts.standin.stalls import longest_stall
from scripts.standin.world import World

ORDERS_TO_WARM_UP = 30
PAUSE = 0.05


async def paused_between_rounds(
    store: Referee, world: World, channel: int, entrants: int, played: int
) -> int:
    """Its earlier rounds were paired as Brink pairs them, and won by lot."""
    chance = Random(1)
    async with store.database.writing() as connection:
        profiles = [Profile(name=f"Entrant {number}") for number in range(entrants)]
        for profile in profiles:
            profile.accounts = {DOOR: str(world.add_user(profile.name))}
        field = [await people.add(connection, profile) for profile in profiles]
    community = community_of(int(world.channel(channel)["guild_id"]))
    draft = await announcing.draft(store, field[0], community, RULESETS["classic"], Terms(format="swiss"))
    made = await announcing.create(store, draft, home=Address(DOOR, str(channel)))
    async with loaded.edit(store, made.id) as competition:
        record = competition.record
        record.entries = [Entry(id=number, people=[each.id]) for number, each in enumerate(field, 1)]
        record.phase = Phase.RUNNING
        record.closes = None
        record.paused_until = competition.now + DAY
        for _ in range(played):
            for fixture in planning.plan(record, [], competition.now).fixtures:
                fixture.id = len(record.fixtures) + 1
                fixture.progress = Progress.DONE
                fixture.places = [[each] for each in chance.sample(fixture.entries, len(fixture.entries))]
                record.fixtures.append(fixture)
    return made.id


def cpu_for_plan(record: Competition) -> float:
    """The worker's own job, without the starting of its process."""
    began = time.process_time()
    planning.plan(record, [], time.time())
    return time.process_time() - began


async def one_order(brink: Installation, store: Referee, number: int, chance: Random) -> float:
    """How long its answer took."""
    game = await store.load(number)
    assert game is not None and game.table.home is not None
    seat = game.match.waiting[0]
    text = spell(next_move(game.match, seat, chance).order)
    sent = brink.discord.members.slash(users_of(game)[seat], int(game.table.home.place), "orders", text=text)
    await sent.answered()
    assert sent.answer_seconds is not None
    await asyncio.sleep(PAUSE)
    return sent.answer_seconds


async def time_large_round(entrants: int, rounds_played: int) -> dict[str, Any]:
    chance = Random(1)
    async with installed() as brink:
        world = brink.discord.world
        channel = world.add_channel(world.add_guild())
        store = Referee(Database(brink.url))
        try:
            await store.open(serving=False)
            number = await paused_between_rounds(store, world, channel, entrants, rounds_played)
            planning_cpu = cpu_for_plan((await loaded.load(store, number)).record)
            other = (await start_game(store, world, channel, RULESETS["classic"])).id
            await brink.start(noting_stalls=True)
            await brink.connected()
            while not brink.discord.members.has_command("orders"):  # noqa: ASYNC110
                await asyncio.sleep(PAUSE)
            before = [await one_order(brink, store, other, chance) for _ in range(ORDERS_TO_WARM_UP)]
            async with loaded.edit(store, number) as competition:
                # The process hears of another's change only at its next look, which is within 5 seconds.
                due = competition.record.paused_until = competition.now + 6
            await asyncio.sleep(due - time.time())
            since = time.monotonic()
            meanwhile = []
            while not (made := (await loaded.load(store, number)).record.fixtures[-1]).is_open:
                meanwhile.append(await one_order(brink, store, other, chance))
                assert time.time() < due + 120, "The round wasn't made."
        finally:
            await store.database.close()
        return {
            "entrants": entrants,
            "round": made.round,
            "seconds": round(made.since - due, 2),
            "planning_cpu_seconds": round(planning_cpu, 2),
            "orders_meanwhile": len(meanwhile),
            "slowest_answer_ms": round(1000 * max(meanwhile)),
            "slowest_answer_before_ms": round(1000 * max(before[1:])),
            "longest_stall_ms": round(1000 * longest_stall(brink.stalls, since).seconds),
            "errors_logged": len(brink.errors()),
        }
