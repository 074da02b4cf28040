"""The world war for a newcomer."""

from bot.referee.text.wording.guides import Guide, OptionWords, Point

GUIDE = Guide(
    how_to_play=(
        Point(
            "Two teams fight, the Axis and the Allies. Yours wins by holding {cities} of the 18 "
            "victory cities "
            "when a round ends."
        ),
        Point(
            "Land pays money (IPC), and you start each power's turn by buying units. They arrive at your "
            "factories when that turn ends."
        ),
        Point(
            "Unlike in Risk, you declare all of your attacks before any is fought, by moving units in. "
            "Until you end that phase, nobody sees a move and you can undo it."
        ),
        Point(
            "In battle every unit rolls a die, and hits on its value or less: a tank on 3, "
            "attacking infantry "
            "on 1. The attacker may retreat between rounds."
        ),
        Point(
            "Then move the units that didn't fight, and place what you bought. Armies cross water on "
            "transports. Routes are found for you, and aircraft are landed."
        ),
        Point(
            "Research can win you the Bomb, which destroys a factory, part of an army or a whole territory."
        ),
    ),
    options={
        "setup": OptionWords("The war begins in"),
        "cities": OptionWords("Victory cities needed"),
        "objectives": OptionWords("National objectives", {"on": "pay a bonus", "off": "left out"}),
        "technologies": OptionWords("Technologies known from the start"),
        "seats": OptionWords("Who commands which powers", {"usual": "as usual for so many players"}),
    },
    side="side or power",
)
