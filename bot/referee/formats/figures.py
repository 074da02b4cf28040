"""How a competition stands, as the plain data that `render.competitions` draws."""

from collections.abc import Collection, Mapping, Sequence
from itertools import starmap
from typing import NamedTuple

from msgspec.structs import replace

from bot.referee.formats import knockout, league
from bot.referee.formats.knockout import Bracket, Played, Qualifier, Slot
from bot.referee.formats.meetings import Entrant
from bot.referee.formats.scoring import Score
from render.competitions.figures import Box, BracketFigure, Fate, Line, Section, TableFigure


class Billing(NamedTuple):
    """What every figure is told."""

    title: str
    note: str
    """Under the title, such as the game and the round."""
    names: Mapping[Entrant, str]
    gone: Collection[Entrant] = ()
    """Withdrawn or disqualified."""
    champion: Entrant | None = None

    def line(self, entrant: Entrant, number: int | None, *cells: object) -> Line:
        fate: Fate = "gone" if entrant in self.gone else ""
        shown = tuple(map(str, cells))
        return Line(
            self.names[entrant], entrant, number, shown, "champion" if entrant == self.champion else fate
        )


class Rung(NamedTuple):
    entrant: Entrant
    rating: int
    games: int
    wins: int
    playing: int


def in_figures(points: float) -> str:
    return f"{points:.2f}".rstrip("0").rstrip(".")


def _scored(billing: Billing, sections: Sequence[tuple[Section, Sequence[Score]]]) -> TableFigure:
    """Points have no more decimals than someone needs, and byes a column only if there are any."""
    every = [score for _, scores in sections for score in scores]
    decimals = max((len(in_figures(score.points).partition(".")[2]) for score in every), default=0)
    has_byes = any(score.byes for score in every)

    def line(place: int, score: Score) -> Line:
        counts = [score.games, score.wins, *[score.byes] * has_byes]
        points = f"{score.points:.{decimals}f}"
        return billing.line(score.entrant, place, points, *counts, f"{score.opposition:.2f}")

    columns = ("Points", "Played", "Won", *["Byes"] * has_byes, "Opp.")
    filled = (replace(each, lines=tuple(starmap(line, enumerate(scores, 1)))) for each, scores in sections)
    return TableFigure(billing.title, billing.note, columns, tuple(filled))


def of_standings(billing: Billing, scores: Sequence[Score]) -> TableFigure:
    return _scored(billing, [(Section("", ()), scores)])


def of_league(billing: Billing, divisions: Sequence[Sequence[Score]], moving: int) -> TableFigure:
    swaps = [0, *league.exchanges([len(division) for division in divisions], moving), 0]
    sections = [
        (Section(f"Division {level + 1}", (), swaps[level], swaps[level + 1]), scores)
        for level, scores in enumerate(divisions)
    ]
    return _scored(billing, sections)


def of_ladder(billing: Billing, rungs: Sequence[Rung]) -> TableFigure:
    ranked = enumerate(sorted(rungs, key=lambda rung: (not rung.games, -rung.rating)), 1)
    lines = tuple(
        billing.line(rung.entrant, place if rung.games else None, *rung[1:]) for place, rung in ranked
    )
    return TableFigure(
        billing.title, billing.note, ("Rating", "Played", "Won", "In play"), (Section("", lines),)
    )


def round_names(bracket: Bracket) -> tuple[str, ...]:
    rounds = [table.round for table in bracket.tables]
    usual = {(0, 1): "Final", (1, 2): "Semi-finals", (2, 4): "Quarter-finals"}
    return tuple(
        usual.get((rounds[-1] - each, rounds.count(each)), f"Round {each}")
        for each in range(1, rounds[-1] + 1)
    )


def _number_of(bracket: Bracket, table: int) -> int:
    """Each round's tables are numbered from 1."""
    return sum(each.round == bracket.tables[table].round for each in bracket.tables[: table + 1])


def of_bracket(billing: Billing, bracket: Bracket, played: Played) -> BracketFigure:
    onward = {slot: index for index, table in enumerate(bracket.tables) for slot in table.slots}
    final = len(bracket.tables) - 1
    boxes = []
    for index, table in enumerate(bracket.tables):
        meeting = played.get(index)
        leads_to = [onward[Qualifier(index, place + 1)] for place in range(table.through) if index < final]
        box = Box(
            "Final" if index == final else f"Table {_number_of(bracket, index)}",
            table.round,
            tuple(_slot_line(billing, bracket, played, index, slot) for slot in table.slots),
            "waiting",
            tuple(leads_to),
        )
        boxes.append(replace(box, state="over" if meeting.is_over else "playing") if meeting else box)
    note = f"{billing.note} · numbers are seeds"
    return BracketFigure(billing.title, note, round_names(bracket), tuple(boxes))


def _slot_line(billing: Billing, bracket: Bracket, played: Played, table: int, slot: Slot) -> Line:
    entrant = knockout.holder(bracket, played, slot)
    if entrant is None:
        assert isinstance(slot, Qualifier)
        if slot.table in played and played[slot.table].is_over:
            return Line("Nobody")
        place = {1: "Winner", 2: "Second"}.get(slot.place, f"No. {slot.place}")
        then = bracket.tables[slot.table].round
        earlier = f"round {then}, " if then + 1 < bracket.tables[table].round else ""
        return Line(f"{place} of {earlier}table {_number_of(bracket, slot.table)}")
    fate: Fate = "gone" if entrant in billing.gone else ""
    if table in played and played[table].is_over:
        if entrant not in knockout.qualified(bracket, table, played[table]):
            fate = fate or "out"
        else:
            fate = "champion" if table == len(bracket.tables) - 1 else "through"
    return Line(billing.names[entrant], entrant, bracket.seeds.index(entrant) + 1, fate=fate)
