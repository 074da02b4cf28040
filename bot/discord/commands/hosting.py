"""What hosts do and tables vote on, where that takes buttons or a thread."""

from discord import ButtonStyle, app_commands

from bot.discord import suggestions, threads
from bot.discord.commands.tree import slash
from bot.discord.context import Context, answering
from bot.discord.controls import button, layout, on_tap
from bot.discord.front import Interaction
from bot.referee.moderation import hosting, votes
from bot.referee.play import orders


@on_tap("vote")
async def vote(context: Context, number: str, side: str) -> None:
    await context.say(await context.change(votes.cast, int(number), aye=side == "aye"))


@on_tap("seat")
async def take_seat(context: Context, seat: str) -> None:
    async with context.editing() as game:
        answer = await votes.take_open_seat(game, context.caller, game.chair(seat))
        chair = game.chair_of(context.person)
        notes = orders.take_notes(chair) if chair else []
    await context.say(
        answer, *notes, view=layout([button("Play", "play", game.id, style=ButtonStyle.primary)])
    )


@slash("game move")
@app_commands.describe(game="Which game?", channel="Where the new thread goes, if not here")
@app_commands.autocomplete(game=suggestions.suggesting(suggestions.games_here))
async def move(interaction: Interaction, game: str, channel: threads.ParentOption | None = None) -> None:
    """Host: carry a game on in a new thread, if its own is deleted or locked."""
    async with answering(interaction) as context:
        await context.choose(game)
        await context.note_role()
        loaded = await context.load()
        loaded.require_host(context.caller)
        loaded.require_not_put_away()
        parent = threads.parent_channel(context, channel)
        hosting.check_move(loaded, context.caller, context.server, str(parent.id))
        home, notes = await threads.open_thread(parent, loaded.table)
        await context.change(hosting.move_home, home, context.server, notes)
        await context.show([f"The game goes on in <#{home.place}>."])
