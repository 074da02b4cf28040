"""The past by text, as mail and the terminal ask for it."""

import json

from bot.referee import commands, showings
from tests.discord.positions import STANDOFF
from tests.referee.club import plain


async def ask(club, game, name, text):
    caller = await club.caller(name)
    async with club.referee.sitting(game) as sitting:
        return await commands.perform(commands.Visit(sitting, caller), text)


async def test_orders_and_questions_about_them_can_share_a_message(club):
    game = await club.table("Ann", "Bob", "Cy", position=STANDOFF)
    answer = await ask(club, game, "Ann", "attack Kamchatka\nend\nhistory 3 red\ndice\nexport\nstandings")
    said = plain(answer.lines)
    assert "Round 3, Red's turn" in said and "Alaska -> Kamchatka: " in said and "Red: 3 dice" in said
    assert (
        json.loads(answer.files["brink-1.json"])["seed"] is None and b"Ann" in answer.files["standings.csv"]
    )


async def test_each_picture_of_the_past_can_be_asked_for(club):
    game = await club.table("Ann", "Bob", "Cy", position=STANDOFF)
    await club.order(game, "Ann", "attack Kamchatka; end")
    answer = await ask(club, game, "Cy", "recap\nreplay\nmap round 3")
    assert "Red took Kamchatka" in plain(answer.lines)
    glance = await club.referee.glance(game)
    drawn = [await showings.picture(club.referee, glance, sight, "green") for sight in answer.maps]
    assert [picture.kind for picture in drawn] == ["png", "gif", "png", "png"]
    assert "no round 7" in plain((await ask(club, game, "Cy", "map round 7")).refused)
