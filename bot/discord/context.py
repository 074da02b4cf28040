"""One interaction, from its acknowledgement to its answer."""

import logging
from collections.abc import AsyncIterator, Collection, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial

import aiohttp
import discord
from discord import ui
from discord.utils import MISSING

from bot.discord import DOOR, granting, labels, markup
from bot.discord.controls import attachment, layout, reopen_button
from bot.discord.front import Interaction
from bot.discord.mentions import mention
from bot.model.competitions import Competition
from bot.model.records import LIVE, Address, Person, Stage, Table
from bot.referee.commands import Request
from bot.referee.game.loaded import Caller, Damaged, LoadedGame, PutAway
from bot.referee.images.maps import Map
from bot.referee.people import profiles, spectators
from bot.referee.text.prose import Declined, command, refusal_text
from bot.referee.upkeep import symptom
from engine import Refusal

log = logging.getLogger(__name__)

User = discord.User | discord.Member
Attached = discord.File | discord.Attachment
_ALREADY_ACKNOWLEDGED = 40060
_OWN_COMMANDS = (
    f"{command('game new')} opens a game, {command('game demo')} is a guided one, "
    f"and {command('game list')} lists this server's.",
    f"{command('tournament list')} has its tournaments, and {command('tournament new')} announces one.",
)


def community_of(guild: int | None) -> str:
    return f"{DOOR}:{guild}"


def account_of(user: User) -> Address:
    return Address(DOOR, str(user.id))


async def game_in(interaction: Interaction, game: int | None = None) -> LoadedGame | None:
    """The one with this id, or else the thread's. A damaged one is reported only if it is needed."""
    with suppress(Damaged):
        return await interaction.client.referee.load(game or Address(DOOR, str(interaction.channel_id)))
    return None


async def may_be_masked(interaction: Interaction, *, names_a_game: bool) -> bool:
    """Whether a command may be about an anonymous game, before it is known which game it is about."""
    referee = interaction.client.referee
    if (here := await game_in(interaction)) and (here.is_masked or not names_a_game):
        return here.is_masked
    person = await profiles.find(referee, account_of(interaction.user))
    return person is not None and any(game.is_masked for game in await referee.games_of(person))


class Context(Request):
    def __init__(
        self, interaction: Interaction, person: Person, seen: LoadedGame | None, game: int | None = None
    ) -> None:
        key = f"{DOOR}:{interaction.id}"
        super().__init__(
            interaction.client.referee, Caller(person), seen.id if seen else game, key, DOOR, seen=seen
        )
        self.door_help = _OWN_COMMANDS
        self.interaction = interaction
        self.server = community_of(interaction.guild_id)
        self.within = self.server if interaction.guild_id else ""
        self.here = Address(DOOR, str(interaction.channel_id))
        self.is_shared = False
        """Whether everyone will see the answer."""
        self.is_unsigned = False
        """Whether a shared answer is posted as the bot's own, since Discord says who used a command."""
        self.may_mean_watched = False
        """Whether the command is one that a watcher can give from outside the thread."""
        self._maps: dict[str, Map] = {}

    async def find_game(self) -> LoadedGame | None:
        """The game that was named, or this thread's, or else the only one that the person can mean."""
        if self.game_id:
            return await super().find_game()
        return await self.game_here() or await self._game_watched_here() or await self._only_game()

    async def _game_watched_here(self) -> LoadedGame | None:
        is_thread = isinstance(self.interaction.channel, discord.Thread)
        return await spectators.game_watched_at(self.referee, self.here) if is_thread else None

    async def game_here(self) -> LoadedGame | None:
        return await self.referee.load(self.here)

    async def _only_game(self) -> LoadedGame | None:
        mine = await self.own_games(LIVE) or await self.own_games([Stage.PUT_AWAY])
        awaiting = [game for game in mine if any(chair.person == self.person.id for chair in game.awaited())]
        return next((games[0] for games in (mine, awaiting) if len(games) == 1), None)

    async def own_games(self, stages: Collection[Stage]) -> list[LoadedGame]:
        """Those that the person hosts or sits at, or failing that watches. In a server, only its own."""
        games = await self.referee.games_of(self.person, stages)
        if self.interaction.guild_id:
            games = [game for game in games if game.table.community == self.server]
        watched = [game for game in games if self.may_mean_watched and self.person.id in game.table.watchers]
        return [game for game in games if self._is_at(game.table)] or watched

    def _is_at(self, table: Table) -> bool:
        return table.host == self.person.id or any(chair.person == self.person.id for chair in table.chairs)

    async def choose(self, game: str) -> None:
        """Turn to the game with this number."""
        number = game.partition(":")[0].strip()
        loaded = await self.referee.load(int(number)) if number.isdecimal() and len(number) < 10 else None
        if loaded is None or not self.may_see(loaded.table):
            raise Declined("There is no such game here. Pick one from the list.")
        self.game_id = loaded.id
        self.seen = loaded

    def may_see(self, table: Table) -> bool:
        """Whether the person is at the table, or can see the channel that it is in."""
        user = self.interaction.user
        guild = self.interaction.guild
        if self._is_at(table):
            return True
        if guild is None or table.community != self.server or not isinstance(user, discord.Member):
            return False
        channel = guild.get_channel(int(table.door_notes.get("channel", 0)))
        return channel is None or channel.permissions_for(user).view_channel

    async def meet(self, user: User) -> Person:
        if user.bot:
            raise Declined("Bots can't take a seat.")
        return await profiles.meet(self.referee, account_of(user), user.display_name)

    async def picked_user(self, user: int) -> User:
        """One from a menu of members, under the name that they have in this server."""
        guild = self.interaction.guild
        return await (guild.fetch_member(user) if guild else self.interaction.client.fetch_user(user))

    async def note_role(self) -> None:
        """Tell `caller` whether the person is a referee of the game's server."""
        game = await self.load_if_any()
        adds_nothing = game and game.is_playing_host(self.person) and game.table.stage is not Stage.OVER
        if game and game.table.community == self.server and not adds_nothing:
            self.caller = await self.caller_in(self.server)

    async def caller_in(self, community: str) -> Caller:
        if community != self.server:
            return Caller(self.person)
        role = (await profiles.setup_of(self.referee, self.server)).referee_role
        return Caller(self.person, self.manages_server or self.has_role(role))

    def roles_in(self, community: str) -> Collection[str]:
        user = self.interaction.user
        if community != self.server or not isinstance(user, discord.Member):
            return ()
        return [str(role.id) for role in user.roles]

    def can_see(self, competition: Competition) -> bool:
        user = self.interaction.user
        if not isinstance(user, discord.Member):
            return False
        if competition.home is None or competition.home == self.here:
            return True
        channel = user.guild.get_channel_or_thread(int(competition.home.place))
        # Who is in a private thread isn't known without asking, and an archived one isn't known at all.
        if channel is None or (isinstance(channel, discord.Thread) and channel.is_private()):
            return self.manages_server or not competition.is_private
        return channel.permissions_for(user).view_channel

    def typed_so_far(self, option: str) -> str:
        return labels.without_notes(str(getattr(self.interaction.namespace, option) or ""))

    async def check_results_channel(self, channel: str) -> Address:
        return granting.results_channel(self.interaction, channel)

    async def check_role(self, role: str, *, to_give: bool) -> None:
        granting.check_role(self.interaction, role, to_give=to_give)

    @property
    def manages_server(self) -> bool:
        return self.interaction.guild_id is not None and self.interaction.permissions.manage_guild

    def has_role(self, role: str | None) -> bool:
        user = self.interaction.user
        everyone = role == str(self.interaction.guild_id)
        return everyone or bool(role and isinstance(user, discord.Member) and user.get_role(int(role)))

    @property
    def replaces_message(self) -> bool:
        return _is_on_private_message(self.interaction)

    @property
    def attached(self) -> list[discord.Attachment]:
        """What is on the message that the answer will replace."""
        message = self.interaction.message
        return message.attachments if message and _is_on_private_message(self.interaction) else []

    async def attach(self, wanted: Map) -> Attached:
        """The map that is there already, if it is the same one."""
        name = f"map-{wanted.digest}.png"
        self._maps[name] = wanted
        return discord.utils.get(self.attached, filename=name) or await self._drawn(name)

    async def _drawn(self, name: str) -> discord.File:
        return attachment(await self.referee.images.draw(self._maps[name], self.person.id), name)

    async def say(self, *lines: str, view: ui.View | None = None) -> None:
        """Answer in marked prose."""
        await self.show(markup.marked_up(self.seen, lines), view=view)

    async def show(
        self,
        markdown: Iterable[str],
        *,
        view: ui.View | None = None,
        files: Sequence[Attached] = (),
        embeds: Sequence[discord.Embed] = (),
    ) -> None:
        """Answer in markdown. A long answer takes several messages, and the last has the controls."""
        *earlier, last = markup.pages_from_the_end(markdown) or [""]
        edit = self.interaction.edit_original_response
        if self.is_unsigned:
            await self._post_unsigned([*earlier, last], view, files, embeds)
            return
        if not earlier:
            await edit(content=last or None, view=view, embeds=embeds, attachments=files)
            return
        # A map that was kept belongs to the first message.
        fresh = [
            file if isinstance(file, discord.File) else await self._drawn(file.filename) for file in files
        ]
        follow_up = partial(self.interaction.followup.send, ephemeral=not self.is_shared)
        await edit(content=earlier[0], view=None, embeds=[], attachments=[])
        for page in earlier[1:]:
            await follow_up(page)
        await follow_up(last, view=view or MISSING, embeds=embeds, files=fresh)

    async def _post_unsigned(
        self,
        pages: list[str],
        view: ui.View | None,
        files: Sequence[Attached],
        embeds: Sequence[discord.Embed],
    ) -> None:
        channel = self.interaction.client.get_partial_messageable(int(self.here.place))
        for page in pages[:-1]:
            await channel.send(page)
        fresh = [file for file in files if isinstance(file, discord.File)]
        await channel.send(pages[-1] or None, view=view or MISSING, embeds=embeds, files=fresh)
        await self.interaction.edit_original_response(content="Posted, without your name.")


def _is_on_private_message(interaction: Interaction) -> bool:
    """Whether a control was used on a message that only this person sees, which the answer then replaces."""
    return interaction.message is not None and interaction.message.flags.ephemeral


async def _acknowledge(interaction: Interaction, *, shared: bool) -> None:
    try:
        if _is_on_private_message(interaction):
            await interaction.response.defer()
        else:
            await interaction.response.defer(ephemeral=not shared, thinking=True)
    except discord.HTTPException as fault:
        # An earlier try got through, though its answer was lost. Stopping would leave "thinking" for ever.
        if fault.code != _ALREADY_ACKNOWLEDGED:
            raise


@asynccontextmanager
async def answering(
    interaction: Interaction, game: int | None = None, *, shared: bool = False
) -> AsyncIterator[Context]:
    """Acknowledge at once, then do the work. A refusal or a fault becomes the answer."""
    try:
        await _acknowledge(interaction, shared=shared)
    except aiohttp.ClientError:
        await _acknowledge(interaction, shared=shared)
    await interaction.client.turnstile.pass_through()
    context = None
    try:
        user = interaction.user
        seen = await game_in(interaction, game)
        person = await profiles.meet(interaction.client.referee, account_of(user), user.display_name, seen)
        context = Context(interaction, person, seen, game)
        context.is_shared = shared
        yield context
    except Exception as fault:
        offer = [reopen_button(fault.game)] if isinstance(fault, PutAway) else []
        await _explain(interaction, _words_for(fault, context), layout(offer) if offer else MISSING)
        if context is None:
            raise


def _words_for(fault: Exception, context: Context | None) -> str:
    if isinstance(fault, Refusal):
        return markup.style(context.seen if context else None).set(refusal_text(fault))
    if isinstance(fault, discord.HTTPException | discord.RateLimited | aiohttp.ClientError | TimeoutError):
        log.warning("Game %s: Discord didn't take an answer: %s", context and context.game_id, fault)
        return f"Discord didn't take my answer. {mention('turn')} shows where things stand."
    log.error("Game %s: a command failed", context and context.game_id, exc_info=fault)
    if not symptom(fault):
        return f"Something went wrong on my side, and I have logged it. Check with {mention('status')}."
    outcome = "That was done, but I can't show it" if context and context.is_saved else "Nothing was done"
    return f"{outcome}: I can't use my storage just now. Try again later."


async def _explain(interaction: Interaction, markdown: str, view: ui.View) -> None:
    """A private message with controls stays as it is, so that the player can try something else."""
    text = markup.pages([markdown])[0]
    if _is_on_private_message(interaction):
        await interaction.followup.send(text, view=view, ephemeral=True)
    else:
        await interaction.edit_original_response(content=text, view=view)
