"""A competition at the club, and short ways to act in it."""

from bot.model.competitions import Phase, Progress, Terms
from bot.model.notices import ThreadWanted
from bot.model.records import DAY, Address
from bot.referee.competitions import advancing, announcing, entering, loaded
from bot.referee.game.table_options import rules_named
from bot.referee.outbox.parcels import Receipt
from tests.referee.club import Postbag, plain

HALL = Address("club", "hall")
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo")


class Porter(Postbag):
    """A courier who opens threads."""

    async def deliver(self, parcel):
        await super().deliver(parcel)
        if isinstance(parcel.notice, ThreadWanted):
            return Receipt(home=Address("club", f"table {parcel.notice.competition}.{parcel.notice.fixture}"))
        return None


class Cup:
    def __init__(self, club, number):
        self.club = club
        self.id = number

    @classmethod
    async def announce(cls, club, *, game="classic", options="", board="", home=HALL, by="Org", **terms):
        """Sign-up lasts a day. There is no check-in unless one is asked for."""
        if not isinstance(club.post, Porter):
            club.post = Porter()
            club.scheduler.delivery.couriers = {"club": club.post}
        terms = Terms(**{"check_in": None, "seeding": "lot", **terms})
        draft = await announcing.draft(
            club.referee,
            (await club.caller(by)).person,
            "club",
            rules_named(game),
            terms,
            title="Cup",
            options=options,
            board=board,
            closes=None if terms.format == "ladder" else club.clock.now + DAY,
        )
        return cls(club, (await announcing.create(club.referee, draft, home=home)).id)

    @classmethod
    async def begun(cls, club, players, **terms):
        cup = await cls.announce(club, **{"table_size": 2, **terms})
        await cup.fill(*NAMES[:players])
        await club.wait(DAY)
        return cup

    async def fill(self, *names, **wishes):
        for name in names:
            person = (await self.club.caller(name)).person
            said = await entering.enter(self.club.referee, self.id, person, entering.Wishes(**wishes))
        await self.club.scheduler.drain()
        return plain(said)

    async def act(self, name, use_case):
        said = await use_case(self.club.referee, self.id, (await self.club.caller(name)).person)
        await self.club.scheduler.drain()
        return plain(said)

    async def rule(self, use_case, *args, by="Org", referee=False, **more):
        """An argument that is a function is given the competition."""
        caller = (await self.club.caller(by))._replace(referee=referee)
        async with loaded.edit(self.club.referee, self.id) as edited:
            said = use_case(edited, caller, *(arg(edited) if callable(arg) else arg for arg in args), **more)
        await self.club.scheduler.drain()
        return plain(said)

    async def load(self):
        return await loaded.load(self.club.referee, self.id)

    async def record(self):
        return (await self.load()).record

    async def summary(self):
        return await advancing.summary_of(self.club.referee, await self.load())

    async def named(self, status):
        competition = await self.load()
        return [competition.name_of(entry.id) for entry in competition.record.with_status(status)]

    async def tables(self):
        """The people of each game under way, by its id."""
        competition = await self.load()
        playing = (each for each in competition.record.fixtures if each.progress is Progress.PLAYING)
        return {
            each.game: [competition.people[person].name for person in competition.people_in(each.entries)]
            for each in playing
        }

    async def game_of(self, name):
        return next(game for game, names in (await self.tables()).items() if name in names)

    async def places(self, game):
        competition = await self.load()
        return [sorted(map(competition.name_of, each)) for each in competition.fixture_of_game(game).places]

    async def champions(self):
        competition = await self.load()
        return [[competition.people[p].name for p in each.champions] for each in competition.record.seasons]

    async def finish(self, game, names):
        """They resign, the last in the alphabet first, until that ends it."""
        for name in sorted(names, reverse=True):
            loaded_game = await self.club.referee.load(game)
            if loaded_game.is_running and loaded_game.chair_of((await self.club.caller(name)).person):
                await self.club.order(game, name, "resign", confirmed=True)

    async def play_out(self):
        """Until the season ends."""
        seasons = len((await self.record()).seasons)
        while (record := await self.record()).phase is Phase.RUNNING and len(record.seasons) == seasons:
            await self.finish(*next(iter((await self.tables()).items())))
