"""Writes a sheet's files: its layout, and its planes at both scales."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
import shapely
from PIL import Image
from shapely.geometry.base import BaseGeometry

from render.core import backdrop
from render.core.marks import Mark, Point, Shape, Words
from render.core.palette import CREAM, INK, SEA
from render.core.sheet import BACKDROP, CLOSE_UP, Layout, Planes, plane_path
from render.core.sprites import FINE, cover, scaled, solid
from render.core.vectors import paints, path
from scripts.maps.geometry import points

_SAMPLES = 4
# How far a backdrop's edge may stray from the planes', in pixels.
_LINE_TOLERANCE = 0.17
_SHADE_TOLERANCE = 0.4


def bake(folder: Path, layout: Layout, marks: Sequence[Mark]) -> None:
    """A mark's colour must be among `layout.regions`: a zone's name, or a fixed colour."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "layout.json").write_bytes(msgspec.json.encode(layout) + b"\n")
    (folder / BACKDROP).write_bytes(vectors(layout, marks) + b"\n")
    for scale in 1, CLOSE_UP:
        for name, plane in _planes(layout, marks, scale)._asdict().items():
            plane.save(plane_path(folder, name, scale))


def vectors(layout: Layout, marks: Sequence[Mark]) -> bytes:
    """The same marks, for a scene's backdrop."""
    lighter = list(map(_simplified, marks))
    outlines = dict.fromkeys(layout.zones, "")
    for figure, _, region, _ in lighter:
        if region and region in outlines and isinstance(figure, Shape):
            outlines[region] += path((figure.points, *figure.holes))
    return backdrop.encoded(layout, outlines, paints(_coloured(lighter), digits=1))


def _coloured(marks: Sequence[Mark]) -> Iterator[Mark]:
    """A vector can't shade what lies beneath it, so each shading is given the region that it lies on."""
    regions: list[tuple[BaseGeometry, str]] = []
    for mark in marks:
        if mark.colour:
            regions.append((_area(mark.figure), mark.colour))
        if mark.colour or mark.tone in (INK, CREAM):
            yield mark
            continue
        inside = _area(mark.figure).representative_point()
        yield mark._replace(
            colour=next((name for area, name in reversed(regions) if area.contains(inside)), SEA)
        )


def _area(figure: Shape | Words) -> BaseGeometry:
    if isinstance(figure, Words):
        return shapely.Point(figure.x, figure.y)
    if figure.closed and len(figure.points) > 2:
        return shapely.Polygon(figure.points, figure.holes).buffer(figure.grow + 0.01)
    return shapely.MultiPoint(figure.points).convex_hull.buffer(figure.grow + 0.01)


def _simplified(mark: Mark) -> Mark:
    shape = mark.figure
    if not isinstance(shape, Shape):
        return mark
    is_line = mark.tone in (INK, CREAM) and mark.opacity >= 0.6
    tolerance = _LINE_TOLERANCE if is_line else _SHADE_TOLERANCE

    def thinned(ring: tuple[Point, ...]) -> tuple[Point, ...]:
        return points(shapely.LineString(ring).simplify(tolerance)) if len(ring) > 8 else ring

    holes = tuple(map(thinned, shape.holes))
    return mark._replace(figure=shape._replace(points=thinned(shape.points), holes=holes))


def _planes(layout: Layout, marks: Sequence[Mark], scale: int) -> Planes:
    regions, tones = (Image.new("L", (layout.size[0] * scale, layout.size[1] * scale)) for _ in range(2))
    for mark in marks:
        mask, x, y = cover(mark.figure, scale, _SAMPLES // scale)
        tones.paste(mark.tone * FINE, (x, y), scaled(mask, mark.opacity))
        if mark.colour:
            regions.paste(layout.regions.index(mark.colour), (x, y), solid(mask))
    return Planes(regions, scaled(tones, 1 / FINE))
