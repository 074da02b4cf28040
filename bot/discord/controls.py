"""Buttons, menus and forms that carry all they need in their ids, so they work days later, restarts or not.

An id is `action:game:argument:...`. Ids that have been sent must keep their meaning.
"""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from io import BytesIO

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.discord.markup import label
from bot.referee.text.prose import Declined
from render import Picture

Handler = Callable[..., Awaitable[None]]
Control = (
    ui.Button[ui.View]
    | ui.Select[ui.View]
    | ui.UserSelect[ui.View]
    | ui.RoleSelect[ui.View]
    | ui.ChannelSelect[ui.View]
)

LONGEST_BUTTON = 80
LONGEST_ENTRY = 100
MOST_ROWS = 5

HANDLERS: dict[str, Handler] = {}
FORM_OPENERS: dict[str, Callable[..., ui.Modal]] = {}
"""A form has to be the first answer to a tap, so these make theirs without reading anything."""


def on_tap(action: str) -> Callable[[Handler], Handler]:
    """Handle an action's buttons, menus and forms. The handler gets a `Context` and the id's arguments."""

    def register(handler: Handler) -> Handler:
        HANDLERS[action] = handler
        return handler

    return register


def control_id(action: str, game: int, *arguments: object) -> str:
    text = ":".join(map(str, (action, game, *arguments)))
    if len(text) > 100:
        raise Declined("That order is too long for buttons. Type it instead.")
    return text


def button(
    text: str,
    action: str,
    game: int,
    *arguments: object,
    style: ButtonStyle = ButtonStyle.secondary,
    disabled: bool = False,
) -> ui.Button[ui.View]:
    return ui.Button(
        label=label(text, LONGEST_BUTTON),
        custom_id=control_id(action, game, *arguments),
        style=style,
        disabled=disabled,
    )


def reopen_button(game: int) -> ui.Button[ui.View]:
    return button("Reopen", "reopen", game, style=ButtonStyle.primary)


def menu(
    placeholder: str, options: Iterable[tuple[object, str, str]], action: str, game: int, *arguments: object
) -> ui.Select[ui.View]:
    """Options are (value, label, note). The value chosen reaches the handler as its last argument."""
    entries = [
        SelectOption(
            value=str(value), label=label(text, LONGEST_ENTRY), description=label(note, LONGEST_ENTRY) or None
        )
        for value, text, note in options
    ]
    return ui.Select(
        placeholder=label(placeholder, 150), options=entries, custom_id=control_id(action, game, *arguments)
    )


def member_menu(placeholder: str, action: str, game: int) -> ui.UserSelect[ui.View]:
    """The chosen member's id reaches the handler."""
    return ui.UserSelect(placeholder=placeholder, custom_id=control_id(action, game))


def layout(*rows: Sequence[Control]) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(row for row in rows if row):
        for control in row:
            control.row = number
            view.add_item(control)
    view.stop()  # Taps are routed by id, so discord.py needn't keep the view.
    return view


def in_rows(buttons: Sequence[Control], width: int = 5) -> list[Sequence[Control]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def with_spare(rows: Sequence[Sequence[Control]], extras: Sequence[Control]) -> list[Sequence[Control]]:
    """Add buttons to the last row of buttons, and to further rows, as far as a message has room."""
    *above, last = [row for row in rows if row] or [[]]
    return [*above, *in_rows([*last, *extras])][:5]


def form(
    title: str, action: str, game: int, *fields: ui.TextInput[ui.Modal], about: Sequence[str] = ()
) -> ui.Modal:
    """What is typed reaches the handler as its last arguments, after what it is `about`."""
    modal = ui.Modal(title=title, custom_id=control_id(action, game, *about), timeout=None)
    for field in fields:
        modal.add_item(field)
    modal.stop()
    return modal


def attachment(picture: Picture, name: str = "") -> discord.File:
    usual = f"{'replay' if picture.kind == 'gif' else 'map'}.{picture.kind}"
    return discord.File(BytesIO(picture.png), name or usual, description=label(picture.alt, 1024))
