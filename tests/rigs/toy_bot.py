"""A throwaway bot that uses Discord the way Brink does, to prove the rigs."""

import asyncio
import io
import sys

import aiosqlite
import discord
from discord import app_commands, ui
from PIL import Image

LANDS = ["Siam", "Siberia", "Peru"]


def board():
    png = io.BytesIO()
    Image.new("RGB", (400, 200), "teal").save(png, "PNG")
    png.seek(0)
    return discord.File(png, "board.png", description="An empty sea")


def view_of(*items):
    view = ui.View(timeout=None)
    for item in items:
        view.add_item(item)
    return view


class Orders(ui.Modal, title="Orders"):
    text = ui.TextInput(label="Orders")

    async def on_submit(self, interaction):
        await interaction.response.send_message(f"Heard {self.text.value}", ephemeral=True)


class Target(ui.DynamicItem[ui.Select], template="target"):
    def __init__(self):
        options = [discord.SelectOption(label=f"{land} (60%)", value=land) for land in LANDS]
        super().__init__(ui.Select(custom_id="target", placeholder="Attack", options=options))

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls()

    async def callback(self, interaction):
        await interaction.response.edit_message(content=f"Attacking {self.item.values[0]}", view=None)


class Tap(ui.DynamicItem[ui.Button], template=r"tap:(?P<label>\w+)"):
    def __init__(self, label):
        super().__init__(ui.Button(label=label, custom_id=f"tap:{label}"))

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls(match["label"])

    async def callback(self, interaction):
        match self.item.label:
            case "Play":
                await interaction.response.defer(ephemeral=True, thinking=True)
                await interaction.client.database.execute("select 1")
                picture = await asyncio.to_thread(board)
                panel = view_of(Target(), Tap("Type"))
                await interaction.edit_original_response(content="Panel", attachments=[picture], view=panel)
            case "Type":
                await interaction.response.send_modal(Orders())
            case "Edit":
                await interaction.response.edit_message(content="Edited")
            case "Crash":
                await interaction.response.defer()
                raise RuntimeError("the button broke")


async def lands(interaction, typed):
    if typed == "crash":
        raise RuntimeError("autocomplete broke")
    return [app_commands.Choice(name=land, value=land.lower()) for land in LANDS if land.startswith(typed)]


class ToyBot(discord.AutoShardedClient):
    def __init__(self, shard_count=1):
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            shard_count=shard_count,
            guild_ready_timeout=0.05,
        )
        self.outbox = []
        self.database = None
        self.tree = app_commands.CommandTree(self)
        game = app_commands.Group(name="game", description="Games")
        self.tree.add_command(game)

        @game.command(description="Start a game")
        async def new(interaction: discord.Interaction, rival: discord.User):
            await interaction.response.defer(ephemeral=True)
            thread = await interaction.channel.create_thread(
                name="War", type=discord.ChannelType.public_thread
            )
            self.outbox.append((thread.id, rival))
            await interaction.edit_original_response(content=f"Started against {rival.mention}")

        @self.tree.command(description="Attack a land")
        @app_commands.autocomplete(land=lands)
        async def attack(interaction: discord.Interaction, land: str):
            if land == "think":
                await interaction.response.defer()
            elif land != "ignore":
                await interaction.response.send_message(f"{interaction.user.name} attacks {land}")

    async def setup_hook(self):
        self.database = await aiosqlite.connect(":memory:")
        self.add_dynamic_items(Tap, Target)
        await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skip discord.py's five seconds between shards."""

    async def close(self):
        if self.database:
            await self.database.close()
        await super().close()

    async def drain(self):
        while self.outbox:
            thread_id, rival = self.outbox.pop(0)
            await self.get_partial_messageable(thread_id).send(
                f"{rival.mention}, your turn. @everyone may watch.",
                file=board(),
                view=view_of(Tap("Play"), Tap("Edit"), Tap("Crash")),
                allowed_mentions=discord.AllowedMentions(users=[rival]),
            )


def main():
    ToyBot().run(sys.argv[1], log_handler=None)
