"""What a newcomer is told of each game: how to play it, its options, and where its rules are."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class Point(NamedTuple):
    """One step of how to play. Its text may hold an option's value, as `{cities}`."""

    text: str
    applies: Callable[[Any], object] = lambda options: True


class OptionWords(NamedTuple):
    title: str
    values: Mapping[str, str] = {}
    """By how they are typed. One that isn't here reads well as it is."""


class Guide(NamedTuple):
    how_to_play: tuple[Point, ...]
    """For someone who knows only ordinary Risk. Those that apply must fit one screen of a phone."""
    options: Mapping[str, OptionWords]
    side: str = "colour"
    """What a player chooses in the lobby."""
    topics: Mapping[str, str] = {}
    """By a rule's number, what a player who needs it would ask about."""
    replaced: tuple[str, ...] = ()
    """The regular game's rules that don't hold in this one, and so answer no question."""
