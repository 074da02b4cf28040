"""Runs the unchanged bot against a stand-in: python -m scripts.standin.launch URL [ARGUMENTS...]"""

import pkgutil
import sys

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

ENTRY_POINT = "bot.cli.app:main"


def point_discord_at(address: str) -> None:
    url = URL(address)
    # The bot sends its token to this address.
    if url.scheme != "http" or url.host not in ("127.0.0.1", "::1", "localhost"):
        raise SystemExit(f"The stand-in's URL must be http on loopback, not {address!r}.")
    Route.BASE = str(url.with_path("/api/v10"))
    discord.Asset.BASE = str(url.with_path("/cdn"))
    DiscordWebSocket.DEFAULT_GATEWAY = url.with_scheme("ws").with_path("/gateway/")


def main(entry_point: str = ENTRY_POINT) -> None:
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    point_discord_at(sys.argv[1])
    sys.argv = ["brink", *sys.argv[2:]]
    sys.exit(pkgutil.resolve_name(entry_point)())


if __name__ == "__main__":
    main()
