"""The games that wait for one person."""

from math import inf
from typing import NamedTuple

from bot.model.notices import Ping
from bot.model.records import Chair, Person, Stage, Wait
from bot.referee.game.loaded import LoadedGame
from bot.referee.referee import Referee
from bot.store import games


class Awaited(NamedTuple):
    game: LoadedGame
    chair: Chair
    wait: Wait

    @property
    def ping(self) -> Ping:
        return Ping({self.chair.seat: self.wait.id})


async def everywhere(referee: Referee, person: Person, besides: int | None = None) -> list[Awaited]:
    """The nearest deadline first, and then the longest wait."""
    found = []
    playing = await referee.read(games.of_person, person.id, [Stage.PLAYING])
    for game in await referee.load_many([each for each in playing if each != besides]):
        own = game.chair_of(person)
        chair = own and game.played_from(own)
        if chair and chair.wait and not game.table.paused:
            found.append(Awaited(game, chair, chair.wait))
    return sorted(found, key=lambda each: (each.wait.deadline or inf, each.wait.since))


def name_of(game: LoadedGame) -> str:
    return f"Game {game.id}, {game.table.title}"
