"""The long-running process: the front doors that are set up, and the worker behind them."""

import asyncio
import logging
import signal
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any

import aiohttp
import discord

from bot.discord import DOOR
from bot.discord.client import Brink
from bot.mail.door import MailDoor
from bot.mail.settings import MailSettings
from bot.referee import invitations
from bot.referee.delivery import Courier
from bot.referee.referee import Referee
from bot.referee.worker import Worker
from bot.settings import Settings
from bot.store.database import Database

log = logging.getLogger("brink")


class CannotServe(Exception):
    """Why Brink can't start, in one line."""


async def serve(settings: Settings, mail: MailSettings | None) -> None:
    """Run until SIGTERM or Ctrl-C. Every order is already saved, so stopping loses nothing."""
    logging.basicConfig(level="WARNING", format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    for name in ("brink", "bot"):  # Libraries' own debug logs would hold tokens and players' secrets.
        logging.getLogger(name).setLevel(settings.log_level)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    referee = Referee(Database(settings.database_url))
    couriers: dict[str, Courier] = {}
    jobs: list[Coroutine[Any, Any, object]] = []
    async with AsyncExitStack() as stack:
        stack.push_async_callback(referee.database.close)
        await referee.open()
        if settings.discord_token:
            bot = Brink(referee, shard_count=settings.shard_count, shard_ids=settings.shard_ids)
            await stack.enter_async_context(bot)
            await log_in(bot, settings.discord_token.get_secret_value())
            print(f"Brink is running as {bot.user}. Add it to a server: {bot.invite_link}", flush=True)
            couriers[DOOR] = bot.courier
            jobs.append(bot.connect())
        if mail:
            couriers[invitations.MAIL] = door = MailDoor(referee, mail)
            jobs.append(door.run())
            print(f"Brink is playing by mail as {mail.mail_address}.", flush=True)
        elif not settings.shard_ids:  # Among several processes, another may have the mailbox.
            await invitations.note_mailbox(referee, in_use=False)
        await _until_stopped([*jobs, Worker(referee, couriers).run()])
        await referee.beat()
    log.info("Stopped")


async def log_in(bot: Brink, token: str) -> None:
    try:
        await bot.login(token)
    except (discord.LoginFailure, ValueError):
        raise CannotServe(
            "Discord refused DISCORD_TOKEN. Reset the token on your application's Bot page, and copy it into .env."
        ) from None
    except (aiohttp.ClientError, OSError, TimeoutError, discord.HTTPException) as fault:
        raise CannotServe(f"Discord can't be reached: {fault or type(fault).__name__}") from None


async def _until_stopped(jobs: list[Coroutine[Any, Any, object]]) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels this task.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    tasks = [asyncio.create_task(job) for job in (*jobs, stop.wait())]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
