"""The message in a channel that tells of a new lobby."""

from contextlib import suppress

import discord
from discord import ButtonStyle

from bot.discord import markup
from bot.discord.controls import button, layout
from bot.referee.game.loaded import LoadedGame


def _text(game: LoadedGame) -> str:
    host = markup.escape(game.people[game.table.host].name)
    if game.table.admission.joining == "open":
        return f"{markup.heading(game)}\n{host} is looking for players for {game.rules.title}."
    return f"{markup.heading(game)}\n{host} is hosting {game.rules.title}, by invitation only."


async def put_up(channel: discord.TextChannel, game: LoadedGame) -> dict[str, str]:
    """What the door must note. The lobby is open whether or not its poster goes up."""
    with suppress(discord.HTTPException, discord.RateLimited):
        join = button("Join", "join", game.id, style=ButtonStyle.success)
        posted = await channel.send(_text(game), view=layout([join]))
        return {"poster": str(posted.id), "poster_says": game.table.admission.joining}
    return {}


async def keep_true(client: discord.Client, game: LoadedGame) -> dict[str, str]:
    """Edit it if who may join has changed. What the door must note."""
    notes = game.table.door_notes
    joining = game.table.admission.joining
    if notes.get("poster_says", joining) == joining:
        return {}
    channel = client.get_partial_messageable(int(notes["channel"]))
    with suppress(discord.NotFound, discord.Forbidden):
        await channel.get_partial_message(int(notes["poster"])).edit(content=_text(game))
    return {"poster_says": joining}
