"""Writes a sheet's files: its layout, and its planes at both scales."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from PIL import Image

from render.core.marks import Mark
from render.core.sheet import CLOSE_UP, Layout, Planes, plane_path
from render.core.sprites import FINE, cover, scaled, solid

_SAMPLES = 4


def bake(folder: Path, layout: Layout, marks: Sequence[Mark]) -> None:
    """A mark's colour must be among `layout.regions`: a zone's name, or a fixed colour."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "layout.json").write_bytes(msgspec.json.encode(layout) + b"\n")
    for scale in 1, CLOSE_UP:
        for name, plane in _planes(layout, marks, scale)._asdict().items():
            plane.save(plane_path(folder, name, scale))


def _planes(layout: Layout, marks: Sequence[Mark], scale: int) -> Planes:
    regions, tones = (Image.new("L", (layout.size[0] * scale, layout.size[1] * scale)) for _ in range(2))
    for mark in marks:
        mask, x, y = cover(mark.figure, scale, _SAMPLES // scale)
        tones.paste(mark.tone * FINE, (x, y), scaled(mask, mark.opacity))
        if mark.colour:
            regions.paste(layout.regions.index(mark.colour), (x, y), solid(mask))
    return Planes(regions, scaled(tones, 1 / FINE))
