"""One request from one person: the game that it is about, and the answer so far."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from inspect import isawaitable
from typing import Any, TypeVar

from bot.model.competitions import Competition
from bot.model.letters import Look
from bot.model.records import Address, Person
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.referee import Referee
from bot.referee.text.prose import Declined, command
from engine import RULESETS, Refusal, Ruleset
from engine.core.events import Event
from render import Picture

T = TypeVar("T")


@dataclass
class Answer:
    """What to tell the caller alone, in marked prose."""

    news: list[str] = field(default_factory=list)
    """What had happened since they last heard."""
    understood: list[str] = field(default_factory=list)
    set_aside: list[str] = field(default_factory=list)
    """What was taken for talk."""
    lines: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)
    """The line that stopped the rest and why, or the question that it raises, then what was left undone."""
    unplayed: str = ""
    """The written orders that are left to mend and send again."""
    warning: str | None = None
    go_ahead: str = ""
    """What to perform, confirmed, if they accept the warning."""
    looks: list[Look] = field(default_factory=list)
    """The slow commands that are still to be answered."""
    maps: list[str] = field(default_factory=list)
    """For the door to draw, by their names in `Images.named`. "" is the whole board."""
    pictures: list[Picture] = field(default_factory=list)
    """Those that are of no game, and are drawn already."""
    files: dict[str, bytes] = field(default_factory=dict)
    """For the door to save or attach, by name."""
    links: dict[str, str] = field(default_factory=dict)
    """Addresses of our own, by their labels. They may be secret, so they are never stored."""


@dataclass
class Request:
    referee: Referee
    caller: Caller
    game_id: int | None = None
    key: str | None = None
    """A request with a key changes a game only once, however often it comes."""
    door: str | None = None
    """Where it came in, if the caller can also be told things at the table."""
    prompt: int | None = None
    """The prompt that a message was written for. None is whichever is open."""
    orders_given: int | None = None
    """The seat's count of orders when the caller last saw the game, where that may be long ago."""
    confirmed: bool = False
    """Whether warnings are accepted in advance."""
    answered: bool = True
    """Whether the caller will see the answer. If not, the news is kept for them."""
    has_mail: bool | None = None
    """None if the door doesn't know."""
    door_help: Sequence[str] = ()
    takes_files: bool = True
    answer: Answer = field(default_factory=Answer)
    pinned: LoadedGame | None = None
    """What stands in for the stored game: the one in an open transaction, or an earlier position."""
    seen: LoadedGame | None = None
    """The game as it was last read or left."""
    is_saved: bool = False
    old_news: list[str] = field(default_factory=list)
    """What the caller had yet to read when the change began."""
    aftermath: list[Event] = field(default_factory=list)
    """What came of the computers' answers to the last change."""
    competition_id: int | None = None
    """The competition that it is about, unless it names another."""
    venue: Address | None = None
    """Where a competition that it announces is at home."""
    is_venue_private: bool = False
    may_announce: bool = False
    within: str = ""
    """The community of a request that is about no game."""

    @property
    def person(self) -> Person:
        return self.caller.person

    def takes(self, command: str) -> bool:
        """Whether this door can do the command of that name."""
        return True

    async def find_game(self) -> LoadedGame | None:
        """A door may know further ways to tell which is meant."""
        return await self.referee.load(self.game_id) if self.game_id else None

    async def community(self) -> str:
        return self.within or (await self.load()).table.community

    async def community_if_any(self) -> str | None:
        return await self.community() if self.within or self.game_id else None

    async def game_here(self) -> LoadedGame | None:
        """The one that it was made at, and not one that a door would guess."""
        return await self.load_if_any()

    def can_see(self, competition: Competition) -> bool:
        """Of those in its community. A door may know more of who can see what."""
        return self.caller.referee or competition.is_open_to_all

    def typed_so_far(self, option: str) -> str:
        """While suggestions are asked for: what another option of the command holds."""
        return ""

    async def caller_in(self, community: str) -> Caller:
        """With whatever powers the door knows them to have there."""
        return self.caller

    def roles_in(self, community: str) -> Collection[str]:
        return ()

    async def check_results_channel(self, channel: str) -> Address:
        raise Declined("A channel for results can be chosen only in Discord.")

    async def check_role(self, role: str, *, to_give: bool) -> None:
        raise Declined("A role can be chosen only in Discord.")

    async def load_if_any(self) -> LoadedGame | None:
        """It is read once, and takes no lock."""
        self.seen = self.pinned or self.seen or await self.find_game()
        self.game_id = self.seen.id if self.seen else self.game_id
        return self.seen

    async def load(self) -> LoadedGame:
        if (game := await self.load_if_any()) is None:
            raise Declined(
                f"Use that in a game's thread: {command('game list')} links to them. "
                f"{command('game new')} opens a game, and {command('game demo')} is a guided one."
            )
        return game

    async def rules(self, named: Ruleset[Any] | None) -> Ruleset[Any]:
        """Those that were named, or this game's, or else the first."""
        game = await self.load_if_any()
        if game and (named is None or named.id == game.rules.id):
            return game.rules
        return named or next(iter(RULESETS.values()))

    @asynccontextmanager
    async def editing(self, *, even_put_away: bool = False) -> AsyncIterator[EditableGame]:
        """One transaction, or the one that is open."""
        if isinstance(self.pinned, EditableGame):
            if not even_put_away:
                self.pinned.require_not_put_away()
            yield self.pinned
            return
        self.game_id = self.game_id or (await self.load()).id
        try:
            async with self.referee.edit_for_player(self.game_id, self.key) as game:
                if not even_put_away:
                    game.require_not_put_away()
                self.pinned = game
                chair = game.chair_of(self.person)
                self.old_news = chair.unread if chair else []
                yield game
        except Refusal:
            # What was half done must not be shown, and the refusal needs the players' names.
            self.seen = await self.referee.load(self.game_id)
            raise
        finally:
            self.pinned = None
        self.key = None
        self.is_saved = True
        self.seen = game.sequels[-1] if game.sequels else game
        self.aftermath = [event for sequel in game.sequels for event in sequel.events]

    async def change(self, use_case: Callable[..., T | Awaitable[T]], *arguments: Any, **more: Any) -> T:
        """Give a use case the game, the caller and these."""
        async with self.editing() as game:
            result = use_case(game, self.caller, *arguments, **more)
            return await result if isawaitable(result) else result
