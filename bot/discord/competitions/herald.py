"""Delivers a competition's notices.

A parcel may be tried again after any step, and long after Discord has forgotten its nonce. So a further
attempt first looks for what an earlier one has left.
"""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from datetime import timedelta

import discord
from discord import ui

from bot.discord import DOOR, granting, markup, posting, threads
from bot.discord.competitions.card import PICTURE, card, check_in_button, footer, tap
from bot.discord.controls import attachment, layout
from bot.model.competitions import Phase
from bot.model.notices import Bulletin, CompetitionCard, CompetitionNotice, Crowned, Result, ThreadWanted
from bot.model.records import MINUTE, Address
from bot.referee.competitions import following
from bot.referee.outbox.parcels import Parcel, Receipt, Undeliverable
from bot.referee.people import links
from bot.referee.referee import Referee
from bot.referee.text import prose
from render import Picture

_LOOK_BACK = 200


class Herald:
    """Delivers one parcel."""

    def __init__(self, client: discord.Client, referee: Referee, parcel: Parcel) -> None:
        assert parcel.competition is not None
        self.client = client
        self.referee = referee
        self.parcel = parcel
        self.competition = parcel.competition
        self.record = parcel.competition.record
        self.channel = client.get_partial_messageable(int(parcel.to.place))

    async def deliver(self, notice: CompetitionNotice) -> Receipt | None:
        match notice:
            case CompetitionCard():
                return await self._keep_card()
            case ThreadWanted():
                return await self._open_thread(notice)
            case Bulletin():
                await self._bulletin(notice)
            case Result():
                await self._result(notice)
            case Crowned():
                await self._crown(notice)
        return None

    async def _keep_card(self) -> Receipt | None:
        notes = self.record.door_notes
        pictures = await following.pictures(self.referee, self.competition)
        page = await links.public_link(
            self.referee, self.record.community, "competition", self.competition.id
        )
        made = card(self.competition, has_picture=bool(pictures), page=page)
        digest = made.digest(*(picture.png for picture in pictures))
        if notes.get("card_says") == digest and await self._exists(int(notes["card"])):
            return None

        def files() -> list[discord.File]:
            return [attachment(picture, PICTURE) for picture in pictures]

        async def edited(number: int) -> bool:
            message = self.channel.get_partial_message(number)
            try:
                await message.edit(embed=made.embed, view=made.view, attachments=files())
            except discord.HTTPException as fault:
                if fault.code == posting.UNKNOWN_MESSAGE:
                    return False
                if fault.code != posting.ARCHIVED:
                    raise
                await threads.reopened(self.client, self.channel.id)
                await message.edit(embed=made.embed, view=made.view, attachments=files())
            return True

        number = int(notes.get("card", 0))
        if not (number and await edited(number)):
            number = await self._card_left_before()
            if not (number and await edited(number)):
                nonce = posting.nonce(self.parcel, 0)
                number = (
                    await self.channel.send(embed=made.embed, view=made.view, files=files(), nonce=nonce)
                ).id
        return Receipt(door_notes={"card": str(number), "card_says": digest})

    async def _exists(self, number: int) -> bool:
        try:
            await self.channel.fetch_message(number)
        except discord.NotFound:
            return False
        return True

    async def _card_left_before(self) -> int:
        async for message in self._left_before(self.channel):
            if any(embed.footer.text == footer(self.competition) for embed in message.embeds):
                return message.id
        return 0

    async def _left_before(self, channel: discord.abc.Messageable) -> AsyncIterator[discord.Message]:
        """My own messages since the parcel was first due, if it has been tried before."""
        if self.parcel.attempt == 1:
            return
        since = discord.utils.utcnow() - timedelta(seconds=self.parcel.waited + MINUTE)
        with suppress(discord.Forbidden):
            async for message in channel.history(limit=_LOOK_BACK):
                if message.created_at < since:
                    return
                if message.author == self.client.user:
                    yield message

    async def _post(
        self,
        channel: discord.abc.Messageable,
        markdown: Sequence[str],
        users: Sequence[int] = (),
        view: ui.View | None = None,
        shown: Sequence[Picture] = (),
    ) -> None:
        there = {message.content async for message in self._left_before(channel)}
        messages = posting.messages_of(self.parcel, markdown, view, shown)
        await posting.post(
            channel, (each for each in messages if each["content"].strip() not in there), users
        )

    def _users(self, people: Sequence[int]) -> list[int]:
        profiles = (
            self.competition.people[each].profile for each in people if each in self.competition.people
        )
        return [int(profile.accounts[DOOR]) for profile in profiles if DOOR in profile.accounts]

    def _titled(self, lines: Sequence[str]) -> list[str]:
        is_named = any(f"“{self.record.title}”" in line for line in lines)
        heading = [] if is_named else [f"**{markup.escape(self.record.title)}**"]
        return [*heading, *markup.marked_up(None, lines)]

    async def _bulletin(self, bulletin: Bulletin) -> None:
        is_asking = bulletin.asks_check_in and self.record.phase is Phase.CHECK_IN
        row = [check_in_button(self.competition)] if is_asking else []
        view = layout([*row, tap("How it stands", "show", self.competition)])
        if self.parcel.person:
            private = await self.client.create_dm(discord.Object(int(self.parcel.to.place)))
            await self._post(private, self._titled(bulletin.lines), view=view)
            return
        users = self._users(bulletin.people)
        if bulletin.lines or users:
            mentions = posting.mentioning(users, [])
            await self._post(self.channel, [*self._titled(bulletin.lines), *mentions], users, view)

    async def _result(self, result: Result) -> None:
        game = self.parcel.game
        # The map would still show whoever won on the board.
        is_corrected = self.record.fixture(result.fixture).is_corrected
        shown = [] if is_corrected else await following.final_map(self.referee, game)
        lines = self._titled(result.lines)
        lines[0] += markup.style(None).set(prose.link(game.table.home)) if game else ""
        try:
            await self._post(self.channel, lines, shown=shown)
        except (discord.NotFound, discord.Forbidden):
            home = self.record.home
            if home is None or home == self.parcel.to:
                raise
            why = f"-# I can't post in <#{self.channel.id}>, so this result is here."
            await self._post(self.client.get_partial_messageable(int(home.place)), [*lines, why], shown=shown)

    async def _open_thread(self, wanted: ThreadWanted) -> Receipt:
        home = self.client.get_channel(self.channel.id) or await self.client.fetch_channel(self.channel.id)
        parent = home.parent if isinstance(home, discord.Thread) else home
        if not isinstance(parent, threads.Parent):
            raise Undeliverable("its channel can't hold threads", barred=True)
        name = markup.label(wanted.title, 100)
        try:
            thread, first = await self._thread_left_before(parent, name) or await threads.create(
                parent, name, threads.FIRST_WORDS
            )
        except discord.HTTPException as fault:
            if fault.code != threads.TOO_MANY_THREADS:
                raise
            raise Undeliverable(
                "the server has as many active threads as Discord allows", barred=True
            ) from None
        notes = {"channel": str(parent.id), "card": str(first.id)}
        return Receipt(door_notes=notes, home=Address(DOOR, str(thread.id)))

    async def _thread_left_before(
        self, parent: threads.Parent, name: str
    ) -> tuple[discord.Thread, discord.Message] | None:
        """One of that name that no game has."""
        for thread in await parent.guild.active_threads() if self.parcel.attempt > 1 else ():
            is_alike = (thread.name, thread.parent_id, thread.owner_id) == (
                name,
                parent.id,
                parent.guild.me.id,
            )
            if is_alike and not await self.referee.load(Address(DOOR, str(thread.id))):
                own = [each async for each in thread.history() if each.content == threads.FIRST_WORDS]
                return thread, own[0] if own else await thread.send(threads.FIRST_WORDS)
        return None

    async def _crown(self, crowned: Crowned) -> None:
        role = self.competition.terms.winner_role
        guild = self.client.get_guild(int(self.record.community.partition(":")[2]))
        if role is None:
            return
        if guild is None:
            raise Undeliverable("I can't see its server")
        if why := granting.why_not_given(guild, role):
            organiser = self._users([self.record.organiser])
            line = f"I can't give the winner {prose.role(role)}, since {why}. Someone must give it by hand."
            await self._post(
                self.channel, [*self._titled([line]), *posting.mentioning(organiser, [])], organiser
            )
            return
        winners = self._users(crowned.people)
        reason = f"Champion of competition {self.competition.id}"
        for user in {*winners, *self._users(crowned.former)}:
            with suppress(discord.NotFound):  # They have left the server.
                member = await guild.fetch_member(user)
                give_or_take = member.add_roles if user in winners else member.remove_roles
                await give_or_take(discord.Object(int(role)), reason=reason)
