"""What the guides to games that can be played in teams share."""

from bot.referee.text.wording.guides import OptionWords, Point, pacts

HOW_TO_PLAY = (
    Point(
        "Teams win as one.",
        lambda options: options.teams != "off",
    ),
)
OPTIONS = {
    **pacts.OPTIONS,
    "teams": OptionWords(
        "Teams",
        {
            "off": "everyone for themselves",
            "2v2": "two of two",
            "3v3": "two of three",
            "2v2v2": "three of two",
        },
    ),
    "teams_by": OptionWords(
        "Who plays with whom",
        {"choice": "as the players choose", "lot": "drawn by lot", "rating": "balanced by rating"},
    ),
}
TOPICS = {
    "T1": "teams, together",
    "T2": "teams alternate",
    "T3": "help a teammate, partner",
    "T4": "betray a teammate, partner",
}
