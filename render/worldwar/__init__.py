"""The world war: tokens that sum up each space in the world view, and every stack in close-ups."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby

from engine.core.view import View
from engine.core.words import counted, listed
from engine.worldwar.board import ALLIES, AXIS, IMPASSABLE, NEIGHBOURS, Power, Space
from engine.worldwar.state.war import War
from engine.worldwar.units import FACTORY, NUCLEAR_BOMB, some, worth
from engine.worldwar.view import VisibleWorld
from render.core import captions
from render.core.painter import LARGE, Painter, Picture
from render.core.panels import Banner
from render.core.scene import Sketch
from render.core.sheet import Sheet
from render.core.tokens import Livery
from render.worldwar import drawing, forces, movement, nations, theatres
from render.worldwar.nations import short
from render.worldwar.sheet import SHEET

_TITLE = "World War"


class WorldWarPainter(Painter):
    regions = tuple(theatres.THEATRES)
    pages = (LARGE,)

    @property
    def places(self) -> Collection[str]:
        return NEIGHBOURS.keys()

    def liveries(self, view: View[VisibleWorld]) -> dict[str, Livery]:
        """A seat wears the colours of its first power."""
        commands = view.visible.commands
        return {
            seat: nations.LIVERIES[commands[seat][0]] if commands.get(seat) else nations.RESIGNED
            for seat in view.seats
        }

    def page(self, view: View[VisibleWorld], names: Mapping[str, str], page: str) -> Picture:
        war = view.visible.war
        png = drawing.large(view, self._banner(view, names), self._commanders(view, names))
        opening = (
            f"{_TITLE}, {captions.stage(view).lower()}: large map of the world, with every unit by type."
        )
        strongest = sorted(war.units, key=lambda space: -worth(war.at(space)))
        details = [*_overview(view), "The board command lists every space. The strongest:"]
        sentences = [opening, captions.standing(view, names), *details, *_survey(war, strongest[:8])]
        return Picture(png, captions.alt_text(sentences))

    def sheet(self, view: View[VisibleWorld]) -> Sheet:
        return SHEET

    def sketch(self, view: View[VisibleWorld], names: Mapping[str, str]) -> Sketch:
        war = view.visible.war
        far, near = drawing.recorded(view)
        contents = {
            space: ": ".join(filter(None, (_holder(war, space), _forces(war, space)))) for space in NEIGHBOURS
        }
        return Sketch(far, contents, _overview(view), movement.drafts(view), near)

    def _banner(self, view: View[VisibleWorld], names: Mapping[str, str]) -> Banner:
        visible = view.visible
        turn = visible.war.turn
        acting = {seat: nations.LIVERIES[each] for each in _awaited(view) if (seat := visible.seat_of(each))}
        players = captions.players(view, names, self.liveries(view) | acting)
        return captions.banner(
            view, players, _TITLE if view.ending or not view.round else f"{short(turn.force)} · {turn.phase}"
        )

    def _commanders(self, view: View[VisibleWorld], names: Mapping[str, str]) -> dict[Power, str]:
        players = captions.players(view, names, self.liveries(view))
        commands = view.visible.commands
        named = (seat for seat in view.seats if seat in names)
        return {power: players[seat].name for seat in named for power in commands.get(seat, ())}

    def map(self, view: View[VisibleWorld], names: Mapping[str, str], zoom: str | None) -> Picture:
        visible = view.visible
        banner = self._banner(view, names)
        if zoom is None:
            png = drawing.whole(view, banner, self._commanders(view, names), _awaited(view))
            details = _overview(view)
        elif window := theatres.THEATRES.get(zoom):
            by_strength = sorted(theatres.shown(window), key=lambda space: -len(visible.war.at(space)))
            png = drawing.close_up(view, banner, window)
            details = _survey(visible.war, by_strength)
        else:
            png = drawing.close_up(view, banner, theatres.around(zoom), zoom)
            details = _survey(visible.war, (zoom, *NEIGHBOURS[zoom]))
        opening = f"{_TITLE}, {captions.stage(view).lower()}: map of {zoom or 'the world'}."
        return Picture(png, captions.alt_text([opening, captions.standing(view, names), *details]))


def _awaited(view: View[VisibleWorld]) -> list[Power]:
    """For each awaited seat, the power that it acts for: the one in turn, or the one under attack."""
    if not view.prompt:
        return []
    war = view.visible.war
    place = view.prompt.place or ""
    concerned = [war.turn.power, *(unit.power for unit in war.at(place)), war.control.get(place)]
    commands = [powers for seat in view.prompt.seats if (powers := view.visible.commands.get(seat))]
    return [
        next((power for power in concerned if power and power in powers), powers[0]) for powers in commands
    ]


def _overview(view: View[VisibleWorld]) -> Iterator[str]:
    visible = view.visible
    war = view.visible.war
    axis, allies = (len(war.cities(side)) for side in (AXIS, ALLIES))
    yield f"Victory cities: Axis {axis}, Allies {allies}; {visible.cities_to_win} win."
    units = Counter(unit.power for here in war.units.values() for unit in here)
    for power in visible.order:
        nation = war.nations[power]
        bomb = ", the bomb" * (NUCLEAR_BOMB in nation.technologies)
        yield (
            f"{power}: {nation.money} IPC, income {visible.income(power) + visible.bonus(power)}, "
            f"{counted(units[power], 'unit')}{bomb}."
        )
    attacked = dict.fromkeys(move.path[-1] for move in movement.moves(view) if move.kind != "move")
    news = {
        "Wasteland": war.wastelands,
        "Battles to fight": war.turn.battles,
        "Drafted attacks" if visible.draft else "Lately attacked": attacked,
    }
    yield from (f"{what}: {listed(spaces, most=8)}." for what, spaces in news.items() if spaces)


def _holder(war: War, space: Space) -> str:
    if space in IMPASSABLE:
        return "impassable"
    if space in war.wastelands:
        return "wasteland"
    return short(war.control.get(space, ""))


def _survey(war: War, spaces: Sequence[Space]) -> Iterator[str]:
    for space in spaces:
        holder = _holder(war, space)
        yield f"{space}{holder and f' ({holder})'}: {_forces(war, space)}."


def _forces(war: War, space: Space) -> str:
    armies = [
        ("" if power == war.control.get(space) else f"{short(power)} ")
        + ", ".join(_spelt(piece.kind, piece.number) for piece in here)
        for power, here in groupby(forces.stacks(war, space), lambda piece: piece.power)
    ]
    return "; ".join(armies) or "empty"


def _spelt(kind: str, number: int) -> str:
    if kind == FACTORY:
        return f"factory with {number} damage" if number else "factory"
    return some(number, kind)


PAINTER = WorldWarPainter()
