"""The everyday words of Capitals."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from engine.capitals import orders
from engine.capitals.preferences import with_one_ranking, with_whole_bid
from engine.capitals.state.cards import CARDS
from engine.capitals.state.public import FIELD, GARRISON
from engine.capitals.view import VisibleWorld
from engine.classic import dialect as classic
from engine.core.dialect import COUNTING, EVERY_PLACE, SITE, WHAT, Dialect, Phase, Role, Usage
from engine.core.orders import Order
from engine.core.view import View

_LONE_POSITION = re.compile(r"^\s*(first|last)(?:,? please|,? pls)?[.!]?\s*$", re.I)
COMMANDER = WHAT._replace(nouns="- commander")
DECK = Role("- with for on x from", "- card")
ESCORT = Role("- with", "- commander")


def _counting_commanders(values: dict[str, Any], cues: Mapping[str, str]) -> Sequence[Order]:
    """An order counts units, and `3 MODs and the diplomat` are four."""
    if isinstance(values.get("armies"), int) and cues.get("commanders") == "":
        values["armies"] += len(values["commanders"])
    return classic.leaving_some(values, cues)


class CapitalsDialect(Dialect):
    usages = (
        classic.placing(),
        Usage(orders.PickCapital, "capital", bare="territory", territory=SITE),
        Usage(orders.PickCapital, "choose place", territory=SITE),
        Usage(
            orders.Bid,
            "bid",
            bare="energy",
            answer_to="question",
            energy=Role(f"{COUNTING} at for leaving advancing", "- energy"),
            remarks=[Role("on for", "position")],
        ),
        Usage(
            orders.Bid,
            "move choose",
            needs="energy",
            answer_to="question",
            last_resort=True,
            energy=Role("- with", "- energy"),
        ),
        Usage(
            orders.Bid,
            "pledge",
            energy=Role(COUNTING, "- energy"),
            remarks=[Role("on for", "position")],
        ),
        Usage(orders.Rank, "rank", needs="wishes", wishes=Role("- for on in"), onward=Role("auto")),
        Usage(orders.Rank, "choose", answer_to="question", last_resort=True, bare="wishes", wishes=WHAT),
        Usage(orders.PickPosition, "choose move play", bare="position", position=Role("- for", "- position")),
        Usage(
            orders.Hire,
            "hire buy build place",
            bare="commander territory|mode",
            finds="commander territory",
            commander=COMMANDER,
            mode=WHAT,
            territory=SITE,
            needs="commander|remark",
        ),
        Usage(
            orders.Build,
            "build buy place",
            needs="remark",
            bare="remark territory",
            finds="territory",
            territory=SITE,
            remarks=[Role("- on", "station")],
        ),
        Usage(orders.Build, "station", territory=SITE, remarks=[Role("-", "- station")]),
        Usage(orders.Buy, "buy draw", needs="cards", cards=DECK),
        Usage(orders.Buy, "", bare="cards", last_resort=True, cards=DECK),
        Usage(orders.TakeCard, "draw choose buy", bare="deck", deck=DECK, remarks=[Role("-", "card")]),
        Usage(
            orders.Play,
            "play defend stop",
            bare="card",
            finds="card",
            card=classic.CARDS,
            source=Role("from"),
            targets=Role("on at in against to for -", "- commander"),
            armies=Role("with", "- army"),
            remarks=[Role("- with", "card")],
        ),
        Usage(
            orders.Play,
            "play place",
            last_resort=True,
            needs="targets",
            card=classic.CARDS,
            targets=Role("on in to -"),
            remarks=[Role("- with", "- army")],
        ),
        classic.occupying(orders.Occupy, commanders=ESCORT, adjust=_counting_commanders),
        *classic.dice_attacks(
            orders.Attack,
            orders.Occupy,
            dice=Role(f"{COUNTING} max", "dice"),
            spare=Role("without leaving leave", "- commander"),
        ),
        *classic.fortifying(orders.Fortify, commanders=ESCORT, adjust=_counting_commanders),
        Usage(orders.Boost, "boost", dice=Role(COUNTING, "- dice")),
        Usage(
            orders.Remove,
            "remove lose",
            bare="territory armies",
            territory=Role("from in on at -"),
            armies=classic.ARMIES,
        ),
        Usage(orders.Post, "move place", bare="commander territory", commander=COMMANDER, territory=SITE),
        *classic.COMMON_USAGES,
    )
    phases = (
        Phase("bid", "bids|bidding|auction", "bid", close=orders.Bid(energy=0), waives=("auction",)),
        classic.REINFORCEMENTS,
        Phase(
            "hire", ("hires|hiring|commander|commanders|cmdr|cmdrs|cdrs|recruit|recruits|recruitment"), "hire"
        ),
        Phase("station", "stations|space (station|stations)", "station"),
        Phase("buy", "buys|purchase|purchases|card (buy|buys|purchase|purchases)|buy cards", "buy"),
        Phase("cards", "card|command cards", "buy play"),
        Phase("play", "plays|card (play|plays)|play cards|cards played", "play"),
        classic.ATTACKS,
        classic.MOVING_IN,
        classic.FORTIFICATION,
    )
    verbs: ClassVar[Mapping[str, str]] = {
        "occupy": classic.VERBS["occupy"],
        "fortify": classic.VERBS["fortify"],
        "capital": "hq|headquarters",
        "bid": "offer|wager|bet|spend|pay|put in|put up|put me down for|stake|venture|hazard|give"
        "|part with|pledge|put forward|chip in|shell out",
        # Ahead of an auction, “spend 3” is more likely about something else.
        "pledge": "bid|wager",
        "rank": "ranking|rankings|wish list|wishlist|preferences|priorities|prioritise|prioritize",
        "hire": (
            "recruit|enlist|employ|appoint|commission|bring in|summon|engage|retain|sign|sign up|take on"
            "|call up|promote|bring on"
        ),
        "draw": "take|deal [me]",
        "place": "start",
        "defend": "respond|counter|react",
        "boost": "boost morale",
        "remove": "take (off|away)|give up|sacrifice",
        "attack": "launch|roll [away|it|them|em|the dice] $",
        "pass": "roll [away|it|them|em|the dice] $|proceed $|(just|simply) (defend|dice) $",
        "play": "call|call (down|in|up)|fire|send out|ambush|bring (in|on)|direct|aim",
    }
    nouns: ClassVar[Mapping[str, str]] = {
        "army": "mod|mods|robot|robots|mech|mechs|machine|machines|bots|droids",
        "commander": "commanders|cmdr|cmd|cdr|general|leader|com|comm|commandant|cmdrs|cdrs",
        "station": "stations|space (station|stations)|spacestation|base|ss|(spatial|orbital) station|stn",
        "energy": "e|nrg|energies|energy (point|points|token|tokens)|chips",
        "position": "slot|spot|seat|marker|turn marker|in [the] [turn] order|turn (order|position)",
        "card": "command (card|cards)|pile",
    }
    flags: ClassVar[Mapping[str, str]] = {"auto": "automatic|automatically"}
    names: ClassVar[Mapping[str, Mapping[str, str]]] = {
        "commander": {
            "Naval": "sea|admiral|ocean|nav",
            "Diplomat": "diplo|diplomatic|diplomacy|dip",
            "Homefront": "home front|hf",
        },
        "place": {"my capital": "(my|the) (capital|cap|hq)", EVERY_PLACE: EVERY_PLACE},
        "card": {
            "|".join(name for name in CARDS if name.startswith(title)): title.casefold()
            for title in ("Rocket Strike", "Scatter Bomb")
        }
        | {"Scout Forces": "scout|scouts"},
        "mode": {GARRISON: "garrison [mode]|mode 1", FIELD: "(field|mobile) [mode]|mode 2"},
    }
    only_declared = ("mode",)
    synonyms: ClassVar[Mapping[str, str]] = {
        **classic.SYNONYMS,
        "": (
            "(with|using|rolling) [the] (max|maximum|all|full) dice"
            "|(sea|water|moon|lunar|underwater|land) (colony|colonies|territory)"
        ),
        "bid 0": (
            "(bid|bidding|offer|bids) (nothing|none|no energy|nil)|no bid|(not|wont) (bid|bidding)"
            "|(dont|do not) (want|wish) to bid [anything]|wont bid anything|not bidding anything"
        ),
        **{
            f"choose {number} slot": (
                f"(go|going|play|move|be|take|pick|choose|claim|put me|me) [as] [the] {word} [position|place"
                f"|slot|spot|one [to go]|turn]|{word} (position|place|slot|spot)"
            )
            for number, word in {
                "1": "first",
                "2": "second",
                "3": "third",
                "4": "fourth",
                "all": "last",
            }.items()
        },
        "2": "second",
        "3": "third",
        "4": "fourth",
        "play Evacuation": "evacuate|evac",
        "bid all": "max bid|(go|going|im) all in $",
    }
    idioms: ClassVar[Mapping[str, str]] = {
        **classic.IDIOMS,
        "'pay/'spend/'use the? number energy? (for/on (?!commander 'cards) (?=a/the/number?"
        " station/commander/card)|to (?=!hire/!build/!buy))": "buy",
        "'buy (?=!hire/!build/!buy/!play)": "",
        "{who: commander} 'guy/'man/'dude/'one": "{who}",
        "{who: commander} to =garrison place?": "{who} garrison",
        "^ =garrison (?=place)": "reinforce",
        "^^ 'need {who: a/the commander~noun}": "hire {who}",
        "'spend {count: number} energy? on (?=commander 'cards)": "buy {count}",
        "'cancel/'halt/'stop/'block the !attack with/by": "play",
        "on/at/against seat (?=place)": "on",
        "^^ save/leave/leaving the energy $$": "nothing",
        "{bid: !bid number energy?} (joiner leave/leaving/save the? amount energy?|to 'go-first+) $": "{bid}",
        "^^ 'start/'lead (from)? $$": "go first",
        "{slot: amount position} position": "{slot}",
        "'home (?=to)": "",
        "{what: a/the station} 'rise/'rises/'goes-up": "build {what}",
        "{count: number} (card from the? {a: commander} card?|from the? {b: commander}"
        " card)": "{count} {a} {b} cards",
        "{start: card and number} from the? {deck: commander} card? $": "{start} {deck} cards",
        "by a? {how: mode} commander/'one": "{how}",
        "!bid be no $": "bid 0",
        "{card: card~noun card?} on/at/against (all 'you/'players?|all? the? 'opponents) $": "{card}",
        "{card: card~noun card?} joiner* with? number army? each for/on/in/to (?=place)": "{card} on",
        ", 'one ('which-is|'whom/them be) (?=the? commander)": "including",
        # With my card I put a station in Peru.
        "^ with the/a? {card: card~noun card?} ,? verb (the|a|number|piece)* on/in/at/to/against?"
        " (?=place|seat)": "play {card} on",
        # Hit Peru with the Rocket Strike. Launch the Rocket Strike at Peru. 3 MODs in Peru with my card.
        "^ verb? (number army on/in/to)? {target: place/seat} with the/a?"
        " {card: card~noun card?} $": "play {card} on {target}",
        "^ !attack/!move/!place/!hire~!play it/them? with? the/a? (?=card~noun)": "play",
        "^ the? {card: card~noun card?} (be ('aimed-at/'targeting/for|'directed/'pointed at)|'targets)"
        " (?=the? place/seat/commander)": "play {card} on",
        # Naval and Space, both in Egypt.
        "(^^|^ !hire) {a: a/the? commander~noun} commander? joiner~then {b: a/the? commander~noun}"
        " commander? ,? both? {where: in/on/at the? place} $": "hire {a} {where}, hire {b} {where}",
        "'assemble (?=to|card|place)": "Assemble MODs",
        "{card: card~noun card?} joiner+ with? (the? amount army?|them) verb? (?=to/on/in place $)": "{card}",
        "{card: card~noun card?} , (?=place $)": "{card} on",
        # Launch from my station in Peru and land at Tycho.
        "from the/a? station in/at/on": "from",
        "{start: from place} and 'land at/on/in": "{start} to",
        "and 'land {count: amount army?} there? $": "and move in {count}",
        # Play the card to put a station in Peru. Play Evacuation and withdraw to Egypt.
        "{card: card~noun card?} to verb (unknown|the|a|number|piece|all|it|them|'my-capital)*"
        " on/in/at/to/against? (?=place|seat)": "{card} on",
        "{card: =Evacuation card?} (joiner verb)? (all|them|the|army)* (?=to)": "{card}",
        # The diplomat, who will start in Egypt.
        "{who: commander bracket?} joiner (you|why|it|be|to|the|leave|!place|'take|unknown)+"
        " {where: in/on/at/to the? place} $": "{who} {where}",
        "{who: commander} joiner (it|you|leave|by|in|a|be|verb)* {how: mode}": "{who} {how}",
        # Play the card and aim it at Egypt.
        "{card: card~noun card?} joiner (unknown|!choose|!place|!remove|to|'aim)* it/them?"
        " the? number? army? each? on/in/at/to/against? (?=place|seat)": "{card} on",
    }
    remarks = (Role("for at - save until", "energy"), Role("for"), Role("- with", "commander"))

    def tidy(self, lines: Sequence[str]) -> Sequence[str]:
        whole = map(with_whole_bid, with_one_ranking(lines))
        return [_LONE_POSITION.sub(r"go \1", classic.with_growth_as_amounts(line)) for line in whole]

    def meant_by(self, view: View[VisibleWorld], name: str) -> Sequence[str]:
        homes = () if name == EVERY_PLACE else view.visible.homes(view.seat or "")
        return homes or view.visible.held_by(view.seat or "")

    def forces(self, view: View[VisibleWorld], place: str) -> int | None:
        return view.visible.lands[place].units
