"""What units and research are good for, said where they are bought."""

from engine.worldwar import units
from engine.worldwar.economy.research import BREAKTHROUGH, HIGHEST_BOMB_SUM, open_charts, undiscovered
from engine.worldwar.state.war import War

_USES = {
    units.INFANTRY: "attacks at 2 beside an artillery",
    units.ARTILLERY: "lifts one infantry's attack to 2",
    units.TANK: "can blitz through empty enemy land",
    units.AA_GUN: "fires once at each attacking aircraft, hitting on a 1",
    units.FACTORY: "places as many units a turn as its territory is worth",
    units.FIGHTER: "must keep the range to land, ashore or on a carrier",
    units.BOMBER: "can raid a factory, and lands only ashore",
    units.SUBMARINE: "strikes first or submerges, unless a destroyer faces it",
    units.TRANSPORT: "carries one land unit and one infantry, and can't fight",
    units.DESTROYER: "stops submarines, and lets aircraft hit them",
    units.CRUISER: "bombards for a landing",
    units.CARRIER: f"holds {units.DECK} fighters",
    units.BATTLESHIP: "takes two hits, and bombards for a landing",
}
_PRIZES = {
    units.ADVANCED_ARTILLERY: "lifts two infantry",
    units.ROCKETS: "AA guns hit factories",
    units.PARATROOPERS: "bombers carry infantry",
    units.FACTORY_PRODUCTION: "more units, cheaper repairs",
    units.WAR_BONDS: "a die more income",
    units.MECHANIZED_INFANTRY: "keeps up with tanks",
    units.SUPER_SUBMARINES: "attack at 3",
    units.JET_FIGHTERS: "attack at 4",
    units.SHIPYARDS: "cheaper ships",
    units.RADAR: "AA guns hit at 2",
    units.LONG_RANGE: "fly 2 further",
    units.HEAVY_BOMBERS: "the better of two dice",
    units.HIGH_ALTITUDE: "can drop the Bomb on factories",
}


def unit(kind: str) -> str:
    profile = units.PROFILES[kind]
    facts = [f"attack {profile.attack}, defence {profile.defence}"] if profile.attack else []
    facts += [f"move {profile.move}"] if profile.move else []
    return ", ".join([*facts, _USES[kind]])


def research(war: War) -> list[str]:
    lines = []
    if charts := open_charts(war):
        lines.append(
            f"Each token rolls a die every turn until one shows a {BREAKTHROUGH}. "
            "That breakthrough wins a random technology from the chart that you pick."
        )
    for chart in charts:
        prizes = ", ".join(f"{name} ({_PRIZES[name]})" for name in undiscovered(war, chart))
        lines.append(f"Chart {chart}: {prizes}.")
    if not war.has(war.turn.power, units.NUCLEAR_BOMB):
        lines.append(
            f"The Bomb takes no tokens: a pair of dice wins it by totalling {HIGHEST_BOMB_SUM} or less, "
            "and is rolled only once. You choose tokens first, which may be 0, and then pairs."
        )
    return [*lines, "Your last choice pays and rolls at once, and can't be undone."]
