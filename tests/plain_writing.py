"""Positions and texts with which every door's reading of plain words is tested."""

import re
from itertools import cycle

from engine.core.phrasing import spell
from engine.core.simulation import computer
from tests.discord.positions import land, nuclear

CROSSROADS = nuclear(
    {
        "China": land("red", 30),
        "Siam": land("red", 12),
        "North Africa": land("red", 20, 2),
        "India": land("blue", 1),
        "Egypt": land("blue", 1),
        "Peru": land("blue", 3, 1),
    }
)
"""Red can attack India from China or from Siam, and Egypt only from North Africa.

Blue can defend Peru from a nuke.
"""

UNREADABLE = "attack Qqq\nnuke Zzz\nfortify China to Siam with some"
CAUSES = ("no territory called “Qqq”", "no territory called “Zzz”", "“some” leaves me to guess")

WHOLE_TURN = """\
Purchases:
2 tanks

Combat moves:
Karelia: 1 inf, 1 tank from Germany

NCM:
fighter from Norway to Germany

Placement:
2 tanks in Germany

End of turn"""
"""Germany's, in the world war's `OPENING`. It leaves 10 IPC unspent."""

LAST_WAR = {
    "game": "nuclear",
    "players": ["red", "blue"],
    "turn": "red",
    "round": 5,
    "rest": land("red", 1),
    "territories": {
        "Brazil": land("red", 6, 2),
        **{name: land("blue", 5) for name in ("Peru", "Siam")},
        "Argentina": land("blue", 6, 2),
        "Indonesia": land("blue", 5, 1),
    },
    "hands": {"red": ["Peru", "Siam", "joker"], "blue": ["Japan", "Egypt"]},
}
"""A few rounds from its end."""

_PLACE = r"([A-Z][A-Za-z ]+?)"
_WAYS_TO_SAY = {
    rf"place (\d+) {_PLACE}": (
        "I'll put {0} on {1}.",
        "Please reinforce {1} with {0}.",
        "{1} gets {0} more.",
        "Add {0} to {1}.",
    ),
    rf"attack {_PLACE} -> {_PLACE}": (
        "I attack {1} from {0}.",
        "From {0}, invade {1}.",
        "Let's hit {1} from {0}!",
        "{0} attacks {1}.",
    ),
    "occupy all": ("Move everyone in.", "Advance with all of them."),
    "occupy half": ("Move half of them in.", "Send in half."),
    "occupy min": ("Move in the minimum.", "Move in as few as possible."),
    rf"fortify {_PLACE} -> {_PLACE}": ("I'll fortify {1} from {0}.", "Finally, fortify from {0} to {1}."),
    "trade (.+), (.+), (.+)": ("I cash in {0}, {1} and {2}.", "Trade in my {0}, {1} and {2} cards."),
    rf"arm {_PLACE}": ("Build a nuke in {0}.", "I'll arm one nuke in {0}."),
    rf"arm (\d+) {_PLACE}": ("Build {0} nukes in {1}.", "Put {0} nukes on {1}."),
    rf"nuke {_PLACE} -> {_PLACE}": ("Launch a nuke from {0} at {1}.", "I nuke {1} from {0}."),
    rf"nuke {_PLACE} -> {_PLACE} with (\d+)": ("Fire {2} nukes at {1} from {0}.",),
    rf"intercept (\d+) {_PLACE}": ("Shoot down {0} from {1}.",),
    rf"intercept (\d+) {_PLACE}, (\d+) {_PLACE}": ("Shoot them down, {0} from {1} and {2} from {3}.",),
    r"intercept (\d.+)": ("I intercept with {0}.",),
    rf"intercept {_PLACE}": ("Shoot it down from {0}.",),
    "intercept": ("Shoot it down!",),
    rf"claim {_PLACE}": ("I'll take {0}.", "{0}, please.", "I choose {0}."),
    "mobilize": ("I mobilise.", "Call up my reinforcements."),
    rf"attack {_PLACE} -> {_PLACE} with (\d+)": (
        "I attack {1} from {0} with {2}.",
        "{2} armies from {0} invade {1}.",
    ),
    rf"fortify {_PLACE} -> {_PLACE} with (\d+)": ("Fortify {1} with {2} from {0}.",),
    "play ([^,]+)": ("I play my {0} card.",),
    "play (.+), (.+)": ("I play my {0} and {1} cards.",),
    "pass": ("Let it through.", "I'll pass."),
    "end": ("That's all, I end my turn.", "I'm done.", "End my turn, please."),
}


class Writer:
    """Puts the computer's orders in Nuclear and Diceless into English, each kind in several ways by turns."""

    def __init__(self):
        self.ways = {pattern: cycle(ways) for pattern, ways in _WAYS_TO_SAY.items()}

    def sentence(self, order_text):
        for pattern, ways in self.ways.items():
            if found := re.fullmatch(pattern, order_text):
                return next(ways).format(*found.groups())
        raise AssertionError(f"There is no sentence for “{order_text}”")

    def letter(self, match, seat):
        """Up to four sentences, and the match that their exact orders lead to.

        It knows the dice in advance.
        """
        sentences = []
        while seat in match.waiting and len(sentences) < 4:
            order = computer(match, seat)
            sentences.append(self.sentence(spell(order)))
            match = match.apply(seat, order).match
        return sentences, match
