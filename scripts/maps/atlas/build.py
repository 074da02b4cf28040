"""From a recipe to a board and its art."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from engine.boards.bonuses import fair_bonus
from engine.core.board import borders_from
from engine.core.board_data import BoardData, Continent, Pair, Territory
from render.core.marks import Mark
from render.core.palette import CREAM, SEA
from render.core.sheet import Layout, Link, Plate, Zone
from scripts.maps import place, scenery
from scripts.maps.atlas import lettering
from scripts.maps.atlas.check import borders_of, plate_box
from scripts.maps.atlas.recipe import BoardRecipe
from scripts.maps.check import NARROWEST_GAP
from scripts.maps.earth import Earth
from scripts.maps.geometry import Zones, tidy, union
from scripts.maps.land import Land, claim, generalise, survey, warp
from scripts.maps.recipe import USUAL

CREDIT = "Brink, from Natural Earth"
_BACKDROP = 2  # the tone of land that is out of play


class Draft(NamedTuple):
    board: BoardData
    land: Land
    layout: Layout


def draft(earth: Earth, recipe: BoardRecipe) -> Draft:
    land = survey(earth, recipe, straits=recipe.sea_links)
    _part_shores(land.zones)
    links = [place.link(land.zones, recipe, ends) for ends in recipe.sea_links]
    plates = [plate_box(plate).buffer(2) for plate in _plates(recipe).values()]
    placed = replace(recipe, places=lettering.places(land.zones, recipe, links, plates))
    zones = place.furnish(land.zones, placed, links, plates)
    layout = _layout(recipe, zones, links)
    touching = [
        pair for pair in combinations(zones, 2) if land.zones[pair[0]].dwithin(land.zones[pair[1]], 1)
    ]
    return Draft(_board(recipe, layout, touching + recipe.sea_links), land, layout)


def _plates(recipe: BoardRecipe) -> dict[str, Plate]:
    size = round(recipe.sizes.token / USUAL.token, 2)
    return {
        name: Plate(recipe.labels.get(name, name), recipe.spots[name], size) for name in recipe.continents
    }


def _layout(recipe: BoardRecipe, zones: dict[str, Zone], links: list[Link]) -> Layout:
    piece_size = round(recipe.sizes.token / USUAL.token, 2)
    label_size = round(recipe.sizes.name / USUAL.name, 2)
    return Layout(
        size=recipe.size,
        regions=(SEA, *zones),
        zones={name: replace(zone, label_size=label_size) for name, zone in zones.items()},
        links=tuple(links),
        routes={},
        spots={name: at for name, at in recipe.spots.items() if name not in recipe.continents},
        wraps=recipe.wraps,
        piece_size=piece_size,
        plates=_plates(recipe),
    )


def with_routes(layout: Layout, board: BoardData, recipe: BoardRecipe) -> Layout:
    return replace(layout, routes=place.routes(layout.zones, borders_of(board), recipe.size, recipe.sizes))


def _part_shores(zones: Zones) -> None:
    """Widens any water across which two territories that aren't neighbours would seem to touch."""
    gap = NARROWEST_GAP + 3
    for one, other in combinations(zones, 2):
        if zones[one].dwithin(zones[other], gap) and not zones[one].dwithin(zones[other], 1):
            middle = shapely.shortest_line(zones[one], zones[other]).centroid
            if not any(zone.contains(middle) for zone in zones.values()):
                zones[one] = tidy(zones[one] - zones[other].buffer(gap), island=150)


def _board(recipe: BoardRecipe, layout: Layout, borders: list[Pair]) -> BoardData:
    neighbours = borders_from(recipe.shares, borders)
    continents = []
    territories = []
    for continent, members in recipe.continents.items():
        gateways = [name for name in members if set(neighbours[name]) - members.keys()]
        usual = fair_bonus(len(members), len(gateways))
        continents.append(Continent(continent, recipe.bonuses.get(continent, usual)))
        for name in members:
            (x, y) = layout.zones[name].token_at
            other_names = tuple(recipe.other_names.get(name, ()))
            at = round(x), round(y)
            territories.append(Territory(name, continent, neighbours[name], at, other_names=other_names))
    return BoardData(
        title=recipe.title,
        credit=CREDIT,
        continents=tuple(continents),
        territories=tuple(territories),
        sea_links=tuple(recipe.sea_links),
        wraps=recipe.wraps,
    )


def marks(earth: Earth, recipe: BoardRecipe, land: Land, layout: Layout) -> Iterator[Mark]:
    outside = shapely.Polygon() if recipe.wraps else _out_of_play(earth, recipe, land.zones)
    yield from scenery.sea(land.zones, recipe.size, wraps=recipe.wraps)
    yield from scenery.shade(outside.buffer(1.2, 4), CREAM, 0.35)
    yield from scenery.shade(outside, _BACKDROP)
    yield from scenery.compass(recipe.spots["compass"])
    for name in recipe.archipelagos:
        yield from scenery.archipelago(land.zones[name])
    yield from scenery.ground(land.zones)
    yield from scenery.relief(land, layout.zones, recipe.sizes)
    yield from scenery.borders(land.zones, recipe.continents.values())
    yield from scenery.links(layout.links, recipe.size[0])
    yield from scenery.names(land.zones, layout.zones, recipe.sizes)


def _out_of_play(earth: Earth, recipe: BoardRecipe, zones: Zones) -> BaseGeometry:
    """The land round a region, so that its edge doesn't look like a coast."""
    in_play = union(shape for name, shape in claim(earth, recipe.claims).items() if name in zones)
    countries = union(area for code, area in earth.areas.items() if ":" not in code)
    rest = tidy((countries & shapely.box(*recipe.window)) - in_play.buffer(0.02), island=2 * recipe.speck)
    warped = shapely.transform(rest.segmentize(0.5), warp(recipe.landmasses[-1], in_play))
    return generalise(warped.buffer(0).buffer(2) & shapely.box(0, 0, *recipe.size).buffer(20))
