"""Announcing, sign-up, the waiting list, conditions of entry and the check-in."""

import pytest

from bot.model.competitions import Phase
from bot.model.notices import Bulletin, CompetitionCard
from bot.model.records import DAY, HOUR
from bot.referee.competitions import entering
from bot.referee.outbox.parcels import Undeliverable
from bot.referee.people import profiles
from engine import Refusal
from tests.referee.competitions.cup import HALL, Cup


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"options": "turn_clock=none"}, "turn_clock can't be none"),
        ({"options": "rounds=none"}, "rounds can't be none"),
        ({"game": "diceless", "table_size": 2}, "seats from 3 to 6"),
        ({"table_size": 2, "through": 2}, "someone there must go out"),
        ({"team_size": 2}, "teams=2v2"),
        ({"options": "teams=2v2 anonymous=on"}, "can't be anonymous"),
        ({"options": "teams=2v2", "table_size": 4}, "2 teams of 2"),
        ({"format": "round robin", "cap": 100}, "from 2 to 24"),
        ({"format": "league", "promoted": 4}, "at most 3 entrants"),
        ({"game": "worldwar", "options": "seats=germany+italy+japan,russia,uk+us"}, "3"),
        ({"reliability": 101}, "0 to 100"),
    ],
)
async def test_terms_that_cannot_work_are_refused_with_the_reason(club, terms, reason):
    with pytest.raises(Refusal, match=reason):
        await Cup.announce(club, **terms)


async def test_the_waiting_list_moves_up_when_someone_withdraws(club):
    cup = await Cup.announce(club, cap=2)
    assert "number 2 on the waiting list" in await cup.fill("Ann", "Bob", "Cy", "Di")
    with pytest.raises(Refusal, match="already entered"):
        await cup.fill("Ann")
    await cup.act("Ann", entering.withdraw)
    assert (await cup.named("entered"), await cup.named("waiting")) == (["Bob", "Cy"], ["Di"])
    assert "there is now a place for Cy" in club.post.text()
    assert len(club.post.notices(CompetitionCard)) == 2


async def test_the_check_in_drops_those_who_have_gone_for_those_waiting_who_are_here(club):
    cup = await Cup.announce(club, cap=2, check_in=HOUR)
    await cup.fill("Ann", "Bob", "Cy", "Di")
    with pytest.raises(Refusal, match="check-in opens on"):
        await cup.act("Ann", entering.check_in)
    await club.wait(DAY)
    await cup.act("Ann", entering.check_in)
    await cup.act("Di", entering.check_in)
    await club.restart(down_for=DAY)
    assert (await cup.record()).phase is Phase.CHECK_IN
    club.scheduler.delivery.couriers = {"club": club.post}
    await club.wait(HOUR)
    assert [sorted(names) for names in (await cup.tables()).values()] == [["Ann", "Di"]]
    assert (await cup.named("dropped"), await cup.named("waiting")) == (["Bob"], ["Cy"])


async def test_the_draw_comes_as_soon_as_all_have_checked_in(club):
    cup = await Cup.begun(club, 2, check_in=DAY)
    await cup.act("Ann", entering.check_in)
    assert not await cup.tables()
    await cup.act("Bob", entering.check_in)
    assert await cup.tables()


async def test_with_one_entrant_it_is_called_off(club):
    cup = await Cup.begun(club, 1)
    assert (await cup.record()).phase is Phase.CANCELLED
    assert "fewer than two entrants" in club.post.text()


async def test_a_role_can_be_a_condition(club):
    cup = await Cup.announce(club, role="7")
    ann = (await club.caller("Ann")).person
    with pytest.raises(Refusal, match="only for those with the role"):
        await entering.enter(club.referee, cup.id, ann, roles=["8"])
    await entering.enter(club.referee, cup.id, ann, roles=["8", "7"])
    assert await cup.named("entered") == ["Ann"]


async def test_a_record_of_deadlines_can_be_a_condition(club):
    game = await club.table("Ann", "Bob")
    async with club.referee.edit(game) as edited:
        for chair, missed in zip(edited.table.chairs, (1, 2), strict=True):
            chair.deadlines_met = 4
            chair.deadlines_missed = missed
    cup = await Cup.announce(club, reliability=80, deadlines=3)
    await cup.fill("Ann")
    with pytest.raises(Refusal, match="you have met 4 of 6"):
        await cup.fill("Bob")
    with pytest.raises(Refusal, match="met 3 deadlines"):
        await cup.fill("Cy")


async def test_the_better_rated_is_seeded_first(club):
    game = await club.table("Ann", "Cy")
    await club.order(game, "Ann", "resign", confirmed=True)
    cup = await Cup.begun(club, 3, seeding="rating")
    competition = await cup.load()
    assert competition.name_of(competition.record.divisions[0][0]) == "Cy"
    assert [sorted(names) for names in (await cup.tables()).values()] == [["Ann", "Bob"]]


async def test_a_team_keeps_its_places_for_those_whom_it_names(club):
    cup = await Cup.announce(club, options="teams=2v2")
    await cup.fill("Ann", team="Aces", mates=[(await club.caller("Cy")).person.id])
    with pytest.raises(Refusal, match="keeping its places"):
        await cup.fill("Bob", team="aces")
    await cup.fill("Cy")
    with pytest.raises(Refusal, match="Aces is full"):
        await cup.fill("Bob", team="Aces")


async def test_a_call_to_check_in_that_cannot_be_made_in_private_is_made_at_home(club):
    def closed(parcel):
        if parcel.person:
            raise Undeliverable("their direct messages are closed", lasting=True)

    cup = await Cup.announce(club, check_in=HOUR)
    ann = (await club.caller("Ann")).person
    await profiles.change(club.referee, ann, {"direct": "club"})
    await cup.fill("Ann")
    club.post.refuse = closed
    await club.wait(DAY)
    calls = [each for each in club.post.parcels if isinstance(each.notice, Bulletin) and each.notice.people]
    assert [(each.to, each.notice.people, each.notice.asks_check_in) for each in calls] == [
        (HALL, [ann.id], True)
    ]
