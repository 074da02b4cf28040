"""What a Capitals player alone is shown: their purse, their cards and what they have sealed."""

from collections import Counter

from bot.referee.text.prose import command
from bot.referee.text.wording.capitals.report import preferring
from bot.referee.text.wording.classic import spread
from engine.capitals.combat.conquest import CONQUESTS_FOR_BONUS
from engine.capitals.combat.odds import chance_to_take
from engine.capitals.economy.hiring import CARD_PRICE, COMMANDER_PRICE, MOST_CARDS, STATION_PRICE
from engine.capitals.state.cards import CARDS, When, priced
from engine.capitals.state.forces import described
from engine.capitals.state.public import Stage
from engine.capitals.view import HeldCard, VisibleWorld
from engine.core.view import View
from engine.core.words import counted, listed, percent


def hand_lines(view: View[VisibleWorld], *, brief: bool = False) -> list[str]:
    """When `brief`, only the cards that can be played now have their text."""
    visible = view.visible
    energy = f"You have {visible.players[view.seat].energy} energy and " if view.seat else "You have "
    cards = Counter(sorted(visible.hand, key=lambda held: bool(held.barred)))
    waiting = [held.name for held in visible.hand if brief and held.barred]
    return [
        f"{energy}{counted(len(visible.hand), 'card')}.",
        *_advice(view, brief=brief),
        *_sealed(view),
        *(_card(held, copies) for held, copies in cards.items() if held.name not in waiting),
        *([f"Not now: {listed(dict.fromkeys(waiting))}. {command('hand')} says why."] if waiting else []),
    ]


def _card(held: HeldCard, copies: int) -> str:
    card = CARDS[held.name]
    now = "not now" if held.barred else "playable now"
    why = f" Why not: {held.barred}" if held.barred and card.when.words not in held.barred else ""
    name = f"{copies} x {card.title}" if copies > 1 else card.title
    return f"{name} ({card.deck}, {priced(held.cost)}, {now}): {card.text} Played {card.when.words}.{why}"


def _advice(view: View[VisibleWorld], *, brief: bool) -> list[str]:
    """What things cost just now, and what the next step would close."""
    visible = view.visible
    is_awaited = view.prompt is not None and view.seat in view.prompt.seats
    topic = view.prompt.topic if view.prompt and is_awaited else None
    lines = []
    # Whoever writes a whole turn needs it all beforehand.
    is_planning = not brief and topic in ("deploy", "command")
    if (is_planning or topic == "command") and visible.turn.stage is Stage.HIRE:
        lines.append(
            f"A commander costs {COMMANDER_PRICE} energy and a station {STATION_PRICE}. Then buy up to "
            f"{MOST_CARDS} cards at {CARD_PRICE} each, all at once. "
            f"Playing a card or invading ends the buying. {command('status cards')} lists the decks."
        )
    early = [held.name for held in visible.hand if not held.barred and CARDS[held.name].when is When.BEFORE]
    if topic == "command" and early:
        lines.append(f"Once you invade, it is too late this turn for {listed(dict.fromkeys(early))}.")
    if topic == "command" and visible.turn.stage is Stage.INVADE:
        lines += _bonus_count(visible)
    if topic in ("settling", "outfit"):
        lines.append(_STATIONS + ("" if visible.options.plain else " A capital can't have one."))
    if topic == "garrisoning":
        left = counted(visible.left, "MOD")
        lines.append(f"You have {left} to place, in secret. You pick a capital next, so give it a garrison.")
    if topic == "window":
        lines.append(_threat(visible))
    if topic in _TOPIC_ADVICE:
        lines.append(_TOPIC_ADVICE[topic])
    is_winding_up = topic == "command" and visible.turn.stage >= Stage.INVADE
    if visible.may_bid_ahead and (is_planning or is_winding_up or topic in (None, "settling")):
        example = "." if brief else ": “bid 1 prefer first”."
        lines.append(f"Bid for year {view.round + 1} now, and nobody need wait for you{example}")
    return lines


def _bonus_count(visible: VisibleWorld) -> list[str]:
    turn = visible.turn
    if not turn.earns_bonus or turn.taken >= CONQUESTS_FOR_BONUS:
        return []
    return [f"Defended territories taken: {turn.taken} of the {CONQUESTS_FOR_BONUS} for 1 energy and a card."]


def _threat(visible: VisibleWorld) -> str:
    source = visible.assault.source
    target = visible.assault.target
    return (
        f"{source} has {described(visible.lands[source])}, and you have {described(visible.lands[target])}. "
        f"With no card, {target} falls {percent(chance_to_take(visible, source, target))} of the time. "
        "A pass covers the rest of this assault."
    )


_STATIONS = "A station adds 1 MOD a turn, defends with d8s, and is the only way to the Moon."
_TOPIC_ADVICE = {
    "positioning": (
        "You are asked because your bid named no position. Even with no energy, "
        "a bid filed with your turn or a standing bid can name one."
    ),
    "ranking": (
        "List territories or whole continents, best first. The draft is then played from everyone's lists, "
        "and where yours runs out you get land beside your own. A short list will do."
    ),
    "claim": "Rank the land that you want, and it is claimed for you at each pick: “rank Egypt, Australia”.",
    "auction": "You pay your bid even if it loses. Name a position with it, to save a wait.",
}


def _sealed(view: View[VisibleWorld]) -> list[str]:
    visible = view.visible
    lines = []
    if visible.scouts:
        lines.append(f"Your scouts wait for {listed(visible.scouts)}.")
    if visible.wishes:
        lines.append(f"Your ranking: {', '.join(visible.wishes)}.")
    if visible.planned_mods:
        lines.append(f"Your secret placing: {spread(visible.planned_mods)}.")
    if visible.bid is not None:
        lines.append(f"Your sealed bid: {visible.bid}{preferring(visible.prefers)}.")
    if visible.pick:
        lines.append(f"Your secret pick for a capital: {visible.pick}.")
    if pieces := visible.planned_pieces:
        lines.append(
            f"Your secret placing: {listed(f'{piece} in {site}' for piece, site in pieces.items())}."
        )
    return lines
