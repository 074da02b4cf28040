"""Knowing people, keeping their preferences, and a community's set-up."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, nullcontext
from typing import Any

from msgspec.structs import replace
from sqlalchemy.exc import IntegrityError

from bot.model.records import Address, Admission, Pace, Person, Profile, Setup
from bot.referee.clocks import quiet
from bot.referee.game import table_options
from bot.referee.game.editable import EditableGame
from bot.referee.game.loaded import LoadedGame
from bot.referee.people import digests
from bot.referee.referee import Referee
from bot.referee.text.durations import spell_duration
from bot.referee.text.prose import clean
from bot.store import people
from engine import RULESETS
from engine.core.options import describe, read_options
from engine.core.words import titled

LONGEST_NAME = 32


async def find(referee: Referee, account: Address, near: LoadedGame | None = None) -> Person | None:
    """A game that they are likely to be in may save a query."""
    for person in near.people.values() if near else ():
        if person.profile.accounts.get(account.door) == account.place:
            return person
    return await referee.read(people.find, account)


async def known_to(game: EditableGame, person: int) -> Person:
    """Someone who may no longer be at the table."""
    return game.people.get(person) or await people.get(await game.connect(), person)


async def meet(referee: Referee, account: Address, name: str, near: LoadedGame | None = None) -> Person:
    """The person behind an account, known from now on by this name."""
    name = clean(name, LONGEST_NAME) or "Player"
    if person := await find(referee, account, near):
        if person.name != name:
            await change(referee, person, {"name": name})
        return person
    newcomer = Profile(name=name, accounts={account.door: account.place})
    try:
        async with referee.database.writing() as connection:
            return await people.add(connection, newcomer)
    except IntegrityError:
        return await meet(referee, account, name)  # Another request met them first.


async def change(
    referee: Referee, person: Person, changes: Mapping[str, Any], *, within: EditableGame | None = None
) -> None:
    """Set these fields of the stored profile, and bring `person` up to date."""
    async with nullcontext(await within.connect()) if within else referee.database.writing() as connection:
        stored = await people.get(connection, person.id, lock=True)
        stored.profile = replace(stored.profile, **changes)
        await people.save(connection, stored)
    person.profile = stored.profile
    if within:
        within.people[person.id] = person


def describe_profile(profile: Profile) -> list[str]:
    pings = f"in private ({titled(profile.direct)})" if profile.direct else "at the table"
    reactions = "answered for me by the usual rule" if profile.delegate else "I choose in each game"
    reminders = f"every {spell_duration(profile.reminders)}" if profile.reminders else "none"
    return [
        f"Time zone: {profile.zone or 'not set, so UTC'}",
        f"Quiet hours: {quiet.spell_quiet_hours(profile.quiet)}",
        f"Pings: {pings}",
        f"Digest: {digests.describe(profile.digest)}",
        f"Reminders where no clock runs: {reminders}",
        f"Reactions in new games: {reactions}",
    ]


async def setup_of(referee: Referee, community: str) -> Setup:
    return await referee.read(people.setup_of, community)


@asynccontextmanager
async def setting_up(referee: Referee, community: str) -> AsyncIterator[Setup]:
    async with referee.database.writing() as connection:
        yield (setup := await people.setup_of(connection, community, lock=True))
        await people.save_setup(connection, community, setup)


def default_options(text: str) -> dict[str, str]:
    """A community's default options. Each applies to the games that have it."""
    given = table_options.split(text, *RULESETS.values())
    table_options.paced(Pace(), given)
    table_options.admitting(Admission(), given)
    for rules in RULESETS.values():
        own = {option.name for option in describe(rules.options)}
        read_options(rules.options, {name: value for name, value in given.items() if name in own})
    return given
