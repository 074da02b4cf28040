"""P29, P35-P42 and R33-R40: what free neutrals do at the start of stage 4."""

from engine.core.actions import Action
from engine.core.breaches import forbids_order
from engine.core.events import Seat
from engine.core.game import Game, Step
from engine.core.words import counted
from engine.superpowers.board import NEIGHBOURS
from engine.superpowers.combat.guests import HostAtWar, alert_guests
from engine.superpowers.combat.sides import Side, defence, fight, muster
from engine.superpowers.combat.waves import last_wave, launch
from engine.superpowers.doctrine import Hosts, policy
from engine.superpowers.events import Occupied
from engine.superpowers.orders import Assist
from engine.superpowers.state.holdings import conquer, tidy
from engine.superpowers.state.public import PublicWorld
from engine.superpowers.state.world import Wave, World
from engine.superpowers.units import Force


def armies_of(world: PublicWorld, name: str) -> int:
    return world.force(name, name).armies


def enemies_of(world: PublicWorld, name: str) -> list[str]:
    """The free neutrals next door whose ideology is two apart."""
    return [other for other in NEIGHBOURS[name] if world.is_free(other) and world.gap(name, other) == 2]


class EachNeutral(Step):
    """Goes through the free neutrals by name, and stops after each one acts, which may raise a question."""

    after: str = ""

    def targets(self, world: PublicWorld, name: str) -> list[str]:
        raise NotImplementedError

    def dares(self, game: Game[World], name: str) -> bool:
        return True

    def act(self, game: Game[World], name: str, target: str) -> None:
        raise NotImplementedError

    def run(self, game: Game[World]) -> None:
        world = game.world
        for name, neutral in sorted(world.neutrals.items()):
            if name <= self.after or neutral.controller or neutral.resting:
                continue
            if (targets := self.targets(world, name)) and self.dares(game, name):
                self.after = name
                neutral.resting = True
                game.push(self)
                self.act(game, name, targets[game.roll(name, len(targets)) - 1 if targets[1:] else 0])
                return


def _take_the_field(game: Game[World], side: Side, name: str) -> Side:
    """P41 and R36: a neutral pays a set if it has one. An attack that nobody paid for has one die."""
    side.pay_set(game, name)
    side.bare = not side.paid
    return side


class Evictions(EachNeutral, tag="evictions"):
    """P29: a neutral attacks guests beyond its welcome."""

    def targets(self, world: PublicWorld, name: str) -> list[str]:
        guest = world.guest(name)
        if guest and armies_of(world, name) and world.force(guest, name).armies > world.welcome(guest, name):
            return [guest]
        return []

    def act(self, game: Game[World], name: str, target: str) -> None:
        hosts = _take_the_field(game, muster(game, name, name), name)
        guests = defence(game, name, target, name)
        fight(game, "eviction", name, hosts, guests)
        if guests.size:
            conquer(game, target, name)
            tidy(game)
            last_wave(game, name, target)


class NeutralNukes(EachNeutral, tag="neutral_nukes"):
    """P42: a neutral may nuke a stronger enemy."""

    def targets(self, world: PublicWorld, name: str) -> list[str]:
        enemies = enemies_of(world, name) if world.neutrals[name].ready_nukes else []
        return [enemy for enemy in enemies if armies_of(world, enemy) > armies_of(world, name)]

    def dares(self, game: Game[World], name: str) -> bool:
        return game.roll(name) <= 4 - game.world.neutrals[name].ideology

    def act(self, game: Game[World], name: str, target: str) -> None:
        launch(game, Wave(name, [target], answerable=game.world.neutrals[name].seller))


class NeutralWars(EachNeutral, tag="neutral_wars"):
    """P35: a neutral may invade a weaker enemy."""

    def targets(self, world: PublicWorld, name: str) -> list[str]:
        return [
            enemy for enemy in enemies_of(world, name) if armies_of(world, enemy) < armies_of(world, name)
        ]

    def dares(self, game: Game[World], name: str) -> bool:
        return game.roll(name) <= 5 - game.world.neutrals[name].ideology

    def act(self, game: Game[World], name: str, target: str) -> None:
        asking = alert_guests(game, target, name, armies_of(game.world, name))
        game.push(*asking, Invasion(invader=name, target=target))


class Invasion(Step, tag="invasion"):
    """P39: the invader's guests may join in, unless their power has guests on the other side too."""

    invader: str
    target: str

    def run(self, game: Game[World]) -> None:
        world = game.world
        ally = world.guest(self.invader)
        if ally is None or ally == world.guest(self.target) or not world.powers[ally].sets:
            _invade(game, self.invader, self.target, None)
            return
        choice = policy(game, ally, Hosts, self.invader, self.target)
        if choice == "ask":
            game.push(CallToArms(guest=ally, host=self.invader, enemy=self.target))
        else:
            _invade(game, self.invader, self.target, ally if choice == "assist" else None)


class CallToArms(HostAtWar, tag="call_to_arms"):
    assists: bool = False

    silence = "your armies stay out of it"

    def task(self, game: Game[World]) -> str:
        world = game.world
        defenders = sum(force.units for force in world.forces.get(self.enemy, {}).values())
        sides = f"{armies_of(world, self.host)} against {defenders}"
        return f"Assist {self.host} with {self.guests(world)}, or pass: it invades {self.enemy}, {sides}"

    def run(self, game: Game[World]) -> None:
        _invade(game, self.host, self.enemy, self.guest if self.assists else None)


class Assisting(Action[World, Assist]):
    takes = Assist
    question: CallToArms

    def offered(self) -> bool:
        return not forbids_order(self, Assist())

    def foresee(self, order: Assist) -> str:
        return f"for 1 of your {counted(self.world.powers[self.seat].sets, 'set')}"

    def obey(self, order: Assist) -> None:
        self.question.assists = True
        self.finish()


def _invade(game: Game[World], name: str, target: str, ally: Seat | None) -> None:
    world = game.world
    invaders = muster(game, name, *filter(None, (name, ally)))
    if ally:
        invaders.pay_set(game, ally)
    defenders = defence(game, target, target, name, world.guest(target))
    fight(game, "war", target, _take_the_field(game, invaders, name), defenders)
    garrison = 0 if defenders.size else (armies_of(world, name) + 1) // 2
    game.trail(name, "conquered" if garrison else "repelled", name, target)
    if garrison:
        world.station(name, name, -garrison)
        world.station(name, target, garrison)
        game.tell(Occupied(name, target, Force(garrison), {}))
        conquer(game, name, target)
        last_wave(game, target, name)
    tidy(game)
