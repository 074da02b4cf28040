import pytest

from tests.discord.room import war_room


@pytest.fixture
async def room(tmp_path):
    async with war_room(tmp_path) as room:
        yield room
