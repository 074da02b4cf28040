"""What hosts do and tables vote on, where that takes buttons or a thread."""

from discord import ButtonStyle, app_commands

from bot.discord import suggestions, threads
from bot.discord.commands.declared import presents
from bot.discord.commands.tree import slash
from bot.discord.context import Context, answering
from bot.discord.controls import button, layout, on_tap
from bot.discord.front import Interaction
from bot.model.records import Stage
from bot.referee.commands import Command
from bot.referee.commands.declaring import Given
from bot.referee.moderation import hosting, votes
from bot.referee.play import orders
from bot.referee.text.prose import Declined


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


@presents("end game")
async def ask_before_ending(context: Context, command: Command, given: Given) -> None:
    game = await context.load()
    game.require_host(context.caller)
    if game.table.stage is Stage.OVER:
        raise Declined("This game is already over.")
    yes = button("Yes, end it", "end", game.id, style=ButtonStyle.danger)
    question = f"End {game.table.title} for everyone? It can't be taken up again."
    is_voted_on = game.has_voters_besides(context.person.id) and not game.decides_alone(context.caller)
    vote = ["You have had a seat in it, so the table votes."] if is_voted_on else []
    await context.say(question, *vote, view=layout([yes]))


@on_tap("end")
async def end_for_good(context: Context) -> None:
    await context.note_role()
    await context.say(await context.change(votes.end_game))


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
