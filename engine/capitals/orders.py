"""The orders that 2210 adds to the regular game's, or extends."""

from collections.abc import Collection
from typing import Annotated, Any, ClassVar

from engine.classic import orders as classic
from engine.classic.orders import AMOUNTS, Source
from engine.core.orders import Flag, Name, Names, Number, Order, Share, Standing, Tally

Escorted = Annotated[tuple[str, ...] | None, Names("Which commanders are among them?", "commander")]
Units = Annotated[int | str | None, Number("Move how many units?", AMOUNTS)]

Energy = Annotated[int, Number("Bid how much energy?", least=0)]
Positions = Annotated[
    tuple[str, ...] | None,
    Names("Which position in the turn order do you prefer?", "position", label="prefer"),
]

_INCLUDING = "[including|with {commanders}]"
_PREFERRING = "[prefer|preferring|positions {positions}]"


class Rank(Order, tag="rank"):
    """List the territories and continents that you want, best first, and they are claimed for you."""

    wishes: Annotated[
        tuple[str, ...] | None, Names("Which land do you want, best first?", "place|continent", label="land")
    ] = None
    onward: Annotated[bool, Flag("And when none of it is free?", "auto", label="auto")] = False

    phrasings = ("rank {wishes} [{onward}]", "rank {onward}", "rank none|nothing")
    example = "rank Egypt, Australia, Brazil"
    button = "Rank land"


class PickCapital(Order, tag="capital"):
    """Pick your capital, in secret."""

    territory: Annotated[str, Name("Where is your capital?", "place")]

    phrasings = ("capital [on|in|at] {territory}",)
    example = "capital Egypt"
    button = "Pick capital"


class Bid(Order, tag="bid"):
    """Bid energy, in secret, for the first pick of the turn order. It can go with your turn before."""

    energy: Energy
    positions: Positions = None

    phrasings = (f"bid {{energy}} [energy] {_PREFERRING}",)
    example = "bid 1"


class PickPosition(Order, tag="position"):
    """Pick your position in this year's turn order."""

    position: Annotated[int, Number("Which position in the turn order?")]

    phrasings = ("position|go {position}",)
    example = "position 1"
    button = "Pick position"


class Hire(Order, tag="hire", kw_only=True):
    """Hire a commander for 3 energy."""

    commander: Annotated[str, Name("Hire which commander?", "commander")]
    mode: Annotated[str | None, Name("The Homefront Commander's mode?", "mode")] = None
    territory: Annotated[str | None, Name("Where does he start?", "place")] = None

    phrasings = (
        "hire {commander} [as|in {mode}] [on|in|at|to {territory}]",
        "hire [a|the] {commander} [{mode}] [on|in|at|to {territory}] [{territory}]",
    )
    example = "hire Naval on Egypt"
    repeats = True


class Build(Order, tag="station"):
    """Build a space station for 5 energy."""

    territory: Annotated[str, Name("Build a station where? Never in a capital.", "place")]

    phrasings = ("station [on|in|at] {territory}", "build [a] [space] [station] [on|in|at] {territory}")
    example = "station Mexico"
    button = "Build station"


class Buy(Order, tag="buy"):
    """Buy up to 4 command cards at 1 energy each, all in one order."""

    cards: Annotated[tuple[Share, ...], Tally("Buy from which deck?", "commander")]

    phrasings = ("buy {cards}",)
    example = "buy 2 Land, 1 Diplomat"
    button = "Buy cards"


class Play(Order, tag="play", kw_only=True):
    """Play a command card."""

    card: Annotated[str, Name("Play which card?", "card")]
    source: Source = None
    targets: Annotated[
        tuple[str, ...] | None, Names("On what, or where to?", "place|seat|commander", label="on")
    ] = None
    armies: Units = None
    commanders: Escorted = None

    phrasings = (
        f"play|use {{card}} [from {{source}}] [on|at|in|against"
        f"|-> {{targets}}] [with {{armies}}] {_INCLUDING}",
        f"play|use {{card}} [on] {{source}} -> {{targets}} [with {{armies}}] {_INCLUDING}",
        "play|use {card} {targets}",
    )
    example = "play Assemble MODs on Egypt"
    button = "Play card"


class Attack(classic.Attack, tag="attack", kw_only=True):
    """Invade a neighbouring territory, or the Moon from a station."""

    dice: Annotated[int | None, Number("Roll at most how many dice?", typed_only=True)] = None
    spare: Annotated[
        tuple[str, ...] | None,
        Names("A commander who rolls a d8 must move in. Keep any back?", "commander", label="without"),
    ] = None

    phrasings = tuple(
        f"{phrasing} [with {{dice}} dice|die] [without {{spare}}]" for phrasing in classic.Attack.phrasings
    )
    example = "attack Egypt -> Middle East"


class Boost(Order, tag="boost"):
    """Use Boost of Morale: turn your lowest dice of this roll into 8s."""

    dice: Annotated[int, Number("Turn how many dice into 8s?")] = 1

    phrasings = ("boost [{dice}] [dice|die]",)
    example = "boost 1"


class Occupy(classic.Occupy, tag="occupy", kw_only=True):
    """Move units into the territory that you have just taken."""

    commanders: Escorted = None

    phrasings: ClassVar[Any] = tuple(f"{phrasing} {_INCLUDING}" for phrasing in classic.Occupy.phrasings)


class TakeCard(Order, tag="draw"):
    """Draw the card that your third conquest of the turn has earned."""

    deck: Annotated[str, Name("Draw from which deck?", "commander")]

    phrasings = ("draw [a|from] {deck}",)
    example = "draw Land"
    button = "Draw card"

    def needless(self, previous: Order | None, verbs: Collection[str]) -> bool:
        return self.verb() not in verbs


class Fortify(classic.Fortify, tag="fortify", kw_only=True):
    """Move units between two of your territories, as your turn's last move."""

    commanders: Escorted = None

    phrasings: ClassVar[Any] = tuple(f"{phrasing} {_INCLUDING}" for phrasing in classic.Fortify.phrasings)
    example = "fortify Egypt -> Andorra with 3 including Land"


class Remove(Order, tag="remove", kw_only=True):
    """Give up MODs that a card demands."""

    territory: Annotated[str, Name("Remove MODs from where?", "place")]
    armies: Annotated[int | str, Number("How many MODs?", AMOUNTS)] = 1

    phrasings = ("remove {armies} [from|on|in] {territory}", "remove [from] {territory} [{armies}]")
    example = "remove 2 from Egypt"
    repeats = True


class Post(Order, tag="post"):
    """Move a commander, after playing Decoys Revealed."""

    commander: Annotated[str, Name("Move which commander?", "commander")]
    territory: Annotated[str, Name("To where?", "place")]

    phrasings = ("post {commander} [->|on|in|at] {territory}",)
    example = "post Land to Egypt"
    button = "Move commander"
    repeats = True


class PassUntil(Order, tag="pass-until"):
    """Pass, but be asked again in this assault once you are down to so many units."""

    units: Annotated[int, Number("Ask you again at how many units?")]

    phrasings = ("pass until {units} [left|remain]",)
    example = "pass until 2"
    button = "Pass, but ask again"


class AlwaysPass(Standing, tag="always-pass"):
    """Never wait for my reaction. My standing cards are still played."""

    phrasings = ("doctrine always pass", "doctrine pass always", "doctrine never ask")
    example = "doctrine always pass"


class Ambush(Standing, tag="ambush", kw_only=True):
    """Play a card for me when a territory is invaded."""

    card: Annotated[str, Name("Play which card?", "card")]
    territory: Annotated[str | None, Name("When which territory is invaded?", "place")] = None
    source: Source = None
    target: Annotated[str | None, Name("Aimed at which territory?", "place", label="on")] = None
    armies: Units = None

    phrasings = (
        "doctrine play {card} [from {source}] [on|-> {target}] [with {armies}] [when"
        "|if {territory}] [is] [invaded|attacked]",
    )
    example = "doctrine play Stealth MODs when Egypt is invaded"
    button = "Standing card"

    def replaces(self, older: Order) -> bool:
        return isinstance(older, Ambush) and (older.card, older.territory) == (self.card, self.territory)

    @property
    def play(self) -> Play:
        targets = (self.target,) if self.target else None
        return Play(card=self.card, source=self.source, targets=targets, armies=self.armies)


class StandingBid(Standing, tag="standing-bid"):
    """Bid this for me each year, or all that I have if that is less."""

    energy: Energy
    positions: Positions = None
    once: Annotated[bool, Flag("For the next year alone?", "once", typed_only=True)] = False

    phrasings = (f"doctrine bid {{energy}} [energy] {_PREFERRING} [{{once}}]",)
    example = "doctrine bid 0 prefer last"
    button = "Standing bid"

    def replaces(self, older: Order) -> bool:
        return isinstance(older, StandingBid) and older.once == self.once


class DefenceDice(Standing, tag="defence-dice"):
    """Defend with at most this many dice."""

    dice: Annotated[int, Number("Defend with how many dice?")]

    phrasings = ("doctrine defend with {dice} [dice|die]",)
    example = "doctrine defend with 1 die"


class Casualties(Standing, tag="casualties"):
    """Once my MODs are gone, lose commanders in this order."""

    commanders: Annotated[tuple[str, ...], Names("Lose which commander next?", "commander")]

    phrasings = ("doctrine lose {commanders} [first]",)
    example = "doctrine lose Space, Naval"
