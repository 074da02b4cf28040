"""Creating games, each in a thread of its own, and the lobby's buttons."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.discord import markup, option_menus, poster, threads
from bot.discord.board_menus import board_button
from bot.discord.commands.declared import present, presents
from bot.discord.commands.preferences import preference_buttons
from bot.discord.commands.tree import choices_of, slash
from bot.discord.context import Context, answering
from bot.discord.controls import Control, layout, on_tap
from bot.discord.front import Interaction
from bot.discord.suggestions import suggesting
from bot.model.records import Setup, Table
from bot.referee import briefing
from bot.referee.commands import COMMANDS, Command
from bot.referee.commands.boards import suggest_boards
from bot.referee.commands.declaring import Given
from bot.referee.commands.options import RULES, Suggestions, matching
from bot.referee.game import board_labels, how_to_play, presets, table_options
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.lobby import board_choice, demo, seating, sides, tables, teaming
from bot.referee.people import demos, profiles
from bot.referee.text.prose import Declined, command
from bot.textfiles import LARGEST_FILE, NotText, text_of
from engine import RULESETS

_FIRST_GAME = next(iter(RULESETS))


@suggesting
async def _options(context: Context, typed: str) -> Suggestions:
    rules = table_options.rules_named(context.interaction.namespace.game or _FIRST_GAME)
    boards = await context.referee.read(board_choice.continuations, context.server, typed)
    return boards if boards and rules.takes_boards else table_options.continuations(typed, rules)


@suggesting
async def _presets(context: Context, typed: str) -> Suggestions:
    rules = table_options.rules_named(context.interaction.namespace.game or _FIRST_GAME)
    return matching(((preset.name, preset.pitch) for preset in presets.choosable(rules)), typed)


@slash("game new")
@app_commands.describe(
    game="Which game?",
    preset="A named way to play. The lobby has menus for this and all the rest",
    board="The board, for Nuclear, Diceless or Classic Risk",
    title="A name for this game and its thread",
    options="Rules and pace, like: setup=quick last_strike=on",
    turn_clock="Time for a turn, like 2d, 36 hours or none",
    reaction_clock="Time for a reaction, like 12h",
    play="Take a seat yourself? Yes unless you say otherwise",
    position="A position file, to go on with a game from a tabletop",
    channel="Where the thread goes, if not here",
)
@app_commands.choices(game=choices_of(RULES.choices))
@app_commands.autocomplete(preset=_presets, board=suggesting(suggest_boards), options=_options)
async def new(
    interaction: Interaction,
    game: str | None = None,
    preset: str = "",
    board: str = "",
    title: str = "",
    options: str = "",
    turn_clock: str | None = None,
    reaction_clock: str | None = None,
    play: bool = True,
    position: discord.Attachment | None = None,
    channel: threads.ParentOption | None = None,
) -> None:
    """Open a lobby, in a thread of its own."""
    async with answering(interaction) as context:
        parent, setup = await place_for_game(context, channel)
        rules = table_options.rules_named(game or _FIRST_GAME) if game or not position else None
        text = await _position_text(position) if position else None
        table = tables.new_table(
            context.person,
            context.server,
            setup,
            rules,
            title=title,
            options=options,
            preset=preset,
            position=text,
            board=await context.referee.read(board_choice.of_position, context.server, text),
        )
        clocks = {"turn_clock": turn_clock, "reaction_clock": reaction_clock}
        table_options.set_options(table, {name: value for name, value in clocks.items() if value})
        await context.referee.read(board_choice.settle, table, board)
        await _open_lobby(context, parent, table, play=play)


async def place_for_game(
    context: Context, chosen: threads.Parent | None, *, for_anyone: bool = False
) -> tuple[threads.Parent, Setup]:
    """The channel for a new game, if this person may create one there."""
    parent = threads.parent_channel(context, chosen)
    setup = await profiles.setup_of(context.referee, context.server)
    if setup.channels and str(parent.id) not in setup.channels:
        found = filter(None, (parent.guild.get_channel(int(channel)) for channel in setup.channels))
        names = ", ".join(f"#{channel.name}" for channel in found) or "channels that are gone"
        raise Declined(f"This server keeps its games in {names}. {command('setup')} changes that.")
    allowed = context.manages_server or any(map(context.has_role, (setup.creator_role, setup.referee_role)))
    if setup.creator_role and not (allowed or for_anyone):
        role = parent.guild.get_role(int(setup.creator_role))
        name = role.name if role else "that was set up for it"
        raise Declined(f"On this server, creating a game needs the role {name}.")
    await context.referee.check_room(context.server)
    return parent, setup


async def _position_text(file: discord.Attachment) -> str:
    try:
        if file.size > LARGEST_FILE:
            raise NotText(f"It is larger than {LARGEST_FILE:,} bytes.")
        return text_of(await file.read())
    except NotText as fault:
        raise Declined(f"That position file can't be used: {fault}") from None


async def _open_lobby(
    context: Context, parent: threads.Parent, table: Table, *, play: bool, after: LoadedGame | None = None
) -> None:
    table.home, table.door_notes = await threads.open_thread(parent, table)
    async with context.referee.create(table, after=after.id if after else None) as game:
        if play:
            seating.join(game, context.person)
        if after:
            seating.invite_back(game, after)
    if isinstance(parent, discord.TextChannel) and table.admission.joining == "open":
        await context.referee.keep_door_notes(game.id, await poster.put_up(parent, game))
    opened = f"{markup.heading(game)} is open. Press **Start** there when everyone has joined."
    preset = markup.marked_up(
        game,
        [
            briefing.options(game)[0],
            *filter(None, [board_labels.of_table(table)]),
            *table_options.advice(table),
        ],
    )
    rows = [option_menus.preset_menu(game), [option_menus.options_button(game), *board_button(game)]]
    await _welcome(context, game, [opened, *preset], *rows)


async def _welcome(context: Context, game: LoadedGame, markdown: list[str], *rows: list[Control]) -> None:
    """How to play, below these lines, and what there is to choose."""
    title, *steps = markup.marked_up(game, how_to_play.at(game.table))
    chair = game.chair_of(context.person)
    side_menu = option_menus.side_menu(game) if chair and not chair.side else []
    team_menu = option_menus.team_menu(game) if chair and not chair.team else []
    view = layout(*rows, team_menu, side_menu, preference_buttons(context))
    await context.show([*markdown, "", f"**{title}**", *steps], view=view)


_rematches_under_way: set[int] = set()
"""A second tap must not open a second thread while the first is being made."""


@on_tap("rematch")
async def rematch(context: Context) -> None:
    """The first tap opens the lobby. Later ones take a seat in it."""
    earlier = await context.load()
    if earlier.id in _rematches_under_way:
        raise Declined("The rematch is being opened. Tap again in a moment to join it.")
    _rematches_under_way.add(earlier.id)
    try:
        context.seen = None  # It may have been read just before the first tap's lobby was stored.
        await _open_or_join_rematch(context, await context.load())
    finally:
        _rematches_under_way.remove(earlier.id)


async def _open_or_join_rematch(context: Context, earlier: LoadedGame) -> None:
    notes = earlier.table.door_notes
    if "rematch" in notes:
        context.game_id = int(notes["rematch"])
        context.seen = None
        lobby = await context.load()
        if (chair := lobby.chair_of(context.person)) is None or chair.reserved:
            await COMMANDS["join"](context, {})
        await _welcome(context, await context.load(), [f"You have joined {markup.heading(lobby)}."])
        return
    table = tables.rematch(earlier, context.person)
    guild = context.interaction.guild
    channel = guild.get_channel(int(notes.get("channel", 0))) if guild else None
    parent, _ = await place_for_game(context, channel if isinstance(channel, threads.Parent) else None)
    await _open_lobby(
        context, parent, table, play=earlier.chair_of(context.person) is not None, after=earlier
    )


@slash("game demo")
async def start_demo(interaction: Interaction) -> None:
    """Try a guided game against the computer: launch a nuke, then stop one."""
    async with answering(interaction) as context:
        parent, _ = await place_for_game(context, None)
        await demos.close_those_of(context.referee, context.person)
        table = demo.new_table(context.person, context.server)
        table.home, table.door_notes = await threads.open_thread(parent, table)
        async with context.referee.create(table) as game:
            demo.start(game, context.caller)
        await context.show(
            [f"Your demo is ready in <#{table.home.place}>. Open it, and follow the green buttons."]
        )


@presents("join")
@on_tap("join")
async def join(context: Context, *_: object) -> None:
    await COMMANDS["join"](context, {})
    await _greet_joiner(context)


async def _greet_joiner(context: Context, *lines: str) -> None:
    game = await context.load()
    joined = f"You have joined {markup.heading(game)}. I'll ping you when it needs you."
    await _welcome(context, game, [joined, *markup.marked_up(game, lines)])


@on_tap("side")
async def choose_side(context: Context, name: str) -> None:
    await _choose(context, sides.choose, name)


@on_tap("team")
async def choose_team(context: Context, name: str) -> None:
    await _choose(context, teaming.choose, name)


async def _choose(context: Context, choose: Callable[[EditableGame, Caller, str], str], name: str) -> None:
    """Choosing from the card joins too."""
    async with context.editing() as game:
        chair = game.chair_of(context.person)
        if is_new := chair is None or chair.reserved:
            seating.join(game, context.person)
        said = choose(game, context.caller, name)
    # On a private message the menu is under how to play, which must stay.
    await (_greet_joiner(context, said) if is_new or context.replaces_message else context.say(said))


@presents("options")
@presents("preset")
async def options(context: Context, command: Command, given: Given) -> None:
    await (present(context, command, given) if given else option_menus.show_options(context))
