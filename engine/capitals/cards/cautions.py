"""What a card or an invasion would put an end to. None of them can be undone, so the player is told first."""

from engine.capitals.cards.effects import Effect
from engine.capitals.movement.borders import sources
from engine.capitals.state.cards import CARDS, When
from engine.capitals.state.public import HOMEFRONT, Stage
from engine.capitals.state.world import World
from engine.core.events import Seat

_BEFORE_INVADING = (When.BEFORE, When.OWN, When.BATTLE)
_BRING_ENERGY = ("Energy Crisis", "Wartime Voting Tax")


def closed_by(effect: Effect) -> str:
    """B12: the steps of the player's turn that the card closes, for its menu."""
    stage = effect.turn.stage
    if effect.seat != effect.game.state.turn:
        return ""
    if effect.card.when is When.END and stage < Stage.FORTIFY:
        return "Ends your invasions."
    return "Ends hiring and buying." if effect.card.when in _BEFORE_INVADING and stage is Stage.HIRE else ""


def card_warning(effect: Effect) -> str | None:
    """For the losses that a player is unlikely to intend."""
    world = effect.world
    card = effect.card
    stage = effect.turn.stage
    if card.when is When.END and stage < Stage.INVADE:
        return f"After {card.title} you can only fortify, and you haven't invaded yet."
    if card.when is When.END and stage is Stage.INVADE and sources(world, effect.seat):
        return f"{card.title} ends your invasions, for good. You can still play it after you fortify."
    if card.title in _BRING_ENERGY and stage is Stage.HIRE:
        return f"{card.title} ends hiring and buying, so its energy can't go on them this turn."
    if card.title == "Evacuation" and world.homes(effect.seat) == [effect.invaded]:
        with_him = ", and your Homefront Commander with it" if HOMEFRONT in world.posts(effect.seat) else ""
        return f"That gives up your capital{with_him}."
    if card.when is not When.SALVAGE and effect.seat == effect.game.turn:
        return salvage_warning(world, effect.seat)
    return None


def salvage_warning(world: World, seat: Seat) -> str | None:
    """R22: any other card or move ends the chance to play Sunken Treasures."""
    has_chance = world.turn.salvage and not world.turn.salvaged
    if has_chance and any(CARDS[name].when is When.SALVAGE for name in world.hands[seat]):
        return "That ends your chance to play Sunken Treasures for 2 energy. Play it first."
    return None
