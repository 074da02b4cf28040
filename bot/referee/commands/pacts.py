"""Seeing the truces. Making them is done by orders."""

from bot.referee import briefing
from bot.referee.commands.declaring import declare
from bot.referee.commands.request import Request
from bot.referee.text.prose import Declined, command, order_text

_BREACH = {
    "announce": "A truce can be broken. You are warned first, and the breach is announced.",
    "forbid": "A truce can't be broken: such an order is refused.",
}


@declare("pacts|truces", pages=())
async def pacts(request: Request) -> list[str]:
    """The public truces, and your own secret ones and offers."""
    game = await request.load()
    rule = game.match.state.pact_rule
    if rule == "off":
        raise Declined("This table plays without pacts. A new game can have them, with the preset Diplomacy.")
    known = briefing.pacts(game, game.seat_of(request.person))
    how = command(f"{game.rules.id} truce") if request.door else order_text("truce with PLAYER")
    return [*(known or ["You know of no truce."]), f"{_BREACH[rule]} {how} offers one."]
