import pytest

from tests.referee.club import Club


@pytest.fixture
async def club(tmp_path):
    club = await Club(f"sqlite:///{tmp_path}/brink.db").open()
    yield club
    await club.close()
