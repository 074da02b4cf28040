"""Menus for a table's preset and options, and for a player's side."""

from collections.abc import Sequence
from contextlib import suppress

from discord import ButtonStyle, ui

from bot.discord import board_menus
from bot.discord.context import Context
from bot.discord.controls import FORM_OPENERS, Control, button, form, layout, member_menu, menu, on_tap
from bot.model.records import Stage
from bot.referee import briefing
from bot.referee.commands import COMMANDS, hosts
from bot.referee.game import presets, table_options
from bot.referee.game.loaded import LoadedGame
from bot.referee.lobby import sides, teaming
from bot.referee.moderation import hosting
from bot.referee.text import option_words
from bot.referee.text.prose import command
from engine import Refusal
from engine.core.options import TableOption, describe
from engine.core.words import listed


def side_menu(game: LoadedGame) -> list[Control]:
    """A row, which is empty if there is nothing to choose."""
    offered = sides.offered(game) if game.table.stage is Stage.LOBBY else []
    choices = [
        (side.name, side.name, listed(map(game.name_of, sides.asking_for(game, side.name))))
        for side in offered
    ]
    if not choices:
        return []
    choices.append((sides.ANY, sides.ANY, "Whichever is left"))
    return [menu(f"Choose your {game.wording.guide.side}", choices, "side", game.id)]


def team_menu(game: LoadedGame) -> list[Control]:
    choices = [
        (team, team, listed(map(game.name_of, teaming.members(game, team)))) for team in teaming.offered(game)
    ]
    if not choices:
        return []
    return [menu("Choose your team", [*choices, (teaming.ANY, teaming.ANY, "Drawn by lot")], "team", game.id)]


def preset_menu(game: LoadedGame) -> list[Control]:
    if game.table.stage is not Stage.LOBBY or game.table.position:
        return []
    choices = [(preset.name, preset.name, preset.pitch) for preset in presets.choosable(game.rules)]
    return [menu("Choose a preset", choices, "preset", game.id)]


def options_button(game: LoadedGame) -> Control:
    return button("Options", "options", game.id)


@on_tap("options")
async def show_options(context: Context, *lines: str) -> None:
    """Anyone may look, and the host gets the menus."""
    await context.note_role()
    game = await context.load()
    if not game.is_host(context.caller) or game.table.stage is Stage.OVER:
        values = table_options.current(game.table)
        await context.say(*option_words.sentences(game.rules, values))
        return
    groups = {
        "Change a rule": describe(game.rules.options),
        "Change the clocks and pace": table_options.PACE_OPTIONS,
        "Change the seats, and who may join": table_options.ADMISSION_OPTIONS,
    }
    rows = [_option_menu(game, placeholder, options) for placeholder, options in groups.items()]
    summary = [line for line in briefing.options(game) if line not in lines]
    if game.table.stage is Stage.LOBBY:
        summary.append(f"Invite a member with the last menu, or anyone by e-mail with {command('invite')}.")
        rows.append([member_menu("Invite someone", "reserve", game.id)])
    await context.say(*lines, *summary, view=layout(preset_menu(game), *rows))


@on_tap("reserve")
async def reserve(context: Context, member: str) -> None:
    await context.note_role()
    guest = await context.meet(await context.picked_user(int(member)))
    await show_options(context, await hosts.reserve(context, guest))


def _option_menu(game: LoadedGame, placeholder: str, options: Sequence[TableOption]) -> list[Control]:
    values = table_options.current(game.table)
    settled = ["max_players"] if table_options.players_in_teams(game.table) else []
    choices = [
        (
            name,
            option_words.title(game.rules, name),
            f"Now: {option_words.value(game.rules, name, values[name])}",
        )
        for name in (option.name for option in options)
        if hosting.can_change(game.table, name) and name not in settled
    ]
    # The menus of one message must differ in their ids.
    return [menu(placeholder, choices, "option", game.id, choices[0][0])] if choices else []


@on_tap("option")
async def show_values(context: Context, _: str, name: str) -> None:
    if name == table_options.BOARD:
        await board_menus.show_boards(context)
        return
    game = await context.load()
    option = next(option for option in table_options.options_of(game.rules) if option.name == name)
    choices = []
    is_count = all(map(str.isdecimal, option.offered))
    for value in sorted(option.offered, key=int) if is_count else option.offered:
        with suppress(Refusal):
            words = option_words.value(
                game.rules, name, table_options.spelled(game.table, {name: value})[name]
            )
            choices.append(
                (value, words[0].upper() + words[1:], "The usual" if value == option.default else "")
            )
    is_open_ended = not option.values or (table_options.is_pace(name) and "on" not in option.values)
    other = [button("Something else", "type-option", game.id, name, style=ButtonStyle.primary)]
    title = option_words.title(game.rules, name)
    view = layout(
        [menu(title, choices, "set-option", game.id, name)] if choices else [],
        [*(other if is_open_ended else []), button("Back", "options", game.id)],
    )
    now = option_words.sentences(game.rules, {name: table_options.current(game.table)[name]})
    await context.say(*now, *([] if option.values else [option.help]), view=view)


def _value_form(game: int, name: str) -> ui.Modal:
    box: ui.TextInput[ui.Modal] = ui.TextInput(label="What should it be?", max_length=200)
    return form("Change an option", "set-option", game, box, about=[name])


FORM_OPENERS["type-option"] = _value_form


@on_tap("set-option")
async def set_option(context: Context, name: str, value: str) -> None:
    await context.note_role()
    said = await COMMANDS["options"](context, {"options": f"{name}={value}"})
    await show_options(context, *said)


@on_tap("preset")
async def choose_preset(context: Context, name: str) -> None:
    await context.note_role()
    await COMMANDS["preset"](context, {"name": name})
    await show_options(context)
