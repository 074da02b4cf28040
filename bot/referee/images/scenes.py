"""Boards as data, for the web page. Like maps they are made by workers, and only when they aren't at hand."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from bot.model.records import Stage
from bot.referee.game.loaded import LoadedGame
from bot.referee.images import sketching
from bot.referee.images.images import Images
from bot.referee.images.maps import map_of
from bot.referee.images.recent import Recent
from bot.referee.images.sketching import Sketched
from bot.workers.pool import Pool
from engine import View
from engine.core.events import Seat

T = TypeVar("T")

_MOST_BYTES_KEPT = 3 * 2**20
"""Of scenes, and again of backdrops."""


class Scenes:
    def __init__(self, images: Images, pool: Pool) -> None:
        self._pool = pool
        self._images = images
        self._scenes = Recent[Sketched](_MOST_BYTES_KEPT, lambda scene: len(scene.json))
        self._backdrops = Recent[bytes](_MOST_BYTES_KEPT, len)

    async def now(self, game: LoadedGame, seat: Seat | None) -> Sketched:
        """Give a `seat` only for its holder's own page."""
        is_over = game.table.stage is Stage.OVER
        return await self.of(game, game.board_for(None) if is_over else game.match.view(seat), game.players)

    async def of(self, game: LoadedGame, view: View[Any], players: dict[Seat, str]) -> Sketched:
        same_map = map_of(game, view=view, players=players)
        job = partial(sketching.scene, view, players)
        return await self._scenes.once(same_map.digest, partial(self._paint, job, same_map.uploaded, game.id))

    async def gzipped_backdrop(self, game: LoadedGame, seat: Seat | None) -> bytes:
        scene = await self.now(game, seat)
        job = partial(sketching.gzipped_backdrop, game.match.view())
        return await self._backdrops.once(
            scene.backdrop, partial(self._paint, job, map_of(game).uploaded, game.id)
        )

    async def _paint(self, job: Callable[..., T], uploaded: str, game: int) -> T:
        """Games take turns."""
        return await self._images.paint(self._pool, job, uploaded, game)
