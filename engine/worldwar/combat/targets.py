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


def drafted_hostilities(before: War, after: War, commanders: Mapping[Power, Seat]) -> list[Hostility]:
    """Against whoever holds each place that is newly attacked, or has units there."""
    acts = []
    for place in sorted(_targets(after) - _targets(before)):
        powers = {unit.power for unit in before.enemies(place)} | {before.control.get(place, "")}
        acts += [Hostility(commanders.get(power), place) for power in sorted(powers)]
    return acts
