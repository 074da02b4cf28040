"""Delivers the outbox to threads and direct messages."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

import aiohttp
import discord
from discord import ButtonStyle, ui

from bot.discord import DOOR, digests, markup, moderators, panel, poster, posting, talk, threads
from bot.discord.card import card
from bot.discord.competitions.herald import Herald
from bot.discord.controls import Control, button, in_rows, layout
from bot.discord.reports import Reporter
from bot.discord.spectators import Gallery
from bot.model.notices import (
    Call,
    Card,
    CompetitionNotice,
    Complained,
    Digest,
    Farewell,
    Finale,
    Newcomers,
    Ping,
    Recap,
    Report,
    Talk,
)
from bot.model.records import Chair
from bot.referee import briefing
from bot.referee.game.loaded import LoadedGame
from bot.referee.images import maps
from bot.referee.outbox.parcels import FEW_TRIES, Parcel, Receipt, Undeliverable
from bot.referee.people import links
from bot.referee.play import lessons
from bot.referee.play.answers import answers_to
from bot.referee.play.composing import shortcut_name
from bot.referee.referee import Referee
from bot.referee.text import pings
from bot.referee.text.prose import who
from engine.core.orders import Order, Pass
from engine.core.standing import PassTurn
from engine.core.view import Kind
from render import Picture

_GONE_FOR_GOOD = {
    posting.UNKNOWN_CHANNEL: "it has been deleted",
    10013: "that account is gone",
    50007: "their direct messages are closed",
    50278: "we no longer share a server",
}
_FORBIDDEN = {
    50001: "I have no access to it",
    50013: "I lack a permission there",
    posting.LOCKED: "it is locked",
}
_REACTION_BUTTONS = (
    "-# Play shows your choices and what each would do. "
    "Pass declines this once, and Pass for this turn every time until the turn ends."
)


class DiscordCourier:
    def __init__(self, client: discord.Client, referee: Referee) -> None:
        self.client = client
        self.referee = referee

    async def deliver(self, parcel: Parcel) -> Receipt | None:
        try:
            return await self._deliver(parcel)
        except discord.HTTPException as fault:
            if fault.code in _GONE_FOR_GOOD:
                raise Undeliverable(_GONE_FOR_GOOD[fault.code], lasting=True) from None
            passing = (
                fault.status >= 500 or fault.status in (401, 429) or fault.code == posting.TOO_MANY_EDITS
            )
            reason = _FORBIDDEN.get(fault.code, f"Discord answered {fault.status}, code {fault.code}")
            if passing or fault.status == 403:
                raise Undeliverable(reason, barred=not passing) from None
            raise Undeliverable(reason, lasting=parcel.attempt >= FEW_TRIES) from None
        except discord.RateLimited as limit:
            reason = f"Discord asks me to wait {limit.retry_after:.0f} seconds"
            raise Undeliverable(reason, our_fault=True, retry_after=limit.retry_after) from None
        except (aiohttp.ClientError, OSError, TimeoutError) as fault:
            raise Undeliverable(f"Discord can't be reached ({type(fault).__name__})") from None

    async def _deliver(self, parcel: Parcel) -> Receipt | None:
        game = parcel.game
        notice = parcel.notice
        if isinstance(notice, Digest):
            await digests.send_digest(self.client, parcel)
            return None
        if isinstance(notice, CompetitionNotice):
            return await Herald(self.client, self.referee, parcel).deliver(notice)
        assert game is not None
        match notice:
            case Card():
                notes = await poster.keep_true(self.client, game) | await self._update_card(parcel, game)
                return Receipt(door_notes=notes) if notes else None
            case Newcomers():
                await self._add_to_thread(parcel, game, notice)
            case Report():
                reporter = Reporter(self.client, parcel, notice, await self._map(game, notice.snapshot))
                return Receipt(report=await reporter.deliver())
            case Recap():
                shown = await self._map(game, notice.snapshot)
                await Gallery(self.client, self.referee, parcel, notice, shown).deliver()
            case Ping():
                await self._ping(parcel, game, notice)
            case Call():
                lines = markup.marked_up(game, notice.lines)
                picture = await self._map(game, notice.snapshot)
                await self._send(
                    parcel, lines, notice.people, layout(*in_rows(_call_buttons(game, notice))), picture
                )
            case Talk():
                return await self._talk(parcel, game)
            case Complained():
                await moderators.tell(self.client, self.referee, parcel, game)
            case Finale():
                lines = markup.marked_up(game, game.wording.status(game.match.view(), who))
                rematch = layout([button("Rematch", "rematch", game.id, style=ButtonStyle.success)])
                await self._send(parcel, lines, view=rematch, shown=await self.referee.images.replay(game))
            case Farewell():
                await self._farewell(parcel, game, notice)
        return None

    async def _map(self, game: LoadedGame, snapshot: int | None) -> list[Picture]:
        return [await self.referee.images.of_snapshot(game, snapshot)] if snapshot else []

    async def _ping(self, parcel: Parcel, game: LoadedGame, ping: Ping) -> None:
        chairs = [game.chair(seat) for seat in ping.waits]
        lesson = lessons.current(game)
        # Under fog, a ping in private has its player's own question, report and map.
        reader = game.seat_of(parcel.person) if parcel.person and game.is_foggy else None
        in_public = not (parcel.person and (game.is_foggy or game.is_masked))
        alike: dict[tuple[str, ...], list[Chair]] = {}
        for chair in chairs:
            alike.setdefault(tuple(briefing.asked(game, chair, in_public=in_public)), []).append(chair)
        lines = markup.marked_up(game, game.chair(reader).notes if reader and not ping.reminder else [])
        for asked, group in alike.items():
            task, *deadline = markup.marked_up(game, asked)
            names = [_mention(game, chair) for chair in group if game.is_masked or not parcel.person]
            reminder = [f"⏰ {pings.REMINDER}"] if ping.reminder else []
            lines += [" ".join([*names, *reminder, f"**{task}**"]), *deadline]
        if parcel.person and any((chair.talk or chair.inbox) if reader else chair.unread for chair in chairs):
            lines.append(f"{pings.PRIVATE_NOTE} under Play.")
        lines += markup.marked_up(game, [f"💡 {lesson.hint}"] if lesson else [])
        prompt = game.match.prompt
        assert prompt is not None
        if prompt.kind is Kind.REACTION and Pass in game.match.accepted():
            lines.append(_REACTION_BUTTONS)
        # The thread has just shown the whole map. A reaction gets a close-up, and a DM its own map.
        wants_map = parcel.person or (prompt.kind is Kind.REACTION and prompt.place and not ping.reminder)
        place = briefing.place_at_stake(game, reader)
        picture = [await self.referee.images.draw(maps.map_of(game, place, seat=reader))] if wants_map else []
        pinged = [chair.person for chair in chairs if chair.person is not None]
        await self._send(parcel, lines, pinged, layout(_ping_buttons(game)), picture, mentioned=True)

    async def _talk(self, parcel: Parcel, game: LoadedGame) -> Receipt | None:
        """Whoever doesn't usually look at direct messages also finds it in their panel."""
        message = parcel.message
        assert message is not None and parcel.person is not None
        lines = markup.marked_up(game, [message.line])
        await self._send(parcel, lines, view=layout(talk.notice_buttons(game, message)))
        return Receipt(read=[message.line]) if parcel.person.profile.direct == DOOR else None

    async def _farewell(self, parcel: Parcel, game: LoadedGame, farewell: Farewell) -> None:
        if not game.table.logged:
            return
        over = game.table.ended is not None
        lines = briefing.waiting(game) if over else [f"{who(farewell.seat or '')}, you are out of this game."]
        players = [chair.person for chair in game.table.chairs if chair.person is not None]
        await self._send(parcel, markup.marked_up(game, lines), players)
        if parcel.person is None:
            await threads.let_lapse(self.client, int(parcel.to.place))

    async def _add_to_thread(self, parcel: Parcel, game: LoadedGame, newcomers: Newcomers) -> None:
        """Discord lists a thread only for its members."""
        thread = await threads.reopened(self.client, int(parcel.to.place))
        for user in posting.accounts_of(game, newcomers.people):
            # One who has left the server, or can't see the channel, must not keep the rest out.
            with suppress(discord.NotFound, discord.Forbidden):
                await thread.add_user(discord.Object(user))

    async def _update_card(self, parcel: Parcel, loaded: LoadedGame) -> dict[str, str]:
        """The door's notes that have changed."""
        embed, view = card(loaded, await links.spectators_link(self.referee, loaded))
        thread = self.client.get_partial_messageable(int(parcel.to.place))
        message = thread.get_partial_message(int(loaded.table.door_notes.get("card", 0)))
        try:
            await message.edit(content=None, embed=embed, view=view)
        except discord.HTTPException as fault:
            if fault.code == posting.UNKNOWN_MESSAGE:
                posted = await thread.send(embed=embed, view=view, nonce=posting.nonce(parcel, 0))
                return {"card": str(posted.id)}
            if fault.code != posting.ARCHIVED:
                raise
            await threads.reopened(self.client, thread.id)
            await message.edit(content=None, embed=embed, view=view)
        return {}

    async def _send(
        self,
        parcel: Parcel,
        lines: Sequence[str],
        people: Iterable[int] = (),
        view: ui.View | None = None,
        shown: Sequence[Picture] = (),
        *,
        mentioned: bool = False,
    ) -> None:
        """New messages, since edits don't ping. Only `people` can be pinged, and only in the thread."""
        game = parcel.game
        assert game is not None
        if parcel.person:
            private = await self.client.create_dm(discord.Object(int(parcel.to.place)))
            await posting.post(
                private, posting.messages_of(parcel, [markup.heading(game), *lines], view, shown)
            )
            return
        users = posting.users_of(game, people)
        lines = lines if mentioned else posting.mentioning(users, lines)
        thread = self.client.get_partial_messageable(int(parcel.to.place))
        await posting.post(thread, posting.messages_of(parcel, lines, view, shown), users)


def _mention(game: LoadedGame, chair: Chair) -> str:
    users = posting.users_of(game, [chair.person])
    return f"<@{users[0]}>" if users else markup.style(game).seat(chair.seat)


def _ping_buttons(loaded: LoadedGame) -> list[Control]:
    """The same for everyone, so they can't tell who holds what."""
    game = loaded.id
    prompt = loaded.match.prompt
    assert prompt is not None
    row: list[Control] = [panel.lesson_button(loaded)] if lessons.current(loaded) else []
    row.append(button("Play", "play", game, style=ButtonStyle.primary))
    if prompt.kind is Kind.REACTION:
        accepted = loaded.match.accepted()
        answers = [kind for kind in accepted if kind is not Pass and kind.caption() != "Play"][: 2 - len(row)]
        passes: list[type[Order]] = [Pass, PassTurn] if Pass in accepted else [PassTurn]
        for kind in answers + passes:
            style = ButtonStyle.danger if kind in answers else ButtonStyle.secondary
            row.append(button(kind.caption(), "compose", game, prompt.id, "", kind.verb(), style=style))
    return [*row, button("Standing orders", "doctrine", game)]


def _call_buttons(game: LoadedGame, call: Call) -> list[Control]:
    if call.vote:
        aye = button("Aye", "vote", game.id, call.vote, "aye", style=ButtonStyle.success)
        return [aye, button("No", "vote", game.id, call.vote, "no", style=ButtonStyle.danger)]
    if call.covering:
        return [panel.play_button(game)]
    if call.open_seat:
        return [button("Take this seat", "seat", game.id, call.open_seat, style=ButtonStyle.primary)]
    return [
        button(
            markup.naming(game)(each.says),
            "give",
            game.id,
            0,
            0,
            shortcut_name(each),
            style=ButtonStyle.primary,
        )
        for each in answers_to(game, call)
    ]
