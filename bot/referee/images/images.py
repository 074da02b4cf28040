"""Pictures for the front doors. They are drawn by workers, and only when they aren't at hand."""

import asyncio
import re
from collections.abc import Callable, Coroutine, Hashable
from functools import partial
from typing import Any

import render
from bot.model.records import Stage
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import past, recaps
from bot.referee.images import art
from bot.referee.images.maps import Map, map_of
from bot.referee.images.replays import replay_and_chart
from bot.referee.play import drafts
from bot.store import boards, history
from bot.store.database import Database
from bot.workers.pool import Workers
from engine import Match
from engine.core.board_data import BoardData
from engine.core.events import Seat
from render import Picture
from render.time_lapse import after_setup, evenly

RECAP = "recap"
REPLAY = "replay"
CHART = "chart"
DRAFT_OF = "draft of "
PAST_ROUND = re.compile(rf"(?:{past.round_pattern()})\s*(?P<round>[0-9]{{1,6}})(?:\s+(?P<of>.+))?", re.I)

_MOST_BYTES_KEPT = 12 * 2**20
_MOST_CHARTED = 400


class Images:
    """Each is asked for by an `owner`, a person's id, and owners take turns. None is the outbox."""

    def __init__(self, database: Database, workers: Workers) -> None:
        self._database = database
        self._workers = workers
        self._kept: dict[Hashable, list[Picture]] = {}
        """The longest unused stands first."""
        self._under_way: dict[Hashable, asyncio.Task[list[Picture]]] = {}

    async def draw(self, wanted: Map, owner: int | None = None) -> Picture:
        async def drawn() -> list[Picture]:
            if wanted.uploaded:
                return [await self._drawn_from_art(wanted, owner)]
            return [await self._workers.maps.run(owner, wanted.draw)]

        return (await self._once(wanted.digest, drawn))[0]

    async def _drawn_from_art(self, wanted: Map, owner: int | None) -> Picture:
        """The art is read and sent only to a worker that lacks it."""
        painters = self._workers.maps
        if picture := await painters.run(owner, partial(art.draw_if_at_hand, wanted.draw, wanted.uploaded)):
            return picture
        async with self._database.reading() as connection:
            baked = await boards.art_of(connection, wanted.uploaded)
        return await painters.run(owner, partial(art.draw_with, wanted.draw, wanted.uploaded, baked))

    async def art_of(self, board: BoardData | None) -> bytes | None:
        if board is None:
            return None
        async with self._database.reading() as connection:
            return await boards.art_of(connection, board.content_hash())

    async def preview(self, board: BoardData, owner: int | None = None) -> Picture:
        """A board with no game on it."""
        content_hash = board.content_hash()
        return await self.draw(Map(content_hash, partial(render.preview, board), content_hash), owner)

    async def of_snapshot(self, game: LoadedGame, number: int) -> Picture:
        async with self._database.reading() as connection:
            state = await history.snapshot(connection, game.id, number)
        return await self.draw(map_of(game, view=Match.load(game.rules, state).view()))

    async def named(self, game: LoadedGame, of: str, seat: Seat | None, owner: int | None = None) -> Picture:
        """`recap`, `replay`, `chart`, `round 4`, `draft of red`, or what `map_of` takes."""
        if of in (REPLAY, CHART):
            return (await self.replay(game, owner))[of == CHART]
        if of == RECAP:
            async with self._database.reading() as connection:
                wanted = map_of(game, view=(await recaps.recap(connection, game, seat)).view)
        elif of.startswith(DRAFT_OF):
            view = await asyncio.to_thread(drafts.view_of, game, of.removeprefix(DRAFT_OF), seat)
            wanted = map_of(game, view=view)
        elif earlier := PAST_ROUND.fullmatch(of):
            async with self._database.reading() as connection:
                then = await past.round_view(connection, game, int(earlier["round"]), seat)
            wanted = map_of(game, earlier["of"], view=then.view, players=then.players)
        else:
            wanted = map_of(game, of, seat=seat)
        return await self.draw(wanted, owner)

    async def replay(self, game: LoadedGame, owner: int | None = None) -> list[Picture]:
        """The time-lapse and the chart, up to the present turn."""
        async with self._database.reading() as connection:
            turns = await past.turns(connection, game)

        over = game.table.stage is Stage.OVER

        async def drawn() -> list[Picture]:
            numbers = [turn.number for turn in evenly(after_setup(turns), _MOST_CHARTED)]
            async with self._database.reading() as connection:
                states = await history.packed_states(connection, game.id, numbers)
            board = game.rules.board_data
            baked = await self.art_of(board)
            job = partial(replay_and_chart, game.rules.id, states, game.players, over, board, baked)
            return await self._workers.bulky.run(owner, job)

        return await self._once((game.id, turns[-1].number, over, *game.players.values()), drawn)

    async def _once(
        self, key: Hashable, draw: Callable[[], Coroutine[Any, Any, list[Picture]]]
    ) -> list[Picture]:
        """All who ask for the same pictures, and every retry, share them."""
        if key in self._kept:
            self._kept[key] = self._kept.pop(key)
            return self._kept[key]
        if key not in self._under_way:
            self._under_way[key] = asyncio.create_task(draw())
            self._under_way[key].add_done_callback(partial(self._keep, key))
        return await asyncio.shield(self._under_way[key])

    def _keep(self, key: Hashable, task: asyncio.Task[list[Picture]]) -> None:
        del self._under_way[key]
        if task.cancelled() or task.exception():
            return
        self._kept[key] = task.result()
        while sum(len(each.png) for pictures in self._kept.values() for each in pictures) > _MOST_BYTES_KEPT:
            del self._kept[next(iter(self._kept))]
