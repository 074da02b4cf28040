"""Which units go when a player moves some of a territory's: moving in, fortifying, or by a card."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.capitals.events import Force
from engine.capitals.state.cards import commander_title
from engine.capitals.state.forces import described
from engine.capitals.state.public import HOMEFRONT, PublicWorld
from engine.core.actions import Choice, Choices, PartialOrder
from engine.core.events import Seat
from engine.core.orders import how_many
from engine.core.refusal import Refusal


class Column(NamedTuple):
    """The units of `source` that are free to go, and how many may."""

    source: str
    free: Force
    span: range
    rule: str
    obliged: tuple[str, ...] = ()

    def force(self, armies: int | str | None, named: Sequence[str] | None = None) -> Force:
        """The units that an order means.

        A number is filled up with MODs first; `all` takes commanders first.
        """
        if barred := [name for name in named or () if name not in self.free.commanders]:
            reason = f"No {commander_title(barred[0])} in {self.source} is free to make this move."
            raise Refusal(reason, "R13" if barred[0] == HOMEFRONT else self.rule, hinges_on=[self.source])
        going = tuple(dict.fromkeys((*self.obliged, *(named or ()))))
        others = tuple(name for name in self.free.commanders if name not in going)
        units = how_many(armies, self.span)
        if named and armies in (None, "min"):
            units = max(self.span.start, len(going))
        elif named and armies == "all":
            units = max(self.span.start, min(units, self.free.mods + len(going)))
        if units not in self.span:
            legal = (
                f"From {self.span[0]} to {self.span[-1]}" if len(self.span) > 1 else f"Just {self.span[0]}"
            )
            reason = f"{legal} of the units in {self.source} can move, not {max(units, 0)}."
            raise Refusal(reason, self.rule, hinges_on=[self.source])
        if units < len(going):
            raise Refusal(f"That is {len(going)} commanders, and only {units} would move.", self.rule)
        room = units - len(going)
        extra = room if armies in (None, "all") and not named else max(0, room - self.free.mods)
        going += others[:extra]
        return Force(units - len(going), going)

    @property
    def settled(self) -> bool:
        """Whether there is only one way to fill it."""
        return len(self.span) == 1 and (
            self.span[0] in (len(self.obliged), self.free.units) or self.free.commanders == self.obliged
        )

    def commander_choices(self, partial: PartialOrder) -> Choices:
        chosen: tuple[str, ...] = partial.get("commanders", ())
        others = tuple(name for name in self.free.commanders if name not in (*self.obliged, *chosen))
        room = how_many(partial.get("armies"), self.span) - len(self.obliged) - len(chosen)
        if not others or not room:
            return []
        everyone = [Choice(others, label="All of them")] if not chosen and 1 < len(others) <= room else []
        only = f"Only {described(Force(0, self.obliged))}, who must go" if self.obliged else "None"
        enough = [Choice(chosen or None, label=only)]
        each = [Choice(name, label=commander_title(name)) for name in others]
        return [*everyone, *each, *(enough if room <= self.free.mods else [])]


def column(world: PublicWorld, source: str, commanders: Sequence[str], rule: str) -> Column:
    """Any of the MODs and these commanders, so long as 1 unit stays."""
    land = world.lands[source]
    free = Force(land.mods, tuple(commanders))
    return Column(source, free, range(1, min(free.units, land.units - 1) + 1), rule)


def capital_warning(world: PublicWorld, seat: Seat, source: str, staying: int) -> str | None:
    """For a move that takes all that it can out of the seat's own capital."""
    if staying > 1 or source not in world.homes(seat):
        return None
    return f"That leaves only 1 unit in your capital, {source}."


def mobile(world: PublicWorld, source: str, target: str) -> tuple[str, ...]:
    """The commanders that may go from one to the other. R13: a garrison goes only to the twin capital."""
    land = world.lands[source]
    stays = (
        world.garrisoned(source)
        and not world.lands[target].capital == world.lands[target].owner == land.owner
    )
    return tuple(name for name in land.commanders if not (stays and name == HOMEFRONT))
