"""How the commands for talk are shown."""

from bot.discord import talk
from bot.discord.commands.declared import presents
from bot.discord.context import Context
from bot.referee.commands import Command, talking
from bot.referee.commands.declaring import Given


@presents("talks")
async def talks(context: Context, command: Command, given: Given) -> None:
    if "players" not in given:
        await talk.show_talks(context)
        return
    game = await context.load()
    own = game.own_chair(context.caller)
    await talk.show_circle(context, talking.circle_named(game, own, given["players"]))
