"""The production bot in a simulated server, on a real database and a clock that tests move."""

import json
from contextlib import asynccontextmanager
from functools import cache
from unittest import mock

from bot.discord import client
from bot.discord.client import Brink
from bot.discord.commands import all_commands
from bot.model.records import Address
from bot.referee.commands.declaring import SLASH_COMMANDS
from bot.referee.referee import Referee
from bot.referee.scheduler import Scheduler
from bot.store.database import Database
from engine.core.phrasing import spell
from engine.core.simulation import computer
from tests.referee.club import Clock, seeds
from tests.rigs.savings import lay_tables
from tests.rigs.server import discord_server


@cache
def _commands(declared):
    """Built once for all the bots that have these `declared`."""
    return all_commands()


class ClosingBrink(Brink):
    def __init__(self, *given, **more):
        with mock.patch.object(client, "all_commands", lambda: _commands(tuple(SLASH_COMMANDS))):
            super().__init__(*given, **more)

    async def close(self):
        await super().close()
        await self.referee.database.close()


class Room:
    def __init__(self, folder, more_couriers=None, commands_a_minute=None):
        self.url = f"sqlite:///{folder}/brink.db"
        self.clock = Clock()
        self.seeds = seeds()
        self.more_couriers = more_couriers or (lambda referee: {})
        self.commands_a_minute = commands_a_minute

    @asynccontextmanager
    async def opened(self, **options):
        await lay_tables(self.url)
        async with discord_server(
            self.make_bot, after_each_action=lambda bot: self.scheduler.drain(), **options
        ) as self.server:
            self.ann, self.bob, self.cy = self.server.members[:3]
            yield self

    async def make_bot(self):
        self.referee = Referee(Database(self.url), self.clock, seeds=self.seeds, linger=0)
        await self.referee.open()
        bot = ClosingBrink(self.referee, shard_count=1, commands_a_minute=self.commands_a_minute)
        self.scheduler = Scheduler(self.referee, {"discord": bot.courier, **self.more_couriers(self.referee)})
        return bot

    @property
    def thread(self):
        return self.server.threads[-1]

    def card(self, thread=None):
        return self.ann.sees(thread or self.thread)[0]

    async def loaded(self, thread=None):
        return await self.referee.load(Address("discord", str((thread or self.thread).id)))

    async def wait(self, seconds):
        """Let time pass with the bot up."""
        self.clock.now += seconds
        await self.server.settle()

    async def restart(self, down_for=0):
        self.clock.now += down_for
        await self.server.restart()

    async def start(self, *players, computers=0, **options):
        """A game made and started in Discord. The players take the seats in order: red, blue, green."""
        await players[0].slash(self.server.channel, "game new", **options)
        for player in players[1:]:
            await player.press(self.card(), "Join")
        for _ in range(computers):
            await players[0].press(self.card(), "Add computer")
        await players[0].press(self.card(), "Start")
        return self.thread

    async def start_at(self, position, *players, **options):
        """The same, from a position file."""
        return await self.start(*players, position=self.upload(json.dumps(position).encode()), **options)

    def upload(self, data, name="position.json"):
        return (name, data)

    async def awaited(self):
        """The first awaited member, and the order that the computer would give in their place."""
        game = await self.loaded()
        if not game.match.waiting:
            return None, None
        seat = game.match.waiting[0]
        member = next(member for member in self.server.members if member.name == game.names[seat])
        return member, spell(computer(game.match, seat))

    async def next_orders(self, player=computer):
        """The first awaited member, and all that the computer would order before it must wait, as one text.

        It looks ahead on a copy of the match, so it writes its lines knowing the dice.
        """
        game = await self.loaded()
        match, seat, lines = game.match, game.match.waiting[0], []
        while seat in match.waiting and len(lines) < 100:
            order = player(match, seat)
            lines.append(spell(order))
            match = match.apply(seat, order).match
        return next(m for m in self.server.members if m.name == game.names[seat]), "; ".join(lines)


def war_room(folder, *, more_couriers=None, commands_a_minute=None, **options):
    """For a test that needs more than the `room` fixture gives."""
    return Room(folder, more_couriers, commands_a_minute).opened(**options)


def report(room):
    return "\n".join(message.text for message in room.cy.sees(room.thread) if not message.ephemeral)


async def tap(member, panel, *labels):
    for label in labels:
        panel = await (member.pick(panel, label) if label in panel.options else member.press(panel, label))
    return panel
