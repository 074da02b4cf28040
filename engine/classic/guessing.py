"""What a computer player supposes about the land that it can't see."""

from itertools import cycle
from typing import Any

from engine.classic.view import VisibleMissionWorld, VisibleWorld
from engine.classic.world import Land
from engine.core.view import View

TRUSTED_FOR = 3
"""For how many rounds it believes what it last saw."""
USUAL_GARRISON = 2


def supposed_lands(view: View[Any]) -> dict[str, Land]:
    """Recent sightings stand, and the rivals share the rest. A mission's victim must be somewhere."""
    visible: VisibleWorld = view.visible
    if not visible.unseen:
        return visible.lands
    rivals = [seat for seat in view.seats if seat not in view.out and seat not in view.side(view.seat)]
    mission = visible.missions.get(view.seat or "") if isinstance(visible, VisibleMissionWorld) else None
    quarry = mission.victim if mission else None
    is_lost = quarry in rivals and not visible.held_by(quarry or "")
    owners = cycle([quarry] if is_lost else rivals)
    lands = dict(visible.lands)
    for territory, last in visible.unseen.items():
        if last and last.owner in rivals and view.round - last.round <= TRUSTED_FOR and not is_lost:
            lands[territory] = Land(last.owner, max(last.armies, 1))
        else:
            lands[territory] = Land(next(owners), USUAL_GARRISON)
    return lands
