"""What every game's picture says about its view: the banner, and the frame of the alt text."""

from collections.abc import Iterable, Mapping
from typing import Any

from engine.core.view import View
from engine.core.words import excerpt, listed, titled
from render.core.panels import Banner, Player
from render.core.text import legible, plain
from render.core.tokens import Livery

LONGEST_ALT = 1024  # Discord's limit for an attachment's description


def players(view: View[Any], names: Mapping[str, str], liveries: Mapping[str, Livery]) -> dict[str, Player]:
    """Each seat under its player's name, or under its own if that is missing or can't be drawn."""
    return {
        seat: Player(legible(names.get(seat, ""), legible(titled(seat), f"Player {number}")), liveries[seat])
        for number, seat in enumerate(view.seats, 1)
    }


def stage(view: View[Any], period: str = "Round") -> str:
    return f"{period} {view.round}" if view.round else "Setting up"


def banner(view: View[Any], players: Mapping[str, Player], title: str, period: str = "Round") -> Banner:
    seats: tuple[str, ...] = ()
    heading = "IN PLAY"
    task = ""
    if view.ending:
        seats = view.ending.winners
        task = titled(view.ending.reason)
        heading = "VICTORY" if seats else "GAME OVER"
    elif view.prompt:
        heading = "WAITING FOR"
        seats = view.prompt.seats
        task = view.prompt.task
    awaited = tuple(players[seat] for seat in seats)
    return Banner(heading, awaited, legible(task, "", most=120), title.upper(), stage(view, period).upper())


def spoken(seat: str, names: Mapping[str, str]) -> str:
    """A seat in alt text, which needs no font: `Ann (red)`."""
    name = excerpt(plain(names.get(seat, "")), 20)
    colour = excerpt(plain(seat), 12)
    return f"{name} ({colour})" if name and name.casefold() != colour.casefold() else titled(colour)


def standing(view: View[Any], names: Mapping[str, str]) -> str:
    """Who has won or is awaited, as a sentence."""
    if view.ending:
        winners = listed(spoken(seat, names) for seat in view.ending.winners)
        return f"Won by {winners}." if winners else "The game is over, with no winner."
    if view.prompt:
        return f"Waiting for {listed(spoken(seat, names) for seat in view.prompt.seats)}: {view.prompt.task}."
    return ""


def teams(view: View[Any]) -> str:
    return " ".join(f"{team.name}: {listed(spoken(seat, {}) for seat in team.seats)}." for team in view.teams)


def alt_text(sentences: Iterable[str]) -> str:
    """As many whole sentences as fit, so give the most important first."""
    text = ""
    for sentence in filter(None, sentences):
        longer = f"{text} {sentence}".lstrip()
        if len(longer.encode("utf-16-le", "replace")) // 2 <= LONGEST_ALT:  # an emoji may count as two
            text = longer
    return text
