"""A slash command for each order, made from its declaration.

Discord fixes a command's options for all games. The first game to declare a verb owns `/verb`, and a later
game shares it if its fields fit. A game with any order that doesn't fit keeps its own in `/game-id verb`.
"""

from functools import cache, partial
from typing import Any

from bot.discord import markup, panel
from bot.discord.commands.tree import Slash, SlashOption, with_options
from bot.discord.context import Context, answering
from bot.discord.front import Interaction
from bot.referee.commands.options import Suggestions
from bot.referee.game.loaded import LoadedGame
from bot.referee.text.prose import Declined, command
from engine import RULESETS, Ruleset
from engine.core.completion import complete
from engine.core.orders import Field, Flag, Name, Order, Standing, Text, fields_of

_LARGEST_GROUP = 25
"""Discord's limit. A game's last orders beyond it get commands of their own."""
_PLAY = "play"
"""By itself it does what the Play button does."""


def _option_name(field: Field) -> str:
    return field.label.replace(" ", "_").casefold()


def _is_required(kind: type[Order], field: Field) -> bool:
    """Discord puts required options first, so a source must be required to come before its target."""
    later = fields_of(kind)[fields_of(kind).index(field) :]
    return field.required or (
        isinstance(field.slot, Name) and not field.slot.typed_only and any(f.required for f in later)
    )


def _fits(kind: type[Order], owner: type[Order]) -> bool:
    own = {_option_name(field): isinstance(field.slot, Flag) for field in fields_of(kind)}
    theirs = {_option_name(field): isinstance(field.slot, Flag) for field in fields_of(owner)}
    required = {_option_name(field) for field in fields_of(owner) if _is_required(owner, field)}
    return own.items() <= theirs.items() and required <= own.keys()


@cache
def _plan() -> tuple[dict[str, type[Order]], dict[str, list[type[Order]]]]:
    """The owner of each shared command, and the orders in each game's own group."""
    shared: dict[str, type[Order]] = {}
    groups: dict[str, list[type[Order]]] = {}
    for rules in RULESETS.values():
        kinds = [kind for kind in rules.orders if not issubclass(kind, Standing)]
        own = [kind for kind in kinds if kind.verb() not in shared or not _fits(kind, shared[kind.verb()])]
        if any(kind.verb() in shared for kind in own):
            own.sort(key=lambda kind: kind.verb() not in shared)
            groups[rules.id] = own[:_LARGEST_GROUP]
            own = own[_LARGEST_GROUP:]
        shared |= {kind.verb(): kind for kind in own}
    return shared, groups


def command_name(rules: Ruleset[Any], kind: type[Order]) -> str:
    return f"{rules.id} {kind.verb()}" if kind in _plan()[1].get(rules.id, ()) else kind.verb()


def names_by_game() -> dict[str, str]:
    """For prose, which calls an order's command by its game and verb."""
    return {
        f"{rules.id} {kind.verb()}": command_name(rules, kind)
        for rules in RULESETS.values()
        for kind in rules.orders
        if not issubclass(kind, Standing)
    }


def order_commands() -> dict[str, Slash]:
    shared, groups = _plan()
    owners = shared | {f"{game} {kind.verb()}": kind for game, kinds in groups.items() for kind in kinds}
    return {
        name: with_options(
            name, _description(name, kind), partial(_give, kind), map(partial(_option, kind), fields_of(kind))
        )
        for name, kind in owners.items()
    }


def _description(name: str, kind: type[Order]) -> str:
    return (
        "Open your panel and play by buttons, or name a card to play it." if name == _PLAY else kind.summary()
    )


def _option(owner: type[Order], field: Field) -> SlashOption:
    name = _option_name(field)
    kind = bool if isinstance(field.slot, Flag) else str
    suggest = None if isinstance(field.slot, Flag | Text) else partial(_suggest, owner, name)
    is_required = _is_required(owner, field) and owner.verb() != _PLAY
    return SlashOption(name, field.slot.asks, kind, is_required, suggest)


async def _give(owner: type[Order], interaction: Interaction, given: object) -> None:
    async with answering(interaction) as context:
        if owner.verb() == _PLAY and not given:
            await panel.open_any(context)
            return
        game = await context.load()
        game.own_chair(context.caller)
        kind = _kind_meant(context, game, owner)
        order = game.match.grammar(game.names).build(kind, _typed(context, kind, strict=True))
        await panel.give(context, order, with_map=False)


async def _suggest(owner: type[Order], option: str, context: Context, typed: str) -> Suggestions:
    game = await context.load()
    seat = game.acting_chair(context.caller).seat
    kind = _kind_meant(context, game, owner)
    name = next((field.name for field in fields_of(kind) if _option_name(field) == option), None)
    found = complete(game.match, seat, kind, name, _typed(context, kind) | {name: typed}) if name else []
    naming = markup.naming(game)
    return [(value, naming(note)) for value, note in found]


def _kind_meant(context: Context, game: LoadedGame, owner: type[Order]) -> type[Order]:
    kind = game.rules.order(owner.verb())
    used = context.interaction.command
    if kind is None:
        raise Declined(f"{game.rules.title} has no such order. {command('help orders')} lists those it has.")
    if used and used.qualified_name != command_name(game.rules, kind):
        raise Declined(f"In {game.rules.title} that order is {command(command_name(game.rules, kind))}.")
    return kind


def _typed(context: Context, kind: type[Order], *, strict: bool = False) -> dict[str, str]:
    names = {_option_name(field): field.name for field in fields_of(kind)}
    given = {option: str(value) for option, value in context.interaction.namespace if value is not None}
    if strict and (foreign := given.keys() - names.keys()):
        raise Declined(f"In this game that order takes no “{min(foreign)}”. Leave it out.")
    return {names[option]: value for option, value in given.items() if option in names}
