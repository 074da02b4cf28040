"""Commands about one's own orders."""

from functools import partial
from typing import Annotated

from bot.model.records import Stage
from bot.referee import briefing
from bot.referee.commands.declaring import declare
from bot.referee.commands.options import Option, Suggestions, matching
from bot.referee.commands.performing import take_reply
from bot.referee.commands.request import Request
from bot.referee.game.loaded import LoadedGame
from bot.referee.game.tickets import playing_chair
from bot.referee.play import orders, plans, previews, queues, undoing
from bot.referee.play.reading import without_stalling
from bot.referee.text import rulebook
from bot.referee.text.prose import Declined
from engine.core.orders import Standing


@declare("preview", "preview ORDERS", takes_orders=True)
async def preview(request: Request, text: Annotated[str, Option("Orders, in your own words")]) -> list[str]:
    """See what orders would do. None of them is played."""
    game = await request.load()
    told = await without_stalling(text, partial(previews.preview, game, request.caller, text))
    if request.door:
        return told
    # In a message, the answers to other lines stand around it.
    return ["A preview, so nothing is played:", *(f"  {line}" for line in told)]


@declare("plan|next turn", "plan ORDERS", takes_orders=True)
async def plan(
    request: Request,
    text: Annotated[str, Option("Your orders, or “clear” to drop all that are queued")],
) -> str | list[str]:
    """File orders for your next turn, or with simultaneous turns a whole new plan for this round."""
    if text.strip().casefold() == "clear":
        return await clear(request)
    async with request.editing() as game:
        if game.is_running and game.match.is_planning:
            reply = await without_stalling(text, partial(plans.replace_plan, game, request.caller, text))
            return reply.lines
        return await without_stalling(text, partial(queues.file_plan, game, request.caller, text))


@declare("clear", slash=None)
async def clear(request: Request) -> str:
    """Drop your queued and filed orders."""
    async with request.editing() as game:
        if game.is_running and game.match.is_planning:
            return plans.clear_plan(game, playing_chair(game, request.caller))
        return queues.clear(game, request.caller)


@declare("undo", moves=True)
async def undo(request: Request) -> str:
    """Take back your last order, if no die, secret or answer has followed it."""
    async with request.editing() as game:
        chair = game.own_chair(request.caller)
        notes = list(chair.notes)
        undone = await undoing.undo(game, request.caller)
        chair.notes = notes  # What the table is told would only repeat this answer.
    return undone


@declare("confirm", slash=None, moves=True)
async def confirm(request: Request) -> None:
    """Go ahead with the orders that stopped at a warning."""
    take_reply(request.answer, await request.change(orders.confirm))


def _refuse_rule(game: LoadedGame, rule: str) -> None:
    """In text a standing order is an order. Only a line that the game can't read comes here."""
    game.match.grammar(game.names).parse(f"doctrine {rule}")
    raise Declined("Standing orders can be given only while the game is under way.")


async def _suggest_rules(request: Request, typed: str) -> Suggestions:
    rules = (await request.load()).rules
    kinds = [kind for kind in rules.orders if issubclass(kind, Standing)]
    return matching(((rules.example(kind.example), kind.summary()) for kind in kinds), typed)


@declare("doctrine", "doctrine")
async def doctrine(
    request: Request,
    rule: Annotated[
        str,
        Option("Like: auto, ask, pass. Leave it out for buttons", check=_refuse_rule, suggest=_suggest_rules),
    ] = "",
) -> list[str]:
    """Your private standing orders, which answer reactions for you."""
    game = await request.load()
    if not rule:
        own = briefing.doctrine(game, game.own_chair(request.caller))
        return [own, *rulebook.order_help(game.rules, standing=True)]
    text = rule if rule.strip().casefold().startswith(("doctrine", "pass ")) else f"doctrine {rule}"
    game.require_stage(Stage.PLAYING)
    # It must be exact, or “attack Peru” in this option could be read as an attack.
    game.match.grammar(game.names).parse(text.partition(";")[0])
    reply = await request.change(orders.give, text)
    reply.understood = []  # It was exact, and the answer repeats it.
    return reply.lines
