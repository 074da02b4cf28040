"""The hall of fame, and titles in a profile."""

import pytest

from bot.referee.people import forgetting
from tests.referee.club import plain
from tests.referee.competitions.cup import Cup

pytestmark = pytest.mark.usefixtures("undrawn")


async def test_champions_stand_in_the_hall_and_their_profiles_until_they_are_forgotten(club):
    for kind in ("knockout", "swiss"):
        await (await Cup.begun(club, 2, format=kind)).play_out()
    game = await club.table("Bob", "Cy")

    async def told(text):
        return plain((await club.perform(game, "Bob", text)).lines)

    hall = await told("hall of fame")
    assert "Most titles: Ann (2)." in hall and hall.count("🏆 Ann: “Cup” (Classic Risk, 2 entrants") == 2
    assert "Nobody has won" in await told("hall of fame in diceless")
    assert (await told("profile Ann")).count("🏆") == 2 and "🏆" not in await told("profile")

    await forgetting.forget(club.referee, (await club.caller("Ann")).person)
    hall = await told("hall of fame")
    assert hall.count("🏆 Former player") == 2 and "Ann" not in hall and "Most titles" not in hall
