"""A knockout's bracket. Following each table's winner makes it a tree, and a page is a branch of that."""

from render.competitions.figures import Box, BracketFigure
from render.competitions.frame import (
    HEAD,
    MARGIN,
    PANEL,
    PICKED,
    WIDTH,
    finished,
    headed,
    told,
    write,
    write_name,
)
from render.core.painter import Picture
from render.core.palette import BRASS
from render.core.paper import DIM, GRID, Paper, Point
from render.core.text import MEDIUM, width

_MOST_ROUNDS = 4
_MOST_LINES = 20
_LINE = 40
_CAPTION = 32
_GAP = 14
_GUTTER = 28
_WIDEST = 620
_TOP = HEAD + 54
_PATH = "#4f7490"

Page = dict[int, list[int]]
"""Its boxes, each with those on the page whose winners it takes. The first is the one that all lead to."""


def pages(figure: BracketFigure) -> list[Page]:
    """The earliest rounds first. Pages overlap, so that each shows as much as fits."""
    boxes = figure.boxes
    feeders: Page = {index: [] for index in range(len(boxes))}
    for index, box in enumerate(boxes[:-1]):
        feeders[box.leads_to[0]].append(index)

    def branch(root: int, since: int) -> Page:
        page = {root: [feeder for feeder in feeders[root] if boxes[feeder].round >= since]}
        for feeder in page[root]:
            page |= branch(feeder, since)
        return page

    def fits(root: int, since: int) -> bool:
        rounds = boxes[root].round - since + 1
        lines = sum(len(boxes[index].lines) for index, fed in branch(root, since).items() if not fed)
        return rounds <= 2 or (rounds <= _MOST_ROUNDS and lines <= _MOST_LINES)

    paged: list[Page] = []
    shown: set[int] = set()
    for root in sorted(branch(len(boxes) - 1, 1), key=lambda index: boxes[index].round):
        if root in shown:
            continue
        since = boxes[root].round
        while boxes[root].leads_to and fits(boxes[root].leads_to[0], since):
            root = boxes[root].leads_to[0]
        while since > 1 and fits(root, since - 1):
            since -= 1
        paged.append(branch(root, since))
        shown.update(paged[-1])
    return paged


def front_page(figure: BracketFigure) -> int:
    final = len(figure.boxes) - 1
    awaited = next((index for index, box in enumerate(figure.boxes) if box.state != "over"), final)
    return max(number for number, page in enumerate(pages(figure)) if awaited in page)


def entrants(figure: BracketFigure) -> list[set[int | None]]:
    return [{line.entrant for index in page for line in figure.boxes[index].lines} for page in pages(figure)]


def _height(box: Box) -> int:
    return _CAPTION + _LINE * len(box.lines) + 6


def _middles(figure: BracketFigure, page: Page) -> tuple[dict[int, float], float]:
    """Each box is level with those that feed it. Also gives where the lowest ends."""
    middles: dict[int, float] = {}

    def place(index: int, top: float) -> float:
        half = _height(figure.boxes[index]) / 2
        bottom = top
        for feeder in page[index]:
            bottom = place(feeder, bottom)
        level = [middles[feeder] for feeder in page[index]] or [top]
        middles[index] = max(top + half, (level[0] + level[-1]) / 2)
        return max(bottom, middles[index] + half + _GAP)

    return middles, place(next(iter(page)), _TOP)


def draw(figure: BracketFigure, number: int, reader: int | None) -> Picture:
    paged = pages(figure)
    page = paged[number]
    boxes = figure.boxes
    middles, bottom = _middles(figure, page)
    paper = headed(figure.title, figure.note, bottom + _GAP, number, len(paged))
    rounds = sorted({boxes[index].round for index in page})
    pitch = (WIDTH - 2 * MARGIN + _GUTTER) / len(rounds)
    across = min(_WIDEST, pitch - _GUTTER)
    lefts = {each: MARGIN + pitch * column for column, each in enumerate(rounds)}
    for each, left in lefts.items():
        write(paper, figure.rounds[each - 1], (left, HEAD + 24), 30, across, BRASS)
    for index, feeders in page.items():
        end = lefts[boxes[index].round]
        for feeder in feeders:
            start = (lefts[boxes[feeder].round] + across, middles[feeder])
            bend = end - _GUTTER / 2
            paper.line([start, (bend, start[1]), (bend, middles[index]), (end, middles[index])], _PATH, 3)
    for index in page:
        box = boxes[index]
        _box(paper, box, (lefts[box.round], middles[index] - _height(box) / 2), across, reader)
    latest_first = sorted(
        page, key=lambda index: (boxes[index].state == "waiting", -boxes[index].round, index)
    )
    sentences = [_in_words(figure, boxes[index]) for index in latest_first]
    return finished(paper, figure.title, figure.note, sentences)


def _in_words(figure: BracketFigure, box: Box) -> str:
    which = f"{figure.rounds[box.round - 1]}, {box.title.lower()}" if box.leads_to else box.title
    return f"{which}, {box.state}: {', '.join(map(told, box.lines))}"


def _box(paper: Paper, box: Box, corner: Point, across: float, reader: int | None) -> None:
    left, top = corner
    right = left + across
    is_playing = box.state == "playing"
    paper.box(corner, (right, top + _height(box)), PANEL, 8, BRASS if is_playing else GRID)
    paper.text(box.title, (left + 10, top + 19), 22, DIM, 0, MEDIUM)
    paper.text("in play" if is_playing else "", (right - 10, top + 19), 22, BRASS, 1, MEDIUM)
    indent = 18 + max(width(str(line.number or ""), 22) for line in box.lines)
    for row, line in enumerate(box.lines):
        middle = top + _CAPTION + _LINE * (row + 0.5)
        if reader is not None and line.entrant == reader:
            paper.box((left + 3, middle - _LINE / 2), (right - 3, middle + _LINE / 2), PICKED)
        paper.text(str(line.number or ""), (left + indent - 8, middle), 22, DIM, 1, MEDIUM)
        start = left + (indent if line.number else 10)
        is_through = line.fate == "through"
        write_name(paper, line, (start, middle), 30, right - start - (26 if is_through else 8))
        if is_through:
            paper.polygon([(right - 20, middle - 9), (right - 20, middle + 9), (right - 7, middle)], BRASS)
