"""Adding a server's boards from attached files, and removing them."""

import discord
from discord import app_commands

from bot.discord.commands.declared import show_answer
from bot.discord.commands.tree import slash
from bot.discord.context import Context, answering
from bot.discord.front import Interaction
from bot.discord.markup import marked_up
from bot.discord.suggestions import suggesting
from bot.referee.boards import library, showing, uploads
from bot.referee.commands.boards import suggest_uploaded
from bot.referee.lobby import board_choice
from bot.referee.people import profiles
from bot.referee.text.prose import Declined, command, order_text
from render.boards.reading.draft import BadBoard


@slash("boards add")
@app_commands.describe(
    file="A zip of the board's files, or its .map file from Domination or Conquest",
    picture="With a loose .map: the picture of its shapes (Domination's _map.gif, or Conquest's .bmp)",
    cards="With a loose .map: Domination's .cards file",
    name="What to call it. In a zip of several maps, also which to take",
    credit="Its author, if the file doesn't say",
    replace="Replace the board of that name? Games keep the one that they have",
)
async def add(
    interaction: Interaction,
    file: discord.Attachment,
    picture: discord.Attachment | None = None,
    cards: discord.Attachment | None = None,
    name: str = "",
    credit: str = "",
    replace: bool = False,
) -> None:
    """Add a board to this server, from Domination's or Conquest's files."""
    async with answering(interaction) as context:
        keeper = await _keeper(context)
        attached = [each for each in (file, picture, cards) if each]
        try:
            uploads.check_size(sum(each.size for each in attached))
        except BadBoard as fault:
            raise Declined(f"That board can't be added. {fault}") from None
        files = [uploads.Upload(each.filename, await each.read()) for each in attached]
        imported = await library.imported(context.referee, context.person, files, name, credit)
        added = await library.add(context.referee, keeper, imported, name, replace=replace)
        board = added.board
        lines, drawn = await showing.shown(
            context.referee, board_choice.Choice(board.name, board), context.person.id
        )
        context.answer.pictures.append(drawn)
        play = f"Play on it with {command('game new')} and its option “board”, or with Board in a lobby."
        done = f"{added.outcome} {order_text(board.name)}."
        await show_answer(
            context, marked_up(None, [done if board.about.obstacle else f"{done} {play}", *lines])
        )


@slash("boards remove")
@app_commands.describe(name="Which?")
@app_commands.autocomplete(name=suggesting(suggest_uploaded))
async def remove(interaction: Interaction, name: str) -> None:
    """Take a board off this server's list. Games that are on it keep it."""
    async with answering(interaction) as context:
        await context.say(await library.remove(context.referee, await _keeper(context), name))


async def _keeper(context: Context) -> library.Keeper:
    guild = context.interaction.guild
    if guild is None:
        raise Declined("Boards belong to a server. Use this in one.")
    role = (await profiles.setup_of(context.referee, context.server)).boards_role
    if not (context.manages_server or context.has_role(role)):
        found = guild.get_role(int(role)) if role else None
        needed = f"the role {found.name}" if found else "the Manage Server permission"
        raise Declined(
            f"On this server, adding and removing boards needs {needed}. "
            f"A manager can change that with {command('setup')} and its option “boards”."
        )
    return library.Keeper(context.person, context.server, context.manages_server)
