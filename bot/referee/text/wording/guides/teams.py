"""What the guides to games that can be played in teams share."""

from bot.referee.text.wording.guides import OptionWords

OPTIONS = {
    "teams": OptionWords(
        "Teams",
        {
            "off": "everyone for themselves",
            "2v2": "two of two",
            "3v3": "two of three",
            "2v2v2": "three of two",
        },
    ),
}
