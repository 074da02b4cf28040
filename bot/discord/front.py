"""What a command or a tap needs of the bot. `client.Brink` adds the commands themselves."""

import discord
from discord import app_commands

from bot.discord.throttle import Throttle
from bot.discord.turnstile import Turnstile
from bot.referee.referee import Referee


class Front(discord.AutoShardedClient):
    referee: Referee
    turnstile: Turnstile
    throttle: Throttle
    tree: "app_commands.CommandTree[Front]"


Interaction = discord.Interaction[Front]
