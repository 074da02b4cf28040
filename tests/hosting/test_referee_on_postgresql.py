"""A slice of the referee's own tests, again on PostgreSQL."""

import pytest

from tests.referee.test_delivery import *  # noqa: F403


@pytest.fixture
async def club(clubs, postgres):
    return await clubs(await postgres.create())
