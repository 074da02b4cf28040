"""The past by text, as mail and the terminal ask for it."""

import asyncio
import json
from itertools import chain

import pytest

import render
from bot.model.notices import Recap
from bot.model.records import DAY
from bot.referee.history import game_record, past, recaps, watching
from bot.referee.moderation import hosting
from bot.referee.text.prose import who
from bot.store import history
from engine import RULESETS
from engine.core.simulation import computer
from engine.core.view import Trail
from tests.discord.positions import STANDOFF
from tests.referee.club import plain


async def ask(club, game, name, text):
    return await club.perform(game, name, text)


async def test_orders_and_questions_about_them_can_share_a_message(club):
    game = await club.table("Ann", "Bob", "Cy", position=STANDOFF)
    answer = await ask(club, game, "Ann", "attack Kamchatka\nend\nhistory 3 red\ndice\nexport\nstandings")
    said = plain(answer.lines)
    assert "Round 3, Red's turn" in said and "Alaska → Kamchatka:" in said and "Red: 3 dice" in said
    assert (
        json.loads(answer.files["brink-1.json"])["seed"] is None and b"Ann" in answer.files["standings.csv"]
    )


async def test_each_picture_of_the_past_can_be_asked_for(club):
    game = await club.table("Ann", "Bob", "Cy", position=STANDOFF)
    await club.order(game, "Ann", "attack Kamchatka; end")
    answer = await ask(club, game, "Cy", "recap\nreplay\nmap round 3")
    assert "Red took Kamchatka" in plain(answer.lines)
    loaded = await club.referee.load(game)
    drawn = [await club.referee.images.named(loaded, name, "green") for name in answer.maps]
    assert [picture.kind for picture in drawn] == ["png", "gif", "png", "png"]
    assert "no round 7" in plain((await ask(club, game, "Cy", "map round 7")).refused)


async def told(club, game, name, text):
    answer = await ask(club, game, name, text)
    return plain(answer.lines + answer.refused)


async def play_until(club, game, done, away=None):
    """Everyone plays as the computer would, in person but for the seat that is `away`."""
    async with club.referee.edit(game) as edited:
        while not done(edited.match.state):
            seat = edited.match.waiting[0]
            order = computer(edited.match, seat)
            edited.record(
                edited.match.apply(seat, order), "default" if seat == away else "order", seat, order
            )


@pytest.mark.long
@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
async def test_history_has_every_public_line_and_die_once(club, rules):
    game = await club.table("Ann", "Bob", "Cy", game=rules.id)
    await play_until(club, game, lambda state: state.round == 2 + (rules.id == "superpowers"))
    loaded = await club.referee.load(game)
    async with club.referee.database.reading() as connection:
        every = await past.chapters(connection, loaded)
        pages = [
            [
                (await past.turn_report(connection, loaded, every, index, dice=dice)).lines[1:]
                for index in range(len(every))
            ]
            for dice in (False, True)
        ]
        entries = await history.entries(connection, game, 0, 10_000)
    public = [e for entry in entries for e in rules.codec.load_events(entry.events) if e.to is None]
    openings = {loaded.wording.tell(event, who) for event in public if event.name == "turn_began"}
    report = [line for line in loaded.wording.report(public, who) if line not in openings]
    assert list(chain(*pages[0])) == report
    assert list(chain(*pages[1])) == [line for event in public for line in loaded.wording.dice(event, who)]
    assert sum(not turn.round for turn in every) <= 1, "the setup is one page"


async def test_history_by_text_gives_all_of_a_seats_turns_in_a_round(club):
    game = await club.table("Ann", "Bob", game="worldwar")
    await play_until(club, game, lambda state: state.turns == 4)
    said = await told(club, game, "Bob", "history round 1, Ann's turn")
    assert "Germany buys" in said and "Japan buys" in said and "Soviet Union buys" not in said
    assert " took " in await told(club, game, "Bob", "recap")
    assert "Soviet Union buys" in await told(club, game, "Bob", "history 1")
    assert "no such turn" in await told(club, game, "Bob", "history 9")
    async with club.referee.database.reading() as connection:
        arrows = (await recaps.recap(connection, await club.referee.load(game), None)).view.trails
    assert arrows and "move" not in {arrow.kind for arrow in arrows}


async def test_a_recap_goes_back_over_the_turns_that_were_played_for_an_absent_player(club):
    game = await club.table("Ann", "Bob", "Cy", position=STANDOFF, options="misses=none")
    await club.order(game, "Ann", "end")
    await club.order(game, "Bob", "place all Siam; attack Siam -> Indonesia; end")
    await club.wait(9 * DAY, step=DAY)
    said = await told(club, game, "Ann", "recap")
    assert "Since your turn in round 3:" in said and "Blue took Indonesia. Now" in said


async def test_a_superpower_that_never_attacks_is_told_of_the_last_cycle_and_of_the_neutrals(club):
    game = await club.table("Ann", "Bob", "Cy", game="superpowers")
    await play_until(club, game, lambda state: state.round == 2)
    async with club.referee.edit(game) as edited:
        state, seat = edited.match.state, edited.table.chairs[1].seat
        for deed in (("Iran", "conquered"), (seat, "repelled"), (seat, "conquered")):
            state.trails.append(Trail(state.turns, *deed, "Iran", "Iraq"))
        said = plain((await recaps.recap(await edited.connect(), edited, seat)).lines)
    verbs = edited.wording.trail_verbs
    assert said.startswith("Since cycle 1:") and said.endswith(f"\nIran {verbs['conquered']} Iraq.")
    assert verbs["repelled"] not in said, "the attack succeeded in the end"
    rollers = [line.partition(":")[0] for line in (await told(club, game, "Ann", "dice")).splitlines()[:-1]]
    assert set(rollers) <= {"Blue", "Red", "Yellow", "Neutrals"} and len(rollers) >= 3


async def test_a_record_verifies_after_a_position_an_undo_and_a_rewind_and_watchers_hear_the_round_again(
    club,
):
    game = await club.table("Ann", "Bob", "Cy", position=STANDOFF)
    await club.do(game, "Dee", watching.watch, None)
    await club.order(game, "Ann", "attack Kamchatka; end")
    assert not (await ask(club, game, "Bob", "place 1 Siam\nundo")).refused
    await play_until(club, game, lambda state: state.round == 4)
    async with club.referee.edit(game) as edited:
        await hosting.rewind(edited, 1)
    await play_until(club, game, lambda state: state.round == 4)
    await club.do(game, "Ann", hosting.end_game)
    assert [recap.lines[0] for recap in club.post.notices(Recap)].count("Round 3 in brief:") == 2

    record = game_record.load((await ask(club, game, "Dee", "export")).files["brink-1.json"].decode())
    assert any(move.struck and move.draws for move in record.moves) and {"position", "rewound"} <= set(
        record.marks
    )
    assert list(game_record.faults(record)) == []


async def test_a_replay_is_drawn_once_a_turn_however_often_it_is_asked_for_or_retried(club, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        render, "replay", lambda views, names, art: drawn.append(views) or render.Picture(b"", "")
    )
    game = await club.table("Ann", "Bob", "Cy", game="capitals")
    await play_until(club, game, lambda state: state.round == 1)

    async def replay():
        return await club.referee.images.replay(await club.referee.load(game))

    loaded, ann, bob = await club.referee.load(game), await club.caller("Ann"), await club.caller("Bob")
    asking = (club.referee.images.replay(loaded, caller.person.id) for caller in (ann, ann, bob))
    first, again, other = await asyncio.gather(*asking)
    assert first == again == other
    assert await club.referee.images.replay(loaded, ann.person.id) == first
    await club.order(game, "Ann", "doctrine auto")
    await replay()
    assert [[view.round for view in views] for views in drawn] == [[1]], "and the setup takes no frames"
    turns = drawn[0][-1].turns
    await play_until(club, game, lambda state: state.turns > turns)
    await replay()
    assert len(drawn) == 2


async def test_a_player_with_no_rated_game_is_listed_as_unrated_below_the_rest(club):
    await club.table("Cy", "Dee")
    game = await club.table("Ann", "Bob")
    await club.order(game, "Ann", "resign", confirmed=True)
    lines = (await told(club, game, "Ann", "standings")).splitlines()
    assert [line[:9] for line in lines[:4]] == ["1. Bob: 1", "2. Ann: 9", "3. Cy: un", "4. Dee: u"]
