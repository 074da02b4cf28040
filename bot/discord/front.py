"""What a command or a tap needs of the bot. `client.Brink` adds the commands themselves."""

import discord

from bot.referee.referee import Referee


class Front(discord.AutoShardedClient):
    referee: Referee


Interaction = discord.Interaction[Front]
