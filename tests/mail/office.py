"""The referee with its mail door open onto real servers, and people who play through it."""

import json
from email import message_from_bytes

from bot.mail.door import MailDoor
from bot.model.records import Address, Setup
from bot.referee.game.table_options import rules_named
from bot.referee.lobby import seating, tables
from bot.store import history
from tests.referee.club import Club
from tests.rigs.savings import MAIL_POLICY

STANDOFF = {
    "game": "nuclear",
    "players": ["red", "blue", "green"],
    "turn": "red",
    "round": 5,
    "phase": "attack",
    "territories": {
        "Brazil": {"owner": "red", "armies": 30, "nukes": 2},
        "Peru": {"owner": "blue", "armies": 2},
        "Argentina": {"owner": "blue", "armies": 1, "nukes": 1},
        "Japan": {"owner": "green", "armies": 3},
    },
    "rest": {"owner": "red", "armies": 1},
    "hands": {"blue": ["Kamchatka"], "red": ["Madagascar"]},
}
"""Red is to move, and can nuke Peru, which Blue can defend from Argentina."""


def text(mail):
    return mail.get_body(("plain",)).get_content()


def html(mail):
    return mail.get_body(("html",)).get_content()


class Correspondent:
    """Someone with a mailbox. `settle` lets the bot read its inbox and send what follows."""

    def __init__(self, servers, name, settle):
        self.servers = servers
        self.address = f"{name.lower()}.home@example.net"
        self.program = servers.player(self.address)
        self.settle = settle
        self._read = []

    @property
    def mails(self):
        raws = [raw for to, raw in self.servers.smtp.delivered if to == self.address]
        self._read += [message_from_bytes(raw, policy=MAIL_POLICY) for raw in raws[len(self._read) :]]
        return list(self._read)

    @property
    def last(self):
        return self.mails[-1]

    async def reply(self, words, to=None):
        """Answer a mail, by default the latest, and return the text of whatever comes back."""
        return await self._after(self.program.reply(to or self.last, words))

    async def write(self, words, **more):
        return await self._after(self.program.send(words, **more))

    async def _after(self, sending):
        before = len(self.mails)
        self.sent = await sending
        await self.settle()
        return "\n".join(map(text, self.mails[before:]))


class Office(Club):
    def __init__(self, url, servers, **settings):
        super().__init__(url)
        self.servers = servers
        self.settings = servers.settings(**settings)

    async def open(self):
        await super().open()
        self.door = MailDoor(self.referee, self.settings)
        self.scheduler.delivery.couriers["mail"] = self.door
        return self

    async def close(self):
        await self.door.inbox.close()
        await super().close()

    async def settle(self):
        await self.door.collect()
        await self.scheduler.drain()

    def person(self, name):
        return Correspondent(self.servers, name, self.settle)

    async def says(self, game, name, words):
        """Text from someone who sits at the club's table."""
        answer = await self.perform(game, name, words, confirmed=True, has_mail=True)
        await self.scheduler.drain()
        return answer

    async def lobby(self, position=STANDOFF, options=""):
        """Ann hosts it, and has joined."""
        ann = (await self.caller("Ann")).person
        rules, home = rules_named("nuclear"), Address("club", f"thread {next(self.threads)}")
        file = position and json.dumps(position)
        table = tables.new_table(ann, "club", Setup(), rules, options=options, position=file, home=home)
        async with self.referee.create(table) as game:
            seating.join(game, ann)
        return game.id

    async def standoff(self, options=""):
        """Ann is Red and Cy is Green, at the club. Bo is Blue, by mail."""
        game, bo = await self.lobby(options=options), self.person("Bo")
        await self.says(game, "Ann", f"invite {bo.address} as Bo")
        await bo.reply("join")
        await self.says(game, "Cy", "join")
        await self.says(game, "Ann", "start")
        return game, bo

    async def log(self, game):
        async with self.referee.database.reading() as connection:
            return [entry.text for entry in await history.entries(connection, game, 0, 10_000)]
