"""The referee: every front door reads and changes games through it."""

import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Hashable, Mapping, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from typing import Concatenate, ParamSpec, TypeVar

import msgspec
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.records import LIVE, Address, GameRow, Person, Stage, Table
from bot.referee import closing
from bot.referee.clocks import outages, silence
from bot.referee.game.boards_at_hand import BoardsAtHand
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Damaged, LoadedGame
from bot.referee.game.site import Site
from bot.referee.images.images import Images
from bot.referee.images.scenes import Scenes
from bot.referee.lobby import teaming
from bot.referee.play import computers
from bot.referee.text.prose import Declined
from bot.store import boards, facts, games
from bot.store.database import Database
from bot.store.transactions import Transaction, Want
from bot.store.upgrading import migrate
from bot.workers.pool import Workers
from engine.core.board_data import BoardData

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

MOST_LIVE_GAMES = 1000
"""For each community. Discord keeps about as many threads active."""
_GAMES_AT_ONCE = 50
"""Many games are read in parts, between which other requests are served."""
_DONE = "That has already been done."


class AlreadyDone(Declined):
    """A request with this key has been served."""


class NoRoom(Declined):
    """A community has all the live games that it can."""


def _decoded(rows: games.Rows) -> GameRow:
    try:
        return games.decode(rows)
    except msgspec.DecodeError as fault:
        raise Damaged(
            "This game's table can't be read, so nothing was done. Whoever runs me can restore a backup."
        ) from fault


def _require_room(live_games: int) -> None:
    if live_games >= MOST_LIVE_GAMES:
        raise NoRoom(f"There are already {MOST_LIVE_GAMES:,} games here. End one to make room.")


class Referee:
    def __init__(
        self,
        database: Database,
        clock: Callable[[], float] = time.time,
        *,
        seeds: Callable[[], str] = lambda: secrets.token_hex(16),
        linger: float = 10,
        workers: Workers | None = None,
    ) -> None:
        self.database = database
        self.clock = clock
        self.seeds = seeds
        self.linger = linger
        self.workers = workers or Workers(processes=False)
        self.images = Images(database, self.workers)
        self.scenes = Scenes(self.images, self.workers.scenes)
        self._boards = BoardsAtHand()
        self.outages = outages.Outages()
        self.share: outages.Share | None = None
        self.attended: list[int] = []
        """The games in which a request is under way. The scheduler leaves them alone."""
        self.on_change: Callable[[], None] = lambda: None
        """Called when a change has left work for the scheduler."""
        self.on_saved: Callable[[int], None] = lambda game_id: None
        self.site: Site | None = None
        self.are_competitions_stirred = False
        """Otherwise the scheduler looks at them only now and then, so that a tap doesn't pay for it."""

    def stir_competitions(self) -> None:
        self.are_competitions_stirred = True
        self.on_change()

    async def open(self, *, serving: bool = True) -> None:
        """Migrate the database. A process that is `serving` counts the time since the last as downtime."""
        await migrate(self.database)
        if serving:
            await self.beat(outage_after=0 if self.database.file else outages.SILENCE_AT_START)
        self.outages = await self.read(outages.read)

    async def close(self) -> None:
        await self.database.close()

    def explaining_faults(self) -> AbstractContextManager[None]:
        """The database's faults come out of it as `Unusable`."""
        return self.database.explaining()

    async def beat(self, outage_after: float | None = None) -> None:
        """Note that the bot is up. A gap longer than `outage_after` extends every clock."""
        async with self.database.writing() as connection:
            known = await outages.beat(connection, self.clock, self.share, outage_after)
        self.outages = known

    async def answer_for(self, share: outages.Share) -> None:
        """From now on the heartbeat is also these shards'."""
        self.share = share
        await self.beat(outage_after=outages.SILENCE_AT_START)

    @property
    def downtime(self) -> float:
        """The whole installation's."""
        return self.outages.downtime

    def _loaded(self, row: GameRow) -> LoadedGame:
        return LoadedGame(row, self.clock(), self.outages.downtime_of(row.table.community))

    async def _with_boards(self, rows: Sequence[GameRow]) -> list[GameRow]:
        return await self._boards.furnish(rows, lambda hashes: self.read(boards.get_many, hashes))

    async def _editable(self, transaction: Transaction, row: GameRow) -> EditableGame:
        async def fetch(hashes: Collection[str]) -> Mapping[str, BoardData]:
            return await boards.get_many(await transaction.connect(), hashes)

        if row.table.board:
            [row] = await self._boards.furnish([row], fetch)
        return EditableGame(transaction, row, self.clock(), self.outages.downtime_of(row.table.community))

    async def read(
        self,
        query: Callable[Concatenate[AsyncConnection, P], Awaitable[T]],
        /,
        *given: P.args,
        **more: P.kwargs,
    ) -> T:
        """Run a query, which takes no lock."""
        async with self.database.reading() as connection:
            return await query(connection, *given, **more)

    async def fact(self, name: str) -> str | None:
        """Something that the installation remembers."""
        return await self.read(facts.get, name)

    async def remember(self, name: str, value: str) -> None:
        async with self.database.writing() as connection:
            await facts.put(connection, name, value)

    async def load(self, game: int | Address) -> LoadedGame | None:
        """A game by its id or its home, to read."""
        rows = await self.read(games.get, game)
        if not rows:
            return None
        row = _decoded(rows)
        if row.table.board:
            [row] = await self._with_boards([row])
        return self._loaded(row)

    async def rows_of(self, ids: Sequence[int]) -> list[GameRow]:
        """A damaged game is left out, so that it can't hide the rest."""
        found = {}
        async with self.database.reading() as connection:
            for start in range(0, len(ids), _GAMES_AT_ONCE):
                part = await games.get_many(connection, list(ids[start : start + _GAMES_AT_ONCE]))
                for game, rows in part.items():
                    with suppress(Damaged):
                        found[game] = _decoded(rows)
        return [found[game] for game in ids if game in found]

    async def load_many(self, ids: Sequence[int]) -> list[LoadedGame]:
        return [self._loaded(row) for row in await self._with_boards(await self.rows_of(ids))] if ids else []

    async def games_of(self, person: Person, stages: Collection[Stage] = LIVE) -> list[LoadedGame]:
        return await self.load_many(await self.read(games.of_person, person.id, stages))

    async def tables_in(self, community: str, stages: Collection[Stage] = LIVE) -> dict[int, Table]:
        """By their games' ids."""
        return await self.read(games.of_community, community, stages)

    async def check_room(self, community: str) -> None:
        _require_room(await self.read(games.count_live, community))

    @asynccontextmanager
    async def transaction(self, key: str | None, *wants: Want) -> AsyncIterator[Transaction]:
        """Any exception undoes it all, and a `key` is served only once."""
        receipts = [facts.receipt(key)] if key else []
        try:
            async with self.database.transaction(*wants, *receipts) as transaction:
                if key and transaction.found[-1]:
                    raise AlreadyDone(_DONE)
                if key:
                    facts.add_receipt(transaction, key, self.clock())
                yield transaction
        except IntegrityError:
            served = await self.read(facts.receipts_among, [key] if key else [])
            if served:
                raise AlreadyDone(_DONE) from None  # Another process was serving it at the same moment.
            raise

    @asynccontextmanager
    async def edit(self, game_id: int, key: str | None = None) -> AsyncIterator[EditableGame]:
        """Lock a game for one transaction."""
        async with self.transaction(key, games.locked(game_id)) as transaction:
            if (rows := transaction.found[0]) is None:
                raise Declined(f"There is no game {game_id}.")
            game = await self._editable(transaction, _decoded(rows))
            community = game.table.community
            card = closing.card_facts(game) if not game.outage else None
            yield game
            if game.table.community != community:
                game.table.downtime = self.outages.downtime_of(game.table.community)
            is_work_left = await self._close(game, card)
        self.on_saved(game_id)
        if game.table.stakes and game.table.stage is Stage.OVER:
            self.stir_competitions()
        if is_work_left:
            self.on_change()
        await self._look_up_ratings(game)

    async def _look_up_ratings(self, first: EditableGame) -> None:
        """For a lobby that is balanced by them, between its transaction and another."""
        if teaming.lacks_ratings(first.table):
            ratings = await self.read(teaming.ratings_at, first.table)
            async with self.edit(first.id) as game:
                teaming.rate(game.table, ratings)
            first.sequels.append(game)

    @asynccontextmanager
    async def edit_for_player(self, game_id: int, key: str | None = None) -> AsyncIterator[EditableGame]:
        """Computers then answer any window, so that a player isn't pinged to resume their own turn."""
        self.attended.append(game_id)
        try:
            async with self.edit(game_id, key) as game:
                silence.broken(game)
                yield game
            await self._let_computers_answer(game)
        finally:
            self.attended.remove(game_id)

    async def _let_computers_answer(self, first: EditableGame) -> None:
        game = first
        try:
            while computers.holds_up_a_turn(game):
                thought = await computers.think(self.workers, game, windows_only=True)
                async with self.edit(game.id) as game:
                    game.present = first.present
                    game.is_covering = first.is_covering
                    computers.play(game, thought)
                first.sequels.append(game)
        except Exception:
            log.exception("Game %s: the computer's answer is left to the scheduler", game.id)

    async def keep_door_notes(self, game_id: int, notes: Mapping[str, str]) -> None:
        """What a door must remember about a game, such as a message that it will edit."""
        async with self.edit(game_id) as game:
            game.table.door_notes |= notes

    @asynccontextmanager
    async def create(
        self, table: Table, key: str | None = None, *, after: int | None = None, locking: Want | None = None
    ) -> AsyncIterator[EditableGame]:
        """Store a table from `lobby.tables`, and fill it in the same transaction.

        It may be the rematch `after` a game, which can have only one. Or its transaction is `locking`
        whatever else must change with it.
        """
        want = games.locked(after) if after else locking
        async with self.transaction(key, *([want] if want else [])) as transaction:
            connection = await transaction.connect()
            _require_room(await games.count_live(connection, table.community))
            table.created = self.clock()
            table.seed = self.seeds()
            table.downtime = self.outages.downtime_of(table.community)
            game_id = await games.add(connection, table)
            if after:
                earlier = _decoded(transaction.found[0])
                if earlier.table.door_notes.setdefault("rematch", str(game_id)) != str(game_id):
                    raise AlreadyDone("That game already has its rematch.")
                games.save(transaction, after, earlier.table, earlier.state, None)
            games.set_members(transaction, game_id, [table.host])
            row = _decoded(await games.get(await transaction.connect(), game_id))
            game = await self._editable(transaction, row._replace(table=table))
            yield game
            await self._close(game, None)
        self.on_change()
        await self._look_up_ratings(game)

    async def _close(self, game: EditableGame, card: Hashable) -> bool:
        wake_at = await closing.close(game, card, self.linger)
        game.save(wake_at)
        return bool(game.outgoing) or (wake_at is not None and wake_at <= game.now)
