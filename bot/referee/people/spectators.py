"""Where a game's spectators gather, apart from its players."""

from bot.model.records import Address
from bot.referee.game.loaded import LoadedGame
from bot.referee.referee import Referee
from bot.store import facts


def _fact(place: Address) -> str:
    return f"spectators at {place}"


async def place_opened(referee: Referee, game_id: int, place: Address) -> None:
    async with referee.edit(game_id) as game:
        game.table.spectators = place
        await facts.put(await game.connect(), _fact(place), str(game_id))


async def game_watched_at(referee: Referee, place: Address) -> LoadedGame | None:
    game_id = await referee.fact(_fact(place))
    game = await referee.load(int(game_id)) if game_id else None
    return game if game and game.table.spectators == place else None
