"""The ways to start that every variant of the regular game offers first."""

from engine.core.options import Preset

FOGGY_PRESETS = (
    Preset("Fog of war", "You see only your own land and what borders it.", {"fog": "on"}),
    Preset(
        "Foggy 2v2",
        "Two teams of two, each of which sees only its own land and what borders it.",
        {"teams": "2v2", "fog": "on"},
    ),
)

USUAL_PRESETS = (
    Preset("Standard", "The land is dealt, and everyone places their starting armies in secret.", {}),
    Preset(
        "Quick start", "The referee sets the board up, so the first turn comes at once.", {"setup": "quick"}
    ),
)
TOGETHER = Preset(
    "Simultaneous",
    "Everyone plans each round at once, in secret, so one slow player doesn't hold up the rest.",
    {"turns": "together"},
)
