"""Who borders whom, for a board that nobody knows by heart."""

import re

from engine.classic.board import Board


def sheet(board: Board) -> list[str]:
    lines = ["Each territory, and those that it can attack:"]
    for name, continent in board.continents.items():
        lines.append(f"{name} (+{continent.bonus})")
        for territory in continent.territories:
            targets = (_target(board, territory, other) for other in board.neighbours[territory])
            safe = ". It can't be attacked" if not board.approaches[territory] else ""
            lines.append(f"  {numbered(board, territory)}: {', '.join(targets) or 'none'}{safe}")
    return lines


def numbered(board: Board, territory: str) -> str:
    """With the number that the map shows, unless its name already says it."""
    number = board.numbers.get(territory)
    is_unsaid = number and re.findall(r"\d+", territory) != [number]
    return f"#{number} {territory}" if is_unsaid else territory


def _target(board: Board, source: str, target: str) -> str:
    notes = {"one-way": source not in board.neighbours[target], "by sea": target not in board.by_land[source]}
    noted = ", ".join(note for note, holds in notes.items() if holds)
    return f"{target} ({noted})" if noted else target
