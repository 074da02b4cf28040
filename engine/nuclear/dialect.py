"""The everyday words of Nuclear."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from engine.classic import dialect as classic
from engine.classic.orders import Attack, Fortify, Occupy
from engine.core.dialect import SITE, SOURCE, SPARING, TARGET, Phase, Role, Usage
from engine.core.orders import Order, Share
from engine.nuclear.orders import Arm, Intercept, Nuke

_COUNTED_NUKES = re.compile(r"(?<![^\W_])(\d)n\b", re.I)
"""`2N`."""
NUKES = Role(SPARING, "- nuke time")
NAMED_NUKES = Role(SPARING, "nuke")
LAUNCH: dict[str, Any] = {"source": SOURCE, "target": TARGET}
PLEDGES = Role("from in with at -", "- nuke army")
THREATENED = Role("at on to for -")


def _pledging(values: dict[str, Any], cues: Mapping[str, str]) -> Sequence[Order]:
    """`Shoot both down from Egypt` gives the number apart from the place."""
    if "pledges" in values and "nukes" in values:
        nukes = values["nukes"]
        pledges = values["pledges"]
        if nukes == "all":
            del values["nukes"]
        elif isinstance(nukes, int) and len(pledges) == 1 and pledges[0].count in (1, nukes):
            values["pledges"] = (Share(values.pop("nukes"), pledges[0].name),)
    return []


_INTERCEPTING: list[dict[str, Any]] = [
    {"pledges": PLEDGES},
    {"nukes": NUKES},
    {"pledges": PLEDGES, "nukes": NUKES, "adjust": _pledging, "last_resort": True},
]


class NuclearDialect(classic.ClassicDialect):
    usages = (
        classic.placing(),
        Usage(Arm, "arm", finds="territory", territory=SITE, nukes=NUKES),
        Usage(
            Arm,
            "place build buy reinforce move",
            needs="nukes",
            bare="nukes territory",
            territory=SITE,
            nukes=NAMED_NUKES,
        ),
        Usage(Arm, "nuke", last_resort=True, territory=Role("in on to"), nukes=NUKES),
        classic.TRADING,
        classic.occupying(Occupy),
        *classic.dice_attacks(Attack, Occupy),
        Usage(Nuke, "nuke", finds="source", nukes=NUKES, **LAUNCH),
        Usage(
            Nuke,
            "attack move place play",
            needs="nukes",
            bare="nukes",
            finds="source",
            nukes=NAMED_NUKES,
            **LAUNCH,
        ),
        *classic.fortifying(Fortify),
        Usage(Intercept, "intercept", pledges=PLEDGES, here=THREATENED),
        Usage(Intercept, "intercept", needs="nukes", nukes=NUKES, here=THREATENED),
        *(
            Usage(
                Intercept,
                "intercept nuke play stop",
                bare="nukes|pledges",
                answer_to="question",
                here=THREATENED,
                **roles,
            )
            for roles in _INTERCEPTING
        ),
        classic.REPLANNING,
        *classic.COMMON_USAGES,
    )
    phases = (
        classic.CARD_PHASE,
        classic.REINFORCEMENTS,
        Phase("arm", "arming|build|builds", "arm"),
        Phase(
            "nuke",
            "n|nukes|launch|launches|strike|strikes|salvo|missiles|nuclear|nuclear (strike|strikes)",
            "nuke arm",
        ),
        Phase("intercept", "interception|intercepts|reaction|response|defence|defense", "intercept"),
        classic.ATTACKS,
        classic.MOVING_IN,
        classic.FORTIFICATION,
    )
    verbs: ClassVar[Mapping[str, str]] = {
        **classic.VERBS,
        **classic.PLAN_VERBS,
        "arm": "equip|stockpile|silo",
        "nuke": (
            "launch|fire|bomb|lob|shoot|fire off|let fly|glass|obliterate|vaporize|vaporise|blow up"
            "|detonate|unleash|rain|rain down|let loose|aim|irradiate|light up|looses|incinerate|nk"
        ),
        "intercept": (
            "(shoot|take|knock|bring) [it|them|that|this|one] down|block|counter|defend|interception|int"
            "|shoot (it|them)|stop (it|them|that)|(shoot|blow|knock) (it|them) out of the sky|pledge|abm"
            "|protect|scramble|shoot [it|them] out|send up|meet|swat|rise"
        ),
    }
    nouns: ClassVar[Mapping[str, str]] = {
        **classic.NOUNS,
        "nuke": "nukes|missile|missiles|warhead|warheads|bomb|bombs|icbm|icbms|rocket"
        "|rockets|interceptor|interceptors"
        "|(nuclear|atomic|atom) (weapon|weapons|bomb|bombs|missile|missiles|warhead|warheads|strike)"
        "|salvo|arsenal",
    }
    synonyms: ClassVar[Mapping[str, str]] = {
        **classic.SYNONYMS,
        "my": "incoming",
        "intercept": "(rise|go up) to meet (it|them)",
        "intercept all": "shoot (both|them both|them all|all) down",
        "no nuke": (
            "(save|keep|hold|saving|keeping|holding|conserve|conserving|preserve|retain) (my|the|our) [own]"
            " (nuke|nukes|missile|missiles|interceptors) [for later|for now|for myself]"
        ),
        "": classic.SYNONYMS[""] + "|(press|push|hit|pressing) the [big] [red] button",
    }
    idioms: ClassVar[Mapping[str, str]] = {
        **classic.IDIOMS,
        "not 'waste/'spend/'use/'burn the/a? nuke (on/for the/it/them)? $": "not intercept",
        "^ the nuke left (in the? 'silos/'silo/'their+)? $": "no nukes",
        "'knock/'take-out/'knock-out them? both them? (?=with|from|$)": "intercept 2",
        "{order: stop/!intercept number} and 'let? the? (!pass|via|unknown|!move)+ $": "{order}",
        "'shoot-them-down/'stop-them/'knock-them-down with? (the nuke)? from/in"
        " {where: place} $": "intercept all {where}",
        "{count: number} 'nuclear/'atomic/'nuclears (?=cue)": "{count} nukes",
        "'double !nuke": "nuke with 2",
        "^ 'take it/them $$": "let it land",
        # Turn 2 of my armies into nukes.
        "'turn/'convert/'make/'take/'taking/'use/'change/'spend/'exchange/'swap/'upgrade {count: amount}"
        " (the number?)? army? to/by/for/on? a? nuke": "build {count} nukes",
        "'turn/'convert/'change/'exchange/'swap/'upgrade/'trade a army to/for a nuke": "build 1 nukes",
        "'empty the {source: place} 'silo/'silos": "nuke from {source} with all",
        "'order a nuke (?=on/at/against place)": "nuke",
        "'use/'fire/'launch the/a nuke to stop/!intercept {count: amount/both} them? $": "intercept {count}",
        "{count: amount} (the? army)? ('take by|'convert/'turn to) a? nuke": "build {count} nukes",
        "^ !place/!buy? {count: amount} (them|the number?)? army? (to? be|by) a?"
        " nuke/!nuke": "build {count} nukes",
        # Use the missile in India to stop one of them.
        "'use/'fire/'launch/'send the/a nuke {where: in/from place} to"
        " stop/!intercept {count: amount/both} them?": ("intercept {count} {where}"),
        "'use/'fire/'launch/'send {force: (the|a|both|amount|nuke|place|in|from|and)+} to stop/!intercept"
        " amount/both? (the? nuke|it|them)? $": "intercept with {force}",
        # …and keep them in Peru.
        "{nukes: !build/!buy/!arm amount/a nuke} joiner (be|to|leave|!place|!arm|unknown)* it/them?"
        " {where: in/on/at place} $": "{nukes} {where}",
        # Shoot both of them down with my nukes in Peru.
        "!intercept all number (them|nuke)? $$": "intercept all",
        "!intercept all with the nuke {where: in/from place}": "intercept all {where}",
        "{verb: !intercept/!nuke} {count: both/amount} them? with the nuke {where: in/from place}": (
            "intercept {count} {where}"
        ),
    }

    not_chosen: ClassVar[Mapping[str, str]] = classic.DICE_NOT_CHOSEN

    def tidy(self, lines: Sequence[str]) -> Sequence[str]:
        return [_COUNTED_NUKES.sub(r"\1 nukes", line) for line in super().tidy(lines)]
