"""B50-B59 and H1-H6: nukes, from the launch through the screens to the clouds."""

from collections import Counter
from collections.abc import Iterable

from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.events import Seat
from engine.core.game import Game, Question
from engine.core.orders import Order, Pass, Share
from engine.core.refusal import Refusal
from engine.core.standing import Exceptions
from engine.core.view import Kind
from engine.core.words import counted, listed
from engine.superpowers.board import LSTARS, NUKES, TERRITORIES
from engine.superpowers.combat.fallout import blast, detonate
from engine.superpowers.combat.odds import SCREEN_HITS
from engine.superpowers.combat.replies import Reply
from engine.superpowers.doctrine import Priorities, Screens, exception, policy
from engine.superpowers.events import Aborted, Launched, Screened
from engine.superpowers.orders import Screen
from engine.superpowers.stage_actions import by_lot
from engine.superpowers.state.elimination import CheckEliminations
from engine.superpowers.state.public import PublicWorld
from engine.superpowers.state.world import Wave, World
from engine.superpowers.units import Owner

CREW_REFUSES = 3
"""H2 and H4: the highest roll on which a crew won't go through with it."""


def risks_winter(world: PublicWorld, targets: Iterable[str]) -> bool:
    """R14."""
    lands = {target for target in targets if target in TERRITORIES}
    return bool(lands) and len(world.clouds) + len(lands) >= world.options.winter_at


def launch(game: Game[World], wave: Wave, *, counter: bool = False) -> None:
    world = game.world
    firer = wave.firer
    declared = wave.targets
    checks = []
    wave.checked = world.options.launch_checks and risks_winter(world, declared)
    own_homes = world.homes_held(firer) if world.options.launch_checks and firer in world.powers else []
    wave.targets = []
    for target in declared:
        if wave.checked or target in own_homes:
            checks.append(game.roll(firer))
            if checks[-1] <= CREW_REFUSES:
                world.country(firer).locked += 1
                continue
        wave.targets.append(target)
    fired = len(wave.targets)
    world.country(firer).receive(NUKES, -fired)
    if firer in world.powers:
        world.powers[firer].fired += fired
    shares = tuple(Share(count, target) for target, count in Counter(declared).items())
    game.tell(Launched(firer, shares, fired, tuple(checks), wave.victim, counter))
    game.push(CheckEliminations())
    if fired:
        hurt = {seat for target in declared for seat in _defenders(world, wave, target)}
        game.push(Screening(wave=wave, defenders=[seat for seat in game.playing if seat in hurt - {firer}]))


def last_wave(game: Game[World], neutral: str, conqueror: Owner) -> None:
    """P44 and R42: a conquered neutral fires all that it has at its conqueror's heartland."""
    world = game.world
    country = game.world.neutrals[neutral]
    homes = world.homes_held(conqueror) if conqueror in world.powers else [conqueror]
    if homes and country.ready_nukes:
        target = max(homes, key=lambda home: (world.force(conqueror, home).armies, world.output_in(home)))
        launch(game, Wave(neutral, [target] * country.ready_nukes, answerable=country.seller), counter=True)
    country.stock[NUKES] = 0


def launch_site(world: PublicWorld, firer: Owner, target: str) -> str:
    """Nukes are kept in no space. This is only where the map's arrow starts."""
    homes = (world.homes_held(firer) or world.powers[firer].homes) if firer in world.powers else [firer]
    return next((home for home in homes if home != target), target)


def _defenders(world: PublicWorld, wave: Wave, target: str) -> list[Seat]:
    return [wave.victim] if wave.victim else world.stakeholders(target)


class Screening(Question, tag="screening"):
    """Standing orders are read as the question opens. Only those that say so have their owner asked."""

    wave: Wave
    defenders: list[Seat]
    screens: dict[Seat, list[str]] = {}
    """The targets that each power protects, the dearest first. Until it answers, what silence gives."""
    queried: dict[Seat, list[str]] = {}
    """The targets that each power wanted to be asked about."""

    kind = Kind.REACTION
    silence = "L-stars fire for your own spaces"

    @property
    def answering(self) -> list[Seat]:
        return self.defenders if self.wave.answerable == self.wave.firer else []

    def asks(self, game: Game[World]) -> Iterable[Seat]:
        for seat in game.playing:
            if seat != self.wave.firer and game.world.powers[seat].stock[LSTARS]:
                self.consult(game, seat)
        return list(self.queried)

    def consult(self, game: Game[World], seat: Seat) -> None:
        excepted = {name for order in game.standing(seat, Exceptions) for name in order.names}
        for target in self.ranking(game, seat):
            defenders = _defenders(game.world, self.wave, target)
            own = seat in defenders
            choice = (
                policy(game, seat, Screens, target)
                if own
                else exception(game, seat, Screens, target, *defenders)
            )
            if choice == "ask" or excepted & {self.wave.firer, target, *defenders} - {seat}:
                self.queried.setdefault(seat, []).append(target)
            if choice == "fire" or (own and choice == "ask"):
                self.screens.setdefault(seat, []).append(target)

    def ranking(self, game: Game[World], seat: Seat) -> list[str]:
        """R7."""
        world = game.world
        first = [place for order in game.standing(seat, Priorities) for place in order.places]

        def rank(target: str) -> tuple[int, bool, bool, int, str]:
            return (
                first.index(target) if target in first else len(first),
                seat not in _defenders(world, self.wave, target),
                target not in world.powers[seat].homes,
                -world.force(seat, target).units,
                target,
            )

        return sorted(set(self.wave.targets), key=rank)

    def task(self, game: Game[World]) -> str:
        return (
            f"Screen against {counted(len(self.wave.targets), 'nuke')} from "
            f"{game.world.name_of(self.wave.firer)}"
        )

    def at_stake(self, game: Game[World]) -> tuple[str, ...]:
        return tuple(self.wave.targets)

    def place(self) -> str | None:
        return None if self.wave.victim else self.wave.targets[0]

    def unasked(self, seat: Seat) -> list[str]:
        """What a seat's standing orders protect, whatever it answers about the other targets."""
        return [target for target in self.screens.get(seat, ()) if target not in self.queried[seat]]

    def default(self, game: Game[World], seat: Seat) -> Order:
        if seat not in self.screens:
            return Pass()
        return Screen() if self.wave.victim else Screen(tuple(self.screens[seat]))

    def run(self, game: Game[World]) -> None:
        wave = self.wave
        aimed_at = dict.fromkeys(self.wave.targets)
        for own in (True, False):
            able = [seat for seat in game.playing if seat in self.screens and (seat in self.defenders) == own]
            for seat in by_lot(game, [seat for seat in able if set(self.screens[seat]) & set(wave.targets)]):
                self.shoot(game, seat)
        if wave.checked and wave.targets:
            rolls = tuple(game.roll(wave.firer) for _ in wave.targets)
            wave.targets = [at for at, roll in zip(wave.targets, rolls, strict=True) if roll > CREW_REFUSES]
            game.tell(Aborted(rolls, len(rolls) - len(wave.targets)))
        for target in () if wave.victim else aimed_at:
            fate = "strike" if target in wave.targets else "intercepted"
            game.trail(wave.firer, fate, launch_site(game.world, wave.firer, target), target)
        answering = self.answering
        if wave.firer not in game.world.powers:
            hit = {seat for target in wave.targets for seat in game.world.tokens_in(target)}
            answering = [seat for seat in game.playing if seat in hit and seat != wave.answerable]
        if wave.victim:
            blast(game, wave.firer, wave.victim, len(wave.targets))
        else:
            detonate(game, wave.targets)
        if answering and wave.answerable in game.playing and not game.state.ending:
            where = None if wave.victim else next(iter(wave.targets), None)
            game.push(Reply(foe=wave.answerable or "", answering=answering, where=where))

    def shoot(self, game: Game[World], seat: Seat) -> None:
        """B51: each L-star rolls once, while there is anything left to shoot at."""
        rolls = []
        stopped = []
        for _ in range(game.world.powers[seat].stock[LSTARS]):
            target = next((place for place in self.screens[seat] if place in self.wave.targets), None)
            if target is None:
                break
            rolls.append(game.roll(seat))
            if rolls[-1] <= SCREEN_HITS:
                self.wave.targets.remove(target)
                stopped.append(target)
        if rolls:
            game.tell(Screened(seat, tuple(rolls), tuple(stopped)))


class Shielding(Action[World, Screen]):
    takes = Screen
    question: Screening

    @offers(Screen.places)
    def offer_places(self, partial: PartialOrder) -> Choices:
        chosen = partial.get("places", ())
        wave = self.question.wave
        others = (
            []
            if wave.victim
            else [at for at in self.question.ranking(self.game, self.seat) if at not in chosen]
        )
        more = [Choice(target, counted(wave.targets.count(target), "nuke")) for target in others]
        return [Choice(chosen, label="All that you were asked about"), *more]

    def obey(self, order: Screen) -> None:
        step = self.question
        ranking = self.question.ranking(self.game, self.seat)
        if safe := [place for place in order.places if place not in ranking]:
            raise Refusal(
                f"No nuke is aimed at {listed(safe)}. The wave is aimed at {listed(ranking)}.", "R7"
            )
        usual = {*step.queried[self.seat], *step.screens.get(self.seat, ())}
        chosen = order.places or [target for target in ranking if target in usual]
        step.screens[self.seat] = list(dict.fromkeys([*chosen, *step.unasked(self.seat)]))
        self.finish()


class HoldingFire(Action[World, Pass]):
    takes = Pass
    question: Screening

    def obey(self, order: Pass) -> None:
        self.question.screens[self.seat] = self.question.unasked(self.seat)
        self.finish()
