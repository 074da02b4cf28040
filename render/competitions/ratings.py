"""A player's rating over time."""

from collections.abc import Sequence
from datetime import UTC, datetime

from render.competitions.frame import HEAD, finished, headed
from render.core.painter import Picture
from render.core.palette import BRASS
from render.core.paper import CREAM, DIM, GRID, Point, round_step
from render.core.text import MEDIUM
from render.core.tokens import Livery

_HEIGHT = 600
_LEFT = 116
_RIGHT = 970
_TOP = HEAD + 30
_BOTTOM = 524
_MOST_DOTS = 40


def _day(time: float) -> str:
    day = datetime.fromtimestamp(time, UTC)
    return f"{day.day} {day:%b %Y}"


def rating_chart(title: str, note: str, ratings: Sequence[tuple[float, int]]) -> Picture:
    """`ratings` has at least two times, in order, each with the rating then."""
    paper = headed(title, note, _HEIGHT)
    times = [time for time, _ in ratings]
    values = [value for _, value in ratings]
    step = round_step(max(max(values) - min(values), 20), 5)
    low = min(values) // step * step
    high = max(values) // step * step + step

    def at(time: float, value: int) -> Point:
        along = (time - times[0]) / (times[-1] - times[0] or 1)
        return _LEFT + (_RIGHT - _LEFT) * along, _BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low)

    for value in range(low, high + 1, step):
        y = at(times[0], value)[1]
        paper.line([(_LEFT, y), (_RIGHT, y)], GRID, 2)
        paper.text(str(value), (_LEFT - 20, y), 28, DIM, 1, MEDIUM)
    days = {_day(times[0] + (times[-1] - times[0]) * share): share for share in (0.5, 1, 0)}
    for day, share in days.items():
        paper.text(day, (_LEFT + (_RIGHT - _LEFT) * share, _BOTTOM + 40), 28, DIM, share, MEDIUM)
    points = [at(*rating) for rating in ratings]
    paper.line(points, BRASS, 5)
    for point in points if len(points) <= _MOST_DOTS else points[-1:]:
        paper.marker(point, Livery(BRASS, "circle"), 0.3)
    paper.text(str(values[-1]), (points[-1][0] + 20, points[-1][1]), 36, CREAM)
    course = f"From {values[0]} on {_day(times[0])} to {values[-1]} on {_day(times[-1])}"
    return finished(paper, title, note, [course, f"At best {max(values)}, and at worst {min(values)}"])
