"""Pictures for the front doors. They are drawn by workers, and only when they aren't at hand."""

import asyncio
import re
from collections.abc import Callable, Hashable
from functools import partial
from typing import TypeVar

import render
from bot.model.records import Stage
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import past, recaps
from bot.referee.images import art
from bot.referee.images.maps import Map, map_of
from bot.referee.images.recent import Recent
from bot.referee.images.replays import replay_and_chart
from bot.referee.play import drafts
from bot.store import boards, history
from bot.store.database import Database
from bot.workers.pool import Pool, Workers
from engine import Match
from engine.core.board_data import BoardData
from engine.core.events import Seat
from render import Picture
from render.time_lapse import after_setup, evenly

T = TypeVar("T")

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
        self._recent = Recent[list[Picture]](
            _MOST_BYTES_KEPT, lambda made: sum(len(each.png) for each in made)
        )

    async def draw(self, wanted: Map, owner: int | None = None) -> Picture:
        async def drawn() -> list[Picture]:
            return [await self.paint(self._workers.maps, wanted.draw, wanted.uploaded, owner)]

        return (await self._recent.once(wanted.digest, drawn))[0]

    async def paint(self, painters: Pool, job: Callable[..., T], uploaded: str, owner: Hashable) -> T:
        """An `uploaded` board's art is read and sent only to a worker that lacks it."""
        if not uploaded:
            return await painters.run(owner, job)
        if made := await painters.run(owner, partial(art.draw_if_at_hand, job, uploaded)):
            return made
        async with self._database.reading() as connection:
            baked = await boards.art_of(connection, uploaded)
        return await painters.run(owner, partial(art.draw_with, job, uploaded, baked))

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

        return await self._recent.once((game.id, turns[-1].number, over, *game.players.values()), drawn)
