"""The sample board is baked once in each process, since that takes seconds."""

from functools import cache

import pytest

from render.boards import baking

_bake = cache(baking.bake)


@pytest.fixture(autouse=True)
def baked_once(monkeypatch):
    monkeypatch.setattr(baking, "bake", _bake)
