"""Diceless Risk: the classic board with one more sea link, and the attack that awaits its defender."""

from collections.abc import Iterator, Mapping

from engine import RULESETS
from engine.core.fog import UNSEEN
from engine.core.view import View
from engine.core.words import counted
from engine.diceless.view import VisibleDicelessWorld
from render.classic.painter import ClassicPainter
from render.classic.scene import Declared, Scene


class DicelessPainter(ClassicPainter):
    def scene(self, view: View[VisibleDicelessWorld], names: Mapping[str, str]) -> Scene:
        scene = super().scene(view, names)
        if (attack := view.visible.declared) and attack.source != UNSEEN:
            return scene._replace(declared=Declared(attack.source, attack.target, attack.armies))
        return scene

    def news(self, view: View[VisibleDicelessWorld]) -> Iterator[str]:
        if attack := view.visible.declared:
            yield f"Declared: {counted(attack.armies, 'army')} from {attack.source} against {attack.target}."
        yield from super().news(view)


PAINTER = DicelessPainter(RULESETS["diceless"])
