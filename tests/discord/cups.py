"""Running a competition in the war room."""

from bot.model.competitions import Progress
from bot.model.records import DAY
from bot.referee.competitions import loaded

QUICK = {"game": "classic", "table_size": 2, "options": "setup=quick"}


def cards(room):
    seen = room.cy.sees(room.server.channel)
    return [each for each in seen if each.stored.embeds and "Rules" in each.buttons and not each.ephemeral]


def card(room):
    return cards(room)[-1]


def said(room, channel=None):
    """Everything public."""
    return "\n".join(each.text for each in room.cy.sees(channel or room.server.channel) if not each.ephemeral)


async def announce(room, by=None, **options):
    return await (by or room.ann).slash(room.server.channel, "tournament new", **(QUICK | options))


async def begin(room, *players, **options):
    """With no check-in."""
    await announce(room, check_in="none", closes="1d", **options)
    for player in players:
        await player.press(card(room), "Enter")
    await room.wait(DAY)


async def games(room):
    """Those under way."""
    competition = (await loaded.in_community(room.referee, f"discord:{room.server.guild.id}"))[-1]
    playing = [each.game for each in competition.record.fixtures if each.progress is Progress.PLAYING]
    return await room.referee.load_many(playing)


def thread_of(room, game):
    return next(thread for thread in room.server.threads if str(thread.id) == game.table.home.place)


async def resign(room, member, game):
    asked = await member.slash(thread_of(room, game), "resign")
    await member.press(asked, asked.buttons[0])


async def play_out(room, *weakest_first):
    """Of the games now under way, each is won by whoever comes last in that order."""
    for game in await games(room):
        seated = [member for member in weakest_first if member.name in game.names.values()]
        for member in seated[:-1]:
            await resign(room, member, game)
