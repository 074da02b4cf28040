"""One of every kind of mail that Brink sends, got by playing through the mail door with no servers."""

import json
import secrets
from pathlib import Path

from bot.mail import invitations
from bot.mail.message import wire_form
from bot.mail.round_trip import probe_of
from bot.mail.settings import MailSettings
from bot.model.letters import MAIL
from bot.model.records import HOUR, Address, Setup
from bot.referee.commands import Request, perform
from bot.referee.game.loaded import Caller
from bot.referee.lobby import seating, tables
from bot.referee.people import profiles
from engine import RULESETS
from scripts.benchmarks._post import Post
from tests.mail.office import STANDOFF

ADA = "ada@example.net"
BO = "bo@example.net"
CY = "cy@example.net"


class _Correspondence(Post):
    def __init__(self, folder: Path, settings: MailSettings) -> None:
        super().__init__(folder, settings)
        self.kinds: dict[str, bytes] = {}

    def keep(self, kind: str, address: str, words: str) -> None:
        """The last mail to this address, which must have these words to be of that kind."""
        text = self.text_to(address)
        if words not in text:
            raise RuntimeError(f"The mail for {kind!r} lacks {words!r}:\n{text}")
        self.kinds[kind] = wire_form(self.tray.last[address])

    async def without_a_game(self) -> None:
        self.kinds["round trip"] = wire_form(probe_of(self.settings, secrets.token_hex(12)))
        await self.write(ADA, "help")
        self.keep("how to create a game", ADA, "no game under way")
        visitor = Caller(await profiles.meet(self.referee, Address("discord", "1"), "Di"))
        await invitations.link(Request(self.referee, visitor, has_mail=True), "di@example.net")
        await self.scheduler.drain()
        self.keep("request to link", "di@example.net", "Link this address")
        await self.reply("di@example.net", "confirm")
        self.keep("linked", "di@example.net", "Linked")

    async def each_game(self) -> None:
        for rules in RULESETS.values():
            host = f"host.{rules.id}@example.net"
            await self.write(host, f"new game {rules.id}")
            self.keep("request to create", host, "Create a game")
            await self.reply(host, "confirm as Ada")
            self.keep("lobby", host, "The table is yours")
            await self.reply(host, "add computer\n" * (rules.players[0] - 1) + "start")
            self.keep(f"first turn, {rules.id}", host, "legal now")
            await self.reply(host, "help\nrules")
            self.keep(f"help and rules, {rules.id}", host, "status")

    async def seat_three(self) -> None:
        await self.write(ADA, "new game nuclear")
        await self.reply(ADA, "confirm as Ada")
        ada = await self.caller(ADA)
        table = tables.new_table(
            ada.person, MAIL, Setup(), RULESETS["nuclear"], position=json.dumps(STANDOFF)
        )
        async with self.referee.create(table) as game:
            seating.join(game, ada.person)
        await perform(Request(self.referee, ada, game.id, has_mail=True), f"invite {BO}\ninvite {CY}")
        await self.scheduler.drain()
        self.keep("invitation", BO, "invites you")
        await self.reply(BO, "Perhaps")
        self.keep("nudge to accept", BO, "Nothing was done")
        await self.reply(BO, "join as Bo")
        self.keep("welcome", BO, "You are in")
        self.keep("word to the host", ADA, "has accepted")
        await self.reply(CY, "join as Cy")
        await self.reply(ADA, "start")

    async def play(self) -> None:
        await self.reply(ADA, "say Sorry, Bo. It had to be someone.")
        self.keep("table talk", BO, "Sorry")
        await self.reply(ADA, "tell Cy: Stay out of this.")
        self.keep("private talk", CY, "Stay out")
        await self.reply(ADA, "nuke Brazil -> Peru")
        self.keep("answer to orders", ADA, "I read")
        self.keep("reaction", BO, "Intercept")
        self.now += 10 * HOUR
        await self.scheduler.drain()
        self.keep("reminder", BO, "Reminder")
        await self.reply(BO, "intercept 1 Atlantis")
        self.keep("refusal", BO, "Not done")
        await self.write(BO, "Where are we?")
        self.keep("lost thread", BO, "Reply to this one")
        await self.reply(BO, "intercept 1 Argentina\nhistory\nexport")
        self.keep("history and record", BO, "Round 5")
        await self.reply(ADA, "end")
        self.keep("turn", BO, "legal now")
        self.tray.refuses_pictures = True
        await self.reply(BO, "map")
        self.keep("cut to size", BO, "too big")
        self.tray.refuses_pictures = False
        await self.reply(BO, "draw")
        self.keep("vote", CY, "vote yes")
        await self.reply(CY, "resign")
        self.keep("out of the game", CY, "out of the game")
        await self.reply(BO, "resign")
        self.keep("game over", ADA, "win")

    async def leave(self) -> None:
        await self.reply(BO, "stop")
        self.keep("stopped", BO, "my last mail")
        await self.reply(BO, "unstop")
        self.keep("unstopped", BO, "on again")
        await self.reply(BO, "forget")
        self.keep("warning before forgetting", BO, "To go ahead")


async def every_kind(folder: Path, settings: MailSettings) -> dict[str, bytes]:
    """As each would go to the SMTP server."""
    post = _Correspondence(folder, settings)
    await post.referee.open()
    try:
        for part in (post.without_a_game, post.each_game, post.seat_three, post.play, post.leave):
            await part()
    finally:
        await post.referee.database.close()
    return post.kinds
