"""The spectators' thread. It is opened beside the players' when first needed, and again if it is lost."""

from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.discord import DOOR, markup, posting, threads
from bot.discord.context import Context
from bot.discord.controls import button, layout, on_tap
from bot.model.notices import Recap
from bot.model.records import Address
from bot.referee.game.loaded import LoadedGame
from bot.referee.history import watching
from bot.referee.outbox.parcels import Parcel, Undeliverable
from bot.referee.people import spectators
from bot.referee.referee import Referee
from render import Picture

_LOST = (posting.UNKNOWN_CHANNEL, posting.LOCKED)


class Gallery:
    """Delivers one parcel."""

    def __init__(
        self, client: discord.Client, referee: Referee, parcel: Parcel, recap: Recap, shown: Sequence[Picture]
    ) -> None:
        assert parcel.game is not None
        self.client = client
        self.referee = referee
        self.parcel = parcel
        self.game = parcel.game
        self.recap = recap
        self.shown = shown

    async def deliver(self) -> None:
        """A refusal is final, so that the watchers are told in private at once."""
        try:
            if not await self._post_where_known():
                await self._post(await self._open())
        except discord.HTTPException as fault:
            if fault.status == 403 or fault.code == threads.TOO_MANY_THREADS:
                reason = (
                    "I lack a permission there" if fault.status == 403 else "the server has too many threads"
                )
                raise Undeliverable(reason, lasting=True) from None
            raise

    async def _post_where_known(self) -> bool:
        """Posting reopens a thread that is only archived."""
        if (known := self.game.table.spectators) is None:
            return False
        try:
            await self._post(int(known.place))
        except discord.HTTPException as fault:
            if fault.code in _LOST:
                return False
            raise
        return True

    async def _post(self, thread: int) -> None:
        game = self.game
        users = posting.users_of(game, self.recap.people)
        lines = posting.mentioning(users, markup.marked_up(game, self.recap.lines))
        row = [
            button("Map", "map", game.id),
            button("Status", "page", game.id, "status", "", 0),
            button("Stop watching", "unwatch", game.id),
        ]
        messages = posting.messages_of(self.parcel, lines, layout(row), self.shown)
        await posting.post(self.client.get_partial_messageable(thread), messages, users)
        if game.table.ended:
            await threads.let_lapse(self.client, thread)

    async def _open(self) -> int:
        parent = await self.client.fetch_channel(int(self.game.table.door_notes.get("channel", 0)))
        assert isinstance(parent, threads.Parent)
        thread = await self._opened_before(parent) if self.parcel.attempt > 1 else None
        if thread is None:
            about = (
                f"For those who watch {markup.heading(self.game)}. Talk freely: players aren't pinged here."
            )
            thread, _ = await threads.create(parent, _name(self.game), about)
        await spectators.place_opened(self.referee, self.game.id, Address(DOOR, str(thread.id)))
        return thread.id

    async def _opened_before(self, parent: threads.Parent) -> discord.Thread | None:
        """Opening a thread takes no nonce, so an attempt that was cut short may have left one."""
        with suppress(discord.Forbidden):
            for thread in await parent.guild.active_threads():
                is_ours = self.client.user and thread.owner_id == self.client.user.id
                is_it = thread.parent_id == parent.id and thread.name == _name(self.game)
                if is_ours and is_it and not thread.locked:
                    return thread
        return None


def _name(game: LoadedGame) -> str:
    return f"Watching game {game.id}: {markup.label(game.table.title, 70)}"


@on_tap("unwatch")
async def stop_watching(context: Context) -> None:
    await context.say(await context.change(watching.stop_watching))
