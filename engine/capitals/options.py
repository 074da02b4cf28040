"""The options that a game may be started with."""

from typing import Annotated, Literal

from msgspec import Meta

from engine.core.options import Preset
from engine.core.teams import TeamOptions, team_presets


class CapitalsOptions(TeamOptions, frozen=True, kw_only=True):
    victory: Annotated[
        Literal["count", "total"],
        Meta(description="count: hold your capital and 2 to 4 enemy ones; total: hold them all"),
    ] = "count"
    replacements: Annotated[
        bool, Meta(description="Put the variant's 10 cards in the place of Colony Influence")
    ] = True
    plain: Annotated[bool, Meta(description="Play plain 2210: no capitals, five years, highest score")] = (
        False
    )
    setup: Annotated[
        Literal["draft", "sealed", "quick"],
        Meta(description="draft: claim and place in turns; sealed: all at once, in secret; quick: at random"),
    ] = "draft"


PRESETS = (
    Preset(
        "Capitals",
        "The whole variant. Everyone chooses land and places at once, so the setup takes three moves each.",
        {"setup": "sealed"},
    ),
    Preset(
        "Quick start",
        "Land and MODs are dealt at random. Pick a capital, place three pieces and play.",
        {"setup": "quick"},
    ),
    Preset(
        "As written", "The authors' own setup: a draft of about 70 short turns, which can take weeks.", {}
    ),
    Preset(
        "Plain 2210",
        "No capitals: five years, and the highest score wins. For 2 to 5, with the sealed setup.",
        {"plain": "on", "setup": "sealed"},
    ),
    *team_presets({"setup": "sealed"}),
)
