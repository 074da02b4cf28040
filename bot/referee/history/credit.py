"""Who played each seat when, so that a turn stays with whoever played it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.model.history import Entry
from bot.model.records import CHANGES_OF_PLAYER, Act, Table
from bot.referee.game.loaded import COMPUTER, LoadedGame
from bot.referee.text.prose import named, who
from engine.core.events import Seat
from engine.core.words import titled


class Stint(NamedTuple):
    after: int
    """The last log entry before it."""
    person: int | None
    """None is the computer."""


class Credits:
    """It keeps only plain data, so a worker can be given it."""

    def __init__(self, game: LoadedGame, log: Sequence[Entry]) -> None:
        self._people = game.people
        self._is_masked = game.is_masked
        self._holders = {chair.seat: chair.person for chair in game.table.chairs}
        self.acts = sorted([*_unrecorded_acts(game, log), *game.table.acts], key=lambda act: act.after)
        self.stints = {chair.seat: self._stints_of(chair.seat) for chair in game.table.chairs}

    def _stints_of(self, seat: Seat) -> list[Stint]:
        changes = [act for act in self.acts if act.kind in CHANGES_OF_PLAYER and seat in act.seats]
        first = changes[0].holder if changes else self._holders[seat]
        return [Stint(0, first), *(Stint(act.after, act.player) for act in changes)]

    def player(self, seat: Seat, number: int) -> int | None:
        """Who was playing the seat at this log entry."""
        return next(stint.person for stint in reversed(self.stints[seat]) if stint.after < number)

    def players(self, number: int) -> dict[Seat, str]:
        """The people's names at this log entry, for a picture."""
        playing = {seat: self.player(seat, number) for seat in self.stints if not self._is_masked}
        return {seat: self._people[person].name for seat, person in playing.items() if person}

    def who(self, seat: Seat, number: int) -> str:
        """A door calls a seat after its present holder, so anyone else is named here."""
        if seat not in self.stints or self._is_masked:
            return who(seat)
        person = self.player(seat, number)
        if person == self._holders[seat]:
            return who(seat)
        return f"{self._name(person)} ({titled(seat)})"

    def who_since(self, seat: Seat, number: int) -> str:
        """All who have played the seat after this log entry."""
        later = (stint.person for stint in self.stints[seat] if stint.after > number)
        people = list(dict.fromkeys([self.player(seat, number + 1), *later]))
        if len(people) == 1 or self._is_masked:
            return self.who(seat, number + 1)
        return f"{titled(seat)} ({', then '.join(map(self._name, people))})"

    def _name(self, person: int | None) -> str:
        return named(self._people[person]) if person else COMPUTER


def needs_the_log(table: Table) -> bool:
    """Whether it has acts from before they were kept."""
    has_rewind = any(act.kind == "rewind" for act in table.acts)
    return any(not chair.seat for chair in table.departed) or ("rewound" in table.marks and not has_rewind)


def _unrecorded_acts(game: LoadedGame, log: Sequence[Entry]) -> list[Act]:
    """Version 0.1.0 kept no acts. Its log has when there were rewinds and substitutions, but no names."""
    table = game.table
    first = table.acts[0].after if table.acts else table.logged
    entries = [entry for entry in log if entry.how == "referee" and entry.number <= first]
    found = [
        Act(kind="rewind", after=each.number - 1, at=each.at) for each in entries if each.text == "rewind"
    ]
    for chair in table.chairs:
        seat = chair.seat
        later = (act.holder for act in table.acts if act.kind in CHANGES_OF_PLAYER and seat in act.seats)
        player = next(later, chair.person)
        holders = [each.person for each in table.departed if not each.seat]
        holders = [holder for holder in holders if table.sat.get(holder or 0) == seat]
        changes = [entry for entry in entries if entry.text == "substitution" and entry.seat == seat]
        for entry, holder in zip(reversed(changes), reversed(holders), strict=False):
            after = entry.number - 1
            found.append(
                Act(kind="substitution", after=after, at=entry.at, seats=[seat], holder=holder, player=player)
            )
            player = holder
    return found
