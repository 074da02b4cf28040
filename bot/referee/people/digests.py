"""A digest's times as people write them, and what a digest says at every door."""

import re

from bot.referee.clocks import quiet
from engine import Refusal
from engine.core.words import counted, excerpt, listed

USUAL_TIME = 18 * 60
MOST_A_DAY = 4
CLOCKS_RUN = "Your clocks start as if you had been pinged, without waiting for the digest."
URGENT = "Whatever can't wait for the next one is still pinged."


def read_times(text: str) -> tuple[int, ...]:
    """In minutes after midnight."""
    plain = text.strip().casefold()
    if plain in ("off", "none", "no", "never"):
        return ()
    if plain in ("on", "daily", "yes"):
        return (USUAL_TIME,)
    found = {quiet.minutes_of(*parts) for parts in re.findall(quiet.TIME_OF_DAY, plain)}
    times = sorted(minutes for minutes in found if minutes is not None)
    rest = re.sub(rf"{quiet.TIME_OF_DAY}|\b(?:and|at|daily)\b|[\s,]", "", plain)
    if rest or not 0 < len(times) == len(found) <= MOST_A_DAY:
        raise Refusal(
            f"“{excerpt(text)}” isn't a time for a digest. Give up to {MOST_A_DAY}, like 18:00 or "
            "8am and 6pm, or write off."
        )
    return tuple(times)


def describe(times: tuple[int, ...]) -> str:
    if not times:
        return "none"
    at = listed(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in times)
    return f"in private at {at}, in place of pings. {CLOCKS_RUN} {URGENT}"


def headline(games: int) -> str:
    return f"{counted(games, 'game waits', 'games wait')} for you"
