import functools
import inspect

import pytest

import render
from tests.discord.room import Room

_DRAWN = {}


@pytest.fixture
def room(tmp_path, remembered_maps):
    """A war room that is open for the whole test."""
    return Room(tmp_path)


@pytest.fixture
def drawn_once(monkeypatch):
    """Drawing is most of a tap's cost, and has tests of its own."""
    draw = render.draw
    monkeypatch.setattr(
        render,
        "draw",
        lambda view, *a, **k: _DRAWN.get(view.game) or _DRAWN.setdefault(view.game, draw(view, *a, **k)),
    )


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
