"""The signs that only some boards need. A sheet lists those that it uses, by the words for its key."""

from render.core.marks import Mark, Shape, cream, disc, ink, line

SEA_LINK = "Sea link"
CAUSEWAY = "Land border"
ONE_WAY = "One way"
BARRIER = "No border"

_POINTER = Shape(((-14, -3.5), (0, -3.5), (0, -10), (14, 0), (0, 10), (0, 3.5), (-14, 3.5)))


def barrier() -> list[Mark]:
    return [cream(line(((-4, 0), (4, 0)), 2).placed(0, 0, 1, turn), 0.9) for turn in (45, -45)]


def one_way(heading: int) -> list[Mark]:
    pointer = _POINTER.placed(0, 0, 1, heading)
    return [ink(pointer.grown(2.4)), cream(pointer)]


def tip(heading: int) -> list[Mark]:
    """The end of a one-way link, or where a link leaves the sheet."""
    head = Shape(((-10, -9), (8, 0), (-10, 9))).placed(0, 0, 1, heading)
    return [ink(head.grown(2.4)), cream(head)]


def port() -> list[Mark]:
    return [ink(disc(0, 0, 7.4)), cream(disc(0, 0, 5))]


def wake() -> list[Mark]:
    return [ink(disc(0, 0, 5.2), 0.75)]


def dot() -> list[Mark]:
    return [cream(disc(0, 0, 3.1))]
