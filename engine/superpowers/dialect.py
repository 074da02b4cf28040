"""The everyday words of Superpowers."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar

from engine.core.dialect import (
    COUNTING,
    PASSING,
    RESIGNING,
    SITE,
    SOURCE,
    SPARING,
    TARGET,
    WHAT,
    Dialect,
    Phase,
    Role,
    Usage,
)
from engine.core.orders import Order, Pass
from engine.core.view import Trail, View
from engine.superpowers import orders
from engine.superpowers.board import LSTARS
from engine.superpowers.movement.routes import AIR, LAND, SEA
from engine.superpowers.planning import CHOSEN_STAGES
from engine.superpowers.view import VisibleWorld

_STAGE_ACCEPTED = re.compile(r"\b(stage \d)\W{1,6}(?:yes|y|in|play|playing|i'?m in)\b(?! \w)", re.I)
"""`Stage 4: yes`."""
_STAGE_HEADING = re.compile(r"^[\W_]*(?:\[b\])?stage ([3-7])[*_]*(?:\[/b\])?:", re.I)
_STAGE_NAMES = {str(stage): name for name, stage in CHOSEN_STAGES.items()}
FORCES = "- army armies navies"
MONEY = Role("- for with on to", "- money loan")
COUNT = Role(SPARING, "- army")
SENT = Role(SPARING, FORCES, of_source=True)
CARDS = Role("max with for to until -", "card")
SATELLITES = Role("- at with on", LSTARS)
GUESTS = Role("- with", "army")
RIVAL = Role("- with against on at to from")
GOODS = Role("- with x on for leaving leave", FORCES)
_NUKE = (
    "(nuclear|atomic|atom) (bomb|bombs|missile|missiles|weapon|weapons|warhead|warheads)"
    "|warhead|warheads|icbm|icbms|bombs|bomb"
)
_IF_PRICE = (
    "[but] [only] (if|as long as|so long as|provided|provided that|providing) (the price is|price is|its|it"
    " is|theyre|they are|it costs|they cost|i get|i can get|they fetch|it fetches)"
)
_SPELT = {
    3: "stage three|third stage",
    4: "stage four|fourth stage",
    5: "stage five|fifth stage",
    6: "stage six|sixth stage",
    7: "stage seven|seventh stage",
}
_OIL = "petrol|petroleum|crude|fuel"
_MINERALS = "mins|ore|metal|metals"
ROUTE: dict[str, Any] = {
    "source": SOURCE,
    "target": TARGET,
    "count": SENT,
    "carrying": Role("carrying", FORCES),
}


def _joining_attack(values: dict[str, Any], cues: Mapping[str, str]) -> Sequence[Order]:
    """`I'll attack this cycle`, with no target yet."""
    values["stage"] = "attack"
    return []


class SuperpowersDialect(Dialect):
    usages = (
        Usage(orders.Borrow, "borrow", amount=MONEY, remarks=[Role("- for", "loan")]),
        Usage(orders.Borrow, "buy", bare="amount", amount=Role("- for", "loan")),
        Usage(orders.Repay, "repay", amount=MONEY, remarks=[Role("- on to from", "loan")]),
        Usage(orders.Idle, "idle", company=WHAT._replace(cues=f"{WHAT.cues} leave")),
        Usage(orders.Disband, "disband idle", place=Role("in at from on -"), unit=WHAT, count=COUNT),
        Usage(orders.Play, "play choose join", bare="stage", stage=WHAT),
        Usage(orders.Play, "attack", answer_to="question", finds="stage", adjust=_joining_attack),
        Usage(
            orders.Sell,
            "sell",
            bare="good count neutral|limit",
            good=GOODS,
            count=COUNT,
            neutral=Role("to in"),
            limit=Role("at min for until", "- money"),
        ),
        Usage(
            orders.Buy,
            "buy",
            bare="good count neutral|limit",
            good=GOODS,
            count=COUNT,
            neutral=Role("from in"),
            limit=Role("at max for to until", "- money"),
        ),
        Usage(orders.Prospect, "prospect", good=WHAT, cards=CARDS._replace(nouns="- card")),
        Usage(orders.Research, "research prospect", weapon=WHAT, cards=CARDS._replace(nouns="- card")),
        Usage(
            orders.Build,
            "build buy place reinforce",
            bare="what count",
            what=SITE._replace(cues=f"{SITE.cues} with"),
            unit=WHAT,
            count=COUNT,
        ),
        Usage(orders.Move, "move reinforce", bare="source target", finds="source", way=WHAT, **ROUTE),
        Usage(
            orders.Attack,
            "attack occupy",
            bare="source target",
            finds="source target",
            against=Role("against"),
            air=Role(AIR),
            times=Role("- for max x to", "time"),
            keep=Role("until losing", FORCES, of_source=True),
            occupy=Role("advancing", FORCES),
            **ROUTE,
        ),
        # “x3” may as well count the battles as the armies.
        Usage(
            orders.Attack,
            "attack",
            needs="times",
            bare="source target",
            finds="source",
            times=Role("x", "-"),
            keep=Role("until losing", FORCES, of_source=True),
            **ROUTE,
        ),
        Usage(
            orders.Attack,
            "move",
            needs="target",
            finds="source",
            **{**ROUTE, "target": Role("at against to")},
            last_resort=True,
        ),
        Usage(orders.Move, "occupy", needs="target", finds="source", last_resort=True, way=WHAT, **ROUTE),
        Usage(orders.Nuke, "nuke", targets=Role("- at on to with x against", "- nukes time")),
        Usage(orders.Clash, "clash", rival=RIVAL, remarks=[Role("- with", of="weapon")]),
        Usage(orders.Clash, "attack", needs="remark", rival=RIVAL, remarks=[SATELLITES]),
        Usage(
            orders.Blast,
            "nuke",
            needs="remark",
            rival=RIVAL,
            count=Role(COUNTING, "- nukes"),
            remarks=[SATELLITES],
        ),
        Usage(orders.Blast, "blast", rival=RIVAL, count=Role(COUNTING, "- nukes")),
        Usage(orders.Screen, "screen", places=SITE, remarks=[Role("- with", of="weapon")]),
        Usage(Pass, "stay", answer_to="question", here=Role("- in at"), remarks=[GUESTS]),
        Usage(orders.Retreat, "retreat", answer_to="question", here=Role("- from"), remarks=[GUESTS]),
        Usage(orders.Assist, "assist", answer_to="question", here=Role("-"), remarks=[GUESTS]),
        Usage(orders.Done, "end"),
        Usage(orders.Onward, "onward"),
        Usage(orders.CancelOnward, "unplan"),
        Usage(orders.Cancel, "cancel", number=Role("-")),
        Usage(
            orders.Offer,
            "offer",
            partner=Role("- to with"),
            gives=Role("-"),
            wants=Role("for"),
            payment=Role("-", "- money"),
            price=Role("for at", "- money"),
            needs="gives|wants|payment",
        ),
        Usage(
            orders.Offer,
            "sell",
            last_resort=True,
            partner=Role("- to"),
            gives=Role("-"),
            wants=Role("for"),
            price=Role("for", "- money"),
            needs="gives wants|price",
        ),
        Usage(orders.Accept, "accept", finds="partner", partner=RIVAL, remarks=[Role("- to", "deal")]),
        Usage(orders.Reject, "reject", finds="partner", partner=RIVAL, remarks=[Role("- to", "deal")]),
        PASSING,
        Usage(Pass, "end", answer_to="question", last_resort=True),
        RESIGNING,
    )
    phases = (
        Phase("loan", "loans|bank|banking|finance|finances|accounts|salaries|upkeep|payday", "borrow"),
        Phase("sell", "sales|sale|sells|selling|market|s", "sell"),
        Phase(
            "attack",
            "attacks|combat|battles",
            "attack",
            close=orders.Done(),
            waives=("offensive", "war_planning"),
        ),
        Phase(
            "nuke",
            "nukes|launch|launches|strike|strikes|[first|next] wave|salvo|(icbms|missiles) [away]",
            "nuke",
        ),
        Phase("occupy", "occupation", "occupy"),
        Phase("move", "moves|movement|movements", "move"),
        Phase("build", "bld|builds|building|production|construction", "build"),
        Phase("prospect", "prospecting", "prospect"),
        Phase("buy", "buys|buying|purchase|purchases|b", "buy"),
    )
    verbs: ClassVar[Mapping[str, str]] = {
        "borrow": (
            "loan|(take|get|take out|take up|contract|obtain|request|raise|want|need) [a|another] [bank|new]"
            " loan|lend me|loan me"
            "|arrange|ask [for]|take out|apply [to the bank] for|draw|require [a] loan"
            "|(increase|extend|raise) (my|the|our) (loan|debt|credit) by|[take] another loan"
        ),
        "repay": (
            "pay (back|off|down)|payback|pay|settle|clear|return|repayment|give back"
            "|(reduce|cut|lower) (my|the|our) (debt|loan) by|discharge|redeem|reimburse|wipe out|write off"
            "|square|pay the bank [back]|retire|(reduce|cut|lower) what (i|we) owe by|send the bank"
            "|give the bank"
        ),
        "idle": (
            "mothball|unpaid|shut down|shut|close|close down|suspend|shutter|stop paying|switch off"
            "|turn off|sit idle|stay idle|stand idle|furlough|pause|lie idle|go idle"
            "|withhold (the salary|the wages|pay) (of|from)"
        ),
        "disband": (
            "dismiss|scrap|demobilize|demobilise|remove|decommission|scuttle|get rid of|stand down|lay off"
            "|cut|retire|discharge|pay off|let go [of]|sack|dissolve|break up|send home|muster out|eliminate"
        ),
        "join": (
            "enter|take part in|participate in|sign [me] up for|opt in [to|for]|reserve|put me down for"
            "|put me in [for]|bid for|yes to|i intend to play"
        ),
        "sell": (
            "get rid of|dump|unload|offload|sell off|flog|export|liquidate|dispose of|part with"
            "|put up for sale|cash (out|in)|ditch|trade in|auction|make [a] sale of|put on the market"
        ),
        "buy": "import|stock up on|restock|top up|lay in|replenish|stockpile",
        "prospect": (
            "drill|explore|search|dig|look|mine|hunt|survey|find|try to find|scout"
            "|go (mining|drilling|prospecting)"
        ),
        "research": "develop|invent|discover|r & d|(begin|start|commence) (work|research) (on|into)|work on",
        "move": "sail|ship|ferry|transport|load|land|embark|convoy",
        "nuke": (
            "launch|fire|bomb|drop|shoot|lob|aim|let fly|unleash|(nuclear|missile|atomic) (strike|attack)"
        ),
        "attack": "drop|respond|counter",
        "occupy": "move in $",
        "clash": "duel|(space|star|satellite) (battle|war|duel)",
        "blast": "blast",
        "screen": "intercept|shoot [it|them] down|shield|protect|defend|block",
        "stay": "stay (put|out|and fight|and defend|out of it)|remain|keep out [of it]",
        "retreat": "evacuate|pull out|get out|flee|withdraw",
        "assist": "help [out]|join in|join (the|their|its) (war|invasion)",
        "cancel": "take back",
        "onward": "onwards|(on to|for) the next (cycle|window) $",
        "unplan": "(cancel|drop) [my|the] (later plans|later orders|plans ahead)|cancel (onward|ahead)",
        "offer": "give|trade|propose|swap|gift|pay",
        "accept": "agree [to]",
        "reject": "refuse|turn down|decline",
        "end": "seal|ready|submit|lock in",
        "build": "bld|launch",
    }
    nouns: ClassVar[Mapping[str, str]] = {
        "money": "m|mil|million|millions|dollars|bucks|cash|usd|mill|mn",
        "loan": "loans|debt|debts|credit|what i owe|(that|which) i owe|i owe|principal",
        "deal": "offer|trade|proposal",
    }
    flags: ClassVar[Mapping[str, str]] = {}
    names: ClassVar[Mapping[str, Mapping[str, str]]] = {
        "stage": {
            name: f"{name} stage|stage {stage}|{_SPELT[stage]}" for name, stage in CHOSEN_STAGES.items()
        },
        "place": {"Russia": "moscow", "Eastern USA": "washington", "British Isles": "london|britain|england"},
        "power": {"USA": "america|americans|uncle sam"},
        "weapon": {"nukes": _NUKE},
        "ware": {"nukes": _NUKE, "oil": _OIL, "minerals": _MINERALS},
        "resource": {"oil": _OIL, "minerals": _MINERALS},
        "way": {
            LAND: "by (land|foot|road)|overland|on foot",
            AIR: "by (air|plane|airplane|airlift)|air",
            SEA: "by (sea|ship|boat|convoy)",
        },
        "unit": {
            "armies": "army|armies|troop|troops|soldiers|men|infantry|arm|arms|division|divisions",
            "navies": "boat|boats|warship|warships",
        },
    }
    only_declared = ("stage", "way")
    synonyms: ClassVar[Mapping[str, str]] = {
        "idle": (
            "(dont|do not|wont|will not|not|not going to) (pay|paying|fund) [for]"
            "|(no|skip) (pay|salary|salaries) [for]|(wont|will not) be paying"
            "|(no|skip|withhold) [the] (wages|wage) for|(skip|stop) paying"
        ),
        "move by air": "fly|flies|flew|flown|flying|airlift|airlifting|airlifted",
        "attack by air": (
            "airborne|airdrop|air drop|paradrop|airborne (attack|assault|invasion)"
            "|air (assault|attack)|parachute"
        ),
        "1 time": "once",
        "min": (
            "[but] (not|never) [for] (less|below|under|lower) [than|of] #"
            "|[but] only (above|over|for more than|at or above) #"
            f"|{_IF_PRICE} (at least|no (less|lower) than|not (below|under)|above|over) #"
            "|unless (the price is|its|it is|it drops|it falls) (below|under) #"
            "|(as long as|so long as|while) the price stays (above|over) #"
            "|[but] stop if [the] price (drops|falls|goes) (below|under) #"
        ),
        "max": (
            "[but] (not|never) [for] (more|above|over) [than|of] #|[but] only (below|under|for less than) #"
            "|[but] (not|no) (more expensive|dearer) than|stop after|(give|giving) up after|at up to"
            "|(paying|turning|turning over|flipping|flip) [up to|no more than|at most|max|maximum]"
            f"|{_IF_PRICE} (at most|no (more|higher) than|not (above|over)|below|under) #"
            "|unless (the price is|its|it is|it costs|it goes) (above|over|more than) #"
            "|[but] stop if [the] price (rises|goes) (above|over) #"
        ),
        "at": f"{_IF_PRICE} #|lim|(if|provided|as long as|so long as) the price (holds|stays) at #",
        "no attack": (
            "no (counter|counterattack|retaliation|response)|no (war|ca|reply|fighting)"
            "|(keep|keeps) the peace|(decided|chosen) not to attack"
        ),
        "end": (
            "(im|i am) done attacking|no more (attacks|attacking)"
            "|(that|this) (ends|completes|concludes) my attacks|nothing (from|for) me"
            "|[just] pay [all] [my|the] (salaries|wages|upkeep) and nothing (else|more)"
        ),
        "join": "count me in [for]|im in for|in for",
        "yes": "(im|i am) (in|playing [it]) $",
        "attack again": "once more|one more (time|round|roll|battle)",
        "": (
            "(on|to|from|at) the [open|world] market"
            "|(at|for) [the] (market|current|going|any|best|prevailing) (price|rate)|from the bank"
            "|per unit|(to|from) the bank|or (more|less|better|higher|lower|above|below)"
            "|(barrels|units|tons|bushels|loads|stock|stocks|stockpile|supply|supplies|reserves|store) of"
            "|company|conventional|pay (all|everything|everyone) $"
            "|pay [all] [my|the] (salaries|wages|upkeep)|off the market|(on|to|from|at) market"
            "|(at|for) (whatever|what) (it fetches|they fetch|it costs|they cost|the price is|i can get)"
            "|at market|(to|for|in) (my|the|our) (arsenal|stockpile|stock|stocks|stores|silos)"
            "|(into|for) (cash|money) $|on the open market|[at|@] mkt|at whatever price"
            "|the unit $|(the|a) (barrel|ton) $|drop of"
        ),
        "borrow": (
            "(could|can|would|will|may) the bank (lend|loan|give|advance) me|ask [to] the bank [for]"
            "|(go|turn) to the bank for"
        ),
        "research nukes": (
            "(start|begin|launch|open) (a|my|the|our) (nuclear|atomic) (program|programme|project)"
        ),
        "join attack stage": "(i intend|i mean|i plan) to attack this cycle|i choose war",
    }
    idioms: ClassVar[Mapping[str, str]] = {
        # At 200 a unit.
        "{price: number money?} a 'unit": "{price}",
        # All my grain but 1.
        "all the? {what: good} ,? 'but/leaving/leave {count: number} $": "all but {count} {what}",
        "{verb: !sell} the? {what: good} 'down-to {count: digit} $": "{verb} all but {count} {what}",
        "{verb: !buy} the? {what: good} by/with {count: number} $": "{verb} {count} {what}",
        "!repay the? loan all": "repay all",
        "^^ 'need {what: a? number loan/money}": "borrow {what}",
        "^^ 'need a? loan for? {sum: number money?} $": "borrow {sum}",
        "{count: number} the number loan": "{count}",
        "'from-the-bank & ^^ 'need/'ask? 'another? {what: number money?} $": "borrow {what}",
        "'on-the-market/'to-the-market/'on-the-open-market/'on-the-world-market & !place/!offer the?"
        " (?=amount)": "sell",
        "^^ 'nothing from/for power/seat $$": "nothing",
        "{order: !sell amount good} 'limit": "{order} at",
        "^ (!move|!offer|'supply) {what: amount good} to/for {who: place}": "sell {what} to {who}",
        "^ !offer/'supply {who: place} with? {what: amount good}": "sell {what} to {who}",
        "'from-the-market/'off-the-market & ^^ 'need? {what: amount good} $": "buy {what}",
        "'from-the-bank & ^^ 'take/'get/'draw {what: number money?} $": "borrow {what}",
        "'to-the-bank & ^^ !move? {what: number money?} !move? $": "repay {what}",
        "'pay {sum: number money?} the loan": "repay {sum}",
        "^ {what: good} ~joiner~verb* joiner {order: !sell/!buy number} $$": "{order} {what}",
        "!attack the? power in (?=place)": "attack",
        "^ {what: amount =nukes} each for/on/at": "launch {what} each at",
        "{what: amount/a =nukes} 'fall/'falls/'fall-on/'fall-upon/'rain on?": "launch {what} at",
        "^^ 's (?=amount good)": "sell",
        "^^ 'b (?=amount good)": "buy",
        "{what: good} ,? 'min (?=number~digit)": "{what} at least",
        "{what: good} , the? min/max be? {limit: number~digit money?} $": "{what} at {limit}",
        # Short for minerals, where it can't be short for minimum.
        "'min (?=digit $)": "minerals",
        "{count: digit} 'min": "{count} minerals",
        "^ !place? {what: amount the? good} be? for 'sale": "sell {what}",
        # Iran can have 4 oil. Sell Iran 4 oil.
        "^ {who: place} should? 'have/'gets/'buy/'buys/'takes {what: amount"
        " the? good} from?": "sell {what} to {who}",
        "{verb: !sell} {who: place} {what: amount good}": "{verb} {what} to {who}",
        "^^ {what: 'navy/'army in/at the? place} $$": "build 1 {what}",
        "'new & ^^ a? {what: unit in/at/on the? place}": "build 1 {what}",
        "^^ 'start/'begin? on? (=nukes|'nuke|'nuclear) 'research": "research nukes",
        "^^ 'start/'begin? on? =L-stars 'research": "research L-stars",
        "'to-market/'to-the-market & ^^ !move? {what: amount good}": "sell {what}",
        "'into-cash/'into-money & ^^ 'convert? {what: amount the? good}": "sell {what}",
        "{limit: number money?} 'minimum $": "at {limit}",
        "('knock|!place|!offer|'take) {sum: number money?} from/to/against/on the loan": "repay {sum}",
        "'flip/'turn/max {count: max? number card} (unknown|!prospect)? for"
        " the? (?=resource)": "prospect {count} for",
        "'try-for (?=weapon)": "research",
        "'fire (?=number unit in)": "disband",
        "^ =L-stars (?=!clash)": "",
        # The number counts armies, not the air.
        "with {count: number} (?==air)": "with {count} armies",
        "^^ 'stay {where: (in/at place)?} $$": "stay put {where}",
        "^^ 'leave {where: place?} $$": "evacuate {where}",
        "^ verb? a (?=!clash/!nuke)": "",
        # A nuke on Iberia. Hit Iberia with a nuke.
        "^ verb {where: place} with {what: amount/a/the =nukes} $": "launch {what} at {where}",
        "^ {where: place} 'gets {what: amount/a =nukes} $": "launch {what} at {where}",
        "^^ {what: amount/a? =nukes} for {where: place} $$": "launch {what} at {where}",
        "^ (!move/!place/'use)? {what: amount/a =nukes} (?=on/at/against place)": "launch {what}",
        "^ (!move/!place) {what: amount/a =nukes} (?=to place)": "launch {what}",
        # My L-star against the Soviet L-stars. Two nukes at China's L-star.
        "(verb|'use)? the/a amount? =L-stars (to verb|against/at/on) the? {who:"
        " power} =L-stars?": "clash {who}",
    }

    def tidy(self, lines: Sequence[str]) -> Sequence[str]:
        accepted = (_STAGE_ACCEPTED.sub(r"play \1", line) for line in lines)
        return [_STAGE_HEADING.sub(lambda found: f"{_STAGE_NAMES[found[1]]}:", line) for line in accepted]

    def forces(self, view: View[VisibleWorld], place: str) -> int | None:
        force = view.visible.force(view.seat or "", place)
        return force.navies or force.armies

    def has_unsettled_orders(self, view: View[VisibleWorld]) -> bool:
        return bool(view.visible.plan)

    def selves(self, view: View[VisibleWorld]) -> Collection[str | None]:
        return (view.seat, view.visible.name_of(view.seat or ""))

    def last_attack(self, view: View[VisibleWorld]) -> Trail | None:
        """A sealed plan is written as if its attacks will succeed."""
        planned = [order for order in view.visible.plan if isinstance(order, orders.Attack) and order.source]
        if planned and view.seat and planned[-1].source:
            return Trail(view.turns, view.seat, "conquered", planned[-1].source, planned[-1].target)
        return super().last_attack(view)

    def sources(
        self, view: View[VisibleWorld], kind: type[Order], draft: Mapping[str, Any]
    ) -> Sequence[str] | None:
        return list(view.visible.deployed(view.seat or ""))
