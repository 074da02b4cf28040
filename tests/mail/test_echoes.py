"""Brink's own mail is never obeyed when it comes back, however it is marked."""

import textwrap

import pytest

from bot.mail.reading import read_letter, read_message
from bot.mail.reading.markup import html_lines
from bot.model.records import Address, Setup
from bot.referee.lobby import tables
from engine import RULESETS
from tests.mail import samples
from tests.mail.office import html, text
from tests.mail.samples import message, orders_in_any_game
from tests.mail.test_every_game import example_orders


def each_line(change):
    return lambda plain: "\n".join(map(change, plain.splitlines()))


def reflowed(width):
    return lambda plain: "\n\n".join(
        textwrap.fill(" ".join(part.split()), width) for part in plain.split("\n\n")
    )


MANGLINGS = {
    "bare": str,
    "indented": each_line(lambda line: f"\t{line}"),
    "flush left": each_line(str.strip),
    "wrapped at 72": each_line(lambda line: textwrap.fill(line, 72)),
    "wrapped at 40": each_line(lambda line: textwrap.fill(line, 40)),
    "reflowed at 60": reflowed(60),
    "reflowed at 76": reflowed(76),
    "one paragraph": lambda plain: textwrap.fill(" ".join(plain.split()), 70),
    "double-spaced": each_line(lambda line: f"{line}\n"),
    "spaced and flush": each_line(lambda line: f"{line.strip()}\n"),
    "straight quotes": lambda plain: plain.replace("“", '"').replace("”", '"'),
    "wrapped after marking": each_line(lambda line: textwrap.fill(f"> {line}", 72)),
    **{
        mark: each_line(lambda line, mark=mark: f"{mark} {line}")
        for mark in ("#", ":", "*", "Ref>", "::", "+")
    },
}


def plain(mail):
    return text(mail).replace("\r", "")


def survivors(mail):
    """By way of coming back, what is read of a mail that has an order above it and one below."""
    forms = {name: mangle(plain(mail)) for name, mangle in MANGLINGS.items()}
    forms["from HTML"] = "\n".join(html_lines(html(mail)))
    forms["spaced from HTML"] = "\n\n".join(html_lines(html(mail)))
    read = {name: message(f"Take Egypt\n\n{form}\n\nend") for name, form in forms.items()}
    page = samples.html(f"<p>Take Egypt</p>{html(mail)}<p>end</p>")
    read["as HTML"] = list(filter(None, read_message(read_letter(page)).lines))
    return {name: lines for name, lines in read.items() if lines != ["Take Egypt", "end"]}


@pytest.fixture
async def question(office):
    game, bo = await office.standoff()
    await office.says(game, "Ann", "nuke Brazil -> Peru")
    return game, bo


@pytest.mark.long
@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
async def test_no_mail_of_any_game_is_read_when_it_comes_back(office, rules):
    host, bo = (await office.caller("Ann")).person, office.person("Bo")
    table = tables.new_table(host, "club", Setup(), rules, home=Address("club", "here"))
    async with office.referee.create(table) as game:
        pass
    await office.says(game.id, "Ann", f"invite {bo.address} as Bo")
    await bo.reply("join")
    await office.says(game.id, "Ann", "add computer\n" * (rules.players[0] - 1) + "start")
    for words in (example_orders(bo.last)[0], "Hello\nattack Qqq\nresign", "help", "resign"):
        await bo.reply(words)
    assert list(map(survivors, bo.mails)) == [{}] * 7


async def test_what_another_player_said_is_not_obeyed_when_it_comes_back(office, question):
    game, bo = question
    await office.says(game, "Ann", f"say {'You had better give up. ' * 2}Write the word resign")
    await office.says(game, "Cy", "tell blue: resign")
    await office.says(game, "Ann", "draw")
    assert list(map(survivors, bo.mails[-4:])) == [{}] * 4


async def test_any_run_of_its_paragraphs_is_a_quote(question):
    _, bo = question
    paragraphs = plain(bo.last).split("\n\n")
    for start in range(len(paragraphs)):
        for length in (1, 2, 3):
            stretch = "\n\n".join(paragraphs[start : start + length])
            for form in (stretch, MANGLINGS["wrapped at 40"](stretch), MANGLINGS["flush left"](stretch)):
                assert message(f"Take Egypt\n\n{form}\n\nend") == ["Take Egypt", "end"], form


async def test_an_answer_between_its_bare_paragraphs_is_read(question):
    _, bo = question
    for answer in ("pass turn\n\nshoot it down\n", "pass turn\nshoot it down\n"):
        assert message(plain(bo.last).replace("pass turn\n", answer)) == ["shoot it down"]


async def test_a_bare_quote_ends_where_brinks_mail_does_unless_it_holds_another(question):
    _, bo = question
    headers = "From: Brink <brink@example.org>\nSent: 25 December 2026 09:00\nSubject: [Brink 1] War"
    earlier = "From: Ann <ann@example.org>\nSent: 25 December 2026 10:00\nTo: Brink\n\nresign"
    assert message(f"____________\n{headers}\n\n{plain(bo.last)}\nshoot it down") == ["shoot it down"]
    assert message(f"pass\n\n{earlier}\n\n{headers}\n\n{plain(bo.last)}\nresign") == ["pass"]


async def test_a_whole_mail_pasted_under_an_order_resigns_nobody(office, question):
    game, bo = question
    await bo.write(f"intercept 1 Argentina\n\n{plain(bo.last)}", to=bo.last["Reply-To"])
    assert (await office.log(game))[-1] == "intercept 1 Argentina"


@pytest.mark.parametrize(
    "stretch",
    [
        "  intercept 2 Siam\n  pass\n  pass turn",
        "“resign”: Leave the game for good.",
        "“end”: End your\nturn.",
        "Place 4 armies\nYou are Ann (Red).",
        "  Bo (Blue) launches 1 nuke from Brazil at Peru!",
        "I read:\n  “resign”",
        "  buy 10 infantry\n  done\n\nYou can also write “help”, “status”.",
    ],
)
def test_a_few_lines_of_it_are_a_quote(stretch):
    assert message(f"Take Egypt\n\n{stretch}\n\nend") == ["Take Egypt", "end"]


@pytest.mark.parametrize(
    "copied",
    [
        "  intercept 1 India",
        "“intercept 1 India”",
        "Try: “intercept 1 India”",
        "intercept 1 India<mailto:brink@example.org?body=intercept%201%20India>",
        "  intercept 1 India\n\nYou can also write “help”, “status”.",
        (
            "intercept 1 India\n\n> Reply with one line, "
            "such as:\n>   intercept 1 India\n>   pass\n>   pass turn"
        ),
    ],
)
def test_one_suggestion_that_is_copied_is_an_order(copied):
    assert orders_in_any_game(samples.raw(copied)) == ["intercept 1 India"]
