"""The regular game's fog in words."""

from collections.abc import Iterable
from typing import Any

from bot.referee.text.wording.core import Who
from engine.classic.view import VisibleWorld
from engine.classic.world import Sighting
from engine.core.events import Seat
from engine.core.view import View
from engine.core.words import counted


def hides(view: View[VisibleWorld], seat: Seat) -> bool:
    """Whether the seat may have land that the viewer can't see."""
    return bool(view.visible.unseen) and seat not in view.side(view.seat)


def glimpsed(view: View[VisibleWorld], seat: Seat, forces: Iterable[str]) -> str:
    """What can be said of a seat that the fog `hides`."""
    cards = counted(view.visible.hand_sizes[seat], "card")
    if not view.visible.held_by(seat):
        return f"{cards}; nothing in sight" if view.seat else cards
    return f"{cards}; in sight: {', '.join(forces)}"


def note(view: View[Any]) -> list[str]:
    if not view.visible.unseen or view.seat:
        return []
    return ["Fog hides the board from all but the players, who each see a part. It lifts when the game ends."]


def out_of_sight(view: View[VisibleWorld], territories: Iterable[str], who: Who) -> list[str]:
    """The board's lines for those of the territories that the viewer can't see."""
    unseen = {name: view.visible.unseen[name] for name in territories if name in view.visible.unseen}
    stale = [f"{name} ({_last_seen(last, who)})" for name, last in unseen.items() if last]
    unknown = [name for name, last in unseen.items() if not last]
    lines = {"Last seen": stale, "In the fog": unknown}
    return [f"  {heading}: {', '.join(names)}" for heading, names in lines.items() if names]


def _last_seen(last: Sighting, who: Who) -> str:
    held = f"{who(last.owner)} {last.armies}" if last.owner else "empty"
    nukes = f" and {counted(last.nukes, 'nuke')}" if last.nukes else ""
    return f"{held}{nukes} {last.when}"
