"""The world war in words."""

from collections.abc import Iterable, Mapping, Sequence

from bot.referee.text.wording.core import Who, Wording
from bot.referee.text.wording.guides.worldwar import GUIDE
from bot.referee.text.wording.worldwar import battles, league, money, moves, objectives, primer
from engine.core.events import Event, TurnBegan
from engine.core.orders import Order
from engine.core.phrasing import spell
from engine.core.view import View
from engine.core.words import counted, listed, titled
from engine.worldwar import events
from engine.worldwar.board import (
    ALLIES,
    AXIS,
    CHINA,
    CITIES,
    NEIGHBOURS,
    POWERS,
    SIDE,
    UNITED_STATES,
    Power,
    Space,
)
from engine.worldwar.economy.research import HIGHEST_BOMB_SUM
from engine.worldwar.orders import Buy, Done, Move, Research
from engine.worldwar.state.war import NuclearStrike, Phase, War
from engine.worldwar.units import (
    ARMAGEDDON,
    NUCLEAR_ROCKET,
    PROFILES,
    STRATEGIC,
    TACTICAL,
    muster,
    some,
    spelt,
    worth,
)
from engine.worldwar.view import VisibleWorld

_STRIKES = {
    STRATEGIC: "strategic nuclear strike",
    NUCLEAR_ROCKET: "nuclear rocket",
    TACTICAL: "tactical nuclear strike",
    ARMAGEDDON: "Armageddon strike",
}


def _strike(strike: NuclearStrike) -> str:
    return f"{_STRIKES[strike.kind]} on {strike.target}"


def _detonation(event: events.Detonated) -> str:
    target = event.strike.target
    if event.strike.kind == TACTICAL:
        return f"☢ The {_strike(event.strike)} scores {counted(event.pips, 'hit')}."
    if event.strike.kind == ARMAGEDDON:
        return f"☢ Armageddon: {target} is a wasteland for good. {battles.losses(event.lost)}."
    return f"☢ The {_strike(event.strike)} destroys its factory."


class WorldWarWording(Wording[VisibleWorld]):
    guide = GUIDE
    trail_verbs = {
        "conquered": "took",
        "attack": "attacked",
        "amphibious": "landed in",
        "paradrop": "dropped paratroopers on",
        "raid": "raided",
        "rocket": "fired a rocket at",
        "nuclear": "aimed the Bomb at",
    }
    turn_names = POWERS
    details_label = "Odds and objectives"
    without_doctrine = (
        "So you defend by the usual rules, losing the cheapest first, and are neither asked nor pinged "
        "unless the Bomb is coming."
    )
    odds_example = ("2 infantry, 1 tank", "2 infantry")

    def report(self, happened: Iterable[Event], who: Who, /) -> list[str]:
        return [line for text in super().report(happened, who) for line in text.splitlines()]

    def tell(self, event: Event, who: Who) -> str:
        match event:
            case TurnBegan():
                return ""
            case events.PowerBegan():
                return f"Round {event.round}: {event.power} to play ({who(event.seat)})."
            case events.BidSealed():
                return f"Your bid of {event.amount} IPC is sealed. You can change it until all have bid."
            case events.SidesTaken():
                return league.sides_taken(event, who)
            case events.BidSpent():
                return league.bid_spent(event)
            case events.TookCommand():
                return f"{who(event.seat)} takes command of {listed(event.powers)}."
            case events.BombResearched():
                pairs = ", ".join(f"{one}+{other}" for one, other in event.pairs)
                outcome = (
                    "has it! ☢" if event.won else f"fails: a pair must total {HIGHEST_BOMB_SUM} or less."
                )
                return f"{event.power} rolls {pairs} for the Nuclear Bomb, and {outcome}"
            case events.Researched():
                outcome = (
                    "a breakthrough!"
                    if event.won
                    else f"no breakthrough, {counted(len(event.dice), 'token')} kept."
                )
                return f"{event.power} rolls {battles.numbers(event.dice)} for research: {outcome}"
            case events.Discovered():
                return f"{event.power} develops {event.technology}."
            case events.Bought():
                return money.purchase(event)
            case events.ResearchBought():
                return money.research(event)
            case events.Recruited():
                return f"China recruits {some(event.infantry, 'infantry')}."
            case events.Drafted():
                return "\n".join(map(moves.drafted, event.arrows))
            case events.Stayed():
                return f"Drafted {some(event.fighters, 'fighter')}: staying in {event.zone}, on a carrier."
            case events.Rerouted():
                return "\n".join(["Your last move now goes another way.", *map(moves.drafted, event.arrows)])
            case events.Moved():
                return moves.committed(event)
            case events.Engaged():
                return f"You will {'attack' if event.attack else 'ignore'} the enemy in {event.zone}."
            case events.DoctrineDeferred():
                return "It starts after these battles, which keep the orders that stood as they began (R27)."
            case events.Recalled():
                return "Your orders for this phase are taken back."
            case events.StrikeDeclared():
                return f"☢ {event.power} launches its {_strike(event.strike)}!"
            case events.Scrambled():
                return (
                    f"{event.power} sends up {some(event.fighters, 'fighter')} to intercept "
                    f"over {event.territory}."
                )
            case events.Raided(weapon="nuclear"):
                return (
                    f"In the air over {event.territory}: "
                    f"{battles.losses(event.lost).replace('No losses', 'no losses')}."
                )
            case events.Raided():
                return battles.raid(event)
            case events.Detonated():
                return _detonation(event)
            case events.StrikeFailed():
                return f"The {_strike(event.strike)} fails: nothing is dropped."
            case events.Fought():
                return battles.result(event)
            case events.ShotDown():
                return f"AA fire over {event.territory} downs {event.aircraft} aircraft."
            case events.Bombarded():
                return battles.bombardment(event)
            case events.Retreated():
                return battles.withdrawal(event)
            case events.LandingFailed():
                return f"No troops of {event.power} get ashore in {event.territory}."
            case events.Captured():
                return money.conquest(event.capture)
            case events.Diverted():
                where = "another deck" if event.source == event.target else event.target
                return f"A fighter of {event.power} over {event.source} diverts to {where}."
            case events.Ditched():
                return f"{event.power} loses a {event.kind} in {event.place}, with nowhere to land."
            case events.Placed():
                places = "; ".join(f"{spelt(units)} in {place}" for place, units in event.units.items())
                return f"Drafted {places}." if event.to else f"{event.power} places {places}."
            case events.Collected():
                extras = [f"{bonus} for objective {name}" for name, bonus in event.objectives.items()]
                extras += [f"{event.bonds} from War Bonds"] if event.bonds else []
                plus = f", plus {listed(extras)}," if extras else ""
                return f"{event.power} collects {event.income} IPC{plus} and has {event.money}."
        return super().tell(event, who)

    dice_key = "In battle a die hits if it shows the number after “at”, or less."

    def dice(self, event: Event, who: Who) -> list[str]:
        match event:
            case events.Fought():
                return [f"Battle in {event.place}:", *map(battles.volley, event.volleys)]
            case events.Raided():
                return [f"Over {event.territory}:", *map(battles.volley, event.volleys)]
            case events.Discovered() if event.dice:
                return [f"{event.power}, chart: {battles.numbers(event.dice)}"]
        return []

    def status(self, view: View[VisibleWorld], who: Who) -> list[str]:
        visible = view.visible
        war = view.visible.war
        lines = [_standing(visible, power, who) for power in visible.order]
        chinese = sum(unit.power == CHINA for units in war.units.values() for unit in units)
        lines.append(f"China: {counted(len(war.held_by(CHINA)), 'territory')}, {counted(chinese, 'unit')}.")
        cities = ", ".join(f"{side} {len(war.cities(side))}" for side in (AXIS, ALLIES))
        lines.append(f"Victory cities: {cities}. {visible.cities_to_win} at the end of a round win.")
        lines += league.house_rules(war.rules)
        if war.wastelands:
            lines.append(f"Wastelands: {listed(war.wastelands)}.")
        if battle := visible.battle:
            lines.append(
                f"Battle in {battle.place}: {spelt(battle.attackers)} against {spelt(battle.defenders)}."
            )
        return lines

    def board(self, view: View[VisibleWorld], who: Who) -> list[str]:
        war = view.visible.war
        lines = []
        for power in SIDE:
            held = sorted(war.held_by(power))
            lines.append(f"{power}:")
            lines += [f"  {_space(war, name)}" for name in held if name in war.units or name in war.factories]
            if empty := [name for name in held if name not in war.units and name not in war.factories]:
                lines.append(f"  Empty: {', '.join(empty)}")
        lines += [
            "At sea:",
            *(f"  {_space(war, s)}" for s in NEIGHBOURS if s in war.units and s not in war.control),
        ]
        return lines + ([f"Wastelands: {', '.join(war.wastelands)}"] if war.wastelands else [])

    def hand(self, view: View[VisibleWorld], who: Who) -> list[str]:
        visible = view.visible
        war = view.visible.war
        powers = visible.commands.get(view.seat or "", ())
        lines = [f"You command {listed(powers)}." if powers else "You command no power."]
        if war.turn.phase is Phase.BID:
            return league.before_the_war(war, powers)
        if war.turn.power in powers:
            lines += [*battles.setbacks(visible), *money.purse(visible)]
            if war.turn.power == UNITED_STATES and (recruits := war.nations[CHINA].reserve):
                lines.append(f"China has {spelt(recruits)} to place.")
            if war.turn.phase is Phase.NONCOMBAT_MOVE:
                lines += [*moves.in_the_air(war), *moves.landings(war), *moves.unguarded(war)]
            elif war.attacking:
                lines += [*moves.blitzing(war), *moves.left_aboard(war), *battles.unsought(war)]
                lines += battles.so_far(war)
            elif war.turn.phase is Phase.COMBAT and not visible.battle:
                lines += battles.sequence(war)
            elif war.turn.phase is Phase.PURCHASE and visible.objectives:
                lines += [f"Objective {line}." for line in objectives.progress(war, [war.turn.power])]
            lines += map(moves.drafted, visible.draft)
        return lines + ([f"If you don't choose: {spell(visible.usual)}."] if visible.usual else [])

    def situation(self, view: View[VisibleWorld], who: Who) -> list[str]:
        lines = battles.in_hand(view.visible, view.prompt.place if view.prompt else None)
        is_between_rounds = view.prompt is not None and view.prompt.topic == "lull"
        return [*lines, *(battles.fighting_on(view.visible) if is_between_rounds else [])]

    def details(self, view: View[VisibleWorld]) -> list[str]:
        visible = view.visible
        turn = visible.war.turn
        powers = visible.commands.get(view.seat or "", ())
        in_hand = [turn.power] if turn.phase is Phase.PURCHASE else []
        others = [power for power in powers if power not in in_hand and visible.objectives]
        return [f"Objective {line}." for line in objectives.progress(visible.war, others)]

    def beside_menu(self, view: View[VisibleWorld], kind: type[Order], so_far: Sequence[str]) -> list[str]:
        war = view.visible.war
        if kind is Research:
            return primer.research(war)
        if kind is Buy and not so_far:
            return [f"{titled(unit)}: {primer.unit(unit)}." for unit in PROFILES]
        if kind is Move and len(so_far) == 1 and war.attacking:
            return moves.withheld(war, so_far[0])
        return []

    def foretell(self, view: View[VisibleWorld], order: Order) -> list[str]:
        war = view.visible.war
        if not isinstance(order, Done):
            return []
        match war.turn.phase:
            case Phase.COMBAT_MOVE:
                return battles.to_come(war)
            case Phase.NONCOMBAT_MOVE:
                return moves.landings(war) or ["Every aircraft has landed."]
            case Phase.MOBILISE:
                return money.income_due(view.visible)
        return []

    def turn_name(self, event: Event) -> str | None:
        return event.power if isinstance(event, events.PowerBegan) else None

    def sheets(self, view: View[VisibleWorld], who: Who) -> Mapping[str, list[str]]:
        war = view.visible.war
        sheets = {
            "cities": [f"{city} ({name}): {war.control[name]}" for name, city in CITIES.items()],
            "units": [f"{kind}: {unit.cost} IPC, {primer.unit(kind)}" for kind, unit in PROFILES.items()],
        }
        if view.visible.objectives:
            sheets["objectives"] = objectives.progress(war, view.visible.order)
        return sheets


def _standing(visible: VisibleWorld, power: Power, who: Who) -> str:
    nation = visible.war.nations[power]
    seat = visible.seat_of(power)
    bonus = f"+{visible.bonus(power)}" if visible.bonus(power) else ""
    facts = [f"{nation.money} IPC", f"income {visible.income(power)}{bonus}"]
    army = (unit for units in visible.war.units.values() for unit in units if unit.power == power)
    facts.append(f"units worth {worth(army)}")
    facts += [] if visible.war.has_capital(power) else ["capital lost"]
    facts += [counted(nation.tokens, "research token")] if nation.tokens else []
    facts += [f"{spelt(nation.reserve)} to place"] if nation.reserve else []
    commander = f", {who(seat)}" if seat else ""
    return f"{power}{commander}: {', '.join([*facts, *nation.technologies])}."


def _space(war: War, space: Space) -> str:
    forces = {power: muster(unit for unit in war.at(space) if unit.power == power) for power in SIDE}
    parts = [
        spelt(force) if power == war.control.get(space) else f"{power} {spelt(force)}"
        for power, force in forces.items()
        if force
    ]
    if (damage := war.factories.get(space)) is not None:
        parts.append(f"factory with {damage} damage" if damage else "factory")
    return f"{space}{f' ★{CITIES[space]}' if space in CITIES else ''}: {'; '.join(parts)}"
