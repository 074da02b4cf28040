"""R23, R24 and R27: the window after a declaration, and the standing orders of a defender."""

from engine.capitals.board import TERRAIN, TERRITORIES
from engine.capitals.borders import no_invasion
from engine.capitals.cards import CARDS, DECK_FOR, Card, When, cards_called
from engine.capitals.effects import EFFECTS, Aimed
from engine.capitals.forces import stack_choices
from engine.capitals.orders import AlwaysPass, Ambush, Casualties, DefenceDice, PassUntil, Play
from engine.capitals.playing import play_card, prepared
from engine.capitals.table import COMMANDERS, DIPLOMAT, HOMEFRONT
from engine.capitals.waits import Moment, Reaction
from engine.capitals.world import World
from engine.core.agenda import Action, Choice, Choices, Draft
from engine.core.events import Seat, StandingOrderFired
from engine.core.game import Game
from engine.core.orders import Pass
from engine.core.phrasing import spell
from engine.core.refusal import Refusal
from engine.core.standing import Exceptions, Filing


class Window(Reaction, tag="window"):
    """It waits for the defender on public facts alone, so the wait tells nobody which cards they hold."""

    target: str

    moment = Moment.INVADED
    silence = "you play no card"

    def pending(self, game: Game[World]) -> bool:
        """R27: whether there is still an invasion to answer."""
        world, source = game.world, game.world.assault.source
        deserted = world.assault.contested and not world.lands[self.target].units
        attacking = world.holds(game.turn, source) and not no_invasion(world, game.turn, source, self.target)
        return attacking and not deserted and world.holds(self.seat, self.target)

    def still_open(self, game: Game[World], seat: Seat) -> bool:
        world, limit = game.world, game.world.assault.passed_until
        if limit is not None and world.lands[self.target].units > limit:
            return False
        return world.may_hold(seat, DIPLOMAT, HOMEFRONT, DECK_FOR[TERRAIN[self.target]]) and self.pending(
            game
        )

    def task(self, game: Game[World]) -> str:
        return f"Defend {self.target}: play a card or pass"

    def place(self) -> str:
        return self.target

    def concerns(self, game: Game[World]) -> tuple[str, ...]:
        return (game.turn, self.target)


def open_window(game: Game[World], defender: Seat) -> None:
    """Standing cards are played first: the defender's, then the others' in turn order."""
    window = Window(seat=defender, target=game.world.assault.target)
    game.push(window)
    others = [seat for seat in game.world.order if seat and seat not in (defender, game.turn)]
    for seat in (defender, *others):
        excepted = {name for order in game.standing(seat, Exceptions) for name in order.names}
        for ambush in game.standing(seat, Ambush):
            watched = ambush.territory == window.target if ambush.territory else seat == defender
            if (
                watched
                and excepted.isdisjoint(window.concerns(game))
                and not game.state.ending
                and window.pending(game)
            ):
                _spring(game, seat, ambush)


def _spring(game: Game[World], seat: Seat, ambush: Ambush) -> None:
    try:
        effect, order = prepared(
            game, seat, Play(card=ambush.card, targets=(ambush.target,) if ambush.target else None)
        )
    except Refusal:
        return
    game.tell(StandingOrderFired(seat, spell(ambush), to=(seat,)))
    game.answered.add(seat)
    game.reacted.add(seat)
    play_card(game, effect, order)


class StandingFirm(Action[World, Pass]):
    """One pass covers the rest of the assault."""

    takes = Pass

    def obey(self, order: Pass) -> None:
        self.world.assault.passed_until = 0
        self.finish()


class Waiting(Action[World, PassUntil]):
    takes = PassUntil
    step: Window

    def offer_units(self, draft: Draft) -> range:
        return range(1, self.world.lands[self.step.target].units + 1)

    def obey(self, order: PassUntil) -> None:
        self.world.assault.passed_until = order.units
        self.finish()


def _answers(card: Card) -> bool:
    """Whether a standing order can say all that the card needs."""
    reactions = (When.DEFENCE, When.INVASION, When.BATTLE, When.JAMMED)
    return card.when in reactions or (card.when is When.ANY and issubclass(EFFECTS[card.title], Aimed))


class Ambushing(Filing[World, Ambush]):
    takes = Ambush

    def offer_card(self, draft: Draft) -> Choices:
        cards = (CARDS[name] for name in dict.fromkeys(self.world.hands[self.seat]))
        return [Choice(card.name, card.text) for card in cards if _answers(card)]

    def offer_territory(self, draft: Draft) -> Choices:
        card = CARDS[draft["card"]]
        if card.when is When.JAMMED:
            return []
        held = self.world.held_by(self.seat)
        fitting = (t for t in held if card.when is When.ANY or card.terrain in (None, TERRAIN[t]))
        return [Choice(None, label="Any of mine"), *stack_choices(self.world, fitting)]

    def offer_target(self, draft: Draft) -> Choices:
        card = CARDS[draft["card"]]
        if not self.needs_target(card):
            return []
        fitting = [
            t for t in TERRITORIES if card.terrain in (None, TERRAIN[t]) and t != draft.get("territory")
        ]
        return stack_choices(self.world, [t for t in fitting if self.world.holds(self.seat, t)] or fitting)

    def needs_target(self, card: Card) -> bool:
        effect = EFFECTS[card.title]
        return issubclass(effect, Aimed) and not effect.aims_itself

    def obey(self, order: Ambush) -> None:
        card = cards_called(order.card)[0]
        if not _answers(card):
            raise Refusal(f"A standing order can't play {card.title}.", "R24")
        if self.needs_target(card) and not order.target:
            raise Refusal(f"Say where {card.title} leads: doctrine play {card.title} to a territory.", "R24")
        if order.target and not issubclass(EFFECTS[card.title], Aimed):
            raise Refusal(
                f"{card.title} takes no target. To name the invaded territory, write “when”.", "R24"
            )
        self.file(order)


class AlwaysPassing(Filing[World, AlwaysPass]):
    takes = AlwaysPass


class LimitingDice(Filing[World, DefenceDice]):
    takes = DefenceDice

    def offer_dice(self, draft: Draft) -> Choices:
        return [Choice(2, "as usual"), Choice(1)]

    def obey(self, order: DefenceDice) -> None:
        if order.dice > 2:
            raise Refusal("A defender rolls 1 or 2 dice.", "B26")
        self.file(order)


class RankingCasualties(Filing[World, Casualties]):
    takes = Casualties

    def offer_commanders(self, draft: Draft) -> Choices:
        chosen = draft.get("commanders", ())
        done = [Choice(chosen)] if chosen else []
        return [*done, *(Choice(name) for name in COMMANDERS if name not in chosen)]
