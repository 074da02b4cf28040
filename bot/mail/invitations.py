"""Asking an address to a table, or to be linked. Addresses appear only in answers to whoever gave them."""

import re
from typing import Annotated

from bot.model.letters import Content, Contest, Invitation, Link, Place, Token
from bot.model.records import Chair, Person, Stage
from bot.referee import briefing
from bot.referee.commands.declaring import declare
from bot.referee.commands.naming_competitions import NUMBER, Which, meant
from bot.referee.commands.options import Option, Syntax, player_option
from bot.referee.commands.request import Request
from bot.referee.competitions import describing
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import Caller, LoadedGame
from bot.referee.letters import addresses, posting, tokens
from bot.referee.lobby import seating, tables
from bot.referee.moderation import offers, votes
from bot.referee.people import profiles
from bot.referee.referee import Referee
from bot.referee.text.prose import Declined, command, named, order_text, who
from engine.core.words import excerpt, titled

NO_MAIL = "This bot has no mailbox. Whoever runs it can give it one: see docs/mail.md."

_ADDRESS = re.compile(r"[\w.!$%&'*+/=?^`{|}~-]{1,64}@(?:[^\W_][\w-]{0,62}\.)+[^\W_][\w-]{1,62}")
_GUEST = Syntax(
    r"(?P<address>\S+)(?: <mailto:\S+>)?(?: as (?P<name>.+?))?(?: for (?P<seat>.+))?",
    otherwise="Invite one address at a time.",
    instead="invite ada@example.org as Ada",
)


async def note_mailbox(referee: Referee, *, in_use: bool) -> None:
    await referee.remember("mailbox", "in use" if in_use else "")


async def _require_mailbox(request: Request) -> None:
    has_mail = await request.referee.fact("mailbox") if request.has_mail is None else request.has_mail
    if not has_mail:
        raise Declined(NO_MAIL)


def read_address(text: str) -> str:
    address = text.strip().strip("<>").lower().removeprefix("mailto:")
    if len(address) > 254 or not _ADDRESS.fullmatch(address) or re.search(r"=\?|^\.|\.[.@]", address):
        raise Declined(f"{order_text(excerpt(text))} isn't a mail address. Write it like ada@example.org.")
    return address


@declare("invite", "invite ADDRESS [as NAME]", slash="mail invite", syntax=_GUEST, for_host=True)
async def invite_command(
    request: Request,
    address: Annotated[str, Option("Their address, which other players never see", read_address)],
    name: Annotated[str, Option("What to call them at the table")] = "",
    seat: Annotated[str, player_option("Once the game has started: the seat that they would take over")] = "",
) -> str:
    """Ask someone to play by mail."""
    await _require_mailbox(request)
    async with request.editing() as game:
        return await invite(game, request.caller, address, name, game.chair_named(seat) if seat else None)


async def invite(
    game: EditableGame, caller: Caller, address: str, name: str = "", chair: Chair | None = None
) -> str:
    """Ask an address to join, or to take over a chair. The host may, and so may that chair's holder."""
    address = read_address(address)
    if chair is None or chair.person != caller.person.id:
        game.require_host(caller)
    _require_place(game, chair)
    if chair:
        offers.check_may_choose(game, caller, chair)
    to = f"take over {titled(chair.seat)} in" if chair else "play"
    ways = f"{order_text('join')}, or {order_text('join as Ada')} to choose the name that they see"
    content = Content(
        headline=f"{named(caller.person)} invites you to {to} {game.rules.title}",
        lines=[
            f"The game is “{game.table.title}”. {game.rules.pitch}",
            "You play by replying to mail, and need no account. Other players never see your address.",
            f"To accept, reply {ways}.",
            "If you do nothing, you will hear no more of this game.",
            *briefing.options(game),
        ],
        replies=["join"],
    )
    seat = chair.seat if chair else ""
    grant = Invitation(caller.person.id, caller.referee, addresses.safe_name(name, address), seat)
    await posting.ask_to_table(game, str(caller.person.id), address, grant, content)
    cost = offers.cost_to(game, caller.person, chair)
    return f"Invited. No seat is theirs until they answer, and you will be told when they do.{cost}"


def _require_place(game: LoadedGame, chair: Chair | None) -> None:
    table = game.table
    if chair is None and table.stage is Stage.PLAYING:
        raise Declined(f"The game has started, so a newcomer needs someone's seat: {command('substitute')}.")
    game.require_stage(Stage.PLAYING if chair else Stage.LOBBY)
    if chair and chair.seat in game.match.state.out:
        raise Declined(f"{who(chair.seat)} is out of the game.")
    if chair is None and len(table.chairs) >= tables.seats_wanted(table)[-1]:
        raise Declined(f"All {len(table.chairs)} seats are taken or reserved.")


async def accept(game: EditableGame, token: Token, chosen_name: str, usual_name: str) -> tuple[Person, str]:
    """Seat whoever answered an invitation. From then on its token is their place at the table."""
    grant = token.grant
    assert isinstance(grant, Invitation)
    tokens.check_fresh(token, game.now)
    person = await addresses.admit(game, token.address, chosen_name, grant.name, usual_name)
    if person.id != game.table.host:
        game.call([game.table.host], f"{named(person)} has accepted an invitation to play by mail.")
    if grant.seat:
        inviter = Caller(await profiles.known_to(game, grant.by), grant.by_referee)
        said = await votes.substitute(game, inviter, game.chair(grant.seat), person, is_willing=True)
    else:
        said = seating.join(game, person, is_invited=True)
    await tokens.give_place(game, token, Place(person.id, grant.seat, logged=game.table.logged))
    return person, said


@declare(
    "tournament invite",
    "tournament invite [NUMBER] ADDRESS [as NAME]",
    syntax=Syntax(
        rf"{NUMBER}(?P<address>\S+@\S+)(?: <mailto:\S+>)?(?: as (?P<name>.+))?",
        otherwise="Invite one address at a time.",
        instead="tournament invite ada@example.org as Ada",
    ),
    apart=True,
)
async def invite_to_compete(
    request: Request,
    address: Annotated[str, Option("Their address, which other players never see", read_address)],
    name: Annotated[str, Option("What to call them")] = "",
    tournament: Which = "",
) -> str:
    """Organiser: ask someone to enter by mail."""
    await _require_mailbox(request)
    competition = await meant(request, tournament, describing.takes_entries)
    competition.require_unfinished()
    if not competition.is_organiser(await request.caller_in(competition.record.community)):
        raise Declined("Only its organiser, or a referee of its server, can invite someone by mail.")
    if competition.terms.role:
        raise Declined("Entrants must have a role in its server, which someone who plays only by mail can't.")
    ways = f"{order_text('enter')}, or {order_text('enter as Ada')} to choose the name that they see"
    team = f" {order_text('enter team Wolves')} founds or joins a team." * (competition.terms.team_size > 1)
    content = Content(
        headline=f"{named(request.person)} invites you to “{competition.record.title}”",
        lines=[
            describing.billing(competition),
            "You play by replying to mail, and need no account. Other players never see your address.",
            f"To take part, reply {ways}.{team} If you do nothing, you will hear no more of it.",
            *describing.rules(competition),
        ],
        competition=competition.id,
    )
    grant = Contest(competition.id, addresses.safe_name(name, address))
    await posting.ask(request.referee, str(request.person.id), address, grant, content, request.key)
    return "Invited. They are in once they answer."


@declare("", slash="mail link")
async def link(
    request: Request,
    address: Annotated[str, Option("Your address, which other players never see", read_address)],
) -> str:
    """Get your turns by e-mail, and answer there or here."""
    await _require_mailbox(request)
    person = request.person
    content = Content(
        headline=f"Link this address to {person.name}?",
        lines=[
            f"{person.name} plays on Brink, and wants their turns sent to this address.",
            f"If that is you, reply {order_text('confirm')}. If not, do nothing.",
        ],
        replies=["confirm"],
    )
    await posting.ask(request.referee, str(person.id), address, Link(person.id), content)
    return "I have written to that address. Reply to the mail to finish linking it."


@declare("", slash="mail unlink")
async def unlink(request: Request) -> str:
    """Forget your e-mail address."""
    return await addresses.unlink(request.referee, request.person)
