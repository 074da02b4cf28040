"""The terminal as a front door: read a line, referee it, let the computers move, show what changed.

It never serves other games, and leaves clocks and mail to the bot, which may be running beside it.
"""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.cli import choosing
from bot.cli.files import fail
from bot.cli.screen import Screen
from bot.cli.seated import Seated
from bot.cli.wish import Wish
from bot.mail import MailError
from bot.mail.settings import MailSettings
from bot.model.records import Person, Stage
from bot.referee import briefing, upkeep
from bot.referee.people import links
from bot.referee.referee import Referee
from bot.referee.text.prose import plain_style, refusal_text
from bot.settings import BadSettings, Settings
from engine import Refusal


class Terminal:
    def __init__(self, loop: asyncio.Runner, referee: Referee, person: Person) -> None:
        self.loop = loop
        self.referee = referee
        self.person = person
        self.console = Console(highlight=False)

    @classmethod
    @contextmanager
    def opened(cls, name: str | None = None) -> Iterator["Terminal"]:
        with asyncio.Runner() as loop:
            try:
                settings = Settings.load()
                referee = upkeep.referee_of(settings.database_url)
                with referee.explaining_faults():
                    try:
                        loop.run(referee.open(serving=False))
                        if settings.web_url:
                            loop.run(links.open_site(referee, settings.web_url))
                        yield cls(loop, referee, loop.run(choosing.whoever_is_here(referee, name)))
                    finally:
                        loop.run(referee.close())
            except Refusal as refusal:
                fail(plain_style({}).set(refusal_text(refusal)))
            except (BadSettings, upkeep.Unusable) as error:
                fail(str(error))

    def list_games(self) -> None:
        listing = Table("Game", "Title", "Rules", "Now", box=None)
        for game in self.loop.run(self.referee.games_of(self.person, list(Stage))):
            now = Screen(self.console, game, self.person).text(" ".join(briefing.waiting(game)))
            listing.add_row(str(game.id), Text(game.table.title), game.rules.title, now)
        self.console.print(listing if listing.rows else "You have no games yet. `brink play` starts one.")

    def play(self, asked: int | Wish | None, map_file: Path | None) -> None:
        game = self.loop.run(choosing.table_for(self.referee, self.person, asked, has_mail=_has_mail()))
        map_file = map_file or upkeep.folder_of(self.referee) / f"brink-game-{game}.png"
        seat = Seated(
            self.referee, self.console, self.person, game, map_file.absolute(), has_mail=_has_mail()
        )
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 (importing it gives `input` line editing and history)
        try:
            self.loop.run(seat.greet())
            while self.loop.run(seat.catch_up()):
                if (line := input("> ").strip()).casefold() in ("quit", "exit", "q"):
                    break
                self._obey(seat, line)
            else:
                self.console.print("`brink play` starts another game.")
                return
        except (EOFError, KeyboardInterrupt):
            self.console.print()
        self.console.print(f"Game {game} is saved. `brink play {game}` continues it.")

    def play_on_page(
        self, asked: int | Wish | None, port: int | None, map_file: Path | None, *, opens_browser: bool
    ) -> None:
        from bot.cli import local_page

        with local_page.listen(port) as listener:
            game = self.loop.run(choosing.table_for(self.referee, self.person, asked, has_mail=_has_mail()))
            page = local_page.LocalPage(self.referee, self.person, game, map_file)
            with suppress(KeyboardInterrupt):
                self.loop.run(page.serve(listener, opens_browser=opens_browser))
        self.console.print(f"\nGame {game} is saved. `brink play {game} --web` continues it.")

    def _obey(self, seat: Seated, line: str) -> None:
        if line.casefold() == "wait":
            self.console.print("Watching. Ctrl-C stops.", style="dim")
            with suppress(KeyboardInterrupt):
                self.loop.run(seat.watch())
        elif line:
            answer = self.loop.run(seat.perform(line))
            while answer.warning:
                if input("[y/N] ").strip().casefold() not in ("y", "yes"):
                    self.console.print("Not done.")
                    break
                answer = self.loop.run(seat.perform(answer.go_ahead, confirmed=True))


def _has_mail() -> bool:
    try:
        return MailSettings.load() is not None
    except MailError:
        return False
