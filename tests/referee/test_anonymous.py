"""Anonymous seats: the deal, and what would otherwise tell who holds one."""

import pytest

from bot.model.notices import Report
from bot.model.records import Stage
from bot.referee.clocks import absence
from bot.referee.lobby import teaming
from bot.referee.moderation import ejecting
from engine import Refusal
from tests.referee.club import plain
from tests.referee.test_talk import THREE, says


@pytest.mark.long
async def test_seats_do_not_follow_the_order_of_joining(club):
    games = [await club.referee.load(await club.table(*THREE, options="anonymous")) for _ in range(8)]
    assert {game.table.sat[game.table.host] for game in games} == {"red", "blue", "green"}


async def test_masks_cannot_be_taken_off_or_put_on_in_mid_game(club):
    for options, change in (("anonymous", "anonymous=off"), ("", "anonymous=on")):
        game = await club.table(*THREE, options=options, host="Host")
        assert "can't change now" in await says(club, game, "Host", f"options {change}")


async def test_an_organiser_who_later_takes_a_seat_is_not_given_away_by_the_record(club):
    game = await club.table(*THREE, options="anonymous", host="Host")
    await says(club, game, "Host", "extend 1h")
    await club.do(
        game, "Host", absence.hand_over, lambda game: game.chair("red"), (await club.caller("Host")).person
    )
    loaded = await club.referee.load(game)
    extension, change = plain([*map(loaded.describe, loaded.table.acts)]).splitlines()
    assert extension.startswith("An organiser gives") and change == "A new player takes over Red."


async def test_an_ejection_names_nobody_until_the_game_is_over(club):
    game = await club.table(*THREE, options="anonymous", host="Host")
    referee = (await club.caller("Mod"))._replace(referee=True)
    async with club.referee.edit(game) as edited:
        holder = edited.people[edited.chair("blue").person].name
        assert "An organiser ejects Blue's player" in ejecting.eject(
            edited, referee, edited.chair("blue"), None
        )
    await says(club, game, "Host", "end game")
    loaded = await club.referee.load(game)
    assert f"Mod ejects {holder}" in plain(loaded.describe(loaded.table.acts[0]))


async def test_anonymous_teams_are_drawn_by_lot_and_cover_for_each_other_in_secret(club):
    game = await club.table(*THREE, "Di", options="anonymous teams=2v2 teams_by=choice")
    loaded = await club.referee.load(game)
    assert len(loaded.match.teams) == 2 and loaded.players == {}
    assert "plays your turns" in await says(club, game, "Ann", "vacation 1d\nteam cover")
    assert "is away" not in plain([line for each in club.post.notices(Report) for line in each.lines])
    loaded.table.stage = Stage.LOBBY
    with pytest.raises(Refusal, match="drawn by lot"):
        teaming.named(loaded, "A")
    with pytest.raises(Refusal, match="can't be balanced by rating"):
        await club.table(*THREE, "Di", options="anonymous teams=2v2 teams_by=rating")
