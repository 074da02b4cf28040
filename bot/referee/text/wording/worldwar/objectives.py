"""B76: the national objectives in words."""

from collections.abc import Iterable

from engine.core.words import listed
from engine.worldwar.board import OBJECTIVES, SIDE, Power
from engine.worldwar.economy.income import objectives_met
from engine.worldwar.state.war import War


def progress(war: War, powers: Iterable[Power]) -> list[str]:
    """Each objective of these powers, met or not."""
    met = {power: objectives_met(war, power) for power in powers}
    return [
        f"{name} ✓ {terms(name)}" if name in met[goal.power] else f"{name} ✗ {terms(name)}{_lack(war, name)}"
        for name, goal in OBJECTIVES.items()
        if goal.power in met
    ]


def _lack(war: War, name: str) -> str:
    """How near an objective of several territories is."""
    goal = OBJECTIVES[name]
    held = [land for land in goal.of if land in war.control and SIDE[war.control[land]] == SIDE[goal.power]]
    if not held or len(held) >= goal.need:
        return ""
    if goal.need == len(goal.of):
        return f" (lacking {listed(land for land in goal.of if land not in held)})"
    return f" (holding {listed(held)})"


def terms(name: str) -> str:
    goal = OBJECTIVES[name]
    share = "all of " if goal.need == len(goal.of) else f"{goal.need} of "
    text = f"pays {goal.bonus} for {share if goal.of[1:] else ''}{listed(goal.of)}"
    if goal.clear_seas:
        return f"{text}, with no enemy surface warship in {listed(goal.clear_seas, 'or')}"
    return f"{text}, with no allied unit on its soil" if goal.no_guests else text
