"""Commands that shape a game before it starts: its preset, and who plays what."""

from typing import Annotated

from bot.referee.commands.declaring import declare
from bot.referee.commands.options import Option, Suggestions, matching
from bot.referee.commands.request import Request
from bot.referee.game import presets, table_options
from bot.referee.game.loaded import LoadedGame
from bot.referee.lobby import sides
from bot.referee.moderation import hosting
from bot.referee.text.prose import command
from engine.core.lexicon import words_of
from engine.core.words import listed


def _check_preset(game: LoadedGame, name: str) -> None:
    presets.named(game.rules, name)


async def _suggest_presets(request: Request, typed: str) -> Suggestions:
    return matching(((each.name, each.pitch) for each in presets.choosable(await request.rules(None))), typed)


@declare("preset|presets", "preset [NAME]", slash="game preset", for_host=True)
async def preset(
    request: Request,
    name: Annotated[str, Option("Which?", check=_check_preset, suggest=_suggest_presets)] = "",
) -> list[str]:
    """List this game's named ways to play, or choose one before the start."""
    if not name:
        return presets.described((await request.load()).rules)
    async with request.editing() as game:
        chosen = presets.named(game.rules, name)
        # As one word, so that no part of the name is taken for an option.
        hosting.change_options(game, request.caller, f"preset={'-'.join(words_of(chosen.name))}")
        return [f"Preset: {chosen.name}. {chosen.pitch}", *table_options.advice(game.table)]


async def _suggest_sides(request: Request, typed: str) -> Suggestions:
    return matching(((name, "") for name in (*sides.free(await request.load()), sides.ANY)), typed)


@declare("play as", "play as [COLOUR or POWER]", slash="game side")
async def side(
    request: Request,
    name: Annotated[str, Option("Which?", check=sides.named, suggest=_suggest_sides)] = "",
) -> str:
    """Choose your colour, power or side before the start."""
    if name:
        return await request.change(sides.choose, name)
    return " ".join(how_to_choose(await request.load())) or "There is nothing left to choose."


def how_to_choose(game: LoadedGame) -> list[str]:
    if not (free := sides.free(game)) or game.table.logged:
        return []
    return [f"Choose your {game.wording.guide.side} with {command('play as NAME')}. Free: {listed(free)}."]
