"""What the guides to the regular game's variants share."""

from bot.referee.text.wording.guides import OptionWords, Point, teams

SETUP = (
    Point(
        "Armies, cards and missions grow with the board. An arrow is a one-way border.",
        lambda options: options.board != "regular",
    ),
    *teams.HOW_TO_PLAY,
    Point(
        "In the fog you see only your side's land and what borders it. Your map and report are private.",
        lambda options: options.fog,
    ),
    Point(
        "To begin, the land is dealt out, and everyone places their starting armies in secret.",
        lambda options: options.setup == "deal",
    ),
    Point(
        "To begin, you pick land in turns, and then everyone places their starting armies in secret.",
        lambda options: options.setup == "draft",
    ),
)
FORTIFYING = (
    Point(
        "A turn may close with one move along any chain of your land.",
        lambda options: options.fortify == "connected",
    ),
    Point(
        "A turn may close with one move to a neighbouring territory of yours.",
        lambda options: options.fortify == "adjacent",
    ),
)
TOGETHER = Point(
    "All plan each round at once, in secret. Dice say whose plan goes first.",
    lambda options: options.turns == "together",
)
TURNS = {
    "turns": OptionWords("Turns", {"alternate": "one player at a time", "together": "all plan at once"}),
}
OPTIONS = {
    **teams.OPTIONS,
    "setup": OptionWords(
        "Setting up",
        {
            "deal": "land is dealt, and you place your armies",
            "draft": "you pick land in turns",
            "quick": "all is done for you",
        },
    ),
    "fog": OptionWords("Fog", {"on": "you see only your land and what borders it", "off": "none"}),
    "fortify": OptionWords(
        "Fortifying", {"connected": "along any chain of your land", "adjacent": "only next door"}
    ),
    "board": OptionWords("Board"),
}
SETS = OptionWords(
    "Sets of cards", {"rising": "4, 6, 8 armies and on up", "fixed": "4 to 10, by their symbols"}
)
FIXED_SETS = Point(
    "Sets of cards never grow: they give 4 to 10 armies, by their symbols.",
    lambda options: options.sets == "fixed",
)
TOPICS = {
    **teams.TOPICS,
    "R1": "starting armies, who goes first, two players",
    "R2": "setup, start",
    "R3": "reinforcements, new armies, income, continent bonus",
    "R4": "card set worth, value, trade in",
    "R5": "hand limit, trade cards, hold, turn in cards",
    "R6": "attack, battle, dice, tie, wins ties",
    "R7": "occupy, move in after conquest",
    "R8": "fortify, move armies",
    "R9": "earn a card",
    "R10": "eliminate a player or someone, knocked out",
    "R11": "win, game end",
    "S1": "simultaneous turns, together, sealed plan",
    "S3": "initiative",
    "S5": "skipped order",
    "B1": "other board, players on a small board",
    "B2": "other board",
    "B3": "one-way border, arrow",
    "B7": "unreachable",
    "B9": "dead end, stalemate, deadlock",
    "B5": "large board",
    "F1": "fog, see, sight, hidden",
    "F3": "fog, stale, last seen",
    "F5": "fog, public, spectators",
}
