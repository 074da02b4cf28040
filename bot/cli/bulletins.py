"""What competitions have had to tell someone at the terminal since they were last here."""

from bot.cli.choosing import TERMINAL
from bot.model.notices import Bulletin
from bot.model.records import Person
from bot.referee.outbox.delivery import Delivery
from bot.referee.outbox.parcels import Parcel
from bot.referee.referee import Referee


class _Reader:
    def __init__(self) -> None:
        self.lines: list[str] = []

    async def deliver(self, parcel: Parcel) -> None:
        if isinstance(parcel.notice, Bulletin) and parcel.competition:
            title = f"“{parcel.competition.record.title}”"
            first, *rest = parcel.notice.lines
            self.lines += [first if title in first else f"{title}: {first}", *rest]


async def take(referee: Referee, person: Person) -> list[str]:
    reader = _Reader()
    delivery = Delivery(referee, {TERMINAL: reader})
    for lane in await delivery.bulletin_lanes_of(person):
        await delivery.clear_lane(lane)
    return reader.lines
