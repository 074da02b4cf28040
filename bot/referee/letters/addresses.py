"""Whose a mail address is: meeting its owner, linking it, and leaving it alone again."""

import unicodedata

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.letters import MAIL, Link, Spent, Token
from bot.model.records import UNFINISHED, Address, Person, Profile, Stage
from bot.referee.clocks import absence, waits
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import LoadedGame
from bot.referee.letters.tokens import check_fresh
from bot.referee.lobby import seating
from bot.referee.people.profiles import LONGEST_NAME
from bot.referee.referee import Referee
from bot.referee.text.prose import Declined, clean, named, who
from bot.store import games, mail, people


async def is_stopped(referee: Referee, address: str) -> bool:
    return await referee.read(mail.is_stopped, address)


async def games_by_mail(referee: Referee) -> list[LoadedGame]:
    return await referee.load_many(await referee.read(mail.games_by_mail))


def safe_name(name: str, address: str) -> str:
    """The name as other players may see it, or "" if it would give an address away."""
    plain = unicodedata.normalize("NFKC", clean(name, 300)).casefold()
    domain = address.partition("@")[2]
    return "" if "@" in plain or (domain and domain in plain) else clean(name, LONGEST_NAME)


async def meet(referee: Referee, address: str, *names: str) -> Person:
    async with referee.database.writing() as connection:
        return await _person_at(connection, address, *names)


async def admit(game: EditableGame, address: str, chosen_name: str, *other_names: str) -> Person:
    """Bring the owner of an address to a table. From now on they are told things by mail."""
    connection = await game.connect()
    person = await _person_at(connection, address, chosen_name, *other_names)
    person.profile.name = safe_name(chosen_name, address) or person.name
    person.profile.direct = MAIL
    await people.save(connection, person)
    game.people[person.id] = person
    return person


async def _person_at(connection: AsyncConnection, address: str, *names: str) -> Person:
    """The owner of a confirmed address. A newcomer gets the first of these names that is safe to show."""
    if person := await people.find(connection, Address(MAIL, address)):
        return person
    name = next(filter(None, (safe_name(name, address) for name in names)), "")
    person = await people.add(connection, Profile(name=name, accounts={MAIL: address}, direct=MAIL))
    if not name:
        person.profile.name = f"Player {person.id}"
        await people.save(connection, person)
    return person


async def link(connection: AsyncConnection, token: Token, now: float) -> str:
    assert isinstance(token.grant, Link)
    check_fresh(token, now)
    person = await people.get(connection, token.grant.person)
    if (owner := await people.find(connection, Address(MAIL, token.address))) and owner.id != person.id:
        if len(owner.profile.accounts) == 1 and await games.of_person(connection, owner.id, UNFINISHED):
            raise Declined(f"This address is playing as {owner.name}. Link it when those games are over.")
        await _unlink(connection, owner)
    if person.profile.accounts.get(MAIL) != token.address:
        await _unlink(connection, person)
    person.profile.accounts[MAIL] = token.address
    person.profile.direct = MAIL
    await people.save(connection, person)
    await mail.regrant(connection, token.secret, None, Spent())
    return (
        f"This address is now {person.name}'s. Your turns come here, and you can answer here or at the table."
    )


async def unlink(referee: Referee, person: Person) -> str:
    async with referee.database.writing() as connection:
        stored = await people.get(connection, person.id)
        if MAIL not in stored.profile.accounts:
            raise Declined("You have no linked address.")
        await _unlink(connection, stored)
    person.profile = stored.profile
    await _ask_again(referee, person)
    return "Your address is unlinked, and replies to its old mails do nothing."


async def _unlink(connection: AsyncConnection, person: Person) -> None:
    if address := person.profile.accounts.pop(MAIL, None):
        person.profile.direct = None if person.profile.direct == MAIL else person.profile.direct
        await people.save(connection, person)
        await mail.revoke_all(connection, address)


async def _ask_again(referee: Referee, person: Person) -> None:
    """A notice still on its way to the old address would never arrive, so it is sent afresh."""
    for game in await referee.games_of(person, [Stage.PLAYING]):
        async with referee.edit(game.id) as edited:
            if chair := edited.chair_of(person):
                waits.notify_again(chair)


async def stop(referee: Referee, address: str) -> None:
    """Send an address nothing more. The computer keeps warm any seat that was played only from there."""
    async with referee.database.writing() as connection:
        await mail.set_stopped(connection, address, stopped=True)
        person = await people.find(connection, Address(MAIL, address))
    if person and len(person.profile.accounts) > 1:
        await unlink(referee, person)
    elif person:
        for game in await referee.games_of(person, UNFINISHED):
            async with referee.edit(game.id) as edited:
                _step_away(edited, person)


def _step_away(game: EditableGame, person: Person) -> None:
    chair = game.chair_of(person)
    table = game.table
    if chair and table.stage is Stage.LOBBY:
        seating.leave(game, person)
        game.call([table.host], f"{named(person)} has stopped their mail, and leaves the game.")
    elif chair and chair in game.people_playing():
        why = "has stepped away" if game.is_masked else "has stopped their mail"
        absence.step_away(game, chair, f"{who(chair.seat)} {why}.")


async def unstop(referee: Referee, address: str) -> None:
    async with referee.database.writing() as connection:
        await mail.set_stopped(connection, address, stopped=False)
        person = await people.find(connection, Address(MAIL, address))
    for game in await referee.games_of(person, [Stage.PLAYING, Stage.PUT_AWAY]) if person else ():
        async with referee.edit(game.id) as edited:
            if person and (chair := edited.chair_of(person)):
                absence.heard_from(edited, chair)
