"""Nuclear Risk for a newcomer."""

from bot.referee.text.wording.guides import Guide, OptionWords, Point, classic

GUIDE = Guide(
    how_to_play=(
        Point(
            "It is Risk with nukes. Place armies, attack and trade cards as usual: the last side left wins."
        ),
        *classic.SETUP,
        classic.TOGETHER,
        Point("From your third turn, up to half of your new armies may be nukes instead."),
        Point(
            "Launch them while you attack, at any territory. Each kills 1 army. If that is the "
            "last one there, nobody holds it or can enter for two rounds, so its continent pays no bonus."
        ),
        Point(
            "A nuke of yours in the target, or next to it by land, can be spent to shoot one down. "
            "You are asked whenever you could.",
            lambda options: options.turns == "alternate",
        ),
        Point(
            "A nuke of yours in the target, or next to it by land, can be spent to shoot one down. "
            "Your standing orders decide.",
            lambda options: options.turns == "together",
        ),
        Point("When a territory is conquered, its nukes are lost.", lambda options: not options.last_strike),
        Point(
            "A conquered territory fires back with half of its nukes.", lambda options: options.last_strike
        ),
        classic.FIXED_SETS,
        *classic.FORTIFYING,
    ),
    options={
        **classic.OPTIONS,
        **classic.TURNS,
        "sets": classic.SETS,
        "last_strike": OptionWords(
            "Nukes in a conquered territory", {"off": "are lost", "on": "half fire back"}
        ),
    },
    topics={
        **classic.TOPICS,
        "N1": "nuke cost, buy, arm, new nukes, nukes",
        "N2": "move nukes, nukes defend against armies",
        "N3": "launch, fire a nuke, range, damage, far, nuke myself",
        "N4": "wasteland",
        "N5": "wasteland lasts, long, recover",
        "N7": "intercept, use up, spend, stop, defend against a nuke",
        "N8": "automatic, forced",
        "N12": "capture nukes",
        "N13": "last strike, retaliate",
        "N10": "take empty land",
    },
    replaced=("M1", "M2"),
)
