"""Small boards for tests, written as text."""

import json

from engine import load_position
from engine.core.board_data import BoardData, Continent, Territory
from tests.engine.tabletop import Tabletop


def board(names, borders, *, per_continent=3, sea=(), numbered=False):
    """`borders` are pairs of names, or `(a, ">", b)` for one way."""
    neighbours = {name: [] for name in names}
    for one, *arrow, other in borders:
        neighbours[one].append(other)
        neighbours[other] += [] if arrow else [one]
    homes = {name: f"Land {at // per_continent + 1}" for at, name in enumerate(names)}
    return BoardData(
        title="Testland",
        continents=tuple(Continent(name, 2) for name in dict.fromkeys(homes.values())),
        territories=tuple(
            Territory(name, homes[name], tuple(neighbours[name]), other_names=(str(at),) if numbered else ())
            for at, name in enumerate(names, 1)
        ),
        sea_links=tuple(sea),
    )


def ring(names, *more, **given):
    return board(names, [*zip(names, [*names[1:], names[0]], strict=True), *more], **given)


def grid(width, height, **given):
    names = [f"Plot {number}" for number in range(1, width * height + 1)]
    across = [(names[at - 1], names[at]) for at in range(len(names)) if at % width]
    return board(names, [*across, *zip(names, names[width:], strict=False)], **given)


def table(data, lands, game="classic", **keys):
    """Red's attack phase. `lands` are such as `{"Ash": "red 5"}`, and Blue has 1 army everywhere else."""
    held = {
        name: dict(zip(("owner", "armies", "nukes"), text.split(), strict=False))
        for name, text in lands.items()
    }
    position = {"game": game, "players": ["red", "blue"], "phase": "attack", "round": 3, **keys}
    position |= {"territories": held, "rest": {"owner": "blue", "armies": 1}}
    outcome = load_position(json.dumps(position), "boards", boards=lambda name: data)
    return Tabletop(outcome.match, outcome.events)
