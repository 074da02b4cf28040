"""The private panel: a whole turn by buttons and menus."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from itertools import accumulate, takewhile

from discord import ButtonStyle, ui

from bot.discord import forms, markup, talk
from bot.discord.context import Context
from bot.discord.controls import (
    FORM_OPENERS,
    Control,
    button,
    form,
    in_rows,
    layout,
    on_tap,
    with_spare,
)
from bot.discord.order_controls import Controls, OrderControls
from bot.discord.stray_commands import refuse_commands
from bot.model.records import Chair, Stage
from bot.referee import briefing, looking_on
from bot.referee.game.editable import MOST_NOTES_UNDER_FOG, EditableGame
from bot.referee.game.loaded import LoadedGame, Ticket
from bot.referee.game.tickets import Stale
from bot.referee.images import maps
from bot.referee.people import catching_up, links
from bot.referee.people.awaited import everywhere
from bot.referee.play import doubts, lessons, orders, queues, undoing
from bot.referee.play.reading import without_stalling
from bot.referee.play.replies import Reply
from bot.referee.text.prose import Declined, command, order_text, refusal_text, who
from engine import Refusal
from engine.core.orders import Standing
from engine.core.phrasing import spell
from engine.core.standing import AnswerForMe
from engine.core.view import Kind
from engine.core.words import listed

_LONGEST_HAND = 900
_MOST_GAMES = 25
_THE_REST = f"{command('hand')} has the rest."
_EARLIER = f"{command('recap')} has what you saw before this:"


async def show(
    context: Context,
    lines: Sequence[str] = (),
    *,
    zoom: str | None = None,
    close_up: bool | None = None,
    with_map: bool = True,
    to_edit: str = "",
    follow: bool = True,
) -> None:
    """The panel as things stand, below these lines. Its box for orders opens with `to_edit` in it.

    After an order that hands play to the computer, it is shown at once, and again when that has moved.
    """
    game = await context.load()
    game.require_not_put_away()
    own = game.own_chair(context.caller)
    chair = game.played_from(own)
    notes = own.unread
    earlier = list(takewhile(context.old_news.__contains__, notes)) if context.is_saved else notes
    context.old_news = []
    lost = [_EARLIER] if game.is_foggy and len(own.notes) >= MOST_NOTES_UNDER_FOG else []
    lines = [*lost, *earlier, *lines, *notes[len(earlier) :]]
    match = game.match
    lesson = lessons.current(game)
    awaited = chair.seat in match.waiting and not game.table.paused
    standing = _start_of(briefing.hand(game, chair, brief=True)) if game.table.stage is Stage.PLAYING else []
    standing = [*briefing.own_seat(game, chair), *standing]
    standing += [] if awaited else briefing.waiting(game)
    standing[:0] = [] if chair is own else [briefing.playing_for(chair)]
    unsaid = [line for line in standing if not _repeats(line, lines)]
    text = markup.marked_up(game, [*lines, *([""] if lines and unsaid else []), *unsaid])
    if awaited:
        text += ["## " + "\n".join(markup.marked_up(game, briefing.asked(game, chair)))]
    if lesson:
        text += markup.marked_up(game, [f"💡 {lesson.hint}"])
    embeds = forms.carrying("type", [to_edit]) if to_edit else []
    if close_up is None:
        close_up = not briefing.needs_whole_board(game, chair.seat)
    controls = _controls(game, chair, editing=bool(embeds), close_up=close_up)
    text += controls.text
    if board := await links.seat_link(context.referee, game, context.person):
        text.append(markup.link(links.OPEN_THE_BOARD, board))
    is_close_up = close_up and (awaited or controls.place)
    zoom = (
        briefing.place_at_stake(game, chair.seat) or zoom or controls.place
        if match.prompt and is_close_up
        else None
    )
    # On another's turn the map has none of this seat's secrets, so the report's picture serves.
    is_onlooker = not (awaited or zoom) and match.prompt is not None and match.prompt.kind is Kind.TURN
    wanted = (
        maps.map_of(game, zoom, seat=None if is_onlooker and not game.is_foggy else chair.seat)
        if with_map
        else None
    )
    files = [await context.attach(wanted)] if wanted else []
    extras: list[Control] = [button("Help", "help", game.id), button("Notepad", "notepad", game.id)]
    if any(other.is_person for other in game.table.chairs if other is not chair):
        extras.append(button("Talk", "talks", game.id))
    if details := game.wording.details_label or ("Whole hand" if _THE_REST in standing else ""):
        extras.insert(0, button(details, "hand", game.id))
    if match.teammates(own.seat):
        extras.insert(0, button("Team", "my-team", game.id))
    if game.is_foggy:
        extras.insert(0, report_button(game))
    if sheet := game.wording.reference:
        extras.insert(0, button(f"All {sheet}", "page", game.id, "status", sheet, 0))
    if not awaited and await everywhere(context.referee, context.person, besides=game.id):
        extras.insert(0, button("Next game", "next-game", game.id, style=ButtonStyle.success))
    extras[:0] = talk.panel_buttons(game, own)
    await context.show(text, view=layout(*with_spare(controls.rows, extras)), files=files, embeds=embeds)
    await catching_up.notes_shown(context.referee, game.id, context.person, notes)
    is_left_waiting = context.is_saved and game.awaits_computer and not awaited and not chair.is_out
    # Of an answer in several messages, only the first can be edited.
    if follow and is_left_waiting and len(markup.pages(text)) == 1:
        await looking_on.see_computers_through(context.referee, game.id)
        context.seen = None
        await show(context, lines, with_map=with_map, to_edit=to_edit, follow=False)


async def open_any(context: Context) -> None:
    """The panel, or a button for each game's if several could be meant."""
    games = [] if await context.load_if_any() else await context.own_games([Stage.PLAYING])
    seated = {game: chair for game in games if (chair := game.chair_of(context.person))}
    if not seated:
        await show(context)
        return
    listed_games = sorted(seated, key=lambda game: seated[game].wait is None)[:_MOST_GAMES]
    plays = [play_button(game, is_awaited=seated[game].wait is not None) for game in listed_games]
    await context.show(["Which game? Those that wait for you come first."], view=layout(*in_rows(plays)))


def play_button(game: LoadedGame, *, is_awaited: bool = True) -> Control:
    """For use away from the game's thread."""
    style = ButtonStyle.primary if is_awaited else ButtonStyle.secondary
    return button(f"Play {game.id}: {markup.label(game.table.title, 30)}", "open", game.id, style=style)


def report_button(game: LoadedGame) -> ui.Button[ui.View]:
    """Under fog, where the table's report has only what is public."""
    return button("My map and report", "recap", game.id)


def _start_of(hand: list[str]) -> list[str]:
    """A long hand mustn't push what has just happened out of the message."""
    fitting = [
        line for line, length in zip(hand, accumulate(map(len, hand)), strict=True) if length <= _LONGEST_HAND
    ]
    return hand if len(fitting) == len(hand) else [*fitting, _THE_REST]


def _repeats(line: str, told: Sequence[str]) -> bool:
    """Whether all that follows the line's heading has just been said."""
    return any(earlier.endswith(line[max(0, line.find(": ")) :]) for earlier in told)


def _controls(loaded: LoadedGame, chair: Chair, *, editing: bool, close_up: bool) -> Controls:
    if not loaded.is_running or chair.seat in loaded.match.state.out:
        return Controls([])
    game = loaded.id
    ticket = loaded.ticket(chair)
    tools: list[Control] = [button("Undo", "undo", game, *ticket)] if undoing.can_undo(loaded, chair) else []
    tools += [button("Drop queued orders", "unqueue", game, *ticket)] if chair.queue else []
    tools += [
        _map_button(loaded, chair, close_up=close_up),
        forms.edit_button("type", game) if editing else button("Type orders", "type", game),
        button("Standing orders", "doctrine", game),
    ]
    tools += [button("Large map", "large-map", game)] if maps.has_large_map(loaded.rules) else []
    lead = [lesson_button(loaded)] if lessons.current(loaded) else []
    return OrderControls(loaded, chair, tools, lead).laid_out()


def _map_button(game: LoadedGame, chair: Chair, *, close_up: bool) -> Control:
    if chair.seat not in game.match.waiting:
        return button("Refresh", "play", game.id)
    if close_up:
        return button("Whole map", "play", game.id, "whole")
    return button("Close-up", "play", game.id, "close")


def lesson_button(game: LoadedGame) -> ui.Button[ui.View]:
    lesson = lessons.current(game)
    assert lesson is not None
    return button(lesson.button, "lesson", game.id, game.table.lesson, style=ButtonStyle.success)


@asynccontextmanager
async def _unless_stale(context: Context) -> AsyncIterator[None]:
    try:
        yield
    except Stale as stale:
        await refresh(context, stale)


async def give(
    context: Context, order: orders.Given, ticket: Ticket | None = None, *, with_map: bool = True
) -> None:
    """Give orders, and answer with the panel."""
    async with _unless_stale(context):
        async with context.editing() as game:
            play = partial(_play, context, game, order, ticket)
            reply = await without_stalling(order, play) if isinstance(order, str) else play()
        await answer(context, reply, with_map=with_map)


def _play(context: Context, game: EditableGame, order: orders.Given, ticket: Ticket | None) -> Reply:
    if isinstance(order, str):
        refuse_commands(context, game, order)
    return orders.give(game, context.caller, order, ticket)


async def refresh(context: Context, because: Refusal) -> None:
    await show(context, [refusal_text(because)])


async def answer(context: Context, reply: Reply, *, with_map: bool = True) -> None:
    game = await context.load()
    seat = game.seat_of(context.person)
    reply.happened += game.wording.report((event for event in context.aftermath if event.seen_by(seat)), who)
    if not (reply.warning or reply.readings):
        await show(context, reply.lines, zoom=reply.place, with_map=with_map, to_edit=reply.unplayed)
        return
    ticket = game.ticket(game.acting_chair(context.caller))
    if reply.warning:
        yes = button("Yes, go ahead", "confirm", game.id, *ticket, style=ButtonStyle.danger)
        view = layout([yes, button("No, go back", "play", game.id)])
    else:
        view = layout(*_reading_buttons(game.id, ticket, reply.readings))
    await context.say(*reply.lines, view=view)


def _reading_buttons(game: int, ticket: Ticket, readings: Sequence[str]) -> list[list[Control]]:
    """Each has its number, since two long readings may differ only in what a button cuts off."""
    picks: list[Control] = [
        button(f"{number}. {text}", "reading", game, *ticket, number, style=ButtonStyle.primary)
        for number, text in enumerate(readings, 1)
    ]
    refusal = "None of these" if len(readings) > 1 else "No, go back"
    return [picks, [button(refusal, "reading", game, *ticket, doubts.NONE_OF_THEM)]]


@on_tap("reading")
async def choose_reading(context: Context, prompt: str, count: str, number: str) -> None:
    async with _unless_stale(context):
        await answer(
            context, await context.change(orders.choose, int(number), Ticket(int(prompt), int(count)))
        )


@on_tap("play")
async def play(context: Context, extent: str = "") -> None:
    await show(context, close_up=extent == "close" if extent else None)


@on_tap("confirm")
async def confirm(context: Context, prompt: str, count: str) -> None:
    async with _unless_stale(context):
        await answer(context, await context.change(orders.confirm, Ticket(int(prompt), int(count))))


@on_tap("undo")
async def undo(context: Context, *ticket: str) -> None:
    async with _unless_stale(context):
        await show(
            context, [await context.change(undoing.undo, Ticket(*map(int, ticket)) if ticket else None)]
        )


@on_tap("unqueue")
async def drop_queued(context: Context, prompt: str, count: str) -> None:
    async with _unless_stale(context):
        await show(context, [await context.change(queues.drop_held, Ticket(int(prompt), int(count)))])


@on_tap("lesson")
async def take_lesson(context: Context, index: str) -> None:
    game = await context.load()
    lesson = lessons.current(game)
    if lesson is None or game.table.lesson != int(index):
        await refresh(context, Stale("That moment has passed, so nothing was done."))
    else:
        await give(context, lesson.order, game.ticket(game.own_chair(context.caller)))


def orders_form(game: int) -> ui.Modal:
    box = forms.orders_box("Write as you would to a game master. /help has examples.")
    return form("Your orders", "typed", game, box)


FORM_OPENERS["type"] = orders_form


@on_tap("typed")
async def typed(context: Context, text: str, *, with_map: bool = True) -> None:
    async with forms.handing_back(context, "type", text):
        await give(context, text, with_map=with_map)


@on_tap("doctrine")
async def doctrine(context: Context, *lines: str) -> None:
    game = await context.load()
    chair = game.own_chair(context.caller)
    game.require_stage(Stage.PLAYING)
    if chair.seat in game.match.state.out:
        raise Declined(briefing.OUT)
    kinds = [kind for kind in game.match.offers_anytime(chair.seat) if issubclass(kind, Standing)]
    usual = listed(order_text(spell(rule)) for rule in game.rules.usual_doctrine)
    about = [
        f"{kind.caption()}: {kind.summary()}"
        + (f" That is {usual}." if kind is AnswerForMe and usual else "")
        for kind in kinds
    ]
    choices: list[Control] = [
        button(kind.caption(), "compose", game.id, 0, 0, kind.verb()) for kind in kinds[:20]
    ]
    private = (
        f"Nobody else sees these. {command('settings')} can make the usual rule your choice in every game."
    )
    view = layout(*in_rows(choices), [button("Back", "play", game.id)])
    await context.say(*lines, briefing.doctrine(game, chair), "", *about, "", private, view=view)
