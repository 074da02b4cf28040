"""A competition's organiser and entrants, who act only through the stand-in, and ask again after a kill."""

import asyncio
from collections.abc import Mapping
from random import Random

from bot.discord import DOOR
from bot.model.competitions import Phase, Progress
from bot.referee.competitions import loaded
from bot.referee.competitions.loaded import LoadedCompetition
from bot.referee.game.loaded import LoadedGame
from bot.referee.referee import Referee
from engine import Match
from engine.core.events import Seat
from engine.core.phrasing import spell
from scripts.benchmarks._installation import Installation
from scripts.benchmarks._tables import next_move, users_of
from scripts.standin.interactions import Interaction
from scripts.standin.world import Json

ORDERS_AT_ONCE = 12
PAUSE = 0.5
PATIENCE = 10
"""Seconds, after which a request that has had no answer is made again."""


class Entrants:
    def __init__(self, brink: Installation, store: Referee, channel: int, chance: Random) -> None:
        self.world = brink.discord.world
        self.members = brink.discord.members
        self.store = store
        self.channel = channel
        self.chance = chance
        self.organiser = self.world.add_user("Organiser")
        self.users: list[int] = []
        self.silent: list[int] = []
        """They check in, and then never move."""
        self.leaver = 0
        self._latest: dict[int, Interaction] = {}

    def organisers_requests(self) -> int:
        return sum(each.user == self.organiser for each in self.members.interactions.values())

    def _card(self) -> Json | None:
        return next((each for each in self.world.history(self.channel) if each["embeds"]), None)

    async def announce(self, terms: Mapping[str, object]) -> None:
        async with asyncio.timeout(60):
            while not self.members.has_command("tournament new"):  # noqa: ASYNC110
                await asyncio.sleep(PAUSE)
            self.members.slash(self.organiser, self.channel, "tournament new", **terms)
            while not self._card():  # noqa: ASYNC110
                await asyncio.sleep(PAUSE)

    async def sign_up(self, count: int, silent: int) -> None:
        """One at a time, so that it is known who is left waiting."""
        card = self._card()
        assert card is not None
        self.users = [self.world.add_user(f"Player {number}") for number in range(1, count + 1)]
        self.leaver, *self.silent = self.users[: silent + 1]
        for user in self.users:
            await self.members.press(user, card, "Enter").answered()

    def _is_free(self, user: int) -> bool:
        latest = self._latest.get(user)
        return latest is None or latest.answer_seconds is not None or latest.age > PATIENCE

    async def take_part(self) -> None:
        while True:
            competition = await loaded.load(self.store, 1)
            record = competition.record
            if record.phase is Phase.CHECK_IN:
                self._check_in(competition)
            playing = [each.game or 0 for each in record.fixtures if each.progress is Progress.PLAYING]
            for game in await self.store.load_many(playing):
                self._move(game)
            await asyncio.sleep(PAUSE)

    def _check_in(self, competition: LoadedCompetition) -> None:
        """Each presses the button of the message that called them."""
        for entry in competition.record.entries:
            user = int(competition.people[entry.people[0]].profile.accounts[DOOR])
            pings = self.world.pings_of[user]
            if pings and not entry.checked_in and self._is_free(user):
                call = self.world.message(pings[0].channel, pings[0].message)
                self._latest[user] = self.members.press(user, call, "Check in")

    def _move(self, game: LoadedGame) -> None:
        """Only someone who has been pinged in the game's thread knows of it."""
        if not game.is_running or game.table.home is None:
            return
        thread = int(game.table.home.place)
        users = users_of(game)
        for chair in game.awaited():
            user = users[chair.seat]
            is_called = any(ping.channel == thread for ping in self.world.pings_of[user])
            if user in self.silent or not is_called or not self._is_free(user):
                continue
            if user == self.leaver:
                self._withdraw()
                continue
            self._latest[user] = self.members.slash(
                user, thread, "orders", text=self._turn(game.match, chair.seat)
            )

    def _turn(self, match: Match, seat: Seat) -> str:
        """What the computer would order, in one message."""
        orders: list[str] = []
        while seat in match.waiting and len(orders) < ORDERS_AT_ONCE:
            move = next_move(match, seat, self.chance)
            orders.append(spell(move.order))
            match = move.after
        return "; ".join(orders)

    def _withdraw(self) -> None:
        asked = self._latest.get(self.leaver)
        warning = asked.last if asked else None
        if warning and "Yes, withdraw" in str(warning["components"]):
            self._latest[self.leaver] = self.members.press(self.leaver, warning, "Yes, withdraw")
        else:
            self._latest[self.leaver] = self.members.slash(self.leaver, self.channel, "tournament withdraw")
