"""Telling a server's moderators that a message has been reported. The game's thread never hears of it."""

from contextlib import suppress

import discord

from bot.discord import markup, posting
from bot.referee.game.loaded import LoadedGame
from bot.referee.outbox.parcels import Parcel
from bot.referee.people import complaints, profiles
from bot.referee.referee import Referee


async def tell(client: discord.Client, referee: Referee, parcel: Parcel, game: LoadedGame) -> None:
    """In the channel that they have set up, or failing that by direct message to the server's owner."""
    lines = [markup.heading(game), *markup.marked_up(game, [complaints.NOTICE])]
    community = game.table.community
    if channel := (await profiles.setup_of(referee, community)).reports_channel:
        with suppress(discord.NotFound, discord.Forbidden):
            await posting.post(
                client.get_partial_messageable(int(channel)), posting.messages_of(parcel, lines)
            )
            return
    server = await client.fetch_guild(int(community.partition(":")[2]), with_counts=False)
    owner = await client.create_dm(discord.Object(server.owner_id or 0))
    await posting.post(owner, posting.messages_of(parcel, lines))
