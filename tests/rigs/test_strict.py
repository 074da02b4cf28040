"""Each rule that the wrapper adds to simcord rejects what Discord would."""

import contextlib
import io
import json

import discord
import pytest
from discord.http import Route

from tests.rigs import limits, openapi
from tests.rigs.server import INVITED_WITH, discord_server
from tests.rigs.strict import NONCE_SECONDS
from tests.rigs.toy_bot import ToyBot, board

COMMANDS, CALLBACK = ("PUT", "/applications/1/commands"), ("POST", "/interactions/1/token/callback")
MESSAGES, THREADS = ("POST", "/channels/1/messages"), ("POST", "/channels/1/threads")


def node(name="a", kind=1, description="d", **more):
    return {"name": name, "type": kind, "description": description, **more}


def command(*options):
    return [node(options=list(options))]


def choices(count=1, name="n", value="v"):
    return [{"name": name, "value": value}] * count


def offer(*args, **kwargs):
    return {"type": 8, "data": {"choices": choices(*args, **kwargs)}}


def upload(size=1, alt=None):
    return discord.File(io.BytesIO(bytes(size)), "map.png", description=alt)


def wordy(characters):
    """A command of exactly this many characters."""
    full = [node(name, 3, choices=choices(25, "n" * 100, "v" * 50)) for name in "ab"]
    return command(
        *full, node("c", 3, choices=choices(2, "n" * 100, "v" * 100)), node("d", 3, "d" * (characters - 7909))
    )


LIMITS = {
    "choices": (CALLBACK, 25, offer),
    "choice name": (CALLBACK, 100, lambda n: offer(name="n" * n)),
    "choice value": (CALLBACK, 100, lambda n: offer(value="v" * n)),
    "content": (MESSAGES, 2000, lambda n: {"content": "x" * n}),
    "content has": (CALLBACK, 2000, lambda n: {"type": 4, "data": {"content": "x" * n}}),
    "content has 2001": (THREADS, 2000, lambda n: {"name": "t", "message": {"content": "x" * n}}),
    "nonce": (MESSAGES, 25, lambda n: {"nonce": "x" * n}),
    "thread name": (THREADS, 100, lambda n: {"name": "x" * n}),
    "slash commands": (COMMANDS, 100, lambda n: [node(f"c{i}") for i in range(n)]),
    "lower-case": (COMMANDS, 32, lambda n: [node("x" * n)]),
    "description": (COMMANDS, 100, lambda n: [node(description="x" * n)]),
    "options": (COMMANDS, 25, lambda n: command(*(node(f"o{i}", 3) for i in range(n)))),
    "26 choices": (COMMANDS, 25, lambda n: command(node("o", 3, choices=choices(n)))),
    "8001 characters": (COMMANDS, 8000, wordy),
}


@pytest.mark.parametrize("complaint", LIMITS)
def test_a_limit_can_be_reached_but_not_passed(complaint):
    route, most, build = LIMITS[complaint]
    assert list(limits.problems(*route, build(most), [])) == []
    [problem] = limits.problems(*route, build(most + 1), [])
    assert complaint in problem


DEFINITIONS = {
    "lower-case": [node("Attack")],
    "description": [node(description="")],
    "used twice": command(node("o", 3), node("o", 4)),
    "required option after": command(node("o", 3), node("p", 3, required=True)),
    "both choices and autocomplete": command(node("o", 3, choices=choices(), autocomplete=True)),
    "mixes": command(node("o", 3), node("p", 1)),
    "too deeply": command(node("o", 2, options=[node("p", 2)])),
}


@pytest.mark.parametrize("complaint", DEFINITIONS)
def test_an_invalid_command_definition_is_rejected(complaint):
    [problem] = limits.problems(*COMMANDS, DEFINITIONS[complaint], [])
    assert complaint in problem


@contextlib.contextmanager
def refused(code):
    with pytest.raises(discord.HTTPException) as caught:
        yield
    assert caught.value.code == code


async def open_thread(server):
    channel = server.bot.get_channel(server.channel.id)
    return await channel.create_thread(name="War", type=discord.ChannelType.public_thread)


async def test_bad_uploads_are_refused_and_fail_the_test_even_if_the_bot_swallows_the_error():
    async with discord_server(ToyBot) as server:
        thread = await open_thread(server)
        for complaint, files in {
            "larger than 10 MiB": [upload(10 * limits.MIB + 1)],
            "more than 25 MiB": [upload(9 * limits.MIB) for _ in range(3)],
            "11 files": [upload() for _ in range(11)],
            "alt text": [upload(alt="x" * 1025)],
        }.items():
            with server.expect_faults() as faults, refused(50035):
                await thread.send(files=files)
            assert complaint in faults[0]
        sent = await thread.send(file=upload(10 * limits.MIB, "x" * 1024))
        assert sent.attachments[0].size == 10 * limits.MIB


async def test_a_nonce_is_deduplicated_for_a_while():
    async with discord_server(ToyBot) as server:
        thread = await open_thread(server)
        first = await thread.send("Your turn", nonce="row-1")
        assert (await thread.send("Your turn", nonce="row-1")).id == first.id
        await thread.send("Another", nonce="row-2")
        await server.advance_time(NONCE_SECONDS)
        await thread.send("Late", nonce="row-1")
        assert [m.text for m in server.members[0].sees(server.threads[0])] == ["Your turn", "Another", "Late"]


@pytest.mark.parametrize("permission", ["attach_files", "embed_links"])
async def test_files_and_embeds_need_their_permission(permission):
    def media():
        return {"file": board()} if permission == "attach_files" else {"embed": discord.Embed(title="Card")}

    async with discord_server(ToyBot) as server:
        thread, forum = await open_thread(server), server.bot.get_channel(server.forum.id)
        await thread.send(**media())
        await forum.create_thread(name="War", **media())
        await server.deny(server.channel, permission)
        await server.deny(server.forum, permission)
        await thread.send("Plain text still works")
        with refused(50013):
            await thread.send(**media())
        with refused(50013):
            await forum.create_thread(name="War", **media())


async def test_an_archived_thread_refuses_edits_and_reopens_on_a_post():
    async with discord_server(ToyBot) as server:
        thread = await open_thread(server)
        card = await thread.send("Card")
        await thread.edit(archived=True)
        with refused(50083):
            await card.edit(content="New card")
        with refused(50083):
            await thread.edit(name="Peace")
        with refused(50083):
            await thread.add_user(discord.Object(server.members[0].id))
        await thread.send("Your turn")
        assert (await card.edit(content="New card")).content == "New card"
        await server.archive(thread)
        assert not (await thread.edit(archived=False)).archived


async def test_a_locked_thread_needs_manage_threads():
    async with discord_server(ToyBot) as server:
        thread = await open_thread(server)
        with refused(50013):
            await thread.edit(locked=True)
        await server.archive(thread, locked=True)
        with refused(160005):
            await thread.send("Your turn")
        with refused(160005):
            await thread.edit(archived=False)
    moderator = INVITED_WITH | discord.Permissions(manage_threads=True)
    async with discord_server(ToyBot, permissions=moderator) as server:
        thread = await open_thread(server)
        await server.archive(thread, locked=True)
        await thread.send("Your turn")
        assert not server.is_archived(thread)


async def test_closed_dms_refuse_that_member_alone():
    async with discord_server(ToyBot) as server:
        ann, bob, _ = server.members
        ann.close_dms()
        with refused(50007):
            await (await server.bot.create_dm(discord.Object(ann.id))).send("Your hand")
        await (await server.bot.create_dm(discord.Object(bob.id))).send("Your hand")
        assert (ann.sees(ann.dm), bob.latest(bob.dm).text) == ([], "Your hand")


async def test_requests_are_validated_against_the_description_named(tmp_path, monkeypatch):
    body = {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Post"}}}}
    description = {
        "paths": {"/channels/{channel_id}/messages": {"post": {"requestBody": body}}},
        "components": {"schemas": {"Post": {"properties": {"content": {"maxLength": 3}}}}},
    }
    (tmp_path / "api.json").write_text(json.dumps(description))
    async with discord_server(ToyBot) as server:
        thread = await open_thread(server)
        monkeypatch.setenv(openapi.VARIABLE, str(tmp_path / "api.json"))
        await thread.send("abc")
        with server.expect_faults() as faults:
            with refused(50035):
                await thread.send("abcd")
            with refused(50035):
                await thread.edit(name="Peace")
        assert "$.content" in faults[0] and "no such route" in faults[1]


@pytest.mark.skipif(not openapi.configured_path(), reason=f"{openapi.VARIABLE} is not set")
async def test_discords_own_description_names_the_bad_field():
    button = {"type": 2, "style": 1, "custom_id": "x", "label": "x" * 81}
    async with discord_server(ToyBot) as server:
        with server.expect_faults() as faults, refused(50035):
            route = Route("POST", f"/channels/{server.channel.id}/messages")
            await server.bot.http.request(route, json={"components": [{"type": 1, "components": [button]}]})
        assert "OpenAPI: $.components[0].components[0].label" in faults[0]
