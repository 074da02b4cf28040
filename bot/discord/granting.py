"""The roles and channels that an organiser names. Through me they can do no more than they could alone."""

import discord

from bot.discord import DOOR
from bot.discord.front import Interaction
from bot.model.records import Address
from bot.referee.text import prose
from bot.referee.text.prose import Declined, link
from engine.core.words import listed

_TO_POST = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
}


def _member(interaction: Interaction) -> discord.Member:
    if not isinstance(interaction.user, discord.Member):
        raise Declined("Roles and channels belong to a server. Use this in one.")
    return interaction.user


def results_channel(interaction: Interaction, number: str) -> Address:
    member = _member(interaction)
    channel = member.guild.get_channel(int(number))
    if not isinstance(channel, discord.TextChannel):
        raise Declined("Results need a text channel of this server.")
    address = Address(DOOR, number)
    if not channel.permissions_for(member).send_messages:
        raise Declined(f"You can't post in{link(address)}, so you can't send results there.")
    granted = channel.permissions_for(member.guild.me)
    if missing := [name for flag, name in _TO_POST.items() if not getattr(granted, flag)]:
        raise Declined(f"In{link(address)} I lack {listed(missing)}. Allow that, or choose another channel.")
    return address


def check_role(interaction: Interaction, number: str, *, to_give: bool) -> None:
    member = _member(interaction)
    if (role := member.guild.get_role(int(number))) is None:
        raise Declined("This server has no such role.")
    if not to_give:
        return
    if role.is_default() or role.managed:
        raise Declined("Nobody can be given that role. Choose another for the winner.")
    is_owner = member.id == member.guild.owner_id
    if not (is_owner or (member.guild_permissions.manage_roles and role < member.top_role)):
        raise Declined(
            f"To offer {prose.role(number)} you need Manage Roles, and a role of your own above it."
        )


def why_not_given(guild: discord.Guild, number: str) -> str | None:
    """What keeps me from giving the winner's role, as a clause in marked prose."""
    if (role := guild.get_role(int(number))) is None:
        return "it has been deleted"
    if not guild.me.guild_permissions.manage_roles:
        return "I lack the Manage Roles permission"
    return "it is above my own role in the server's list" if role >= guild.me.top_role else None
