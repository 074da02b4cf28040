"""B22 and R24: ordering an assault."""

from engine.capitals.cards.cautions import salvage_warning
from engine.capitals.combat.battle import Declaration, Plan
from engine.capitals.combat.odds import chance_to_take
from engine.capitals.movement.borders import leaders_of, no_invasion, sources, targets, within_range
from engine.capitals.orders import Attack, Occupy
from engine.capitals.state.cards import commander_title
from engine.capitals.state.forces import described, require_held, stack_choices, whose
from engine.capitals.state.public import Assault, Stage
from engine.capitals.state.regions import region_note
from engine.capitals.state.world import World
from engine.classic.attacking import conquests, is_foregone, saying_if_unasked, ways_to_fight
from engine.core.actions import Action, Choice, Choices, PartialOrder, Shortcut, offers, the_only
from engine.core.breaches import forbids
from engine.core.orders import how_many
from engine.core.refusal import Refusal
from engine.core.words import counted, listed, percent, titled


class Invading(Action[World, Attack]):
    takes = Attack

    def offered(self) -> bool:
        world = self.world
        in_time = world.turn.stage <= Stage.INVADE
        return in_time and any(map(self.allowed_targets, world.held_by(self.seat)))

    def allowed_targets(self, source: str) -> list[str]:
        near = targets(self.world, self.seat, source)
        return [target for target in near if not forbids(self.game, self.seat, target, source)]

    def prospects(self, source: str, target: str) -> str:
        land = self.world.lands[target]
        owners = "your" if land.capital == self.seat else f"{titled(land.capital or '')}'s"
        capital = f"{owners} capital" if land.capital else ""
        defence = "undefended"
        if land.units:
            defence = f"{self.chance(source, target)} against {whose(land)} {described(land)}"
        return ", ".join(filter(None, (capital, defence, region_note(self.world, self.seat, target))))

    def chance(self, source: str, target: str) -> str:
        return f"{percent(chance_to_take(self.world, source, target))} to win"

    @offers(Attack.source)
    def offer_source(self, partial: PartialOrder) -> Choices:
        choices = stack_choices(self.world, filter(self.allowed_targets, sources(self.world, self.seat)))
        return sorted(choices, key=lambda choice: -self.world.lands[choice.value].units)

    @offers(Attack.target)
    def offer_target(self, partial: PartialOrder) -> Choices:
        source = partial["source"]
        lands = self.world.lands
        ordered = sorted(self.allowed_targets(source), key=lambda t: (not lands[t].capital, lands[t].units))
        return [
            saying_if_unasked(
                Choice(target, self.prospects(source, target)),
                foregone=lands[target].units > 0 and self.is_foregone(source, target),
            )
            for target in ordered
        ]

    def is_foregone(self, source: str, target: str) -> bool:
        lands = self.world.lands
        chance = chance_to_take(self.world, source, target)
        return is_foregone(chance, lands[source].units - 1, lands[target].units)

    def outright(self, partial: PartialOrder) -> list[Shortcut]:
        if "target" not in partial or partial.get("once") or partial.get("spare"):
            return []
        attack = Attack(source=partial["source"], target=partial["target"])
        return conquests(attack, Occupy, self.prospects(partial["source"], attack.target))

    def foresee(self, order: Attack) -> str:
        chance = chance_to_take(self.world, self.source_of(order), order.target, order.keep or 1)
        return f"{percent(chance)} to win"

    @offers(Attack.armies)
    def offer_armies(self, partial: PartialOrder) -> range:
        return range(1, self.world.lands[partial["source"]].units)

    @offers(Attack.keep)
    def offer_keep(self, partial: PartialOrder) -> range:
        return self.offer_armies(partial)

    @offers(Attack.dice)
    def offer_dice(self, partial: PartialOrder) -> range:
        return self.offer_armies(partial)[:3]

    @offers(Attack.once)
    def offer_once(self, partial: PartialOrder) -> Choices:
        source = partial["source"]
        target = partial["target"]
        if not self.world.lands[target].units:
            return []
        attackers = self.world.lands[source].units - 1
        return ways_to_fight(
            self.chance(source, target), attackers, foregone=self.is_foregone(source, target)
        )

    @offers(Attack.spare)
    def offer_spare(self, partial: PartialOrder) -> Choices:
        chosen = partial.get("spare", ())
        able = leaders_of(self.world, partial["source"], partial["target"], chosen)
        if not able or not self.world.lands[partial["target"]].units:
            return []
        return [
            Choice(chosen or None, label="Use every d8"),
            *(Choice(name, "rolls no d8, and may stay behind", commander_title(name)) for name in able),
        ]

    def warning(self, order: Attack) -> str | None:
        return salvage_warning(self.world, self.seat)

    def obey(self, order: Attack) -> None:
        turn = self.world.turn
        if turn.stage > Stage.INVADE:
            raise Refusal("Invasions come before fortifying.", "B12")
        source = self.source_of(order)
        plan = self.plan(source, order)
        if turn.assault is None or (turn.assault.source, turn.assault.target) != (source, order.target):
            turn.assault = Assault(source, order.target, bluff=turn.bluffs > 0)
            turn.bluffs = max(0, turn.bluffs - 1)
        turn.stage = Stage.INVADE
        turn.salvage = False
        turn.assault.interrupted = False
        self.game.push(Declaration(plan=plan, first=True))

    def source_of(self, order: Attack) -> str:
        world = self.world
        target = order.target
        source = order.source or self._only_source(target)
        require_held(world, self.seat, source)
        if refusal := no_invasion(world, self.seat, source, target):
            if others := targets(world, self.seat, source):
                refusal.reason += f" From {source} you can invade {listed(others, 'or')}."
            raise refusal
        return source

    def _only_source(self, target: str) -> str:
        world = self.world
        near = [source for source in world.lands if target in within_range(world, source)]
        faults = {s: no_invasion(world, self.seat, s, target) for s in near if world.holds(self.seat, s)}
        none = Refusal(f"No territory of yours can reach {target}.", "B22", hinges_on=[target, *near])
        fault = next(filter(None, faults.values()), none)
        fault.hinges_on |= set(near) if fault.hinges_on else set()
        return the_only([source for source in faults if not faults[source]], fault)

    def plan(self, source: str, order: Attack) -> Plan:
        units = self.world.lands[source].units
        if (order.dice or 0) > 3:
            raise Refusal("An attacker rolls at most 3 dice.", "B26")
        committed = how_many(order.armies, range(1, units))
        if committed >= units:
            reason = f"{source} has {units} units and 1 must stay, so at most {units - 1} can invade."
            raise Refusal(reason, "B26", hinges_on=[source])
        if order.keep is not None and order.keep >= units:
            raise Refusal(f"{source} is already down to {counted(units, 'unit')}.", hinges_on=[source])
        return Plan(order.dice or 3, max(order.keep or 1, units - committed), order.once, order.spare or ())
