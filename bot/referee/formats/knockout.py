"""A knockout: a bracket fixed at the start, whose tables each begin as soon as their players are known."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.referee.formats.lots import Lots
from bot.referee.formats.meetings import Entrant, Meeting
from bot.referee.formats.seating import seated
from bot.referee.formats.sizes import TableSize, evenly, snaked


class Qualifier(Struct, frozen=True):
    """Whoever takes this place at an earlier table."""

    table: int
    place: int


Slot = Entrant | Qualifier


class Fixture(Struct, frozen=True):
    round: int
    """From 1."""
    slots: tuple[Slot, ...]
    through: int
    """How many go on. From the final it is 1, the champion."""


class Bracket(Struct, frozen=True):
    seeds: tuple[Entrant, ...]
    tables: tuple[Fixture, ...]
    """Round by round, so the final is last. A table is known by its index here."""


Played = Mapping[int, Meeting]
"""The tables made so far, in play or over, by index."""


class _Cost(NamedTuple):
    stand_ins: int = 0
    late_byes: int = 0
    byes: int = 0
    misfit: int = 0
    rounds: int = 0


_Plan = tuple[_Cost, tuple[tuple[int, int], ...]]
"""With each round's count of tables and of byes."""


def bracket(seeds: Sequence[Entrant], size: TableSize, through: int = 1) -> Bracket:
    """`seeds` has the best first. They get any byes, and are kept apart for as long as can be."""
    if not 0 < through < size.wanted:
        raise ValueError(f"From tables of {size.wanted}, {through} can't go through.")
    if not seeds:
        raise ValueError("A knockout needs an entrant.")
    tables: list[Fixture] = []
    slots: list[Slot] = list(seeds)
    rested: set[Slot] = set()
    plan = _plan(len(seeds), size, through)
    for number, (count, byes) in enumerate(plan, 1):
        resting = sorted(slots, key=rested.__contains__)[:byes]
        rested.update(resting)
        playing = [slot for slot in slots if slot not in resting]
        dealt = _parted(snaked(playing, evenly(len(playing), count)))
        made = range(len(tables), len(tables) + count)
        tables += [Fixture(number, tuple(table), through if number < len(plan) else 1) for table in dealt]
        slots = [*resting, *(Qualifier(table, place + 1) for place in range(through) for table in made)]
    return Bracket(tuple(seeds), _in_drawn_order(tables))


def _in_drawn_order(tables: list[Fixture]) -> tuple[Fixture, ...]:
    """Tables whose winners meet become neighbours, so that the numbers run down a drawn bracket."""

    def branch(root: int) -> Iterator[int]:
        yield root
        for slot in tables[root].slots:
            if isinstance(slot, Qualifier) and slot.place == 1:
                yield from branch(slot.table)

    order = sorted(branch(len(tables) - 1), key=lambda index: tables[index].round)
    numbers = {index: number for number, index in enumerate(order)}

    def moved(slot: Slot) -> Slot:
        return Qualifier(numbers[slot.table], slot.place) if isinstance(slot, Qualifier) else slot

    return tuple(replace(tables[index], slots=tuple(map(moved, tables[index].slots))) for index in order)


def _plan(entrants: int, size: TableSize, through: int) -> tuple[tuple[int, int], ...]:
    usable = [count for count in size.usable if count > through]

    def ways(left: int, byes: int) -> Iterator[_Plan]:
        playing = left - byes
        for count in range(-(-playing // usable[-1]), playing // usable[0] + 1):
            small, larger = divmod(playing, count)
            going_on = count * through + byes
            if going_on < 2 or small not in usable or (larger and small + 1 not in usable):
                continue
            misfit = (count - larger) * size.misfit(small) + larger * size.misfit(small + 1)
            here = _Cost(0, byes * (left < entrants), byes, misfit, 1)
            later, rounds = best(going_on)
            yield _Cost(*map(sum, zip(here, later, strict=True))), ((count, byes), *rounds)

    @cache
    def best(left: int) -> _Plan:
        plans: list[_Plan] = []
        if left <= size.usable[-1]:
            plans.append((_Cost(size.stand_ins(left), 0, 0, size.misfit(left), 1), ((1, 0),)))
        for byes in range(left - 1 if left == entrants else min(left - 1, size.wanted)):
            plans += ways(left, byes)
            if plans and min(plans)[0][:2] == (0, 0):
                break
        return min(plans)

    return best(entrants)[1]


def _parted(tables: list[list[Slot]]) -> list[list[Slot]]:
    """Two who come from one table are sent to different ones."""

    def reunions(table: list[Slot]) -> int:
        origins = [slot.table for slot in table if isinstance(slot, Qualifier)]
        return len(origins) - len(set(origins))

    for one, other in product(tables, repeat=2):
        if one is other or not reunions(one):
            continue
        for mine, theirs in product(reversed(range(len(one))), reversed(range(len(other)))):
            before = reunions(one) + reunions(other)
            one[mine], other[theirs] = other[theirs], one[mine]
            if reunions(one) + reunions(other) >= before:
                one[mine], other[theirs] = other[theirs], one[mine]
    return tables


def qualified(bracket: Bracket, table: int, meeting: Meeting) -> list[Entrant]:
    """Who goes on from a finished table, best first. The better seed takes a shared place."""
    places = meeting.finishers
    ranked = sorted(places, key=lambda entrant: (places[entrant], bracket.seeds.index(entrant)))
    return ranked[: bracket.tables[table].through]


def _is_over(meeting: Meeting | None) -> bool:
    return meeting is not None and meeting.is_over


def holder(bracket: Bracket, played: Played, slot: Slot) -> Entrant | None:
    """None while that isn't known, or if nobody took the place."""
    if not isinstance(slot, Qualifier):
        return slot
    going_on = qualified(bracket, slot.table, played[slot.table]) if slot.table in played else []
    return going_on[slot.place - 1] if slot.place <= len(going_on) else None


def ready(bracket: Bracket, played: Played, gone: Collection[Entrant], seed: str) -> dict[int, Meeting]:
    """The tables to make now, without those who have `gone`. Store them all.

    A table with no more players than go through is a walkover, and needs no game: it `is_over` already.
    Any other table that the game finds too small needs `TableSize.stand_ins`.
    """
    known = dict(played)
    for index, table in enumerate(bracket.tables):
        feeders = [slot.table for slot in table.slots if isinstance(slot, Qualifier)]
        if index in known or not all(_is_over(known.get(feeder)) for feeder in feeders):
            continue
        holders = [holder(bracket, known, slot) for slot in table.slots]
        players = [entrant for entrant in holders if entrant is not None and entrant not in gone]
        if len(players) <= table.through:
            known[index] = Meeting(tuple(players), (1,) * len(players))
        else:
            history = (known[earlier] for earlier in _tables_before(bracket, index))
            known[index] = seated([players], history, Lots(seed, f"table {index}"))[0]
    return {index: meeting for index, meeting in known.items() if index not in played}


def _tables_before(bracket: Bracket, table: int) -> list[int]:
    """All that lead to it, in order."""
    found = {table}
    for index in range(table, -1, -1):
        if index in found:
            found.update(slot.table for slot in bracket.tables[index].slots if isinstance(slot, Qualifier))
    return sorted(found - {table})


def is_finished(bracket: Bracket, played: Played) -> bool:
    return _is_over(played.get(len(bracket.tables) - 1))


def champion(bracket: Bracket, played: Played) -> Entrant | None:
    """None until the final is over, or if everyone in it forfeited."""
    return holder(bracket, played, Qualifier(len(bracket.tables) - 1, 1))


def ranking(bracket: Bracket, played: Played) -> list[Entrant]:
    """Everyone, best first: by the round reached, then the place at that table, then seeding."""
    reached = dict.fromkeys(bracket.seeds, (0, 0))
    for index in sorted(played):
        places = played[index].finishers
        for entrant in played[index].seats:
            place = places.get(entrant)
            above = len(bracket.seeds) if place is None else sum(other < place for other in places.values())
            reached[entrant] = (-bracket.tables[index].round, above)
    return sorted(bracket.seeds, key=reached.__getitem__)
