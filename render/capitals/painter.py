"""Reads a view of Capitals into a scene and its alt text."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial

from engine.capitals.board import NEIGHBOURS, REGIONS, TERRITORIES, territories_of
from engine.capitals.state.public import COMMANDERS, HOMEFRONT, MODES, NEUTRAL, Land
from engine.capitals.view import VisibleWorld
from engine.core.view import View
from engine.core.words import counted, listed
from render.capitals import drawing, pieces
from render.capitals.scene import Plot, Scene
from render.classic import pieces as classic
from render.classic.scene import Continent, attacks
from render.core import captions, tokens
from render.core.painter import Painter, Picture
from render.core.panels import Card, Figure, Player
from render.core.scene import Sketch
from render.core.sheet import Sheet

SEAS = "Seas"
MOON = "Moon"

_POSITIONS = "1st", "2nd", "3rd", "4th", "5th", "6th"
# Made once, since a sprite is kept under its design.
_BADGES = {rank: partial(pieces.small_commander, rank) for rank in (*COMMANDERS, *MODES)}
_DECKS = {name: partial(pieces.deck, name) for name in COMMANDERS}


class CapitalsPainter(Painter):
    regions = (*REGIONS, SEAS, MOON)

    @property
    def places(self) -> Collection[str]:
        return TERRITORIES

    def liveries(self, view: View[VisibleWorld]) -> dict[str, tokens.Livery]:
        return super().liveries(view) | {NEUTRAL: tokens.NEUTRAL}

    def map(self, view: View[VisibleWorld], names: Mapping[str, str], zoom: str | None) -> Picture:
        scene = self._scene(view, names)
        if zoom is None:
            png = drawing.whole(scene)
            details = _overview(view, names)
        else:
            png, shown = _zoomed(scene, zoom)
            details = (f"{name}: {_holding(view.visible, name)}." for name in shown)
        subject = f"the {zoom}" if zoom in (SEAS, MOON) else zoom or "Earth and Moon"
        opening = f"{_title(view.visible)}, {captions.stage(view, 'Year').lower()}: map of {subject}."
        declared = f"Declared: {' invades '.join(scene.declared)}." if scene.declared else ""
        return Picture(
            png,
            captions.alt_text(
                [opening, captions.standing(view, names), captions.teams(view), declared, *details]
            ),
        )

    def sheet(self, view: View[VisibleWorld]) -> Sheet:
        return drawing.SHEET

    def sketch(self, view: View[VisibleWorld], names: Mapping[str, str]) -> Sketch:
        contents = {name: _holding(view.visible, name) for name in view.visible.lands}
        return Sketch(drawing.recorded(self._scene(view, names)), contents, _overview(view, names))

    def _scene(self, view: View[VisibleWorld], names: Mapping[str, str]) -> Scene:
        visible = view.visible
        liveries = self.liveries(view)
        players = captions.players(view, names, liveries)
        plots = {
            name: Plot(
                liveries.get(land.owner or ""),
                land.mods,
                _ranks(visible, land),
                land.station,
                liveries.get((view.seat if name == visible.pick else land.capital) or ""),
                name in visible.devastated,
            )
            for name, land in visible.lands.items()
        }
        cards = [_card(view, seat, players[seat]) for seat in _in_turn_order(view)]
        if visible.held_by(NEUTRAL):
            cards.append(Card(Player("Neutral", tokens.NEUTRAL), _forces(visible, NEUTRAL)))
        assault = visible.turn.assault
        return Scene(
            plots=plots,
            regions=[
                Continent(name, region.bonus, liveries.get(visible.holder(name) or ""))
                for name, region in REGIONS.items()
            ],
            attacks=attacks(view),
            declared=(assault.source, assault.target) if assault and assault.declared else None,
            beachheads=visible.turn.beachheads,
            banner=captions.banner(view, players, _title(visible), "Year"),
            cards=cards,
            goal=_goal(view),
            has_capitals=not visible.options.plain,
        )


def _zoomed(scene: Scene, zoom: str) -> tuple[bytes, Sequence[str]]:
    """The picture, and the territories that it is about."""
    if zoom == SEAS:
        colonies = territories_of("water")
        return drawing.whole(scene, lit=colonies), colonies
    if zoom in NEIGHBOURS:
        near = NEIGHBOURS[zoom]
        return drawing.close_up(scene._replace(regions=[]), [zoom], near, zoom), (zoom, *near)
    inside = territories_of("lunar") if zoom == MOON else REGIONS[zoom].territories
    plates = [each for each in scene.regions if REGIONS[each.name].territories[0] in inside]
    shores: list[str] = []
    if zoom != MOON and REGIONS[zoom].terrain == "water":
        shores = sorted({other for name in inside for other in NEIGHBOURS[name]}.difference(inside))
    return drawing.close_up(scene._replace(regions=plates), inside, shores), (*inside, *shores)


def _title(visible: VisibleWorld) -> str:
    return "Risk 2210" if visible.options.plain else "Capitals"


def _goal(view: View[VisibleWorld]) -> str:
    visible = view.visible
    if visible.options.plain:
        return "The highest score after year 5 wins"
    if view.teams:
        needed = visible.capitals_needed(view.seats[0])
        return f"To win, a team holds a capital of its own and {needed} enemy ones"
    if visible.options.victory == "total" or len(view.seats) == 2:
        return "To win, hold a capital of your own and every enemy capital"
    return f"To win, hold a capital of your own and {visible.capitals_needed(view.seats[0])} enemy capitals"


def _in_turn_order(view: View[VisibleWorld]) -> list[str]:
    return list(dict.fromkeys([*filter(None, view.visible.order), *view.seats]))


def _ranks(visible: VisibleWorld, land: Land) -> tuple[str, ...]:
    return tuple(_rank(visible, land.owner or "", name) for name in COMMANDERS if name in land.commanders)


def _rank(visible: VisibleWorld, seat: str, commander: str) -> str:
    return (commander == HOMEFRONT and visible.players[seat].mode) or commander


def _forces(visible: VisibleWorld, seat: str) -> tuple[Figure, ...]:
    return (
        Figure(classic.land_icon, len(visible.held_by(seat)), "territory"),
        Figure(classic.army_icon, visible.units(seat), "unit"),
    )


def _card(view: View[VisibleWorld], seat: str, player: Player) -> Card:
    visible = view.visible
    hand = view.visible.hand_sizes.get(seat, {})
    posts = view.visible.posts(seat)
    captured = visible.capitals_taken(seat)
    figures = (
        Figure(pieces.energy_icon, visible.players[seat].energy, "energy"),
        *_forces(visible, seat),
        Figure(classic.card_icon, sum(hand.values()), "card"),
        Figure(pieces.score_icon, visible.score(seat), "point")
        if visible.options.plain
        else Figure(pieces.capital_icon, captured, "enemy capital"),
    )
    decks = tuple(
        Figure(
            _BADGES[_rank(visible, seat, name)] if name in posts else _DECKS[name], hand.get(name, 0), name
        )
        for name in COMMANDERS
        if name in posts or name in hand
    )
    awaited = view.prompt is not None and seat in view.prompt.seats
    position = _POSITIONS[visible.order.index(seat)] if seat in visible.order else ""
    return Card(player, figures, awaited, "Out" if seat in view.out else "", decks, position)


def _holding(visible: VisibleWorld, territory: str) -> str:
    """What is on a territory, in words."""
    land = visible.lands[territory]
    if territory in visible.devastated:
        return "devastated"
    parts = [captions.spoken(land.owner, {}), counted(land.mods, "MOD")] if land.owner else ["empty"]
    if ranks := [f"{HOMEFRONT} ({rank})" if rank in MODES else rank for rank in _ranks(visible, land)]:
        parts.append(listed(ranks))
    if land.station:
        parts.append("station")
    if land.capital:
        parts.append(f"{captions.spoken(land.capital, {})}'s capital")
    return ", ".join(parts)


def _overview(view: View[VisibleWorld], names: Mapping[str, str]) -> Iterator[str]:
    visible = view.visible
    capitals = []
    for territory, founder in visible.capitals().items():
        owner = visible.lands[territory].owner
        captor = "" if owner == founder else f" (held by {captions.spoken(owner or 'nobody', {})})"
        capitals.append(f"{captions.spoken(founder, {})}'s in {territory}{captor}")
    if capitals:
        yield f"Capitals: {listed(capitals)}."
    for seat in _in_turn_order(view):
        if seat in view.out:
            yield f"{captions.spoken(seat, names)} is out."
            continue
        counts = [counted(amount, noun) for _, amount, noun in _forces(visible, seat)]
        counts.append(f"{visible.players[seat].energy} energy")
        counts.append(counted(sum(visible.hand_sizes.get(seat, {}).values()), "card"))
        yield f"{captions.spoken(seat, names)}: {', '.join(counts)}."
    held = [f"{name} ({captions.spoken(holder, {})})" for name in REGIONS if (holder := visible.holder(name))]
    taken = list(dict.fromkeys(attack.target for attack in attacks(view) if attack.conquered))
    lists = {"Regions held": held, "Lately conquered": taken, "Devastated": visible.devastated}
    yield from (f"{heading}: {listed(items)}." for heading, items in lists.items() if items)
