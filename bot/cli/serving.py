"""The long-running process: the front doors that are set up, and the scheduler behind them."""

import asyncio
import logging
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Any

import aiohttp
import discord
from sqlalchemy import make_url

from bot.cli.logs import start_logging
from bot.discord import DOOR
from bot.discord.client import Brink
from bot.discord.threads import PERMISSIONS
from bot.mail import invitations
from bot.mail.door import MailDoor
from bot.mail.settings import MailSettings
from bot.model.letters import MAIL
from bot.referee import upkeep
from bot.referee.outbox.parcels import Courier
from bot.referee.people import links
from bot.referee.referee import Referee
from bot.referee.scheduler import Scheduler
from bot.settings import Settings, likely_slips

if sys.platform == "win32":
    new_event_loop = asyncio.new_event_loop
else:
    import uvloop

    new_event_loop = uvloop.new_event_loop

log = logging.getLogger("brink")

LOOK_EVERY = 2.0
LOOKS_BEFORE_RESTING = 15
UNREACHABLE = (
    aiohttp.ClientError,
    OSError,
    TimeoutError,
    discord.HTTPException,
    discord.GatewayNotFound,
    discord.RateLimited,
)
_WRONG_TOKEN = (
    "Discord refused DISCORD_TOKEN. Reset the token on your application's Bot page, and copy it into .env."
)
_TOO_FEW_SHARDS = "Discord wants more shards. Raise SHARD_COUNT, or remove it."
_CLOSE_CODES = {4004: _WRONG_TOKEN, 4010: _TOO_FEW_SHARDS, 4011: _TOO_FEW_SHARDS}

Job = Callable[[], Coroutine[Any, Any, object]]


class CannotServe(Exception):
    """Why Brink can't start or go on, in one line."""


async def serve(settings: Settings, mail: MailSettings | None) -> None:
    """Run until SIGTERM or Ctrl-C. Every order is already saved, so stopping loses nothing."""
    hidden = [
        secret.get_secret_value()
        for secret in (settings.discord_token, mail and mail.mail_password)
        if secret
    ]
    url = make_url(settings.database_url)
    start_logging(
        settings.log_level, [*hidden, url.password or "", *url.normalized_query.get("password", ())]
    )
    quieten_discord()
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with upkeep.serving(settings.database_url) as referee:
        await _until_one_ends(partial(_open_doors, referee, settings, mail), stop.wait)
    log.info("Stopped")


async def _open_doors(referee: Referee, settings: Settings, mail: MailSettings | None) -> None:
    couriers: dict[str, Courier] = {}
    jobs: list[Job] = []
    work: Job = Scheduler(referee, couriers).run
    async with AsyncExitStack() as stack:
        await _open_page(stack, referee, settings)
        if settings.discord_token:
            bot = Brink(referee, shard_count=settings.shard_count, shard_ids=settings.shard_ids)
            await stack.enter_async_context(bot)
            await log_in(bot, settings.discord_token.get_secret_value())
            print(f"Brink is running as {bot.user}. Add it to a server: {invite_link(bot)}", flush=True)
            couriers[DOOR] = bot.courier
            jobs.append(partial(_stay_connected, bot))
            work = partial(while_connected, partial(_is_connected, bot), work)
        if mail:
            couriers[MAIL] = door = MailDoor(referee, mail)
            jobs.append(door.run)
            print(f"Brink is playing by mail as {mail.mail_address}.", flush=True)
        elif settings.discord_token and not settings.shard_ids:  # Else another process may have the mailbox.
            await invitations.note_mailbox(referee, in_use=False)
        upkeep.warm_up()
        await _until_one_ends(*jobs, work)


async def _open_page(stack: AsyncExitStack, referee: Referee, settings: Settings) -> None:
    """Without a port, this process only gives out the links that another serves."""
    if settings.web_url and settings.web_port:
        from bot.web import check, door

        try:
            listener = stack.enter_context(check.listen(settings.web_host, settings.web_port))
        except OSError as fault:
            raise CannotServe(check.why_not(settings.web_host, settings.web_port, fault)) from None
        await stack.enter_async_context(door.serving(referee, settings.web_url, listener))
        print(f"Brink is serving {settings.web_url} on port {settings.web_port}.", flush=True)
    elif settings.web_url:
        await links.open_site(referee, settings.web_url)


def slips() -> list[str]:
    return likely_slips([*Settings.model_fields, *MailSettings.model_fields])


def quieten_discord() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def invite_link(client: discord.Client) -> str:
    assert client.application_id is not None
    wanted = discord.Permissions(**dict.fromkeys(PERMISSIONS, True))
    return discord.utils.oauth_url(client.application_id, permissions=wanted)


def unreachable(fault: Exception) -> str:
    return f"Discord can't be reached: {' '.join(str(fault).split())[:200] or type(fault).__name__}"


async def log_in(client: discord.Client, token: str) -> None:
    try:
        await client.login(token)
    except discord.LoginFailure:
        raise CannotServe(_WRONG_TOKEN) from None
    except UNREACHABLE as fault:
        raise CannotServe(unreachable(fault)) from None


async def _stay_connected(bot: Brink) -> None:
    """discord.py reconnects by itself, unless Discord has said that there is no point."""
    try:
        await bot.connect()
    except discord.ConnectionClosed as fault:
        raise CannotServe(_CLOSE_CODES.get(fault.code, f"Discord hung up, with code {fault.code}.")) from None
    except UNREACHABLE as fault:
        raise CannotServe(unreachable(fault)) from None
    raise CannotServe("Discord closed the connection.")


def _is_connected(bot: Brink) -> bool:
    return bool(bot.shards) and not any(shard.is_closed() for shard in bot.shards.values())


async def while_connected(is_connected: Callable[[], bool], work: Job) -> None:
    """Rest while players can't reach us.

    The scheduler then finds a gap in its heartbeat, and extends the clocks.
    """

    async def cut_off() -> None:
        missed = 0
        while missed < LOOKS_BEFORE_RESTING:
            await asyncio.sleep(LOOK_EVERY)
            missed = 0 if is_connected() else missed + 1

    while True:
        await _until_one_ends(work, cut_off)
        log.warning("Discord's gateway is down, so clocks and notices wait until it is back")
        while not is_connected():  # noqa: ASYNC110 (discord.py has no event for all shards at once)
            await asyncio.sleep(LOOK_EVERY)
        log.warning("Discord's gateway is back")


async def _until_one_ends(*jobs: Job) -> None:
    tasks = [asyncio.create_task(job()) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
