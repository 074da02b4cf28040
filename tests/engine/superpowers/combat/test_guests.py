"""P39 and P40: guests who are asked what to do in their host's wars."""

import pytest

from bot.cli.judging import hear
from bot.referee.text.wording import WORDINGS
from engine import Match
from engine.core.match import Outcome
from engine.core.words import titled
from tests.engine.superpowers.tables import RULES, political, stocked

ASKING = ("usa: doctrine host ask", "ussr: doctrine host ask")


def invasion(*doctrine, **ussr):
    """Iran, with the USA's guests, invades Iraq, with the USSR's."""
    return political(
        "unrest",
        forces={"Iran": {"usa": 1}, "Iraq": {"ussr": 1}},
        neutrals={"Iran": {"ideology": 1, "armies": 5}, "Iraq": {"ideology": 3, "armies": 2}},
        powers={"usa": {"ideology": 1}, "ussr": {"ideology": 3, **ussr}},
        dice=[1, *[6] * 8],
    ).seal(*doctrine)


def report(table):
    return "\n".join(WORDINGS["superpowers"].report(table.events, titled))


def test_guests_who_were_not_asked_are_in_the_report():
    assert "Ussr's 1 guest army helped to defend Iraq: 1 lost." in report(invasion())


def test_one_guest_leaves_and_the_other_assists_across_a_save():
    table = invasion(*ASKING).play("ussr: retreat")
    table.match = Match.load(RULES, table.match.save())
    table.play("usa: assist")
    assert table.units("Kazakh") == {"ussr": 2} and table.stocks("usa") == (2, 2, 2)
    assert (table.last("fought").attackers, table.last("fought").defenders) == (("Iran", "usa"), ("Iraq",))


def test_silence_stays_to_defend_and_joins_no_attack():
    table = invasion(*ASKING)
    fought = table.match.silence("ussr").match.silence("usa").events[0]
    assert (fought.attackers, fought.defenders) == (("Iran",), ("Iraq", "ussr"))


def test_guests_with_no_way_out_are_not_asked():
    assert invasion(*ASKING, **stocked(0, 0, 0)).waiting == ["usa"]


@pytest.mark.parametrize(("answer", "defenders"), [("pass", ("Iran", "usa")), ("retreat", ("Iran",))])
def test_guests_are_asked_when_a_superpower_attacks_their_host(answer, defenders):
    forces = {"Iran": {"usa": 1}, "Turkey": {"ussr": 5}}
    table = political("attack", turn="ussr", forces=forces, neutrals={"Turkey": {"controller": "ussr"}})
    table.play(ASKING[0], "ussr: attack Turkey -> Iran")
    assert table.waiting == ["usa"] and not table.told("fought")
    assert table.play(f"usa: {answer}").last("fought").defenders == defenders


def test_an_attacker_that_resigns_while_guests_are_asked_fights_no_battle():
    forces = {"Iran": {"usa": 1}, "Kazakh": {"ussr": 5}}
    table = political("attack", ["usa", "ussr", "china"], turn="ussr", forces=forces)
    table.play(ASKING[0], "ussr: attack Kazakh -> Iran by air with 1", "ussr: resign", "usa: pass")
    assert not table.told("fought") and table.topic == "planning"


@pytest.mark.parametrize(
    ("written", "exact"),
    [
        ("ussr: We stay and fight", "ussr: pass"),
        ("ussr: I'll stay in Iraq", "ussr: pass"),
        ("ussr: pull out", "ussr: retreat"),
        ("ussr: I leave", "ussr: retreat"),
        ("ussr: leave Iraq", "ussr: retreat"),
        ("ussr: withdraw from Iraq", "ussr: retreat"),
        ("ussr: stay\nusa: I'll help Iran", "ussr: stay\nusa: assist"),
        ("ussr: stay\nusa: join in", "ussr: stay\nusa: assist"),
        ("ussr: stay\nusa: stay out of it", "ussr: pass\nusa: pass"),
    ],
)
def test_guests_may_answer_in_plain_writing(written, exact):
    start = Outcome(invasion(*ASKING).match, [], [], False, False, set())
    heard = hear(start, written)
    assert heard.refused is None and heard.match.state == hear(start, exact).match.state
