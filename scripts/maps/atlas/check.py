"""The builder's check, for a board that is data."""

from collections.abc import Iterator

import shapely
from shapely import LineString, Polygon
from shapely.affinity import translate

from engine.core.board_data import BoardData, Pair
from render.core.plates import PLATE_HEIGHT, plate_width
from render.core.sheet import Layout, Plate, Sheet
from scripts.maps.check import clutter, disagreements
from scripts.maps.geometry import Zones, union
from scripts.maps.place import counter_box, label_box, token_area
from scripts.maps.recipe import Sizes

_KEY = shapely.box(-10, -24, 346, 179)  # at its largest, about its spot


def borders_of(board: BoardData) -> list[Pair]:
    """By land and by sea, each once."""
    return [
        (each.name, other) for each in board.territories for other in each.neighbours if each.name < other
    ]


def plate_box(plate: Plate) -> Polygon:
    (x, y) = plate.at
    across = plate.size * plate_width(plate.label) / 2
    down = plate.size * PLATE_HEIGHT / 2
    return shapely.box(x - across, y - down, x + across, y + down)


def problems(board: BoardData, sheet: Sheet, sizes: Sizes) -> list[str]:
    by_sea = set(map(frozenset, board.sea_links))
    by_land = [pair for pair in borders_of(board) if frozenset(pair) not in by_sea]
    found = disagreements(sheet.planes(1).regions, sheet.layout, by_land, by_sea)
    return [*found, *clutter(sheet.layout, sizes), *covered(sheet.layout, sizes)]


def covered(layout: Layout, sizes: Sizes) -> Iterator[str]:
    """What the key or a continent's plate hides. Each stands at sea, or wholly inside one territory."""
    things: Zones = {
        f"the link of {' and '.join(link.ends)}": LineString(link.path).buffer(4) for link in layout.links
    }
    things["the edge"] = shapely.box(0, 0, *layout.size).boundary
    for name, zone in layout.zones.items():
        things[f"the border of {name}"] = union(Polygon(ring).boundary for ring in zone.outlines)
        pieces = token_area(zone.token_at, sizes), counter_box(zone.counter_at, sizes)
        things[f"the name or pieces of {name}"] = union(
            [label_box(zone.label, zone.label_at, sizes), *pieces]
        )
    (x, y) = layout.spots["key"]
    boxes = {f"the plate of {continent}": plate_box(plate) for continent, plate in layout.plates.items()}
    for cover, box in (boxes | {"the key": translate(_KEY, x, y)}).items():
        for what, shape in things.items():
            if box.intersects(shape):
                yield f"{cover} covers {what}"
        things[cover] = box
