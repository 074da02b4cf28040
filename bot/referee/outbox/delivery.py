"""Delivering the outbox through each front door's courier, in order, until it gets through."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from msgspec.structs import replace

from bot.model.notices import CompetitionNotice, Digest, Envelope, Letter, Ping, Report, Talk
from bot.model.records import DAY, HOUR, Person, TroubleKind
from bot.model.talk import Unread
from bot.referee.clocks import waits
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import news
from bot.referee.outbox import competition_notices, failures
from bot.referee.outbox.parcels import FEW_TRIES, Courier, Parcel, Receipt, Undeliverable
from bot.referee.people import awaited
from bot.referee.referee import Referee
from bot.store import outbox, people, reports
from bot.store.faults import symptom
from bot.store.outbox import Claimed
from bot.store.transactions import Transaction

log = logging.getLogger(__name__)

LONGEST_BACKOFF = HOUR // 4
GIVE_UP_AFTER = 30 * DAY


class _Outcome(NamedTuple):
    """What the game must take note of, once a notice has got through."""

    ping: Ping | None = None
    receipt: Receipt = Receipt()
    thread_is_back: bool = False

    @property
    def changes_table(self) -> bool:
        receipt = self.receipt
        return bool(self.ping or self.thread_is_back or receipt.news or receipt.door_notes or receipt.read)


class Delivery:
    def __init__(self, referee: Referee, couriers: Mapping[str, Courier]) -> None:
        self.referee = referee
        self.couriers = couriers

    async def clear_lane(self, lane: str) -> None:
        """Deliver a lane's rows until it is empty, unripe, someone else's or failing."""
        while row := await outbox.claim(self.referee.database, lane, self.referee.clock()):
            try:
                outcome = await self._send_under_lease(row)
            except Undeliverable as fault:
                await self._failed(row, fault)
            except Exception as fault:
                if symptom(fault):
                    raise  # The notice isn't to blame, and waits for the database.
                log.exception("Game %s: a notice could not be made or sent", row.game)
                ours = Undeliverable("the bot has a fault; see its log", lasting=row.attempts >= 5)
                await self._failed(row, ours)
            else:
                await self._sent(row, outcome)

    async def lanes_of(self, game: int, person: Person) -> list[str]:
        """Those that are due, for a door that serves one person and has no scheduler."""
        return [lane for lane in await self._due_to(person) if lane.split()[0] == str(game)]

    async def bulletin_lanes_of(self, person: Person) -> list[str]:
        """The same, from all their competitions."""
        return [lane for lane in await self._due_to(person) if lane.startswith("c")]

    async def _due_to(self, person: Person) -> list[str]:
        lanes = await self.referee.read(outbox.next_due, self.couriers, 10_000)
        own = [str(person.id)]
        return [lane for lane, at in lanes.items() if at <= self.referee.clock() and lane.split()[1:2] == own]

    async def _send_under_lease(self, row: Claimed) -> _Outcome:
        """Renew the lease while the far end is slow, or another process would send the same row."""
        sending = asyncio.create_task(self._send(row))
        try:
            while not (await asyncio.wait([sending], timeout=outbox.LEASE / 3))[0]:
                await self._postpone(row, outbox.LEASE)
            return sending.result()
        finally:
            sending.cancel()
            await asyncio.gather(sending, return_exceptions=True)

    async def _send(self, row: Claimed) -> _Outcome:
        to = row.envelope.to
        notice = row.envelope.notice
        if isinstance(notice, Digest):
            await self._send_digest(row)
            return _Outcome()
        if isinstance(notice, CompetitionNotice):
            await competition_notices.send(self.referee, self.couriers[to.door], row, notice)
            return _Outcome()
        game = await self.referee.load(row.game) if row.game else None
        person = game.people.get(row.envelope.person or 0) if game else None
        if game and not isinstance(notice, Letter) and not _is_in_use(game, row, person):
            raise Undeliverable("that address is no longer in use", lasting=True)
        if game and isinstance(notice, Ping):
            still_open = {(chair.seat, chair.wait.id) for chair in game.awaited() if chair.wait}
            notice = replace(notice, waits=dict(each for each in notice.waits.items() if each in still_open))
            if not notice.waits:
                return _Outcome()  # Play has overtaken it.
            if notice.is_in_digest:
                return _Outcome(notice)
        message = _still_unread(game, person, notice) if isinstance(notice, Talk) else None
        if isinstance(notice, Talk) and message is None:
            return _Outcome()
        latest = (
            await self.referee.read(reports.latest, game.id) if game and isinstance(notice, Report) else None
        )
        waited = self.referee.clock() - row.ripe_at
        parcel = Parcel(row.id, to, notice, person, game, row.attempts, waited, latest, message=message)
        receipt = await self.couriers[to.door].deliver(parcel) or Receipt()
        ping = notice if isinstance(notice, Ping) and not (notice.reminder or notice.is_echo) else None
        was_cut_off = game is not None and game.table.has_trouble(TroubleKind.NO_THREAD)
        return _Outcome(ping, receipt, was_cut_off and failures.is_table_news(row.envelope))

    async def _send_digest(self, row: Claimed) -> None:
        to = row.envelope.to
        person = await self.referee.read(people.get, row.envelope.person or 0)
        if person.profile.accounts.get(to.door) != to.place:
            raise Undeliverable("that address is no longer in use", lasting=True)
        if not (listed := await awaited.everywhere(self.referee, person)):
            return
        waited = self.referee.clock() - row.ripe_at
        await self.couriers[to.door].deliver(
            Parcel(row.id, to, Digest(), person, None, row.attempts, waited, awaited=listed)
        )
        for untold in (each for each in listed if not each.wait.told):
            with _unless_broken(untold.game.id):
                async with self.referee.edit(untold.game.id) as game:
                    waits.delivered(game, untold.ping)

    async def _concerned(self, row: Claimed) -> dict[int, Envelope]:
        """The games that a failure bears on. To each, a digest is the ping that it stood for."""
        if not isinstance(row.envelope.notice, Digest):
            return {row.game: row.envelope} if row.game else {}
        person = await self.referee.read(people.get, row.envelope.person or 0)
        listed = await awaited.everywhere(self.referee, person)
        return {each.game.id: replace(row.envelope, notice=each.ping) for each in listed}

    async def _sent(self, row: Claimed, outcome: _Outcome) -> None:
        if row.game and outcome.changes_table:
            with _unless_broken(row.game):
                return await self._note_delivery(row.game, row, outcome)
        async with self.referee.database.transaction() as transaction:
            return _finish(transaction, row, outcome.receipt)

    async def _note_delivery(self, game_id: int, row: Claimed, outcome: _Outcome) -> None:
        ping, receipt, thread_is_back = outcome
        async with self.referee.edit(game_id) as game:
            game.table.door_notes |= receipt.door_notes
            if receipt.news and row.envelope.person in game.people:
                news.mark_heard(game, game.people[row.envelope.person], receipt.news)
                ping = receipt.ping or ping
            if receipt.read and row.envelope.person in game.people:
                news.mark_read(game, game.people[row.envelope.person], list(receipt.read))
            if ping:
                waits.delivered(game, ping)
            if thread_is_back:
                game.table.clear_trouble(TroubleKind.NO_THREAD)
            _finish(game.transaction, row, receipt)

    async def _failed(self, row: Claimed, fault: Undeliverable) -> None:
        is_barred = fault.barred and row.attempts >= FEW_TRIES
        is_too_old = self.referee.clock() - row.ripe_at > GIVE_UP_AFTER
        is_dropped = fault.lasting or is_too_old or (is_barred and not failures.is_table_news(row.envelope))
        fate = "is dropped" if is_dropped else "will be retried"
        log.warning("Game %s: notice %s %s: %s", row.game, row.id, fate, fault)
        matters = is_dropped or is_barred or fault.our_fault or fault.their_fault
        for game_id, envelope in (await self._concerned(row) if matters else {}).items():
            with _unless_broken(game_id):
                async with self.referee.edit(game_id) as game:
                    if is_dropped or is_barred:
                        failures.give_up(game, envelope, str(fault))
                    elif fault.their_fault:
                        waits.stop_excusing(game, row.envelope.person)
                    else:
                        was_answer = isinstance(row.envelope.notice, Letter | Digest)
                        waits.excuse(game, row.envelope.person, was_answer=was_answer)
        if is_dropped:
            await self._drop(row)
        else:
            await self._postpone(row, fault.retry_after or min(2 ** min(row.attempts, 20), LONGEST_BACKOFF))

    async def _drop(self, row: Claimed) -> None:
        async with self.referee.database.transaction() as transaction:
            outbox.done(transaction, row.id)

    async def _postpone(self, row: Claimed, seconds: float) -> None:
        async with self.referee.database.transaction() as transaction:
            outbox.postpone(transaction, row.lane, self.referee.clock() + seconds)


def _finish(transaction: Transaction, row: Claimed, receipt: Receipt) -> None:
    if row.game and receipt.report:
        reports.keep(transaction, row.game, receipt.report)
    outbox.done(transaction, row.id)


def _still_unread(game: LoadedGame | None, person: Person | None, talk: Talk) -> Unread | None:
    chair = game.chair_of(person) if game and person else None
    inbox = chair.inbox if chair else []
    return next((each for each in inbox if (each.circle, each.number) == (talk.circle, talk.number)), None)


def _is_in_use(game: LoadedGame, row: Claimed, person: Person | None) -> bool:
    to = row.envelope.to
    if row.envelope.person is None:
        return to == game.table.home
    return person is not None and person.profile.accounts.get(to.door) == to.place


@contextmanager
def _unless_broken(game: int) -> Iterator[None]:
    """A game that can't be opened must not have the same notice sent again and again."""
    try:
        yield
    except Exception as fault:
        if symptom(fault):
            raise
        log.exception("Game %s can't take note of a delivery", game)
