"""The buttons under help and the rules."""

from collections.abc import Sequence

from discord import ButtonStyle, ui

from bot.discord.context import Context
from bot.discord.controls import FORM_OPENERS, Control, button, form, menu, on_tap
from bot.discord.option_menus import options_button
from bot.discord.sheets import CONTROLS, show_sheet
from bot.model.records import Stage
from bot.referee.commands.helping import TOPICS
from bot.referee.game.loaded import LoadedGame
from bot.referee.lobby import tables


@on_tap("help")
async def show_help(context: Context, rules: str = "", topic: str = "") -> None:
    await show_sheet(context, "help", f"{rules} {topic}")


async def _under_help(context: Context, argument: str) -> list[Sequence[Control]]:
    rules = argument.partition(" ")[0]
    game = await context.load_if_any()
    number = game.id if game else 0
    topics = [(topic, title, "") for topic, title in TOPICS.items()]
    general = [_asking_button(number, rules), button("Settings", "settings", 0)]
    return [
        _for_game(context, game) if game else [],
        general,
        [menu("More help", topics, "help", number, rules)],
    ]


def _for_game(context: Context, game: LoadedGame) -> list[Control]:
    chair = game.chair_of(context.person)
    row: list[Control] = []
    if game.table.stage is Stage.LOBBY:
        if chair.reserved if chair else tables.open_seats(game.table):
            row.append(button("Join", "join", game.id, style=ButtonStyle.success))
        if game.is_host(context.caller):
            row.append(button("Add computer", "computer", game.id))
            row.append(button("Start", "start", game.id, style=ButtonStyle.primary))
    elif game.has_match:
        if chair and game.is_running:
            row.append(button("Play", "play", game.id, style=ButtonStyle.primary))
        row.append(button("Map", "map", game.id))
        row.append(button("Status", "page", game.id, "status", "", 0))
        row.append(button("History", "history", game.id, game.table.logged, "report", 0))
    return [*row, options_button(game)]


def _asking_button(game: int, rules: str) -> Control:
    return button("Ask about a rule", "type-question", game, rules)


async def _under_rules(context: Context, argument: str) -> list[Sequence[Control]]:
    return [[_asking_button(context.game_id or 0, argument.partition(" ")[0])]]


CONTROLS["help"] = _under_help
CONTROLS["rules"] = _under_rules


def _question_form(game: int, rules: str) -> ui.Modal:
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        label="A question or a word", placeholder="How do I win?", max_length=200
    )
    return form("Ask about a rule", "question", game, box, about=[rules])


FORM_OPENERS["type-question"] = _question_form


@on_tap("question")
async def answer_question(context: Context, rules: str, question: str) -> None:
    await show_sheet(context, "rules", f"{rules} {question}")
