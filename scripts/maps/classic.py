"""Builds the classic board: `python -m scripts.maps.classic`."""

from pathlib import Path

from engine.classic.board import REGULAR
from render.classic.drawing import SHEET
from render.core.palette import SEA
from render.core.sheet import Layout
from scripts.maps import place, recipe, scenery
from scripts.maps.bake import bake
from scripts.maps.check import clutter, disagreements
from scripts.maps.earth import Earth
from scripts.maps.land import survey


def main() -> None:
    tables = recipe.read(Path(__file__).with_suffix(".toml"))
    by_land = list(REGULAR.land_borders)
    by_sea = list(REGULAR.sea_links)
    # A crossing that the regular board lacks is some variant's own, and is drawn only in that game.
    extra = [each.ends for each in tables.crossings if each.ends[1] not in REGULAR.neighbours[each.ends[0]]]
    continents = [continent.territories for continent in REGULAR.continents.values()]
    land = survey(Earth(), tables, straits=by_sea)
    links = [place.link(land.zones, tables, ends, baked=ends in by_sea) for ends in by_sea + extra]
    zones = place.furnish(land.zones, tables, links)
    routes = place.routes(zones, by_land + by_sea + extra, tables.size)
    layout = Layout(tables.size, (SEA, *zones), zones, tuple(links), routes, tables.spots)
    marks = [
        *scenery.sea(land.zones, tables.size),
        *scenery.compass(tables.spots["compass"]),
        *(mark for name in tables.archipelagos for mark in scenery.archipelago(land.zones[name])),
        *scenery.ground(land.zones),
        *scenery.relief(land, zones),
        *scenery.borders(land.zones, continents),
        *scenery.links(links, tables.size[0]),
        *scenery.names(land.zones, zones),
    ]
    bake(SHEET.folder, layout, marks)
    problems = disagreements(SHEET.planes(1).regions, layout, by_land, by_sea + extra) + clutter(layout)
    if problems:
        raise SystemExit("\n".join(problems))


if __name__ == "__main__":
    main()
