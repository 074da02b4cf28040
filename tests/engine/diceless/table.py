"""The position that the Diceless tests start from."""

from engine.core.script import Script, read_line
from tests.engine.tabletop import Tabletop


def position(lands="", **keys):
    """Red's 9 in Alaska face Blue's 5 in Kamchatka, and `lands` adds more: `Peru red 2, Siam blue 1`."""
    entries = f"Iceland red 1, Madagascar blue 1, Alaska red 9, Kamchatka blue 5, {lands}".split(",")
    holdings = [entry.strip().rsplit(" ", 2) for entry in entries if entry.strip()]
    return {
        "game": "diceless",
        "players": ["red", "blue", "green"],
        "round": 3,
        "rest": {"owner": "green", "armies": 1},
        "territories": {name: {"owner": owner, "armies": int(armies)} for name, owner, armies in holdings},
        **keys,
        "missions": {"green": "destroy red", **keys.get("missions", {})},
    }


def table(lands="", **keys):
    return Tabletop.at(**position(lands, **keys))


def each(territories, owner, armies=1):
    return ", ".join(f"{territory} {owner} {armies}" for territory in territories)


def holding(game, territory):
    land = game.world.lands[territory]
    return land.owner, land.armies


def written(game, seat, *texts):
    """Play lines as a hosted game does."""
    match = game.match
    lines = [
        line for n, text in enumerate(texts, 1) for line in read_line(match, match.grammar(), n, seat, text)
    ]
    script = Script(match).play(lines)
    game.match = script.match
    return script
