"""Looking at boards, and choosing one. Adding and removing them is for doors that take files."""

from typing import Annotated

from bot.referee.boards import showing
from bot.referee.commands.declaring import declare
from bot.referee.commands.options import Option, Suggestions, matching
from bot.referee.commands.request import Request
from bot.referee.lobby import board_choice
from bot.referee.text.prose import Declined, command


async def suggest_boards(request: Request, typed: str) -> Suggestions:
    return matching(await request.referee.read(board_choice.offers, await request.community()), typed)


async def suggest_uploaded(request: Request, typed: str) -> Suggestions:
    uploaded = await request.referee.read(board_choice.uploaded_to, await request.community())
    return matching(((each.name, each.about.label.title) for each in uploaded), typed)


async def _suggest_any(request: Request, typed: str) -> Suggestions:
    return (dict(await suggest_uploaded(request, typed)) | dict(await suggest_boards(request, typed))).items()


@declare("boards|boards list|list boards", slash="boards list", slow=True, pages=())
async def list_boards(request: Request) -> list[str]:
    """The boards that a game here can be played on."""
    return [
        *await showing.listing(request.referee, await request.community()),
        f"{command('boards show NAME')} draws one, and {command('boards choose NAME')} picks it in a lobby.",
    ]


@declare("boards show", "boards show [NAME]", slow=True, shareable=True)
async def show_board(
    request: Request,
    name: Annotated[str, Option("Which? Leave it out for this game's", suggest=_suggest_any)] = "",
) -> list[str]:
    """Draw a board, with its bonuses and its author."""
    referee = request.referee
    if name:
        choice = await referee.read(board_choice.find, await request.community(), name)
        lines, picture = await showing.shown(referee, choice, request.person.id)
    elif game := await request.load_if_any():
        lines, picture = await showing.of_game(referee, game, request.person.id)
    else:
        raise Declined(f"Say which board. {command('boards')} lists them.")
    request.answer.pictures.append(picture)
    return lines


@declare("boards choose", "boards choose NAME", for_host=True)
async def choose_board(
    request: Request, name: Annotated[str, Option("Which?", suggest=suggest_boards)]
) -> str:
    """Choose the board, before the start."""
    return await request.change(board_choice.choose, name)
