"""One person at one game in the terminal: what they are shown, and what is done with what they type."""

import asyncio
from pathlib import Path

from rich.console import Console
from rich.text import Text

from bot.cli import bulletins
from bot.cli.choosing import TERMINAL
from bot.cli.screen import Screen
from bot.model.notices import Call
from bot.model.records import Person, Stage
from bot.referee import briefing, commands, looking_on
from bot.referee.commands.performing import perform_apart, stands_apart
from bot.referee.game import how_to_play
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.images import maps
from bot.referee.outbox.delivery import Delivery
from bot.referee.outbox.parcels import Parcel
from bot.referee.people import awaited, catching_up
from bot.referee.referee import Referee
from bot.referee.text.prose import command, order_texts

LOOK_EVERY = 2
_HELP = (
    f"{command('wait')} watches for other players' moves, and {command('quit')} leaves the game saved.",
    "Semicolons join several orders on a line.",
)


class Seated:
    """One person's view of one game, and the courier of what is addressed to them there."""

    def __init__(
        self, referee: Referee, console: Console, person: Person, game: int, map_file: Path, *, has_mail: bool
    ) -> None:
        self.referee = referee
        self.delivery = Delivery(referee, {TERMINAL: self})
        self.console = console
        self.person = person
        self.has_mail = has_mail
        self.game = game
        self.map_file = map_file
        self.calls: list[str] = []
        self.prompt: int | None = None
        """The one on the screen, so that a line typed after it has passed answers no other."""
        self.drawn = self.turn_shown = -1

    async def screen(self) -> Screen:
        game = await self.referee.load(self.game)
        assert game is not None
        return Screen(self.console, game, game.people.get(self.person.id, self.person))

    async def greet(self) -> None:
        screen = await self.screen()
        game = screen.game
        screen.say([f"Game {self.game}: {game.rules.title}. {game.rules.pitch}"], "bold")
        self.console.print(Text(f"The map is kept up to date in {self.map_file}"), soft_wrap=True)
        chair = game.chair_of(self.person)
        screen.say(briefing.own_seat(game, chair) if chair and chair.orders else [])
        if chair and not chair.orders and game.table.lesson is None:
            screen.say([briefing.options(game)[0], "`brink presets` lists the others."], "dim")
            screen.say(how_to_play.at(game.table))
        screen.say([f"{command('help')} says what you can do. {command('quit')} leaves it saved."])

    async def deliver(self, parcel: Parcel) -> None:
        """A ping or a farewell needs no words: the screen is about to show the game as it stands."""
        if isinstance(parcel.notice, Call):
            self.calls += parcel.notice.lines

    async def catch_up(self) -> bool:
        """Let the computers move, and show how things stand. False once the game is over."""
        while await looking_on.let_a_computer_move(self.referee, self.game):
            pass
        for lane in await self.delivery.lanes_of(self.game, self.person):
            await self.delivery.clear_lane(lane)
        self.calls += await bulletins.take(self.referee, self.person)
        game, unheard = await catching_up.take_news(self.referee, self.game, self.person)
        screen = Screen(self.console, game, game.people.get(self.person.id, self.person))
        # Nobody wants to scroll through the rest of a game that the computers finished among themselves.
        screen.say([*(unheard.lines[-5:] if game.table.unattended else unheard.lines), *self.calls, ""])
        self.calls = []
        await self._show(screen, game)
        return game.table.stage is not Stage.OVER

    async def _show(self, screen: Screen, game: LoadedGame) -> None:
        own = game.chair_of(self.person)
        chair = own and game.played_from(own)
        over = game.table.stage is Stage.OVER
        new_turn = False
        if game.has_match:
            match = game.match
            self.prompt = game.ticket(chair).prompt if chair else 0
            new_turn = self.turn_shown != match.state.turns and bool(chair and chair.wait)
            if new_turn or over or self.drawn < 0:
                self.turn_shown = match.state.turns
                screen.board()
            if self.drawn != game.table.logged:
                self.drawn = game.table.logged
                wanted = maps.map_of(game, view=game.board_for(game.seat_of(self.person)))
                save_whole(self.console, self.map_file, (await self.referee.images.draw(wanted)).png)
        if over:
            screen.say(briefing.waiting(game), "bold")
        else:
            screen.question(chair, with_hand=new_turn)
        if not (chair and chair.wait):
            for other, *_ in await awaited.everywhere(self.referee, self.person, besides=game.id):
                screen.say(
                    [f"{awaited.name_of(other)} waits for you: {order_texts([f'brink play {other.id}'])}."]
                )

    async def watch(self) -> None:
        """The news comes from another process."""
        before = (await self.screen()).game.table
        while not await self.delivery.lanes_of(self.game, self.person):
            if (await self.screen()).game.table != before:
                return
            await asyncio.sleep(LOOK_EVERY)

    async def perform(self, text: str, *, confirmed: bool = False) -> commands.Answer:
        caller = Caller((await self.screen()).person)
        request = commands.Request(
            self.referee,
            caller,
            self.game,
            prompt=self.prompt,
            confirmed=confirmed,
            has_mail=self.has_mail,
            door_help=_HELP,
        )
        if stands_apart(text):
            await perform_apart(request, text)
        else:
            await commands.perform(request, text)
        answer = request.answer
        game = await request.load()
        if game.is_running and game.match.prompt and (chair := game.chair_of(caller.person)):
            self.prompt = game.ticket(game.played_from(chair)).prompt
        screen = Screen(self.console, game, caller.person)
        screen.say(answer.news)
        # An order typed exactly, or a command, is on the screen already.
        if answer.understood and "; ".join(answer.understood) != text:
            screen.say([f"Read as {order_texts(answer.understood)}."], "dim")
        screen.say([f"Set aside: “{line}”" for line in answer.set_aside if answer.understood], "dim")
        screen.say(answer.lines)
        screen.say([*answer.refused, *filter(None, [answer.warning])], "yellow")
        for label, link in answer.links.items():
            self.console.print(Text(f"{label}: {link}"), soft_wrap=True)
        for name in answer.maps:
            picture = await self.referee.images.named(game, name, game.seat_of(caller.person))
            detail = self.map_file.with_name(f"{self.map_file.stem}-detail.{picture.kind}")
            if not name:
                screen.board()
            save_whole(self.console, detail if name else self.map_file, picture.png, announce=True)
        for picture in answer.pictures:
            save_whole(
                self.console,
                self.map_file.with_name(f"{self.map_file.stem}-picture.png"),
                picture.png,
                announce=True,
            )
        for name, content in answer.files.items():
            save_whole(self.console, self.map_file.with_name(name), content, announce=True)
        return answer


def save_whole(console: Console, path: Path, content: bytes, *, announce: bool = False) -> None:
    """All at once, so that a viewer that reloads the file never finds half of it."""
    part = path.with_name(f".{path.name}.part")
    try:
        part.write_bytes(content)
        part.replace(path)
    except OSError as error:
        console.print(Text(f"{path} can't be written: {error.strerror}.", "yellow"), soft_wrap=True)
    else:
        if announce:
            console.print(Text(f"Saved {path}"), soft_wrap=True)
