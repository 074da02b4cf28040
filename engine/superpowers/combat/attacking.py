"""B27-B31: which battles a power may fight."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.actions import Choice, Choices, PartialOrder, Shortcut, Wanted, any_name, offers, the_only
from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.core.refusal import Refusal
from engine.core.words import counted, listed, percent
from engine.superpowers.board import COASTAL_SEAS, DEEP_SEAS, GRAIN, NEIGHBOURS, OIL, RESOURCES, TERRITORIES
from engine.superpowers.combat.battle import Battle
from engine.superpowers.combat.campaign import Campaign
from engine.superpowers.combat.guests import alert_guests
from engine.superpowers.combat.odds import Prospects, prospects_in
from engine.superpowers.combat.replies import Reply
from engine.superpowers.combat.waves import last_wave
from engine.superpowers.economy.homes import counting_the_loss
from engine.superpowers.events import Attacked, Goods
from engine.superpowers.movement.moving import Moving
from engine.superpowers.movement.routes import AIRLIFT_OIL, party_of, require_load
from engine.superpowers.orders import Attack, Move
from engine.superpowers.stage_actions import Guess, Limit, StageAction, rival_named
from engine.superpowers.state.descriptions import contents, force_in_words, in_words
from engine.superpowers.state.world import World
from engine.superpowers.units import Force, Owner


def _within_reach(source: str) -> tuple[str, ...]:
    """B28, B29 and R31. A space is its own target for guests, and for navies in a dark-blue sea."""
    near = tuple(place for place in NEIGHBOURS[source] if place not in DEEP_SEAS)
    return near if source in COASTAL_SEAS else (*near, source)


REACH = {source: _within_reach(source) for source in NEIGHBOURS}


def edge_of(chances: Prospects) -> float:
    return chances.win + chances.killed - chances.lost


def _cost(order: Attack, count: int) -> Goods:
    """Of one battle."""
    return dict.fromkeys(RESOURCES, 1) | {OIL: 1 + AIRLIFT_OIL * count * order.air}


class Attacking(StageAction[Attack]):
    takes = Attack
    stage = 4
    is_a_gamble = True

    def defender(self, order: Attack) -> Owner:
        world = self.world
        target = order.target
        if target in world.clouds:
            raise Refusal(f"{target} is under a cloud.", "B43")
        rivals = world.defenders_of(target)
        if target in DEEP_SEAS:
            rivals = [seat for seat in rivals if seat != self.seat and self.foe in (None, seat)]
            if not order.against and len(rivals) > 1:
                raise Refusal(f"Say against whom: {listed(map(world.name_of, rivals), 'or')}.", "B27")
        if rivals == [self.seat]:
            raise Refusal(f"{target} is already yours.", "B27")
        if not rivals:
            raise Refusal(f"There is nobody to attack in {target}.", "B27")
        defender = rival_named(self.game, self.seat, order.against) if order.against else rivals[0]
        if defender not in rivals:
            raise Refusal(f"{world.name_of(defender)} doesn't defend {target}.", "B27")
        if self.foe and self.foe not in world.stakeholders(target):
            raise Refusal(
                f"A counterattack must hit {world.name_of(self.foe)}, which has nothing in {target}.", "R11"
            )
        return defender

    def source(self, order: Attack) -> str:
        if order.source:
            return order.source
        sources = [
            at for at in self.world.deployed(self.seat) if self.in_range(at, order.target, air=order.air)
        ]
        return the_only(sources, Refusal(f"None of your units can reach {order.target}.", "B28"))

    def in_range(self, source: str, target: str, *, air: bool) -> bool:
        if air:
            return source != target and source in TERRITORIES and target in TERRITORIES
        return target in REACH[source]

    def limits(self, order: Attack) -> Iterator[Limit]:
        self.defender(order)
        source = self.source(order)
        target = order.target
        force = self.world.force(self.seat, source)
        if not force.units:
            raise Refusal(f"You have no units in {source}.", "B27")
        if not self.in_range(source, target, air=order.air):
            raise _out_of_range(source, order)
        if source == target and source in self.power.entering:
            raise Refusal(f"Your units enter {source} only once it is cleared.", "B37")
        if not self.power.sets:
            lacking = listed(self.power.lacking)
            raise Refusal(
                f"A battle costs a set of grain, oil and minerals, and you are out of {lacking}.", "B32"
            )
        if self.foe and order.times > 1:
            raise Refusal("A counterattack is a single battle.", "B39")
        if order.keep is not None and force.units <= order.keep:
            raise Refusal(f"{source} is down to {counted(force.units, 'unit')}.", "T2")
        yield Limit(force.navies or force.armies, f"You have {force_in_words(force)} in {source}.", "B27")
        if order.air:
            yield self.affordable(OIL, AIRLIFT_OIL, "each airborne army", "B31", beyond=1)

    def check(self, order: Attack) -> int:
        count = super().check(order)
        require_load(self.world.force(self.seat, self.source(order)), count, order.carrying)
        return count

    def attacks(self, source: str, wanted: Wanted = any_name, *, air: bool = True) -> Iterator[Attack]:
        """Every legal attack from a space with all that can go, the airborne ones last."""
        if not self.power.sets:
            return
        for target in filter(wanted, REACH[source]):
            rivals = self.world.seats_in(target) if target in DEEP_SEAS else ()
            names: list[str | None] = [*map(self.world.name_of, rivals)] or [None]
            yield from filter(
                self.is_on_offer, (Attack(source=source, target=target, against=name) for name in names)
            )
        if air and source in TERRITORIES and self.power.stock[OIL] > AIRLIFT_OIL:
            yield from filter(
                self.is_on_offer,
                (Attack(source=source, target=target, air=True) for target in filter(wanted, TERRITORIES)),
            )

    def party(self, order: Attack, count: int) -> Force:
        return party_of(self.world.force(self.seat, self.source(order)), count, order.carrying)

    def prospects(self, order: Attack) -> Prospects:
        defender = self.defender(order)
        party = self.party(order, self.most(order))
        return prospects_in(self.world, self.seat, party.units, defender, order.target)

    def best(self) -> Attack | None:
        """The battle that promises most, if any promises more than it costs."""
        edges = [(edge_of(chances), order) for order, chances in self.battles()]
        edge, order = max(edges, key=lambda pair: pair[0], default=(0, None))
        return order if edge > 0 else None

    def battles(self) -> Iterator[tuple[Attack, Prospects]]:
        """All that can be fought on the ground or at sea."""
        for source in self.world.deployed(self.seat):
            for order in self.attacks(source, air=False):
                yield order, self.prospects(order)

    def offered(self) -> bool:
        return any(any(self.attacks(source)) for source in self.world.deployed(self.seat))

    @offers(Attack.source)
    def offer_source(self, partial: PartialOrder) -> Choices:
        forces = sorted(self.world.deployed(self.seat).items(), key=lambda item: -item[1].units)
        return [Choice(place, force_in_words(force)) for place, force in forces if any(self.attacks(place))]

    @offers(Attack.target)
    def offer_target(self, partial: PartialOrder) -> Choices:
        return self.targets(partial["source"], any_name)

    def search(self, field: str, partial: PartialOrder, wanted: Wanted) -> Choices:
        return self.targets(partial["source"], wanted) if field == "target" else self.choices(field, partial)

    def targets(self, source: str, wanted: Wanted) -> Choices:
        choices: dict[str, Choice] = {}
        chances = [(self.prospects(order).win, order) for order in self.attacks(source, wanted)]
        for win, order in sorted(chances, key=lambda pair: (pair[1].air, -pair[0])):
            note = (
                f"{percent(win)}{' by air' if order.air else ''}; "
                f"{contents(self.world, order.target, self.seat)}"
            )
            choices.setdefault(order.target, Choice(order.target, note))
        return list(choices.values())

    def outright(self, partial: PartialOrder) -> list[Shortcut]:
        if "target" not in partial or "count" in partial:
            return []
        legal = self.attacks(partial["source"], partial["target"].__eq__)
        order = next((each for each in legal if partial.get("air") in (None, each.air)), None)
        if order is None or order.against != partial.get("against"):
            return []
        says = f"Attack{' by air' if order.air else ''} with {self.most(order)}, once"
        return [Shortcut((order,), says, self.foresee(order))]

    @offers(Attack.against)
    def offer_against(self, partial: PartialOrder) -> Choices:
        attacks = self.attacks(partial["source"], air=False)
        return [
            Choice(order.against) for order in attacks if order.against and order.target == partial["target"]
        ]

    @offers(Attack.air)
    def offer_air(self, partial: PartialOrder) -> Choices:
        """Flying next door is worth asking about only with no grain to march in on."""
        by_air = Choice(True, "2 oil an army, and no grain to move in", "By air")
        ways = (Choice(False, label="On the ground"), by_air)
        legal = [way for way in ways if self.is_on_offer(Attack(**partial, air=way.value))]
        return legal[:1] if self.power.stock[GRAIN] > 1 else legal

    @offers(Attack.count)
    def offer_count(self, partial: PartialOrder) -> range:
        return range(1, self.most(Attack(**partial)) + 1)

    @offers(Attack.times)
    def offer_times(self, partial: PartialOrder) -> Choices:
        order = Attack(**partial)
        choices = [Choice(1, self.foresee(order), "One battle")]
        cost = _cost(order, self.most(order))
        for times in range(2, 1 if self.foe else min(self.battles_paid_for(cost), 12) + 1):
            total = in_words({good: each * times for good, each in cost.items()})
            choices.append(Choice(times, f"until it is clear, for up to {total}", f"Up to {times}"))
        return choices

    def battles_paid_for(self, cost: Goods) -> int:
        return min(self.power.has(good) // each for good, each in cost.items())

    def foresee(self, order: Attack) -> str:
        if not self.most(order):
            return ""
        win, lost, killed = self.prospects(order)
        return f"{percent(win)} to clear it; about {lost:.1f} lost, {killed:.1f} destroyed"

    def warning(self, order: Attack) -> str | None:
        neutral = self.world.neutrals.get(order.target)
        if neutral and neutral.ready_nukes:
            return (
                f"If {order.target} falls, it fires {counted(neutral.ready_nukes, 'nuke')} at your homeland."
            )
        return None

    def pay_for(self, order: Attack, count: int) -> dict[str, int]:
        self.power.may_reinforce = True
        return self.pay(_cost(order, count))

    def battle(self, order: Attack, count: int) -> Battle:
        source = self.source(order)
        defender = self.defender(order)
        party = self.party(order, count)
        return Battle(self.game, self.seat, source, order.target, defender, party, order.air, order.occupy)

    def rehearse(self, order: Attack, guess: Guess) -> None:
        if not (count := self.most(order)):
            return
        battle = self.battle(order, count)
        cost = self.pay_for(order, count)
        if guess is Guess.COMMITTED:
            self.commit(order, battle, cost)
        if guess is Guess.HOPEFUL:
            for owner, force in list(self.world.forces.get(order.target, {}).items()):
                if owner != self.seat:
                    self.world.station(owner, order.target, -force.armies, -force.navies)
            battle.occupy()
            if order.target in self.world.neutrals:
                battle.take_land()

    def commit(self, order: Attack, battle: Battle, cost: Goods) -> None:
        """T14: set aside those who would move in or reinforce, and the supplies for every repeat."""
        battle.occupy()
        if order.target != battle.source and self.world.force(self.seat, order.target).units:
            self.power.entering.append(order.target)
        for move in self.reinforcements(order, battle.source):
            Moving(self.game, self.seat).resolve(move)
        repeats = min(order.times - 1, self.battles_paid_for(cost))
        self.pay({good: each * repeats for good, each in cost.items()})

    def reinforcements(self, order: Attack, source: str) -> list[Move]:
        front = order.target if self.world.force(self.seat, order.target).units else source
        return [Move(source=share.name, target=front, count=share.count) for share in order.reinforce]

    def carry_out(self, order: Attack, count: int) -> None:
        game = self.game
        target = order.target
        battle = self.battle(order, count)
        party = replace(battle.party)
        cost = self.pay_for(order, count)
        game.tell(
            Attacked(
                self.seat, battle.source, target, battle.defender, party, cost, order.air, bool(self.foe)
            )
        )
        if asking := alert_guests(game, target, self.seat, party.units):
            declared = replace(order, source=battle.source)
            game.push(*asking, Engagement(seat=self.seat, foe=self.foe, order=declared, count=count))
        else:
            self.engage(order, battle)

    def engage(self, order: Attack, battle: Battle) -> None:
        game = self.game
        world = self.world
        target = order.target
        with counting_the_loss(game, target):
            battle.wage()
        if self.foe and self.foe in (battle.defender, battle.guest):
            world.powers[self.foe].may_reinforce = True
        if order.times > 1 and not battle.cleared:
            game.push(
                AttackAgain(seat=self.seat, order=replace(order, source=battle.source, times=order.times - 1))
            )
        moves = self.reinforcements(order, battle.source)
        hurt = [] if self.foe else [seat for seat in game.playing if seat in (battle.defender, battle.guest)]
        game.push(Reply(foe=self.seat, answering=hurt, where=target, battle=True, foe_moves=moves))
        if target in world.neutrals and world.holder(target) == self.seat:
            last_wave(game, target, self.seat)


class Engagement(Step, tag="engagement"):
    """A battle that is declared and paid for, and has waited for a guest's answer."""

    seat: Seat
    foe: Seat | None
    order: Attack
    count: int

    def run(self, game: Game[World]) -> None:
        if self.seat in game.playing:
            # The counterattack was legal when it was declared, even if its foe's guests have left since.
            battle = Attacking(game, self.seat).battle(self.order, self.count)
            Attacking(game, self.seat, self.foe).engage(self.order, battle)


class AttackAgain(Step, tag="pressing"):
    """T2: a repeated attack goes on, with what is left, for as long as it is legal."""

    seat: Seat
    order: Attack

    def run(self, game: Game[World]) -> None:
        campaign = game.find(Campaign)
        if self.seat in game.playing and not (campaign and campaign.halted):
            attacking = Attacking(game, self.seat)
            if count := attacking.most(self.order):
                attacking.carry_out(self.order, count)
            elif not attacking.power.sets:
                attacking.resolve(self.order)


def _out_of_range(source: str, order: Attack) -> Refusal:
    target = order.target
    if order.air:
        return Refusal("An airborne assault goes from one territory to another.", "B31")
    if target in DEEP_SEAS:
        return Refusal(f"Only navies in {target} can attack there. Sail in first.", "B29")
    by_air = (
        " Add “by air” for an airborne assault." if source in TERRITORIES and target in TERRITORIES else ""
    )
    return Refusal(f"{source} doesn't border {target}.{by_air}", "B28" if source in TERRITORIES else "B29")
