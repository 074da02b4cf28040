"""A worker's jobs for the web page: a view as a scene, and the backdrop that it goes over."""

import gzip
from collections.abc import Mapping
from typing import Any, NamedTuple

import msgspec

import render
from engine import View


class Sketched(NamedTuple):
    json: bytes
    backdrop: str
    contents: dict[str, str]
    """What is in each place, in words."""


def scene(view: View[Any], names: Mapping[str, str], *, art: bytes | None = None) -> Sketched:
    made = render.scene(view, names, art=art)
    return Sketched(msgspec.json.encode(made), made.backdrop, made.contents)


def gzipped_backdrop(view: View[Any], *, art: bytes | None = None) -> bytes:
    return gzip.compress(render.backdrop(view, art=art).json, 6)
