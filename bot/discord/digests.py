"""One direct message for all the games that wait for a person."""

import discord

from bot.discord import markup, panel, posting
from bot.discord.controls import in_rows, layout
from bot.discord.mentions import mention
from bot.referee import briefing
from bot.referee.outbox.parcels import Parcel
from bot.referee.people import digests

_MOST_BUTTONS = 20


async def send_digest(client: discord.Client, parcel: Parcel) -> None:
    assert parcel.person is not None
    lines = [f"## {digests.headline(len(parcel.awaited))}"]
    for game, *_ in parcel.awaited:
        lines += [
            f"{game.id}: {markup.heading(game)}",
            *markup.marked_up(game, briefing.todo(game, parcel.person)),
        ]
    lines.append(f"-# {digests.CLOCKS_RUN} {mention('settings')} changes this.")
    plays = [panel.play_button(game) for game, *_ in parcel.awaited[:_MOST_BUTTONS]]
    private = await client.create_dm(discord.Object(int(parcel.to.place)))
    await posting.post(private, posting.messages_of(parcel, lines, layout(*in_rows(plays))))
