import functools
import inspect

import pytest

from tests.discord.room import Room


@pytest.fixture
def room(tmp_path):
    """A war room that is open for the whole test."""
    return Room(tmp_path)


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(collector, name, obj):
    """simcord must be entered and left in the test's own task, which a fixture can't do."""
    if (
        name.startswith("test_")
        and inspect.iscoroutinefunction(obj)
        and "room" in inspect.signature(obj).parameters
    ):

        @functools.wraps(obj)
        async def in_the_room(**fixtures):
            async with fixtures["room"].opened():
                await obj(**fixtures)

        setattr(collector.obj, name, in_the_room)
