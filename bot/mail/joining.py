"""The round trips: accepting an invitation, linking an address, and creating a game."""

import asyncio
from collections.abc import Sequence

from bot.mail import assent, invitations, picking, stock_text
from bot.mail.incoming import Incoming
from bot.mail.reading import read_message
from bot.mail.settings import MailSettings
from bot.model.letters import MAIL, Content, Creation, Invitation, Link, Place, Token
from bot.model.records import Person, Profile, Setup, Table
from bot.referee import briefing
from bot.referee.boards import showing
from bot.referee.commands.lobby import how_to_choose
from bot.referee.game import how_to_play, presets, table_options
from bot.referee.game.loaded import LoadedGame
from bot.referee.letters import addresses, posting, tokens
from bot.referee.lobby import board_choice, seating, tables
from bot.referee.referee import Referee
from bot.referee.text.prose import Declined, command, order_text
from engine import RULESETS
from engine.core.words import listed

_HOSTING = (
    f"The table is yours, and you have a seat. Fill it with {order_text('invite ada@example.org')} and "
    f"{command('add computer')}, then {command('start')}. {command('help host')} has the rest."
)


def _for_host(game: LoadedGame) -> list[str]:
    rules = [
        briefing.options(game)[0],
        f"You can switch to any of these, and {command('options')} has the rest:",
    ]
    return [
        _HOSTING,
        *rules,
        *presets.described(game.rules),
        *showing.how_to_choose(game),
        *how_to_choose(game),
        *how_to_play.at(game.table),
    ]


def how_to_create() -> list[str]:
    example = order_text(f"new game {next(iter(RULESETS))} turn_clock=1d")
    return [f"To create one, write a line such as {example}. The games are {listed(RULESETS)}."]


async def _table(referee: Referee, host: Person, lines: Sequence[str]) -> Table:
    asked = picking.NEW_GAME.fullmatch(lines[0])
    assert asked is not None
    if not asked["game"]:
        raise Declined(f"Say which game. {how_to_create()[0]}")
    title = next((found["title"] for found in map(picking.TITLE.fullmatch, lines) if found), "")
    rules = table_options.rules_named(asked["game"])
    table = tables.new_table(host, MAIL, Setup(), rules, title=title, options=asked["options"], preset="")
    await referee.read(board_choice.settle, table)
    return table


def _require_creator(settings: MailSettings, address: str) -> None:
    if not settings.may_create(address):
        raise Declined("This address may not create games here. Whoever runs this bot chooses who may.")


async def ask_to_create(incoming: Incoming, settings: MailSettings, lines: Sequence[str]) -> None:
    address = invitations.read_address(incoming.address)
    _require_creator(settings, address)
    table = await _table(incoming.referee, Person(0, Profile(name="")), lines)
    content = Content(
        headline=f"Create a game of {RULESETS[table.game].title}?",
        understood=list(lines),
        lines=[
            f"If you asked for this, reply {order_text('confirm')}, "
            f"or {order_text('confirm as Ada')} to choose "
            "the name that other players see. If you didn't, do nothing."
        ],
        replies=["confirm"],
        answers=incoming.letter.message_id,
    )
    await posting.ask(incoming.referee, address, address, Creation(list(lines)), content, incoming.key)


async def confirm(incoming: Incoming, token: Token, settings: MailSettings) -> None:
    letter = incoming.letter
    grant = token.grant
    referee = incoming.referee
    message = await asyncio.to_thread(read_message, letter)
    consent = assent.consent_in(message.lines)
    if consent is None:
        word = "join" if isinstance(grant, Invitation) else "confirm"
        nudge = f"Nothing was done. To go ahead, reply with {order_text(word)} on a line by itself."
        return await incoming.answer(Content(refused=[nudge], replies=[word]))
    # Many mail programs give the start of the address as its owner's name.
    usual_name = "" if letter.sender_name == token.address.partition("@")[0] else letter.sender_name
    usual_name = usual_name if letter.sender == token.address else ""
    name = consent.name
    # Only a host can start, so a guest's "let's start" is just eagerness.
    others = assent.with_start(consent.rest) if isinstance(grant, Creation) else consent.rest
    rest = (await asyncio.to_thread(picking.pick_from, others)).orders
    if isinstance(grant, Link):
        await incoming.link(token)
    elif isinstance(grant, Creation):
        _require_creator(settings, token.address)
        tokens.check_fresh(token, referee.clock())
        host = await addresses.meet(referee, token.address, name, usual_name)
        async with referee.create(await _table(referee, host, grant.lines), incoming.key) as game:
            seating.join(game, host)
            await tokens.give_place(game, token, Place(host.id))
            asked = [line for line in grant.lines[1:] if not picking.TITLE.fullmatch(line)]
            await incoming.perform(game, host, "\n".join([*asked, *rest]), Content(lines=_for_host(game)))
    else:
        assert token.game is not None
        async with referee.edit_for_player(token.game, incoming.key) as game:
            person, said = await invitations.accept(game, token, name, usual_name)
            known_as = f"{stock_text.KNOWN_AS} {person.name}. {order_text('settings name Ada')} changes that."
            if game.is_masked:
                known_as = "This game is anonymous, so the others learn your name only when it is over."
            # A substitute finds how to play among the seat's notes.
            welcome = (
                [] if person.id in game.table.sat else [*how_to_choose(game), *how_to_play.at(game.table)]
            )
            await incoming.perform(game, person, "\n".join(rest), Content(lines=[said, known_as, *welcome]))
    return None
