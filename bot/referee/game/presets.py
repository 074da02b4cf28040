"""A game's named ways to play."""

from collections.abc import Sequence
from typing import Any

from bot.referee.text.prose import command
from engine import Refusal, Ruleset
from engine.core.lexicon import Lexicon
from engine.core.options import Preset
from engine.core.words import listed

_STANDARD = Preset("Standard", "The game's usual rules.", {})
OF_ANY_RULES = (
    Preset(
        "Anonymous",
        "The same rules, and nobody knows who sits where until the end.",
        {"anonymous": "on", "talks": "on"},
    ),
    Preset(
        "Gunboat",
        "The same rules, with anonymous seats and no private talk.",
        {"anonymous": "on", "talks": "off"},
    ),
)
"""These leave the game's own options as they are."""


def offered(rules: Ruleset[Any]) -> Sequence[Preset]:
    return rules.presets or [_STANDARD]


def choosable(rules: Ruleset[Any]) -> Sequence[Preset]:
    return [*offered(rules), *OF_ANY_RULES]


def named(rules: Ruleset[Any], text: str) -> Preset:
    by_name = {preset.name: preset for preset in choosable(rules)}
    names = Lexicon("preset", by_name)
    if not names.look_up(text).sure:
        raise Refusal(f"{names.complaint(text)} {rules.title} has {listed(by_name)}.")
    return by_name[names.resolve(text)]


def described(rules: Ruleset[Any]) -> list[str]:
    return [f"{command(f'preset {each.name}')}: {each.pitch}" for each in choosable(rules)]
