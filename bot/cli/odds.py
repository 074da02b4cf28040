"""`brink odds`: the chances in one battle."""

import json
from typing import Annotated

import typer

from bot.cli.files import FIRST_GAME, GameOption, JsonFlag, fail, ruleset_named
from engine import Refusal


def odds(
    attackers: Annotated[str, typer.Argument(help="The attacking force, without what stays behind.")],
    defenders: Annotated[str, typer.Argument(help="The defending force.")],
    game: GameOption = FIRST_GAME,
    as_json: JsonFlag = False,
) -> None:
    """Give the chances in one battle."""
    try:
        chances = ruleset_named(game).odds(attackers, defenders)
    except Refusal as refusal:
        fail(str(refusal))
    typer.echo(json.dumps(dict(chances.figures)) if as_json else chances.text)
