"""Delivering what a competition has put in the outbox, and taking note of what came of it."""

from bot.model.competitions import Progress
from bot.model.notices import Bulletin, CompetitionNotice, Result, ThreadWanted
from bot.model.records import Address
from bot.referee.competitions import loaded, starting
from bot.referee.outbox.parcels import FEW_TRIES, Courier, Parcel, Receipt, Undeliverable
from bot.referee.referee import NoRoom, Referee
from bot.referee.text.durations import spell_duration
from bot.store.outbox import Claimed


async def send(referee: Referee, courier: Courier, row: Claimed, notice: CompetitionNotice) -> None:
    """What follows from a receipt can be done twice, so it needn't share the outbox's transaction."""
    to = row.envelope.to
    competition = await loaded.load(referee, notice.competition)
    person = competition.people.get(row.envelope.person or 0)
    if row.envelope.person and not (person and person.profile.accounts.get(to.door) == to.place):
        raise Undeliverable("that address is no longer in use", lasting=True)
    played = competition.record.fixture(notice.fixture).game if isinstance(notice, Result) else None
    game = await referee.load(played) if played else None
    waited = referee.clock() - row.ripe_at
    parcel = Parcel(row.id, to, notice, person, game, row.attempts, waited, competition=competition)
    try:
        if isinstance(notice, ThreadWanted):
            await _open_table(referee, courier, parcel, competition, notice.fixture)
        elif (receipt := await courier.deliver(parcel)) and receipt.door_notes:
            async with loaded.edit(referee, competition.id) as edited:
                edited.keep_door_notes(receipt.door_notes)
    except Undeliverable as fault:
        if fault.lasting or (fault.barred and row.attempts == FEW_TRIES):
            await _find_another_way(referee, row, notice, str(fault))
        raise


async def _find_another_way(referee: Referee, row: Claimed, notice: CompetitionNotice, reason: str) -> None:
    """Nobody is dropped because their messages are closed, and the organiser hears what holds games up."""
    person = row.envelope.person
    if isinstance(notice, Bulletin) and notice.asks_check_in and person:
        async with loaded.edit(referee, notice.competition) as competition:
            home = competition.record.home
            if home and home.door in competition.people[person].profile.accounts:
                competition.send(notice, home)
    elif isinstance(notice, ThreadWanted):
        async with loaded.edit(referee, notice.competition) as competition:
            organiser = competition.record.organiser
            line = (
                f"I can't open a thread for a game of “{competition.record.title}”: {reason}. I keep trying, "
                f"and after {spell_duration(starting.THREAD_PATIENCE)} have it played in private messages."
            )
            for door, place in competition.people[organiser].profile.accounts.items():
                competition.send(
                    Bulletin(competition.id, [line], [organiser]), Address(door, place), person=organiser
                )


async def _open_table(
    referee: Referee, courier: Courier, parcel: Parcel, competition: loaded.LoadedCompetition, fixture: int
) -> None:
    """If no thread can ever be opened, the game is played in private messages."""
    if competition.record.fixture(fixture).progress is not Progress.OPENING:
        return
    try:
        receipt = await courier.deliver(parcel) or Receipt()
    except Undeliverable as fault:
        if not fault.lasting:
            raise
        receipt = Receipt()
    try:
        await starting.start(referee, competition, fixture, receipt.home, receipt.door_notes)
    except NoRoom:
        raise Undeliverable("the server has no room for a game", retry_after=starting.BETWEEN_WAVES) from None
