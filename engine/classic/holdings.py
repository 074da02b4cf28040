"""What many rules ask about a player's territories."""

from collections import Counter
from collections.abc import Mapping

from engine.classic.board import Board
from engine.classic.world import Land, World
from engine.core.actions import Choice, own_first
from engine.core.events import Seat
from engine.core.refusal import Refusal
from engine.core.words import counted, listed, titled


def require_held(world: World, seat: Seat, territory: str) -> Land:
    land = world.lands[territory]
    if land.owner != seat:
        whose = f"is {titled(land.owner)}'s" if land.owner else "isn't yours"
        raise Refusal(f"{territory} {whose}. You hold {listed(world.held_by(seat))}.", hinges_on=[territory])
    return land


def require_friendly(world: World, seat: Seat, territory: str) -> Land:
    """T3: a teammate's will do."""
    return (
        world.lands[territory] if world.is_friendly(seat, territory) else require_held(world, seat, territory)
    )


def teammates_land(world: World, seat: Seat, territory: str) -> Refusal | None:
    """T4: why it can't be a target, if it is a teammate's."""
    if world.holds(seat, territory) or not world.is_friendly(seat, territory):
        return None
    owner = titled(world.lands[territory].owner or "")
    return Refusal(f"{territory} is your teammate {owner}'s.", "T4", hinges_on=[territory])


def threat(board: Board, lands: Mapping[str, Land], territory: str) -> int:
    """How many foreign armies could attack it."""
    owner = lands[territory].owner
    return sum(lands[other].armies for other in board.approaches[territory] if lands[other].owner != owner)


def front_first(world: World, territories: list[str]) -> list[str]:
    """Borders before the interior, and large stacks before small."""
    lands = world.lands

    def is_interior(territory: str) -> bool:
        near = (*world.board.neighbours[territory], *world.board.approaches[territory])
        owner = lands[territory].owner or ""
        return all(lands[other].owner is None or world.is_friendly(owner, other) for other in near)

    return sorted(territories, key=lambda t: (is_interior(t), -lands[t].armies, t))


def spread(world: World, seat: Seat, armies: int, added: Mapping[str, int] | None = None) -> list[str]:
    """Where a cautious player would put so many armies, one after another."""
    lands = world.pooled(seat)
    threats = {territory: threat(world.board, lands, territory) for territory in world.held_by(seat)}
    garrisons = Counter({territory: world.lands[territory].armies for territory in threats})
    garrisons.update(added)
    chosen = []
    for _ in range(armies if threats else 0):
        chosen.append(max(threats, key=lambda territory: threats[territory] / garrisons[territory]))
        garrisons[chosen[-1]] += 1
    return chosen


def most_exposed(world: World, seat: Seat, added: Mapping[str, int] | None = None) -> str:
    return spread(world, seat, 1, added)[0]


def own_choices(world: World, territories: list[str]) -> list[Choice]:
    return [Choice(t, counted(world.lands[t].armies, "army")) for t in front_first(world, territories)]


def friendly_choices(world: World, seat: Seat, territories: list[str]) -> list[Choice]:
    lent = [name for name in territories if not world.holds(seat, name)]
    lenders = {name: f"{titled(world.lands[name].owner or '')}'s" for name in lent}
    return own_first(own_choices(world, territories), lenders)
