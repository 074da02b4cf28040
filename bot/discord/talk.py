"""Private conversations by buttons: the notice, the list, a conversation's pages, and the forms."""

from collections.abc import Sequence

import discord
from discord import ButtonStyle, TextStyle, ui

from bot.discord import forms, markup
from bot.discord.context import Context
from bot.discord.controls import FORM_OPENERS, Control, button, form, layout, menu, on_tap
from bot.model.records import Chair
from bot.model.talk import Circle, Message, Unread
from bot.referee.game.loaded import LoadedGame
from bot.referee.people import catching_up, complaints, conversations, talk
from bot.referee.text.prose import refusal_lines, who
from engine import Refusal
from engine.core.events import Seat
from engine.core.words import counted, listed, titled

_MOST_ON_A_PAGE = 12
_EMBED_LIMIT = 4096
_MOST_ENTRIES = 25


def _seats(game: LoadedGame) -> Circle:
    return talk.circle_of(chair.seat for chair in game.table.chairs)


def _code(game: LoadedGame, seats: Sequence[Seat]) -> str:
    """A digit for each seat, since their names might not fit in an id."""
    return "".join(str(_seats(game).index(seat)) for seat in seats)


def _circle(game: LoadedGame, code: str) -> Circle:
    return talk.circle_of(_seats(game)[int(digit)] for digit in code)


def _name(game: LoadedGame, seat: Seat) -> str:
    return game.players.get(seat) or titled(seat)


def reply_button(game: LoadedGame, circle: Circle, label: str = "Reply") -> Control:
    return button(label, "type-talk", game.id, _code(game, circle), style=ButtonStyle.primary)


def history_button(game: LoadedGame, circle: Circle, label: str = "History") -> Control:
    return button(label, "conversation", game.id, _code(game, circle))


def panel_buttons(game: LoadedGame, own: Chair) -> list[Control]:
    """A Reply for each conversation that the panel is showing news of."""
    circles = list(dict.fromkeys(unread.circle for unread in own.inbox))[-3:]
    return [reply_button(game, circle, f"Reply to {_others(game, own, circle)}") for circle in circles]


def _others(game: LoadedGame, own: Chair, circle: Circle) -> str:
    return listed(_name(game, seat) for seat in conversations.others_in(circle, own))


def notice_buttons(game: LoadedGame, unread: Unread) -> list[Control]:
    code = _code(game, unread.circle)
    return [
        reply_button(game, unread.circle),
        history_button(game, unread.circle),
        *[button("Team and drafts", "my-team", game.id)] * talk.is_team_chat(game, unread.circle),
        button("Mute", "mute", game.id, unread.seat),
        button("Report", "type-report", game.id, code, unread.number),
    ]


@on_tap("talks")
async def show_talks(context: Context, *lines: str) -> None:
    game = await context.load()
    own = game.own_chair(context.caller)
    counts = await context.referee.read(conversations.circles, game, own)
    partners = talk.partners(game, own)
    known = [
        (_code(game, circle), _others(game, own, circle), counted(count, "message"))
        for circle, count in list(counts.items())[:_MOST_ENTRIES]
    ]
    rows: list[list[Control]] = [
        [menu("Read a conversation", known, "conversation", game.id)] if known else []
    ]
    if partners:
        choices = [(_code(game, [seat]), _name(game, seat), "") for seat in partners]
        write = menu("Write to one or more", choices, "type-talk", game.id, _code(game, [own.seat]))
        write.max_values = len(choices)
        rows.append([write])
    rows.append([button(f"Unmute {_name(game, seat)}", "unmute", game.id, seat) for seat in own.muted])
    rows.append([button("Back", "play", game.id)])
    await context.say(*lines, *conversations.overview(game, own, counts), view=layout(*rows))


async def show_circle(context: Context, circle: Circle, until: int = 0, lines: Sequence[str] = ()) -> None:
    """The page that ends with that message, or with the latest."""
    game = await context.load()
    own = game.own_chair(context.caller)
    found = await context.referee.read(conversations.read, game, own, circle, _MOST_ON_A_PAGE, until)
    page = markup.marked_up(game, conversations.lines_of(game, found, own.muted))
    fitting = max((count for count in range(len(page) + 1) if _fits(page[len(page) - count :])), default=0)
    found = found[len(found) - fitting :]
    text = "\n".join(page[len(page) - fitting :]) or "Nothing has been said between you yet."
    title = f"Your conversation with {listed(map(who, conversations.others_in(circle, own)))}:"
    await context.show(
        markup.marked_up(game, [*lines, title]),
        embeds=[discord.Embed(description=text)],
        view=layout(*_circle_controls(game, own, circle, found, is_latest=not until)),
    )
    shown = {message.number for message in found}
    read = [each.line for each in own.inbox if each.circle == circle and each.number in shown]
    await catching_up.notes_shown(context.referee, game.id, context.person, read)


def _fits(lines: list[str]) -> bool:
    return len("\n".join(lines)) <= _EMBED_LIMIT


def _circle_controls(
    game: LoadedGame, own: Chair, circle: Circle, shown: list[Message], *, is_latest: bool
) -> list[list[Control]]:
    code = _code(game, circle)
    first = [reply_button(game, circle)] if talk.may_talk(game, circle) else []
    if shown and shown[0].number > 1:
        first.append(button("Earlier", "conversation", game.id, code, shown[0].number - 1))
    if not is_latest:
        first.append(button("Latest", "conversation", game.id, code))
    first.append(button("All talks", "talks", game.id))
    mutes: list[Control] = []
    for seat in conversations.others_in(circle, own):
        action = "unmute" if seat in own.muted else "mute"
        mutes.append(button(f"{titled(action)} {_name(game, seat)}", action, game.id, seat))
    reportable = [
        (each.number, f"No. {each.number}", "" if each.seat in own.muted else each.words)
        for each in shown
        if each.seat != own.seat and each.words
    ]
    report: list[Control] = []
    if reportable:
        report.append(menu("Report a message to the moderators", reportable, "type-report", game.id, code))
    return [first, mutes, report]


@on_tap("conversation")
async def open_conversation(context: Context, code: str, until: str = "0") -> None:
    await show_circle(context, _circle(await context.load(), code), int(until))


def _talk_form(game: int, *codes: str) -> ui.Modal:
    box: forms.Box = ui.TextInput(
        label="Your message. It is never taken for orders",
        style=TextStyle.paragraph,
        max_length=talk.LONGEST_WORDS,
    )
    return form("In private", "talk-typed", game, box, about=["".join(codes)])


FORM_OPENERS["type-talk"] = _talk_form


@on_tap("talk-typed")
async def send(context: Context, code: str, text: str) -> None:
    try:
        async with context.editing() as game:
            listeners = [game.chair(seat) for seat in _circle(game, code)]
            circle = talk.circle_of([game.own_chair(context.caller).seat, *_circle(game, code)])
            said = await talk.tell(game, context.caller, listeners, text)
    except Refusal as refusal:
        again = button("Edit and send again", "type-talk", context.game_id or 0, code)
        lines = markup.marked_up(context.seen, refusal_lines(refusal))
        await context.show(lines, embeds=forms.carrying("type-talk", [text]), view=layout([again]))
    else:
        await show_circle(context, circle, lines=[said])


@on_tap("mute")
async def mute(context: Context, seat: str) -> None:
    async with context.editing(even_put_away=True) as game:
        said = talk.mute(game, context.caller, game.chair(seat))
    await show_talks(context, said)


@on_tap("unmute")
async def unmute(context: Context, seat: str) -> None:
    async with context.editing(even_put_away=True) as game:
        said = talk.unmute(game, context.caller, game.chair(seat))
    await show_talks(context, said)


def _report_form(game: int, code: str, number: str) -> ui.Modal:
    box: forms.Box = ui.TextInput(
        label="What is wrong with it?", required=False, max_length=complaints.LONGEST_REASON
    )
    return form("Show this message to the moderators", "report-typed", game, box, about=[code, number])


FORM_OPENERS["type-report"] = _report_form


@on_tap("report-typed")
async def report(context: Context, code: str, number: str, reason: str) -> None:
    async with context.editing(even_put_away=True) as game:
        said = await complaints.report(game, context.caller, _circle(game, code), int(number), reason)
    await show_talks(context, said)
