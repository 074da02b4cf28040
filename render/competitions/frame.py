"""What the pictures of a competition have in common. Discord shows them at half their size."""

from render.competitions.figures import Line
from render.core.painter import Picture
from render.core.palette import BRASS
from render.core.paper import CREAM, DIM, Paper, Point
from render.core.text import BOLD, MEDIUM, fitted, legible, plain, width

WIDTH = 1100
MARGIN = 28
HEAD = 128
PANEL = "#12263a"
PICKED = "#2a6485"
FADED = "#7d93a4"
_LONGEST_TITLE = 100
_LONGEST_ALT = 1024


def headed(title: str, note: str, height: float, page: int = 0, pages: int = 1) -> Paper:
    paper = Paper(WIDTH, round(height))
    room = WIDTH - 2 * MARGIN
    folio = f"Page {page + 1} of {pages}" if pages > 1 else ""
    write(paper, legible(title, "Brink", _LONGEST_TITLE), (MARGIN, 44), 44, room, CREAM)
    write(paper, legible(note, "", _LONGEST_TITLE), (MARGIN, 92), 28, room - width(folio, 32), DIM, MEDIUM)
    paper.text(folio, (WIDTH - MARGIN, 92), 28, DIM, 1, MEDIUM)
    paper.line([(MARGIN, HEAD - 8), (WIDTH - MARGIN, HEAD - 8)], BRASS, 2)
    return paper


def write(paper: Paper, text: str, at: Point, size: int, room: float, colour: str, face: str = BOLD) -> float:
    """Returns where the text ends."""
    text, size = fitted(text, size, room, face)
    paper.text(text, at, size, colour, 0, face)
    return at[0] + width(text, size, face)


def write_name(paper: Paper, line: Line, at: Point, size: int, room: float) -> None:
    if line.entrant is None:
        write(paper, line.name, at, size - 2, room, FADED, MEDIUM)
        return
    name = legible(line.name, f"Entrant {line.entrant}")
    colour = {"champion": BRASS, "out": FADED, "gone": FADED}.get(line.fate, CREAM)
    end = write(paper, f"🏆 {name}" if line.fate == "champion" else name, at, size, room, colour)
    if line.fate == "gone":
        paper.line([at, (end, at[1])], FADED, 2)


def told(line: Line) -> str:
    fate = {"gone": "withdrawn"}.get(line.fate, line.fate)
    return plain(line.name) + (f" ({fate})" if fate else "")


def finished(paper: Paper, title: str, note: str, sentences: list[str]) -> Picture:
    """The alt text has as many whole sentences as Discord allows."""
    alt = " ".join(f"{plain(part, _LONGEST_TITLE)}." for part in (title, note) if part)
    for sentence in sentences:
        if len(alt) + len(sentence) + 4 > _LONGEST_ALT:
            return Picture(paper.png(), f"{alt} …")
        alt += f" {sentence}."
    return Picture(paper.png(), alt)
