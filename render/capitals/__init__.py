"""Capitals: the board of 2210, with its sea colonies and the Moon."""

from render.capitals.painter import CapitalsPainter

PAINTER = CapitalsPainter()
