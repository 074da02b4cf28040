"""Links to the web page."""

from bot.referee.commands.declaring import declare
from bot.referee.commands.request import Request
from bot.referee.lobby.board_choice import OPERATOR
from bot.referee.people import links
from bot.referee.text.prose import Declined, command

_NO_PAGE = "Whoever runs me hasn't set up the web page."
_PLAY_WEB = " At this machine, `brink play --web` opens one."


@declare("web link|open the board", slow=True)
async def web_link(request: Request) -> str:
    """Your private link to the board in a browser, and the spectators' link."""
    referee = request.referee
    if referee.site is None:
        raise Declined(_NO_PAGE + (_PLAY_WEB if await request.community() == OPERATOR else ""))
    game = await request.load()
    own = await links.seat_link(referee, game, request.person)
    public = await links.spectators_link(referee, game)
    if not (own or public):
        raise Declined("You have no seat in this game, and spectators' links are turned off here.")
    found = {links.OPEN_THE_BOARD: own, links.WATCH_THE_BOARD: public}
    request.answer.links |= {label: link for label, link in found.items() if link}
    if own:
        return f"Whoever has your own link can play for you. If it gets out, {command('web revoke')} ends it."
    return "Anyone who has this link can watch the game."


@declare("web revoke|revoke links|revoke my links")
async def web_revoke(request: Request) -> str:
    """End all your private links to this game's page."""
    async with request.editing(even_put_away=True) as game:
        if game.chair_of(request.person) is None:
            raise Declined("You have no seat in this game, and so no private link.")
        return f"{links.revoke(game, request.person)} {command('web link')} makes a new one."
