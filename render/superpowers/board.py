"""The baked sheet, and the parts of it that can be zoomed to."""

from pathlib import Path

from engine.superpowers.board import HOMES
from render.core.marks import Point
from render.core.sheet import Sheet, Zone

SHEET = Sheet(Path(__file__).with_name("art"))

_CANADA = ("Northern Canada", "Western Canada", "Eastern Canada")
REGIONS = {
    "North America": (*HOMES["USA"], *_CANADA, "Greenland", "Central America"),
    "South America": HOMES["South America"],
    "Europe": (*HOMES["Europe"], "Poland", "Romania", "Greece"),
    "Africa": (*HOMES["Africa"], "Sahara", "Egypt"),
    "Western USSR": ("Russia", "Kola", "Kazakh"),
    "Eastern USSR": ("Siberia", "Yakutsk", "Buryatsk"),
    "West Asia": ("Turkey", "Middle East", "Iraq", "Iran", "Arabia", "Pakistan"),
    "East Asia": (*HOMES["China"], "Japan", "India", "Burma", "Indo-China"),
    "Oceania": ("Indonesia", "Western Australia", "Eastern Australia", "New Zealand"),
}


def badge_at(zone: Zone, reach: float = 33, drop: float = -9) -> Point:
    """A neutral's ideology is pinned to its token, on the side away from the counter."""
    x, y = zone.token_at
    return x + (reach if zone.counter_at[0] < x else -reach), y + drop


def port_name(territory: str, sea: str) -> str:
    """What a port is called among the layout's spots."""
    return f"{territory} on {sea}"


def tray_at(zone: Zone) -> Point:
    """A territory's companies lie under its name."""
    x, y = zone.label_at
    return x, y + 23 + 18 * zone.label.count("\n")
