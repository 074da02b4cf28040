"""Runs the unchanged bot against a stand-in: python -m scripts.standin.launch URL [ARGUMENTS...]"""

# Each of the bot's worker processes imports this module again, so discord.py is imported only when needed.

import os
import pkgutil
import sys
from pathlib import Path

ENTRY_POINT = "bot.cli.__main__:main"
STALLS_VARIABLE = "STANDIN_STALLS"
"""Names a file in which to note whenever the bot's event loop is held."""


def point_discord_at(address: str) -> None:
    import discord
    from discord.gateway import DiscordWebSocket
    from discord.http import Route
    from yarl import URL

    url = URL(address)
    # The bot sends its token to this address.
    if url.scheme != "http" or url.host not in ("127.0.0.1", "::1", "localhost"):
        raise SystemExit(f"The stand-in's URL must be http on loopback, not {address!r}.")
    Route.BASE = str(url.with_path("/api/v10"))
    discord.Asset.BASE = str(url.with_path("/cdn"))
    DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws").with_path("/gateway/")


def note_stalls_in(file: Path) -> None:
    """Watch whichever loop the bot logs in on."""
    import discord

    from scripts.standin.stalls import Watch

    login = discord.Client.login

    async def watched_login(self: discord.Client, token: str) -> None:
        Watch(file).start()
        await login(self, token)

    discord.Client.login = watched_login  # type: ignore[method-assign]


def main(entry_point: str = ENTRY_POINT) -> None:
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    point_discord_at(sys.argv[1])
    if stalls := os.environ.get(STALLS_VARIABLE):
        note_stalls_in(Path(stalls))
    sys.argv = ["brink", *sys.argv[2:]]
    sys.exit(pkgutil.resolve_name(entry_point)())


if __name__ == "__main__":
    main()
