"""`python -m scripts.maps.atlas europe` writes that board and its art. With no name, it builds them all."""

import sys

import msgspec

from engine.boards.catalogue import CATALOGUE, DATA, RETIRED
from engine.core.board_data import BoardData
from render.boards.sheets import SHIPPED
from render.core.sheet import Sheet
from scripts.maps.atlas import build, recipe
from scripts.maps.atlas.check import problems
from scripts.maps.bake import bake
from scripts.maps.earth import Earth


def write(name: str, board: BoardData) -> None:
    """The version that it replaces is kept, for the games that were played on it."""
    path = DATA / f"{name}.json"
    if path.exists() and (old := msgspec.json.decode(path.read_bytes(), type=BoardData)) != board:
        RETIRED.mkdir(exist_ok=True)
        kept = path.replace(RETIRED / f"{name}-{old.content_hash()}.json")
        print(f"{name} has changed. Commit {kept} if that version was ever released, and else delete it.")
    path.write_bytes(msgspec.json.encode(board).replace(b'{"name"', b'\n{"name"') + b"\n")


def main(names: list[str]) -> None:
    earth = Earth()
    found = []
    for name in names or CATALOGUE:
        tables = recipe.read(name)
        board, land, layout = build.draft(earth, tables)
        layout = build.with_routes(layout, board, tables)
        bake(SHIPPED / name, layout, list(build.marks(earth, tables, land, layout)))
        write(name, board)
        found += [f"{name}: {each}" for each in problems(board, Sheet(SHIPPED / name), tables.sizes)]
    if found:
        raise SystemExit("\n".join(found))


if __name__ == "__main__":
    main(sys.argv[1:])
