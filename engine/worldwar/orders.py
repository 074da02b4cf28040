"""The orders of the world war."""

from collections import Counter
from collections.abc import Collection
from typing import Annotated

from engine.core.lexicon import Lexicon
from engine.core.orders import Flag, Name, Names, Number, Order, Share, Tally
from engine.worldwar.units import ARMAGEDDON, NUCLEAR_ROCKET, STRATEGIC, TACTICAL

STRIKES = Lexicon(
    "kind of strike",
    (STRATEGIC, NUCLEAR_ROCKET, TACTICAL, ARMAGEDDON),
    {NUCLEAR_ROCKET: ["nuclear rocket", "missile"], ARMAGEDDON: ["wasteland"]},
)

Base = Annotated[str, Name("From where?", "place", label="from")]
Planes = Annotated[int | str | None, Number("How many?", ("all", "half"))]
As = Annotated[
    str | None,
    Name("Whose units, if the United States and China both fit?", "power", label="as", typed_only=True),
]


class Bid(Order, tag="bid"):
    """Say, in secret, for how few IPC you would play the Allies. The lowest bid gets them, and that sum."""

    amount: Annotated[int, Number("For how few IPC would you play the Allies?", least=0)]

    phrasings = ("bid {amount} [ipc|ipcs]",)
    example = "bid 9"


class Cash(Order, tag="cash", kw_only=True):
    """Give some of the bid to an Allied power as money."""

    power: Annotated[str, Name("Give the money to which power?", "power")]
    amount: Annotated[int | str | None, Number("How many IPC?", ("all", "half"))] = None

    phrasings = ("cash [{amount}] [ipc|ipcs] to|for {power}",)
    example = "cash 2 to United Kingdom"
    button = "Take cash"


class Research(Order, tag="research", kw_only=True):
    """Buy research tokens (5 each) and pairs of dice for the Nuclear Bomb (10 each), and roll."""

    tokens: Annotated[int, Number("Buy how many tokens?", least=0)] = 0
    pairs: Annotated[int, Number("Buy how many pairs of dice for the Nuclear Bomb?", least=0)] = 0

    phrasings = (
        "research [{tokens} tokens|token] [{pairs} pairs|pair]",
        "research {tokens} [tokens|token] [and] {pairs} pairs|pair",
        "research {tokens}",
        "research [the] [nuclear] bomb [with] {pairs} [pairs|pair]",
    )
    example = "research 2 tokens, 1 pair"


class Chart(Order, tag="chart"):
    """Choose the chart for your breakthrough."""

    chart: Annotated[int, Number("Roll on which chart?")]

    phrasings = ("chart {chart}",)
    example = "chart 2"


class Buy(Order, tag="buy"):
    """Buy units, to be placed at the end of your turn."""

    units: Annotated[tuple[Share, ...], Tally("Buy what?", "unit")]

    phrasings = ("buy|purchase {units}",)
    example = "buy 5 infantry, 2 tanks"


class Repair(Order, tag="repair", kw_only=True):
    """Repair a factory."""

    territory: Annotated[str, Name("Repair which factory?", "place")]
    points: Annotated[int | str | None, Number("How many points of damage?", ("all", "half"))] = None

    phrasings = ("repair {territory} [{points}]", "repair {points} [points|damage] [in|at|on] {territory}")
    example = "repair Germany 4"
    repeats = True


class Move(Order, tag="move", kw_only=True):
    """Move units. The referee finds the route, and transports for troops that must cross water."""

    source: Base
    target: Annotated[str, Name("To where?", "place", label="to")]
    units: Annotated[tuple[Share, ...] | None, Tally("Which units?", "unit", every=True)] = None
    via: Annotated[tuple[str, ...] | None, Names("By way of which spaces?", "place", typed_only=True)] = None
    power: As = None
    carrying: Annotated[
        tuple[Share, ...] | None, Tally("Only transports that carry what?", "unit", typed_only=True)
    ] = None
    empty: Annotated[bool, Flag("Only empty transports?", "empty", typed_only=True)] = False

    _HOW = "[as {power}] [carrying {carrying}] [{empty}]"
    _WAY = f"[via|through {{via}}] {_HOW}"
    phrasings = (
        f"move|send|fly|sail|load|unload|land {{units}} [from|in] {{source}} -> {{target}} {_WAY}",
        f"move|send|fly|sail|load|unload|land [all|everything] [from|in] {{source}} -> {{target}} {_WAY}",
        f"move|send|fly|sail {{units}} [from|in] {{source}} -> {{via}} -> {{target}} {_HOW}",
        f"move|send|fly|sail {{units}} -> {{target}} from {{source}} {_WAY}",
        f"move|send|fly|sail|attack [from] {{source}} -> {{target}} with {{units}} {_WAY}",
        f"attack {{target}} from {{source}} [with {{units}}] {_WAY}",
        f"attack {{target}} with {{units}} from {{source}} {_WAY}",
    )
    example = "move 3 infantry, 2 tanks Poland -> East Poland"

    def load(self) -> Counter[str] | None:
        """The cargo by which it names its transports, if it does."""
        if self.carrying:
            return sum((Counter({share.name: share.count}) for share in self.carrying), Counter())
        return Counter() if self.empty else None


class Reroute(Order, tag="reroute", kw_only=True):
    """Make your last move by another route, or on other transports."""

    via: Annotated[tuple[str, ...] | None, Names("Which way instead?", "place")] = None
    carrying: Annotated[tuple[Share, ...] | None, Tally("Which transport instead?", "unit")] = None
    empty: Annotated[bool, Flag("An empty transport?", "empty")] = False

    phrasings = ("reroute [via|through {via}] [carrying {carrying}] [{empty}]",)
    example = "reroute via Baltic States"
    button = "Other route or transport"


class Sortie(Order, kw_only=True):
    """Aircraft sent from one base on one mission."""

    source: Base
    target: Annotated[str, Name("To where?", "place", label="to")]
    count: Planes = None


def _sortie(verb: str, nouns: str) -> tuple[str, ...]:
    return (
        f"{verb} {{source}} -> {{target}} [with {{count}}] [{nouns}]",
        f"{verb} [{{count}}] [{nouns}] [from] {{source}} -> {{target}}",
        f"{verb} [->] {{target}} from {{source}} [with {{count}}] [{nouns}]",
        f"{verb} [->] {{target}} with {{count}} [{nouns}] from {{source}}",
    )


class Raid(Sortie, tag="raid"):
    """Send bombers to damage a factory."""

    phrasings = _sortie("raid|bomb", "bombers|bomber")
    example = "raid United Kingdom -> Germany with 2"


class Escort(Sortie, tag="escort"):
    """Send fighters along with a raid or a nuclear mission."""

    phrasings = _sortie("escort", "fighters|fighter")
    example = "escort United Kingdom -> France with 1"


class Paradrop(Sortie, tag="paradrop"):
    """Fly infantry into a battle, one to a bomber. Needs Paratroopers."""

    phrasings = _sortie("paradrop|drop", "infantry|inf|paratroopers|paratrooper")
    example = "paradrop Germany -> Karelia with 1"


class Rocket(Order, tag="rocket", kw_only=True):
    """Fire a rocket from an AA gun at a factory within 3 spaces. Needs Rockets."""

    source: Base
    target: Annotated[str, Name("At which factory?", "place", label="to")]

    phrasings = ("rocket [from] {source} ->|at {target}", "rocket [at] {target} from {source}")
    example = "rocket Germany -> Karelia"


class Strike(Order, tag="strike", kw_only=True):
    """Declare this turn's nuclear strike: strategic (by bomber or rocket), tactical or Armageddon."""

    kind: Annotated[str, Name("Which kind of strike?", "strike")]
    target: Annotated[str, Name("Strike where?", "place")]
    bases: Annotated[tuple[Share, ...] | None, Tally("From where?", "place", label="from")] = None

    phrasings = (
        "strike|nuke {kind} [strike] [on|at] {target} [from {bases}]",
        "strike|nuke {kind} [from] {bases} -> {target}",
        "strike|nuke {target} [with|by] {kind} [from {bases}]",
    )
    example = "strike strategic Germany from United Kingdom"
    button = "Nuclear strike"


class Engage(Order, tag="engage"):
    """Attack the submarines or transports in a sea zone that you share with them."""

    zone: Annotated[str, Name("Attack them where?", "place")]

    phrasings = ("engage [in] {zone}",)
    example = "engage Sea Zone 7"


class Ignore(Order, tag="ignore"):
    """Call off an attack on submarines or transports, and share their sea zone."""

    zone: Annotated[str, Name("Leave them alone where?", "place")]

    phrasings = ("ignore {zone}",)
    example = "ignore Sea Zone 7"


class ChinaFirst(Order, tag="china-first"):
    """Make China's attacks before those of the United States."""

    phrasings = ("china [first]",)
    example = "china first"
    button = "China first"


class Recall(Order, tag="recall"):
    """Take back everything that you have ordered in this phase."""

    phrasings = ("recall [all|everything]", "start over|again")
    example = "recall"
    button = "Start the phase over"


class Done(Order, tag="done"):
    """Commit this phase and go on to the next."""

    phrasings = ("done", "commit", "end [phase|turn]")
    example = "done"
    button = "End this phase"


class Fight(Order, tag="fight", kw_only=True):
    """Fight a battle, or all of them: to the end, round by round, or by a plan."""

    place: Annotated[str | None, Name("Fight which battle?", "place")] = None
    once: Annotated[bool, Flag("Just one round, choosing your own losses, or for longer?", "once")] = False
    keep: Annotated[bool, Flag("Lose one land unit last, to take the territory?", "keeping one")] = False
    rounds: Annotated[int | None, Number("Stop after how many rounds?", typed_only=True)] = None
    left: Annotated[int | None, Number("Stop with how many units left, or fewer?", typed_only=True)] = None
    retreat: Annotated[str | None, Name("When you stop, retreat to where?", "place")] = None
    losses: Annotated[tuple[str, ...] | None, Names("Lose which kinds first?", "unit", typed_only=True)] = (
        None
    )
    submerge: Annotated[int | str | None, Number("Submerge how many?", ("all",), typed_only=True)] = None
    quietly: Annotated[bool, Flag("Hold your ships' fire?", "without bombardment")] = False
    withdraw: Annotated[
        bool, Flag("When you stop, retreat by the only way?", "and withdraw", typed_only=True)
    ] = False

    _PLAN = (
        "[{once}] [for {rounds} rounds|round] [until {left} left] [{withdraw}] "
        "[retreat|retreating -> {retreat}] [then] [losing {losses}] [{keep}] [submerging {submerge}] "
        "[{quietly}]"
    )
    phrasings = (f"fight [in] {{place}} {_PLAN}", f"fight [all|on] {_PLAN}")
    example = "fight East Poland until 2 left, retreat to Poland"

    def stakes(self) -> tuple[str, ...]:
        return (self.place,) if self.place else ()

    def needless(self, previous: Order | None, verbs: Collection[str]) -> bool:
        """Undefended territories fall by themselves, so a written turn may find no battle left."""
        return previous is not None and "move" in verbs and "recall" not in verbs


class Retreat(Order, tag="retreat"):
    """Break off the battle."""

    to: Annotated[str | None, Name("Retreat to where?", "place")] = None

    phrasings = ("retreat|withdraw -> {to}", "retreat|withdraw [{to}]")
    example = "retreat to Poland"


class Submerge(Order, tag="submerge"):
    """Take submarines out of the battle."""

    count: Planes = None

    phrasings = ("submerge|dive [{count}] [submarines|submarine|subs|sub]",)
    example = "submerge"


class Lose(Order, tag="lose"):
    """Choose your losses. A battleship counts once for each hit that it takes."""

    units: Annotated[tuple[Share, ...], Tally("Lose what?", "unit")]
    best: Annotated[
        bool, Flag("Within a kind, lose those with most range or cargo, or overland?", "best first")
    ] = False

    phrasings = ("lose {units} [{best}]",)
    example = "lose 2 infantry, 1 artillery"


class Intercept(Order, tag="intercept"):
    """Send fighters up against a raid or a nuclear mission."""

    count: Planes = None

    phrasings = (
        "intercept|scramble [with {count}] [fighters|fighter]",
        "intercept|scramble {count} [fighters|fighter]",
    )
    example = "intercept with 2"


class Divert(Order, tag="divert"):
    """Land a fighter that has lost its carrier or its airfield."""

    to: Annotated[str, Name("Land where?", "place")]

    phrasings = ("divert -> {to}", "divert {to}")
    example = "divert to Hawaiian Islands"


class Place(Order, tag="place", kw_only=True):
    """Place units that you have bought."""

    place: Annotated[str, Name("Place units where?", "place")]
    units: Annotated[tuple[Share, ...] | None, Tally("Which units?", "unit", every=True)] = None

    phrasings = (
        "place|mobilise|mobilize {units} in|on|at|-> {place}",
        "place|mobilise|mobilize {units} {place}",
        "place|mobilise|mobilize [all|everything|rest] [in|on|at|->] {place}",
    )
    example = "place 5 infantry, 2 tanks in Germany"
