"""A recipe that says what the board is, as well as how it looks. Borders follow from the shapes."""

from collections.abc import Iterator
from pathlib import Path

import msgspec
import numpy as np
import shapely
from msgspec.structs import replace

from engine.core.board_data import Pair
from render.core.marks import Box, Point
from scripts.maps.geometry import Coordinates
from scripts.maps.recipe import Claim, Landmass, Recipe

BEYOND = "beyond"
"""The zone of land that is out of play."""


class Share(msgspec.Struct, array_like=True):
    """Countries or provinces. Where several territories name one, each takes what is nearest its hearts."""

    codes: str
    hearts: list[Point] = []


class BoardRecipe(Recipe, kw_only=True):
    title: str
    window: Box  # west, south, east and north; nothing outside it is drawn
    pins: list[tuple[float, float, float, float]]  # for all that is in none of the `landmasses`
    continents: dict[str, dict[str, Share]]
    sea_links: list[Pair]
    claims: list[Claim] = []  # made before the shares
    landmasses: list[Landmass] = []
    beyond: Share = msgspec.field(
        default_factory=lambda: Share("")
    )  # the part of shared land that is out of play
    speck: float = 0.6
    grain: float = 1  # the size of the bends in an invented border, in degrees
    bonuses: dict[str, int] = {}  # where the usual one doesn't fit
    other_names: dict[str, list[str]] = {}
    wraps: bool = False

    @property
    def shares(self) -> dict[str, Share]:
        return {name: share for members in self.continents.values() for name, share in members.items()}

    def in_full(self) -> "BoardRecipe":
        """With the shares written out as claims, and the pins as the last landmass."""
        apart = {name for landmass in self.landmasses for name in landmass.zones}
        rest = Landmass([name for name in self.shares if name not in apart], self.pins, speck=self.speck)
        return replace(self, claims=[*self.claims, *self._claims()], landmasses=[*self.landmasses, rest])

    def _claims(self) -> Iterator[Claim]:
        shares = self.shares | {BEYOND: self.beyond}
        sharers: dict[str, tuple[str, ...]] = {}
        for name, share in shares.items():
            for code in share.codes.split():
                sharers[code] = (*sharers.get(code, ()), name)
        for names in dict.fromkeys(sharers.values()):
            codes = " ".join(code for code in sharers if sharers[code] == names)
            if len(names) == 1:
                yield Claim(names[0], codes, [self.window[:2], self.window[2:]])
                continue
            hearts = [(name, heart) for name in names for heart in shares[name].hearts]
            cuts = self._cuts([heart for _, heart in hearts])
            yield from (Claim(name, codes, cut) for (name, _), cut in zip(hearts, cuts, strict=True))

    def _cuts(self, hearts: list[Point]) -> Iterator[list[Point]]:
        def roughen(at: Coordinates) -> Coordinates:
            for height, pitch in (0.16, 2.3), (0.07, 5.9):
                at = at + self.grain * height * np.sin(pitch / self.grain * (at[:, ::-1] - 0.3 * at))
            return at

        window = shapely.box(*self.window)
        cells = shapely.voronoi_polygons(shapely.MultiPoint(hearts), extend_to=window, ordered=True)
        for cell in shapely.get_parts(cells):
            outline = shapely.get_coordinates((cell & window).segmentize(self.grain / 5))
            yield [(x, y) for x, y in roughen(outline).tolist()]


def read(name: str) -> BoardRecipe:
    return msgspec.toml.decode(
        Path(__file__).with_name(f"{name}.toml").read_bytes(), type=BoardRecipe
    ).in_full()
