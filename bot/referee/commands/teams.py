"""Commands for games that are played in teams or sides."""

import asyncio
from functools import partial
from typing import Annotated

from bot.model.records import Stage
from bot.referee import briefing
from bot.referee.clocks import cover
from bot.referee.commands.declaring import declare
from bot.referee.commands.options import Option, Suggestions, matching, player_option
from bot.referee.commands.performing import take_reply
from bot.referee.commands.request import Request
from bot.referee.images.images import DRAFT_OF
from bot.referee.lobby import teaming
from bot.referee.people import teammates
from bot.referee.play import drafts
from bot.referee.play.reading import without_stalling
from bot.referee.text.prose import command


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


@declare("team|teams|team show", slash="team show", slow=True)
async def show_team(request: Request) -> list[str]:
    """Your team: its drafts with their maps, and what you can do together."""
    game = await request.load()
    if game.table.stage is Stage.LOBBY:
        return await join_team(request)
    chair = drafts.team_chair(game, request.caller)
    drafters = (seat for seat in game.match.side(chair.seat) if drafts.has_map(game, game.chair(seat)))
    request.answer.maps += [f"{DRAFT_OF}{seat}" for seat in drafters]
    lines = await asyncio.to_thread(teammates.overview, game, chair)
    return lines if request.door else [*lines, *teammates.how_to(game, chair)]


@declare("team say|tell team|team:", "team say WORDS")
async def tell_team(request: Request, words: Annotated[str, Option("What to say")]) -> str:
    """Speak to your teammates in private."""
    return await request.change(teammates.tell, words)


@declare("team draft", "team draft ORDERS", takes_orders=True)
async def draft(request: Request, text: Annotated[str, Option("Orders, in your own words")]) -> list[str]:
    """Show your teammates a turn, without playing it."""
    async with request.editing() as game:
        chair = await without_stalling(text, partial(drafts.write, game, request.caller, text))
        told = await without_stalling(text, partial(drafts.described, game, chair))
        shown = await teammates.show_draft(game, request.caller, chair)
    return [*told, f"{shown} Nothing is played until you use {command('team play')}."]


@declare("team share")
async def share(request: Request) -> list[str]:
    """Show your teammates what you have ordered or filed in private."""
    async with request.editing() as game:
        chair = drafts.share(game, request.caller)
        return [drafts.headline(chair), await teammates.show_draft(game, request.caller, chair)]


@declare("team play", moves=True)
async def play_draft(request: Request) -> None:
    """Play the draft that you showed your team."""
    async with request.editing() as game:
        take_reply(request.answer, await asyncio.to_thread(drafts.play, game, request.caller))


@declare("team cover", "team cover [TEAMMATE]")
async def ask_for_cover(request: Request, teammate: Annotated[str, player_option("Who?")] = "") -> str:
    """Let a teammate play your turns until you are back."""
    async with request.editing() as game:
        return cover.ask(game, request.caller, game.chair_named(teammate) if teammate else None)
