import pytest

from bot.store.database import Database


@pytest.fixture
async def connection(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/brink.db")
    await database.migrate()
    async with database.writing() as connection:
        yield connection
    await database.close()
