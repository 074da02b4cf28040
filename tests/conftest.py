"""Keeps every test off the network and says whether Discord's OpenAPI description is in use."""

import pytest

import render
from bot.referee import upkeep
from tests.rigs import isolation, openapi, savings

_REMEMBERED = savings.remembering(render.draw)


@pytest.fixture
def remembered_maps(monkeypatch):
    """The real maps, for the doors' tests, which start from the same few positions."""
    if render.draw is _REMEMBERED.__wrapped__:
        monkeypatch.setattr(render, "draw", _REMEMBERED)


@pytest.fixture
def undrawn(monkeypatch):
    """For tests that never look at a map. Drawing, encoding and parsing one is much of a message's cost."""
    for drawing in ("draw", "replay", "chart"):
        monkeypatch.setattr(render, drawing, lambda *given, **more: render.Picture(b"\x89PNG", "A picture"))


def pytest_configure(config):
    config.add_cleanup(isolation.install())


def pytest_collection_finish():
    """As the bot does at start-up. The garbage collector would go through every glossary again and again."""
    upkeep.warm_up()


def pytest_report_header():
    if path := openapi.configured_path():
        return f"Discord OpenAPI validation: on ({path})"
    return f"Discord OpenAPI validation: off (set {openapi.VARIABLE} to the description's file)"
