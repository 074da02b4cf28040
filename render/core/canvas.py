"""One picture in the making: a plane of colours and a plane of tones, added together at the end."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from functools import lru_cache

from PIL import Image, ImageChops, ImageFilter

from render.core import png
from render.core.marks import Box, Mark, Point, bounds
from render.core.palette import CREAM, INK, MAX_COLOURS, RAMP, SEA, kept_tones, palette
from render.core.regions import Regions, looked_up
from render.core.sheet import Sheet
from render.core.sprite_cache import CACHE, sprite
from render.core.sprites import Design, Patch, Sprite, rasterise
from render.core.surface import Surface
from render.core.zoom import Window

_STRIPE = 16
_SHADE = 90 / 255
_SHADED_TONES = [*range(RAMP), *(round(tone * (1 - _SHADE)) for tone in range(RAMP))]
_BLUR = 3  # how far anti-aliasing and rounding can take a sprite past its marks

_Place = tuple[int, int] | tuple[int, int, int, int]


class Canvas(Surface):
    """A window on a sheet, with `head` pixels above it and `foot` below for panels, and `below` more between.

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
        below: int = 0,
        dimmed: Collection[str] = (),
    ) -> None:
        self.sheet = sheet
        self.window = window
        self.head = head
        self.foot = foot
        self.width = window.width * window.scale
        self.height = head + window.height * window.scale + below + foot
        self._colours = [SEA]
        # Colours are laid on last, since their number decides where each one's ramp starts.
        self._patches: list[tuple[str, _Place, Image.Image | None]] = []
        world = sheet.layout.size[0]
        self._turns = (-world, 0, world) if sheet.layout.wraps else (0,)
        cut = _cut_once if window.scale == 1 else _cut
        tones, self._regions = cut(sheet, window, head, self.height)
        layout = sheet.layout
        names = layout.regions
        colours = [SEA, *(fills.get(name, SEA) if name in layout.zones else name for name in names[1:])]
        colours += [trim.colour for trim in layout.trims]
        self._fills = [self._note(colour) for colour in colours]
        if dimmed:
            # A tone in shadow is raised by a whole ramp, so that one look-up darkens it and no other.
            dark = [False, *(name in dimmed for name in names[1:])]
            dark += [all(name in dimmed for name in trim.zones) for trim in layout.trims]
            shadow = self._regions.looked_up([RAMP * is_dark for is_dark in dark])
            self._tones = looked_up(ImageChops.add_modulo(tones, shadow), _SHADED_TONES)
        else:
            self._tones = tones.copy()

    def _note(self, colour: str) -> str:
        if colour not in self._colours:
            if len(self._colours) == MAX_COLOURS:
                raise ValueError(f"A picture holds {MAX_COLOURS} colours, and {colour} would be one more.")
            self._colours.append(colour)
        return colour

    def _paste(self, image: Sprite, x: int, y: int) -> None:
        self._tones.paste(image.tones, (x + image.x, y + image.y), image.opacity)
        for colour, patch in image.colours:
            self._patches.append((self._note(colour), (x + patch.x, y + patch.y), patch.mask))

    def _paste_on_map(self, image: Sprite, at: Point) -> None:
        left, top, _, _, scale = self.window
        x = round((at[0] - left) * scale)
        y = round((at[1] - top) * scale) + self.head
        for turn in self._turns:
            if -image.tones.width < x + turn * scale + image.x < self.width:
                self._paste(image, x + turn * scale, y)

    def _shows(self, at: Point, box: Box) -> bool:
        """Whether any of a box about a place could be in the window."""
        window = self.window
        left, top, right, bottom = box
        x = at[0] - window.left
        y = at[1] - window.top
        if y + bottom < -_BLUR or y + top > window.height + _BLUR:
            return False
        return any(-right - _BLUR < x + turn < window.width - left + _BLUR for turn in self._turns)

    def put(self, at: Point, design: Design, *arguments: Hashable, size: float = 1) -> None:
        if self.window.scale == 1 or self._shows(at, _bounds_of(design, arguments, max(1, size))):
            self._paste_on_map(sprite(design, arguments, self.window.scale * size), at)

    def pin(self, at: Point, design: Design, *arguments: Hashable, scale: float = 1) -> None:
        """Draws `design(*arguments)` at a pixel of the picture, whatever the window shows."""
        self._paste(sprite(design, arguments, scale), round(at[0]), round(at[1]))

    def pin_name(self, at: Point, marks: Iterable[Mark], scale: float = 1) -> None:
        """Like `pin`, for players' names. They are kept apart, being so many that they'd flush the cache."""
        self._paste(_name_sprite(tuple(marks), scale), round(at[0]), round(at[1]))

    def fill(self, box: tuple[int, int, int, int], colour: str, tone: int) -> None:
        """Covers a rectangle of the picture's pixels."""
        self._patches.append((self._note(colour), box, None))
        self._tones.paste(tone, box)

    def hatch(self, zone: str) -> None:
        self._cover(zone, _hatching)

    def outline(self, zone: str) -> None:
        self._cover(zone, _outline)

    def _cover(self, zone: str, make: Callable[[Sheet, str, int], Sprite]) -> None:
        scale = self.window.scale
        if self._shows((0, 0), self.sheet.layout.zones[zone].box):
            image = CACHE.get((make, self.sheet.id, zone, scale), lambda: make(self.sheet, zone, scale))
            self._paste_on_map(image, (0, 0))

    def png(self) -> bytes:
        kept = kept_tones(len(self._colours))
        starts = {colour: place * len(kept) for place, colour in enumerate(self._colours)}
        colours = self._regions.looked_up([starts[colour] for colour in self._fills])
        for colour, where, mask in self._patches:
            colours.paste(starts[colour], where, mask)
        tones = self._tones
        if len(kept) < RAMP:
            nearest = (min(kept, key=lambda each: abs(each - tone)) for tone in range(RAMP))
            tones = looked_up(tones, [kept.index(tone) for tone in nearest])
        return png.encode(ImageChops.add_modulo(colours, tones), palette(self._colours, kept))


_name_sprite = lru_cache(128)(rasterise)


@lru_cache(4096)
def _bounds_of(design: Design, arguments: tuple[Hashable, ...], size: float) -> Box:
    left, top, right, bottom = bounds(design(*arguments))
    return left * size, top * size, right * size, bottom * size


def _cut(sheet: Sheet, window: Window, head: int, height: int) -> tuple[Image.Image, Regions]:
    left = window.left * window.scale
    top = window.top * window.scale - head
    box = left, top, left + window.width * window.scale, top + height
    return sheet.crop("tones", window.scale, box), Regions(sheet, window.scale, box)


_cut_once = lru_cache(4)(_cut)  # a board's whole view is always the same cut; close-ups are too many to keep


def _mask(sheet: Sheet, zone: str, scale: int, margin: int = 0) -> Patch:
    layout = sheet.layout
    left, top, right, bottom = (round(edge * scale) for edge in layout.zones[zone].box)
    box = left - margin, top - margin, right + margin, bottom + margin
    own = [False, *(name == zone for name in layout.regions[1:])]
    own += [trim.ashore and zone in trim.zones for trim in layout.trims]
    return Patch(Regions(sheet, scale, box).looked_up([255 * is_own for is_own in own]), box[0], box[1])


def _hatching(sheet: Sheet, zone: str, scale: int) -> Sprite:
    inside, left, top = _mask(sheet, zone, scale)
    half = _STRIPE * scale // 2
    stripe = bytes([75] + [150] * (half - 1) + [75] + [0] * (half - 1))
    row = stripe * ((inside.width + inside.height) // len(stripe) + 1)
    rows = b"".join(row[y : y + inside.width] for y in range(inside.height))
    stripes = ImageChops.darker(inside, Image.frombytes("L", inside.size, rows))
    return Sprite(left, top, Image.new("L", inside.size, INK), stripes)


def _outline(sheet: Sheet, zone: str, scale: int) -> Sprite:
    """A blurred mask is half grey on the edge, and the farther from it the less so."""
    inside, left, top = _mask(sheet, zone, scale, margin=8 * scale)
    blurred = inside.filter(ImageFilter.GaussianBlur(2.6 * scale))
    greyness = [min(level, 255 - level) for level in range(256)]
    tones = blurred.point([min(CREAM, max(INK, grey - 38)) for grey in greyness])
    return Sprite(left, top, tones, blurred.point([min(255, max(0, 28 * (grey - 8))) for grey in greyness]))
