"""R23, R24 and R27: the window after a declaration, and the standing orders of a defender."""

from contextlib import suppress

from engine.capitals.board import TERRAIN, TERRITORIES
from engine.capitals.cards.effects import EFFECTS, Effect
from engine.capitals.cards.effects.base import enemy_note
from engine.capitals.cards.hostile import hostilities_of
from engine.capitals.cards.playing import play_card, prepared
from engine.capitals.movement.borders import no_invasion
from engine.capitals.orders import AlwaysPass, Ambush, Casualties, DefenceDice, PassUntil, Play
from engine.capitals.questions import Moment, Reaction
from engine.capitals.state.cards import CARDS, DECK_FOR, When, cards_called
from engine.capitals.state.forces import stack_choices
from engine.capitals.state.public import COMMANDERS, DIPLOMAT, HOMEFRONT
from engine.capitals.state.world import World
from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.breaches import barring
from engine.core.events import Seat, StandingOrderFired
from engine.core.game import Game
from engine.core.orders import Order, Pass
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.standing import Exceptions, Filing
from engine.core.words import titled

_OUT_OF_TURN = (When.DEFENCE, When.INVASION, When.BATTLE, When.JAMMED, When.ANY)


class Window(Reaction, tag="window"):
    """It waits for the defender on public facts alone, so the wait tells nobody which cards they hold."""

    target: str

    moment = Moment.INVADED
    silence = "you play no card"

    def pending(self, game: Game[World]) -> bool:
        """R27: whether there is still an invasion to answer."""
        world = game.world
        source = game.world.assault.source
        deserted = world.assault.contested and not world.lands[self.target].units
        attacking = world.holds(game.turn, source) and not no_invasion(world, game.turn, source, self.target)
        return attacking and not deserted and world.holds(self.seat, self.target)

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        world = game.world
        limit = game.world.assault.passed_until
        if limit is not None and world.lands[self.target].units > limit:
            return False
        return world.may_hold(seat, DIPLOMAT, HOMEFRONT, DECK_FOR[TERRAIN[self.target]]) and self.pending(
            game
        )

    def task(self, game: Game[World]) -> str:
        attackers = game.world.lands[game.world.assault.source].units - 1
        place = f"the capital {self.target}" if game.world.lands[self.target].capital else self.target
        return f"Defend {place} against {titled(game.turn)}'s {attackers}: play a card or pass"

    def place(self) -> str:
        return self.target

    def concerns(self, game: Game[World]) -> tuple[str, ...]:
        return (game.turn, self.target)

    def by_doctrine(self, game: Game[World], seat: Seat) -> Order | None:
        """A standing card that is filed while the window is open still comes before a standing pass."""
        for ambush in game.standing(seat, Ambush):
            if cards_called(ambush.card)[0].title not in game.world.assault.answers and _ready(
                game, seat, ambush
            ):
                return ambush.play
        return super().by_doctrine(game, seat)


def open_window(game: Game[World], defender: Seat) -> None:
    """Standing cards are played first: the defender's, then the others' in turn order."""
    window = Window(seat=defender, target=game.world.assault.target)
    game.push(window)
    others = [seat for seat in game.world.order if seat and seat not in (defender, game.turn)]
    for seat in (defender, *others):
        excepted = {name for order in game.standing(seat, Exceptions) for name in order.names}
        for ambush in game.standing(seat, Ambush) if excepted.isdisjoint(window.concerns(game)) else ():
            if not game.state.ending and window.pending(game) and (ready := _ready(game, seat, ambush)):
                game.tell(StandingOrderFired(seat, spell(ambush), to=(seat,)))
                game.answered.add(seat)
                game.reacted.add(seat)
                play_card(game, *ready)


def _ready(game: Game[World], seat: Seat, ambush: Ambush) -> tuple[Effect, Play] | None:
    """The play that a standing card makes against this invasion, if it makes one that breaks no pact."""
    world = game.world
    invaded = game.world.assault.target
    guarded = world.capitals_held(seat) if _effect(ambush.card).guards_capitals else world.held_by(seat)
    if cards_called(ambush.card)[0].when is When.INVASION:
        guarded = world.friendly_land(seat)
    if invaded in ([ambush.territory] if ambush.territory else guarded):
        with suppress(Refusal):
            ready = prepared(game, seat, ambush.play)
            return None if barring(game, seat, hostilities_of(*ready)) else ready
    return None


def _effect(card: str) -> type[Effect]:
    return EFFECTS[cards_called(card)[0].title]


class StandingFirm(Action[World, Pass]):
    """One pass covers the rest of the assault."""

    takes = Pass

    def obey(self, order: Pass) -> None:
        self.world.assault.passed_until = 0
        self.finish()


class Waiting(Action[World, PassUntil]):
    takes = PassUntil
    question: Window

    @offers(PassUntil.units)
    def offer_units(self, partial: PartialOrder) -> range:
        return range(1, self.world.lands[self.question.target].units + 1)

    def obey(self, order: PassUntil) -> None:
        self.world.assault.passed_until = order.units
        self.finish()


class Ambushing(Filing[World, Ambush]):
    takes = Ambush

    @offers(Ambush.card)
    def offer_card(self, partial: PartialOrder) -> Choices:
        cards = (CARDS[name] for name in dict.fromkeys(self.world.hands[self.seat]))
        return [Choice(card.name, card.text) for card in cards if card.when in _OUT_OF_TURN]

    @offers(Ambush.territory)
    def offer_territory(self, partial: PartialOrder) -> Choices:
        world = self.world
        card = CARDS[partial["card"]]
        if card.when is When.JAMMED:
            return []
        fitting = [t for t in TERRITORIES if card.when is When.ANY or card.terrain in (None, TERRAIN[t])]
        own = stack_choices(world, (t for t in fitting if world.holds(self.seat, t)))
        rivals = set(self.game.playing) - {self.seat} if card.when is When.INVASION else set()
        allied = [Choice(t, enemy_note(world, t)) for t in fitting if world.lands[t].owner in rivals]
        every = "Any capital that I hold" if _effect(card.name).guards_capitals else "Any of mine"
        if card.when is When.INVASION and self.game.teams:
            every = "Any of my team's"
        return [Choice(None, label=every), *own, *allied]

    @offers(Ambush.source)
    def offer_source(self, partial: PartialOrder) -> Choices:
        return self.places(partial) if _effect(partial["card"]).needs == "source" else []

    @offers(Ambush.target)
    def offer_target(self, partial: PartialOrder) -> Choices:
        return self.places(partial) if _effect(partial["card"]).needs == "targets" else []

    @offers(Ambush.armies)
    def offer_armies(self, partial: PartialOrder) -> Choices:
        amounts = [Choice(None, label="All that can go"), Choice("half")]
        return amounts if "armies" in _effect(partial["card"]).takes else []

    def places(self, partial: PartialOrder) -> Choices:
        """The seat's own that fit the card, or any that it may yet take."""
        terrain = CARDS[partial["card"]].terrain
        fitting = [t for t in TERRITORIES if terrain in (None, TERRAIN[t]) and t != partial.get("territory")]
        return stack_choices(self.world, [t for t in fitting if self.world.holds(self.seat, t)] or fitting)

    def obey(self, order: Ambush) -> None:
        card = cards_called(order.card)[0]
        effect = _effect(order.card)
        if card.when not in _OUT_OF_TURN:
            raise Refusal(f"A standing order can't play {card.title}. It is played {card.when.words}.", "R24")
        for field, word in (("source", "from"), ("targets", "to"), ("armies", "with")):
            given = getattr(order.play, field)
            if field == effect.needs and not given:
                raise Refusal(f"Say where: doctrine play {card.title} {word} a territory of yours.", "R24")
            if given and field not in effect.takes:
                reason = f"{card.title} takes no “{word}”. To name the invaded territory, write “when”."
                raise Refusal(reason, "R24")
        self.file(order)


class AlwaysPassing(Filing[World, AlwaysPass]):
    takes = AlwaysPass


class LimitingDice(Filing[World, DefenceDice]):
    takes = DefenceDice

    @offers(DefenceDice.dice)
    def offer_dice(self, partial: PartialOrder) -> Choices:
        return [Choice(2, "as usual"), Choice(1)]

    def obey(self, order: DefenceDice) -> None:
        if order.dice > 2:
            raise Refusal("A defender rolls 1 or 2 dice.", "B26")
        self.file(order)


class RankingCasualties(Filing[World, Casualties]):
    takes = Casualties

    @offers(Casualties.commanders)
    def offer_commanders(self, partial: PartialOrder) -> Choices:
        chosen = partial.get("commanders", ())
        done = [Choice(chosen)] if chosen else []
        return [*done, *(Choice(name) for name in COMMANDERS if name not in chosen)]
