import pytest

from tests.hosting.databases import database, database_url, postgres  # noqa: F401


@pytest.fixture
async def connection(database):  # noqa: F811
    async with database.writing() as connection:
        yield connection
