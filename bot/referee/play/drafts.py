"""A turn that a player has written out or begun in private, and shows to their teammates."""

from typing import Any

from bot.model.records import Chair, Draft, Stage
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.play import orders, previews, reading
from bot.referee.play.replies import Reply
from bot.referee.text.prose import Declined, command, order_texts, who
from engine import View
from engine.core.events import Seat
from engine.core.phrasing import spell
from engine.core.view import Kind


def team_chair(game: LoadedGame, caller: Caller) -> Chair:
    """The caller's chair, if it has teammates."""
    chair = game.own_chair(caller)
    if not game.match.teammates(chair.seat):
        raise Declined("You have no teammate in this game.")
    return chair


def _drafter(game: LoadedGame, caller: Caller) -> Chair:
    chair = team_chair(game, caller)
    game.require_stage(Stage.PLAYING)
    if chair.is_out:
        raise Declined("You are out of this game, so you have no next turn.")
    return chair


def write(game: EditableGame, caller: Caller, text: str) -> Chair:
    """Keep orders that aren't played, in place of any earlier draft."""
    chair = _drafter(game, caller)
    message = reading.message_in(game, text)
    reading.require_readable(game, chair.seat, message)
    if not (lines := reading.lines_of(game, message.clauses)):
        raise reading.no_order(game, message)
    chair.draft = Draft(lines=lines)
    return chair


def private_orders(game: LoadedGame, chair: Chair) -> list[str]:
    if game.match.is_planning:
        return [spell(order) for order in game.match.state.plans.get(chair.seat, ())]
    given = [each for each in game.table.undoable if each.seat == chair.seat]
    since_public = max((at + 1 for at, each in enumerate(given) if each.public), default=0)
    return [each.text for each in given[since_public:]]


def has_something_to_share(game: LoadedGame, chair: Chair) -> bool:
    return bool(chair.plan or private_orders(game, chair))


def share(game: EditableGame, caller: Caller) -> Chair:
    """Show the orders that the seat has given and only it has seen, or else those that it has filed."""
    chair = _drafter(game, caller)
    if private := private_orders(game, chair):
        chair.draft = Draft(lines=private, standing="given", turn=game.match.state.turns)
    elif chair.plan:
        chair.draft = Draft(lines=chair.plan.lines, standing="filed")
    else:
        raise Declined(
            f"You have no private orders to show. {command('team draft')} shows orders without playing them."
        )
    return chair


def play(game: EditableGame, caller: Caller) -> Reply:
    chair = _drafter(game, caller)
    if (draft := chair.draft) is None or draft.standing != "written":
        raise Declined(f"You have no draft to play. {command('team draft')} writes one.")
    if chair.seat not in game.match.waiting:
        raise Declined(f"It isn't your move. {command('plan')} files orders for your next turn.")
    before = chair.orders
    reply = orders.give(game, caller, "\n".join(draft.lines))
    chair.draft = draft if chair.orders == before else None
    return reply


def review(game: EditableGame) -> None:
    """A draft is for its seat's present or next turn, and lapses with that."""
    for chair in game.table.chairs:
        if (draft := chair.draft) is None:
            continue
        is_spent = draft.standing == "filed" and chair.plan is None
        if (
            not game.is_running
            or chair.is_out
            or is_spent
            or draft.turn not in (None, game.match.state.turns)
        ):
            chair.draft = None
        elif draft.standing == "given":
            draft.lines = private_orders(game, chair) or draft.lines
        elif _is_due(game, chair):
            draft.turn = game.match.state.turns


def _is_due(game: LoadedGame, chair: Chair) -> bool:
    prompt = game.match.prompt
    return prompt is not None and prompt.kind is not Kind.REACTION and chair.seat in prompt.seats


def headline(chair: Chair) -> str:
    assert chair.draft is not None
    how = {"written": "A draft by", "given": "Ordered so far by", "filed": "Filed for the next turn by"}
    return f"{how[chair.draft.standing]} {who(chair.seat)}: {order_texts(chair.draft.lines)}."


def described(game: LoadedGame, chair: Chair) -> list[str]:
    """The draft, and what it would do if its turn has come."""
    assert chair.draft is not None
    if chair.draft.standing != "written" or not _is_due(game, chair):
        return [headline(chair)]
    told = previews.outcome_of(game, chair, "\n".join(chair.draft.lines))
    return [headline(chair), *told]


def has_map(game: LoadedGame, chair: Chair) -> bool:
    return chair.draft is not None and (chair.draft.standing == "given" or _is_due(game, chair))


def view_of(game: LoadedGame, drafter: Seat, viewer: Seat | None) -> View[Any]:
    """The board as the draft leaves it, as far as that is sure. Only its own team may look."""
    chair = game.chair(drafter)
    if viewer not in game.match.side(drafter) or chair.draft is None or not has_map(game, chair):
        raise Declined("There is no such draft to show you.")
    if chair.draft.standing != "written":
        return game.match.view(drafter)
    return previews.rehearsed(game, chair, "\n".join(chair.draft.lines)).view(drafter)
