"""The ways to start that every variant of the regular game offers first."""

from engine.core.options import Preset

USUAL_PRESETS = (
    Preset("Standard", "The land is dealt, and everyone places their starting armies in secret.", {}),
    Preset(
        "Quick start", "The referee sets the board up, so the first turn comes at once.", {"setup": "quick"}
    ),
)
