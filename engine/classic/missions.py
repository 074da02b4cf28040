"""M1: the missions, and what meets each."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec import Struct

from engine.classic.board import Board
from engine.classic.world import Land, World
from engine.core.events import Seat
from engine.core.words import listed, titled


class Mission(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Continents to hold, or so many territories with `garrison` armies on each, or a victim to destroy."""

    continents: tuple[str, ...] = ()
    any_third: bool = False
    territories: int = 0
    garrison: int = 1
    victim: Seat | None = None

    @property
    def name(self) -> str:
        """As a position file writes it."""
        if self.victim:
            return f"destroy {self.victim}"
        if self.territories:
            return f"{self.territories} territories"
        return listed([*self.continents, "any"] if self.any_third else self.continents, most=999)

    @property
    def aim(self) -> str:
        """What follows “Your mission is to”."""
        if self.victim:
            return f"destroy {titled(self.victim)}"
        each = f" with {self.garrison} or more armies on each" if self.garrison > 1 else ""
        return f"hold {self.name}{each}{' third continent' if self.any_third else ''}"

    def counting(self, lands: Mapping[str, Land], seat: Seat) -> int:
        """How many of the seat's territories count towards `territories`."""
        return sum(land.owner == seat and land.armies >= self.garrison for land in lands.values())

    def is_met(self, board: Board, lands: Mapping[str, Land], seat: Seat) -> bool:
        if self.victim:
            return all(land.owner != self.victim for land in lands.values())
        if self.territories:
            return self.counting(lands, seat) >= self.territories
        held = board.continents_held(lambda territory: lands[territory].owner == seat)
        return set(held) >= set(self.continents) and len(held) >= len(self.continents) + self.any_third


class MissionWorld(World, kw_only=True):
    missions: dict[Seat, Mission] = {}
    """The cards as dealt, before M2."""


_REGULAR_CONQUESTS = (
    Mission(continents=("Asia", "Africa")),
    Mission(continents=("Asia", "South America")),
    Mission(continents=("North America", "Africa")),
    Mission(continents=("North America", "Australia")),
    Mission(continents=("Europe", "South America"), any_third=True),
    Mission(continents=("Europe", "Australia"), any_third=True),
)


def most_land(board: Board, *, in_teams: bool = False) -> Mission:
    """24 territories, on the regular board. A team needs half as many again (T6)."""
    return Mission(territories=board.scaled(36 if in_teams else 24))


def land_for_team(board: Board, teams: int) -> int:
    """T6: how much a team must hold for any mission to win, or one could be met almost as it is dealt."""
    return 2 * len(board.territories) // (teams + 1) if teams else 0


def garrisoned_land(board: Board, *, in_teams: bool = False) -> Mission:
    """18 territories with 2 armies on each, on the regular board."""
    return Mission(territories=board.scaled(27 if in_teams else 18), garrison=2)


def conquests(board: Board) -> list[Mission]:
    """B6: groups of continents that are about as large as the regular board's, and use all of them alike."""
    if board.is_regular:
        return list(_REGULAR_CONQUESTS)
    closed = {board.continent_of[haven] for haven in board.reach.havens}
    sizes = {name: len(each.territories) for name, each in board.continents.items() if name not in closed}
    uses: Counter[str] = Counter()
    groups: list[tuple[str, ...]] = []
    for first in sorted(sizes, key=lambda name: -sizes[name]):
        group = [first]
        size = sizes[first]
        for other in sorted(sizes, key=lambda name: (uses[name], -sizes[name])):
            if other != first and size < board.scaled(15) and size + sizes[other] <= board.scaled(19):
                group.append(other)
                size += sizes[other]
        names = tuple(name for name in sizes if name in group)
        if board.scaled(13) <= size <= board.scaled(19) and names not in groups:
            groups.append(names)
            uses.update(names)
    return [Mission(continents=names) for names in groups[: len(_REGULAR_CONQUESTS)]]


def mission_cards(
    board: Board, seats: Iterable[Seat], *, with_18: bool, in_teams: bool = False
) -> list[Mission]:
    land = [most_land(board, in_teams=in_teams), *[garrisoned_land(board, in_teams=in_teams)] * with_18]
    return [*conquests(board), *land, *(Mission(victim=seat) for seat in seats)]
