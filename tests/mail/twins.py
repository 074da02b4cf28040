"""Twin foggy games, played through the real doors, and all that reaches Red, Green and a spectator in each.

Red, in Discord, and Green, by mail, are a team in Australia and Siam. Blue and Yellow have the rest.
The twins differ in what that team can't see, both as they start and in what Blue and Yellow then do.
"""

import hashlib
import json
import re
from contextlib import asynccontextmanager

import msgspec

import render
from bot.mail.door import MailDoor
from tests.discord.room import war_room
from tests.mail.office import Correspondent

_UNLIKE_ANYWAY = re.compile(r"[0-9a-f]{24}|\d{15,}")
"""Mail's tokens and Discord's ids."""
_SLASHES = (
    ("map", {}),
    ("map", {"of": "Peru"}),
    ("map", {"round": 5}),
    ("status", {}),
    ("status", {"sheet": "board"}),
    ("recap", {}),
    ("history", {}),
    ("rolls", {}),
    ("dice", {}),
    ("replay", {}),
    ("game export", {}),
    ("game list", {}),
    ("odds", {"attackers": "Brazil", "defenders": "Peru"}),
)
_SLASHES_OF_A_PLAYER = (
    ("play", {}),
    ("hand", {}),
    ("todo", {}),
    ("standings", {}),
    ("game edit", {"changes": "remove 9 armies from Peru"}),
    ("preview", {"text": "attack Peru from Brazil with all but 2"}),
    ("orders", {"text": "put 3 on Peru"}),
    ("orders", {"text": "move half in"}),
)
_MAILED = ("status\nboard\nrecap\nhistory 5\nrolls\ndice\nmap Peru\nexport", "fortify Peru -> Brazil")


def land(owner, armies):
    return {"owner": owner, "armies": armies}


def position(game, twin):
    lands = {
        name: land("red", 3) for name in ("Indonesia", "New Guinea", "Western Australia", "Eastern Australia")
    }
    lands |= {"Siam": land("green", 9), "India": land("blue", 1), "China": land("blue", 9)}
    lands |= {name: land("neutral", 1) for name in ("Scandinavia", "Iceland", "Great Britain")}
    lands |= {"Ukraine": land("blue", 20 + twin), "Argentina": land("yellow", 2)}
    lands |= {"Peru": land(("yellow", "blue")[twin], 4 + 5 * twin), "Brazil": land("yellow", 2 + 9 * twin)}
    lands |= {
        "Madagascar": land("neutral", 5 + twin),
        "South Africa": land("yellow", 1),
        "Ural": land("blue", 1),
    }
    lands |= {name: land("yellow", 1) for name in ("Alaska", "Alberta", "Quebec", "Egypt")[: 4 * twin]}
    if game == "nuclear":
        for silo in ("Indonesia", "Siam", "Ukraine", "Ural", *["Brazil"] * twin):
            lands[silo] |= {"nukes": 2}
    start = {"game": game, "players": ["red", "blue", "green", "yellow"], "turn": "blue", "round": 5}
    start |= {"options": {"fog": "on", "teams": "2v2", "pacts": "announce"}, "territories": lands}
    start |= {"rest": land("blue", 1 + twin)}
    start |= {"hands": {"blue": [("Ural", "Japan")[twin]]}}
    if game == "diceless":
        missions = ("Asia and Africa", "Europe, Australia and any", "Asia and South America", "destroy red")
        return start | {"missions": dict(zip(start["players"], missions, strict=True))}
    return start


def fingerprint(view, names, art=None, **which):
    """Stands for a picture. It changes with anything that a painter could draw or put in the alt text."""
    digest = hashlib.sha256(msgspec.msgpack.encode([view, dict(names), which])).digest()
    return render.Picture(b"\x89PNG" + digest, "A picture")


class Foggy:
    """Ann is Red, Bob is Blue, Gil is Green and Cy is Yellow. Dee looks on."""

    def __init__(self, mail):
        self.mail = mail
        self.gil = Correspondent(mail, "Gil", self.settle)
        self.seen = []

    @asynccontextmanager
    async def opened(self, folder, **new_game):
        folder.mkdir()
        self.mail.reset()
        async with war_room(folder, more_couriers=self._couriers) as self.room:
            room = self.room
            self.dee = room.server.add_member("Dee")
            made = await room.ann.slash(room.server.channel, "game new", **new_game)
            assert room.server.threads, made.text
            self.thread = room.thread
            await self.settle()  # The bot has a mailbox once it has looked into it.
            await room.bob.press(room.card(), "Join")
            await room.ann.slash(self.thread, "mail invite", address=self.gil.address, name="Gil")
            await self.gil.reply("join")
            await room.cy.press(room.card(), "Join")
            await room.ann.press(room.card(), "Start")
            try:
                yield self
            finally:
                await self.door.inbox.close()

    def _couriers(self, referee):
        self.door = MailDoor(referee, self.mail.settings())
        return {"mail": self.door}

    async def settle(self):
        await self.door.collect()
        await self.room.server.settle()

    async def order(self, name, text):
        room = self.room
        before = (await room.loaded(self.thread)).table.logged
        if name == "Gil":
            answer = await self.gil.reply(text)
        else:
            member = next(member for member in room.server.members if member.name == name)
            answer = (await member.slash(self.thread, "orders", text=text)).text
        assert (await room.loaded(self.thread)).table.logged > before, answer

    async def look(self, *, everywhere=True):
        """Ask whatever could tell, and note all that has been shown so far."""
        room = self.room
        await room.ann.slash(self.thread, "play")
        for member, slashes in (self.dee, _SLASHES), (room.ann, _SLASHES + _SLASHES_OF_A_PLAYER):
            for command, options in slashes if everywhere else ():
                await member.slash(self.thread, command, **options)
        for words in _MAILED if everywhere else ():
            await self.gil.reply(words)
        self.seen.append(await room.ann.autocomplete(self.thread, "attack", "to", ""))
        self.seen.append(
            await room.ann.autocomplete(self.thread, "game edit", "changes", "add 1 army to Peru")
        )
        self.seen.append(self._written(room.card(self.thread)))

    def everything(self):
        room = self.room
        places = [
            (room.ann, room.ann.dm),
            *((m, t) for m in (room.ann, self.dee) for t in room.server.threads),
        ]
        messages = [
            self._written(message) for member, place in places if place for message in member.sees(place)
        ]
        mails = [
            [
                str(mail["Subject"]),
                *(str(part.get_content()) for part in mail.walk() if not part.is_multipart()),
            ]
            for mail in self.gil.mails
        ]
        return [_UNLIKE_ANYWAY.sub("…", json.dumps(each)) for each in (*self.seen, *messages, *mails)]

    def _written(self, message):
        cdn = self.room.server.env.backend.cdn
        files = [(file["filename"], str(cdn.get(file["url"]))) for file in message.stored.attachments]
        return [message.text, message.stored.components, files, message.pinged]
