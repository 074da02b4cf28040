"""Reads a view of any game on the classic board into a scene and its alt text."""

import copy
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from engine import RULESETS
from engine.classic.board import REGULAR, board_of
from engine.classic.view import VisibleWorld
from engine.classic.world import NEUTRAL
from engine.core.board_data import BoardData
from engine.core.ruleset import Ruleset
from engine.core.view import Kind, View
from engine.core.words import counted, listed
from render.boards.sheets import sheet_of
from render.classic import drawing, flights, fog, pieces, routes
from render.classic.scene import Continent, Plot, Scene, attacks, is_plan_shown, planned_fortify
from render.core import captions, tokens
from render.core.marks import along, length
from render.core.painter import Painter, Picture
from render.core.panels import Card, Figure, Player
from render.core.scene import Draft, Sketch
from render.core.sheet import Sheet
from render.core.text import legible


class ClassicPainter(Painter):
    """A variant with more to show adds it in `scene`, `figures`, `holding` and `news`."""

    regions = tuple(REGULAR.continents)

    def __init__(self, rules: Ruleset[Any]) -> None:
        self.title = rules.title
        self._places = REGULAR.territories
        self._art: bytes | None = None

    def on(self, board: BoardData | None, art: bytes | None = None) -> "ClassicPainter":
        if board is None:
            return self
        painter = copy.copy(self)
        painter.regions = tuple(board_of(board).regions)
        painter._places = board_of(board).territories
        painter._art = art
        return painter

    @property
    def places(self) -> Collection[str]:
        return self._places

    def liveries(self, view: View[Any]) -> dict[str, tokens.Livery]:
        return super().liveries(view) | {NEUTRAL: tokens.NEUTRAL}

    def map(self, view: View[Any], names: Mapping[str, str], zoom: str | None) -> Picture:
        scene = self.scene(view, names)
        board = view.visible.board
        if zoom is None:
            png = drawing.whole(scene)
            details = self._overview(view, names)
        elif continent := board.regions.get(zoom):
            inside = board.continents[continent].territories
            png = drawing.continent(scene, continent, inside)
            details = self._survey(view, inside)
        else:
            png = drawing.territory(scene, zoom)
            details = self._survey(view, (zoom, *board.neighbours[zoom]))
        subject = zoom or (view.board_data.title if view.board_data else "the world")
        opening = f"{self.title}, {captions.stage(view).lower()}: map of {subject}."
        return Picture(
            png, captions.alt_text([opening, captions.standing(view, names), captions.teams(view), *details])
        )

    def sheet(self, view: View[Any]) -> Sheet:
        return sheet_of(view.board_data, self._art) if view.board_data else drawing.SHEET

    def sketch(self, view: View[Any], names: Mapping[str, str]) -> Sketch:
        scene = self.scene(view, names)
        contents = {name: self.holding(view.visible, name) for name in scene.plots}
        return Sketch(drawing.recorded(scene), contents, self._overview(view, names), _drafts(view, scene))

    def scene(self, view: View[Any], names: Mapping[str, str]) -> Scene:
        visible: VisibleWorld = view.visible
        liveries = self.liveries(view)
        players = captions.players(view, names, liveries)
        awaited = view.prompt.seats if view.prompt else ()
        cards = [
            Card(player, self._known_figures(view, seat), seat in awaited, "Out" if seat in view.out else "")
            for seat, player in players.items()
        ]
        if visible.held_by(NEUTRAL) and not visible.unseen:
            cards.append(Card(Player("Neutral", tokens.NEUTRAL), self.figures(visible, NEUTRAL)[:2]))
        return Scene(
            sheet=self.sheet(view),
            plots={
                name: Plot(liveries.get(land.owner or ""), land.armies, planned=visible.plan.get(name, 0))
                for name, land in visible.lands.items()
            }
            | fog.plots(visible, liveries),
            continents=[
                Continent(name, continent.bonus, liveries.get(visible.holder(name) or ""))
                for name, continent in visible.board.continents.items()
            ],
            attacks=attacks(view),
            banner=captions.banner(view, players, self._heading(view)),
            cards=cards,
            borders=visible.board.neighbours,
            at_stake=view.prompt.place if view.prompt and view.prompt.kind is Kind.REACTION else None,
            is_plan=is_plan_shown(view),
            fortify=planned_fortify(view),
        )

    def _heading(self, view: View[Any]) -> str:
        board = legible(view.board_data.title, "", most=24) if view.board_data else ""
        return f"{self.title} · {board}" if board else self.title

    def figures(self, visible: Any, seat: str) -> tuple[Figure, ...]:
        """What a seat's card counts."""
        return (
            Figure(pieces.land_icon, len(visible.held_by(seat)), "territory"),
            Figure(pieces.army_icon, visible.armies(seat), "army"),
            Figure(pieces.card_icon, visible.hand_sizes.get(seat, 0), "card"),
        )

    def _known_figures(self, view: View[Any], seat: str) -> tuple[Figure, ...]:
        """Fog leaves only a rival's cards to be counted."""
        is_hidden = view.visible.unseen and seat not in view.side(view.seat)
        return tuple(
            each for each in self.figures(view.visible, seat) if each.noun == "card" or not is_hidden
        )

    def holding(self, visible: Any, territory: str) -> str:
        """What is on a territory, in words."""
        land = visible.lands[territory]
        if territory in visible.unseen:
            return fog.holding(visible.unseen[territory])
        if not land.owner:
            return "empty"
        planned = f" and {visible.plan[territory]} planned" if territory in visible.plan else ""
        return f"{captions.spoken(land.owner, {})}, {counted(land.armies, 'army')}{planned}"

    def news(self, view: View[Any]) -> Iterator[str]:
        """What the arrows show, in sentences."""
        if taken := dict.fromkeys(attack.target for attack in attacks(view) if attack.conquered):
            heading = "You plan to take" if is_plan_shown(view) else "Lately conquered"
            yield f"{heading}: {listed(taken, most=8)}."
        if fortify := planned_fortify(view):
            yield f"You plan to fortify {fortify[1]} from {fortify[0]}."

    def _overview(self, view: View[VisibleWorld], names: Mapping[str, str]) -> Iterator[str]:
        if plan := [f"{armies} in {territory}" for territory, armies in view.visible.plan.items()]:
            yield f"Your secret plan: {listed(plan, most=20)}."
        yield from fog.overview(view)
        for seat in (*view.seats, NEUTRAL):
            if seat in view.out:
                yield f"{captions.spoken(seat, names)} is out."
            elif view.visible.held_by(seat):
                counts = [
                    counted(count, noun) for _, count, noun in self.figures(view.visible, seat) if count
                ]
                held = listed(view.visible.continents(seat), most=6)
                part = ", in sight" if view.visible.unseen and seat not in view.side(view.seat) else ""
                whose = captions.spoken(seat, names) + part
                yield f"{whose}: {', '.join(counts)}{held and f'; holds {held}'}."
        yield from self.news(view)

    def _survey(self, view: View[VisibleWorld], territories: tuple[str, ...]) -> Iterator[str]:
        return (f"{territory}: {self.holding(view.visible, territory)}." for territory in territories)


def _drafts(view: View[Any], scene: Scene) -> Iterator[Draft]:
    """The arrows and missiles of the viewer's plan."""
    if not is_plan_shown(view):
        return
    courses = [(each[:2], routes.route(scene.sheet, each.source, each.target)) for each in scene.attacks]
    flown = [(each[:2], flights.clear_flight(scene.sheet, scene, each)[0]) for each in scene.missiles]
    moved = [(scene.fortify, routes.route(scene.sheet, *scene.fortify))] if scene.fortify else []
    for number, (ends, course) in enumerate([*courses, *flown, *moved], 1):
        x, y, _ = along(course, length(course) / 2)
        yield Draft(number, ends, (round(x), round(y)))


PAINTER = ClassicPainter(RULESETS["classic"])
