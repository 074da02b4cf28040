"""What `brink play` is asked for."""

from typing import NamedTuple


class Wish(NamedTuple):
    """The new game that the command line asks for. With nothing set, it is the usual one."""

    game: str | None = None
    players: int | None = None
    options: str = ""
    position: str | None = None
    demo: bool = False
    guests: tuple[str, ...] = ()
    preset: str = ""
    side: str = ""
    board: str = ""
    """A name, or a file's path."""
    friends: tuple[str, ...] = ()
    """The names of others who play at this machine."""
    starts_when_full: bool = False
    """Without its host's word, once the guests have joined."""
