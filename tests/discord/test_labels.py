"""Discord can send an autocomplete entry's label as the value, so every label must read back as its value."""

from collections import Counter
from random import Random

import pytest
from discord import app_commands
from hypothesis import given
from hypothesis import strategies as st

from bot.discord.labels import LONGEST, labelled, without_notes
from bot.referee.game import table_options
from engine import RULESETS, Match
from engine.core.completion import complete
from engine.core.orders import Flag, Text, fields_of
from engine.core.phrasing import spell_value
from engine.core.simulation import play_out
from tests.discord.positions import STANDOFF
from tests.engine.tabletop import restless

pytestmark = pytest.mark.usefixtures("undrawn")


@given(st.text(st.characters(exclude_characters="·"), min_size=1, max_size=LONGEST), st.text(max_size=300))
def test_a_label_fits_and_reads_back_whatever_its_note(value, note):
    label = labelled(value, note)
    assert len(label) <= LONGEST and without_notes(label) == value


def offered(match, seat, kind, chance):
    """Each field's entries, as someone sees them who picks a label in every field before it."""
    typed = {}
    for field in fields_of(kind):
        if not isinstance(field.slot, Flag | Text):
            entries = [e for e in complete(match, seat, kind, field.name, typed) if len(e.text) <= LONGEST]
            yield from ((field, entry) for entry in entries)
            if entries:
                typed[field.name] = without_notes(labelled(*chance.choice(entries)))


@pytest.mark.long
@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_in_random_positions_every_label_reads_back_as_its_value(rules):
    chance, verbs, read = Random(1), Counter(), 0
    start = Match.start(rules, rules.players[0], "labels").match
    for played in play_out(start, restless(1, sensible=0.5), 250):
        match, seat = played.before, played.line.seat
        for kind in [*match.offers(seat), *match.offers_anytime(seat)]:
            # Rare orders are always tried, and common ones ever less often.
            if chance.random() * verbs[kind.verb()] > 1:
                continue
            verbs[kind.verb()] += 4
            for field, entry in offered(match, seat, kind, chance):
                value = match.grammar().value(field, without_notes(labelled(*entry)))
                assert spell_value(field, value) == entry.text
                read += 1
    assert read > 200


async def standoff(room):
    return await room.start_at(STANDOFF, room.ann, room.bob, room.cy)


def label_for(value, entries):
    return next(label for label in entries if entries[label] == value)


async def test_labels_serve_while_completing_and_when_sent_though_the_odds_have_changed(room):
    ann, thread = room.ann, await standoff(room)
    source = label_for("Alaska", await ann.autocomplete(thread, "attack", "from"))
    targets = await ann.autocomplete(thread, "attack", "to", **{"from": source})
    assert targets == await ann.autocomplete(thread, "attack", "to", **{"from": "Alaska"})
    target = label_for("Kamchatka", targets)
    assert source != "Alaska" and target != "Kamchatka"
    assert target in await ann.autocomplete(thread, "attack", "to", target, **{"from": source})

    await ann.slash(thread, "orders", text="attack Alaska -> Northwest Territory with 3; occupy 3")
    await ann.slash(thread, "attack", **{"from": source, "to": target})
    assert (await room.loaded()).match.view().visible.lands["Kamchatka"].owner == "red"


async def test_options_can_be_typed_and_completed_after_a_label(room):
    ann, channel = room.ann, room.server.channel
    quick = label_for("setup=quick", await ann.autocomplete(channel, "game new", "options", "quick"))
    both = await ann.autocomplete(channel, "game new", "options", f"{quick} turn_clock=1d")
    assert list(both.values()) == ["setup=quick turn_clock=1d"]
    await ann.slash(channel, "game new", options=f"{next(iter(both))} misses=3")
    chosen = table_options.current((await room.loaded()).table)
    assert (chosen["setup"], chosen["turn_clock"], chosen["misses"]) == ("quick", "1 day", "3")


async def test_a_seat_a_game_a_turn_and_a_standing_order_are_known_by_their_labels(room):
    ann, thread = room.ann, await standoff(room)
    seats = await ann.autocomplete(thread, "tell", "to")
    both = f"{label_for('Blue', seats)}, {label_for('Green', seats)}"
    told = await ann.slash(thread, "tell", to=both, words="Truce?")
    assert both == "Blue · (Bob), Green · (Cy)"
    assert told.text.startswith("Sent to 🟦 **Bob** and 🟩 **Cy**.")

    (game,) = await ann.autocomplete(room.server.channel, "status", "game")
    assert "Waiting for" in (await ann.slash(room.server.channel, "status", game=game)).text

    rule = label_for("doctrine auto", await ann.autocomplete(thread, "doctrine", "rule"))
    await ann.slash(thread, "doctrine", rule=rule)
    assert (await room.loaded()).match.standing("red")

    turn, *_ = await ann.autocomplete(thread, "game rewind", "to")
    assert "vote" in (await ann.slash(thread, "game rewind", to=turn)).text


@pytest.mark.long
async def test_every_commands_labels_complete_to_their_own_values(room):
    ann, thread, tried = room.ann, await standoff(room), set()
    manager = room.server.add_member("Mod", manage_guild=True)
    for command in room.server.bot.tree.walk_commands():
        parameters = command.parameters if isinstance(command, app_commands.Command) else []
        for option in [parameter.display_name for parameter in parameters if parameter.autocomplete]:
            asker = manager if command.name == "setup" else ann
            entries = await asker.autocomplete(thread, command.qualified_name, option)
            for label, value in list(entries.items())[-1:]:
                again = await asker.autocomplete(thread, command.qualified_name, option, label)
                assert value in again.values(), (command.qualified_name, option, label)
                tried.add(option)
    assert tried >= {"options", "seat", "rule", "game", "zone", "sheet", "of", "to", "from"}


async def test_free_text_is_left_as_it_was_written(room):
    thread = await standoff(room)
    await room.ann.slash(thread, "say", words="Peace · (for now)")
    assert room.bob.latest(thread, text="Peace · (for now)")
