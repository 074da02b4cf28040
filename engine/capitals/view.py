"""What a seat can see of Capitals: all that is public, and what that seat alone may know (B9)."""

from collections import Counter
from copy import copy, deepcopy

from msgspec import Struct

from engine.capitals.cards.effects import effect_of
from engine.capitals.cards.effects.diplomat import Decoys
from engine.capitals.cards.playing import price, unplayable
from engine.capitals.combat.battle import Clash
from engine.capitals.combat.conquest import MovingIn
from engine.capitals.economy.deploying import NewMods, Removal
from engine.capitals.setup.placing import Founding
from engine.capitals.setup.sealed import Garrisoning, Settling
from engine.capitals.state.cards import CARDS
from engine.capitals.state.public import PublicWorld
from engine.capitals.state.world import World
from engine.capitals.turn_order import filed_bid
from engine.capitals.year import Auction, too_soon_to_bid
from engine.core.events import Seat
from engine.core.game import Game


class HeldCard(Struct, frozen=True):
    name: str
    cost: int
    """What it costs its holder now."""
    barred: str | None
    """Why it can't be played now, or None if it can."""


class VisibleWorld(PublicWorld, kw_only=True):
    """The public world (lands, energy, turn order, the turn so far), and the viewer's secrets."""

    hand_sizes: dict[Seat, dict[str, int]]
    """How many cards of each deck each seat holds. A deck that it has none of is left out."""
    deck_sizes: dict[str, int]
    """Cards left in each command deck of this game."""
    scouting: dict[Seat, int]
    """How many Scout Forces each seat has waiting."""
    left: int = 0
    """MODs that the awaited seat has yet to place or remove."""
    moving_in: tuple[str, str] | None = None
    """The source and target of a move-in that is asked about. The fewest allowed have already moved."""
    roll: tuple[tuple[int, ...], tuple[int, ...]] | None = None
    """The attack and defence dice that wait for Boost of Morale."""
    unmoved: tuple[str, ...] = ()
    """The commanders that Decoys Revealed can still move."""
    hand: tuple[HeldCard, ...] = ()
    """The viewer's own cards."""
    team_hands: dict[Seat, tuple[str, ...]] = {}
    """The cards of the viewer's teammates."""
    scouts: tuple[str, ...] = ()
    """Where the viewer's own Scout Forces wait."""
    bid: int | None = None
    """The viewer's own sealed bid."""
    pick: str | None = None
    """The viewer's own pick for a capital, while it is secret."""
    prefers: tuple[str, ...] = ()
    """The positions that go with the viewer's sealed bid."""
    may_bid_ahead: bool = False
    """Whether the viewer could file a bid for the next auction, and has none filed."""
    wishes: tuple[str, ...] = ()
    """The viewer's own ranked list of land."""
    planned_mods: dict[str, int] = {}
    """Where the viewer's starting MODs are to go, while that is secret."""
    planned_pieces: dict[str, str] = {}
    """The same for the viewer's free commanders and station."""


def visible_to(game: Game[World], seat: Seat | None) -> VisibleWorld:
    world = game.world
    question = game.question
    visible = VisibleWorld(
        options=world.options,
        players={name: copy(player) for name, player in world.players.items()},
        lands={name: copy(land) for name, land in world.lands.items()},
        devastated=list(world.devastated),
        order=list(world.order),
        turn=deepcopy(world.turn),
        discards=dict(world.discards),
        teams=list(world.teams),
        # Sorted, or the order of the keys would tell which cards came first.
        hand_sizes={
            name: dict(Counter(sorted(CARDS[c].deck for c in hand))) for name, hand in world.hands.items()
        },
        deck_sizes={deck: len(cards) for deck, cards in world.decks.items()},
        scouting={name: len(world.scouts.get(name, ())) for name in world.players},
        left=question.left if isinstance(question, NewMods | Removal) else 0,
        moving_in=(question.source, question.target) if isinstance(question, MovingIn) else None,
        roll=question.counted_dice(world) if isinstance(question, Clash) else None,
        unmoved=tuple(question.unmoved) if isinstance(question, Decoys) else (),
    )
    if seat is not None:
        _add_secrets(visible, game, seat)
    return visible


def _add_secrets(visible: VisibleWorld, game: Game[World], seat: Seat) -> None:
    world = game.world
    question = game.question
    visible.hand = tuple(_held(game, seat, name) for name in sorted(world.hands[seat]))
    mates = (mate for mate in game.teammates(seat) if mate in game.playing)
    visible.team_hands = {mate: tuple(sorted(world.hands[mate])) for mate in mates}
    visible.scouts = tuple(world.scouts.get(seat, ()))
    if ranking := world.rankings.get(seat):
        visible.wishes = ranking.wishes or ()
    if isinstance(question, Auction):
        visible.bid = question.bids.get(seat)
        visible.prefers = question.preferences.get(seat, ())
    elif question is not None:
        visible.may_bid_ahead = not too_soon_to_bid(game, seat) and not filed_bid(game, seat)
    if isinstance(question, Garrisoning):
        visible.left = question.left(game, seat)
        visible.planned_mods = dict(question.plans.get(seat, {}))
    if isinstance(question, Founding):
        visible.pick = question.picks.get(seat)
    if isinstance(question, Settling):
        visible.planned_pieces = dict(question.pieces.get(seat, {}))


def _held(game: Game[World], seat: Seat, name: str) -> HeldCard:
    effect = effect_of(game, seat, CARDS[name])
    refusal = unplayable(game, effect)
    return HeldCard(name, price(game, effect), refusal.reason if refusal else None)
