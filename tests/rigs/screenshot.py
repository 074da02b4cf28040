"""Simulated screenshots of a channel. Needs `simcord[screenshot]` and Chromium; no test does."""

import functools
import shutil
from unittest import mock


async def screenshot(server, channel, viewer, path, *, width=900, height=1100):
    """Save the end of `channel` as `viewer` sees it in simcord's imitation of Discord."""
    from playwright.async_api import BrowserType

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    launch = functools.partialmethod(BrowserType.launch, executable_path=chromium)
    preview = server.env.preview(
        channel, viewers=[viewer.actor], layout="channel", display="fixed", width=width, height=height
    )
    with mock.patch.object(BrowserType, "launch", launch):
        async with preview:
            await preview.screenshot(path, mode="viewport", allow_incomplete=True)
