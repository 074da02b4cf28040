"""Pictures of a game's past: a round's map, a recap's arrows, the replay and the chart."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import render
from bot.referee import past, pictures
from bot.referee.glance import Glance
from bot.referee.referee import Referee
from engine.core.events import Seat
from render import Picture

RECAP, REPLAY, CHART = "recap", "replay", "chart"

# A replay takes seconds, so it has a thread of its own and never holds up a map.
_CUTTING_ROOM = ThreadPoolExecutor(max_workers=1, thread_name_prefix="replay")


def round_in(text: str) -> int | None:
    found = re.fullmatch(r"round\s*([0-9]{1,6})", text.strip(), re.IGNORECASE)
    return int(found[1]) if found else None


async def picture(referee: Referee, glance: Glance, of: str, seat: Seat | None = None) -> Picture:
    """`recap`, `replay`, `chart`, `round 4`, or whatever `pictures.draw` takes. With a `seat` it is private."""
    number = round_in(of)
    if of not in (RECAP, REPLAY, CHART) and number is None:
        return await pictures.draw(glance, of or None, seat=seat)
    async with referee.database.reading() as connection:
        if number is not None:
            views = [await past.round_view(connection, glance, number)]
        elif of == RECAP:
            views = [(await past.recap(connection, glance, seat)).view]
        else:
            views = await past.whole_game(connection, glance)
    if of == REPLAY:
        return await asyncio.get_running_loop().run_in_executor(
            _CUTTING_ROOM, render.replay, views, glance.names
        )
    if of == CHART:
        return await pictures.at_an_easel(lambda: render.chart(views, glance.names))
    return await pictures.draw(glance, view=views[0])
