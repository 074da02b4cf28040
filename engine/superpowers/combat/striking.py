"""A power's attacks with nukes and L-stars: waves (B50), clashes (B56) and space blasts (B57)."""

from collections.abc import Iterator
from typing import TypeVar

from engine.core.actions import Choice, Choices, PartialOrder, offers
from engine.core.breaches import forbids_order
from engine.core.events import Seat
from engine.core.orders import Share
from engine.core.refusal import Refusal
from engine.core.words import counted, listed
from engine.superpowers.board import COASTAL_SEAS, DEEP_SEAS, LSTARS, NUKES, TERRITORIES
from engine.superpowers.combat.replies import Reply
from engine.superpowers.combat.waves import launch, risks_winter
from engine.superpowers.events import Clashed
from engine.superpowers.orders import Blast, Clash, Nuke
from engine.superpowers.stage_actions import Guess, Limit, O, StageAction, rival_named
from engine.superpowers.state.descriptions import contents
from engine.superpowers.state.unrest import coup_odds, coups_follow
from engine.superpowers.state.world import Wave

CLASH_HITS = 3

S = TypeVar("S", Clash, Blast)


class Striking(StageAction[O]):
    stage = 4

    def nukes_ready(self) -> Limit:
        ready = self.power.ready_nukes
        locked = self.power.locked
        refused = f" The crews of {locked} more won't fire this cycle." if locked else ""
        return Limit(
            ready, f"You have {counted(ready, 'nuke')} to fire.{refused}", "R16" if locked else "B50"
        )

    def warning(self, order: O) -> str | None:
        """P51."""
        if not coups_follow(self.world, self.game.state.round):
            return None
        odds = coup_odds(self.world, self.seat, self.power.fired + self.most(order))
        return f"Firing risks coups next cycle: {odds}"

    def fire(self, targets: list[str], victim: Seat | None = None) -> None:
        self.power.may_reinforce = False
        wave = Wave(self.seat, targets, victim, answerable=None if self.foe else self.seat)
        launch(self.game, wave, counter=bool(self.foe))

    def rehearse(self, order: O, guess: Guess) -> None:
        nukes = self.most(order)
        self.power.may_reinforce = False
        self.power.receive(NUKES, -nukes)
        self.power.fired += nukes


class Nuking(Striking[Nuke]):
    takes = Nuke
    aims_anywhere = True

    def wanted(self, order: Nuke) -> int:
        return sum(share.count for share in order.targets)

    def barred(self, target: str) -> Refusal | None:
        if target in DEEP_SEAS:
            return Refusal(f"{target} is a dark-blue sea, which can't be nuked.", "B50")
        if target in self.world.clouds:
            return Refusal(f"{target} is already under a cloud.", "B55")
        if self.foe and self.foe not in self.world.stakeholders(target):
            foe = self.world.name_of(self.foe)
            return Refusal(f"A counterattack must hit {foe}, which has nothing in {target}.", "R11")
        return None

    def may_hit(self, target: str) -> bool:
        return not (self.barred(target) or forbids_order(self, Nuke(targets=(Share(1, target),))))

    def offered(self) -> bool:
        return bool(self.power.ready_nukes) and any(map(self.may_hit, (*TERRITORIES, *COASTAL_SEAS)))

    @offers(Nuke.targets)
    def offer_targets(self, partial: PartialOrder) -> Choices:
        world = self.world
        chosen = partial.get("targets", ())
        left = self.power.ready_nukes - sum(share.count for share in chosen)
        taken = {share.name for share in chosen}
        spaces = [
            at for at in (*TERRITORIES, *COASTAL_SEAS) if left > 0 and at not in taken and self.may_hit(at)
        ]

        def is_pointless(target: str) -> bool:
            is_empty_sea = target in COASTAL_SEAS and target not in world.forces
            return is_empty_sea or world.holder(target) == self.seat

        spaces = [at for at in spaces if not is_pointless(at)] or spaces

        def rank(target: str) -> tuple[bool, bool, int, str]:
            stakeholders = world.stakeholders(target)
            value = sum(force.units for force in world.forces.get(target, {}).values()) + world.output_in(
                target
            )
            return self.seat in stakeholders, not stakeholders, -value, target

        more = [Choice(at, contents(world, at, self.seat), most=left) for at in sorted(spaces, key=rank)]
        return [Choice(chosen), *more] if chosen else more

    def limits(self, order: Nuke) -> Iterator[Limit]:
        if refusal := next(filter(None, (self.barred(share.name) for share in order.targets)), None):
            raise refusal
        yield self.nukes_ready()

    def warning(self, order: Nuke) -> str | None:
        own = [target for target in order.stakes() if self.seat in self.world.stakeholders(target)]
        dangers = [super().warning(order)]
        if risks_winter(self.world, order.stakes()):
            dangers.insert(0, "This wave could bring nuclear winter, and then everyone loses.")
        elif own:
            dangers.insert(0, f"You would be nuking your own units, companies or land in {listed(own)}.")
        return " ".join(filter(None, dangers)) or None

    def rehearse(self, order: Nuke, guess: Guess) -> None:
        is_fired = self.most(order)
        super().rehearse(order, guess)
        if is_fired and guess is Guess.COMMITTED:
            self.world.clouds += [target for target in dict.fromkeys(order.stakes()) if target in TERRITORIES]

    def resolve(self, order: Nuke) -> bool:
        """A target that is no longer legal is dropped, and the rest of the wave flies."""
        legal: list[Share] = [share for share in order.targets if not self.barred(share.name)]
        for share in order.targets if legal else ():
            if refusal := self.barred(share.name):
                self.skip(Nuke((share,)), refusal.reason)
        return super().resolve(Nuke(tuple(legal)) if legal else order)

    def carry_out(self, order: Nuke, count: int) -> None:
        self.fire([share.name for share in order.targets for _ in range(min(share.count, count))][:count])


class InSpace(Striking[S]):
    def rival(self, order: S) -> Seat:
        rival = rival_named(self.game, self.seat, order.rival)
        if self.foe not in (None, rival):
            raise Refusal(f"A counterattack must hit {self.world.name_of(self.foe or '')}.", "R11")
        if not self.world.powers[rival].stock[LSTARS]:
            raise Refusal(f"{self.world.name_of(rival)} has no L-star.", "B56")
        return rival

    @offers(Blast.rival)
    def offer_rival(self, partial: PartialOrder) -> Choices:
        return [
            Choice(power.name, counted(power.stock[LSTARS], "L-star"))
            for power in self.world.powers.values()
            if self.is_on_offer(self.takes(power.name))
        ]


class Blasting(InSpace[Blast]):
    takes = Blast

    @offers(Blast.count)
    def offer_count(self, partial: PartialOrder) -> range:
        return range(1, self.power.ready_nukes + 1)

    def limits(self, order: Blast) -> Iterator[Limit]:
        self.rival(order)
        yield self.nukes_ready()

    def carry_out(self, order: Blast, count: int) -> None:
        self.fire([LSTARS] * count, self.rival(order))


class Clashing(InSpace[Clash]):
    takes = Clash

    def limits(self, order: Clash) -> Iterator[Limit]:
        if self.rival(order) in self.power.clashed:
            raise Refusal("You may clash with each power once a cycle.", "B56")
        yield Limit(self.power.stock[LSTARS], "You have no L-star.", "B56")

    def warning(self, order: Clash) -> str | None:
        """No nuke is fired."""
        return None

    def rehearse(self, order: Clash, guess: Guess) -> None:
        self.power.may_reinforce = False
        if self.most(order):
            self.power.clashed.append(self.rival(order))

    def carry_out(self, order: Clash, count: int) -> None:
        game = self.game
        rival = self.rival(order)
        self.rehearse(order, Guess.SURE)
        ours, theirs = (
            tuple(game.roll(seat) for _ in range(self.world.powers[seat].stock[LSTARS]))
            for seat in (self.seat, rival)
        )
        lost = min(len(ours), sum(roll <= CLASH_HITS for roll in theirs))
        destroyed = min(len(theirs), sum(roll <= CLASH_HITS for roll in ours))
        self.power.receive(LSTARS, -lost)
        self.world.powers[rival].receive(LSTARS, -destroyed)
        game.tell(Clashed(self.seat, rival, (ours, theirs), (lost, destroyed)))
        if not self.foe:
            game.push(Reply(foe=self.seat, answering=[rival]))
