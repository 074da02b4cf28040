"""A person has one demo at a time, so that abandoned ones don't pile up."""

from bot.model.records import Person
from bot.referee.referee import Referee


async def close_those_of(referee: Referee, host: Person) -> None:
    for earlier in await referee.games_of(host):
        if "demo" in earlier.table.marks and earlier.table.host == host.id:
            async with referee.edit(earlier.id) as game:
                game.record(game.match.stop([], "a new demo has begun"), "referee", order="end")
