"""Commands that look at a game's past."""

from bot.referee import past, showings, standings
from bot.referee.commands.declaring import Visit, as_written, declare
from bot.referee.glance import Glance, glances
from bot.referee.hosting import turn_named
from bot.store import games
from bot.store.records import Stage


async def _caught_up(visit: Visit) -> Glance:
    """Orders earlier in the same message are part of the past too."""
    await visit.sitting.save_history()
    return visit.sitting


@declare("recap")
async def recap(visit: Visit) -> list[str]:
    """What has happened since your last turn, with a map of it."""
    chair = visit.sitting.chair_of(visit.caller.person)
    telling = await past.recap(
        visit.sitting.connection, await _caught_up(visit), chair.seat if chair else None
    )
    visit.answer.maps.append(showings.RECAP)
    return telling.lines


@declare("history", "history [round, or round and player]", reads=as_written)
async def show_history(visit: Visit, turn: str) -> list[str]:
    """The report of a past turn, with its dice. Without a round, the last turn."""
    glance, connection = await _caught_up(visit), visit.sitting.connection
    every = await past.turns(connection, glance)
    index = (
        [each.number for each in every].index(await turn_named(visit.sitting, turn))
        if turn
        else max(0, len(every) - 2)
    )
    report, rolls = [
        await past.turn_told(connection, glance, every, index, dice=dice) for dice in (False, True)
    ]
    return report.lines + rolls.lines[1:]


@declare("replay")
async def replay(visit: Visit) -> None:
    """A time-lapse of the game, and a chart of each player's strength."""
    await past.turns(visit.sitting.connection, visit.sitting)
    visit.answer.maps += [showings.REPLAY, showings.CHART]


@declare("dice")
async def dice(visit: Visit) -> list[str]:
    """Each player's rolls against what fair dice would give."""
    return await past.luck(visit.sitting.connection, await _caught_up(visit))


@declare("export")
async def export(visit: Visit) -> None:
    """The game's record. It has the secrets only once the game is over."""
    visit.answer.files[f"brink-{visit.sitting.id}.json"] = await past.export(
        visit.sitting.connection, await _caught_up(visit)
    )


@declare("standings")
async def show_standings(visit: Visit) -> list[str]:
    """Ratings and deadlines met in this kind of game, with a CSV file of them."""
    sitting = visit.sitting
    rows = await games.of_community(sitting.connection, sitting.table.community, list(Stage))
    alike = [row for row in rows if row.table.game == sitting.table.game]
    table = standings.standings(await glances(sitting.connection, alike, sitting.now, 0))
    visit.answer.files["standings.csv"] = standings.as_csv(table)
    return standings.in_words(table)
