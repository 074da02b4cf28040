"""Commands for games that are played in teams or sides."""

from typing import Annotated

from bot.referee import briefing
from bot.referee.commands.declaring import declare
from bot.referee.commands.options import Option, Suggestions, matching
from bot.referee.commands.request import Request
from bot.referee.lobby import teaming


async def _suggest_teams(request: Request, typed: str) -> Suggestions:
    return matching(((name, "") for name in (*teaming.with_room(await request.load()), teaming.ANY)), typed)


@declare("team join|join team", "team join [A or B]")
async def join_team(
    request: Request,
    name: Annotated[str, Option("Which?", check=teaming.named, suggest=_suggest_teams)] = "",
) -> list[str]:
    """Choose your team before the start."""
    if name:
        return [await request.change(teaming.choose, name)]
    game = await request.load()
    teaming.named(game, teaming.ANY)
    return [*briefing.roster(game), *teaming.how_to_choose(game)]
