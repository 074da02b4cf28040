"""Putting an order together in the panel, one tap at a time."""

from collections.abc import Sequence

from bot.discord import markup, panel
from bot.discord.context import Attached, Context
from bot.discord.controls import button, layout, on_tap
from bot.discord.menus import menu_controls, pack, spelt_out, unpack
from bot.referee import briefing
from bot.referee.game.loaded import LoadedGame, Ticket
from bot.referee.game.tickets import Stale
from bot.referee.images import maps
from bot.referee.play import orders
from bot.referee.play.composing import CHANGED, Composition, is_doctrine
from bot.referee.text.prose import Declined, order_text
from engine import Refusal
from engine.core.menus import Menu
from engine.core.orders import Standing


class OrderBuilder(Composition):
    def __init__(self, context: Context, game: LoadedGame, prompt: str, count: str, verb: str) -> None:
        # A standing order belongs to no prompt, and a ping's buttons to no one seat's count.
        orders_given = int(count) if count else None
        super().__init__(
            game, context.caller, verb, Ticket(int(prompt), orders_given) if int(prompt) else None
        )
        self.context = context
        self.is_from_ping = self.ticket is not None and not count
        if self.is_from_ping and self.action and not self.action.offered():
            raise Declined(
                f"You have nothing for “{self.kind.caption()}” here. "
                "Everyone gets that button, so that it gives nothing away."
            )

    async def go_on(self, picks: Sequence[int], page: int = 0, *, may_give: bool = True) -> None:
        """Going back or turning a page must give no order, though a changed menu may now end in one."""
        step = self.after(picks)
        if isinstance(step, Menu):
            await self._show(step, picks, page)
        elif not may_give:
            raise Stale(CHANGED)
        elif is_doctrine(self.kind):
            reply = await self.context.change(orders.give, step)
            await panel.doctrine(self.context, *reply.lines)
        else:
            await panel.give(self.context, step, self.ticket)

    async def _show(self, step: Menu, picks: Sequence[int], page: int) -> None:
        game = self.game
        picked = [game.players.get(value, value) for value in step.so_far]
        so_far = order_text(" · ".join([self.kind.caption(), *picked]))
        naming = markup.naming(game)
        # A ping's button leads straight here, past the panel that says what is at stake.
        situation = briefing.situation(game, self.chair.seat) if self.is_from_ping else []
        text = [*markup.marked_up(game, [*situation, so_far]), f"## {markup.escape(step.asks)}"]
        text += spelt_out(step, page, naming=naming)
        text += markup.marked_up(game, self.beside(step))
        is_move = self.ticket is not None or not issubclass(self.kind, Standing)
        files = await self._map(step) if is_move else []
        ticket = game.ticket(self.chair) if self.ticket else Ticket(0, 0)
        verb = self.kind.verb()
        rows, turning = menu_controls(step, game.id, ticket, verb, picks, page, naming=naming)
        back = button("Back", "play" if is_move else "doctrine", game.id)
        if picks:
            back = button("Back", "menu", game.id, *ticket, verb, pack(picks[:-1]), 0)
        await self.context.show(text, view=layout(*rows, [back, *turning]), files=files)

    async def _map(self, step: Menu) -> Sequence[Attached]:
        """The board stays as it is until the order is given, so a new map is only for another part of it."""
        game = self.game
        zoom = self._place_to_show(step)
        if zoom is None and (shown := self.context.attached):
            return shown
        zoom = zoom or briefing.place_at_stake(game, self.chair.seat)
        return [await self.context.attach(maps.map_of(game, zoom, seat=self.chair.seat))]

    def _place_to_show(self, step: Menu) -> str | None:
        if self.action and self.action.picture:
            return self.action.picture
        places = self.game.rules.lexicons["place"].names
        best = next((option.label for option in step.options if option.label in places), None)
        chosen = next((value for value in reversed(step.so_far) if value in places), None)
        if self.action and self.action.aims_anywhere:
            return best or chosen
        return chosen if best else None


@on_tap("compose")
async def begin(context: Context, prompt: str, count: str, verb: str) -> None:
    await turn_to(context, prompt, count, verb, "", "0")


@on_tap("menu")
async def turn_to(context: Context, prompt: str, count: str, verb: str, picks: str, page: str) -> None:
    game = await context.load()
    game.own_chair(context.caller)
    try:
        await OrderBuilder(context, game, prompt, count, verb).go_on(
            unpack(picks), int(page), may_give=not picks
        )
    except Refusal as refusal:
        await panel.refresh(context, refusal)


@on_tap("pick")
async def pick(
    context: Context, prompt: str, count: str, verb: str, picks: str, as_shown: str, _: str, choice: str
) -> None:
    game = await context.load()
    try:
        builder = OrderBuilder(context, game, prompt, count, verb)
        builder.as_shown(unpack(picks), as_shown)
        await builder.go_on([*unpack(picks), int(choice)])
    except Refusal as refusal:
        await panel.refresh(context, refusal)


@on_tap("give")
async def give_whole(context: Context, prompt: str, count: str, name: str) -> None:
    game = await context.load()
    verb, _, key = name.partition(".")
    try:
        builder = OrderBuilder(context, game, prompt, count, verb)
        await panel.give(context, builder.shortcut(key).orders, builder.ticket)
    except Refusal as refusal:
        await panel.refresh(context, refusal)
