"""`brink odds`: the chances in one battle."""

import json
from typing import Annotated, Any

import typer

from bot.cli.files import FIRST_GAME, GameOption, JsonFlag, fail, read_position, ruleset_named
from bot.referee.game import table_options
from bot.referee.play.odds import read_question, terms_of, work_out
from engine import Match, Refusal, Ruleset

_SEED = "odds"


def _for_the_calculator(help: str, metavar: str) -> Any:
    return typer.Option(metavar=metavar, help=help, rich_help_panel="In the world war")


def odds(
    attackers: Annotated[str, typer.Argument(help="The attacking force, without what stays behind.")],
    defenders: Annotated[str, typer.Argument(help="The defending force. Either may be a place.")] = "",
    game: GameOption = FIRST_GAME,
    as_json: JsonFlag = False,
    position: Annotated[
        str | None, typer.Option(metavar="FILE", help="A position file, for its game, board and options.")
    ] = None,
    option: Annotated[
        list[str] | None, _for_the_calculator("A table option, such as luck=low.", "NAME=VALUE")
    ] = None,
    rounds: Annotated[int | None, _for_the_calculator("Retreat after this many rounds.", "N")] = None,
    losses: Annotated[str, _for_the_calculator("What the attacker loses first.", "KINDS")] = "",
    defender_losses: Annotated[str, _for_the_calculator("What the defender loses first.", "KINDS")] = "",
    bombard: Annotated[str, _for_the_calculator("The ships that bombard.", "FORCE")] = "",
    terms: Annotated[str, _for_the_calculator("Such as: keeping one, tactical nuke.", "WORDS")] = "",
) -> None:
    """Give the chances in one battle."""
    if position and option:
        fail("A position file has its own options, so leave --option out.")
    terms = terms_of(rounds, losses, defender_losses, bombard, terms)
    try:
        match = read_position(position, _SEED).match if position else _opening(ruleset_named(game), option)
        rules = match.rules
        if position or terms or rules.calculator or not defenders:
            battle = read_question(rules, f"{attackers} vs {defenders}" if defenders else attackers, terms)
            chances = work_out(rules, battle, match.unfogged().view())
        else:
            chances = rules.odds(attackers, defenders)
    except Refusal as refusal:
        fail(str(refusal))
    figures = {**chances.figures, **chances.details} or {"text": chances.text}
    typer.echo(json.dumps(figures) if as_json else chances.text)


def _opening(rules: Ruleset[Any], options: list[str] | None) -> Match:
    if options and not rules.calculator:
        fail(f"No option changes the odds in {rules.title}.")
    given = table_options.split(" ".join(options or ()), rules)
    return Match.start(rules, rules.players[0], _SEED, given).match
