"""When mail fails: no clock runs out over a fault of ours, and the host hears of one that lasts."""

from bot.model.letters import MAIL, Invitation, Place
from bot.model.records import DAY, HOUR, LIVE, MINUTE, Chair, Stage, Trouble, TroubleKind
from bot.referee.clocks import waits
from bot.referee.game.loaded import LoadedGame
from bot.referee.letters import addresses, posting, tokens
from bot.referee.referee import Referee
from bot.referee.text.prose import command, who

GRACE = 10 * MINUTE
TELL_HOST_AFTER = HOUR
BENEFIT_OF_DOUBT = 3 * DAY
"""How long a refusal of one address's mail may be taken for our own fault."""

_CANNOT_SEND = (
    "I can't send mail just now. The fault is with my own mailbox, and whoever runs me can see it in my log. "
    "The mail is kept, and no clock runs on a player who hasn't been told of their turn. "
    "If only one player's mail is refused, their clock starts after 3 days, so tell them some other way."
)
_WAYS_OUT = (
    f"Their clock doesn't wait for it. Tell them some other way, {command('extend')} their time, "
    f"or find a {command('substitute')}."
)
_MAY_BE_OURS = "The fault may be with my own mailbox: the bounce is in it, for whoever runs me."


async def cannot_send(referee: Referee, game_id: int) -> None:
    async with referee.edit(game_id) as game:
        if game.is_masked:
            return  # It would tell that the awaited seat is played by mail.
        if game.table.stage in LIVE and await posting.is_first_today(game, f"unsent {game_id}"):
            game.call([game.table.host], _CANNOT_SEND)


async def tell_host_of_refusal(referee: Referee, secret: str, *, blames_address: bool = True) -> None:
    """No clock stops for this, since a player could forge the bounce of their own mail."""
    token = await tokens.first_among(referee, [secret])
    if token is None or token.game is None:
        return
    async with referee.edit(token.game) as game:
        grant = token.grant
        host = game.table.host
        if isinstance(grant, Invitation):
            words = f"The invitation{f' to {grant.name}' if grant.name else ''} couldn't be delivered."
            words += " Check the address." if blames_address else ""
        elif game.is_masked:
            return
        elif isinstance(grant, Place) and grant.person != host and grant.person in game.people:
            name = who(grant.seat) if grant.seat else game.people[grant.person].name
            words = f"My mail to {name} is being refused, so they may not know what is going on."
            words += f" {_WAYS_OUT}" if game.table.stage is Stage.PLAYING else ""
        else:
            return
        if await posting.is_first_today(game, f"bounce {token.game} {token.address}"):
            game.call([host], words if blames_address else f"{words} {_MAY_BE_OURS}")


async def inbox_is_down(referee: Referee, since: float) -> None:
    """An answer may be lying unread, so each mail player's deadline is kept a little way off."""
    for loaded in await addresses.games_by_mail(referee):
        is_news = loaded.now - since >= TELL_HOST_AFTER and not loaded.table.has_trouble(TroubleKind.NO_INBOX)
        if is_news or _running_out(loaded):
            async with referee.edit(loaded.id) as game:
                waits.hold_deadlines(game, _running_out(game), game.now + 2 * GRACE)
                if is_news:
                    game.report_trouble(Trouble(TroubleKind.NO_INBOX))


def _running_out(game: LoadedGame) -> list[Chair]:
    by_mail = [c for c in game.awaited() if c.person and MAIL in game.people[c.person].profile.accounts]
    return [c for c in by_mail if c.wait and c.wait.deadline and c.wait.deadline < game.now + GRACE]


async def inbox_is_up(referee: Referee) -> None:
    for loaded in await addresses.games_by_mail(referee):
        if loaded.table.has_trouble(TroubleKind.NO_INBOX):
            async with referee.edit(loaded.id) as game:
                game.table.clear_trouble(TroubleKind.NO_INBOX)
