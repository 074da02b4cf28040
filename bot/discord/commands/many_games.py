"""For people in many games: going on to the next that waits, and a notepad for each."""

from discord import TextStyle, ui

from bot.discord import forms, markup, panel
from bot.discord.commands.declared import presents
from bot.discord.context import Context
from bot.discord.controls import FORM_OPENERS, button, form, layout, on_tap
from bot.referee.commands import Command
from bot.referee.commands.declaring import Given
from bot.referee.people import awaited, notepads
from bot.referee.text.prose import Declined


@on_tap("next-game")
async def next_game(context: Context) -> None:
    """Which game that is may have changed since the button was sent."""
    others = await awaited.everywhere(context.referee, context.person, besides=context.game_id)
    if not others:
        raise Declined("No other game waits for you.")
    await context.choose(str(others[0].game.id))
    await open_panel(context)


@on_tap("open")
async def open_panel(context: Context) -> None:
    """Away from its thread, a panel has to say which game it is."""
    await panel.show(context, [f"{awaited.name_of(await context.load())}:"])


@presents("notepad")
async def notepad(context: Context, command: Command, given: Given) -> None:
    if given:
        await command(context, given)
    await show_notepad(context)


@on_tap("notepad")
async def show_notepad(context: Context) -> None:
    """The message carries the notes, for the form to open with."""
    game = await context.load()
    notes = await context.referee.read(notepads.read, game, context.person)
    row = [button("Edit" if notes else "Write a note", "type-notes", game.id)]
    if game.is_running and game.chair_of(context.person):
        row.append(button("Back", "play", game.id))
    await context.show(
        [
            f"Your notepad for {markup.heading(game)}{'' if notes else ' is empty'}.",
            f"-# {notepads.WHO_CAN_READ}",
        ],
        embeds=forms.carrying("type-notes", ["\n".join(notes)]) if notes else [],
        view=layout(row),
    )


def _notes_form(game: int) -> ui.Modal:
    box: forms.Box = ui.TextInput(
        label="Only you see these", style=TextStyle.paragraph, required=False, max_length=notepads.LONGEST
    )
    return form("Your notepad", "notes-typed", game, box)


FORM_OPENERS["type-notes"] = _notes_form


@on_tap("notes-typed")
async def rewrite_notes(context: Context, text: str) -> None:
    async with forms.handing_back(context, "type-notes", text):
        async with context.editing(even_put_away=True) as game:
            notepads.rewrite(game, context.person, text.splitlines())
        await show_notepad(context)
