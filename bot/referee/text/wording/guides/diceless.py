"""Diceless Risk for a newcomer."""

from bot.referee.text.wording.guides import Guide, OptionWords, Point, classic

GUIDE = Guide(
    how_to_play=(
        Point(
            "It is Risk with no dice. After setup you get a secret mission, and win as soon as you meet it."
        ),
        *classic.SETUP,
        Point("On your turn, either take new armies as in Risk (“mobilize”) or attack, never both."),
        Point(
            "Say how many armies attack. Both sides lose alike, and if you sent more than the defender has, "
            "the rest move in. You get one attack over each border a turn."
        ),
        Point(
            "A turn with a conquest earns a card. In either kind of turn, hand in a set of three, a joker "
            "(10 armies) or the card of a territory of yours (4 to 8 armies there)."
        ),
        Point("When you are attacked, you may answer with that territory's card and any jokers."),
        *classic.FORTIFYING,
    ),
    options={
        **classic.OPTIONS,
        "mission_18": OptionWords(
            "The mission to hold 18 territories", {"off": "left out", "on": "in the deck"}
        ),
    },
    topics={
        **classic.TOPICS,
        "R11": "last player left",
        "D2": "win, mission, game end",
        "D3": "target eliminated",
        "D4": "mobilize, turn, reinforce and attack, same turn, both",
        "D5": "hand limit, trade cards",
        "D6": "card set worth, value",
        "D7": "single card",
        "D8": "joker",
        "D9": "army must stay behind",
        "D10": "defend, defence cards, cancel",
        "D11": "attack, battle, combat, dice, losses",
        "D12": "tie, equal, failed attack",
        "D13": "attack twice, again, keep attacking after a conquest",
    },
    replaced=("R4", "R5", "R6", "R7", "M1", "M2"),
)
