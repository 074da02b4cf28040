"""Setting the web page up."""

import socket

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer, unused_port

from bot.settings import BadSettings, Settings
from tests.referee.club import Club
from tests.web.site import Site


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("WEB_PORT=8080", "WEB_PORT needs WEB_URL"),
        ("WEB_URL=https://example.org", "WEB_URL needs WEB_PORT"),
        ("WEB_URL=example.org\nWEB_PORT=1", "write it like"),
        ("WEB_URL=http://example.org\nWEB_PORT=1", "must begin with https"),
        ("WEB_URL=https://example.org/brink\nWEB_PORT=1", "with no path"),
        ("WEB_URL=https://example.org\nWEB_PORT=70000", "WEB_PORT is wrong"),
    ],
)
def test_wrong_settings_name_their_cause(folder, written, cause):
    (folder / ".env").write_text(written)
    with pytest.raises(BadSettings, match=cause):
        Settings.load()


def test_the_address_is_kept_as_a_browser_writes_it(folder):
    (folder / ".env").write_text("WEB_URL=HTTPS://Brink.Example.org:443/\nWEB_PORT=8080")
    assert Settings.load().web_url == "https://brink.example.org"


async def test_the_doctor_follows_the_address_whether_or_not_brink_is_running(brink, folder):
    assert "Page: Off" in await brink("doctor")
    port = str(unused_port())
    assert "reaches Brink" in await brink("doctor", WEB_URL=f"http://127.0.0.1:{port}", WEB_PORT=port)
    with socket.socket() as no_proxy:
        no_proxy.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{no_proxy.getsockname()[1]}"
        assert "doesn't answer" in await brink("doctor", status=1, WEB_URL=url, WEB_PORT=port)
    async with TestServer(web.Application()) as other:
        assert "isn't Brink" in await brink(
            "doctor", status=1, WEB_URL=str(other.make_url("")), WEB_PORT=port
        )
    club = await Club(f"sqlite:///{folder}/other.db").open()
    async with Site(club) as site:
        assert "reaches Brink" in await brink("doctor", WEB_URL=site.url, WEB_PORT=str(site.port))
        renamed = site.url.replace("127.0.0.1", "localhost")
        assert "Host header" in await brink("doctor", status=1, WEB_URL=renamed, WEB_PORT=str(site.port))
    await club.close()
