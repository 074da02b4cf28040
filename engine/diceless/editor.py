"""Correcting armies and owners, while no offensive is under way."""

from engine.classic.editor import ClassicEditor
from engine.diceless.turn import Choosing, Mobilized, Regrouping
from engine.diceless.world import DicelessWorld


class DicelessEditor(ClassicEditor[DicelessWorld]):
    calm = (Choosing, Mobilized, Regrouping)
