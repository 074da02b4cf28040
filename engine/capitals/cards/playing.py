"""B20, B21 and R25: when a card may be played, and playing it."""

from collections.abc import Iterator

from engine.capitals.board import TERRAIN
from engine.capitals.cards.cautions import card_warning, closed_by
from engine.capitals.cards.effects import Effect, effect_of
from engine.capitals.cards.hostile import HOSTILE
from engine.capitals.economy.hiring import price_tag, too_dear
from engine.capitals.events import CardPlayed
from engine.capitals.orders import Play
from engine.capitals.questions import Moment, Wait
from engine.capitals.state.cards import CARDS, Card, When, cards_called, commander_title
from engine.capitals.state.consequences import apply_consequences
from engine.capitals.state.public import NUCLEAR, Stage
from engine.capitals.state.world import World
from engine.classic.orders import End
from engine.core.actions import Action, Choice, Choices, PartialOrder, offers
from engine.core.breaches import forbids_order, has_forbidden_ground
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.refusal import Refusal
from engine.core.words import listed

_STEP_OF = {
    When.BEFORE: Stage.CARDS,
    When.OWN: Stage.CARDS,
    When.BATTLE: Stage.CARDS,
    When.END: Stage.FORTIFY,
}


def moment_of(game: Game[World]) -> Moment | None:
    return game.question.moment if isinstance(game.question, Wait) else None


def in_time(game: Game[World], seat: Seat, card: Card) -> bool:
    turn = game.world.turn
    own_turn = game.state.turn == seat
    moment = moment_of(game)
    if moment is Moment.INVADED:
        defending = game.world.holds(seat, game.world.assault.target)
        anyones = card.when in (When.ANY, When.INVASION)
        return not own_turn and (anyones or (defending and card.when in (When.DEFENCE, When.BATTLE)))
    if moment in (Moment.JAMMED, Moment.ARMAGEDDON):
        fits = card.when is When.JAMMED if moment is Moment.JAMMED else card.deck == NUCLEAR
        return fits and game.question is not None and game.question.hears(game, seat)
    if moment is Moment.COMMANDING and own_turn:
        return {
            When.BEFORE: turn.stage <= Stage.CARDS,
            When.OWN: turn.stage <= Stage.INVADE,
            When.BATTLE: turn.stage <= Stage.INVADE,
            When.SALVAGE: turn.salvage,
        }.get(card.when, card.when in (When.ANY, When.END))
    return moment is not None and card.when is When.ANY


def _wrong_time(game: Game[World], seat: Seat, card: Card) -> Refusal:
    moment = moment_of(game)
    question = game.question
    if moment is Moment.INVADED and seat == game.turn:
        return Refusal("You can play no card while the defender answers your invasion.", "R23")
    waiting = question is not None and (moment is not Moment.COMMANDING and question.hears(game, seat))
    if (
        question
        and waiting
        and moment in (None, Moment.DEPLOYING)
        and card.when not in (When.DEFENCE, When.INVASION)
    ):
        task = question.task(game)
        return Refusal(f"First {task[0].lower()}{task[1:]}.", "R25")
    if card.when is When.ANY:
        return Refusal("No card is played during setup, bids, a roll, a move-in or another card.", "R25")
    return Refusal(
        f"{card.title} is played {card.when.words}.", "B21" if card.when is When.BEFORE else card.rule
    )


def price(game: Game[World], effect: Effect) -> int:
    """B72 and C17."""
    cost = 0 if moment_of(game) is Moment.ARMAGEDDON and effect.card.deck == NUCLEAR else effect.cost()
    return max(1, cost - game.world.players[effect.seat].discount) if cost else 0


def unplayable(game: Game[World], effect: Effect) -> Refusal | None:
    """Why a card in the seat's hand can't be played now, whatever it is aimed at."""
    world = game.world
    seat = effect.seat
    card = effect.card
    if card.deck not in world.posts(seat):
        return Refusal(f"{card.name} needs your {commander_title(card.deck)} on the board.", "B20")
    if seat in world.turn.jammed:
        return Refusal("You are jammed, and can play no card for the rest of this turn.", "B50")
    if not in_time(game, seat, card):
        return _wrong_time(game, seat, card)
    if card.when is When.INVASION and game.turn in game.teammates(seat):
        return Refusal(f"{card.title} can't be played against your teammate's invasion.", "T4")
    if (
        card.terrain
        and card.when in (When.DEFENCE, When.INVASION)
        and TERRAIN[effect.invaded] != card.terrain
    ):
        return Refusal(f"{card.name} defends only a {card.terrain} territory.", card.rule)
    return too_dear(world, seat, card.title, price(game, effect), "B20") or effect.barred()


def prepared(game: Game[World], seat: Seat, order: Play) -> tuple[Effect, Play]:
    """The card that the order means, and the order in full. Raises a `Refusal`, and changes nothing."""
    hand = game.world.hands[seat]
    cards = [card for card in cards_called(order.card) if card.name in hand]
    if not cards:
        held = f" You hold {listed(dict.fromkeys(hand))}." if hand else ""
        raise Refusal(f"You hold no {order.card} card.{held}", "B20")
    terrains = [TERRAIN.get(name) for name in order.targets or ()]
    refusals = []
    for card in sorted(cards, key=lambda card: card.terrain not in terrains):
        effect = effect_of(game, seat, card)
        try:
            if refusal := unplayable(game, effect):
                raise refusal
            return effect, effect.completed(order)
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0]


def play_card(game: Game[World], effect: Effect, order: Play) -> None:
    world = game.world
    seat = effect.seat
    card = effect.card
    turn = game.world.turn
    cost = price(game, effect)
    world.players[seat].energy -= cost
    world.hands[seat].remove(card.name)
    world.discards[card.name] = world.discards.get(card.name, 0) + 1
    game.tell(
        CardPlayed(seat, card.name, cost, order.source, order.targets or (), world.players[seat].energy)
    )
    if seat == game.turn:
        turn.stage = max(turn.stage, _STEP_OF.get(card.when, turn.stage))
        turn.salvage = False
    if turn.assault:
        turn.assault.interrupted = True
    if effect.defended:
        world.assault.answers.append(card.title)
    effect.resolve(order)
    apply_consequences(game)


class Playing(Action[World, Play]):
    takes = Play

    def effect(self, partial: PartialOrder) -> Effect:
        return effect_of(self.game, self.seat, CARDS[partial["card"]])

    def playable(self) -> Iterator[Effect]:
        effects = (self.effect({"card": name}) for name in dict.fromkeys(self.world.hands[self.seat]))
        return (
            effect for effect in effects if not (unplayable(self.game, effect) or self.is_forbidden(effect))
        )

    def is_forbidden(self, effect: Effect) -> bool:
        """Whether a truce bars every way to play it."""
        if not (has_forbidden_ground(self.game) and isinstance(effect, HOSTILE)):
            return False
        partial = {"card": effect.card.name}
        if effect.target_choices(partial):
            return not self.offer_targets(partial)
        return forbids_order(self, Play(card=effect.card.name))

    def offered(self) -> bool:
        return any(self.playable())

    @offers(Play.card)
    def offer_card(self, partial: PartialOrder) -> Choices:
        return [Choice(effect.card.name, self.note(effect)) for effect in self.playable()]

    def note(self, effect: Effect) -> str:
        tag = price_tag(self.world, self.seat, price(self.game, effect))
        return f"{tag}. {effect.card.text} {closed_by(effect)}".rstrip()

    @offers(Play.source)
    def offer_source(self, partial: PartialOrder) -> Choices:
        return self.effect(partial).source_choices()

    @offers(Play.targets)
    def offer_targets(self, partial: PartialOrder) -> Choices:
        effect = self.effect(partial)
        choices = effect.target_choices(partial)
        if isinstance(choices, range) or not isinstance(effect, HOSTILE):
            return choices
        card = effect.card.name
        return [each for each in choices if not forbids_order(self, Play(card=card, targets=each.value))]

    @offers(Play.armies)
    def offer_armies(self, partial: PartialOrder) -> Choices:
        going = self.effect(partial).column(partial)
        return going.span if going else ()

    @offers(Play.commanders)
    def offer_commanders(self, partial: PartialOrder) -> Choices:
        going = self.effect(partial).column(partial)
        return going.commander_choices(partial) if going else ()

    def warning(self, order: Play) -> str | None:
        try:
            effect, _ = prepared(self.game, self.seat, order)
        except Refusal:
            return None
        return card_warning(effect)

    def obey(self, order: Play) -> None:
        try:
            effect, order = prepared(self.game, self.seat, order)
        except Refusal as refusal:
            # The nearest legal order would spend some other card, which is poor advice.
            refusal.instead = ""
            raise
        play_card(self.game, effect, order)


class EndingTurn(Action[World, End]):
    takes = End

    def obey(self, order: End) -> None:
        self.finish()

    def foresee(self, order: End) -> str:
        """Nobody is asked again about a card that is played at the end of the turn."""
        playable = Playing(self.game, self.seat).playable()
        last = [effect.card.title for effect in playable if effect.card.when is When.END]
        return f"without playing {listed(last, 'or')}" if last else ""


class Interjecting(Playing):
    """A card that no prompt asks for: out of turn, or for someone else's defence."""

    def offered(self) -> bool:
        asked = self.question is not None and self.question.hears(self.game, self.seat)
        return not asked and super().offered()
