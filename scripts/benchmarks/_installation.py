"""The real Brink process on a SQLite file of its own, talking to the stand-in for Discord."""

import asyncio
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.standin.launch import STALLS_VARIABLE
from scripts.standin.server import StandIn

ROOT = Path(__file__).parents[2]
LAUNCHER = "scripts.standin.launch"
_ERROR = re.compile(r" (ERROR|CRITICAL) |^Process \S+:$")


class Installation:
    def __init__(self, folder: Path, discord: StandIn, launcher: str) -> None:
        self.discord = discord
        self.url = f"sqlite:///{folder}/brink.db"
        self.log = folder / "brink.log"
        self.stalls = folder / "stalls.txt"
        self.launcher = launcher
        self.more_settings: dict[str, str] = {}
        self.process: asyncio.subprocess.Process | None = None

    async def start(self, *, noting_stalls: bool = False) -> None:
        # Nothing of the caller's settings is passed on, so no real token, mailbox or database can be reached.
        settings = {"DISCORD_TOKEN": self.discord.token, "DATABASE_URL": self.url, "PYTHONPATH": str(ROOT)}
        if noting_stalls:
            settings[STALLS_VARIABLE] = str(self.stalls)
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", self.launcher, self.discord.url),
                cwd=self.log.parent,
                env=settings | self.more_settings,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    async def connected(self) -> None:
        try:
            await asyncio.wait_for(self.discord.gateway.connected(), 60)
        except TimeoutError:
            raise RuntimeError(f"Brink didn't connect:\n{self.log.read_text()[-2000:]}") from None

    async def kill(self) -> None:
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()
        self.discord.gateway.drop()

    def errors(self) -> list[str]:
        """Those logged, and the deaths of worker processes, which print a traceback of their own."""
        lines = self.log.read_text().splitlines()
        return [line for line in lines if _ERROR.search(line)]


@asynccontextmanager
async def installed(seed: int = 0, launcher: str = LAUNCHER) -> AsyncIterator[Installation]:
    with TemporaryDirectory(prefix="brink-") as folder:
        async with StandIn(seed=seed) as discord:
            installation = Installation(Path(folder), discord, launcher)
            try:
                yield installation
            finally:
                await installation.kill()
