"""The orders of Superpowers. Standing orders are in `doctrine`."""

from collections.abc import Collection
from typing import Annotated

from engine.core.orders import Flag, Name, Names, Number, Order, Share, Tally

AMOUNTS = ("all", "half")
RIVAL = "power|seat"
SINGULAR = {"armies": "army", "navies": "navy", "nukes": "nuke", "L-stars": "L-star"}

Cards = Annotated[int | None, Number("Turn at most how many cards?")]
Carrying = Annotated[int | None, Number("With how many armies aboard?", least=0)]


class Borrow(Order, tag="borrow"):
    """Borrow from the bank in thousands, at 5% a cycle."""

    amount: Annotated[int, Number("Borrow how much?")]

    phrasings = ("borrow|loan {amount} [m|million]",)
    example = "borrow 2000"


class Repay(Order, tag="repay"):
    """Repay the bank in thousands, once salaries are paid."""

    amount: Annotated[int | str, Number("Repay how much?", ("all",))] = "all"

    phrasings = ("repay {amount} [m|million]", "repay")
    example = "repay 1000"


class Idle(Order, tag="idle"):
    """Leave a company unpaid this cycle: it saves 50 and produces nothing."""

    company: Annotated[str, Name("Leave which company unpaid?", "company")]

    phrasings = ("idle|mothball {company}",)
    example = "idle Alaska Oil"
    button = "Idle a company"
    repeats = True


class Disband(Order, tag="disband", kw_only=True):
    """Leave units unpaid, which removes them."""

    place: Annotated[str, Name("Disband units where?", "place")]
    unit: Annotated[str | None, Name("Armies or navies?", "unit")] = None
    count: Annotated[int | str, Number("How many?", AMOUNTS)] = 1

    phrasings = ("disband {count} [{unit}] in|at|from {place}", "disband [{count}] [{unit}] [in|at] {place}")
    example = "disband 1 army in Alaska"
    singular = SINGULAR
    repeats = True


class Play(Order, tag="play"):
    """Join the attack stage, and be asked for targets later. Other orders join their own stage."""

    stage: Annotated[str, Name("Join which stage?", "stage")]

    phrasings = ("play|choose [the|stage] {stage} [stage]", "stage {stage}")
    example = "play attack"
    button = "Join a stage"


class Sell(Order, tag="sell", kw_only=True):
    """Sell a resource. Under the overlay a neutral buys it, and may buy a nuke."""

    good: Annotated[str, Name("Sell what?", "ware")]
    neutral: Annotated[str | None, Name("To which neutral?", "place", label="to")] = None
    count: Annotated[int | str, Number("How many?", AMOUNTS)] = "all"
    limit: Annotated[int | None, Number("The lowest price that you will take?", label="lowest")] = None

    phrasings = (
        "sell [{count}] {good} [to {neutral}] [at {limit}]",
        "sell [{count}] {good} [to {neutral}] [for] [at] least|min {limit}",
        "sell [{count}] {good} [to {neutral}] at {limit} or more|better",
        "sell {good} {count} [to {neutral}] [at {limit}]",
    )
    example = "sell 5 oil"
    singular = SINGULAR
    repeats = True


class Buy(Order, tag="buy", kw_only=True):
    """Buy a resource. Under the overlay it comes from a neutral."""

    good: Annotated[str, Name("Buy what?", "resource")]
    neutral: Annotated[str | None, Name("From which neutral?", "place", label="from")] = None
    count: Annotated[int, Number("How many?")]
    limit: Annotated[int | None, Number("The highest price that you will pay?", label="highest")] = None

    phrasings = (
        "buy {count} {good} [from {neutral}] [at {limit}]",
        "buy {count} {good} [from {neutral}] [for] [at] most|max {limit}",
        "buy {count} {good} [from {neutral}] at {limit} or less|better",
        "buy {good} {count} [from {neutral}] [at {limit}]",
    )
    example = "buy 4 grain at 100"
    repeats = True


class Prospect(Order, tag="prospect"):
    """Look for a new company: turn cards until one for your resource shows."""

    good: Annotated[str, Name("Look for a company that makes what?", "resource", label="for")]
    cards: Cards = None

    phrasings = (
        "prospect [for] {good} [max|with {cards}] [cards|card]",
        "prospect [for] {good} [up] [to] {cards} [cards|card]",
    )
    example = "prospect oil max 5"


class Research(Order, tag="research"):
    """Turn cards until a weapon's card shows, and build the first one."""

    weapon: Annotated[str, Name("Research which weapon?", "weapon")]
    cards: Cards = None

    phrasings = (
        "research {weapon} [max|with {cards}] [cards|card]",
        "research {weapon} [up] [to] {cards} [cards|card]",
    )
    example = "research nukes max 8"


class Build(Order, tag="build", kw_only=True):
    """Build armies on land, navies at sea, or a weapon that you have researched."""

    what: Annotated[str, Name("Build where, or which weapon?", "weapon|place")]
    count: Annotated[int | None, Number("How many?")] = None
    unit: Annotated[str | None, Name("Armies or navies?", "unit", typed_only=True)] = None

    phrasings = (
        "build [{count}] {unit} in|at|on {what}",
        "build [{count}] {unit} {what}",
        "build [{count}] [in|at|on] {what}",
        "build {what} {count}",
    )
    example = "build 3 armies in Alaska"
    singular = SINGULAR
    repeats = True


class Move(Order, tag="move", kw_only=True):
    """March, airlift, sail, board or land: in the move stage, or to reinforce after a battle."""

    source: Annotated[str, Name("Move from where?", "place", label="from")]
    target: Annotated[str, Name("To where?", "place", label="to")]
    way: Annotated[str | None, Name("By land, air or sea?", "way", label="by")] = None
    count: Annotated[int | str, Number("How many? From sea to sea, count the navies.", AMOUNTS)] = "all"
    carrying: Carrying = None

    phrasings = (
        "move|march|sail {source} -> {target} [with {count}] [navy|navies] [by {way}] [carrying {carrying}]",
        "move|march|sail [{count}] [navy|navies] [from] {source} -> {target} [by {way}] "
        "[carrying {carrying}]",
        "move|march|sail {source} -> {target} {count} [by {way}] [carrying {carrying}]",
    )
    example = "move Alaska -> Western Canada with 2"
    chains = ("source", "target")


_TERMS = (
    "[{air}] [carrying {carrying}] [against {against}] [{times} times|rolls] [until {keep} left] "
    "[occupy|occupying {occupy}] [reinforce {reinforce}]"
)


class Attack(Order, tag="attack", kw_only=True):
    """Fight a battle of one roll, for one set."""

    source: Annotated[str | None, Name("Attack from where?", "place", label="from")] = None
    target: Annotated[str, Name("Attack which space?", "place", label="to")]
    against: Annotated[str | None, Name("Whose navies?", RIVAL)] = None
    air: Annotated[bool, Flag("By air, for 2 oil an army?", "by air")] = False
    count: Annotated[int | str, Number("With how many? From a sea, count the navies.", AMOUNTS)] = "all"
    times: Annotated[int, Number("At most how many battles?")] = 1
    carrying: Annotated[int | None, Number("With how many armies aboard?", least=0, typed_only=True)] = None
    keep: Annotated[int | None, Number("Stop when how many are left?", label="until", typed_only=True)] = None
    occupy: Annotated[int | None, Number("How many move in?", least=0, typed_only=True)] = None
    reinforce: Annotated[
        tuple[Share, ...], Tally("Bring up whom after the battle? 2 Russia", "place", typed_only=True)
    ] = ()

    phrasings = (
        f"attack|counterattack {{source}} -> {{target}} [with {{count}}] [navy|navies] {_TERMS}",
        f"attack|counterattack {{target}} [from {{source}}] [with {{count}}] [navy|navies] {_TERMS}",
    )
    example = "attack Kazakh -> Mongolia with 5"

    def stakes(self) -> tuple[str, ...]:
        return (self.source, self.target) if self.source else (self.target,)


class Nuke(Order, tag="nuke"):
    """Fire a wave of nukes at territories and light-blue seas."""

    targets: Annotated[tuple[Share, ...], Tally("Aim at which space?", "place")]

    phrasings = ("nuke|launch|fire [at] {targets}",)
    example = "nuke 2 Iberia, 1 North Sea"

    def stakes(self) -> tuple[str, ...]:
        return tuple(share.name for share in self.targets)


class Clash(Order, tag="clash"):
    """Send your L-stars against another power's."""

    rival: Annotated[str, Name("Clash with whose L-stars?", RIVAL)]

    phrasings = ("clash [with] {rival}",)
    example = "clash USSR"
    button = "L-star clash"


class Blast(Order, tag="blast"):
    """Fire nukes at another power's L-stars."""

    rival: Annotated[str, Name("Blast whose L-stars?", RIVAL)]
    count: Annotated[int | str, Number("With how many nukes?", AMOUNTS)] = 1

    phrasings = ("blast {rival} [with {count}]", "blast {rival} {count}")
    example = "blast USSR with 2"
    button = "Space blast"


class Screen(Order, tag="screen"):
    """Fire your L-stars at incoming nukes. They are not used up."""

    places: Annotated[tuple[str, ...], Names("Protect which target first?", "place")] = ()

    phrasings = ("screen|intercept [{places}]",)
    example = "screen Western Europe, Iberia"


class Retreat(Order, tag="retreat"):
    """Take your guest armies out of a neutral that is attacked, at the usual cost."""

    phrasings = ("retreat|evacuate",)
    example = "retreat"


class Assist(Order, tag="assist"):
    """Send your guest armies into their host's attack, for a set."""

    phrasings = ("assist",)
    example = "assist"


_PEACEFUL = frozenset({"play", "borrow", "build", "research", "buy", "prospect", "onward"})
"""Where any of these is on offer, the attacks are over."""


class Done(Order, tag="done"):
    """Seal your orders, or end your attacks."""

    more: Annotated[bool, Flag("Be asked for more attacks when the plan runs out?", "ask for more")] = False
    wary: Annotated[bool, Flag("Stop and be asked after a counterattack?", "stop if answered")] = False

    phrasings = ("done|end|ready|seal [turn] [and|but] [{more}] [{wary}]",)
    example = "done"

    def needless(self, previous: Order | None, verbs: Collection[str]) -> bool:
        """A counterattack ends its reply, so a `done` after it must not seal the next window."""
        return isinstance(previous, Strike) and ("done" not in verbs or not _PEACEFUL.isdisjoint(verbs))


class Cancel(Order, tag="cancel"):
    """Take back one of your sealed orders, or all of them."""

    number: Annotated[int | str, Number("Take back which order?", ("all",))] = "all"

    phrasings = ("cancel [order] {number}", "cancel")
    example = "cancel 2"


class Onward(Order, tag="onward"):
    """Keep these orders, and give your next ones now, so as not to be waited for."""

    phrasings = ("onward|onwards",)
    example = "onward"


class CancelOnward(Order, tag="cancel-onward"):
    """Drop all that you have planned ahead, and be asked when the time comes."""

    phrasings = ("cancel onward|onwards|ahead",)
    example = "cancel onward"
    button = "Drop later plans"


class Offer(Order, tag="offer"):
    """Offer another power a deal in cash, supplies or companies."""

    partner: Annotated[str, Name("Offer a deal to whom?", RIVAL, label="to")]
    gives: Annotated[tuple[Share, ...], Tally("What do you give?", "good|company", label="give")] = ()
    wants: Annotated[tuple[Share, ...], Tally("What do you want?", "good|company", label="for")] = ()
    payment: Annotated[int | None, Number("Or just pay how much?", typed_only=True)] = None
    price: Annotated[int | None, Number("Or just ask what price?", typed_only=True)] = None

    phrasings = (
        "offer|give {partner} {gives} [for {wants}]",
        "offer {partner} nothing for {wants}",
        "offer|give {gives} to {partner} [for {wants}]",
        "offer|give {partner} {payment} [for {wants}]",
        "offer {partner} {gives} for {price}",
        "offer {gives} to {partner} for {price}",
    )
    example = "offer USSR 3 oil for 400 cash"
    button = "Offer a deal"


class Accept(Order, tag="accept"):
    """Accept a deal. It settles after a sell or buy stage that either of you plays."""

    partner: Annotated[str, Name("Accept whose offer?", RIVAL, label="from")]
    number: Annotated[int | None, Number("Which offer?")] = None

    phrasings = ("accept {partner} [offer] [{number}]",)
    example = "accept USA"


class Reject(Order, tag="reject"):
    """Turn down a power's offer, and withdraw yours to it."""

    partner: Annotated[str, Name("Break off talks with whom?", RIVAL)]

    phrasings = ("reject|refuse|withdraw {partner}",)
    example = "reject USA"


class Detente(Order, tag="detente"):
    """Agree to end the game after this cycle. If everyone does, the richest wins."""

    off: Annotated[bool, Flag("Take your agreement back?", "off")] = False

    phrasings = ("detente|détente [{off}]",)
    example = "detente"
    button = "Détente"


STRIKES = (Attack, Nuke, Clash, Blast)
Strike = Attack | Nuke | Clash | Blast
Planned = Borrow | Repay | Idle | Disband | Play | Sell | Buy | Prospect | Research | Build | Move | Strike
