"""Anonymous seats. In twin games Ann and Bob change places, and nobody else can tell the two apart."""

import re

import pytest

import render
from bot.model.records import DAY, HOUR
from engine import RULESETS
from engine.core.phrasing import spell
from engine.core.simulation import computer
from tests.discord.positions import STANDOFF, land, nuclear
from tests.discord.room import report, war_room
from tests.rigs.masks import deal

WITH = {"nuclear": "fog=on", "classic": "turns=together"}
NAMES = re.compile(r"\b(?:Ann|Bob|Cy|Di|Eve)\b|<@")
HARMLESS = re.compile(r"^\['Ann'|Every seat is taken|no player .*called “Ann”|^Profile of Cy")
"""The thread's members, the lobby, and Cy's own guess and profile."""


@pytest.fixture(autouse=True)
def pictures_of_their_arguments(monkeypatch):
    """Whatever a map would be drawn from is compared, and nothing is drawn."""

    def draw(*given, **more):
        return render.Picture(b"\x89PNG" + repr((given, more)).encode(), "A map")

    monkeypatch.setattr(render, "draw", draw)


class Twin:
    """Ann hosts, sleeps at noon and has closed her direct messages. Bob has a digest. Cy is always third."""

    def __init__(self, room, is_swapped):
        self.room = room
        self.first, self.second = (room.bob, room.ann) if is_swapped else (room.ann, room.bob)
        self.onlooker = room.server.add_member("Onlooker")
        self.di, self.eve = room.server.add_member("Di"), room.server.add_member("Eve")
        self.substitute = self.eve if is_swapped else self.di
        self.seen = []

    async def start(self, position=None, **options):
        room = self.room
        await room.ann.slash(room.server.channel, "settings", zone="London", quiet_hours="11:00-15:00")
        await room.bob.slash(room.server.channel, "settings", digest="18:00")
        room.ann.close_dms()
        players = (room.ann, room.bob, room.cy)
        start = room.start_at(position, *players, title="Masks", **options) if position else None
        self.thread = await (start or room.start(*players, title="Masks", **options))

    def everything(self):
        room = self.room
        places = [(room.cy, self.thread), (room.cy, room.cy.dm), (self.onlooker, self.thread)]
        return [message for member, place in places for message in member.sees(place)]

    def note(self):
        """All that Cy and the onlooker have been shown, as it now stands."""
        cdn = self.room.server.env.backend.cdn
        for message in self.everything():
            stored = message.stored
            files = [cdn.get(file["url"]) for file in stored.attachments]
            signed = stored.interaction_metadata is not None and not message.ephemeral
            text = re.sub(r"<#\d+>", "#thread", message.text)
            self.seen.append((text, stored.components, message.pinged, files, signed))
        self.seen.append((str(self.room.server.members_of(self.thread)), [], [], [], False))

    async def does(self, member, command, **options):
        reply = await member.slash(self.thread, command, **options)
        assert reply.ephemeral
        return reply

    async def look(self):
        for command in ("map", "dice", "standings", "game list", "game export"):
            await self.does(self.onlooker, command)
        for command in ("status", "history", "todo", "turn"):
            await self.does(self.room.cy, command)
        await self.does(self.room.cy, "game list", show="overdue")
        await self.does(self.onlooker, "profile", player="Ann")
        await self.does(self.room.cy, "profile")
        self.seen.append((str(await self.room.cy.autocomplete(self.thread, "tell", "to")), [], [], [], False))
        self.note()

    async def vote(self, side, *members):
        for member in members:
            await member.press(member.latest(self.thread, button="Aye"), side)


async def twins(tmp_path, monkeypatch, play):
    outputs = []
    for is_swapped in (False, True):
        deal(monkeypatch, *((1, 0, 2) if is_swapped else (0, 1, 2)))
        (folder := tmp_path / str(is_swapped)).mkdir()
        async with war_room(folder) as room:
            await play(twin := Twin(room, is_swapped))
            outputs.append(twin.seen)
    for one, other in zip(*outputs, strict=True):
        assert one == other
    for text, components, pinged, files, signed in outputs[0]:
        if not HARMLESS.search(text):
            assert not (pinged or signed or NAMES.search(f"{text} {components} {files}")), text
    return "\n".join(text for text, *_ in outputs[0])


async def a_troubled_game(twin):
    room, red, blue, cy = twin.room, twin.first, twin.second, twin.room.cy
    await twin.start(STANDOFF, preset="Anonymous")
    assert "You are 🟥 **Red**" in (await twin.does(red, "turn")).text
    await twin.does(twin.onlooker, "watch")
    await twin.does(red, "say", words="Hello all")
    await twin.does(blue, "tell", to="Red, Green", words="Peace?")
    await twin.does(cy, "tell", to="Ann", words="Is it you?")
    await twin.does(cy, "game substitute", seat="Blue", player=room.ann)
    await twin.does(red, "map", share=True)
    await twin.does(blue, "vacation", length="3d")
    await twin.does(red, "orders", text="nuke Siam")
    await twin.look()
    await room.wait(4 * HOUR)
    await twin.does(blue, "back")
    for member in (blue, cy):
        await twin.does(member, "orders", text="pass")
    await twin.does(red, "orders", text="attack Alaska -> Kamchatka; end")
    await twin.does(red, "game extend", by="1h")
    await twin.vote("Aye", blue)
    await twin.does(blue, "game options", options="misses=1")
    await twin.vote("Aye", red)
    await twin.does(red, "game pause", length="1h")
    await twin.vote("No", blue, cy)
    twin.note()
    for _ in range(3):
        await room.wait(DAY)
    await twin.does(blue, "back")
    await twin.does(red, "game substitute", seat="Red", player=twin.substitute)
    await twin.substitute.press(
        twin.substitute.latest(twin.thread, button="Take this seat"), "Take this seat"
    )
    await twin.does(cy, "game substitute", seat="Green", player=blue)
    await twin.does(cy, "talks", players="Red, Blue")
    await blue.press(await twin.does(blue, "forget"), "Yes, forget me")
    await twin.look()


@pytest.mark.long
async def test_twins_look_the_same_through_absences_votes_and_changes_of_player(tmp_path, monkeypatch):
    seen = await twins(tmp_path, monkeypatch, a_troubled_game)
    for part in ("Hello all", "Peace?", "gives", "time is up", "A new player takes over Red", "has left"):
        assert part in seen
    assert "vacation until" not in seen


@pytest.mark.long
@pytest.mark.parametrize("game", [f"{game} {WITH.get(game, '')}" for game in RULESETS])
async def test_twins_look_the_same_in_every_game(tmp_path, monkeypatch, game):
    rules, _, options = game.partition(" ")

    async def opening(twin):
        await twin.start(game=rules, options=options, preset="Gunboat")
        for _ in range(2):
            loaded = await twin.room.loaded()
            seat = loaded.match.waiting[0]
            name = loaded.people[loaded.chair(seat).person].name
            member = next(member for member in twin.room.server.members if member.name == name)
            await twin.does(member, "orders", text=spell(computer(loaded.match, seat)))
        await twin.does(twin.room.cy, "status")
        await twin.does(twin.room.cy, "turn")
        twin.note()

    assert "anonymous until the end" in await twins(tmp_path, monkeypatch, opening)


@pytest.mark.long
async def test_pings_are_private_closed_messages_stop_no_clock_and_the_end_reveals_all(room, monkeypatch):
    deal(monkeypatch, 1, 0, 2)
    ann, bob = room.ann, room.bob
    ann.close_dms()
    thread = await room.start_at(STANDOFF, ann, bob, room.cy, options="anonymous=on")
    assert "You play 🟥 **Red**" in bob.sees(bob.dm)[0].text and "Answer by" in bob.latest(bob.dm).text
    assert (await bob.slash(thread, "orders", text="end")).pinged == []
    assert "**Blue**" in ann.latest(thread, button="Play").text and "Answer by" not in report(room)
    panel = await ann.slash(thread, "turn")
    assert "can't ping you in private" in panel.text and (await room.loaded()).chair("blue").wait.deadline

    await bob.press(await bob.slash(thread, "game draw"), "Yes, go ahead")
    monkeypatch.undo()
    for member in (ann, room.cy):
        await member.press(member.latest(thread, button="Aye"), "Aye")
    assert "Red was Bob. Blue was Ann. Green was Cy." in report(room) and "**Bob** (Red)" in room.card().text


async def test_the_lobby_offers_gunboat_and_then_no_choice_of_colour(room):
    opened = await room.ann.slash(room.server.channel, "game new")
    before = (await room.loaded()).table.options
    await room.ann.slash(room.thread, "game side", name="Blue")
    await room.ann.pick(opened, "Gunboat")
    table = (await room.loaded()).table
    assert (table.pace.anonymous, table.pace.talks, table.options) == (True, False, before)
    assert not room.card().options and "Blue" not in room.card().text
    assert "drawn by lot" in (await room.ann.slash(room.thread, "game side", name="Blue")).text


@pytest.mark.long
async def test_twins_look_the_same_through_truces_and_teamwork(tmp_path, monkeypatch):
    """Cy is Green, and so Red's teammate."""
    lands = {"Brazil": land("red", 20), "Peru": land("blue", 1), "Siam": land("blue", 5)}
    lands |= {"Japan": land("yellow", 1)}
    start = nuclear(lands, options={"teams": "2v2", "pacts": "announce"})
    start |= {"players": ["red", "blue", "green", "yellow"]}

    async def dealings(twin):
        red, blue, cy = twin.first, twin.second, twin.room.cy
        await twin.start(start, preset="Anonymous", computers=1)
        await twin.does(blue, "truce", **{"with": "Green", "secret": True})
        await cy.press(cy.latest(cy.dm, button="Accept truce"), "Accept truce")
        await twin.does(blue, "withdraw-truce")
        await twin.does(red, "truce", **{"with": "Blue"})
        await twin.does(blue, "accept-truce")
        await twin.does(red, "team say", words="Shall I?")
        await twin.does(red, "team draft", text="attack Brazil -> Peru")
        await twin.does(red, "team cover")
        for command in ("pacts", "team show", "turn"):
            await twin.does(cy, command)
        twin.note()
        await cy.press(await twin.does(cy, "orders", text="attack Brazil -> Peru"), "Yes, go ahead")
        await twin.does(red, "back")
        await twin.look()

    seen = await twins(tmp_path, monkeypatch, dealings)
    reached = ("in the team's chat: Shall I?", "breaks their word", "call off their truce", "plays for")
    assert [words for words in reached if words not in seen] == []


async def test_a_title_loses_a_players_name_at_the_start_so_that_being_forgotten_tells_nothing(room, undrawn):
    await room.start(room.ann, room.bob, room.cy, preset="Anonymous", title="Bob's revenge")
    game = await room.loaded()
    assert "Standard and Anonymous" in room.card().text
    assert "Bob" not in game.table.title and f"now called {game.table.title}" in report(room)
