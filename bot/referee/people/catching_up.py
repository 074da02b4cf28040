"""Noting that someone has been shown their news."""

from bot.model.records import Person
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import news
from bot.referee.referee import Referee


async def take_news(referee: Referee, game_id: int, person: Person) -> tuple[LoadedGame, news.News]:
    """The game, and what the person had yet to hear of it, which now counts as heard."""
    async with referee.edit(game_id) as game:
        unheard = await news.unheard(await game.connect(), game, person)
        news.mark_heard(game, person, unheard)
    return game, unheard


async def notes_shown(referee: Referee, game_id: int, person: Person, notes: list[str]) -> None:
    if notes:
        async with referee.edit(game_id) as game:
            news.mark_read(game, person, notes)


async def keep_notes(referee: Referee, game_id: int, person: Person, lines: list[str]) -> None:
    """For a door that can only show them at the person's next visit."""
    async with referee.edit(game_id) as game:
        if chair := game.chair_of(person):
            for line in lines:
                game.note(chair, line)
