"""Answers to offers of a truce: the computer's, and a person's bare yes or no."""

import re

from bot.model.records import Chair
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import LoadedGame
from bot.referee.text.prose import order_text
from engine.core.diplomat import answer_to_pacts
from engine.core.phrasing import spell
from engine.core.truces import AcceptTruce, DeclineTruce
from engine.core.view import Kind

_THANKS = r"[\s,.!]*(?:please|thanks|thank you)?[\s.!]*"
_YES = re.compile(rf"(?:yes|deal|agreed|(?:i )?(?:accept|agree)(?:ed)?){_THANKS}", re.IGNORECASE)
_NO = re.compile(rf"(?:no|nope|no deal|(?:i )?(?:decline|refuse|reject)d?){_THANKS}", re.IGNORECASE)


def answer_for_computers(game: EditableGame) -> None:
    """It takes no thought, so no worker is needed."""
    if not (game.is_running and game.match.state.pacts) or game.table.paused:
        return
    for chair in game.table.chairs:
        while not chair.is_person and game.match.pacts(chair.seat):
            view = game.match.view(chair.seat)
            if (order := answer_to_pacts(view, game.rules.strength(view))) is None:
                break
            game.record(game.match.apply(chair.seat, order), "computer", chair.seat, order)


def as_answer(game: LoadedGame, chair: Chair | None, text: str) -> str:
    """A bare yes or no, as the order that answers an offer, if nothing else is being asked of the player."""
    is_yes = _YES.fullmatch(text.strip())
    if not (chair and game.is_running and (is_yes or _NO.fullmatch(text.strip()))):
        return text
    match = game.match
    offered = {kind.verb() for kind in match.offers_anytime(chair.seat)}
    is_reacting = (
        match.prompt is not None and match.prompt.kind is Kind.REACTION and chair.seat in match.waiting
    )
    is_asked_more = is_reacting or chair.unconfirmed or game.table.votes or "accept" in offered
    if is_asked_more or AcceptTruce.verb() not in offered:
        return text
    return spell(AcceptTruce() if is_yes else DeclineTruce())


def how_to_answer(game: LoadedGame, chair: Chair | None, text: str) -> list[str]:
    """For a bare yes or no that came to nothing."""
    is_bare = _YES.fullmatch(text.strip()) or _NO.fullmatch(text.strip())
    if not (is_bare and chair and game.is_running and AcceptTruce in game.match.offers_anytime(chair.seat)):
        return []
    return [f"To answer the offer, write {order_text('accept truce')} or {order_text('decline truce')}."]
