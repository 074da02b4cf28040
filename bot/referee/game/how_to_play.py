"""How to play a game, with the options that its table has chosen."""

from typing import Any

from msgspec.structs import asdict

from bot.model.records import Table
from bot.referee.game import presets, table_options
from bot.referee.text.wording import WORDINGS
from engine import RULESETS, Ruleset
from engine.core.options import Options, read_options
from engine.core.words import counted

HEADING = "How to play"


def at(table: Table) -> list[str]:
    """The heading, then the steps."""
    rules = RULESETS[table.game]
    lines = _with(rules, table_options.chosen(table))
    if table.pace.rounds:
        limit = counted(table.pace.rounds, rules.round_name)
        lines.append(f"• This game stops after {limit} at the latest, and whoever is ahead then wins.")
    return lines


def usually(rules: Ruleset[Any]) -> list[str]:
    """With the game's first preset."""
    given = presets.offered(rules)[0].options
    return _with(
        rules,
        read_options(rules.options, {name: given[name] for name in filter(table_options.is_rule, given)}),
    )


def _with(rules: Ruleset[Any], options: Options) -> list[str]:
    points = [point for point in WORDINGS[rules.id].guide.how_to_play if point.applies(options)]
    return [f"{HEADING} {rules.title}:", *(f"• {point.text.format(**asdict(options))}" for point in points)]
