"""How a command is declared, and how it is recognised in a line."""

import inspect
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from types import NoneType, UnionType
from typing import Any, NamedTuple, TypeVar, get_args

from bot.referee.commands.options import Option, Syntax
from bot.referee.commands.request import Request
from bot.referee.game.loaded import LoadedGame
from engine import Refusal

Said = str | list[str] | None
Run = Callable[..., Awaitable[Said]]
Given = Mapping[str, Any]
"""Options by name: text that is still to be read, or a value that the door has typed itself."""
R = TypeVar("R", bound=Run)

COMMANDS: dict[str, "Command"] = {}
"""By each of their names in text."""
SLASH_COMMANDS: dict[str, "Command"] = {}


class Parameter(NamedTuple):
    kind: type
    option: Option
    is_required: bool


@dataclass
class Command:
    run: Run
    names: list[str]
    """In text. With none it is a slash command alone."""
    example: str = ""
    """With one, the rest of a line is its first option, unless `syntax` says more."""
    _: KW_ONLY
    slash: str | None = ""
    """Its name in Discord, if that isn't its first name. None keeps it out of Discord."""
    syntax: Syntax | None = None
    for_host: bool = False
    """Help and Discord's list mark it as the host's. Its use case decides who may do it."""
    takes_orders: bool = False
    """Its option is the order lines after it, which aren't played."""
    moves: bool = False
    """It acts on the open prompt, as an order does."""
    warning: str | None = None
    """What Discord and the terminal ask about first."""
    caveat: Callable[[LoadedGame], str] | None = None
    """What the game at hand adds to the warning."""
    consent: str = "Yes, go ahead"
    """The button that accepts the warning."""
    slow: bool = False
    """It only reads, and waits until its message's transaction is over."""
    as_it_stood: bool = False
    """Though slow, it is about the position at its own line of the message."""
    pages: tuple[str, ...] | None = None
    """It only reads, and its answer may run to pages. These options tell what they are pages of."""
    shareable: bool = False
    """Its answer can be posted for everyone."""
    any_game: bool = False
    """It can be asked about a game that the caller isn't in."""

    apart: bool = False
    """It belongs to no game, and opens any transaction itself. In text, `perform_apart` runs it."""

    parameters: dict[str, Parameter] = field(init=False)

    def __post_init__(self) -> None:
        _, *options = inspect.signature(self.run).parameters.values()
        self.parameters = {each.name: _parameter(each) for each in options}
        self.slash = self.name if self.slash == "" else self.slash
        if self.example and not self.syntax:
            self.syntax = Syntax(f"(?P<{options[0].name}>.*)")
        self.example = self.example or self.name

    @property
    def name(self) -> str:
        return self.names[0] if self.names else str(self.slash)

    @property
    def summary(self) -> str:
        return (self.run.__doc__ or "").strip()

    def warning_at(self, game: LoadedGame | None) -> str:
        return (self.warning or "") + (self.caveat(game) if self.caveat and game else "")

    def options_in(self, game: LoadedGame | None, text: str) -> dict[str, str]:
        """From the rest of its line: the first way to read it that the game can take."""
        if self.syntax is None:
            if text:
                raise Refusal(f"“{self.name}” stands on a line by itself.", instead=self.example)
            return {}
        refusals = []
        for given in self.syntax.ways_to_read(text):
            try:
                self._check(game, given)
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                return given
        raise refusals[0] if refusals else self.syntax.refusal()

    def can_read(self, game: LoadedGame | None, text: str) -> bool:
        try:
            self.options_in(game, text)
        except Refusal:
            return False
        return True

    def _check(self, game: LoadedGame | None, given: Mapping[str, str]) -> None:
        for name, (_, option, is_required) in self.parameters.items():
            if name in given or is_required:
                option.read(given.get(name, ""))
                if option.check and game:
                    option.check(game, given.get(name, ""))

    async def __call__(self, request: Request, given: Given) -> list[str]:
        blanks = {name: "" for name, parameter in self.parameters.items() if parameter.is_required}
        values = {
            name: self.parameters[name].option.read(value) if isinstance(value, str) else value
            for name, value in {**blanks, **given}.items()
        }
        said = await self.run(request, **values)
        return [said] if isinstance(said, str) else said or []


def _parameter(declared: inspect.Parameter) -> Parameter:
    annotation, option = get_args(declared.annotation)
    kinds = set(get_args(annotation)) - {NoneType} if isinstance(annotation, UnionType) else {annotation}
    return Parameter(kinds.pop() if len(kinds) == 1 else object, option, declared.default is declared.empty)


def declare(names: str, example: str = "", **traits: Any) -> Callable[[R], R]:
    """Make a function a command, called by any of `a|b c`. The traits are the fields of `Command`.

    The function is given a `Request`, and its other parameters are annotated with an `Option` each. It
    returns marked prose. Its docstring is its line in help, and in Discord's list.
    """

    def register(run: R) -> R:
        command = Command(run, names.split("|") if names else [], example, **traits)
        COMMANDS.update(dict.fromkeys(command.names, command))
        if command.slash:
            SLASH_COMMANDS[command.slash] = command
        return run

    return register


def find(line: str) -> tuple[Command, str] | None:
    """The command that a line starts with, and the rest of the line."""
    for name in sorted(COMMANDS, key=len, reverse=True):
        words = r"\s+".join(map(re.escape, name.split()))
        if found := re.match(rf"/?{words}(?:\s*:\s*|\s+|[.!?]?$)", line, re.I):
            return COMMANDS[name], line[found.end() :].strip()
    return None
