import pytest

from bot.web import live
from tests.referee.conftest import blank, club  # noqa: F401
from tests.web.site import Site


@pytest.fixture
async def site(club, monkeypatch):  # noqa: F811
    monkeypatch.setattr(live, "PUBLIC_REST", 0)
    monkeypatch.setattr(live, "LOOK_EVERY", 0.05)
    async with Site(club) as site:
        yield site
