"""A pixel is a colour and a tone: each colour has a ramp from ink, through itself, to cream."""

from collections.abc import Sequence
from functools import lru_cache

INK = 0
PURE = 14
CREAM = 22
RAMP = CREAM + 1
MAX_COLOURS = 25

SEA = "#2a6485"
BRASS = "#dcbb78"

_INK_RGB = (8, 17, 29)
_CREAM_RGB = (255, 250, 236)


@lru_cache(64)
def _ramp(colour: str) -> bytes:
    pure = tuple(bytes.fromhex(colour.removeprefix("#")))
    darker = [(_INK_RGB, pure, tone / PURE) for tone in range(PURE)]
    lighter = [(pure, _CREAM_RGB, (tone - PURE) / (CREAM - PURE)) for tone in range(PURE, RAMP)]
    return bytes(
        round(a + (b - a) * share)
        for start, end, share in darker + lighter
        for a, b in zip(start, end, strict=True)
    )


def kept_tones(colours: int) -> list[int]:
    """All of them, unless so many colours leave the palette too little room."""
    steps = min(RAMP, 256 // colours) - 1
    dark = round(steps * PURE / CREAM)
    light = steps - dark
    darker = [round(PURE * step / dark) for step in range(dark)]
    return darker + [PURE + round((CREAM - PURE) * step / light) for step in range(light + 1)]


def palette(colours: Sequence[str], tones: Sequence[int]) -> bytes:
    """The PNG palette: these tones of the first colour, then of the next."""
    return b"".join(_ramp(colour)[3 * tone : 3 * tone + 3] for colour in colours for tone in tones)
