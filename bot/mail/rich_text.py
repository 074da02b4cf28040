"""A page as HTML that suits a phone. Mail programs drop style sheets, so every style is inline."""

from collections.abc import Callable, Sequence
from html import escape

from bot.mail import stock_text
from bot.mail.page import Page, Section, Tone
from bot.referee.text.prose import Style, plain_style

_INK = "#1d2430"
_GREY = "#5d6673"
_NAVY = "#16263d"
_MONO = "font-family:ui-monospace,Menlo,Consolas,monospace;font-size:14px"
_BOXES = {
    Tone.ALERT: "background:#fdf0ec;border-left:4px solid #c2401c;padding:10px 12px",
    Tone.SECRET: "background:#faf5e4;border-left:4px solid #c79a1e;padding:10px 12px",
    Tone.QUIET: f"color:{_GREY};font-size:14px",
    Tone.BOARD: "font-size:14px",
}
_BUTTON = (
    f"display:block;margin:6px 0;padding:12px;border:1px solid #b9c6d8;border-radius:6px;"
    f"background:#eef3fa;color:{_NAVY};text-decoration:none;{_MONO}"
)
_LINK = (
    f"display:block;padding:12px;border-radius:6px;background:{_NAVY};color:#ffffff;"
    "text-align:center;text-decoration:none;font-weight:600"
)


def html_of(page: Page, cids: Sequence[str], mailto: Callable[[str], str], sender: str) -> str:
    style = _style(page)
    sources = iter(cids)
    body = []
    for part in page.parts:
        if isinstance(part, Section):
            body.append(_section(part, style, mailto))
        else:
            body.append(
                f'<img src="cid:{next(sources)}" alt="{escape(part.alt)}" width="640" '
                'style="display:block;width:100%;height:auto;margin:16px 0">'
            )
    # Spam filters distrust a GIF in a mail that names no address.
    if any(picture.kind == "gif" for picture in page.pictures):
        body.append(_section(Section("", [f"Refereed by {sender}."], Tone.QUIET), style, mailto))
    headline = f'<h1 style="margin:4px 0 0;font-size:21px;line-height:1.25">{style.set(page.headline)}</h1>'
    due = "".join(f'<div style="margin-top:4px">{style.set(line)}</div>' for line in page.due)
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>{escape(page.subject)}</title></head>
<body style="margin:0;background:#eceef1">
<div style="max-width:640px;margin:0 auto;background:#ffffff;color:{_INK};overflow-wrap:anywhere;
font:16px/1.45 system-ui,'Segoe UI',Arial,sans-serif">
<div style="background:{_NAVY};color:#ffffff;padding:14px 16px">
<div style="font-size:13px;color:#b9c6d8">{escape(page.subject)}</div>
{headline if page.headline else ""}{due}</div>
{"".join(body)}
<div style="margin-top:20px;padding:12px 16px;border-top:1px solid #dde1e6;font-size:13px;color:{_GREY}">
{stock_text.SIGNED} {escape(stock_text.DONT_FORWARD)} {stock_text.HOW_TO_STOP}
<a href="{escape(mailto("stop"))}" style="color:{_GREY}">stop</a>.</div>
</div></body></html>
"""


def _style(page: Page) -> Style:
    plain = plain_style(page.names, page.zone)

    def seat(name: str) -> str:
        dot = (
            f'<span style="color:{page.colours[name]};text-shadow:0 0 1px #000">●</span>&nbsp;'
            if name in page.colours
            else ""
        )
        return f"{dot}<bdi>{escape(plain.seat(name))}</bdi>"

    def code(text: str) -> str:
        return (
            f'<code style="{_MONO};background:#eceef1;color:{_INK};padding:1px '
            f'4px;border-radius:3px">{escape(text)}</code>'
        )

    def moment(at: int) -> str:
        return f"<b>{escape(plain.moment(at))}</b>"

    return Style(escape, seat, moment, code, code, hides_names=page.hides_names)


def _section(section: Section, style: Style, mailto: Callable[[str], str]) -> str:
    if section.tone is Tone.LINK:
        link = f'<a href="{escape(section.lines[0])}" style="{_LINK}">{escape(section.heading)}</a>'
        return f'<div style="margin:16px 16px 0">{link}</div>\n'
    if section.tone is Tone.REPLIES:
        lines = [
            f'<a href="{escape(mailto(line))}" style="{_BUTTON}">{escape(line)}</a>' for line in section.lines
        ]
    else:
        lines = [_line(line, section.tone, style) for line in section.lines]
    heading = f'<h2 style="margin:0 0 4px;font-size:14px;color:{_GREY}">{escape(section.heading)}</h2>'
    box = f"margin:16px 16px 0;{_BOXES.get(section.tone, '')}"
    return f'<div style="{box}">{heading if section.heading else ""}\n' + "\n".join(lines) + "</div>\n"


def _line(line: str, tone: Tone, style: Style) -> str:
    indented = line.startswith(" ")
    weight = "font-weight:600;margin-top:8px;" if tone is Tone.BOARD and not indented else ""
    return f'<div style="margin:4px 0 0 {12 * indented}px;{weight}">{style.set(line.strip())}</div>'
