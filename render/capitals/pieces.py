"""The sprites of 2210: commanders, capitals, stations, landing sites, icons and the key."""

from collections.abc import Sequence

from engine.capitals.state.public import DIPLOMAT, FIELD, GARRISON, HOMEFRONT, LAND, NAVAL, NUCLEAR, SPACE
from render.classic.pieces import army_icon, card_icon, land_icon
from render.core.arrows import ROCKET, arrow, dash, reticle, rocket, sea_link
from render.core.marks import Mark, Point, Shape, arc, cream, disc, enamel, ink, line, placed, slab
from render.core.palette import PURE, SEA
from render.core.plates import plate
from render.core.text import MEDIUM, width, write
from render.core.tokens import SHAPES, Livery, number, token

EMPTY = "#8794a1"
CREST = 0, -46  # from a token to the capital or station on top of it; no territory has both
FLANK = 57  # from a token to the middle of the room that is kept for its commanders
SMALL_PLATE = 0.85

_KEY_WIDTH = 1110
_BADGE = 17
_CROWN = Shape(((-26, 16), (-33, -15), (-16, -4), (0, -24), (16, -4), (33, -15), (26, 16)), 1)
_TOWER = ((9, 10), (7, -2), (10, -4), (10, -11), (5.5, -11), (5.5, -7), (2.3, -7), (2.3, -11))
_INSIGNIA = {
    DIPLOMAT: [slab(-11.5, -9, 11.5, 6, 6), Shape(((-6, 4), (2, 4), (-8, 12)))],
    LAND: [Shape(((-13, 8), (-3, -12), (3, -1), (6, -5), (13, 8)))],
    NAVAL: [
        line(arc(10.5, 15, 165), 3.6),
        line(((0, -9), (0, 10)), 3.6),
        line(((-5.5, -4), (5.5, -4)), 3),
        disc(0, -10, 3.2),
    ],
    SPACE: [Shape(arc(12.5, 15, 275) + Shape(arc(9.2, 240, 50)).placed(5.5, -4).points)],
    NUCLEAR: [
        disc(0, 0, 2.6),
        *(Shape(arc(13.5, turn, turn + 60) + arc(4.2, turn + 60, turn)) for turn in (60, 180, 300)),
    ],
    HOMEFRONT: [Shape(((0, -12), (12, 0), (8, 0), (8, 10), (-8, 10), (-8, 0), (-12, 0)))],
    GARRISON: [Shape((*_TOWER, *((-x, y) for x, y in reversed(_TOWER))))],
    FIELD: [line(((x - 3, -8), (x + 4, 0), (x - 3, 8)), 4) for x in (-4.5, 4.5)],
}


def commander(rank: str) -> list[Mark]:
    """A commander's badge. The Homefront Commander's rank is his mode."""
    return [ink(disc(0, 0, _BADGE + 2.2)), cream(disc(0, 0, _BADGE)), *map(ink, _INSIGNIA[rank])]


def small_commander(rank: str) -> list[Mark]:
    return placed(commander(rank), 0, 0, 0.8)


def deck(name: str) -> list[Mark]:
    """The sign of a deck whose commander is not on the board."""
    return [cream(part, 0.55) for part in _INSIGNIA[name]]


def posts(count: int, side: int, *, has_team: bool = False) -> Sequence[Point]:
    """Where so many commanders stand, from their token: two on its roomier side, then two across."""
    near = [(47 * side, -20), (47 * side, 14), (-47 * side, -20), (-47 * side, 14)]
    spots = [*near, (77 * side, -3), (-77 * side, -3), (52 * side, -56)]
    if has_team:
        # The team's letter has the shoulder across.
        spots = [*near[:2], *spots[3:], (-65 * side, -36)]
    return [(48 * side, -6)] if count == 1 else spots[:count]


def capital(founder: Livery) -> list[Mark]:
    """A crown in its founder's colour, with the founder's shape on it."""
    rim = [ink(_CROWN.grown(6.6)), cream(_CROWN.grown(4.6))]
    return [*rim, *enamel(_CROWN, founder.colour), ink(SHAPES[founder.shape].placed(0, 3, 0.37))]


def seal(founder: Livery) -> list[Mark]:
    """Goes behind a capital's token, so that a preview too small for the crown still shows it."""
    return [ink(disc(0, -4, 53)), cream(disc(0, -4, 51)), *enamel(disc(0, -4, 44), founder.colour)]


def sights(size: float) -> list[Mark]:
    return placed(reticle(), 0, 0, size)


def station() -> list[Mark]:
    wings = [slab(x - 8, -9, x + 8, 13, 1.5) for x in (-24, 24)]
    parts = [line(((-20, 2), (20, 2)), 4), *wings, disc(0, 2, 11.5), line(((0, -15), (0, 0)), 2.5)]
    cells = [line(((x - 8, 2), (x + 8, 2)), 1.6) for x in (-24, 24)]
    cells += [line(((x, -9), (x, 13)), 1.6) for x in (-24, 24)]
    return [
        *(ink(part.grown(2.8)) for part in parts),
        *map(cream, parts),
        *map(ink, cells),
        ink(disc(0, 2, 5)),
    ]


def _dark_badge(radius: float) -> list[Mark]:
    return [ink(disc(0, 0, radius + 2)), cream(disc(0, 0, radius)), ink(disc(0, 0, radius - 2.5))]


def landing_site() -> list[Mark]:
    """Where a rocket may come down: one of three on the Moon, or land that Invade Earth has opened."""
    return [*_dark_badge(21), cream(ROCKET.placed(0, -3, 0.72, -90)), cream(line(((-8, 12), (8, 12)), 2.6))]


def devastation() -> list[Mark]:
    skull = [disc(0, -4, 15), slab(-9, 0, 9, 18, 3)]
    holes = [disc(-6.5, -2, 4.4), disc(6.5, -2, 4.4), Shape(((0, 3), (2.6, 8), (-2.6, 8)))]
    teeth = [line(((x, 13), (x, 19)), 1.6) for x in (-3, 3)]
    return [*_dark_badge(28), *map(cream, skull), *map(ink, holes + teeth)]


def vacancy(tone: int) -> list[Mark]:
    """Quiet, since all the water and the whole Moon begin empty."""
    return [Mark(line(arc(19, turn, turn + 22), 3), tone, None, 0.5) for turn in range(0, 360, 45)]


def small_plate(region: str, bonus: int, holder: Livery | None) -> list[Mark]:
    """The bonus of a region at sea or on the Moon, where room is short."""
    return placed(plate(region.replace(" ", "\n"), bonus, holder), 0, 0, SMALL_PLATE)


def energy_icon() -> list[Mark]:
    return [cream(Shape(((5, -15), (-10, 3), (-1, 3), (-4, 15), (11, -4), (2, -4))))]


def capital_icon() -> list[Mark]:
    return [cream(_CROWN.placed(0, 2, 0.4), 0.8)]


def score_icon() -> list[Mark]:
    star = tuple(arc(6 if tip % 2 else 14, 36 * tip - 90, 0)[0] for tip in range(10))
    return [cream(Shape(star), 0.8)]


def key(goal: str, has_capitals: bool, has_cards: bool) -> list[Mark]:
    """What wins the game, and what the signs on the map and on the seats' cards mean."""
    course = ((-20, 0), (20, 0))
    ranks = {rank: rank for rank in (DIPLOMAT, LAND, NAVAL, SPACE, NUCLEAR)}
    if has_capitals:
        ranks |= {GARRISON: "Homefront", FIELD: "…in the field"}
    signs = [(small_commander(rank), name) for rank, name in ranks.items()]
    if has_capitals:
        signs.append((placed(capital(Livery(SEA, "circle")), 0, 2, 0.48), "Capital"))
    signs += [
        (placed(token("square") + number(3), 0, 0, 0.46), "MODs"),
        (placed(station(), 0, 0, 0.6), "Station"),
        (placed(landing_site(), 0, 0, 0.7), "Landing site"),
        (placed(devastation(), 0, 0, 0.5), "Devastated"),
        (sea_link(course), "Sea link"),
        (arrow(course, True, 0.6), "Conquered"),
        (arrow(course, False, 0.6), "Repelled"),
        (placed(dash(0, 4), -14, 0) + placed(rocket(0, 0.7), 9, 0), "Space flight"),
    ]
    on_cards = [
        (energy_icon(), "Energy"),
        (land_icon(), "Territories"),
        (army_icon(), "Units"),
        (card_icon(), "Cards"),
        (capital_icon(), "Enemy capitals") if has_capitals else (score_icon(), "Score"),
    ]
    panel = slab(0, 0, _KEY_WIDTH, 146, 10)
    marks = [Mark(panel.grown(1.5), PURE - 3), Mark(panel, 2), *write(goal, 16, 25, 27, align=0)]
    if has_cards:
        signs += on_cards
        note = "Below: cards of each commander's deck"
        marks += write(note, _KEY_WIDTH - 14, 26, 19, face=MEDIUM, align=1, opacity=0.8)
    columns = [signs[first : first + 3] for first in range(0, len(signs), 3)]
    widths = [max(width(meaning, 20, MEDIUM) for _, meaning in column) for column in columns]
    x = 28.0
    gap = (_KEY_WIDTH - 16 - sum(widths)) / len(columns)
    for column, across in zip(columns, widths, strict=True):
        for y, (sign, meaning) in zip((61, 93, 125), column, strict=False):
            marks += placed(sign, x, y) + write(meaning, x + 29, y, 20, face=MEDIUM, align=0, opacity=0.9)
        x += across + gap
    return marks
