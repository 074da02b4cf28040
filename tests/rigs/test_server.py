"""The simulated server's helpers, and the failures that it must not let pass."""

import logging

import discord
import pytest
from simcord.backend.errors import SetupError

from tests.rigs.members import Refused
from tests.rigs.server import discord_server
from tests.rigs.toy_bot import ToyBot


def toy_server():
    return discord_server(ToyBot, after_each_action=lambda bot: bot.drain())


async def start(server):
    ann, bob, _ = server.members
    await ann.slash(server.channel, "game new", rival=bob)
    return ann, bob, server.threads[-1]


async def test_only_allowed_mentions_in_new_messages_ping():
    async with toy_server() as server:
        ann, bob, _ = server.members
        reply = await ann.slash(server.channel, "game new", rival=bob)
        assert reply.ephemeral and bob.mention in reply.text
        assert reply.messages[0].pinged == []
        assert reply.pinged == bob.latest(server.threads[0], button="Play").pinged == ["Bob"]
        channel, everyone = server.bot.get_channel(server.channel.id), discord.AllowedMentions.all()
        with server.pings() as pinged:
            await channel.send(ann.mention, allowed_mentions=everyone, silent=True)
            await channel.send(f"{bob.mention} @everyone", allowed_mentions=everyone)
        assert pinged == ["Bob", "@everyone"]


async def test_a_turn_by_button_menu_and_modal_after_a_restart():
    async with toy_server() as server:
        ann, bob, thread = await start(server)
        old = server.bot
        await server.restart()
        assert old.is_closed() and server.bot is not old
        panel = await bob.press(bob.latest(thread, button="Play"), "Play")
        assert [(p.filename, p.alt) for p in panel.pictures] == [("board.png", "An empty sea")]
        assert panel.options == ["Siam (60%)", "Siberia (60%)", "Peru (60%)"]
        assert "Panel" not in [message.text for message in ann.sees(thread)]
        with pytest.raises(SetupError, match="not visible"):
            await ann.press(panel, "Type")
        with pytest.raises(AssertionError, match="2 matches"):
            await bob.pick(panel, "Si")
        assert (await bob.submit(await bob.press(panel, "Type"), "nuke Peru")).text == "Heard nuke Peru"
        stale = panel.snapshot()
        await bob.pick(panel, "Peru")
        assert (panel.text, panel.buttons) == ("Attacking Peru", [])
        assert (await bob.press_stale(stale, "Type")).modal["title"] == "Orders"


async def test_commands_and_autocomplete_in_a_thread_and_a_dm():
    async with toy_server() as server:
        ann, _, thread = await start(server)
        for channel in thread, ann.dm:
            choices = await ann.autocomplete(channel, "attack", "land", "Si")
            assert choices == {"Siam": "siam", "Siberia": "siberia"}
            assert (await ann.slash(channel, "attack", land="siam")).text == "Ann attacks siam"
            assert ann.sees(channel)[-1].text == "Ann attacks siam"


async def test_an_idle_thread_archives_and_refuses_commands_until_someone_posts():
    async with toy_server() as server:
        ann, bob, thread = await start(server)
        await server.advance_time(23 * 3600)
        assert not server.is_archived(thread)
        await server.advance_time(3600)
        await server.restart()
        assert server.bot.get_channel(thread.id) is None
        with pytest.raises(Refused, match="archived"):
            await ann.slash(thread, "attack", land="siam")
        ping = bob.latest(thread, button="Play")
        assert (await bob.press(ping, "Play")).text == "Panel"
        with pytest.raises(AssertionError, match="Thread is archived"):
            await bob.press(ping, "Edit")
        await ann.say(thread, "Hello?")
        assert (await bob.press(ping, "Edit")).text == "Edited"
        await server.set_thread(thread, locked=True)
        with pytest.raises(Refused, match="locked"):
            await ann.say(thread, "Hello?")


async def test_silent_failures_fail_the_action():
    async with toy_server() as server:
        ann, _, thread = await start(server)
        with pytest.raises(AssertionError, match="never acknowledged"):
            await ann.slash(thread, "attack", land="ignore")
        with pytest.raises(AssertionError, match="left thinking"):
            await ann.slash(thread, "attack", land="think")
        with pytest.raises(AssertionError, match="autocomplete broke"):
            await ann.autocomplete(thread, "attack", "land", "crash")
        with pytest.raises(AssertionError, match="the button broke"):
            await ann.press(ann.latest(thread, button="Crash"), "Crash")
        with pytest.raises(AssertionError, match="Nothing went wrong"), server.expect_faults():
            await ann.slash(thread, "attack", land="siam")


async def test_an_error_logged_after_the_last_action_fails_the_test():
    with pytest.raises(AssertionError, match="lost a notice"):
        async with toy_server():
            logging.getLogger("worker").error("lost a notice")
