"""A table's options in plain words."""

from collections.abc import Mapping
from typing import Any

from bot.referee.text.wording import WORDINGS
from bot.referee.text.wording.guides import OptionWords
from engine import Ruleset
from engine.core.words import listed

_NO_LIMIT = {"none": "no limit"}
_OF_EVERY_TABLE = {
    "turn_clock": OptionWords("Time for a turn", _NO_LIMIT),
    "reaction_clock": OptionWords("Time to answer an attack", _NO_LIMIT),
    "quiet_limit": OptionWords("Most time added for quiet hours"),
    "vacation": OptionWords("Vacation for each player"),
    "misses": OptionWords("Missed turns before the computer steps in", _NO_LIMIT),
    "rounds": OptionWords("Most rounds", _NO_LIMIT),
    "talks": OptionWords("Private talk", {"on": "allowed", "off": "not allowed"}),
    "publish_talks": OptionWords(
        "Private talk after the game", {"on": "published to all", "off": "stays private"}
    ),
    "anonymous": OptionWords(
        "Seats", {"on": "anonymous until the end", "off": "known by their players' names"}
    ),
    "max_players": OptionWords("Most players"),
    "joining": OptionWords("Who may join", {"open": "anyone", "invited": "by invitation only"}),
    "when_full": OptionWords(
        "When every seat is taken", {"ping": "ping the host", "start": "start the game"}
    ),
}


def _of_any_table(name: str) -> OptionWords:
    return _OF_EVERY_TABLE.get(name) or OptionWords(name.replace("_", " ").capitalize())


def _words(rules: Ruleset[Any], name: str) -> OptionWords:
    return WORDINGS[rules.id].guide.options.get(name) or _of_any_table(name)


def title(rules: Ruleset[Any], name: str) -> str:
    return _words(rules, name).title


def value(rules: Ruleset[Any], name: str, spelled: str) -> str:
    return _words(rules, name).values.get(spelled, spelled)


def sentences(rules: Ruleset[Any], values: Mapping[str, str]) -> list[str]:
    return [f"{title(rules, name)}: {value(rules, name, spelled)}." for name, spelled in values.items()]


def changes(values: Mapping[str, str]) -> str:
    """For the options that can change in mid-game, which every table has."""
    words = ((_of_any_table(name), spelled) for name, spelled in values.items())
    return listed(f"“{each.title}” to {each.values.get(spelled, spelled)}" for each, spelled in words)
