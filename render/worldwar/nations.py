"""Each power's colour, shape and short names."""

from engine.worldwar import board
from render.core.tokens import LIVERIES as _USUAL
from render.core.tokens import Livery

LIVERIES = {
    board.GERMANY: Livery("#b0b3c0", "square"),
    board.JAPAN: _USUAL["yellow"],
    board.ITALY: _USUAL["purple"]._replace(shape="triangle"),
    board.SOVIET_UNION: _USUAL["red"]._replace(shape="shield"),
    board.UNITED_KINGDOM: _USUAL["blue"]._replace(shape="pill"),
    board.UNITED_STATES: _USUAL["green"]._replace(shape="spool"),
    board.CHINA: _USUAL["white"]._replace(shape="diamond"),
}
IMPASSABLE = "#57554f"
WASTELAND = "#8f9130"
RESIGNED = Livery(IMPASSABLE, "circle")

_SHORT = {board.SOVIET_UNION: "USSR", board.UNITED_KINGDOM: "UK", board.UNITED_STATES: "US"}


def short(power: board.Power) -> str:
    return _SHORT.get(power, power)
