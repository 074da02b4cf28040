"""The cards that break a pact. Those played in defence of one's own land don't."""

from engine.capitals.board import TERRAIN
from engine.capitals.cards.effects import Effect, diplomat, homefront, nuclear, terrain
from engine.capitals.orders import Play
from engine.core.pact import Hostility

_AT_EVERYONE = (diplomat.EnergyCrisis, diplomat.ModReduction, homefront.MajorPropaganda)
_BY_CHANCE = (nuclear.RegionBomb, nuclear.ScatterBomb)
HOSTILE = (*_AT_EVERYONE, *_BY_CHANCE, nuclear.RocketStrike, nuclear.AssassinBomb, terrain.FrequencyJam)


def hostilities_of(effect: Effect, order: Play) -> list[Hostility]:
    """The order is complete. A bomb that falls by chance counts against all that it could hit."""
    world = effect.world
    named = order.targets or ()
    if isinstance(effect, _AT_EVERYONE):
        return list(map(Hostility, effect.opponents))
    if isinstance(effect, _BY_CHANCE):
        exposed = (name for name in world.lands if TERRAIN[name] == effect.terrain and not world.immune(name))
        return [Hostility(world.lands[name].owner, name) for name in exposed]
    if isinstance(effect, nuclear.RocketStrike):
        return [Hostility(world.lands[name].owner, name) for name in named]
    if isinstance(effect, nuclear.AssassinBomb):
        seat, commander = named
        return [Hostility(seat, world.posts(seat)[commander])]
    return list(map(Hostility, named)) if isinstance(effect, terrain.FrequencyJam) else []
