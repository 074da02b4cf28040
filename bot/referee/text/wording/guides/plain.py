"""Classic Risk for a newcomer."""

from bot.referee.text.wording.guides import Guide, OptionWords, Point, classic

GUIDE = Guide(
    how_to_play=(
        Point("It is Risk as you know it: the last player left wins.", lambda o: o.goal == "domination"),
        Point(
            "It is Risk with missions. After setup you get a secret one, and win as soon as you meet it.",
            lambda options: options.goal == "missions",
        ),
        *classic.SETUP,
        classic.TOGETHER,
        Point(
            "Your turn brings an army for every 3 territories (3 at least), and more for whole continents."
        ),
        Point("Then attack as often as you like. Up to 3 dice meet 2, and the defender wins a tie."),
        Point("A turn with a conquest earns a card. Trade a set of three for armies as your turn starts."),
        classic.FIXED_SETS,
        *classic.FORTIFYING,
    ),
    options={
        **classic.OPTIONS,
        **classic.TURNS,
        "goal": OptionWords("The goal", {"domination": "world domination", "missions": "a secret mission"}),
        "sets": classic.SETS,
    },
    topics={**classic.TOPICS, "M1": "secret mission", "M2": "target eliminated"},
)
