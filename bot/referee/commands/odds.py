"""The odds of a battle."""

from functools import partial
from typing import Annotated

from bot.referee.commands.declaring import declare
from bot.referee.commands.looking import Rules
from bot.referee.commands.options import Option
from bot.referee.commands.request import Request
from bot.referee.game.loaded import LoadedGame
from bot.referee.play import odds
from bot.referee.text.prose import Declined


def _check_battle(game: LoadedGame, text: str) -> None:
    odds.read_question(game.rules, text)


@declare("odds", "odds ATTACKERS vs DEFENDERS", slow=True, as_it_stood=True)
async def chances(
    request: Request,
    attackers: Annotated[
        str,
        Option(
            "The place to attack from, or the attacking force without what stays behind", check=_check_battle
        ),
    ],
    defenders: Annotated[str, Option("The place to attack, or the defending force")] = "",
    game: Rules = None,
    rounds: Annotated[int | None, Option("World war: retreat after this many rounds", int)] = None,
    losses: Annotated[str, Option("World war: what the attacker loses first, like tank, infantry")] = "",
    defender_losses: Annotated[str, Option("World war: what the defender loses first, like bomber")] = "",
    bombard: Annotated[str, Option("World war: ships that bombard, like 1 battleship, 1 cruiser")] = "",
    terms: Annotated[
        str, Option("World war: keeping one, until 3 left, tactical nuke, knowing jet fighters, low luck")
    ] = "",
) -> list[str]:
    """The chances in one battle, between two places or two forces."""
    rules = await request.rules(game)
    text = f"{attackers} vs {defenders}" if defenders else attackers
    battle = odds.read_question(rules, text, odds.terms_of(rounds, losses, defender_losses, bombard, terms))
    here = await request.load_if_any()
    state = here.state if here and here.rules is rules and here.has_match else None
    if state is None and odds.needs_a_board(rules, battle):
        raise Declined("The odds at a place need a board. Ask in a game under way, or write the forces out.")
    seat = here.seat_of(request.person) if here and state else None
    job = partial(odds.answer, rules.id, battle, state, seat, rules.board_data)
    return (await request.referee.workers.slow.run(request.person.id, job)).splitlines()
