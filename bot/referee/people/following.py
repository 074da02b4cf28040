"""Noticing that games have changed, whichever process changed them."""

from bot.referee.referee import Referee
from bot.store import games


async def stamps(referee: Referee, ids: list[int]) -> dict[int, int]:
    """For each game, a number that changes when it does."""
    return await referee.read(games.stamps, ids) if ids else {}
