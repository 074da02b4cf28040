"""The orders that Nuclear adds."""

from typing import Annotated

from engine.classic.orders import AMOUNTS, Source
from engine.core.orders import Name, Names, Number, Order, Share, Standing, Tally


class Arm(Order, tag="arm", kw_only=True):
    """Take some of your reinforcements as nukes."""

    territory: Annotated[str, Name("Put nukes where? Each costs 1 army.", "place")]
    nukes: Annotated[int | str, Number("How many nukes?", AMOUNTS)] = 1

    phrasings = (
        "arm {nukes} [on|in|at] {territory}",
        "arm {territory} [with] [{nukes}]",
        "place|put|deploy|add {nukes} nuke|nukes|missile|missiles [on|in|at|to] {territory}",
        "place|put|deploy|add {territory} [with] {nukes} nuke|nukes|missile|missiles",
    )
    example = "arm 1 Alaska"
    button = "Arm nukes"
    repeats = True


class Nuke(Order, tag="nuke", kw_only=True):
    """Launch nukes at any territory."""

    source: Source = None
    target: Annotated[str, Name("Strike which territory?", "place", label="to")]
    nukes: Annotated[int | str, Number("How many nukes?", AMOUNTS)] = 1

    phrasings = (
        "nuke|launch|fire {source} ->|at {target} [with {nukes}]",
        "nuke|launch|fire [at] {target} [from {source}] [with {nukes}]",
        "nuke|launch|fire [{nukes}] [from] {source} ->|at {target}",
        "nuke|launch|fire {nukes} ->|at {target} [from {source}]",
        "nuke|launch|fire [from] {source} [->] {target} [with] [{nukes}]",
    )
    example = "nuke Alaska -> Siam with 2"


class Intercept(Order, tag="intercept"):
    """Pledge nukes to shoot down an incoming salvo."""

    pledges: Annotated[tuple[Share, ...] | None, Tally("Intercept from where?", "place", label="from")] = None
    nukes: Annotated[int | str | None, Number("Or just how many?", ("all",), typed_only=True)] = None

    phrasings = ("intercept [with|from] {pledges}", "intercept [with] {nukes}", "intercept")
    example = "intercept 1 India, 2 China"


class Defend(Standing, tag="defend"):
    """Intercept for me over my own land, my teammates' and my allies'."""

    allies: Annotated[tuple[str, ...] | None, Names("Defend which allies too?", "seat")] = None
    keep: Annotated[int, Number("Keep how many nukes in reserve?", least=0)] = 0

    phrasings = (
        "doctrine defend [allies|ally {allies}] [keep|keeping {keep}]",
        "doctrine defend [my] [own] land [and {allies}] [keep|keeping {keep}]",
        "doctrine defend {allies} [keep|keeping {keep}]",
        "doctrine keep {keep}",
    )
    example = "doctrine defend allies blue keep 2"
