"""The everyday words of the world war, its players' shorthand, and TripleA's names."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar

from engine.core.dialect import (
    COUNTING,
    PASSING,
    RESIGNING,
    SITE,
    SOURCE,
    TARGET,
    WHAT,
    Dialect,
    Phase,
    Role,
    Usage,
    all_there_are,
)
from engine.core.orders import Order
from engine.core.view import View
from engine.worldwar import orders, triplea, units
from engine.worldwar.board import CAPITALS, SOVIET_UNION, ZONES, zone_number
from engine.worldwar.economy.research import TOKEN_PRICE
from engine.worldwar.movement.routes import steps_from
from engine.worldwar.movement.staying import could_stay
from engine.worldwar.shorthand import spelt_out
from engine.worldwar.view import VisibleWorld

UNITS = Role("- with by x for on leaving leave without", "- army")
NEW_UNITS = Role("- with by x for on leaving without", "- army")
"""`Leave 2 infantry in Germany` places nothing."""
ROUTE: dict[str, Any] = {"source": SOURCE, "target": TARGET}
MOVE: dict[str, Any] = {
    **ROUTE,
    "units": UNITS,
    "via": Role("via"),
    "power": Role("by"),
    "empty": Role("unladen"),
}
UNSOURCED: dict[str, Any] = {
    "target": Role("to against for -"),
    "units": UNITS,
    "via": Role("via"),
    "power": Role("by"),
    "empty": Role("unladen"),
}
_NO_REPAIRS = re.compile(r"^\W*repairs?\W+(?:none|nil|n/a|no|0)\W*$", re.I)
"""It shares its phase with purchases, and says nothing of them."""
_NUCLEAR_BOMB = "((atomic|atom|nuclear) (bomb|weapon)|a bomb)"
_THE_BOMB = f"the (bomb|nuke|{_NUCLEAR_BOMB})"
_BANKING = "^^ save the? all (the? money)? $$"
BATTLE = Role("in at on for -")
_FLOWN = {
    orders.Raid: units.BOMBER,
    orders.Paradrop: units.BOMBER,
    orders.Escort: units.FIGHTER,
    orders.Rocket: units.AA_GUN,
}


def _as_a_plan(draft: dict[str, Any], cues: Mapping[str, str]) -> Sequence[Order]:
    """One round with a retreat after it is a plan, which doesn't stop for a choice of losses."""
    if draft.get("once") and not draft.get("rounds") and (draft.get("retreat") or draft.get("withdraw")):
        draft["once"] = False
        draft["rounds"] = 1
    return ()


def _banking(values: dict[str, Any], cues: Mapping[str, str]) -> Sequence[Order]:
    """What is banked of the bid goes where all that is left of it would."""
    values["power"] = SOVIET_UNION
    return []


def _sortie(kind: type[Order], verbs: str) -> Usage:
    count = Role(COUNTING, f"- army {units.INFANTRY if kind is orders.Paradrop else _FLOWN[kind]}")
    finds = "source target" if kind is orders.Escort else "source"
    return Usage(kind, verbs, finds=finds, count=count, remarks=[Role("- on at", units.FACTORY)], **ROUTE)


class WorldWarDialect(Dialect):
    usages = (
        Usage(
            orders.Research,
            "research buy",
            needs="tokens|pairs",
            bare="",
            tokens=Role(f"{COUNTING} on for worth", "token dice"),
            pairs=Role(f"{COUNTING} on", "pair"),
        ),
        Usage(orders.Research, "research", tokens=Role(COUNTING), last_resort=True),
        Usage(orders.Chart, "choose", bare="chart", answer_to="question", chart=Role("- on", "- chart")),
        Usage(
            orders.Buy,
            "buy build",
            bare="units",
            units=Role("- with by x on for worth", "- army"),
            remarks=[Role("leave leaving")],
        ),
        Usage(
            orders.Repair,
            "repair",
            finds="territory",
            territory=SITE,
            points=Role(f"{COUNTING} for", "- damage"),
            remarks=[Role("- on at in to", units.FACTORY)],
        ),
        Usage(orders.Move, "move attack land", needs="source", bare="target", **MOVE),
        Usage(orders.Move, "move attack", needs="units", bare="target", finds="source", **UNSOURCED),
        Usage(
            orders.Move,
            "land attack",
            needs="units",
            finds="source",
            **{**UNSOURCED, "target": Role("in on at")},
        ),
        Usage(orders.Move, "place reinforce retreat", needs="source", last_resort=True, **MOVE),
        Usage(orders.Reroute, "reroute", needs="via|empty", via=Role("via"), empty=Role("unladen")),
        _sortie(orders.Raid, "raid"),
        _sortie(orders.Escort, "escort"),
        _sortie(orders.Paradrop, "paradrop"),
        Usage(orders.Rocket, "rocket", finds="source", **ROUTE),
        Usage(orders.Strike, "nuke attack", kind=WHAT, target=TARGET, bases=Role("from with")),
        Usage(orders.Engage, "engage", zone=SITE, remarks=[Role("-", of="unit")]),
        Usage(orders.Ignore, "ignore", zone=SITE, remarks=[Role("-", of="unit")]),
        Usage(orders.Recall, "recall"),
        Usage(orders.Done, "end"),
        Usage(
            orders.Fight,
            "fight attack",
            bare="once|rounds|left",
            place=BATTLE,
            once=Role("once"),
            keep=Role("keeping-one"),
            rounds=Role("- for max", "time"),
            left=Role("until", "- army"),
            retreat=Role("retreating"),
            withdraw=Role("withdrawing"),
            adjust=_as_a_plan,
            losses=Role("losing"),
            remarks=[Role("- for", "- battle")],
        ),
        Usage(
            orders.Retreat,
            "retreat",
            bare="to",
            answer_to="question",
            to=Role("to in retreating -"),
            here=Role("from in"),
            remarks=[Role("- with", "- army battle")],
        ),
        Usage(
            orders.Retreat,
            "move",
            needs="to",
            answer_to="question",
            last_resort=True,
            to=Role("to"),
            here=Role("from"),
            remarks=[Role("-", "- army")],
        ),
        Usage(orders.Retreat, "stop", answer_to="question"),
        Usage(orders.Submerge, "submerge", count=Role(COUNTING, f"- {units.SUBMARINE}")),
        Usage(
            orders.Lose,
            "lose choose",
            bare="units",
            answer_to="question",
            units=Role("- with x on losing", "- army"),
        ),
        Usage(
            orders.Intercept,
            "intercept",
            bare="count",
            answer_to="question",
            count=Role(COUNTING, f"- {units.FIGHTER}"),
            here=BATTLE,
        ),
        Usage(
            orders.Divert,
            "divert land move",
            bare="to",
            answer_to="question",
            to=SITE,
            remarks=[Role("-", of="unit")],
        ),
        Usage(
            orders.Place,
            "place mobilize build",
            bare="place units",
            finds="place",
            place=SITE,
            units=NEW_UNITS,
        ),
        Usage(
            orders.Bid,
            "bid",
            bare="amount",
            answer_to="question",
            amount=Role(f"{COUNTING} at for", "- money"),
        ),
        Usage(
            orders.Cash,
            "cash place",
            bare="power amount",
            answer_to="question",
            power=Role("to for with -"),
            amount=Role(f"{COUNTING} save", "- money"),
        ),
        Usage(
            orders.Cash,
            "",
            bare="amount",
            finds="power",
            answer_to="question",
            amount=Role("save", "- money"),
            adjust=_banking,
        ),
        Usage(orders.Place, "bid", needs="place units", place=SITE, units=UNITS),
        PASSING,
        RESIGNING,
    )
    phases = (
        Phase(
            "research",
            "tech|technology|research (technology|development)|r d|rd|weapons development",
            "research",
            ("token_roll",),
            orders.Done(),
        ),
        Phase(
            "purchase",
            (
                "purchases|purchasing|buy|buys|buying|build|builds|purchase units|production|repair"
                "|repairs|purchase (repair|repairs)|purch|p|shopping list"
            ),
            "buy repair",
            ("purchase",),
            orders.Done(),
            opened_by=(orders.Buy, orders.Repair),
            overlooks=True,
        ),
        Phase(
            "combat move",
            "combat|attack|attacks|attacking|combats|move|moves|movement|movements",
            "attack move",
            ("combat_move",),
            orders.Done(),
            opened_by=(
                orders.Move,
                orders.Sortie,
                orders.Rocket,
                orders.Strike,
                orders.Engage,
                orders.ChinaFirst,
            ),
            inline="combat (move|moves|movement|movements)|cm|(for|in) combat [move|moves]",
        ),
        Phase(
            "battle",
            "battles|conduct combat|resolve combat|combat resolution|fight|fights|dice",
            "fight",
            ("combat",),
            orders.Fight(),
        ),
        Phase(
            "noncombat",
            (
                "nc|(other|remaining|quiet) (moves|movements)|(moves|movements) without combat"
                "|move|moves|movement|movements"
            ),
            "move",
            ("noncombat_move",),
            orders.Done(),
            inline="(noncombat|non combat|noncom|non com|ncm|ncms) [move|moves|movement|movements]",
        ),
        Phase(
            "placement",
            "place|mob|placements|placing|place units|mobilise|mobilize|mobilisation|mobilization"
            "|(mobilise|mobilize) [new] units"
            "|deploy|deployment|[then] [for [my]] new units|unit placement",
            "place",
            ("mobilise",),
            orders.Done(),
            opened_by=(orders.Place,),
        ),
    )
    verbs: ClassVar[Mapping[str, str]] = {
        "move": (
            "fly|sail|navigate|disembark|load|unload|ship|transport|ferry|carry|offload|embark|board|bridge"
            "|rebase|steam|shuck|put|drop off|pick up|launch"
        ),
        "attack": "help|assist|amphib|amphibious [assault|attack|landing]|amphibiously|sink|landing|torpedo"
        "|take part in|participate in",
        "buy": "request",
        "bid": "bid|(take|play) [the] allies",
        "cash": "cash",
        "land": "land back",
        "research": (
            f"tech|develop|roll for tech|(try for|roll for|go for|research|develop|work on) {_THE_BOMB}"
        ),
        "repair": "fix|mend|patch up|rebuild|make good|restore",
        "raid": (
            "sbr|bomb|strat bomb|(strategic|strat) [bombing] raid|strategic bombing"
            "|bombing (raid|run)|strategically bomb"
        ),
        "escort": "escort",
        "paradrop": "airdrop|parachute|drop|para",
        "rocket": "rocket attack",
        "nuke": (
            f"(nuclear|atomic) (strike|attack)|(drop|use|detonate) ({_THE_BOMB}|a nuke"
            "|(a|an) (atomic|atom|nuclear) bomb)"
        ),
        "reroute": "re route|redirect|change (the|that) route",
        "engage": "engage",
        "ignore": "ignore",
        "recall": "start over|start again|take it all back|reset",
        "fight": (
            "resolve|roll|roll out|battle|fight (out|it out)|conduct|play out|proceed with"
            "|do the (battle|battles)|do battle"
        ),
        "retreat": (
            "withdraw|pull (back|out)|fall back|run|run away|flee|back off|break off|get out|disengage|bail"
            "|retire|pull out|(sound|beat|order|call) (a|the) retreat|go home|cut (my|our) losses"
            "|head (back|home)|turn back|get (them|em|everyone) out"
            "|(abandon|call off|cancel) the (attack|assault|battle)"
        ),
        "submerge": "dive|go (under|underwater)",
        "intercept": "scramble|send up|shoot [it|them] down",
        "divert": "divert",
        "mobilize": "mobilise|launch",
        "lose": "sacrifice|remove|kill off|take off|give up",
        "end": "commit|submit",
    }
    nouns: ClassVar[Mapping[str, str]] = {
        "money": "ipc|ipcs|pu|pus|dollars|bucks|cash",
        "token": (
            "(token|tokens) [of research]|(research|tech) (token|tokens|die|dice|roll|rolls)"
            "|researcher|researchers|techtokens"
        ),
        "pair": f"(pair|pairs) [of [bomb|nuke|nuclear|atomic] dice] [(for|on|to try for) {_THE_BOMB}]",
        "chart": "charts|table",
        "damage": "point|points|hits|(point|points) of damage|damage (point|points)|dmg",
        "battle": "battles|combats|fights|combat|engagement|engagements",
    }
    flags: ClassVar[Mapping[str, str]] = {
        "keeping-one": "(keep|keeping) (one|1|a) (land|ground) unit",
        "unladen": "in ballast",
        "withdrawing": "as a strafe",
    }
    names: ClassVar[Mapping[str, Mapping[str, str]]] = {
        "place": {
            **{
                zone: f"(z|s z|seazone) {zone_number(zone)}|{zone_number(zone)} (sea zone|seazone)"
                for zone in ZONES
            },
            "my capital": "my capital",
            "Karelia": "karelia (s s r|ssr)",
            "Kazakh": "kazakh (s s r|ssr)",
            "Yakut": "yakut (s s r|ssr)",
            "Buryatia": "buryatia (s s r|ssr)",
            "Ukraine": "ukraine (s s r|ssr)",
            "Evenki": "evenki national okrug",
            "French Indo-China/Thailand": "french (indo china|indochina) [thailand]|indo china",
            "Northwestern Europe": "(north western|northwest|north west) europe",
            "Anglo-Egyptian Sudan": "anglo egypt sudan",
            "Czechoslovakia/Hungary": "czech|hungarian",
            "Caucasus": "caucus|caucuses",
            "Poland": "polish",
            "Finland": "finnish",
            "Norway": "norwegian",
            "Libya": "libyan",
            "Egypt": "egyptian",
            "Bulgaria/Romania": "bulgarian|romanian",
        },
        "unit": {
            units.INFANTRY: (
                "men|man|guy|guys|dudes|infantries|infantryman|infantrymen|soldier|soldiers|grunt|grunts"
                "|foot|foot (soldier|soldiers)|riflemen|rifle (division|divisions)"
            ),
            units.ARTILLERY: (
                "artilleries|cannon|cannons|artillery (piece|pieces)|field (gun|guns)|big guns|howitzer"
                "|howitzers|battery|batteries"
            ),
            units.TANK: (
                "panzer|panzers|tk|tks|t 34|t 34s|t 34 s|sherman|shermans|tiger|tigers"
                "|(armoured|armored|tank|panzer) (division|divisions|corps)"
            ),
            units.AA_GUN: "aagun|aaguns|anti (aircraft|air) [gun|guns]|flak (gun|guns)|aa (gun|guns)",
            units.FIGHTER: (
                "ftrs|figs|fgt|ftr|jet|jets|fighter (plane|planes)|spitfire|spitfires|stuka|stukas"
                "|fighter (squadron|squadrons|wing|wings)|carrier (fighter|fighters)"
            ),
            units.FACTORY: "industry|industries",
            units.BOMBER: "bmbr|bmbrs|bom|strat|strats|strategic (bomber|bombers)",
            units.SUBMARINE: "u (boat|boats)|uboat|uboats|wolfpack",
            units.TRANSPORT: (
                "tranny|trannies|trans|trannys|tt|trp|trns|tpt|transporter|transporters"
                "|transport (ship|ships)"
            ),
            units.DESTROYER: "des|dest|dst",
            units.CRUISER: "cru|cr|cruis",
            units.BATTLESHIP: "bs|battle (ship|ships)",
            "|".join(
                sorted(units.AIRCRAFT)
            ): "plane|planes|aircraft|air [force]|airplane|airplanes|aeroplane|aeroplanes",
            f"{units.ARTILLERY}|{units.AA_GUN}": "gun|guns",
            "|".join(sorted(units.SHIPS)): "ship|ships|boat|boats|navy|fleet|warships",
            "|".join(sorted(units.TROOPS)): "(land|ground) (units|forces|troops)",
        },
        "power": {
            "Germany": "reich|wehrmacht|luftwaffe|kriegsmarine",
            "Soviet Union": "russian|russians|kremlin|red army|stavka|stalin",
            "Japan": "imperial (navy|army)|ijn",
            "United Kingdom": (
                "brit|brits|england|(his|her) majestys government|royal navy|raf|admiralty|churchill"
                "|whitehall"
            ),
            "United States": "uncle sam|yanks|usn|roosevelt",
        },
    }
    synonyms: ClassVar[Mapping[str, str]] = {
        "fight": (
            "keep (going|rolling|attacking|fighting|at it)|carry on|press on|continue|go on $"
            "|press [the attack]|fight on|stay in $|(roll|throw) [the] (dice|dices)"
            "|roll (them|em) [all] $|dice please|roll (it|them|em) [all] out"
            "|(roll|run) [all] [the|my|these|those|both] (battle|battles|combat|combats|fights) $"
            "|roll (all|everything) $|fight (it|them) [out] (to|until|till) the (end|death|finish)"
            "|(press|fight|carry|go|roll|push|keep going|continue) [on] (to|until|till) the (end|death"
            "|finish|bitter end)|(lets see|show me|give me|bring on) (the|those|some) dice"
            "|let (battle|the battle|the battles|the fighting|combat) (commence|begin)"
            "|(start|begin) the (fight|battle|battles|fighting|combat)"
            "|finish (it|him|them|em|the job) [off] $|let the dice be cast"
        ),
        "transport unladen": "(empty|unloaded) (transport|transports|trn|trns|tranny|trannies)",
        "transport and": "(transport|transports) (carrying|holding|loaded with|that (has|holds|carries))",
        "fight once": "strafe|go (another|one more) round",
        "retreating": "(then|and|and then) (retreat|withdraw|fall back|pull back) to",
        "1 chart": "first chart",
        "2 chart": "second chart",
        "3 chart": "third chart",
        "no intercept": "[my] fighters stay (home|down|on the ground)",
        "no attack": "no combat|(makes|make) no (combat moves|combat move|attacks)",
        "end noncombat phase": (
            f"{all_there_are('noncombat moves|non combat moves|moving done')}"
            "|(that|this) (concludes|ends|completes) my (noncombat|non combat) (move|moves|movement)"
        ),
        "end combat move phase": (
            f"{all_there_are('combat moves|attacks')}"
            "|(skip|go|move on|proceed|on|straight) to [the] (noncombat|non combat|ncm) [move|moves|phase]"
        ),
        "raid": "(strategic|strat) bombing (raid|run)",
        "nuke tactical": "(tac|tactical) (nuke|[nuclear|atomic] strike)",
        "nuke strategic": "(strat|strategic) (nuke|(nuclear|atomic) strike)",
        "end": (
            f"collect [my] income [and pass]|turn complete|next phase $|{all_there_are('moves|purchases')}"
        ),
        "": (
            "on foot|by (air|sea|land|transport|ship|boat)|(on|with|using) the transport"
            "|(as|for) [a|my] (casualty|casualties|loss|losses|fodder)|to the last man"
            "|(in|from) the (bank|treasury)|by (rail|train|road)|from (her|its|our|my|the) factories"
        ),
        "move from": "(take|takes|taking) off from|(depart|departs|set out|sets out|set sail|sets sail) from",
        "no purchase": (
            "(save|saving|bank|banking) (my money|all my money|it all|everything|the lot|all of it|all my"
            " ipcs|my ipcs) [for (later|next turn|next round)] $"
        ),
        "and all": "[and] fill [up|the rest] with|[and] top up with",
        "the rest": "the change",
        "against": "(is|are) (used|employed|committed) against",
        "move": "(lend|lends|give|gives|provide|provides|fly|flies) [air] (cover|support)",
    }
    idioms: ClassVar[Mapping[str, str]] = {
        # Fly to India and land there.
        "{where: place} and/then/, 'land/'lands/'landing 'it? 'there $": "{where}",
        # Spend 12 on infantry. Spend 5 on a token.
        "'spend/'spends/'spending/'spent number money? on/for (?=a/number piece)": "buy",
        "(^|!place|!buy) {sum: number} money? on/to/in/for !research $": ("research costing {sum} tokens"),
        "^ {start: verb?} {sum: number} money? on (?=unit~=transport~=carrier)": "{start} costing {sum}",
        "{sum: number} money on/in? (?=unit)": "costing {sum}",
        "{sum: number} money on/in/for (?=token)": "costing {sum}",
        "^ 'use all? the? {sum: number} money? on/for (?=unit)": "buy costing {sum}",
        "^ !buy all the? {sum: number} money? on/for (?=unit)": "buy costing {sum}",
        "'will/'shall & ^^ {who: power} 'have (?=a/number unit)": "{who} builds",
        "{order: !fight} joiner no/not !retreat joiner?": "{order}",
        "^ {order: !fight ~joiner*} joiner+ !retreat $": "{order} as a strafe",
        "^ {order: !fight ~joiner*} joiner+ !retreat to (?=the? place $)": "{order} then retreat to",
        # A battleship's first hit.
        "^^ 'damage the/a? (?==battleship)": "lose 1",
        "'lose & 'damage the/a? (?==battleship)": "1",
        "'lose & {ship: =battleship} 'hit/'damage": "{ship}",
        "joiner number money? save/'carried/'banked 'over? $": "",
        "'total & {last: unit bracket?} joiner number money? $": "{last}",
        "{what: =fighter/=bomber} 'aircraft/'plane/'planes/'airplane/'airplanes": "{what}",
        "{what: =destroyer/=cruiser/=carrier/=submarine/=battleship} 'ship/'ships/'boat/'boats"
        " ($|(?=from/in))": ("{what}"),
        "'please & ^^ power 'needs (?=a/number unit)": "buy",
        "^^ the? 'production/'purchases/'purchase be (?=a/number unit)": "buy",
        "^ the/a =transport in/from/at {zone: place} 'takes/'carries/'ferries/'brings/'ships/'transports"
        " {what: (the|a|amount|unit|and)+} {route: from the? place to the? place}": (
            "move {what} {route} via {zone}"
        ),
        "^ the/a =transport (?='loads/'picks-up/'embarks/'carries/'ferries)": "",
        "^^ ('add|'throw/'chuck/'toss in) {what: (a/number unit joiner*)+} (to the/it)? $$": "build {what}",
        "'try-my-luck with/on/at? (?=a/number token/pair/!research)": "buy",
        "'as-many {what: unit} 'as the? money 'allows/'allow/'permits": "all {what}",
        "!move a (?=!raid)": "",
        "{what: number unit} at number $": "{what}",
        "^^ (?=(number/a unit joiner+)+ the? all~'all in/on? unit $$) {first: _}": "buy {first}",
        "the/a pair (?=unit)": "2",
        "number pair (?=unit)": "several",
        # With no units named, “by air” may say which of them go.
        "'by-air/'by-land/'by-sea/'on-foot & ^^ {order: ~unit+} $$": "unconfirmed {order}",
        "^^ 'stay $$": "fight",
        "{order: ^^ ~all* to the? place} joiner (the? unit and?)+ left $$": "{order}",
        "^^ no/not !retreat $$": "roll",
        # Moscow orders 2 tanks. Our factories build 2 tanks.
        "^ the =factory (the? power)? (?=!build)": "",
        "'orders & ^^ place~power (?=a/number unit)": "buy",
        "^^ place~power (?=!buy/!build~!move~!attack~!place a/number unit)": "",
        # The whole army of Egypt, fighter included. The carrier group in zone 44.
        "all army? in/from? {where: place} , the? unit included ,?": "all from {where}",
        "the? =carrier/=battleship 'group in/from/at {where: place} all?": "all from {where}",
        # What is left of the money.
        "^ {sum: the? amount the? money} (?=to/for the? power $)": "then cash {sum}",
        "^^ leave/save the? all by/in money $$": "bank the rest",
        f"(?!{_BANKING})"
        " ^ (the|all|number|money|left|save|leaving|leave|be|in|with|for|to|unknown|later)* money"
        " (the|all|number|left|save|leave|be|in|for|to|unknown|later)* $": "",
        f"(?!{_BANKING}) joiner? save the? (all|number) money? (for? later)? $": "",
        # The ship that carries them.
        "via/on/with/by/'using the? ({zone: place} =transport) (?!from|to)": "via {zone}",
        "{planes: =fighter} 'aboard/on/'off the? =carrier (?=in/at/from)": "{planes}",
        # Load them in Japan and unload in Borneo.
        "'load/'loads/'pick-up/'picks-up/'embark/'embarks {force: (the|a|amount|unit|joiner)*}"
        " in/at/from the? {source: place} joiner+"
        " 'unload/'unloads/'drop/'drops/'land/'lands/'storm/'disembark/'offload/'drop-off them? in/on/at/to?"
        " (?=the? place $)": ("move {force} from {source} to"),
        # They board the transport in zone 5 and land in Karelia.
        "'board/'boards/'embark/'embarks/'load/'loads/'get/'take/'takes on/to? the/a? =transport"
        " in/at? {zone: place} joiner+ !land/!move in/on/at/to? the?"
        " {beach: place}": "move to {beach} via {zone}",
        "'board/'boards/'embark/'embarks/'load/'loads (on/to? the/a? =transport)?"
        " joiner+ !land/!move in/on/at/to? (?=the? place)": "move to",
        "^ 'start/'end with number money? $": "",
        "^^ 'need (?=(number/a unit joiner*)+ $$)": "buy",
        # Allies for 9.
        "^^ 'allies for/at/with/joiner? (?=number money? $$)": "bid",
        # The destroyer in zone 6 will be attacked by my submarine.
        "^ (the~'my~'our power? (number? unit/army and?)+ in/at/on)? the? {target: place} be~'was~'were+"
        " {deed: !attack} by (?='my/'our number? unit)": "{deed} {target} with",
        # The defenders.
        "{where: place} against (the|a|power|number|unit)+ $": "{where}",
        "'bombard/'bombards/'hit/'strike the? =factory in/at/on?": "raid",
        "{verb: !raid} on/against? the? =factory (in/at/on|(?=the? place))": "{verb}",
        "{verb: !raid} the? {where: place} =factory": "{verb} {where}",
        "{verb: !raid} the 'british/'english =factory (in place)?": "{verb} United Kingdom",
        "{verb: !raid} the 'german =factory (in place)?": "{verb} Germany",
        "=bomber & !attack~!move~!fight the? {where: place} =factory": "raid {where}",
        "!nuke on/at/against? the? (=factory in/at/on {a: place}"
        "|{b: place} =factory)": "nuke strategic {a} {b}",
        "!nuke on/at/against? the? power? army in/at/on (?=place)": "nuke tactical",
        # A nuclear strike names only where its bomber starts.
        "!nuke & joiner? with? the/a? =bomber (?=from)": "",
        "!nuke & with the {base: place} =bomber": "from {base}",
        # Buy 2 tokens and roll them.
        "{tokens: token/pair bracket?} joiner 'roll/'roll-em/'roll-them them/it? $": "{tokens}",
    }
    remarks = (
        Role("for at - save until leaving leave with", "money"),
        Role("save for until"),
        Role("for -", of="power"),
    )

    def tidy(self, lines: Sequence[str]) -> Sequence[str]:
        return [spelt_out(_NO_REPAIRS.sub("", line)) for line in triplea.orders_in(lines)]

    def meant_by(self, view: View[VisibleWorld], name: str) -> Sequence[str]:
        return [CAPITALS[view.visible.war.turn.power]]

    def phase_of(self, view: View[VisibleWorld], order: Order) -> str | None:
        war = view.visible.war
        is_peaceful = isinstance(order, orders.Move) and not (
            war.hostile(order.target) or war.defenders(order.target)
        )
        return (
            "noncombat" if is_peaceful and isinstance(order, orders.Move) and war.own(order.source) else None
        )

    def has_unsettled_orders(self, view: View[VisibleWorld]) -> bool:
        war = view.visible.war
        is_buying = view.prompt is not None and view.prompt.topic == "purchase"
        return bool(war.nations[war.turn.power].reserve if is_buying else view.visible.draft)

    def price(self, view: View[VisibleWorld], name: str) -> int:
        war = view.visible.war
        if name == "tokens":
            return TOKEN_PRICE
        return units.price(name, war.nations[war.turn.power].technologies)

    def selves(self, view: View[VisibleWorld]) -> Collection[str | None]:
        return (view.seat, *view.visible.commands.get(view.seat or "", ()))

    def sources(
        self, view: View[VisibleWorld], kind: type[Order], draft: Mapping[str, Any]
    ) -> Sequence[str] | None:
        war = view.visible.war
        if not (targets := draft.get("target")):
            return None
        kinds = draft.get("units") or ([_FLOWN[kind]] if kind in _FLOWN else [])
        steps = [steps_from(target, war.closed) for target in targets]
        near = (
            space
            for space, unit in war.everywhere(*kinds)
            if not unit.done
            and (space not in targets or (unit.kind == units.FIGHTER and could_stay(war, space)))
            # Troops reach a beach two seas away by transport.
            and any(far.get(space, 99) <= max(war.moves_left(unit), 4) for far in steps)
        )
        return list(dict.fromkeys(near)) if kinds else []
