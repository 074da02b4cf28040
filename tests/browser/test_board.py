"""The board by itself in Chromium: fingers, the mouse, the keyboard, and what a screen reader is told."""

import io
from contextlib import asynccontextmanager
from pathlib import Path

import msgspec
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from msgspec.structs import replace
from PIL import Image

import render
from engine.worldwar.state.war import Arrow
from tests.render.test_scene import start
from tests.render.test_worldwar import opening

pytestmark = pytest.mark.long

PHONE = {"viewport": {"width": 360, "height": 480}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1000, "height": 520}}
PAGE = """<!doctype html><meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="stylesheet" href="board/board.css"><link rel="stylesheet" href="page.css">
<div></div><script type="module" src="page.js"></script>"""
SCRIPT = """import { Board } from "./board/board.js";
const get = (name) => fetch(name).then((reply) => reply.json());
window.heard = [];
for (const type of ["place", "draft", "nothing"])
  addEventListener(type, ({ detail }) => heard.push(detail?.name ?? detail?.number ?? type));
window.board = new Board(document.querySelector("div"), () => get("backdrop"));
await board.show(await get("scene"));"""


class Reader:
    def __init__(self, page, fingers):
        self.page = page
        self._fingers = fingers

    async def run(self, script="0"):
        found = await self.page.evaluate(script)
        await self.page.wait_for_selector("[data-still=true]")
        return found

    async def spot(self, name):
        await self.run()
        box = await self.page.locator(f'[data-place="{name}"]').bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def span(self, one="Egypt", other="India"):
        return (await self.spot(other))[0] - (await self.spot(one))[0]

    async def heard(self):
        return await self.run("heard.splice(0)")

    async def picture(self):
        await self.run()
        return Image.open(io.BytesIO(await self.page.screenshot())).convert("RGB")

    async def slide(self, *grips):
        """Each grip is where all the fingers are."""
        for step, grip in enumerate([*grips, []]):
            kind = {0: "touchStart", len(grips): "touchEnd"}.get(step, "touchMove")
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(grip)]
            await self._fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@asynccontextmanager
async def showing(browser, view, device, **changes):
    files = {
        "": (PAGE.encode(), "text/html"),
        "page.js": (SCRIPT.encode(), "text/javascript"),
        "page.css": (b"body { margin: 0 } .board { height: 100vh }", "text/css"),
        "scene": (msgspec.json.encode(replace(render.scene(view, {}), **changes)), "application/json"),
        "backdrop": (render.backdrop(view).json, "application/json"),
        "favicon.ico": (b"", "image/x-icon"),
    }

    async def serve(request):
        body, kind = files[request.match_info["name"]]
        return web.Response(
            body=body, content_type=kind, headers={"Content-Security-Policy": "default-src 'self'"}
        )

    app = web.Application()
    app.router.add_static("/board", Path("bot/web/static/board"))
    app.router.add_get("/{name:[^/]*}", serve)
    async with TestServer(app) as server:
        page = (await browser.open(str(server.make_url("/")), device, ready="[data-still=true]")).page
        await page.emulate_media(reduced_motion="no-preference")
        yield Reader(page, await page.context.new_cdp_session(page))


async def test_fingers_tap_pinch_and_drag_round_the_world(browser):
    async with showing(browser, start("classic", setup="quick").view(), PHONE) as reader:
        tap = reader.page.touchscreen.tap
        x, y = await reader.spot("Madagascar")
        await tap(x + 14, y + 8)
        await tap(180, 20)
        assert await reader.heard() == ["Madagascar", "nothing"]

        whole = await reader.span()
        await reader.slide(*([(180 - half, 240), (180 + half, 240)] for half in (30, 45, 60, 90)))
        assert await reader.span() == pytest.approx(3 * whole, rel=0.05)
        x, _ = await reader.spot("Egypt")
        await reader.slide([(200, 240)], [(170, 240)], [(120, 240)])
        assert (await reader.spot("Egypt"))[0] == pytest.approx(x - 80, abs=1)
        assert await reader.heard() == []

        await reader.run("board.light({Alaska: '64%'}); board.fit(['Kamchatka', 'Alaska'])")
        assert 0 < (await reader.spot("Kamchatka"))[0] < (await reader.spot("Alaska"))[0] < 360
        await reader.page.get_by_text("64%").tap()
        assert await reader.heard() == ["Alaska"]

        await reader.run("board.fit(['Siberia', 'Eastern Australia'])")
        buttons = await reader.page.locator(".board-zoom").bounding_box()
        assert (await reader.spot("Eastern Australia"))[1] < buttons["y"] - 20


async def test_the_mouse_and_the_keyboard_reach_every_place_and_a_reader_hears_what_is_there(browser):
    view = start("classic", setup="quick").view()
    async with showing(browser, view, DESKTOP, contents={"Siam": "<b>Red</b>, 3 armies"}) as reader:
        page = reader.page
        whole = await reader.span()
        at = await reader.spot("Egypt")
        await page.mouse.dblclick(*at)
        assert await reader.heard() == ["Egypt"]
        assert await reader.span() == pytest.approx(1.8 * whole, rel=0.01)
        async with page.expect_console_message():
            await page.evaluate("addEventListener('wheel', () => console.log('turned'))")
            await page.mouse.wheel(0, -200)
        assert await reader.span() > 2.5 * whole
        assert await reader.spot("Egypt") == pytest.approx(at, abs=3)

        for key in "ArrowDown", "Enter", "Escape":
            await page.keyboard.press(key)
        heard, escaped = await reader.heard()
        assert heard in ("East Africa", "Congo")
        assert escaped == "nothing"

        await reader.run("board.light({Siam: '<i>9%</i>'}); board.focus('Siam')")
        assert 0 < (await reader.spot("Siam"))[0] < 1000
        siam = page.get_by_role("button", name="Siam. Can be chosen. <i>9%</i>. <b>Red</b>, 3 armies")
        assert await siam.inner_text() == "<i>9%</i>"
        await page.keyboard.press("0")
        assert await reader.span() == pytest.approx(whole)

        assert await page.evaluate(UNREACHED) == []


UNREACHED = """() => {
  const places = [...document.querySelectorAll("[data-place]")];
  const reached = new Set([places[0]]);
  for (const place of reached)
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]) {
      place.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      reached.add(document.activeElement);
    }
  return places.filter((place) => !reached.has(place)).map((place) => place.dataset.place);
}"""


async def test_the_world_war_is_painted_lit_and_has_its_drafts_to_tap(browser):
    view = opening()
    view.visible.war.turn.arrows.append(Arrow("attack", ("Poland", "East Poland"), {"tank": 1}))
    async with showing(browser, view, DESKTOP) as reader:
        await reader.run("board.fit(['Poland', 'Russia'])")
        x, y = await reader.spot("Russia")

        async def ground():
            _, colour = max((await reader.picture()).crop((x - 70, y - 70, x + 70, y + 70)).getcolors(20_000))
            return colour

        bright = await ground()
        assert "#" + bytes(bright).hex() == render.scene(view, {}).fills["Russia"]
        await reader.run("board.light({Poland: ''})")
        assert sum(await ground()) < 0.6 * sum(bright)
        await reader.page.get_by_role("button", name="Drafted move 1: Poland to East Poland").click()
        assert await reader.heard() == [1]
        assert await reader.page.evaluate(UNREACHED) == []
