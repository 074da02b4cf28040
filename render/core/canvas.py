"""One picture in the making: a plane of colours and a plane of tones, added together at the end."""

from collections.abc import Collection, Hashable, Iterable, Mapping
from functools import lru_cache

from PIL import Image, ImageChops

from render.core import png
from render.core.marks import Box, Mark, Point, bounds, line
from render.core.palette import CREAM, INK, MAX_COLOURS, RAMP, SEA, palette
from render.core.sheet import Planes, Sheet
from render.core.sprite_cache import CACHE, sprite
from render.core.sprites import Design, Sprite, rasterise
from render.core.tokens import label
from render.core.zoom import Window

_STRIPE = 16
_SHADE = 90 / 255
_SHADED_TONES = [*range(RAMP), *(round(tone * (1 - _SHADE)) for tone in range(RAMP))]
_BLUR = 3  # how far anti-aliasing and rounding can take a sprite past its marks


class Canvas:
    """A window on a sheet, with `head` pixels above it and `foot` below for panels.

    `fills` gives each zone's colour; a zone left out is sea. Zones in `dimmed` fall into shadow.
    """

    def __init__(
        self,
        sheet: Sheet,
        window: Window,
        fills: Mapping[str, str],
        *,
        head: int = 0,
        foot: int = 0,
        dimmed: Collection[str] = (),
    ) -> None:
        self.sheet = sheet
        self.window = window
        self.head = head
        self.foot = foot
        self.width = window.width * window.scale
        self.height = head + window.height * window.scale + foot
        self._ramps = {SEA: 0}
        cut = _cut_once if window.scale == 1 else _cut
        regions, tones = cut(sheet, window, head, self.height)
        names = sheet.layout.regions
        ramps = [self._ramp(name if name.startswith("#") else fills.get(name, SEA)) for name in names]
        self._colours = _looked_up(regions, ramps)
        if dimmed:
            # A tone in shadow is raised by a whole ramp, so that one look-up darkens it and no other.
            shadow = _looked_up(regions, [RAMP * (name in dimmed) for name in names])
            self._tones = _looked_up(ImageChops.add_modulo(tones, shadow), _SHADED_TONES)
        else:
            self._tones = tones.copy()

    def _ramp(self, colour: str) -> int:
        if colour not in self._ramps and len(self._ramps) == MAX_COLOURS:
            raise ValueError(f"A picture holds {MAX_COLOURS} colours, and {colour} would be one more.")
        return self._ramps.setdefault(colour, len(self._ramps) * RAMP)

    def _paste(self, image: Sprite, x: int, y: int) -> None:
        self._tones.paste(image.tones, (x + image.x, y + image.y), image.opacity)
        for colour, patch in image.colours:
            self._colours.paste(self._ramp(colour), (x + patch.x, y + patch.y), patch.mask)

    def _paste_on_map(self, image: Sprite, at: Point) -> None:
        left, top, _, _, scale = self.window
        x = round((at[0] - left) * scale)
        y = round((at[1] - top) * scale) + self.head
        world = self.sheet.layout.size[0] * scale
        for turn in -world, 0, world:
            if -image.tones.width < x + turn + image.x < self.width:
                self._paste(image, x + turn, y)

    def _shows(self, at: Point, box: Box) -> bool:
        """Whether any of a box about a place could be in the window."""
        window = self.window
        world = self.sheet.layout.size[0]
        left, top, right, bottom = box
        x = at[0] - window.left
        y = at[1] - window.top
        if y + bottom < -_BLUR or y + top > window.height + _BLUR:
            return False
        return any(-right - _BLUR < x + turn < window.width - left + _BLUR for turn in (0, -world, world))

    def put(self, at: Point, design: Design, *arguments: Hashable, size: float = 1) -> None:
        """Draws `design(*arguments)` at a place on the sheet. What leaves by one side enters by the other."""
        if self.window.scale == 1 or self._shows(at, _bounds_of(design, arguments)):
            self._paste_on_map(sprite(design, arguments, self.window.scale * size), at)

    def pin(self, at: Point, design: Design, *arguments: Hashable, scale: float = 1) -> None:
        """Draws `design(*arguments)` at a pixel of the picture, whatever the window shows."""
        self._paste(sprite(design, arguments, scale), round(at[0]), round(at[1]))

    def pin_name(self, at: Point, marks: Iterable[Mark], scale: float = 1) -> None:
        """Like `pin`, for players' names. They are kept apart, being so many that they'd flush the cache."""
        self._paste(_name_sprite(tuple(marks), scale), round(at[0]), round(at[1]))

    def fill(self, box: tuple[int, int, int, int], colour: str, tone: int) -> None:
        """Covers a rectangle of the picture's pixels."""
        self._colours.paste(self._ramp(colour), box)
        self._tones.paste(tone, box)

    def hatch(self, zone: str) -> None:
        key = self.sheet, zone, self.window.scale
        if self._shows((0, 0), self.sheet.layout.zones[zone].box):
            self._paste_on_map(CACHE.get(key, lambda: _hatching(*key)), (0, 0))

    def outline(self, zone: str) -> None:
        for tone, margin in (INK, 2), (CREAM, 0):
            self.put((0, 0), _outline, self.sheet, zone, tone, margin)

    def name(self, zone: str) -> None:
        """A zone's name in cream, over the baked one, where ink would be lost."""
        place = self.sheet.layout.zones[zone]
        self.put(place.label_at, label, place.label, True)

    def png(self) -> bytes:
        return png.encode(ImageChops.add_modulo(self._colours, self._tones), palette(list(self._ramps)))


_name_sprite = lru_cache(128)(rasterise)


@lru_cache(4096)
def _bounds_of(design: Design, arguments: tuple[Hashable, ...]) -> Box:
    return bounds(design(*arguments))


def _cut(sheet: Sheet, window: Window, head: int, height: int) -> Planes:
    left = window.left * window.scale
    top = window.top * window.scale - head
    box = left, top, left + window.width * window.scale, top + height
    return Planes(*(sheet.crop(plane, window.scale, box) for plane in Planes._fields))


_cut_once = lru_cache(4)(_cut)  # a board's whole view is always the same cut; close-ups are too many to keep


def _looked_up(plane: Image.Image, table: list[int]) -> Image.Image:
    return plane.point(table + [0] * (256 - len(table)))


def _hatching(sheet: Sheet, zone: str, scale: int) -> Sprite:
    left, top, right, bottom = (round(edge * scale) for edge in sheet.layout.zones[zone].box)
    regions = sheet.crop("regions", scale, (left, top, right, bottom))
    inside = _looked_up(regions, [255 * (name == zone) for name in sheet.layout.regions])
    half = _STRIPE * scale // 2
    stripe = bytes([75] + [150] * (half - 1) + [75] + [0] * (half - 1))
    row = stripe * ((inside.width + inside.height) // len(stripe) + 1)
    rows = b"".join(row[y : y + inside.width] for y in range(inside.height))
    stripes = ImageChops.darker(inside, Image.frombytes("L", inside.size, rows))
    return Sprite(left, top, Image.new("L", inside.size, INK), stripes)


def _outline(sheet: Sheet, zone: str, tone: int, margin: float) -> list[Mark]:
    return [Mark(line(ring, 4.5).grown(margin), tone) for ring in sheet.layout.zones[zone].outlines]
