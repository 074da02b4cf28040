"""When a person's digest is due, and which pings it can stand for."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.model.notices import Digest, Envelope, Outgoing
from bot.model.records import HOUR, Address, Profile, Wait
from bot.referee.game.editable import EditableGame
from bot.store import outbox

LEAST_LEFT = 1 / 4
"""Of a clock, when the digest comes. Otherwise the player is pinged as usual."""


def next_after(profile: Profile, moment: float) -> float:
    zone = ZoneInfo(profile.zone or "UTC")
    today = datetime.combine(datetime.fromtimestamp(moment, zone).date(), time(), zone)
    times = (today + timedelta(days=days, minutes=minutes) for days in (0, 1) for minutes in profile.digest)
    return min(due.timestamp() for due in times if due.timestamp() >= moment)


def stands_in(game: EditableGame, person: int, wait: Wait, at: float) -> bool:
    """Have the person's next digest sent in place of a ping that is due `at`, if it comes in good time."""
    profile = game.people[person].profile
    if not profile.digest or (to := _address(game, person)) is None:
        return False
    due = next_after(profile, at)
    if wait.deadline and due > wait.deadline - HOUR:
        return False
    if wait.left is not None and due > at + wait.left * (1 - LEAST_LEFT):
        return False
    # It belongs to no game. The rows that their games put in this lane go out as one.
    outbox.add(
        game.transaction, None, [Outgoing(Envelope(to, Digest(), person), due, f"digest {person} {to.door}")]
    )
    return True


def _address(game: EditableGame, person: int) -> Address | None:
    if direct := game.direct_address(person):
        return direct
    home = game.table.home
    place = game.people[person].profile.accounts.get(home.door) if home else None
    return Address(home.door, place) if home and place else None
