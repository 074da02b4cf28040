"""How far back to read a game's log for what has happened lately."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.referee.game.loaded import LoadedGame
from bot.store import history

_ENTRIES_IN_A_ROUND = 50


async def start_of_window(connection: AsyncConnection, game: LoadedGame, entries: int) -> int:
    """The entry before about the last so many.

    Under fog it goes by rounds, since where the window began would count the orders that were out of sight.
    """
    if not game.is_foggy:
        return max(0, game.table.logged - entries)
    first = game.match.state.round - entries // _ENTRIES_IN_A_ROUND
    turns = await history.turns(connection, game.id) if first > 0 else []
    within = [turn for turn in turns if turn.round >= first]
    return within[0].number if 0 < len(within) < len(turns) else 0
