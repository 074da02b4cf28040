"""Nuclear Risk: the classic board, with nukes, wastelands and missiles."""

from collections.abc import Iterator, Mapping

from engine import RULESETS
from engine.core.fog import UNSEEN
from engine.core.view import View
from engine.core.words import counted, listed
from engine.nuclear.view import VisibleNuclearWorld
from render.classic import pieces
from render.classic.painter import ClassicPainter
from render.classic.scene import Fate, Missile, Plot, Scene, is_plan_shown, shown_trails
from render.core.captions import spoken
from render.core.panels import Figure

_FATES: dict[str, Fate] = {"strike": "struck", "intercepted": "shot down"}


class NuclearPainter(ClassicPainter):
    def scene(self, view: View[VisibleNuclearWorld], names: Mapping[str, str]) -> Scene:
        scene = super().scene(view, names)
        visible = view.visible
        liveries = self.liveries(view)
        for territory, nukes in visible.nukes.items():
            scene.plots[territory] = scene.plots[territory]._replace(nukes=nukes)
        for territory, nukes in visible.planned_nukes.items():
            scene.plots[territory] = scene.plots[territory]._replace(planned_nukes=nukes)
        for territory, wasteland in visible.wastelands.items():
            scene.plots[territory] = Plot(liveries[wasteland.marker], coins=wasteland.coins)
        return scene._replace(missiles=_missiles(view), has_nukes=True)

    def figures(self, visible: VisibleNuclearWorld, seat: str) -> tuple[Figure, ...]:
        return (*super().figures(visible, seat), Figure(pieces.nuke_icon, visible.arsenal(seat), "nuke"))

    def holding(self, visible: VisibleNuclearWorld, territory: str) -> str:
        if wasteland := visible.wastelands.get(territory):
            return f"wasteland, {counted(wasteland.coins, 'coin')} of {spoken(wasteland.marker, {})}'s"
        nukes = visible.nukes.get(territory)
        return super().holding(visible, territory) + (f", {counted(nukes, 'nuke')}" if nukes else "")

    def news(self, view: View[VisibleNuclearWorld]) -> Iterator[str]:
        if salvo := view.visible.salvo:
            yield f"In flight: {counted(salvo.nukes, 'nuke')} from {salvo.source} at {salvo.target}."
        if view.visible.wastelands:
            yield f"Wasteland: {listed(view.visible.wastelands, most=8)}."
        if armed := [f"{nukes} in {territory}" for territory, nukes in view.visible.planned_nukes.items()]:
            yield f"Nukes that you plan to arm: {listed(armed, most=8)}."
        yield from super().news(view)
        if is_plan_shown(view) and (aimed := dict.fromkeys(each.target for each in _missiles(view))):
            yield f"You plan to nuke: {listed(aimed, most=8)}."
        for fate, words in ("struck", "Lately nuked:"), ("shot down", "Nukes were shot down over"):
            if targets := dict.fromkeys(each.target for each in _missiles(view) if each.fate == fate):
                yield f"{words} {listed(targets, most=8)}."


def _missiles(view: View[VisibleNuclearWorld]) -> tuple[Missile, ...]:
    if is_plan_shown(view):
        aimed = (each for each in shown_trails(view) if each.kind in _FATES)
        return tuple(dict.fromkeys(Missile(each.source, each.target, "flying") for each in aimed))
    fired = [
        Missile(each.source, each.target, _FATES[each.kind]) for each in view.trails if each.kind in _FATES
    ]
    if (salvo := view.visible.salvo) and salvo.source != UNSEEN:
        fired.append(Missile(salvo.source, salvo.target, "flying"))
    return tuple(dict.fromkeys(fired))


PAINTER = NuclearPainter(RULESETS["nuclear"])
