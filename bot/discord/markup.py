"""Marked prose as Discord's markdown, cut to Discord's limits."""

import re
from collections.abc import Callable, Iterable
from functools import partial

from bot.discord import DOOR
from bot.discord.mentions import mention
from bot.referee.game.loaded import LoadedGame
from bot.referee.images import maps
from bot.referee.text.prose import Style
from engine.core.events import Seat
from engine.core.words import titled

CONTENT_LIMIT = 2000

_SQUARES = {
    "red": ("🟥", (221, 46, 68)),
    "blue": ("🟦", (85, 172, 238)),
    "green": ("🟩", (90, 170, 100)),
    "yellow": ("🟨", (253, 203, 88)),
    "purple": ("🟪", (170, 142, 214)),
    "white": ("⬜", (230, 231, 232)),
    "grey": ("⬜", (176, 179, 192)),
    "orange": ("🟧", (244, 144, 12)),
    "brown": ("🟫", (193, 105, 79)),
    "black": ("⬛", (70, 75, 80)),
}
_COLOUR = re.compile(rf"\b(?:{'|'.join(map(titled, _SQUARES))})\b(?! [A-Z])")
"""But not the Red Sea."""

Naming = Callable[[str], str]


def escape(text: str) -> str:
    """Text that shows as written: no markdown, mention, link or emoji code."""
    text = re.sub(r"([\\*_~|`\[\]<])", r"\\\1", text)
    text = re.sub(r"^(\s*)([#>-])", r"\1\\\2", text)
    return re.sub(r"(@|:(?=//|\w+:)|discord(?=\.gg|(app)?\.com))", "\\1\u200b", text, flags=re.IGNORECASE)


def _square(seat: Seat, colour: str | None) -> str:
    if seat in _SQUARES or colour is None:
        return f"{_SQUARES[seat][0]} " if seat in _SQUARES else ""
    rgb = bytes.fromhex(colour[1:])
    square, _ = min(
        _SQUARES.values(), key=lambda s: sum((a - b) ** 2 for a, b in zip(s[1], rgb, strict=True))
    )
    return f"{square} "


def style(game: LoadedGame | None, *, with_seats: bool = False) -> Style:
    """`with_seats` names each player's seat too, for lists that say who is who."""
    chairs = {chair.seat: chair for chair in game.table.chairs} if game else {}
    colours = maps.colours(game) if game and not chairs.keys() <= _SQUARES.keys() else {}

    def seat_name(seat: Seat) -> str:
        chair = chairs.get(seat)
        square = _square(seat, colours.get(seat))
        if game is None or chair is None or chair.person is None:
            return f"{square}**{escape(titled(seat))}**{' (computer)' if chair and with_seats else ''}"
        if game.is_masked:
            return f"{square}**{escape(titled(seat))}**"
        return (
            f"{square}**{escape(game.name_of(chair))}**{f' ({escape(titled(seat))})' if with_seats else ''}"
        )

    def order_name(text: str) -> str:
        kind = game.rules.order(text) if game else None
        return f"“{escape(kind.caption() if kind else titled(text).replace('->', '→'))}”"

    return Style(
        text=escape,
        seat=seat_name,
        moment=lambda moment: f"<t:{moment}:f> (<t:{moment}:R>)",
        order=lambda text: "`{}`".format(text.replace("`", "'") or " "),
        command=mention,
        order_name=order_name,
        hides_names=game is not None and game.is_masked,
        role=lambda role: f"<@&{int(role)}>",
        link=lambda place: f" <#{place.place}>" if place.door == DOOR else "",
    )


def naming(game: LoadedGame) -> Naming:
    """For the engine's words on a control: a colour goes by its player's name, as in reports and maps."""
    names = {titled(seat): name for seat, name in game.players.items() if seat in _SQUARES}
    return partial(_COLOUR.sub, lambda colour: names.get(colour[0], colour[0]))


def link(text: str, url: str) -> str:
    """To an address of our own. The angle brackets keep Discord from showing a preview."""
    return f"[{text}](<{url}>)"


def heading(game: LoadedGame) -> str:
    """A game's title, with a link to its thread."""
    home = game.table.home
    link = f" <#{home.place}>" if home and home.door == DOOR else ""
    return f"**{escape(game.table.title)}**{link}"


def marked_up(game: LoadedGame | None, lines: Iterable[str], *, with_seats: bool = False) -> list[str]:
    return list(map(style(game, with_seats=with_seats).set, lines))


def pages(lines: Iterable[str], limit: int = CONTENT_LIMIT) -> list[str]:
    """Whole lines, as many to a page as fit. A line longer than a page is cut at a space."""
    done: list[str] = []
    for line in lines:
        for piece in re.findall(rf"(?s).{{1,{limit}}}(?:\s|$)|.{{1,{limit}}}", line) or [""]:
            piece = piece.rstrip()
            if done and len(done[-1]) + 1 + len(piece) <= limit:
                done[-1] += f"\n{piece}"
            else:
                done.append(piece)
    return done


def pages_from_the_end(lines: Iterable[str]) -> list[str]:
    """Pages of which the last is the fullest, since the latest lines matter most."""
    done: list[str] = []
    for piece in reversed([piece for line in lines for piece in pages([line])]):
        if done and len(piece) + 1 + len(done[0]) <= CONTENT_LIMIT:
            done[0] = f"{piece}\n{done[0]}"
        else:
            done.insert(0, piece)
    return [page for page in done if page.strip()]


def label(text: str, most: int) -> str:
    """For a button, a menu or a name, where markdown doesn't apply."""
    return text if len(text) <= most else f"{text[: most - 1]}…"
