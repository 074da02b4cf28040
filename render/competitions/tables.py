"""Standings, ladders and a league's divisions."""

from typing import NamedTuple

from render.competitions.figures import Section, TableFigure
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
from render.core.paper import CREAM, DIM, Paper
from render.core.text import MEDIUM, legible, width
from render.core.tokens import LIVERIES

_MOST_LINES = 20
_LINE = 50
_HEADING = 62
_NAMES = MARGIN + 116
_RIGHT = WIDTH - MARGIN
_UP = LIVERIES["green"].colour
_DOWN = LIVERIES["red"].colour


class Part(NamedTuple):
    section: Section
    rows: range


def pages(figure: TableFigure) -> list[list[Part]]:
    """A section is divided only if it is longer than a page."""
    paged: list[list[Part]] = [[]]
    for section in figure.sections:
        count = len(section.lines)
        for start in range(0, count, _MOST_LINES):
            part = Part(section, range(start, min(count, start + _MOST_LINES)))
            if sum(len(each.rows) for each in (*paged[-1], part)) > _MOST_LINES:
                paged.append([])
            paged[-1].append(part)
    return paged


def entrants(figure: TableFigure) -> list[set[int | None]]:
    return [{section.lines[row].entrant for section, rows in page for row in rows} for page in pages(figure)]


def draw(figure: TableFigure, page: int, reader: int | None) -> Picture:
    paged = pages(figure)
    parts = paged[page]
    height = sum(_HEADING + _LINE * len(part.rows) for part in parts) or _HEADING
    paper = headed(figure.title, figure.note, HEAD + height + MARGIN, page, len(paged))
    edges = _edges(figure)
    top = HEAD
    sentences = []
    for section, rows in parts:
        write(paper, legible(section.title, ""), (MARGIN, top + 34), 32, edges[0] - MARGIN, BRASS)
        for column, edge in zip(figure.columns, edges[1:], strict=True):
            paper.text(column, (edge, top + 36), 26, DIM, 1, MEDIUM)
        top += _HEADING
        sentences += [section.title] if section.title else []
        for row in rows:
            _row(paper, section, row, top, edges, reader)
            sentences.append(_in_words(figure, section, row))
            top += _LINE
    if not parts:
        sentences.append("Nobody is here yet")
        paper.text(sentences[0], (MARGIN, top + 40), 32, DIM, 0, MEDIUM)
    return finished(paper, figure.title, figure.note, sentences)


def _edges(figure: TableFigure) -> list[float]:
    """Where the names end, and then each column."""
    edges = [_RIGHT - 16.0]
    for index, column in reversed(list(enumerate(figure.columns))):
        cells = {line.cells[index] for section in figure.sections for line in section.lines}
        edges.insert(0, edges[0] - 30 - max([width(column, 26), *(width(cell, 32) for cell in cells)]))
    return edges


def _move(section: Section, row: int) -> int:
    """1 above the promotion line, and -1 below the relegation line."""
    return (row < section.up) - (row >= len(section.lines) - section.down)


def _row(paper: Paper, section: Section, row: int, top: int, edges: list[float], reader: int | None) -> None:
    line = section.lines[row]
    middle = top + _LINE / 2
    is_reader = reader is not None and line.entrant == reader
    if is_reader or row % 2 == 0:
        paper.box((MARGIN, top), (_RIGHT, top + _LINE), PICKED if is_reader else PANEL)
    if move := _move(section, row):
        base = middle + 8 * move
        arrow = [(MARGIN + 10, base), (MARGIN + 32, base), (MARGIN + 21, middle - 10 * move)]
        paper.polygon(arrow, _UP if move > 0 else _DOWN)
    if row and move != _move(section, row - 1):
        paper.line([(MARGIN, top), (_RIGHT, top)], _DOWN if move else _UP, 4)
    paper.text(str(line.number or ""), (_NAMES - 20, middle), 30, DIM, 1, MEDIUM)
    write_name(paper, line, (_NAMES, middle), 32, edges[0] - _NAMES)
    for index, cell in enumerate(line.cells):
        paper.text(cell, (edges[index + 1], middle), 32, DIM if index else CREAM, 1)


def _in_words(figure: TableFigure, section: Section, row: int) -> str:
    line = section.lines[row]
    zone = {1: ", promotion place", -1: ", relegation place"}.get(_move(section, row), "")
    return f"{line.number or '-'}: {told(line)}, {figure.columns[0].lower()} {line.cells[0]}{zone}"
