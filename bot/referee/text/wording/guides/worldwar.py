"""The world war for a newcomer."""

from bot.referee.text.wording.guides import Guide, OptionWords, Point, pacts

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
            "on 1. The attacker may retreat between rounds.",
            lambda options: options.luck == "dice",
        ),
        Point(
            "In battle each side adds up its units' values: every 6 is a hit, and one die decides the rest. "
            "The attacker may retreat between rounds.",
            lambda options: options.luck == "low",
        ),
        Point(
            "Then move the units that didn't fight, and place what you bought. Armies cross water on "
            "transports. Routes, landing aircraft and defence are automatic."
        ),
        Point(
            "Research can win you the Bomb, which destroys a factory, part of an army or a whole territory.",
            lambda options: options.research,
        ),
        Point(
            "First the Allies spend a bid of {bid} IPC on extra units.",
            lambda options: options.fixed_bid,
        ),
        Point(
            "The lowest secret bid takes the Allies, and that sum.",
            lambda options: options.has_auction,
        ),
    ),
    options={
        **pacts.OPTIONS,
        "setup": OptionWords("The war begins in"),
        "cities": OptionWords("Victory cities needed"),
        "objectives": OptionWords("National objectives", {"on": "pay a bonus", "off": "left out"}),
        "technologies": OptionWords("Technologies known from the start"),
        "seats": OptionWords("Who commands which powers", {"usual": "as usual for so many players"}),
        "bid": OptionWords(
            "The Allies' bid, in IPC", {"0": "none", "auction": "set by an auction for sides"}
        ),
        "luck": OptionWords("Luck in battle", {"dice": "a die for each unit", "low": "low luck"}),
        "research": OptionWords("Research", {"on": "in play", "off": "left out, the Bomb's too"}),
        "interceptors": OptionWords("Escorts and interceptors", {"on": "in play", "off": "not in raids"}),
        "dardanelles": OptionWords("The Dardanelles", {"open": "open to ships", "closed": "closed to ships"}),
    },
    side="side or power",
    topics={
        "B1": "teams, sides, allies",
        "B2": "turn order, goes first",
        "B3": "turn, phases",
        "B5": "win, game end, victory city",
        "B9": "neutral",
        "B11": "canal",
        "B13": "hit, dice",
        "B16": "research, technology, researching",
        "B21": "buy units, save money",
        "B22": "repair factory",
        "B23": "attack, combat move",
        "B26": "blitz",
        "B27": "aircraft range, fly, far",
        "B33": "transport capacity, carry, cross water, troops",
        "B40": "anti-aircraft, AA gun",
        "B41": "strategic bombing raid",
        "B44": "amphibious assault",
        "B46": "shore bombardment",
        "B47": "battle, combat",
        "B48": "submarine, surprise",
        "B51": "casualties, losses",
        "B54": "retreat",
        "B61": "capture, conquer",
        "B63": "lose capital",
        "B66": "noncombat move",
        "B68": "land aircraft, carrier",
        "B71": "place new units, factory limit, build",
        "B74": "build factory",
        "B76": "income, earn money, national objectives",
        "B77": "China",
        "N1": "nuke, nuclear bomb, research",
        "N3": "nuke cost, bomb, research",
        "R1": "nuke, nuclear bomb, research, get, roll",
        "N7": "nuke, nuclear bomb, drop",
        "N20": "Armageddon",
        "B4": "give money, ally, share",
        "B72": "place new ships",
        "B38": "paratroopers",
        "B52": "transports defend",
        "N27": "nuke a capital",
    },
)
