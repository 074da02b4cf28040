"""Draw the README's picture of a turn: the real bot, in simcord's imitation of Discord.

    python -m scripts.readme_picture

It needs `pip install "simcord[screenshot]"`, and `chromium` on the path.
"""

import asyncio
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from discord.utils import utcnow
from PIL import Image, ImageDraw, ImageFont

from engine.nuclear.demo import DEMO
from tests.discord.room import war_room
from tests.rigs.screenshot import screenshot

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "discord.png"
LABEL = "Simulated: Brink's real messages, in an imitation of Discord"
WIDTH = 760
HEIGHT = 1105
LABEL_HEIGHT = 34


async def _take(folder: Path) -> Path:
    """Ann's ping, and the panel that its Play button opens."""
    position = tomllib.loads(DEMO.position)
    async with war_room(folder) as room:
        room.clock.now = utcnow().timestamp()
        room.server.env.backend.bot_user.name = "Brink"
        players = room.server.members[: len(position["players"])]
        thread = await room.start_at(position, *players, title="Cold War")
        await room.ann.press(room.ann.latest(thread, button="Play"), "Play")
        await screenshot(room.server, thread, room.ann, folder / "turn.png", width=WIDTH, height=HEIGHT)
    return folder / "turn.png"


def _labelled(shot: Image.Image) -> Image.Image:
    picture = Image.new("RGB", (shot.width, shot.height + LABEL_HEIGHT), "#f0b232")
    picture.paste(shot, (0, LABEL_HEIGHT))
    middle = (shot.width / 2, LABEL_HEIGHT / 2)
    ImageDraw.Draw(picture).text(middle, LABEL, "black", ImageFont.load_default(18), anchor="mm")
    return picture


def main() -> None:
    with TemporaryDirectory(prefix="brink-") as folder, Image.open(asyncio.run(_take(Path(folder)))) as shot:
        _labelled(shot).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
