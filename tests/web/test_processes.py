"""`brink play --web` and `brink serve`, as real processes."""

import asyncio
import json
import re
import signal
import socket
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from aiohttp.test_utils import unused_port
from typer.testing import CliRunner

from bot.cli.app import app
from tests.boards import samples
from tests.mail.office import STANDOFF
from tests.referee.club import Club
from tests.web.site import Client, text

ROOT = Path(__file__).parents[2]


@asynccontextmanager
async def brink(folder, *arguments, **settings):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot.cli", *arguments),
        cwd=folder,
        env={"PYTHONPATH": str(ROOT), **settings},
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


async def links_from(process):
    said = (await process.stdout.readuntil(b"For spectators") + await process.stdout.readline()).decode()
    return dict(re.findall(r"(.+): (http\S+)", said))


@pytest.mark.long
async def test_friends_get_a_link_each_and_the_game_goes_on_under_brink_serve(tmp_path):
    (tmp_path / "position.json").write_text(json.dumps(STANDOFF))
    opener = tmp_path / "browser"
    opener.write_text('#!/bin/sh\necho "Opened: $1"\n')
    opener.chmod(0o700)
    port = str(unused_port())
    url = f"http://127.0.0.1:{port}"
    asked = ("--web", "--port", port, "--position", "position.json", "--name", "Ann", "--friend", "Bob")
    ann, bob = Client(url), Client(url)
    async with ann.http, bob.http:
        async with brink(tmp_path, "play", *asked, "--map", "map.png", BROWSER=str(opener)) as process:
            links = await links_from(process)
            assert (await process.stdout.readline()).decode().split() == ["Opened:", links["Ann's board"]]
            await ann.enter(links["Ann's board"])
            await bob.enter(links["Bob's board"])
            await ann.write("say Good luck\nend")
            stream = await bob.follow()
            while "Good luck" not in text((await stream.state())["you"]["notes"]):
                pass
            await bob.refresh()
            await bob.write("place all Peru; end")
            while "Round 6" not in text((await stream.state())["waiting"]):
                pass
            process.send_signal(signal.SIGINT)
            assert b"`brink play 1 --web` continues it" in await process.stdout.read()
            assert await process.wait() == 0
        async with brink(tmp_path, "serve", WEB_URL=url, WEB_PORT=port) as process:
            assert url.encode() in await process.stdout.readline()
            assert (await ann.refresh())["you"]["is_awaited"]
            process.terminate()
            assert await process.wait() == 0


def test_a_port_that_is_taken_or_a_flag_without_web_is_refused_in_one_line(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DATABASE_URL", raising=False)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        for arguments, cause in (
            (["--friend", "Bob"], "go with --web"),
            (["--web", "--port", port], "Choose another with --port"),
            (["--web", "--port", "0", "--friend", "Bob", "--friend", "bob"], "a name of their own"),
        ):
            result = CliRunner().invoke(app, ["play", *arguments])
            assert result.exit_code == 2 and cause in result.output


@pytest.mark.long
async def test_a_game_on_an_uploaded_board_starts_when_its_guest_has_joined(tmp_path):
    (tmp_path / "skerries.zip").write_bytes(samples.zipped(samples.domination_files()))
    asked = ("--web", "--no-browser", "--port", "0", "--board", "skerries.zip", "--invite", "bo@example.net")
    unused = dict.fromkeys(("SMTP_HOST", "IMAP_HOST"), "127.0.0.1")
    mailbox = {"MAIL_ADDRESS": "brink@example.net", "MAIL_PASSWORD": "unused", **unused}
    async with brink(tmp_path, "play", *asked, "--name", "Ann", **mailbox) as process:
        link = (await links_from(process))["Ann's board"]
        ann = Client(link.partition("/enter")[0])
        async with ann.http:
            stream = await (await ann.enter(link)).follow()
            assert (await stream.state())["stage"] == "lobby"
            bot = await Club(f"sqlite:///{tmp_path}/data/brink.db").open()
            await bot.perform(1, "Bo", "join")
            await bot.close()
            while (state := await stream.state())["stage"] == "lobby":
                pass
            shapes = (await ann.get("board", v=state["board"]))["places"]
            assert (
                {place["name"] for place in shapes} == set(state["scene"]["contents"]) == set(samples.NAMES)
            )
