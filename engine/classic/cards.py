"""R4, R5 and R9: sets, what they are worth, and drawing a card."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from engine.classic.board import JOKER, Board
from engine.classic.events import CardEarned, CardsSeen
from engine.classic.world import SetValues, World
from engine.core.events import Seat
from engine.core.game import Game
from engine.core.refusal import Refusal
from engine.core.words import listed

FIXED = {"infantry": 4, "cavalry": 6, "artillery": 8}
MIXED = 10
RISING = (4, 6, 8, 10, 12, 15)


def is_set(board: Board, cards: Sequence[str]) -> bool:
    return len(cards) == 3 and (JOKER in cards or len({board.symbols[card] for card in cards}) != 2)


def set_value(board: Board, cards: Sequence[str], values: SetValues, sets_traded: int) -> int:
    if values == "rising":
        return rising_value(board, sets_traded)
    symbols = [board.symbols[card] for card in cards if card != JOKER]
    return board.card_scale * (MIXED if len(set(symbols)) == len(symbols) else FIXED[symbols[0]])


def rising_value(board: Board, sets_traded: int) -> int:
    return board.card_scale * (
        RISING[sets_traded] if sets_traded < len(RISING) else RISING[-1] + 5 * (sets_traded - len(RISING) + 1)
    )


def sets_in(
    board: Board, hand: Sequence[str], held: Sequence[str], values: SetValues
) -> list[tuple[str, ...]]:
    """Every set in a hand, best first, each led by a territory that is held if it shows one."""
    sets = {
        tuple(sorted(cards, key=lambda card: (card not in held, card)))
        for cards in combinations(hand, 3)
        if is_set(board, cards)
    }
    return sorted(
        sets,
        key=lambda cards: (
            -set_value(board, cards, values, 0),
            cards.count(JOKER),
            cards[0] not in held,
            cards,
        ),
    )


def hand_in(world: World, seat: Seat, cards: Sequence[str]) -> None:
    hand = world.hands[seat]
    if missing := Counter(cards) - Counter(hand):
        yours = f"You hold {listed(hand)}." if hand else "You hold no cards."
        twice = [card for card in missing if card in hand]
        raise Refusal(
            f"You named {twice[0]} too often."
            if twice
            else f"You have no {listed(missing, 'or')} card. {yours}"
        )
    for card in cards:
        hand.remove(card)
    world.discards += cards


def hand_in_set(world: World, seat: Seat, cards: Sequence[str]) -> int:
    """Trade a set, and return its armies."""
    board = world.board
    hand_in(world, seat, cards)
    if not is_set(board, cards):
        shown = listed(f"{card} ({board.symbols[card]})" if card in board.symbols else card for card in cards)
        raise Refusal(
            f"A set is three like symbols, three different ones, or two cards and a joker; not {shown}.", "R4"
        )
    world.sets_traded += 1
    return set_value(board, cards, world.set_values, world.sets_traded - 1)


def cards_seen(board: Board, seat: Seat, cards: Sequence[str]) -> CardsSeen:
    symbols = () if board.is_regular else tuple(map(board.symbols.get, cards))
    return CardsSeen(seat, tuple(cards), symbols, to=(seat,))


def draw_card(game: Game[World], seat: Seat) -> None:
    world = game.world
    if not world.deck:
        world.deck = world.discards
        world.discards = []
    if world.deck:
        card = game.draw_from(world.deck)
        world.hands[seat].append(card)
        game.tell(CardEarned(seat))
        game.tell(cards_seen(world.board, seat, [card]))
