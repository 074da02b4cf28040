"""Do a baked sheet's pixels agree with its board?"""

from collections.abc import Iterable

import numpy as np

from engine.core.board_data import BoardData
from render.boards import raster
from render.boards.graph import Graph, border
from render.boards.raster import Plane
from render.core.sheet import LAYER, Sheet
from render.core.tokens import label_box

SHORTEST_BORDER = 10
NARROWEST_GAP = 7


def land_of(sheet: Sheet) -> Plane:
    """Whose land each pixel is, read back from the region planes."""
    layout = sheet.layout
    numbers = {name: number for number, name in enumerate(layout.regions)}
    owners = [
        *range(len(layout.regions)),
        *(each.ashore * numbers[each.zones[0]] if each.zones else 0 for each in layout.trims),
    ]
    land = np.zeros(layout.size[::-1], np.int16)
    for layer, plane in enumerate(layout.region_planes()):
        table = np.array([0, *owners[1 + layer * LAYER :][:LAYER]], np.int16)
        land += table[np.asarray(sheet.crop(plane, 1, (0, 0, *layout.size)))]
    return land


def disagreements(sheet: Sheet, board: BoardData) -> list[str]:
    graph = Graph(board, keep_links=True)
    layout = sheet.layout
    number = {name: each for each, name in enumerate(graph.names)}
    land = land_of(sheet)
    touching = raster.contacts(land)
    offshore, closest = raster.nearest(land)
    near = raster.contacts(np.where(offshore <= NARROWEST_GAP / 2, closest, 0))
    joined = {
        border(number[one], number[other])
        for one, other in (*(each.ends for each in layout.links), *layout.listed)
    }

    def each_of(borders: Iterable[tuple[int, int]], fault: str) -> list[str]:
        return [f"{graph.names[one]} and {graph.names[other]} {fault}" for one, other in borders]

    found = each_of(touching.keys() - graph.by_land, "touch, but share no land border")
    found += each_of((each for each in touching if touching[each] < SHORTEST_BORDER), "need a longer border")
    found += each_of(near.keys() - touching.keys() - {*graph.borders}, "nearly touch")
    found += each_of({*graph.borders} - touching.keys() - joined, "are neighbours, but nothing shows it")
    found += each_of(joined - {*graph.borders}, "have a link that the rules don't")
    spots = [(f"the token of {name}", name, zone.token_at) for name, zone in layout.zones.items()]
    for link in layout.links:
        what = f"the link of {' and '.join(link.ends)}"
        spots += [(what, link.ends[0], link.path[0]), (what, link.ends[1], link.path[-1])]
    for what, name, (x, y) in spots:
        if land[int(y), int(x) % layout.size[0]] != number[name]:
            found.append(f"{what} is off {name}")
    for name, zone in layout.zones.items():
        box = label_box(zone.label, zone.label_at, zone.label_size)
        if min(box) < 0 or box[2] > layout.size[0] or box[3] > layout.size[1]:
            found.append(f"the label of {name} is off the sheet")
        elif not np.isin(land[raster.crop_of(box)], (0, number[name])).all():
            found.append(f"the label of {name} crosses a border")
    return sorted(found)
