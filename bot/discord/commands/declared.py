"""A slash command for each of the referee's, made from its declaration, and how its answer is shown."""

from collections.abc import Awaitable, Callable
from functools import partial
from io import BytesIO
from typing import Any

import discord
from discord import ui

from bot.discord import forms, markup, suggestions
from bot.discord.commands.confirming import ask_first
from bot.discord.commands.tree import Slash, SlashOption, with_options
from bot.discord.context import Context, User, answering, may_be_masked
from bot.discord.controls import FORM_OPENERS, HANDLERS, attachment, form
from bot.discord.front import Interaction
from bot.discord.sheets import SHEETS, SheetPage, page_of, show_sheet
from bot.model.records import Person
from bot.referee.commands import Command
from bot.referee.commands.declaring import Given
from bot.referee.commands.options import Channel, Role

Presenter = Callable[[Context, Command, Given], Awaitable[None]]
Pages = Callable[[Context, Command, Given], Awaitable[list[str]]]

_PRESENTERS: dict[str, Presenter] = {}
_PAGES: dict[str, Pages] = {}
_KINDS = {bool: bool, int: int, Person: discord.User, Role: discord.Role, Channel: discord.TextChannel}
_BY_ID = (discord.Role, discord.TextChannel)
_SHARE = SlashOption("share", "Post it for everyone", bool)
_GAME = SlashOption("game", "A game other than this thread's", suggest=suggestions.games_here)


def presents(name: str) -> Callable[[Presenter], Presenter]:
    """For a command that Discord shows with controls of its own."""
    return lambda presenter: _PRESENTERS.setdefault(name, presenter)


def sets_pages(name: str) -> Callable[[Pages], Pages]:
    """For a command whose pages have markdown of their own."""
    return lambda pages: _PAGES.setdefault(name, pages)


def slash_command(command: Command) -> Slash:
    options = [
        SlashOption(
            name,
            f"{option.help}. Leave it empty for a larger box" if command.takes_orders else option.help,
            str if option.choices else _KINDS.get(kind, str),
            is_required and not command.takes_orders,
            option.suggest,
            option.choices,
        )
        for name, (kind, option, is_required) in command.parameters.items()
        if option.help
    ]
    options += [_SHARE] * command.shareable + [_GAME] * command.any_game
    if command.pages is not None:
        SHEETS[command.name] = partial(_page, command)
    if command.takes_orders:
        FORM_OPENERS[f"type-{_action(command)}"] = partial(_orders_form, command)
        HANDLERS[_action(command)] = partial(_take_orders, command)
    summary = command.summary
    description = f"Host: {summary[0].lower()}{summary[1:]}" if command.for_host else summary
    return with_options(str(command.slash), description, partial(_invoke, command), options)


async def _invoke(command: Command, interaction: Interaction, given: dict[str, Any]) -> None:
    if command.takes_orders and not given:
        await interaction.response.send_modal(_orders_form(command, 0))
        return
    is_shared = given.pop("share", False)
    is_unsigned = is_shared and await may_be_masked(
        interaction, names_a_game=command.any_game and "game" in given
    )
    async with answering(interaction, shared=is_shared and not is_unsigned) as context:
        context.is_shared = is_shared
        context.is_unsigned = is_unsigned
        context.may_mean_watched = command.any_game
        if command.any_game and "game" in given:
            await context.choose(given.pop("game"))
        if command.apart:
            context.seen = None  # An anonymous game's thread would hide the names in the answer.
        else:
            await context.note_role()
        given |= {name: await context.meet(user) for name, user in given.items() if isinstance(user, User)}
        given |= {name: str(value.id) for name, value in given.items() if isinstance(value, _BY_ID)}
        presenter = ask_first if command.warning else _PRESENTERS.get(command.name, present)
        await presenter(context, command, given)


async def present(context: Context, command: Command, given: Given) -> None:
    if command.takes_orders:
        await _take_orders(command, context, given["text"])
    elif command.pages is not None and given.keys() <= set(command.pages):
        await show_sheet(context, command.name, " ".join(given.get(name, "") for name in command.pages))
    else:
        await show_answer(context, await _marked_up(context, command, given))


async def show_answer(context: Context, markdown: list[str]) -> None:
    """With the pictures and files that the command has asked for."""
    answer = context.answer
    files = [discord.File(BytesIO(content), name) for name, content in answer.files.items()]
    files += map(attachment, answer.pictures)
    for name in answer.maps:
        game = await context.load()
        seat = None if context.is_shared else game.seat_of(context.person)
        files.append(attachment(await context.referee.images.named(game, name, seat, context.person.id)))
    markdown = [*markdown, *(markup.link(text, url) for text, url in answer.links.items())]
    await context.show(markdown if markdown or files else ["Done."], files=files)


async def _page(command: Command, context: Context, argument: str, number: int) -> SheetPage:
    names = command.pages or ()
    given = {
        name: value for name, value in zip(names, argument.split(" ", len(names) - 1), strict=False) if value
    }
    return page_of(await _PAGES.get(command.name, _marked_up)(context, command, given), number)


async def _marked_up(context: Context, command: Command, given: Given) -> list[str]:
    lines = await command(context, given)
    return markup.marked_up(context.seen, lines)


def _action(command: Command) -> str:
    """A control's id has no spaces."""
    return command.name.replace(" ", "-")


def _orders_form(command: Command, game: int) -> ui.Modal:
    return form(f"Orders to {command.name.split()[-1]}", _action(command), game, forms.orders_box())


async def _take_orders(command: Command, context: Context, text: str) -> None:
    """Unless the orders were kept, one tap opens them again."""
    opener = f"type-{_action(command)}"
    async with forms.handing_back(context, opener, text):
        lines = await command(context, {"text": text})
        if context.is_saved:
            await context.say(*lines)
        else:
            await forms.hand_back(context, lines, opener, text)
