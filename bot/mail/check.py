"""Trying the mail settings against their servers, without sending or changing anything."""

import asyncio
from dataclasses import dataclass

from bot.mail import MailError
from bot.mail.imap import Inbox
from bot.mail.settings import MailSettings
from bot.mail.smtp import Sender


@dataclass(frozen=True, slots=True)
class Finding:
    """Whether one server works, and a sentence or two for whoever runs Brink."""

    ok: bool
    text: str


async def check(settings: MailSettings) -> tuple[Finding, Finding]:
    """What we found for sending, and for receiving."""
    sending, receiving = await asyncio.gather(_sending(settings), _receiving(settings))
    return sending, receiving


async def _sending(settings: MailSettings) -> Finding:
    try:
        await Sender(settings).probe()
    except MailError as error:
        return Finding(False, str(error))
    return Finding(True, f"The {settings.smtp} accepts mail from {settings.mail_address}.")


async def _receiving(settings: MailSettings) -> Finding:
    try:
        async with Inbox(settings) as inbox:
            unseen = await inbox.unseen()
    except MailError as error:
        return Finding(False, str(error))
    return Finding(True, f"The {settings.imap} opens {settings.imap_folder}, with {len(unseen)} unseen.")
