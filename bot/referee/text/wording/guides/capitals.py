"""Capitals Risk for a newcomer."""

from bot.referee.text.wording.guides import Guide, OptionWords, Point, teams

GUIDE = Guide(
    how_to_play=(
        Point(
            "It is Risk with sea colonies and the Moon. You pick a capital. Win by holding it and 2 enemy "
            "capitals (3 with five players, 4 with six, and all with two).",
            lambda options: not options.plain and options.victory == "count" and options.teams == "off",
        ),
        Point(
            "It is Risk with sea colonies and the Moon. You pick a capital. Win by holding it and every "
            "enemy capital.",
            lambda options: not options.plain and options.victory == "total" and options.teams == "off",
        ),
        Point(
            "It is Risk with sea colonies and the Moon. You pick a capital. A team wins by holding one of "
            "its own and enough others. Teammates can't fight.",
            lambda options: not options.plain and options.teams != "off",
        ),
        Point(
            "It is Risk with sea colonies and the Moon. After five rounds, the most territories and region "
            "bonuses win.",
            lambda options: options.plain,
        ),
        Point("Teams add up their scores.", lambda options: options.plain and options.teams != "off"),
        Point("To begin, you claim land in turns.", lambda options: options.setup == "draft"),
        Point(
            "To begin, everyone ranks the land that they want, in secret.",
            lambda options: options.setup == "sealed",
        ),
        Point("Armies are called MODs, and money is energy. Each turn brings as much energy as new MODs."),
        Point(
            "Each round (a year) opens with a secret bid of energy for the turn order. Losing "
            "bids are paid too."
        ),
        Point(
            "On your turn, in this order: place MODs, hire commanders (3) and build stations (5), buy up to "
            "4 cards (1 each), play cards, attack as in Risk, and fortify once. Taking 3 defended "
            "territories earns 1 energy and a card."
        ),
        Point(
            "Commanders and stations bring eight-sided dice. Each commander opens a deck of cards. "
            "Water needs the Naval one, and the Moon the Space one and a station."
        ),
        Point("Some cards are played in defence. You are asked if you might hold one."),
    ),
    options={
        **teams.OPTIONS,
        "victory": OptionWords(
            "To win", {"count": "your capital and 2 to 4 others", "total": "every capital"}
        ),
        "replacements": OptionWords(
            "The variant's 10 extra cards", {"on": "in the decks", "off": "left out"}
        ),
        "plain": OptionWords("Capitals", {"off": "in play", "on": "none: plain 2210, for five years"}),
        "setup": OptionWords(
            "Setting up",
            {
                "draft": "you pick land in turns",
                "sealed": "everyone ranks land at once",
                "quick": "all is done for you",
            },
        ),
    },
    topics={
        **teams.TOPICS,
        "B2": "devastated, closed, wasteland",
        "B10": "bid, turn order, goes first, auction",
        "B12": "turn, phases",
        "B14": "income, reinforcements, earn energy, new armies, energy",
        "B15": "continent bonus",
        "B17": "commander cost, hire",
        "B18": "space station cost, build, station",
        "B19": "buy cards, card cost",
        "B20": "play a card",
        "B22": "attack",
        "B23": "sea, water",
        "B24": "Moon, reach",
        "B26": "dice, battle",
        "B27": "commanders, eight-sided, d8",
        "B28": "station, defend",
        "B29": "tie, battle",
        "B34": "bonus, earn",
        "B35": "fortify, move armies",
        "B37": "eliminate a player, die, lose, cards",
        "B72": "Armageddon",
        "C2": "choose capital",
        "C3": "nuke a capital, protected",
        "C5": "lose capital",
        "C8": "Homefront Commander",
        "C13": "game end, long, last",
        "C14": "win, goal",
        "R16": "move capital",
        "R31": "hand limit, trade, give",
        "C15": "win",
        "B3": "starting armies, MODs",
        "C24": "two capitals",
    },
)
