"""Diceless Risk: the classic board, whose art already has a course for this game's extra sea link."""

from engine import RULESETS
from render.classic.painter import ClassicPainter

PAINTER = ClassicPainter(RULESETS["diceless"])
