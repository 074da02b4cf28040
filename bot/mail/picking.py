"""Which lines of a letter are meant for the referee."""

import re
from collections.abc import Iterable
from typing import Any

from bot.mail.reading import Letter, Picked, pick_orders
from bot.mail.reading.tidy import tidy, without_bullets
from bot.referee import commands
from engine import RULESETS, Ruleset
from engine.core.phrasing import first_words

STOP = re.compile(r"(?:please )?(?:stop|unsubscribe)(?: (?:all )?(?:e-?)?mails?| please)?", re.I)
FORGET = re.compile(r"(?:please )?forget(?P<sure> me)?", re.I)
UNSTOP = re.compile(r"unstop", re.I)
NEW_GAME = re.compile(r"new game\b:? ?(?P<game>[^\s=]+(?: risk)?(?!\S))? ?(?P<options>.*)", re.I)
TITLE = re.compile(r"title:? (?P<title>.+)", re.I)
CONSENT = re.compile(r"(?:yes,? )?(?:i )?(?:join|accept|confirm|yes)(?: please)?(?: as (?P<name>.+))?", re.I)

# A slip in one of these is refused. Other commands start with everyday words ("Back from holiday!"), and
# count only where a line has their shape.
_ALWAYS = ("status", "map", "help", "preview", "undo", "vacation", "say", "tell", "stop")


def tidied(letter: Letter) -> list[str]:
    return [tidy(without_bullets(line.strip())) for line in letter.lines]


def pick(letter: Letter, rulesets: Iterable[Ruleset[Any]] = RULESETS.values(), name: str = "") -> Picked:
    verbs = {word for rules in rulesets for order in rules.orders for word in first_words(order)}
    lines = [line.partition(";")[0].lower().removeprefix("please ") for line in tidied(letter)]
    patterns = [STOP, UNSTOP, FORGET, NEW_GAME, *([TITLE] if any(map(NEW_GAME.fullmatch, lines)) else [])]
    for line in lines:
        found = commands.find(line)
        if (found and (found[0].reads or not found[1])) or any(p.fullmatch(line) for p in patterns):
            verbs.update(re.findall(r"^[a-z]+", line))
    # People sign with a name that their address or their seat has, even if their mail program gives none.
    author = f"{letter.sender_name} {letter.sender.partition('@')[0]} {name}"
    return pick_orders(letter.lines, [*verbs, *_ALWAYS], author)
