"""Making a game's thread, in a text channel or a forum."""

from contextlib import suppress
from math import ceil

import discord
from discord import app_commands

from bot.discord import DOOR, markup
from bot.discord.context import Context
from bot.discord.front import Front, Interaction
from bot.model.records import MINUTE, Address, Table
from bot.referee.text.durations import spell_duration
from bot.referee.text.prose import Declined, clean
from engine.core.words import listed

Parent = discord.TextChannel | discord.ForumChannel


class _ParentOption(app_commands.Transformer[Front]):
    """discord.py would offer media channels too, which Discord's own API description doesn't allow."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.forum]

    async def transform(self, interaction: Interaction, value: app_commands.AppCommandChannel, /) -> object:
        return value.resolve() or value


ParentOption = app_commands.Transform[Parent, _ParentOption]

PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
}
TOO_MANY_THREADS = 160006
FIRST_WORDS = "Setting the table…"


def missing_permissions(channel: Parent, me: discord.Member) -> list[str]:
    granted = channel.permissions_for(me)
    needless = "create_public_threads" if isinstance(channel, discord.ForumChannel) else None
    return [name for flag, name in PERMISSIONS.items() if flag != needless and not getattr(granted, flag)]


def parent_channel(context: Context, chosen: Parent | None) -> Parent:
    """Where a new thread goes: the channel chosen, or the one that the command was used in or under."""
    here = context.interaction.channel
    user = context.interaction.user
    channel = chosen or (here.parent if isinstance(here, discord.Thread) else here)
    if not isinstance(channel, Parent) or not isinstance(user, discord.Member):
        raise Declined("A game needs a server's text channel or forum. Use the command in one.")
    if chosen and not channel.permissions_for(user).send_messages:
        raise Declined(f"You can't post in #{clean(channel.name, 100)}, so you can't start a game there.")
    if missing := missing_permissions(channel, channel.guild.me):
        raise Declined(
            f"In #{clean(channel.name, 100)} I lack {listed(missing)}. "
            "Ask someone who manages the server to allow that, then try again."
        )
    return channel


async def open_thread(channel: Parent, table: Table) -> tuple[Address, dict[str, str]]:
    """The thread's address, and the door's notes on it. Its first message will become the card."""
    try:
        thread, message = await create(channel, markup.label(table.title, 100), FIRST_WORDS)
    except discord.RateLimited as limit:
        wait = spell_duration(ceil(limit.retry_after / MINUTE) * MINUTE)
        raise Declined(f"Discord limits new threads, so nothing was created. Try again in {wait}.") from None
    except discord.HTTPException as fault:
        if fault.code == TOO_MANY_THREADS:
            raise Declined(
                "This server has as many active threads as Discord allows. Close some, then try again."
            ) from None
        raise Declined(
            f"Discord wouldn't let me open a thread there ({clean(fault.text, 200)}), so nothing was created."
        ) from None
    return Address(DOOR, str(thread.id)), {"channel": str(channel.id), "card": str(message.id)}


async def create(channel: Parent, name: str, first: str) -> tuple[discord.Thread, discord.Message]:
    """A thread or a forum's post, and its first message."""
    if isinstance(channel, discord.ForumChannel):
        allowed = [tag for tag in channel.available_tags if not tag.moderated]
        tags = allowed[:1] if channel.flags.require_tag else []
        return await channel.create_thread(
            name=name, content=first, applied_tags=tags, auto_archive_duration=10080
        )
    thread = await channel.create_thread(
        name=name, type=discord.ChannelType.public_thread, auto_archive_duration=10080
    )
    return thread, await thread.send(first)


async def reopened(client: discord.Client, thread_id: int) -> discord.Thread:
    """It is fetched, since an archived thread isn't in the cache."""
    thread = await client.fetch_channel(thread_id)
    assert isinstance(thread, discord.Thread)
    return await thread.edit(archived=False) if thread.archived else thread


async def let_lapse(client: discord.Client, thread_id: int) -> None:
    """Discord allows a server only so many active threads. A day is left for the post-mortem."""
    with suppress(discord.Forbidden, discord.RateLimited):
        await (await reopened(client, thread_id)).edit(auto_archive_duration=1440)
