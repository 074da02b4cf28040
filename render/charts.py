"""A chart of each seat's strength over a game."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.core.words import titled
from render.core.painter import Picture
from render.core.paper import CREAM, DIM, GRID, Paper, Point, round_step
from render.core.text import BOLD, MEDIUM, legible, shortened, width
from render.core.tokens import Livery

_WIDTH = 1200
_HEIGHT = 680
_LEFT = 100
_TOP = 100
_RIGHT = 900
_BOTTOM = 600
_LABELS = _RIGHT + 58
_LABEL_GAP = 44


def across(rounds: Sequence[int]) -> list[float]:
    """How far along each point lies, from 0 to 1. Rounds are equally wide, however many turns each had."""
    turns = Counter(rounds)
    first = {number: rounds.index(number) for number in turns}
    times = [
        number - rounds[0] + (index - first[number]) / turns[number] for index, number in enumerate(rounds)
    ]
    return [time / (times[-1] or 1) for time in times]


def strength_chart(
    title: str,
    round_name: str,
    rounds: Sequence[int],
    strengths: Mapping[str, Sequence[int]],
    names: Mapping[str, str],
    liveries: Mapping[str, Livery],
) -> Picture:
    """`rounds` has the round of each point in every seat's series."""
    paper = Paper(_WIDTH, _HEIGHT)
    values = [value for series in strengths.values() for value in series]
    step = round_step(max(*values, 1) - min(*values, 0), 6)
    low = min(*values, 0) // step * step
    high = -(-max(*values, 1) // step) * step

    xs = [_LEFT + (_RIGHT - _LEFT) * share for share in across(rounds)]

    def at(index: int, value: float) -> Point:
        return xs[index], _BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low)

    paper.text(title, (30, 46), 40, CREAM)
    for value in range(low, high + 1, step):
        y = at(0, value)[1]
        paper.line([(_LEFT, y), (_RIGHT, y)], GRID, 2)
        paper.text(f"{value:,}", (_LEFT - 14, y), 24, DIM, 1, MEDIUM)
    every = round_step(rounds[-1] - rounds[0], 10)
    for number in sorted({number for number in rounds if number and number % every == 0}):
        paper.text(str(number), (at(rounds.index(number), 0)[0], _BOTTOM + 28), 24, DIM, 0.5, MEDIUM)
    paper.text(titled(round_name), ((_LEFT + _RIGHT) / 2, _BOTTOM + 60), 24, DIM, 0.5, MEDIUM)

    ranked = sorted(strengths, key=lambda seat: strengths[seat][-1])
    label_y = float(_BOTTOM + _LABEL_GAP)
    for place, seat in enumerate(ranked):
        livery = liveries[seat]
        points = [at(index, value) for index, value in enumerate(strengths[seat])]
        paper.line(points, livery.colour, 4)
        # Shapes along each line tell them apart without colour vision.
        for point in points[place * len(points) // 48 :: max(1, len(points) // 8)]:
            paper.marker(point, livery, 0.36)
        highest = _TOP + _LABEL_GAP * (len(ranked) - 1 - place)
        label_y = max(highest, min(points[-1][1], label_y - _LABEL_GAP))
        paper.marker((_RIGHT + 32, label_y), livery, 0.5)
        figure = f"  {strengths[seat][-1]:,}"
        room = _WIDTH - 16 - _LABELS - width(figure, 28, BOLD)
        name = shortened(legible(names.get(seat, ""), titled(seat)), 28, room)
        paper.text(name + figure, (_LABELS, label_y), 28, CREAM)

    told = (f"{titled(seat)} from {s[0]} to {s[-1]}, at most {max(s)}" for seat, s in strengths.items())
    return Picture(paper.png(), f"{title}, to {round_name} {rounds[-1]}: {'; '.join(told)}.")
