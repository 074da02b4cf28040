"""Letters in a player's own words, through real mail servers."""

import json

import pytest

from bot.model.records import Address, Setup, Stage
from bot.referee.game.table_options import rules_named
from bot.referee.lobby import tables
from bot.referee.text.examples import legal_now
from tests.discord.test_worldwar import OPENING
from tests.mail.test_echoes import survivors
from tests.plain_writing import CAUSES, CROSSROADS, LAST_WAR, UNREADABLE, WHOLE_TURN, Writer

pytestmark = pytest.mark.usefixtures("undrawn")


async def table(office, position):
    """The game, and a correspondent in each seat. Ann hosts it from the club."""
    host, rules = (await office.caller("Ann")).person, rules_named(position["game"])
    home, file = Address("club", "here"), json.dumps(position)
    new = tables.new_table(host, "club", Setup(), rules, position=file, home=home)
    async with office.referee.create(new) as game:
        pass
    players = []
    for name in ("Ada", "Bo", "Cy")[: len(position["players"])]:
        players.append(player := office.person(name))
        await office.says(game.id, "Ann", f"invite {player.address} as {name}")
        await player.reply("join")
    await office.says(game.id, "Ann", "start")
    return game.id, players


@pytest.fixture
async def crossroads(office):
    game, (ada, *_) = await table(office, CROSSROADS)
    return game, ada


async def orders_played(office, game):
    return [text for text in await office.log(game) if text.startswith(("attack", "end", "fortify", "nuke"))]


@pytest.mark.long
@pytest.mark.parametrize(
    "answer",
    [
        "2.",
        "Hi Brink,\n\n2 please.\n\nThanks,\nAda\n\nSent from my iPhone",
        "Hello,\n\nThe second one, thanks.\n\nAda",
        "2\nend",
    ],
)
async def test_two_readings_are_numbered_and_a_number_answers(office, crossroads, answer):
    game, ada = crossroads
    asked = await ada.reply("Take India\nend")
    assert "1. “attack China -> India”" in asked and "2. “attack Siam -> India”" in asked
    assert "I read" not in asked and await orders_played(office, game) == []
    await office.restart()
    assert "Not done" not in await ada.reply(answer)
    assert await orders_played(office, game) == ["attack Siam -> India", "end"]


async def test_a_number_sent_to_an_earlier_question_does_not_answer_a_later_one(office, crossroads):
    game, ada = crossroads
    await ada.reply("Take India")
    earlier = ada.last
    await ada.reply("Maybe attack Egypt\nend")
    assert "no longer open" in await ada.reply("1", to=earlier)
    assert await orders_played(office, game) == []


async def test_the_question_is_not_obeyed_when_it_comes_back(crossroads):
    _, ada = crossroads
    await ada.reply("Take India\nend")
    assert survivors(ada.last) == {}


async def test_take_egypt_and_end_attacks_and_then_ends(office, crossroads):
    game, ada = crossroads
    answer = await ada.reply("Take Egypt\nend")
    assert "I read:\n  “attack North Africa -> Egypt”\n  “end”\n" in answer.replace("\r", "")
    assert await orders_played(office, game) == ["attack North Africa -> Egypt", "end"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("answer", "played"),
    [
        ("Yes", ["end"]),
        ("No, thanks.", []),
        ("Yes, attack Egypt from North Africa", ["attack North Africa -> Egypt"]),
    ],
)
async def test_an_end_after_a_line_that_was_set_aside_is_asked_about(office, crossroads, answer, played):
    game, ada = crossroads
    asked = await ada.reply("Should I attack Egypt?\nend")
    assert "I set “Should I attack Egypt?” aside" in asked and await orders_played(office, game) == []
    assert "Not done" not in await ada.reply(answer)
    assert await orders_played(office, game) == played


async def test_every_unreadable_line_is_named_with_its_cause(office, crossroads):
    game, ada = crossroads
    answer = await ada.reply(f"Take Egypt\n{UNREADABLE}")
    named = [line.strip() for line in answer.splitlines() if line.strip().startswith("Line ")]
    assert all(cause in line for cause, line in zip(CAUSES, named, strict=True))
    assert await orders_played(office, game) == []


async def test_sentences_that_start_like_commands_are_talk(office, crossroads):
    game, ada = crossroads
    talk = [
        *("Back from holiday!", "Help me out here, Bo.", "History will judge me.", "Odds are I lose."),
        *("Plan B it is.", "Map looks good.", "Board is a mess.", "Pause for thought.", "Watch this!"),
        *("Vote for me!", "Next turn I'll attack Peru.", "Tell me what you think.", "stay safe"),
    ]
    answer = await ada.reply("\n".join([*talk, "Take Egypt.", "Vacation 3d"]))
    assert "Not done" not in answer and await orders_played(office, game) == ["attack North Africa -> Egypt"]
    red = (await office.referee.load(game)).chair("red")
    assert red.away_until and red.plan is None


async def test_talk_that_could_be_an_answer_does_not_stop_a_command(office, crossroads):
    game, ada = crossroads
    assert "Not done" not in await ada.reply("Clear skies here.\nvacation 3d")
    assert (await office.referee.load(game)).chair("red").away_until


async def test_a_turn_under_headings_is_played_and_its_unspent_money_is_mentioned(office):
    game, (ada, _) = await table(office, OPENING)
    answer = await ada.reply(f"Hi all,\n\n{WHOLE_TURN}\n\nAda\n\nSent from my iPhone")
    assert "Not done" not in answer and "You have 10 IPC unspent" in answer
    assert "amphibious assault on Karelia" in answer and "Purchases:" not in answer
    assert (await office.referee.load(game)).match.waiting == ("allies",)


async def test_a_wish_to_resign_is_asked_about(office, crossroads):
    game, ada = crossroads
    assert "Answer yes or no" in await ada.reply("I want to resign")
    assert "resign" not in await office.log(game)
    await ada.reply("Yes")
    assert "resign" in await office.log(game)


async def test_an_order_under_a_note_is_asked_about(office, crossroads):
    game, ada = crossroads
    assert "1. “attack North Africa -> Egypt”" in await ada.reply("Note: take Egypt\nend")
    assert await orders_played(office, game) == []
    await ada.reply("Yes")
    assert await orders_played(office, game) == ["attack North Africa -> Egypt", "end"]


async def test_suggestions_copied_together_are_a_quote_and_typed_together_are_orders(office, crossroads):
    game, ada = crossroads
    *_, move, end = legal_now((await office.referee.load(game)).match, "red")
    assert "I didn't take these for orders" in await ada.reply(f"{move}\n  {end}")
    assert await orders_played(office, game) == []
    await ada.reply(f"{move}\n{end}")
    assert move in await orders_played(office, game)


async def test_adverts_below_a_letter_do_not_stop_it(office, crossroads):
    game, ada = crossroads
    adverts = "Build better. Build with Acme.\n\nCheck out my new book, Attack on Peru: https://example.com/"
    answer = await ada.reply(f"Take Egypt.\n\nThanks,\nAda\n\n{adverts}")
    assert "Not done" not in answer and "Acme" in answer
    assert await orders_played(office, game) == ["attack North Africa -> Egypt"]


@pytest.mark.long
async def test_a_whole_game_in_letters(office):
    number, players = await table(office, LAST_WAR)
    writer, seats = Writer(), dict(zip(LAST_WAR["players"], players, strict=True))
    while (game := await office.referee.load(number)).table.stage is Stage.PLAYING:
        seat = game.match.waiting[0]
        sentences, expected = writer.letter(game.match, seat)
        answer = await seats[seat].reply(f"Dear referee,\n\n{' '.join(sentences)}\n\nBest wishes")
        assert (await office.referee.load(number)).match.save() == expected.save(), (sentences, answer)
        office.clock.now += 120  # An address gets only so many answers in an hour.
    assert game.table.winners and game.match.state.round > LAST_WAR["round"]
