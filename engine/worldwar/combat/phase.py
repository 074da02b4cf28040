"""B39 and R34: the combat phase, and the attacker's orders in it."""

from msgspec.structs import replace

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.orders import Order
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.words import counted, listed
from engine.worldwar.board import Space
from engine.worldwar.combat.battle import BetweenRounds, open_battle
from engine.worldwar.combat.odds import prospects
from engine.worldwar.combat.retreating import entries, retreat, retreats, ways_out, withdrawing
from engine.worldwar.combat.submerging import free_submarines
from engine.worldwar.drafting import WarAction
from engine.worldwar.movement.ferrying import landings
from engine.worldwar.orders import Fight, Retreat, Submerge
from engine.worldwar.state.war import War
from engine.worldwar.state.world import World
from engine.worldwar.units import AIRCRAFT, BATTLESHIP, CRUISER, TROOPS, Duty, Unit, muster, spelt

_MOST_ROUNDS = 6
_MOST_ODDS = 6
"""Beyond this many battles, a menu would be slow to show the odds of each."""


def next_battles(war: War) -> list[Space]:
    """Those that may be fought now: amphibious assaults first, each after its sea battles."""
    pending = war.turn.battles
    assaults = [
        place
        for target, zones in landings(war).items()
        for place in [zone for zone in zones if zone in pending] or [target]
    ]
    return list(dict.fromkeys(assaults)) or list(pending)


def assailants(war: War, place: Space) -> list[Unit]:
    """The attackers, with the troops that have yet to land or jump."""
    landing = [unit for _, unit in war.everywhere(*TROOPS) if unit.aboard and unit.target == place]
    jumping = [unit for unit in war.own(place) if unit.aboard and unit.duty is Duty.PARATROOPER]
    return [*war.attackers(place), *landing, *jumping]


def may_keep_one(war: War, place: Space) -> bool:
    """Whether aircraft could be lost ahead of the last land unit."""
    kinds = {unit.kind for unit in assailants(war, place)}
    return bool(kinds & AIRCRAFT and kinds & TROOPS)


class Combat(Question, tag="combat"):
    plan: Fight | None = None
    """Given for all the battles at once."""

    silence = "every battle is fought to the end"

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        return bool(game.world.war.turn.battles)

    def task(self, game: Game[World]) -> str:
        battles = game.world.war.turn.battles
        force = game.world.war.turn.force
        return f"Fight {counted(len(battles), 'battle')} for {force}: {listed(battles, most=4)}"

    def default(self, game: Game[World], seat: Seat) -> Order:
        return Fight()

    def only_answer(self, game: Game[World], seat: Seat) -> Order | None:
        war = game.world.war
        for place in next_battles(war):
            if self.plan:
                return replace(self.plan, place=place)
            if not war.defenders(place) or not (war.own(place) or place in landings(war)):
                return Fight(place=place)
        return None

    def why_not(self, game: Game[World], order: Order) -> Refusal | None:
        battles = listed(game.world.war.turn.battles)
        return Refusal(
            f"No declared battle may be skipped. Still to fight: {battles}.", "B39", instead="fight all"
        )


class Planning(WarAction[Fight]):
    def offered(self) -> bool:
        return True

    @offers(Fight.once)
    def offer_once(self, partial: PartialOrder) -> Choices:
        choices = [Choice(False, label="To the end")]
        if not (place := partial.get("place")):
            return choices
        if all(unit.duty is Duty.SEABORNE for unit in self.war.attackers(place)):
            choices = [Choice(False, "a landing can't retreat", "To the end")]
            if len(muster(assailants(self.war, place))) > 1:
                choices.append(Choice(True, label="To the end, picking your losses"))
            return choices
        choices.append(Choice(True, "Pick your losses, then decide again", "One round"))
        choices.append(Choice(False, label="For so many rounds…", opens="rounds"))
        if self.offer_left(partial):
            choices.append(Choice(False, label="Until so many are left…", opens="left"))
        return choices

    @offers(Fight.rounds)
    def offer_rounds(self, partial: PartialOrder) -> range:
        return range(1, _MOST_ROUNDS + 1)

    @offers(Fight.left)
    def offer_left(self, partial: PartialOrder) -> range:
        battle = self.world.battle
        return range(1, len(battle.attackers if battle else assailants(self.war, partial.get("place", ""))))

    @offers(Fight.keep)
    def offer_keep(self, partial: PartialOrder) -> Choices:
        places = [partial["place"]] if partial.get("place") else self.war.turn.battles
        if partial.get("once") or not any(may_keep_one(self.war, place) for place in places):
            return ()
        return [
            Choice(False, label="Lose the cheapest first"),
            Choice(True, label="Keep one land unit for last"),
        ]

    @offers(Fight.retreat)
    def offer_retreat(self, partial: PartialOrder) -> Choices:
        is_unplanned = "once" in partial and not (partial.get("rounds") or partial.get("left"))
        if is_unplanned or not partial.get("place"):
            return ()
        ways = ways_out(self.war, self.entries(partial["place"]))
        retreating = [Choice(space, label=f"Retreat to {space}") for space in ways]
        return [*retreating, Choice(None, label="Ask me then")] if ways else ()

    @offers(Fight.quietly)
    def offer_quietly(self, partial: PartialOrder) -> Choices:
        """B46: asked only where it would cost a ship its noncombat move."""
        war = self.war
        zones = landings(war).get(partial.get("place", ""), ())
        if any(not ship.done for zone in zones for ship in war.own(zone, BATTLESHIP, CRUISER)):
            return [Choice(False, "the ships move no more", "Bombard"), Choice(True, label="Hold fire")]
        return ()

    def entries(self, place: Space) -> list[Space]:
        return self.world.battle.entries if self.world.battle else entries(self.war, place)

    def check_plan(self, place: Space, order: Fight) -> None:
        if (order.retreat or order.withdraw) and not (order.once or order.rounds or order.left):
            raise Refusal("Say when to retreat: `for 2 rounds` or `until 3 left`.", "R34")
        if order.withdraw and not order.retreat and len(ways := ways_out(self.war, self.entries(place))) > 1:
            plan = replace(order, withdraw=False, retreat=ways[0])
            raise Refusal(f"Say where to retreat: to {listed(ways, 'or')}.", "B54", instead=spell(plan))
        if order.retreat and (ways := self.entries(place)) and order.retreat not in ways:
            raise Refusal(f"You retreat the way that you came: to {listed(ways, 'or')}.", "B54")


class Fighting(Planning):
    takes = Fight
    question: Combat

    @offers(Fight.place)
    def offer_place(self, partial: PartialOrder) -> Choices:
        war = self.war
        places = next_battles(self.war)
        each = [
            Choice(
                p,
                prospects(war, p).note if at < _MOST_ODDS else spelt(muster(war.defenders(p))),
            )
            for at, p in enumerate(places)
        ]
        return [*each, Choice(None, label="All of them")] if len(war.turn.battles) > 1 else each

    def obey(self, order: Fight) -> None:
        war = self.war
        places = next_battles(self.war)
        place = order.place or places[0]
        if place not in war.turn.battles:
            if place in war.turn.fought:
                return
            raise Refusal(f"There is no battle in {place}. You can fight in {listed(places, 'or')}.", "B23")
        if place not in places:
            rule = "B44" if place in landings(war) else "B39"
            raise Refusal(
                f"Amphibious assaults come first, sea battle before landing: {listed(places)}.", rule
            )
        if self.question.plan is None and (order.place or len(war.turn.battles) == 1):
            self.check_plan(place, order)
        if order.place is None and not order.once:
            self.question.plan = order
        open_battle(self.game, place, replace(order))


class FightingOn(Planning):
    takes = Fight
    question: BetweenRounds

    @offers(Fight.place)
    def offer_place(self, partial: PartialOrder) -> Choices:
        kinds = [unit.kind for unit in self.world.fighting.side(self.war, True)]
        return [Choice(self.question.space, prospects(self.war, self.question.space, kinds).note)]

    def obey(self, order: Fight) -> None:
        battle = self.world.fighting
        if order.place not in (None, battle.place):
            raise Refusal(
                f"Finish the battle in {battle.place} first: fight on, or retreat.", "B39", instead="fight"
            )
        self.check_plan(battle.place, order)
        battle.plan = replace(order)
        battle.planned_at = battle.round
        self.finish()


class Withdrawing(WarAction[Retreat]):
    takes = Retreat

    def offered(self) -> bool:
        return bool(withdrawing(self.war, self.world.fighting))

    @offers(Retreat.to)
    def offer_to(self, partial: PartialOrder) -> Choices:
        return [
            Choice(space, spelt(muster(self.war.at(space))))
            for space in retreats(self.war, self.world.fighting)
        ]

    def obey(self, order: Retreat) -> None:
        ways = retreats(self.war, self.world.fighting)
        if not self.offered():
            raise Refusal("None of these units has a way to retreat.", "B54")
        if ways and order.to not in ways and (order.to or len(ways) > 1):
            raise Refusal(f"You retreat the way that you came: to {listed(ways, 'or')}.", "B54")
        retreat(self.game, order.to or next(iter(ways), None))
        self.finish()


class Submerging(WarAction[Submerge]):
    """The attacker's submarines submerge as the next round begins, and the rest fight that round."""

    takes = Submerge

    def offered(self) -> bool:
        return bool(self.offer_count({}))

    @offers(Submerge.count)
    def offer_count(self, partial: PartialOrder) -> Choices:
        return range(1, len(free_submarines(self.war, self.world.fighting, True)) + 1)

    def obey(self, order: Submerge) -> None:
        if not self.offered():
            raise Refusal("You have no submarine here, or an enemy destroyer keeps it up.", "B48")
        count = len(self.offer_count({}))
        diving = (count + 1) // 2 if order.count == "half" else order.count or "all"
        FightingOn(self.game, self.seat).obey(Fight(once=True, submerge=diving))
