"""`brink play --web`: one game's page, served to this machine alone."""

import asyncio
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import typer
from rich.console import Console

from bot.cli import choosing
from bot.cli.seated import save_whole
from bot.model.notices import Call
from bot.model.records import Person, Stage
from bot.referee import looking_on
from bot.referee.game.loaded import LoadedGame
from bot.referee.images import maps
from bot.referee.outbox.delivery import Delivery
from bot.referee.outbox.parcels import Parcel
from bot.referee.people import catching_up, links
from bot.referee.referee import Referee
from bot.referee.text.prose import Declined
from bot.web import door

HOST = "127.0.0.1"
USUAL_PORT = 8737
"""The same each time, so that an open page finds the game again after a restart."""
LOOK_EVERY = 2
_GUESTS_START = "It starts when your guests have joined. `brink serve` sends and reads their mail."


def listen(port: int | None) -> socket.socket:
    """A second game at once takes any free port."""
    if port is None:
        with suppress(OSError):
            return socket.create_server((HOST, USUAL_PORT))
    try:
        return socket.create_server((HOST, port or 0))
    except OSError as fault:
        raise Declined(
            f"Port {port} can't be opened: {fault.strerror}. Choose another with --port."
        ) from None


class _Notes:
    """The courier for those at this machine. What they would be called about waits on their page."""

    def __init__(self, referee: Referee, game: int, person: Person) -> None:
        self.referee = referee
        self.game = game
        self.person = person

    async def deliver(self, parcel: Parcel) -> None:
        if isinstance(parcel.notice, Call):
            await catching_up.keep_notes(self.referee, self.game, self.person, parcel.notice.lines)


class LocalPage:
    def __init__(self, referee: Referee, host: Person, game: int, map_file: Path | None) -> None:
        self.referee = referee
        self.host = host
        self.game = game
        self.map_file = map_file
        self.drawn = -1

    async def serve(self, listener: socket.socket, *, opens_browser: bool) -> None:
        """Until cancelled."""
        referee = self.referee
        async with door.serving(referee, f"http://{HOST}:{listener.getsockname()[1]}", listener):
            game = await self._load()
            here = choosing.at_this_machine(game, self.host)
            found = {f"{each.name}'s board": await links.seat_link(referee, game, each) for each in here}
            found["For spectators"] = await links.spectators_link(referee, game)
            typer.echo(f"Game {game.id}: {game.rules.title}. It is saved after every move, and Ctrl-C stops.")
            for whose, link in found.items():
                typer.echo(f"{whose}: {link}")
            if game.table.stage is Stage.LOBBY:
                is_automatic = game.table.admission.when_full == "start"
                typer.echo(
                    _GUESTS_START if is_automatic else f"Type start in `brink play {game.id}` to begin."
                )
            if opens_browser and (first := next(filter(None, found.values()), None)):
                # A browser that runs in the terminal doesn't return until it is closed.
                threading.Thread(target=webbrowser.open, args=[first], daemon=True).start()
            await self._keep_going(here)

    async def _load(self) -> LoadedGame:
        game = await self.referee.load(self.game)
        assert game is not None
        return game

    async def _keep_going(self, here: list[Person]) -> None:
        """Only this game's computers and notices. Clocks and mail are the bot's, which may be running too."""
        referee = self.referee
        game = self.game
        stirred = asyncio.Event()
        referee.on_change = stirred.set
        while True:
            stirred.clear()
            while game not in referee.attended and await looking_on.let_a_computer_move(referee, game):
                pass
            for person in here:
                delivery = Delivery(referee, {choosing.TERMINAL: _Notes(referee, game, person)})
                for lane in await delivery.lanes_of(game, person):
                    await delivery.clear_lane(lane)
            if self.map_file:
                await self._keep_map(self.map_file)
            with suppress(TimeoutError):
                async with asyncio.timeout(0.1 if game in referee.attended else LOOK_EVERY):
                    await stirred.wait()

    async def _keep_map(self, path: Path) -> None:
        game = await self._load()
        if game.has_match and self.drawn != game.table.logged:
            self.drawn = game.table.logged
            wanted = maps.map_of(game, view=game.board_for(game.seat_of(self.host)))
            save_whole(Console(), path, (await self.referee.images.draw(wanted)).png)
