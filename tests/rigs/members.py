"""What a member of the simulated server can do."""

from simcord import actors

from tests.rigs import threads
from tests.rigs.messages import BUTTON


class Refused(Exception):
    """Discord itself would not let the member do this, so the bot never hears of it."""


class Member:
    def __init__(self, server, actor):
        self._server = server
        self.actor = actor
        self.id, self.name, self.mention = actor.id, actor.name, actor.mention

    def __repr__(self):
        return f"<Member {self.name}>"

    @property
    def dm(self):
        """The member's private channel with the bot."""
        return self.actor.user.dm_channel

    async def slash(self, channel, command, /, **options):
        self._refuse_if(channel, "archived", "locked")
        options = {name: getattr(value, "actor", value) for name, value in options.items()}
        if channel.guild is None:
            return await self._server.answer(self.actor.user.slash(command, **options))
        return await self._server.answer(self.actor.slash(channel, command, **options))

    async def autocomplete(self, channel, command, option, typed="", /, **filled):
        """The choices offered, as {name: value}."""
        self._refuse_if(channel, "archived", "locked")
        if channel.guild is None:
            choices = await self.actor.user.autocomplete(command, option, typed, **filled)
        else:
            choices = await self.actor.autocomplete(channel, command, option, typed, **filled)
        await self._server.settle()
        return {choice["name"]: choice["value"] for choice in choices}

    async def press(self, message, label):
        click = self._actor_at(message).click(message.raw, custom_id=message.custom_id(label))
        return await self._server.answer(click)

    async def press_stale(self, snapshot, label):
        """Press a button as it was in `message.snapshot()`, which is what a double click does."""
        actor = self._actor_at(snapshot)
        actors._visible_message(actor, snapshot.raw)
        data = {"custom_id": snapshot.custom_id(label), "component_type": BUTTON}
        return await self._server.answer(actors._component_interaction(actor, snapshot.stored, data))

    async def pick(self, message, *labels, placeholder=None):
        menu, values = message.selection(labels, placeholder)
        return await self._server.answer(self._actor_at(message).select(message.raw, values, custom_id=menu))

    async def pick_member(self, message, member):
        picking = self._actor_at(message).select(message.raw, [member.actor], custom_id=message.member_menu())
        return await self._server.answer(picking)

    async def submit(self, reply, *texts):
        """Fill the text boxes of the modal that `reply` opened, in order."""
        inputs = reply.inputs
        assert len(texts) <= len(inputs), f"The modal has only {len(inputs)} text boxes"
        actor = self.actor if reply.result._interaction.guild_id else self.actor.user
        values = dict(zip(inputs, texts, strict=False))
        return await self._server.answer(actor.submit_modal(reply.result, values))

    async def say(self, channel, text):
        self._refuse_if(channel, "locked")
        backend = self._server.env.backend
        if channel.is_thread:
            threads.reopen(backend, backend.get_channel(channel.id))
        await self.actor.send(channel, text)
        await self._server.settle()

    def sees(self, channel):
        """The channel's messages, oldest first, with this member's own ephemeral ones."""
        viewer = self.actor if channel.guild else self.actor.user
        return [self._server.message(channel.id, message.id) for message in channel.history(viewer=viewer)]

    def latest(self, channel, *, button=None, text=""):
        """The newest message in sight that has such a button and such text."""
        seen = self.sees(channel)
        for message in reversed(seen):
            if text in message.text and (button is None or any(button in b for b in message.buttons)):
                return message
        raise AssertionError(f"{self.name} sees no message with {button=} and {text=} in {seen[-10:]}")

    def close_dms(self):
        self._server.strict.closed_dms.add(self.id)

    def open_dms(self):
        self._server.strict.closed_dms.discard(self.id)

    def _actor_at(self, message):
        in_guild = self._server.env.backend.get_channel(message.raw.channel_id).guild_id
        return self.actor if in_guild else self.actor.user

    def _refuse_if(self, channel, *states):
        thread = self._server.env.backend.get_channel(channel.id).thread_metadata
        for state in states:
            if thread and getattr(thread, state):
                raise Refused(f"The thread is {state}.")
