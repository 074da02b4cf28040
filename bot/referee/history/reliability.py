"""A person's record of meeting deadlines, as a profile shows it and a competition may require it."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.model.records import Table


class Reliability(NamedTuple):
    met: int
    missed: int

    @property
    def due(self) -> int:
        return self.met + self.missed

    @property
    def percent(self) -> int:
        """Rounded down, so that nobody is shown a figure that they fall short of."""
        return 100 * self.met // self.due if self.due else 100


def is_on_record(table: Table) -> bool:
    """An anonymous game counts only once it is over, or a missed deadline would show who sits where."""
    return bool(table.logged) and "demo" not in table.marks and not table.is_masked


def of(person: int, tables: Iterable[Table]) -> Reliability:
    chairs = [
        chair
        for table in filter(is_on_record, tables)
        for chair in table.chairs + table.departed
        if chair.person == person
    ]
    return Reliability(sum(c.deadlines_met for c in chairs), sum(c.deadlines_missed for c in chairs))
