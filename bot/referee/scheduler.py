"""The one background task: it wakes the games that are due and delivers the outbox, all from stored rows."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from contextlib import suppress
from typing import Generic, TypeVar

from sqlalchemy.exc import SQLAlchemyError

from bot.model.records import DAY, MINUTE, Trouble, TroubleKind
from bot.referee import closing
from bot.referee.boards import library
from bot.referee.clocks import absence, deadlines, outages, waits
from bot.referee.competitions import advancing
from bot.referee.game.loaded import LoadedGame
from bot.referee.outbox.delivery import Delivery
from bot.referee.outbox.parcels import Courier
from bot.referee.play import computers
from bot.referee.referee import Referee
from bot.store import competitions, facts, games, outbox, packing
from bot.store.faults import is_passing

log = logging.getLogger(__name__)

K = TypeVar("K")

POLL = 5
"""The longest sleep, which is how soon the work of other processes is noticed."""
REST = 0.1
"""The shortest, so that a burst of orders shares one look at the queues."""
BEAT = 15
GAMES_AT_ONCE = 16
COMPETITIONS_AT_ONCE = 4
COMPETITION_RETRY = 5 * MINUTE
LANES_AT_ONCE = 32
SLOW_LANE = 3
"""Seconds, after which a lane that is still held up gives its place to another."""
MOST_SLOW_LANES = 256
RECEIPTS_KEPT = 90 * DAY
PACK_EVERY = 15 * MINUTE
_LOOK_AHEAD = 200


class _Tasks(Generic[K]):
    """So many tasks at once, and one for each key. Up to `most_slow` that drag on aren't counted."""

    def __init__(self, most: int, work: Callable[[K], Awaitable[None]], most_slow: int = 0) -> None:
        self.running: dict[K, asyncio.Task[None]] = {}
        self.has_failed = False
        self._most = most
        self._most_slow = most_slow
        self._work = work
        self._began: dict[K, float] = {}

    def start(self, due: Mapping[K, float], now: float, besides: Collection[K] = ()) -> None:
        ready = [
            key for key, at in due.items() if at <= now and key not in self.running and key not in besides
        ]
        slow = sum(time.monotonic() - self._began[key] > SLOW_LANE for key in self.running)
        room = self._most + min(slow, self._most_slow) - len(self.running)
        for key in ready[: max(0, room)]:
            self._began[key] = time.monotonic()
            self.running[key] = asyncio.create_task(self._run(key))

    async def _run(self, key: K) -> None:
        try:
            await self._work(key)
        except Exception:
            log.exception("Work that was due has failed, and will be tried again")
            self.has_failed = True
        finally:
            del self.running[key], self._began[key]

    async def cancel(self) -> None:
        for task in self.running.values():
            task.cancel()
        await asyncio.gather(*self.running.values(), return_exceptions=True)
        self.running.clear()  # One that never began hasn't removed itself.


class Scheduler:
    def __init__(self, referee: Referee, couriers: Mapping[str, Courier]) -> None:
        self.referee = referee
        self.delivery = Delivery(referee, couriers)
        self._games = _Tasks(GAMES_AT_ONCE, self._wake)
        self._lanes = _Tasks(LANES_AT_ONCE, self.delivery.clear_lane, MOST_SLOW_LANES)
        self._competitions = _Tasks(COMPETITIONS_AT_ONCE, self._advance)
        self._competitions_at = 0.0
        self._packing = _Tasks(1, self._pack)
        self._pack_at = referee.clock() + PACK_EVERY
        self._stirred = asyncio.Event()
        self._last_beat = referee.clock()

    async def drain(self) -> None:
        """Do all that is due now, and return. For tests and benchmarks."""
        await self.referee.beat()
        while not self._has_failed():
            # As when notices linger, the games move first.
            await self._start_games()
            if not self._games.running:
                self._competitions_at = 0
                await self._start_competitions()
            if not (self._games.running or self._competitions.running):
                await self._start_lanes()
            kinds = (self._games, self._competitions, self._lanes)
            if not (running := [task for tasks in kinds for task in tasks.running.values()]):
                self._start_packing()
                await asyncio.gather(*self._packing.running.values())
                return
            await asyncio.gather(*running)

    async def run(self) -> None:
        """Work until cancelled."""
        self.referee.on_change = self._stirred.set
        if self.referee.database.file:
            async with self.referee.database.writing() as connection:
                await outbox.release_all(connection)
                await competitions.wake_all(connection, self.referee.clock())
        try:
            while True:
                self._stirred.clear()
                try:
                    await self._beat()
                    pause = POLL if self._has_failed() else await self._start_due()
                except Exception:
                    log.exception("The scheduler can't use the database, and will try again")
                    pause = POLL
                await asyncio.sleep(REST)
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause - REST):
                        await self._stirred.wait()
        finally:
            await self._games.cancel()
            await self._competitions.cancel()
            await self._lanes.cancel()
            await self._packing.cancel()

    def _has_failed(self) -> bool:
        """Since this was last asked."""
        has_failed = self._games.has_failed or self._competitions.has_failed or self._lanes.has_failed
        self._games.has_failed = self._competitions.has_failed = self._lanes.has_failed = False
        return has_failed

    async def _beat(self) -> None:
        referee = self.referee
        if referee.clock() - self._last_beat >= BEAT:
            await referee.beat(outage_after=outages.SILENCE)
            self._last_beat = referee.clock()
            async with referee.database.writing() as connection:
                await facts.drop_receipts(connection, referee.clock() - RECEIPTS_KEPT)

    async def _start_due(self) -> float:
        """Returns how long it is until more is due."""
        self._start_packing()
        moments = [*await self._start_games(), await self._start_competitions(), *await self._start_lanes()]
        now = self.referee.clock()
        return min([now + POLL, *moments]) - now

    async def _start_games(self) -> Iterable[float]:
        due = await self.referee.read(games.next_due, 3 * GAMES_AT_ONCE)
        self._games.start(due, self.referee.clock(), besides=self.referee.attended)
        return due.values()

    async def _start_competitions(self) -> float:
        """Returns when they are next to be looked at."""
        referee = self.referee
        now = referee.clock()
        if referee.are_competitions_stirred or self._competitions_at <= now:
            referee.are_competitions_stirred = False
            due = await referee.read(competitions.next_due, 3 * COMPETITIONS_AT_ONCE)
            self._competitions.start(due, now)
            self._competitions_at = min([now + POLL, *due.values()])
        return self._competitions_at

    async def _advance(self, number: int) -> None:
        try:
            await advancing.advance(self.referee, number)
        except Exception as fault:
            if isinstance(fault, SQLAlchemyError) and is_passing(fault):
                raise
            log.exception("Competition %s can't go on, and will be tried again", number)
            async with self.referee.database.transaction() as transaction:
                competitions.wake(transaction, number, self.referee.clock() + COMPETITION_RETRY)

    async def _start_lanes(self) -> Iterable[float]:
        due = await self.referee.read(outbox.next_due, self.delivery.couriers, _LOOK_AHEAD)
        self._lanes.start(due, self.referee.clock())
        return due.values()

    def _start_packing(self) -> None:
        self._packing.start({None: self._pack_at}, self.referee.clock())

    async def _pack(self, _: None) -> None:
        self._pack_at = self.referee.clock() + PACK_EVERY
        await library.drop_unneeded(self.referee)
        for game_id in await self.referee.read(packing.games_to_pack):
            try:
                await packing.pack(self.referee.database, game_id)
            except Exception as fault:
                if is_passing(fault):
                    raise
                log.exception("Game %s can't be packed, and stays as it is", game_id)

    async def _wake(self, game_id: int) -> None:
        try:
            loaded = await self.referee.load(game_id)
            assert loaded is not None
            if delay := self._delay_for_shard(loaded):
                async with self.referee.database.writing() as connection:
                    await games.set_wake(connection, game_id, loaded.now + delay)
                return
            thought = await computers.think(self.referee.workers, loaded)
            async with self.referee.edit(game_id) as game:
                if game.has_match:
                    game.table.clear_trouble(TroubleKind.STUCK)  # Another fault undoes this with the rest.
                absence.end_absences(game)
                computers.play(game, thought)
                deadlines.play_defaults(game)
                waits.send_reminders(game)
        except Exception as fault:
            if isinstance(fault, SQLAlchemyError) and is_passing(fault):
                raise  # The game isn't at fault, and is tried again in a moment.
            log.exception("Game %s can't go on by itself, and is set aside for an hour", game_id)
            await self._set_aside(game_id)

    def _delay_for_shard(self, game: LoadedGame) -> float:
        """No time runs out on players until the process that answers them is known to have been up."""
        known = self.referee.outages
        community = game.table.community
        if game.awaits_computer:
            return 0
        if known.is_cut_off(community):
            return MINUTE
        ends = [
            *(chair.wait and chair.wait.deadline for chair in game.table.chairs),
            *(vote.closes for vote in game.table.votes),
        ]
        passed = [end for end in ends if end and end <= game.now]
        return POLL if passed and known.is_unheard_since(max(passed), community, self.referee.share) else 0

    async def _set_aside(self, game_id: int) -> None:
        with suppress(Exception):
            async with self.referee.edit(game_id) as game:
                game.report_trouble(Trouble(TroubleKind.STUCK))
        async with self.referee.database.writing() as connection:
            await games.set_wake(connection, game_id, self.referee.clock() + closing.RETRY_AFTER)
