"""The computers' turns, played at once for someone who is looking on. Otherwise the scheduler plays them."""

import logging

from bot.referee.play import computers
from bot.referee.referee import Referee

log = logging.getLogger(__name__)

_MOST_THOUGHTS = 40
"""How long a request stays with the computers' turns, in workers' jobs."""


async def let_a_computer_move(referee: Referee, game_id: int) -> bool:
    """False if none is awaited."""
    loaded = await referee.load(game_id)
    if loaded is None or not loaded.awaits_computer:
        return False
    thought = await computers.think(referee.workers, loaded)
    async with referee.edit(game_id) as game:
        computers.play(game, thought)
    return True


async def see_computers_through(referee: Referee, game_id: int) -> None:
    """The scheduler keeps off meanwhile, and does any rest."""
    referee.attended.append(game_id)
    try:
        for _ in range(_MOST_THOUGHTS):
            if not await let_a_computer_move(referee, game_id):
                break
    except Exception:
        log.exception("Game %s: the computer's turn is left to the scheduler", game_id)
    finally:
        referee.attended.remove(game_id)
        referee.on_change()
