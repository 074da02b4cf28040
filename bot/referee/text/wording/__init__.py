"""Events and views in words, for every front door. This is the registry of each game's wording."""

from collections.abc import Mapping
from typing import Any

from bot.referee.text.wording.capitals import CapitalsWording
from bot.referee.text.wording.core import Who, Wording
from bot.referee.text.wording.diceless import DicelessWording
from bot.referee.text.wording.missions import PlainWording
from bot.referee.text.wording.nuclear import NuclearWording
from bot.referee.text.wording.superpowers import SuperpowersWording
from bot.referee.text.wording.worldwar import WorldWarWording

__all__ = ["WORDINGS", "Who", "Wording"]

WORDINGS: Mapping[str, Wording[Any]] = {
    "nuclear": NuclearWording(),
    "diceless": DicelessWording(),
    "capitals": CapitalsWording(),
    "worldwar": WorldWarWording(),
    "superpowers": SuperpowersWording(),
    "classic": PlainWording(),
}
