"""The checks of `brink doctor`. They only read, so they are safe beside a running bot."""

from collections.abc import AsyncIterator, Collection
from pathlib import Path

import discord

from bot.cli.serving import UNREACHABLE, CannotServe, invite_link, log_in, quieten_discord, slips, unreachable
from bot.discord.context import community_of
from bot.discord.threads import Parent, missing_permissions
from bot.mail import MailError
from bot.mail.check import Finding, check
from bot.mail.settings import MailSettings
from bot.referee import upkeep
from bot.referee.text.prose import clean
from bot.settings import ENV_FILE, BadSettings, Settings
from bot.web import check as page
from engine.core.words import counted, listed

Channels = dict[str, set[str]]
"""For each community, the channels that are set up for games or have live ones."""


async def findings() -> AsyncIterator[tuple[str, Finding]]:
    try:
        settings = Settings.load()
    except BadSettings as fault:
        yield "Settings", Finding(False, str(fault))
        return
    where = (
        f"Read from {ENV_FILE.absolute()}."
        if ENV_FILE.is_file()
        else f"There is no {ENV_FILE} in {Path.cwd()}."
    )
    for finding in [Finding(False, slip) for slip in slips()] or [Finding(True, where)]:
        yield "Settings", finding
    finding, channels = await _database(settings)
    yield "Database", finding
    async for finding in _discord(settings, channels):
        yield "Discord", finding
    for finding in await _mail():
        yield "Mail", finding
    yield "Page", await _page(settings)


async def _page(settings: Settings) -> Finding:
    if not settings.web_url:
        return Finding(True, "Off, since WEB_URL isn't set.")
    try:
        return Finding(True, await page.check(settings.web_url, settings.web_host, settings.web_port))
    except page.Amiss as fault:
        return Finding(False, str(fault))


async def _database(settings: Settings) -> tuple[Finding, Channels]:
    try:
        health = await upkeep.check(settings.database_url)
    except upkeep.Unusable as fault:
        return Finding(False, str(fault)), {}
    return Finding(True, health.verdict), health.channels


async def _discord(settings: Settings, channels: Channels) -> AsyncIterator[Finding]:
    if not settings.discord_token:
        yield Finding(True, "Off, since DISCORD_TOKEN isn't set.")
        return
    quieten_discord()
    # A bare client neither syncs commands nor takes a running bot's place on the gateway.
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await log_in(client, settings.discord_token.get_secret_value())
            yield Finding(True, f"The token is {client.user}'s. Add it to a server: {invite_link(client)}")
            servers = [server async for server in client.fetch_guilds(limit=None, with_counts=False)]
            if not servers:
                yield Finding(False, "The bot is in no server yet. Open that link.")
            for server in servers:
                for finding in await _server(client, server.id, channels.get(community_of(server.id), ())):
                    yield Finding(finding.ok, f"{clean(server.name, 100)}: {finding.text}")
        except CannotServe as fault:
            yield Finding(False, str(fault))
        except UNREACHABLE as fault:
            yield Finding(False, unreachable(fault))


async def _server(client: discord.Client, server: int, wanted: Collection[str]) -> list[Finding]:
    assert client.user is not None
    guild = await client.fetch_guild(server, with_counts=False)
    me = await guild.fetch_member(client.user.id)
    places = {
        str(channel.id): channel for channel in await guild.fetch_channels() if isinstance(channel, Parent)
    }
    lacks = {id: missing_permissions(channel, me) for id, channel in places.items()}

    def about(id: str) -> Finding:
        if id not in places:
            return Finding(False, f"The game channel {id} is gone, or hidden from me.")
        name = f"#{clean(places[id].name, 100)}"
        return Finding(
            not lacks[id],
            f"In {name} I lack {listed(lacks[id])}." if lacks[id] else f"{name} has all that I need.",
        )

    if wanted:
        return [about(id) for id in sorted(wanted)]
    if usable := sum(not missing for missing in lacks.values()):
        return [Finding(True, f"Games can be started in {usable} of {counted(len(places), 'channel')}.")]
    if not places:
        return [Finding(False, "I see no text channel or forum.")]
    nearest = min(places, key=lambda id: len(lacks[id]))
    return [Finding(False, f"No channel will do for games. {about(nearest).text}")]


async def _mail() -> Collection[Finding]:
    try:
        settings = MailSettings.load()
    except MailError as fault:
        return [Finding(False, str(fault))]
    return await check(settings) if settings else [Finding(True, "Off, since MAIL_ADDRESS isn't set.")]
