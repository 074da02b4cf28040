"""A page as a mail: its headers, its plain text and its HTML with the maps inline."""

import mimetypes
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from email.header import Header
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import EmailPolicy
from urllib.parse import quote, urlencode

from bot.mail import stock_text
from bot.mail.page import Page, Section, Tone
from bot.mail.rich_text import html_of
from bot.mail.settings import MailSettings
from bot.referee.text.prose import plain_style

_DOT_ATOM = r"[\w!#$%&'*+/=?^`{|}~-]+(?:\.[\w!#$%&'*+/=?^`{|}~-]+)*"
_MESSAGE_ID = re.compile(rf"<{_DOT_ATOM}@(?:{_DOT_ATOM}|\[[!-Z^-~]*])>")


class _Wire(EmailPolicy):
    """At the usual 78 columns, Python writes long message ids as encoded words, which breaks threading.

    So lines are long, and only the subject is folded, since its encoded words may not be (RFC 2047).
    """

    def fold_binary(self, name: str, value: str) -> bytes:
        if name != "Subject":
            return super().fold_binary(name, value)
        folded = Header(str(value), header_name=name).encode(maxlinelen=76, linesep=self.linesep)
        return f"{name}: {folded}{self.linesep}".encode()


def wire_form(message: EmailMessage, *, utf8: bool = False) -> bytes:
    return message.as_bytes(policy=_Wire(linesep="\r\n", max_line_length=998, cte_type="7bit", utf8=utf8))


def message_of(page: Page, to: str, settings: MailSettings, number: int, now: float) -> EmailMessage:
    """The token is in the Message-ID too, so that a reply to the bare address still finds its way."""
    domain = settings.mail_address.rpartition("@")[2]
    tagged = settings.mail_reply_token == "address"
    reply_to = settings.reply_address(page.token)
    # "=?" would be read as the start of an encoded word.
    subject = page.subject.replace("=?", "= ?")
    host = domain.encode("idna").decode()

    def mailto(body: str, subject: str = f"Re: {subject}") -> str:
        query = urlencode({"subject": f"{subject} [{page.token}]", "body": body}, quote_via=quote)
        return f"mailto:{quote(reply_to, safe='@')}?{query}"

    message = EmailMessage()
    message["From"] = _mailbox(settings.mail_address, "Brink")
    message["To"] = _mailbox(to)
    message["Reply-To"] = reply_to
    message["Subject"] = subject if tagged else f"{subject} [{page.token}]"
    message["Date"] = datetime.fromtimestamp(now, UTC)
    message["Message-ID"] = f"<{number}.{page.token}@{host}>"
    parents = [f"<{page.thread}@{host}>"] if page.thread else []
    if page.answers and _MESSAGE_ID.fullmatch(page.answers):
        parents.append(page.answers)
    if parents:
        message["In-Reply-To"] = parents[-1]
        message["References"] = " ".join(parents)
    message["Auto-Submitted"] = "auto-replied" if page.answers else "auto-generated"
    message["X-Auto-Response-Suppress"] = "All"
    message["List-Unsubscribe"] = f"<{mailto('stop', 'unsubscribe')}>"

    cids = [f"map{index}.{number}@{host}" for index in range(len(page.pictures))]
    message.set_content("\n".join(_text(page)), cte="quoted-printable")
    html = html_of(page, cids, mailto, settings.mail_address)
    message.add_alternative(html, subtype="html", cte="quoted-printable")
    rich = message.get_body(("html",))
    assert isinstance(rich, EmailMessage)
    for cid, picture in zip(cids, page.pictures, strict=True):
        filename = f"{cid.partition('.')[0]}.{picture.kind}"
        rich.add_related(
            picture.png, "image", picture.kind, cid=f"<{cid}>", filename=filename, disposition="inline"
        )
    for filename, content in page.files.items():
        kind, subtype = (mimetypes.guess_type(filename)[0] or "application/octet-stream").split("/")
        message.add_attachment(content, kind, subtype, filename=filename)
    return message


def _mailbox(address: str, name: str = "") -> Address:
    user, _, domain = address.rpartition("@")
    return Address(name, user, domain)


def _text(page: Page) -> Iterator[str]:
    style = plain_style(page.names, page.zone, hides_names=page.hides_names)
    if top := [line for line in (page.headline, *page.due) if line]:
        yield from (*map(style.set, top), "")
    for part in page.parts:
        if isinstance(part, Section):
            heading = part.heading or (stock_text.NOT_DONE if part.tone is Tone.ALERT else "")
            yield from [f"{heading}:"] if heading else []
            yield from (f"{'  ' * bool(heading)}{style.set(line)}" for line in part.lines)
            yield ""
    yield "-- "
    yield f"{stock_text.SIGNED} {stock_text.DONT_FORWARD}"
    yield f"{stock_text.HOW_TO_STOP} “stop”."
