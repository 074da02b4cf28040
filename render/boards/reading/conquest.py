"""Conquest's files: fields split by commas, and territories known by name."""

from collections.abc import Sequence

from render.boards.reading.draft import Draft, DraftBorders, DraftContinent, DraftTerritory, Line, number_in


def draft_of(lines: Sequence[Line]) -> Draft:
    draft = Draft()
    for line in lines:
        if line.text.startswith(";"):
            continue
        if line.section == "continents":
            _continent(draft, line)
        elif line.section in ("territories", "countries"):
            _territory(draft, line)
        elif line.section in ("map", ""):
            _setting(draft, line)
    return draft


def _setting(draft: Draft, line: Line) -> None:
    key, _, value = (part.strip() for part in line.text.partition("="))
    match key.casefold():
        case "author":
            draft.credit = value
        case "name":
            draft.title = value
        case "image":
            draft.picture = value
        case "wrap":
            draft.wraps = value.casefold() in ("yes", "true", "1")


def _continent(draft: Draft, line: Line) -> None:
    name, _, written = (part.strip() for part in line.text.rpartition("="))
    bonus = number_in(written)
    if not name or bonus is None:
        draft.skip(line, "NAME=BONUS")
        return
    draft.add_continent(DraftContinent(line.number, (name,), name, bonus))


def _territory(draft: Draft, line: Line) -> None:
    fields = [field.strip() for field in line.text.split(",")]
    if len(fields) < 4 or not fields[0]:
        draft.skip(line, "NAME,X,Y,CONTINENT,NEIGHBOUR…")
        return
    name, x, y, continent, *neighbours = fields
    if number_in(x) is None or number_in(y) is None:
        draft.note(line.number, "Its X and Y aren't both numbers, so it is drawn where there is room.")
    at = (number_in(x) or 0, number_in(y) or 0)
    draft.borders.append(DraftBorders(line.number, len(draft.territories), list(filter(None, neighbours))))
    draft.add_territory(DraftTerritory(line.number, name, name, continent, at))
