"""A real `brink play --web`, and Chromium looking at it."""

import asyncio
import os
import re
import shutil
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import async_playwright, expect

CHROMIUM = shutil.which("chromium")
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 30_000

_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
]
_ROOT = Path(__file__).parents[2]

expect.set_options(timeout=PATIENCE_MS)


class Host:
    """The process, with its database in `folder`. `links` has each player's by name, and `spectators`."""

    def __init__(self, folder):
        self.folder = folder
        self.links = {}
        self.process = None

    async def start(self, *arguments, position=None):
        if position:
            (self.folder / "position.toml").write_text(position, encoding="utf-8")
            arguments = (*arguments, "--position", "position.toml")
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "bot.cli", "play", "--web", "--no-browser", "--name", "Ann"),
            *("--port", str(self.port), *arguments),
            cwd=self.folder,
            env=os.environ | {"DATABASE_URL": f"sqlite:///{self.folder}/brink.db", "PYTHONPATH": str(_ROOT)},
            stdout=asyncio.subprocess.PIPE,
        )
        async for line in self.process.stdout:
            if found := re.match(r"(?:For )?(.+?)(?:'s board)?: (http\S+)", line.decode()):
                self.links[found[1]] = found[2]
                if found[1] == "spectators":
                    return
        raise AssertionError("brink play --web has stopped before printing its links.")

    @property
    def port(self):
        return urlsplit(self.links["spectators"]).port if self.links else 0

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()


class Visitor:
    """Someone at a page, with cookies of their own. `errors` has what its console has complained of."""

    def __init__(self, page, *, is_touch):
        self.page = page
        self.is_touch = is_touch
        self.errors = []
        self.sheet = page.locator(".pane:visible")
        page.on("console", self._hear)
        page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _hear(self, said):
        if said.type == "error":
            self.errors.append(f"{said.text} {said.location['url']}")

    async def settle(self):
        await expect(
            self.page.locator("body:not(.acting, .settling) #board[data-still=true]")
        ).to_be_visible()

    async def tap(self, place):
        """On the spot where its token is drawn, as a finger would."""
        await self.settle()
        token = self.page.locator(f'[data-place="{place}"]')
        if not await self._is_in_sight(token):
            await self.click(self.page.get_by_role("button", name="Show all of the board"))
            await self.settle()
        await self.touch(token)

    async def touch(self, locator):
        box = await locator.bounding_box()
        spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        await (self.page.touchscreen.tap if self.is_touch else self.page.mouse.click)(*spot)

    async def _is_in_sight(self, token):
        return await token.evaluate(
            """(token) => {
              const { x, y, width, height } = token.getBoundingClientRect();
              const above = document.elementFromPoint(x + width / 2, y + height / 2);
              return Boolean(above?.closest(".board-stage"));
            }"""
        )

    async def click(self, locator):
        await (locator.tap() if self.is_touch else locator.click())

    def button(self, label):
        """The first in the sheet whose name begins so."""
        return self.sheet.get_by_role("button", name=re.compile(f"^{re.escape(label)}")).first

    async def press(self, label):
        await self.click(self.button(label))

    async def unfold(self, summary):
        await self.click(self.sheet.locator("summary", has_text=summary).first)

    async def open_tab(self, label):
        await self.click(self.page.locator(".tab", has_text=label))

    async def is_asked(self, words):
        await expect(self.sheet.locator("h2, h3").filter(has_text=words).first).to_be_visible()

    async def reads(self, words):
        await expect(self.sheet).to_contain_text(words)

    async def finds(self, place, words):
        """As a screen reader would read that place out."""
        token = self.page.locator(f'[data-place="{place}"]')
        await expect(token).to_have_attribute("aria-label", re.compile(words))

    async def lit(self):
        return await self.page.locator(".board-place.lit").evaluate_all(
            "all => all.map(e => e.dataset.place)"
        )

    async def photograph(self, name, *, is_settled=True):
        """Into the folder that SCREENSHOTS names, if it is set."""
        if folder := os.environ.get("SCREENSHOTS"):
            if is_settled:
                await self.settle()
            await self.page.screenshot(path=f"{folder}/{name}-{'phone' if self.is_touch else 'desktop'}.png")


class Browser:
    def __init__(self, chromium):
        self.chromium = chromium
        self.visitors = []

    async def open(self, link, screen, *, ready="#board[data-still=true]"):
        context = await self.chromium.new_context(**screen, reduced_motion="reduce", locale="en-GB")
        context.set_default_timeout(PATIENCE_MS)
        visitor = Visitor(await context.new_page(), is_touch=screen.get("has_touch", False))
        self.visitors.append(visitor)
        await visitor.page.goto(link)
        await visitor.page.wait_for_selector(ready)
        return visitor


@asynccontextmanager
async def chromium():
    """On leaving, it fails if any page's console has had an error."""
    async with async_playwright() as playwright:
        browser = Browser(await playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS))
        try:
            yield browser
        finally:
            errors = [error for visitor in browser.visitors for error in visitor.errors]
            await browser.chromium.close()
            assert not errors, errors
