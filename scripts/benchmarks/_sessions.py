"""The people at one table, sending their requests when each is due."""

import asyncio
import sys
import time

from engine.core.menus import MenuEntry
from scripts.benchmarks._crowd import Copy
from scripts.benchmarks._requests import Autocomplete, Request, Slash, Tap
from scripts.standin.interactions import BUTTON, Interaction, Members, components
from scripts.standin.world import Json

_MORE = MenuEntry(0, "More")
_LOOK_EVERY = 0.02
_REST_OF_AN_ANSWER = 3
"""Seconds to wait for the last message of a long one."""


class Session:
    def __init__(self, copy: Copy) -> None:
        self.copy = copy
        self.requests: list[Request] = []
        self._panel: Json | None = None

    @property
    def orders(self) -> list[Request]:
        return [request for request in self.requests if request.gives_order]

    def disallow(self, missing: int) -> None:
        """The last so many orders weren't played, whatever their answers said."""
        for request in (self.orders or self.requests)[::-1][:missing]:
            request.answer = None
            request.fault = request.fault or "not played"

    async def play(self, members: Members, began: float, patience: float) -> None:
        """Nothing waits for the bot but a tap, which needs its panel, and whatever comes after that tap."""
        awaited: list[asyncio.Task[None]] = []
        is_late = False
        for request in self.requests:
            due = began + request.due
            await asyncio.sleep(due - time.monotonic())
            if isinstance(request.action, Tap):
                is_late = is_late or not all(task.done() for task in awaited)
            if is_late:
                await asyncio.gather(*awaited)
            if isinstance(request.action, Tap) and request.action.control:
                await self._turn_to(request.action.control, members, request, patience)
            if record := self._send(members, request):
                awaited.append(asyncio.create_task(self._hear(request, record, due, patience)))
            else:
                self._complain(request, "had no control to use", self._panel)
        await asyncio.gather(*awaited)

    async def _turn_to(self, control: MenuEntry, members: Members, request: Request, patience: float) -> None:
        """A long menu is behind its order's button, and has pages. That time counts against the tap."""
        while self._panel and not _find(self._panel, control) and (more := _way_on(self._panel)):
            record = members.use(self.copy.users[request.seat], self._panel, more[0], *more[1])
            is_turned = await record.answered(patience) and not record.followups
            self._panel = record.message if is_turned else None

    def _send(self, members: Members, request: Request) -> Interaction | None:
        user = self.copy.users[request.seat]
        thread = self.copy.thread
        match request.action:
            case Slash(command, options):
                return members.slash(user, thread, self._named(members, command), **options)
            case Autocomplete(command, typing):
                name = self._named(members, command)
                return members.autocomplete(user, thread, name, typing.option, typing.typed, **typing.filled)
            case Tap(None):
                return members.press(user, self.copy.ping, "Play")
            case Tap(MenuEntry() as control) if self._panel and (found := _find(self._panel, control)):
                return members.use(user, self._panel, found[0], *found[1])
        return None

    def _named(self, members: Members, command: str) -> str:
        """Some games keep their orders in a group of their own."""
        grouped = f"{self.copy.run[0].before.rules.id} {command}"
        return grouped if members.has_command(grouped) else command

    async def _hear(self, request: Request, record: Interaction, due: float, patience: float) -> None:
        is_answered = await record.answered(patience)
        until = record.age + _REST_OF_AN_ANSWER
        while record.message and not request.is_proper(record) and record.age < until:  # noqa: ASYNC110
            await asyncio.sleep(_LOOK_EVERY)
        delay = record.sent_at - due
        if record.ack_seconds is not None:
            request.ack = delay + record.ack_seconds
        if not is_answered:
            self._complain(request, "unanswered", None)
        elif not request.is_proper(record):
            self._complain(request, "refused or incomplete", record.last)
        else:
            request.answer = delay + (record.last_seconds or record.answer_seconds or 0)
        if request.gives_order or isinstance(request.action, Tap):
            self._panel = record.last if is_answered else None

    def _complain(self, request: Request, fault: str, message: Json | None) -> None:
        request.fault = fault
        if message:
            shown = message["content"][:200]
            print(f"Game {self.copy.game}: {request.action} {fault}: {shown!r}", file=sys.stderr)


async def play_all(sessions: list[Session], members: Members, began: float, patience: float) -> None:
    await asyncio.gather(*(session.play(members, began, patience) for session in sessions))


def _find(panel: Json, wanted: MenuEntry) -> tuple[Json, list[str]] | None:
    """The button, or the menu and its value, that a player would take for this entry."""
    entries: list[tuple[str, Json, list[str]]] = []
    for part in components(panel):
        if part["type"] == BUTTON:
            entries.append((part["label"], part, []))
        for option in part.get("options", ()):
            text = ": ".join(filter(None, [option["label"], option.get("description")]))
            entries.append((text, part, [option["value"]]))
    whole = ": ".join(filter(None, [wanted.label, wanted.note]))
    alike = [entry for entry in entries if _reads(entry[0], whole)]
    alike = alike or [entry for entry in entries if entry[0].startswith(f"{wanted.label}: ")]
    return alike[0][1:] if alike else None


def _way_on(panel: Json) -> tuple[Json, list[str]] | None:
    orders = [part for part in components(panel) if part.get("custom_id", "").startswith("compose:")]
    return (orders[0], []) if len(orders) == 1 else _find(panel, _MORE)


def _reads(shown: str, text: str) -> bool:
    return text.startswith(shown[:-1]) if shown.endswith("…") else shown == text
