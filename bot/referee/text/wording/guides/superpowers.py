"""Superpowers for a newcomer."""

from bot.referee.text.wording.guides import Guide, OptionWords, Point, pacts

_SWITCH = {"table": "as the additions have it", "on": "yes", "off": "no"}

GUIDE = Guide(
    how_to_play=(
        Point(
            "Unlike in Risk, you win by wealth: be the richest after {end_cycle} rounds "
            "(cycles), or the last "
            "power left.",
            lambda options: options.end_cycle,
        ),
        Point(
            "Win by being the last power left, or the richest when all agree to stop. A round is "
            "called a cycle.",
            lambda options: not options.end_cycle,
        ),
        Point(
            "Your companies make grain, oil and minerals. One of each is a set, which pays for a battle or, "
            "with cash, for three new units. Moving costs grain or oil. You can store 12 of each."
        ),
        Point(
            "Each cycle you may do three of five things: sell, attack, move, build and buy. "
            "Everyone gives their orders at once, in secret, and may plan ahead to save a wait."
        ),
        Point(
            "From cycle 2 you may attack, and research nukes and the L-stars that shoot them down. "
            "A battle is one roll, and the defender may hit back once."
        ),
        Point(
            "Selling lowers a resource's price, and buying raises it.", lambda options: not options.overlay
        ),
        Point(
            "You trade with neutral countries. They keep armies, favour powers with an ideology (PI) like "
            "theirs, and may rise in a coup if conquered.",
            lambda options: options.overlay,
        ),
        Point(
            "From the 13th nuked territory on, a roll can make everyone lose.",
            lambda options: options.winter == "variable",
        ),
        Point("If 12 territories are nuked, everyone loses.", lambda options: options.winter == "fixed"),
    ),
    options={
        **pacts.OPTIONS,
        "table": OptionWords(
            "Additions to the base game",
            {
                "all": "Nuke Head rules and politics, as written",
                "balanced": "Nuke Head rules and politics, rebalanced",
                "plain": "none",
                "nuke_head": "Nuke Head rules",
                "political": "politics",
            },
        ),
        "nuke_head_1": OptionWords("Crews may refuse to launch", _SWITCH),
        "nuke_head_2": OptionWords("One nuke card fewer", _SWITCH),
        "nuke_head_3": OptionWords("A double deck", _SWITCH),
        "political_overlay": OptionWords("Neutrals trade, arm and fight", _SWITCH),
        "tax": OptionWords("Each power's tax a cycle"),
        "winter": OptionWords(
            "Nuclear winter", {"fixed": "with the 12th cloud", "variable": "by a roll, from the 13th cloud"}
        ),
        "end_cycle": OptionWords("The last cycle", {"0": "none"}),
        "pace": OptionWords(
            "Orders are given", {"batched": "for several stages at once", "stagewise": "stage by stage"}
        ),
        "powers": OptionWords("Powers for those who don't choose", {"usual": "in the usual order"}),
    },
    side="superpower",
    topics={
        "B4": "start, starting money, set",
        "B5": "storage limit, hold, store oil, grain, minerals, supplies",
        "B10": "turn, cycle, round, stages",
        "B14": "salaries, upkeep",
        "B16": "loan, borrow, interest, money, debt",
        "B19": "produce, resources",
        "B20": "sell, earn money, price drop, make money",
        "B21": "buy resources",
        "B23": "prospect, new company, more companies",
        "B25": "trade, deal, players",
        "B27": "attack, battle, combat",
        "B32": "attack cost",
        "B33": "dice, battle",
        "B35": "losses, casualties",
        "B39": "counterattack",
        "B40": "move cost, armies",
        "B41": "airlift, fly",
        "B42": "transport armies, cross sea",
        "B44": "take neutral land",
        "B45": "build army, navy, cost",
        "B47": "nuke cost, L-star cost",
        "B48": "research nukes, nukes, weapons",
        "B50": "launch, fire nukes",
        "B51": "L-star, stop, defend against a nuke",
        "B53": "nuke damage, cloud, nuke hits",
        "B58": "nuclear winter",
        "B60": "eliminate a player",
        "B64": "win, winner, game end, long",
        "B65": "worth, made of, score, richest",
        "P2": "ideology, PI",
        "P10": "tax, income",
        "P46": "coup",
        "H1": "Nuke Head",
        "B13": "first turn",
        "B55": "own land, myself",
        "B63": "last power standing",
    },
)
