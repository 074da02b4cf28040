"""The everyday words of the regular game, for its variants to add to."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from engine.classic.orders import Attack, Claim, End, Fortify, Occupy, Place, Trade
from engine.classic.view import VisibleWorld
from engine.core.dialect import (
    COUNTING,
    EVERY_PLACE,
    PASSING,
    RESIGNING,
    SITE,
    SOURCE,
    SPARING,
    TARGET,
    Dialect,
    Phase,
    Role,
    Usage,
)
from engine.core.orders import Order
from engine.core.plans import Replan
from engine.core.view import View

_GROWTH = re.compile(
    r"(?<=[^\W\d]):? (?P<old>\d{1,3}) ?(?:(?:-?>|→) ?|\+ ?(?P<added>\d{1,3}) ?= ?)(?P<new>\d{1,3})"
    r"(?: ?\(\+(?P<noted>\d{1,3})\))?(?= ?(?:$|[,;.]))"
)
"""`China 5 -> 8 (+3)`, `China 5+3=8`."""
ARMIES = Role(SPARING, "- army")
SENT = Role(f"{SPARING} max advancing", "- army", of_source=True)
CARDS = Role("- with x", "- card")
ANY_CARD = Role("- with for by in", "card set")
REWARD = Role("for against to", "- army")


def with_growth_as_amounts(line: str) -> str:
    def added(found: re.Match[str]) -> str:
        count = int(found["new"]) - int(found["old"])
        agrees = all(int(each) == count for each in (found["added"], found["noted"]) if each)
        return f" +{count}" if agrees and count > 0 else f" {found['old']} -> {found['new']}"

    return _GROWTH.sub(added, line)


def attacking(kind: type[Order], **roles: Any) -> list[Usage]:
    """Moving into someone else's land can only be an attack."""
    route: dict[str, Any] = {"source": SOURCE, "target": TARGET, **roles}
    return [
        Usage(kind, "attack", bare="source target", finds="source target", **route),
        Usage(kind, "move", needs="target", finds="source", last_resort=True, **route),
        Usage(
            kind,
            "",
            bare="target armies",
            finds="source",
            last_resort=True,
            **{**route, "armies": route["armies"]._replace(cues="with advancing")},
        ),
    ]


def dice_attacks(kind: type[Order], occupy: type[Occupy], **roles: Any) -> list[Usage]:
    def moving_in(values: dict[str, Any], cues: Mapping[str, str]) -> Sequence[Order]:
        """`5 in` is for after the battle. Armies that are to be left behind neither fight nor move in."""
        if cues.get("armies") == "advancing" or values.get("armies") == "min":
            return [occupy(armies=values.pop("armies"))]
        return [occupy(leave=values["keep"])] if cues.get("keep") in ("leave", "leaving") else []

    keep = Role("until losing leaving leave", "- army", of_source=True)
    armies = Role(f"{COUNTING} max advancing", "- army")
    roles = {"armies": armies, "keep": keep, "once": Role("once"), "adjust": moving_in, **roles}
    return [
        *attacking(kind, **roles),
        Usage(
            kind,
            "",
            bare="keep|once",
            finds="source target",
            last_resort=True,
            source=SOURCE,
            target=TARGET,
            **roles,
        ),
    ]


def leaving_some(values: dict[str, Any], cues: Mapping[str, str]) -> Sequence[Order]:
    """`Leave 4 and move the rest` is `leave 4`."""
    if list(cues) == ["leave", "here"] and cues["here"] in ("in", "on"):
        values["armies"] = values.pop("leave")  # They are left in the conquest.
    if "leave" in values and "armies" in values:
        del values["armies" if values["armies"] == "all" else "leave"]
    return []


def occupying(kind: type[Order], **more: Any) -> Usage:
    return Usage(
        kind,
        "occupy move place",
        bare="armies|leave",
        answer_to="attack",
        armies=Role(f"{COUNTING} advancing", "- army"),
        leave=Role("leaving leave until", "- army"),
        here=TARGET,
        origin=Role("from in at on -"),
        **{"adjust": leaving_some, **more},
    )


def fortifying(kind: type[Order], **more: Any) -> list[Usage]:
    route: dict[str, Any] = {
        "source": SOURCE,
        "target": TARGET,
        "armies": SENT,
        "remarks": [Role("via", of="place")],
        **more,
    }
    return [
        Usage(kind, "fortify move reinforce", needs="target", bare="source target", finds="source", **route),
        Usage(
            kind, "place", needs="source target", last_resort=True, **{**route, "target": Role("to on in")}
        ),
    ]


def placing(**more: Any) -> Usage:
    verbs = "place reinforce move build buy mobilize"
    armies = ARMIES._replace(cues=f"{ARMIES.cues} reaching")
    return Usage(Place, verbs, bare="territory armies", finds="armies", territory=SITE, armies=armies, **more)


CLAIMING = Usage(Claim, "choose", bare="territory", territory=SITE)
TRADING = Usage(Trade, "trade play", finds="cards", cards=CARDS, remarks=[ANY_CARD, REWARD])
ENDING = Usage(End, "end")
REPLANNING = Usage(Replan, "replan")
PLAN_VERBS = {
    "replan": "(scrap|clear|cancel|drop|reset|redo) [my|the] [whole|old] plan|start (over|afresh) $"
}
COMMON_USAGES = (CLAIMING, ENDING, PASSING, RESIGNING)

VERBS = {
    "trade": (
        "cash|cash in|trade in|turn in|hand in|exchange|redeem|swap|cash out|submit|sell|change|give"
        "|hand over|convert|give in|present|tender|relinquish"
        "|(hand|turn|cash|trade|give) (it|them|em|those|these|that) in"
    ),
    "attack": "raid",
    "occupy": (
        "advance|push|follow up|follow|enter|occ|occupation|(go|move|advance|march|send|walk) in $"
        "|take possession [of]"
    ),
    "fortify": (
        "fort|fortification|forti|free move|maneuver|manoeuvre|regroup|consolidate|reinforcement move"
        "|(tac|tactical|strategic) move"
    ),
}
NOUNS = {
    "set": "sets|trio|triple|set of cards|matching set|three of a kind",
    "army": "token|tokens|counters|figure|figures|pawn|pawns|cubes|infantry|infantrymen|inf|tanks",
}
SYNONYMS = {
    "": "[with|using|rolling] [the] (3|three|max|maximum|all|full) dice|(take|draw"
    "|collect|get|gimme|give me|claim)"
    " [a|my|the|me a] [risk|territory|conquest] card $|card please|card spot|card (pls|plz)",
    "fortify": "free move|final move",
    "trade": "set in $",
}
IDIOMS = {
    # Turn my cards in. Surrender the joker. The armies for my Peru card.
    "'hand/'handing/'turn/'turning {what: the/a? number? (card|set|place|joiner)+} in $": "trade {what}",
    "^ ('cards in|'set) $": "trade",
    "'cash/'trade the number in $": "trade",
    "^ ('stack|'pile|!mobilize~!place~!build) on/in/to? {where: place} $": "place all on {where}",
    "^^ !attack {target: place} via {stop: place} $$": "attack {stop} then {target}",
    "^^ {card: !play? the? place} 'one $$": "{card} card",
    "^^ {what: card~noun} 'time $": "play {what}",
    "^^ !place? {what: number army?} on/in/to each/'every the? number? $$": "place {what} on my lands",
    ",? leave/leaving? min {count: number} army? left $": ", stop at {count}",
    "^ onward to {targets: place (, place)* and place} $$": "onward attack {targets}",
    "^ {start: verb?} all them? ,? save (?=number)": "{start} all but",
    "'more & ^^ 'one/'1 $$": "roll again",
    # Let's try Peru.
    "'try 'lets/'let-us/'let-me/'ill/'will & ^^ {where: place} $$": "take {where}",
    # Cash Peru-Brazil-joker, where a hyphen has been taken for a `to` with no spelling.
    "' & {a: !trade the? place/card~noun} '? {b: place/card~noun} '? (?=place/card~noun)": "{a}, {b},",
    # Take Peru and hold it with 5.
    "and 'hold/'garrison/'settle/'secure (it with {count: amount"
    " army?}|{sum: amount army?} there) $": "and move in {count} {sum}",
    "!resign (?=the/a? number? (place/card joiner*)* card/set)": "trade",
    "the? number? army for/from the {what: place? card+} $": "play {what}",
    "^ !play? {what: the? place? card+} for number army? {where: to/on/in"
    " place}": "play {what}, place all {where}",
    "the 'card for {where: place}": "{where} card",
    # Sweep through Peru, Brazil and Egypt from Mexico. Go through Peru from Mexico.
    "!attack/!move via {targets: place (, place)* and place} {source: from"
    " place}": "{source} attack {targets}",
    "!attack/!move via (?=place (from place)? $)": "attack",
    # Peru - Brazil - Egypt.
    "{where: place} - (?=place ($|with))": "{where} to",
}
REINFORCEMENTS = Phase(
    "reinforce",
    "reinforcement|reinforcements|reinf|reinfs|deploy|deployment|deployments"
    "|deploys|place|placement|placements"
    "|r|d|reinforcing|placing|draft|drop|drops|armies|troops|new armies|mods|mobilize"
    "|mobilise|mobilization|mobilisation",
    "place",
)
ATTACKS = Phase(
    "attack",
    "attacks|attacking|assault|assaults|combat|battle|battles|invasion|invasions|invade|atk|att|a|offensive",
    "attack",
)
FORTIFICATION = Phase(
    "fortify",
    "f|fort|forts|fortification|fortifications|fortifying|fortifies|move|moves|movement"
    "|free move|maneuver|manoeuvre"
    "|reinforce|reinforcement|reinforcements|redeploy|redeployment|final move|troop movement|regroup",
    "fortify move reinforce",
    close=End(),
)
CARD_PHASE = Phase(
    "cards",
    "card|set|sets|trade|trades|trade in|cash|cash in|cards in|card trade|spoils|card play",
    "trade play",
)
MOVING_IN = Phase("occupy", "advance|advances|move in|occupation", "occupy")
DICE_NOT_CHOSEN = {
    "dice": "An attack rolls a die for each army that it is made with, up to three. Say how many armies."
}


class ClassicDialect(Dialect):
    verbs: ClassVar[Mapping[str, str]] = VERBS
    nouns: ClassVar[Mapping[str, str]] = NOUNS
    synonyms: ClassVar[Mapping[str, str]] = SYNONYMS
    idioms: ClassVar[Mapping[str, str]] = IDIOMS
    names: ClassVar[Mapping[str, Mapping[str, str]]] = {
        "card": {"joker": "wild card|wild cards"},
        "place": {EVERY_PLACE: EVERY_PLACE},
    }

    def tidy(self, lines: Sequence[str]) -> Sequence[str]:
        return list(map(with_growth_as_amounts, lines))

    def meant_by(self, view: View[VisibleWorld], name: str) -> Sequence[str]:
        return view.visible.held_by(view.seat or "")

    def has_unsettled_orders(self, view: View[VisibleWorld]) -> bool:
        return 0 < view.visible.to_place < view.visible.income(view.seat or "")

    def forces(self, view: View[VisibleWorld], place: str) -> int | None:
        return None if place in view.visible.unseen else view.visible.lands[place].armies


class PlainDialect(ClassicDialect):
    usages = (
        placing(),
        TRADING,
        occupying(Occupy),
        *dice_attacks(Attack, Occupy),
        *fortifying(Fortify),
        REPLANNING,
        *COMMON_USAGES,
    )
    verbs: ClassVar[Mapping[str, str]] = {**VERBS, **PLAN_VERBS}
    phases = (CARD_PHASE, REINFORCEMENTS, ATTACKS, MOVING_IN, FORTIFICATION)
    not_chosen: ClassVar[Mapping[str, str]] = DICE_NOT_CHOSEN
