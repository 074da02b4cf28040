"""A game set in colour for the terminal."""

from collections.abc import Iterable

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from bot.model.records import Chair, Person, Stage
from bot.referee import briefing
from bot.referee.game.loaded import COMPUTER, LoadedGame
from bot.referee.images import maps
from bot.referee.play import lessons
from bot.referee.text import examples
from bot.referee.text.prose import Style, command, order_text, plain_style, who
from bot.referee.text.wording.teams import line_up
from engine.core.events import Seat
from engine.core.words import titled

# Rich reads a backslash before a tag as an escape, so markup is never joined: these mark the spans instead.
_SPAN = "\ue002"
_STYLE = "\ue003"


def _span(text: str, style: str) -> str:
    return f"{_SPAN}{style}{_STYLE}{text}{_SPAN}"


class Screen:
    def __init__(self, console: Console, game: LoadedGame, person: Person) -> None:
        self.console = console
        self.game = game
        self.person = person
        self.colours = maps.colours(game)
        plain = plain_style(game.names, person.profile.zone)
        self.style = Style(
            text=str,
            seat=self._seat,
            moment=plain.moment,
            order=lambda text: _span(text, "cyan") if console.color_system else plain.order(text),
            command=lambda name: _span(name, "cyan") if console.color_system else plain.command(name),
            hides_names=game.is_masked,
        )

    def _seat(self, seat: Seat) -> str:
        name = self.game.names.get(seat, COMPUTER)
        label = titled(seat) if name == COMPUTER else f"{name} ({titled(seat)})"
        return _span(label, f"bold {self.colours.get(seat, '')}")

    def text(self, line: str, style: str = "") -> Text:
        parts = (part.rpartition(_STYLE) for part in self.style.set(line).split(_SPAN))
        return Text.assemble(*((words, span) for span, _, words in parts), style=style)

    def block(self, lines: Iterable[str], style: str = "") -> RenderableType:
        """An indented line stays indented where it wraps."""
        return Group(
            *(
                Padding(
                    self.text(line.strip(), style), (0, 0, 0, len(line) - len(line.lstrip())), expand=False
                )
                for line in lines
            )
        )

    def say(self, lines: Iterable[str], style: str = "") -> None:
        self.console.print(self.block(lines, style))

    def board(self) -> None:
        game = self.game
        view = game.board_for(game.seat_of(self.person))
        grid = Table.grid(padding=(0, 1))
        for line in game.wording.board(view, who):
            owner, colon, _ = line.partition(": ")
            seat = next((seat for seat in view.seats if who(seat) in owner), None)
            if line.startswith(" ") and colon:
                grid.add_row(self.block([line], self.colours.get(seat or "", "dim")))
            else:
                grid.add_row(self.block([line], "" if line.startswith(" ") else "bold"))
        standings = self.block([*line_up(view.teams, who), *game.wording.status(view, who)])
        title = Text(f"Game {game.id}: {game.table.title}")
        self.console.print(
            Panel(Group(grid, "", standings), title=title, title_align="left", border_style="dim")
        )

    def question(self, chair: Chair | None, *, with_hand: bool) -> None:
        """What is asked of this chair, or else what the game is waiting for."""
        game = self.game
        if game.table.stage is Stage.LOBBY and not game.table.shelved:
            ways = f"{command('invite ADDRESS')}, {command('add computer')}, then {command('start')}"
            choices = f"{command('preset')}, {command('options')} and {command('play as')} list your choices."
            self.say(
                [f"At the table: {', '.join(briefing.roster(game))}.", choices, f"Next: {ways}. {_WAITING}"]
            )
        elif not (chair and game.is_running and chair.wait) or game.table.paused:
            self.say([*briefing.waiting(game), *briefing.todo(game, self.person), _WAITING])
        else:
            self.say([] if chair.person == self.person.id else [briefing.playing_for(chair)])
            self.say(briefing.hand(game, chair) if with_hand else [])
            self.say(briefing.asked(game, chair), "bold")
            if lesson := lessons.current(game):
                self.say([lesson.hint, f"  Type {order_text(lesson.order)}"])
            else:
                legal = examples.legal_now(game.match, chair.seat)
                self.say([f"  For example: {'  or  '.join(map(order_text, legal))}"] if legal else [])


_WAITING = f"Enter looks again, and {command('wait')} watches until there is news."
