"""The mail door with no servers behind it."""

import time
from email.message import EmailMessage
from email.utils import make_msgid
from pathlib import Path

from bot.mail import Fault, MailError, answering
from bot.mail.door import MailDoor
from bot.mail.reading import read_letter
from bot.mail.settings import MailSettings
from bot.mail.smtp import Sender
from bot.model.letters import MAIL
from bot.model.records import Address
from bot.referee.game.loaded import Caller
from bot.referee.people import profiles
from bot.referee.referee import Referee
from bot.referee.scheduler import Scheduler
from bot.store.database import Database


def settings_with(**more: str) -> MailSettings:
    return MailSettings.model_validate(
        {
            "mail_address": "brink@example.org",
            "mail_password": "unused",
            "smtp_host": "localhost",
            "imap_host": "localhost",
            "mail_creators": "*",
            **more,
        }
    )


class _Tray(Sender):
    """Keeps the last mail that each address would have been sent."""

    def __init__(self, settings: MailSettings) -> None:
        super().__init__(settings)
        self.last: dict[str, EmailMessage] = {}
        self.refuses_pictures = False

    async def send(self, message: EmailMessage, to: str) -> None:
        if self.refuses_pictures and any(part.get_content_maintype() == "image" for part in message.walk()):
            raise MailError("Too big", Fault.TOO_BIG)
        self.last[to] = message


class Post:
    def __init__(self, folder: Path, settings: MailSettings) -> None:
        self.settings = settings
        self.now = time.time()
        database = Database(f"sqlite:///{folder}/brink.db")
        self.referee = Referee(database, lambda: self.now, seeds=lambda: "spam", linger=0)
        door = MailDoor(self.referee, settings)
        door.sender = self.tray = _Tray(settings)
        self.scheduler = Scheduler(self.referee, {MAIL: door})

    async def write(self, address: str, words: str, parent: EmailMessage | None = None) -> None:
        message = EmailMessage()
        message["From"] = address
        message["Message-ID"] = make_msgid(domain="example.net")
        if parent:
            message["In-Reply-To"] = parent["Message-ID"]
        message.set_content(words)
        await answering.receive(self.referee, self.settings, read_letter(message.as_bytes()), "")
        await self.scheduler.drain()

    async def reply(self, address: str, words: str) -> None:
        await self.write(address, words, self.tray.last[address])

    async def caller(self, address: str) -> Caller:
        person = await profiles.find(self.referee, Address(MAIL, address))
        assert person is not None
        return Caller(person)

    def text_to(self, address: str) -> str:
        """Of the last mail to it."""
        parts = self.tray.last[address].walk()
        return str(next(part for part in parts if part.get_content_type() == "text/plain").get_content())
