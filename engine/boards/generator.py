"""`board=random`: a fresh board from a game's seed.

A seed and a size must give the same board for good, as they give the same dice.
"""

from engine.boards import names
from engine.boards.bonuses import fair_bonus
from engine.boards.chance import Chance
from engine.boards.terrain import Cell, Terrain
from engine.core.board import distances
from engine.core.board_data import BoardData, Continent, Territory
from engine.core.dice import seed_hash
from engine.core.refusal import Refusal
from engine.core.words import excerpt, listed

RANDOM = "random"
PITCH = "A world that nobody has seen, made for this game"
SIZES = {"tiny": 16, "small": 24, "medium": 42, "large": 70, "huge": 100}
USUAL_SIZE = SIZES["medium"]
FEWEST = 12
MOST = 150

_WIDTH = 2000
_SMALLEST_CONTINENT = 3


def random_size(choice: str) -> int | None:
    """How many territories `random`, `random:60` or `random:small` asks for. None for any other board."""
    name, _, size = (part.strip() for part in choice.lower().partition(":"))
    if name != RANDOM:
        return None
    known = {"": USUAL_SIZE} | SIZES | {str(count): count for count in range(FEWEST, MOST + 1)}
    if size not in known:
        raise Refusal(
            f"A random board has from {FEWEST} to {MOST} territories, as in random:60, "
            f"or is {listed(SIZES, 'or')}. “{excerpt(size)}” is none of these."
        )
    return known[size]


def random_board(seed: str, size: int = USUAL_SIZE) -> BoardData:
    """The board of the game with this secret seed. It follows from the seed's hash, which is public."""
    return board_from(seed_hash(seed), size)


def board_from(public_hash: str, size: int) -> BoardData:
    """The same board, for whoever knows only the hash that was posted."""
    if not FEWEST <= size <= MOST:
        raise ValueError(f"A random board has from {FEWEST} to {MOST} territories, not {size}.")
    chance = Chance(f"board {size} {public_hash}")
    while True:
        sizes = _continent_sizes(chance, size)
        terrain = Terrain(chance, sizes)
        if (
            len(terrain.land) == size
            and len(terrain.links) >= len(sizes) // 2
            and _is_fair(terrain, len(sizes))
        ):
            return _board(chance, terrain, len(sizes))


def _continent_sizes(chance: Chance, size: int) -> list[int]:
    count = 3 + size // 13
    sizes = [_SMALLEST_CONTINENT] * count
    lots = [continent for continent in range(count) for _ in range(2 + 4 * continent // (count - 1))]
    for _ in range(size - sum(sizes)):
        sizes[chance.pick(lots)] += 1
    return sizes


def _is_fair(terrain: Terrain, continents: int) -> bool:
    """No continent can be held at one gate, and no one territory cuts the continents in two."""
    if any(len(terrain.cells_of(each)) < _SMALLEST_CONTINENT for each in range(continents)):
        return False
    gateways = [terrain.gateways(each) for each in range(continents)]
    if min(map(len, gateways)) < 2:
        return False
    borders = {str(cell): [str(other) for other in terrain.neighbours(cell)] for cell in terrain.land}
    gates = {str(cell) for cells in gateways for cell in cells}
    for closed in gates:
        others = gates - {closed}
        if not others <= distances(borders, [min(others)], closed.__ne__).keys():
            return False
    return True


def _board(chance: Chance, terrain: Terrain, count: int) -> BoardData:
    continents = chance.shuffled(names.CONTINENTS)[:count]
    cells = sorted(terrain.land, key=lambda cell: (terrain.land[cell], cell))
    called = dict(zip(cells, chance.shuffled(names.TERRITORIES), strict=False))
    return BoardData(
        title=f"Random board of {len(cells)}",
        continents=tuple(
            Continent(name, fair_bonus(len(terrain.cells_of(number)), len(terrain.gateways(number))))
            for number, name in enumerate(continents)
        ),
        territories=tuple(
            Territory(
                name=called[cell],
                continent=continents[terrain.land[cell]],
                neighbours=tuple(sorted(called[other] for other in terrain.neighbours(cell))),
                at=_spot(chance, terrain, cell),
            )
            for cell in cells
        ),
        sea_links=tuple((called[one], called[other]) for one, other in terrain.links),
    )


def _spot(chance: Chance, terrain: Terrain, cell: Cell) -> tuple[int, int]:
    """Off the middle of its cell, but not so far as to change which territories lie side by side."""
    half = _WIDTH // (terrain.columns + 3)
    stray = half * 3 // 10
    x = (cell[0] + 2) * half
    y = cell[1] * half * 26 // 15 + 2 * half
    return x + chance.between(-stray, stray), y + chance.between(-stray, stray)
