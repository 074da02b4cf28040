"""What a player does, beyond the orders themselves."""

from discord import app_commands

from bot.discord import panel
from bot.discord.commands.declared import present, presents
from bot.discord.commands.tree import slash
from bot.discord.context import Context, answering
from bot.discord.front import Interaction
from bot.model.records import Stage
from bot.referee.commands import Command, Request
from bot.referee.commands.declaring import Given
from bot.referee.text.prose import Declined, refusal_text
from engine import Refusal


@slash("turn")
async def turn(interaction: Interaction) -> None:
    """Open your private panel, and play by buttons."""
    async with answering(interaction) as context:
        await panel.open_any(context)


@slash("orders")
@app_commands.describe(text="Like: put 3 on Alaska, take Kamchatka, then end my turn")
async def give_orders(interaction: Interaction, text: str | None = None) -> None:
    """Give several orders at once. Leave it empty for a larger box."""
    if text is None:
        await interaction.response.send_modal(panel.orders_form(0))
        return
    async with answering(interaction) as context:
        await panel.typed(context, text, with_map=False)


@slash("game resign")
async def resign(interaction: Interaction) -> None:
    """Leave this game for good. You are asked to confirm."""
    async with answering(interaction) as context:
        await panel.give(context, "resign", with_map=False)


@presents("undo")
async def undo(context: Context, command: Command, given: Given) -> None:
    await panel.undo(context)


@presents("doctrine")
async def doctrine(context: Context, command: Command, given: Given) -> None:
    await panel.doctrine(context, *(await command(context, given) if given else []))


@presents("vacation")
@presents("back")
async def in_every_game(context: Context, command: Command, given: Given) -> None:
    """Outside a game's thread, it holds for all that the person is playing."""
    if (command.parameters and not given) or await context.game_here():
        await present(context, command, given)
        return
    lines = []
    for game in await context.referee.games_of(context.person, [Stage.PLAYING]):
        if game.chair_of(context.person):
            try:
                said = await command(Request(context.referee, context.caller, game.id), given)
            except Refusal as refusal:
                said = [refusal_text(refusal)]
            lines.append(f"{game.table.title}: {' '.join(said)}")
    if not lines:
        raise Declined("You aren't playing in any game.")
    await context.say(*lines)
