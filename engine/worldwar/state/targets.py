"""Whom a drafted combat move strikes, for pacts."""

from collections.abc import Mapping

from engine.core.events import Seat
from engine.core.pact import Hostility
from engine.worldwar.board import Power, Space
from engine.worldwar.state.war import War


def _targets(war: War) -> set[Space]:
    turn = war.turn
    aimed_at = {arrow.path[-1] for arrow in turn.arrows if arrow.kind != "move"}
    return {*aimed_at, *turn.engaged, *(blitz.territory for blitz in turn.blitzed)}


def hostilities_at(war: War, place: Space, commanders: Mapping[Power, Seat]) -> list[Hostility]:
    """Against whoever holds the place, or has units there."""
    powers = {unit.power for unit in war.enemies(place)} | {war.control.get(place, "")}
    return [Hostility(commanders.get(power), place) for power in sorted(powers)]


def drafted_hostilities(before: War, after: War, commanders: Mapping[Power, Seat]) -> list[Hostility]:
    newly_attacked = sorted(_targets(after) - _targets(before))
    return [act for place in newly_attacked for act in hostilities_at(before, place, commanders)]
