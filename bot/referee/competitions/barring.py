"""Keeping someone who is forgotten from entering again at once, which would wipe out their losses."""

import hmac
import secrets

from bot.model.competitions import UNFINISHED, Competition
from bot.model.records import DAY, Person
from bot.referee.text.prose import Declined, command, when

BARRED_FOR = 30 * DAY


def bar(record: Competition, person: Person, now: float) -> None:
    record.bar_key = record.bar_key or secrets.token_hex(16)
    record.barred |= dict.fromkeys(_hashes(record, person), now + BARRED_FOR)


def check(record: Competition, person: Person, now: float) -> None:
    until = max((record.barred.get(hashed, 0) for hashed in _hashes(record, person)), default=0)
    if until > now:
        raise Declined(
            f"You left “{record.title}” by {command('forget')}, so you can't enter it again "
            f"until {when(until)}."
        )


def lift_old_bars(record: Competition, now: float) -> None:
    is_unfinished = record.phase in UNFINISHED
    record.barred = {
        hashed: until for hashed, until in record.barred.items() if until > now and is_unfinished
    }


def _hashes(record: Competition, person: Person) -> list[str]:
    """Keyed, so that they match nothing outside this competition."""
    accounts = (f"{door}:{place}" for door, place in person.profile.accounts.items())
    return [hmac.new(record.bar_key.encode(), account.encode(), "sha256").hexdigest() for account in accounts]
