"""An invitation is accepted, and a game started, in a player's own words."""

import pytest

from bot.mail.assent import consent_in, with_start
from bot.model.records import Stage
from tests.mail.samples import message

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.mark.parametrize(
    "words",
    [
        *(
            "Yes, count me in",
            "sure, I'm in!",
            "sounds good",
            "Sounds like fun, thanks!",
            "OK",
            "Yes please",
            "👍",
        ),
        *(
            "Hi Bo,\n\nI’d love to play.\n\nCheers,\nAnn\n\nSent from my iPhone",
            "Sign me up :)",
            "im in",
            "Why not?",
        ),
        *("Thanks for the invite! Happy to join.", "Count me in. I haven't played before, so be gentle."),
        *(
            "Absolutely, can't wait",
            "Yeah, no problem",
            "I accept your invitation",
            "Deal me in! When do we start?",
        ),
        *(
            "Yes I want to join",
            "Hello! That sounds great.\nAnn",
            "I'm definitely in",
            "Let's do it",
            "Yes count me in!",
        ),
        *(
            "Join",
            "yes",
            "join\nWhat are the rules?",
            "Great, I'll join",
            "I would be delighted to",
            "Ok sure 😀",
        ),
    ],
)
def test_a_yes_accepts(words):
    assert consent_in(message(words))


@pytest.mark.parametrize(
    "words",
    [
        *(
            "no",
            "No thanks",
            "Not this time",
            "maybe",
            "Maybe, sounds good",
            "Can I join?",
            "Count me in?",
            "Sure?",
        ),
        *(
            "Don't count me in",
            "Count me out",
            "I'm not in",
            "I'd love to, but I'm away",
            "Sounds good, but no",
        ),
        *(
            "I'd love to. But I can't.",
            "Yes, if Cy plays",
            "Sounds good. How long does it take?",
            "I'm in Spain",
        ),
        *(
            "OK, I have your mail",
            "Sure, I'll think about it",
            "Sounds fun! Sadly I can't make it.",
            "Thanks",
            "",
        ),
        *(
            "Yes\n\nActually no",
            "I'll join next time",
            "Not sure",
            "Absolutely not",
            "> join",
            "Who is this?",
        ),
        *(
            "Yeah, no",
            "Sounds great. I'll pass, though.",
            "Yes as long as it is short",
            "I'd love to. Sadly I am away.",
        ),
    ],
)
def test_a_no_a_maybe_a_condition_or_a_question_does_not(words):
    assert consent_in(message(words)) is None


@pytest.mark.parametrize(
    ("words", "name", "rest"),
    [
        ("join as Ada L", "Ada L", []),
        ("Yes, count me in as Ada!", "Ada", []),
        ("I'm in. Call me Ada, please", "Ada", []),
        ("Sure! I'm as keen as anyone", "", ["I'm as keen as anyone"]),
        ("Yes, settings zone Tokyo\nsay no mercy", "", ["settings zone Tokyo", "say no mercy"]),
    ],
)
def test_a_name_and_orders_can_come_with_a_yes(words, name, rest):
    assert consent_in(message(words)) == (name, rest)


@pytest.mark.parametrize(
    "words",
    [
        *(
            "let's start",
            "Let’s start the game!",
            "OK, lets begin",
            "Let's go!",
            "Please start the game",
            "Begin",
        ),
        *(
            "Great, let's get started. Thanks!",
            "We're ready to start",
            "Let the games begin",
            "Go ahead and start",
        ),
        *("Kick it off", "start", "You can start it now"),
    ],
)
def test_lets_start_and_its_kin_are_the_command(words):
    assert with_start([words]) == ["start"]


@pytest.mark.parametrize(
    "words",
    [
        *("Shall we start?", "Let's not start yet", "Let's start tomorrow", "When Cy joins, let's start"),
        *("Let's start. But wait for Cy.", "say let's start", "Don't start", "On Monday, let's start"),
    ],
)
def test_talk_of_starting_is_left_as_it_is(words):
    assert with_start([words]) == [words]


def test_what_else_the_line_asks_for_comes_before_the_start():
    assert with_start(["add computer and let's start"]) == ["add computer", "start"]


async def test_a_game_is_joined_and_started_in_plain_words(office):
    ada, bo = office.person("Ada"), office.person("Bo")
    await ada.write(f"new game nuclear\ninvite {bo.address}")
    await ada.reply("Yes, go ahead")
    assert "Nothing was done" in await bo.reply("Maybe. How long does it take?")
    answer = await bo.reply("Hi Ada,\n\nYes, count me in! Let's start.\n\nBo\n\nSent from my iPhone")
    assert "You are in" in answer and "Not done" not in answer
    await ada.reply("Great, let's start!")
    assert (await office.referee.load(1)).table.stage is Stage.PLAYING
    assert "There is no order in that" in await ada.reply("Let's go!")
