"""The mail door: the courier of the outbox, and the reader of the inbox."""

import asyncio
import logging
from math import inf

from bot.mail import AddressRefused, Fault, MailError, answering, invitations, providers
from bot.mail.bounces import bounce_in
from bot.mail.composing import Composed, compose
from bot.mail.imap import Arrival, Inbox
from bot.mail.incoming import secrets_in
from bot.mail.message import message_of
from bot.mail.page import Page
from bot.mail.reading import read_letter
from bot.mail.settings import MailSettings
from bot.mail.smtp import Sender
from bot.model.notices import Letter
from bot.model.records import DAY
from bot.referee.letters import tokens, trouble
from bot.referee.outbox.parcels import Parcel, Receipt, Undeliverable
from bot.referee.referee import Referee
from bot.referee.upkeep import is_passing

log = logging.getLogger(__name__)

RETRY = 30
LONGEST_WAIT = 300
TRIES_IN_AN_HOUR = 12
SENT_AT_ONCE = 4
"""Providers allow a mailbox only a few connections."""


class MailDoor:
    def __init__(self, referee: Referee, settings: MailSettings) -> None:
        self.referee = referee
        self.settings = settings
        self.sender = Sender(settings, referee.clock)
        self.inbox = Inbox(settings, clock=referee.clock)
        self._sending = asyncio.Semaphore(SENT_AT_ONCE)
        self._last_sent = -inf
        self._down_since: float | None = None
        self._was_up = False
        self._spam: set[Arrival] = set()

    async def deliver(self, parcel: Parcel) -> Receipt | None:
        if (composed := await compose(self.referee, parcel)) is None:
            return None
        try:
            return await self._send_to_fit(composed, parcel)
        except MailError as error:
            # Its own words may name an address, so they go to the log and no further.
            log.warning("Mail %s wasn't sent. %s", parcel.id, error)
            if error.fault is Fault.REFUSED:
                if isinstance(parcel.notice, Letter):
                    await trouble.tell_host_of_refusal(self.referee, composed.page.token)
                raise Undeliverable("their mail server refuses my mail", lasting=True) from None
            if error.fault is Fault.RECIPIENT or await self._is_only_theirs(error, parcel):
                if parcel.waited < trouble.BENEFIT_OF_DOUBT + DAY:
                    await trouble.tell_host_of_refusal(self.referee, composed.page.token)
                raise Undeliverable("their mailbox isn't taking my mail", their_fault=True) from None
            if parcel.game and (error.lasting or parcel.attempt >= TRIES_IN_AN_HOUR):
                await trouble.cannot_send(self.referee, parcel.game.id)
            raise Undeliverable("my mail server isn't taking mail", our_fault=True) from None

    async def _is_only_theirs(self, error: MailError, parcel: Parcel) -> bool:
        """Whether this mail has been refused for days in which others got through, or would have."""
        if parcel.waited < trouble.BENEFIT_OF_DOUBT:
            return False
        if not isinstance(error, AddressRefused):
            return self.referee.clock() - self._last_sent < DAY
        try:
            await self.sender.probe()  # A game that stands still may have no other mail to go by.
        except MailError:
            return False
        return True

    async def _send_to_fit(self, composed: Composed, parcel: Parcel) -> Receipt | None:
        page, receipt = composed
        try:
            await self._send(page, parcel)
        except MailError as error:
            if error.fault is not Fault.TOO_BIG:
                raise
            page.drop_attachments()
            await self._send(page, parcel)
            return receipt and receipt._replace(door_notes={})  # They haven't had the map.
        return receipt

    async def _send(self, page: Page, parcel: Parcel) -> None:
        message = message_of(page, parcel.to.place, self.settings, parcel.id, self.referee.clock())
        async with self._sending:
            await self.sender.send(message, parcel.to.place)
        self._last_sent = self.referee.clock()

    async def run(self) -> None:
        """Read the inbox until cancelled."""
        if providers.loses_replies(self.settings):
            log.warning(
                "This provider has no plus-addressing, so replies will be lost. See `brink mail check`"
            )
        async with self.inbox:
            while True:
                try:
                    if await self.collect():
                        await self.inbox.wait(LONGEST_WAIT)
                        continue
                except MailError:
                    pass  # The next collection reports it, if it lasts.
                except Exception:
                    log.exception("The inbox can't be worked through, and will be tried again")
                await asyncio.sleep(RETRY)

    async def collect(self) -> bool:
        """Act on every unseen mail. False if the inbox can't be read."""
        try:
            arrivals = await self.inbox.unseen()
            self._spam.intersection_update(arrivals)
            for arrival in arrivals:
                if arrival.is_junk and not await self._has_token(arrival):
                    continue
                await self._take(arrival)
                await self.inbox.mark_seen(arrival)
        except MailError as error:
            if self._down_since is None:
                log.warning("The inbox can't be read, and will be tried until it can. %s", error)
            self._down_since = self._down_since or self.referee.clock()
            self._was_up = False
            await trouble.inbox_is_down(self.referee, self._down_since)
            return False
        if not self._was_up:
            log.info("Reading the mail of %s", self.settings.mail_address)
            await invitations.note_mailbox(self.referee, in_use=True)
            await trouble.inbox_is_up(self.referee)
        self._down_since = None
        self._was_up = True
        return True

    async def _has_token(self, arrival: Arrival) -> bool:
        """Spam is left unseen, and remembered so that it is looked at only once."""
        if arrival in self._spam or not (start := await self.inbox.peek(arrival)):
            return False
        if await tokens.first_among(self.referee, await asyncio.to_thread(_secrets_in_start, start)):
            return True
        self._spam.add(arrival)
        return False

    async def _take(self, arrival: Arrival) -> None:
        if (raw := await self.inbox.fetch(arrival)) is None:
            log.info("Mail %s is refused unread: it has %s bytes", arrival.key, f"{arrival.size:,}")
            return
        try:
            letter = await asyncio.to_thread(read_letter, raw)
            if bounce := bounce_in(letter, raw):
                await trouble.tell_host_of_refusal(
                    self.referee, bounce.secret, blames_address=bounce.blames_address
                )
            await answering.receive(self.referee, self.settings, letter, arrival.key)
        except Exception as fault:
            if is_passing(fault):
                raise
            log.exception("Mail %s is set aside, so that it can't hold up the rest", arrival.key)


def _secrets_in_start(raw: bytes) -> list[str]:
    """Only the headers are parsed, since most of what comes this way is spam."""
    letter = read_letter(raw.partition(b"\r\n\r\n")[0])
    bounce = bounce_in(letter, raw)
    return [bounce.secret] if bounce else secrets_in(letter)[:5]
