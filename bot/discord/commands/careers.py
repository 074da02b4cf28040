"""Asking for a profile by mentioning its player."""

import re

from bot.discord import DOOR
from bot.discord.commands.declared import present, presents
from bot.discord.context import Context
from bot.model.records import Address
from bot.referee.commands import Command
from bot.referee.commands.declaring import Given
from bot.referee.people import profiles


@presents("profile")
async def profile(context: Context, command: Command, given: Given) -> None:
    if mentioned := re.fullmatch(r"\s*<@!?([0-9]+)>\s*", given.get("player", "")):
        person = await profiles.find(context.referee, Address(DOOR, mentioned[1]))
        given = {**given, "player": f"#{person.id if person else 0}"}
    await present(context, command, given)
