"""Making discord.py's commands from functions, and putting them in their groups."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar

import discord
from discord import app_commands

from bot.discord import markup
from bot.discord.context import Context
from bot.discord.suggestions import suggesting
from bot.referee.commands.options import Suggestions
from engine import RULESETS

Slash = app_commands.Command[Any, ..., Any]
Top = Slash | app_commands.Group
Callback = Callable[..., Coroutine[Any, Any, None]]
C = TypeVar("C", bound=Callback)

OWN: dict[str, Callable[[str], Slash]] = {}
"""The commands that only Discord has, by their full names."""

_GROUPS = {
    "web": "The board in a browser",
    "game": "Create, find and run games.",
    "boards": "Add boards, look at them and choose one.",
    "mail": "Play by e-mail.",
    "tournament": "Tournaments, leagues and ladders.",
    "team": "Play with your teammates.",
    **{rules.id: f"Orders in {rules.title}." for rules in RULESETS.values()},
}


class SlashOption(NamedTuple):
    name: str
    help: str
    kind: Any = str
    is_required: bool = False
    suggest: Callable[[Context, str], Awaitable[Suggestions]] | None = None
    choices: Iterable[tuple[str, str]] = ()


def slash(name: str) -> Callable[[C], C]:
    """Make a function a command that only Discord has. Its docstring describes it."""

    def register(callback: C) -> C:
        OWN[name] = lambda name: _command(name, callback.__doc__ or "", callback)
        return callback

    return register


def with_options(name: str, description: str, callback: Callback, options: Iterable[SlashOption]) -> Slash:
    """The callback is given each option that is filled in, by its name."""

    async def call(interaction: discord.Interaction, **values: Any) -> None:
        given = {names[key]: value for key, value in values.items() if value is not None}
        await callback(interaction, given)

    # An option may be called `from`, which a parameter can't.
    keyed = {f"_{option.name}": option for option in sorted(options, key=lambda each: not each.is_required)}
    names = {key: option.name for key, option in keyed.items()}
    first = inspect.signature(call).parameters["interaction"]
    call.__signature__ = inspect.Signature([first, *map(_parameter, keyed, keyed.values())])  # type: ignore[attr-defined]
    app_commands.rename(**names)(call)
    for key, option in keyed.items():
        app_commands.describe(**{key: markup.label(option.help, 100)})(call)
        if option.suggest:
            app_commands.autocomplete(**{key: suggesting(option.suggest)})(call)
        if option.choices:
            app_commands.choices(**{key: choices_of(option.choices)})(call)
    return _command(name, description, call)


def choices_of(labelled: Iterable[tuple[str, str]]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=label, value=value) for value, label in labelled]


def _parameter(key: str, option: SlashOption) -> inspect.Parameter:
    default = inspect.Parameter.empty if option.is_required else None
    return inspect.Parameter(key, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=option.kind)


def _command(name: str, description: str, callback: Callback) -> Slash:
    return app_commands.Command(
        name=name.split()[-1], description=markup.label(description, 100), callback=callback
    )


def grouped(commands: Mapping[str, Slash]) -> list[Top]:
    """`game end` goes into the group `game`."""
    groups: dict[str, app_commands.Group] = {}
    for name, command in commands.items():
        if group := name.rpartition(" ")[0]:
            groups.setdefault(group, app_commands.Group(name=group, description=_GROUPS[group])).add_command(
                command
            )
    return [*groups.values(), *(command for name, command in commands.items() if " " not in name)]
