"""The bot itself."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from bot.discord import DOOR, composer, mentions, taps  # noqa: F401 (it registers the panel's menus)
from bot.discord.commands import all_commands
from bot.discord.courier import DiscordCourier
from bot.discord.front import Front, Interaction
from bot.discord.pacing import LONGEST_WINDOW, paced
from bot.discord.suggestions import read_labels_back
from bot.discord.throttle import Throttle
from bot.discord.turnstile import Turnstile
from bot.referee.clocks.outages import Share
from bot.referee.referee import Referee

log = logging.getLogger(__name__)

COMMANDS_A_MINUTE = 120


class Tree(app_commands.CommandTree[Front]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        read_labels_back(interaction)
        return await self.client.throttle.admits(interaction)


class Brink(Front):
    """Answers commands and taps. Its `courier` delivers the outbox for the scheduler."""

    def __init__(
        self, referee: Referee, *, commands_a_minute: int | None = COMMANDS_A_MINUTE, **shards: Any
    ) -> None:
        intents = discord.Intents(guilds=True)
        silent = discord.AllowedMentions.none()
        own = shards.get("shard_ids")
        self.share = Share(DOOR, own, shards["shard_count"]) if own else Share(DOOR, [0], 1)
        super().__init__(
            intents=intents,
            allowed_mentions=silent,
            max_messages=None,
            http_trace=paced(len(self.share.numbers) / self.share.of),
            max_ratelimit_timeout=LONGEST_WINDOW,
            **shards,
        )
        self.referee = referee
        self.courier = DiscordCourier(self, referee)
        self.throttle = Throttle(commands_a_minute, referee.clock)
        self.turnstile = Turnstile()
        self.tree = Tree(
            self,
            # Installed by a user, the commands would appear where the bot can't post.
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=False
            ),
        )
        self.add_dynamic_items(taps.LastingControl)
        for command in all_commands():
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        await self.referee.answer_for(self.share)
        try:
            await self._sync_commands()
        except discord.RateLimited as limit:
            log.warning("Discord won't take new commands for %.0f seconds. Restart then", limit.retry_after)

    async def _sync_commands(self) -> None:
        """Tell Discord of the commands only when they have changed, since it rations that."""
        declared = json.dumps(
            [command.to_dict(self.tree) for command in self.tree.get_commands()], sort_keys=True
        )
        name = f"commands of {self.application_id}"
        digest = hashlib.sha256(declared.encode()).hexdigest()
        ids = json.loads(await self.referee.fact(f"ids of {name}") or "{}")
        mentions.learn_ids(ids)
        if not ids or await self.referee.fact(name) != digest:
            ids = {command.name: command.id for command in await self.tree.sync()}
            mentions.learn_ids(ids)
            await self.referee.remember(f"ids of {name}", json.dumps(ids))
            await self.referee.remember(name, digest)

    async def on_interaction(self, interaction: Interaction) -> None:
        """discord.py has no lasting forms."""
        if interaction.type is discord.InteractionType.modal_submit:
            await taps.route(interaction)
