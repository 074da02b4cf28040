"""The options that a game may be started with."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.core.options import Preset
from engine.core.pact import PactOptions
from engine.core.refusal import Refusal
from engine.worldwar.board import CAPITALS, CHINA, POWERS, Power
from engine.worldwar.units import NUCLEAR_BOMB, TECHNOLOGIES

AUCTION = "auction"
LARGEST_BID = 99

_LEAGUE = {"research": "off", "interceptors": "off", "dardanelles": "closed"}
PRESETS = (
    Preset(
        "Club",
        "The race for the Bomb, with two habits of the leagues: a bid of 9 and closed Dardanelles.",
        {"bid": "9", "dardanelles": "closed"},
    ),
    Preset(
        "League",
        "A bid of 9, low luck and closed Dardanelles. No research, interceptors or Bomb.",
        {"bid": "9", "luck": "low", **_LEAGUE},
    ),
    Preset(
        "League auction",
        "Bid in secret for sides, then play the league's rules with ordinary dice.",
        {"bid": AUCTION, **_LEAGUE},
    ),
    Preset("As written", "The author's game: research, interceptors and the race for the Bomb.", {}),
)


class HouseRules(Struct, frozen=True, omit_defaults=True):
    """L5-L8: the table's options that moves, odds and the computer follow."""

    low_luck: bool = False
    research: bool = True
    interceptors: bool = True
    dardanelles_open: bool = True


class WorldWarOptions(PactOptions, frozen=True, kw_only=True):
    setup: Annotated[Literal[1941, 1942], Meta(description="The year in which the war begins.")] = 1941
    cities: Annotated[Literal[13, 15, 18], Meta(description="The victory cities that a side needs.")] = 15
    objectives: Annotated[bool, Meta(description="National objectives pay a bonus.")] = True
    technologies: Annotated[
        str,
        Meta(description="What powers know from the start, such as US:bomb+heavy/GE:rockets or all:bomb."),
    ] = "none"
    seats: Annotated[
        str, Meta(description="Who commands what, such as GE+JP/IT/SU+UK+US: one group for each player.")
    ] = "usual"
    bid: Annotated[
        str,
        Meta(
            description=f"IPC for the Allies to spend first, from 0 to {LARGEST_BID}, or auction for sides.",
            pattern=rf"(?i)^([0-9]{{1,2}}|none|off|{AUCTION})$",
            examples=["6", "9", "12", AUCTION],
        ),
    ] = "0"
    luck: Annotated[
        Literal["dice", "low"],
        Meta(description="With low luck, hits are strength divided by six, and one die for the rest."),
    ] = "dice"
    research: Annotated[bool, Meta(description="Powers may roll for technologies and the Bomb.")] = True
    interceptors: Annotated[bool, Meta(description="Fighters may escort and intercept raids.")] = True
    dardanelles: Annotated[
        Literal["open", "closed"], Meta(description="Whether ships may enter and leave the Black Sea.")
    ] = "open"

    @property
    def has_auction(self) -> bool:
        return self.bid.casefold() == AUCTION

    @property
    def fixed_bid(self) -> int:
        return int(self.bid) if self.bid.isdecimal() else 0

    def house_rules(self) -> HouseRules:
        return HouseRules(
            low_luck=self.luck == "low",
            research=self.research,
            interceptors=self.interceptors,
            dardanelles_open=self.dardanelles == "open",
        )

    def for_the_bomb(self) -> list[str]:
        """What L6 and L7 mean for the Bomb at this table."""
        is_known = any(NUCLEAR_BOMB in known for known in self.head_start().values())
        if not (self.research or is_known):
            return ["With research off, nobody can get the Bomb, unless it is a starting technology."]
        lines = [] if self.research else ["With research off, only those who start with the Bomb have it."]
        if not self.interceptors:
            lines.append("With interceptors off, nuclear missions can still be escorted and intercepted.")
        return lines

    def head_start(self) -> dict[Power, list[str]]:
        """The `technologies` option, read."""
        known: dict[Power, list[str]] = {power: [] for power in CAPITALS}
        for grant in re.split("[,;/]", self.technologies) if self.technologies.casefold() != "none" else ():
            who, _, what = grant.replace("=", ":").rpartition(":")
            everyone = who.strip().casefold() in ("", "all")
            for power in CAPITALS if everyone else map(POWERS.resolve, who.split("+")):
                if power == CHINA:
                    raise Refusal("China has no technologies.", "B77")
                known[power] = list(
                    dict.fromkeys([*known[power], *map(TECHNOLOGIES.resolve, what.split("+"))])
                )
        return known
