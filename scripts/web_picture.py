"""Take the README's picture of the page: `brink play --web` in Chromium, at a desktop's size and a phone's.

    python -m scripts.web_picture

It needs `chromium` on the path.
"""

import asyncio
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageDraw

from engine.nuclear.demo import DEMO
from tests.rigs.browser import DESKTOP, PHONE, Host, chromium

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "web.png"
HEIGHT = 720
GAP = 24
CORNER = 18


async def _shot(visitor: Any) -> Image.Image:
    await visitor.settle()
    return Image.open(BytesIO(await visitor.page.screenshot()))


async def _take(host: Any) -> list[Image.Image]:
    """The whole board at the start of a turn, and an attack being aimed."""
    await host.start(position=DEMO.position)
    async with chromium() as browser:
        desktop = await browser.open(
            host.links["Ann"], DESKTOP | {"viewport": {"width": 1360, "height": HEIGHT}}
        )
        phone = await browser.open(host.links["Ann"], PHONE | {"viewport": {"width": 360, "height": HEIGHT}})
        await desktop.press("Fire")
        await desktop.is_asked("Attack")
        await phone.tap("North Africa")
        await phone.is_asked("Attack which territory?")
        await desktop.page.wait_for_selector("#ticker:empty")
        await desktop.page.mouse.move(0, 0)
        return [await _shot(desktop), await _shot(phone)]


def _side_by_side(shots: list[Image.Image]) -> Image.Image:
    picture = Image.new("RGBA", (sum(shot.width + GAP for shot in shots) - GAP, HEIGHT))
    left = 0
    for shot in shots:
        rounded = Image.new("L", shot.size)
        ImageDraw.Draw(rounded).rounded_rectangle((0, 0, shot.width - 1, HEIGHT - 1), CORNER, fill=255)
        picture.paste(shot, (left, 0), rounded)
        left += shot.width + GAP
    return picture


async def _main(folder: Path) -> None:
    host = Host(folder)
    try:
        shots = await _take(host)
    finally:
        await host.kill()
    _side_by_side(shots).save(PICTURE, optimize=True)


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        asyncio.run(_main(Path(name)))
