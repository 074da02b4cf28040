"""Stands between the bot and simcord, refusing what Discord would refuse."""

import contextlib
import logging
import re
from unittest import mock

import discord
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.rigs import limits, openapi, threads

NONCE_SECONDS = 120  # Discord says "a few minutes", so rely on no more than two
EPHEMERAL = discord.MessageFlags.ephemeral.flag
SILENT = discord.MessageFlags.suppress_notifications.flag
INVALID_FORM = 50035
ALWAYS_A_BUG = {INVALID_FORM, 50006, 40060}  # also: an empty message, a second acknowledgement
REPLIES, UPDATE_MESSAGE = (4, 5), 7


class Strict(logging.Handler):
    """Collects `faults`: malformed requests, even if the bot swallows the error, and ERROR logs."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.faults = []
        self.pings = {}  # message id -> the names, roles and "@everyone" that it notified
        self.closed_dms = set()
        self._nonces = {}
        self._simcord = router.dispatch

    @contextlib.contextmanager
    def installed(self):
        logging.getLogger().addHandler(self)
        try:
            with mock.patch.object(router, "dispatch", self.dispatch):
                yield self
        finally:
            logging.getLogger().removeHandler(self)

    def emit(self, record):
        self.faults.append(f"ERROR logged by {record.name}: {self.format(record)}")

    def dispatch(self, backend, method, path, *, json=None, files=None, **rest):
        def forward():
            return self._simcord(backend, method, path, json=json, files=files, **rest)

        try:
            wrong = [*limits.problems(method, path, json, files or []), *openapi.problems(method, path, json)]
            if wrong:
                raise BackendError(400, INVALID_FORM, "Invalid Form Body: " + "; ".join(wrong))
            return self._apply_rules(backend, method, path, json or {}, files, forward)
        except BackendError as error:
            if error.code in ALWAYS_A_BUG or error.status == 501:
                self.faults.append(f"{method} {path}: {error} {error.errors or ''}")
            raise

    def _apply_rules(self, backend, method, path, body, files, forward):
        if method in ("GET", "DELETE"):
            return forward()
        if match := re.fullmatch(r"/channels/(\d+)(.*)", path):
            channel = backend.get_channel(int(match[1]))
            return self._in_channel(backend, channel, f"{method} {match[2]}", body, files, forward)
        if match := re.fullmatch(r"/(?:interactions|webhooks)/\d+/([^/]+)(.*)", path):
            interaction = backend.interactions.get(backend.interaction_tokens.get(match[1]))
            channel = interaction and backend.channels.get(interaction.channel_id)
            if channel and channel.is_thread:
                _answer_in_thread(backend, channel, interaction, match[2], body)
        return forward()

    def _in_channel(self, backend, channel, action, body, files, forward):
        if action == "POST /messages":
            return self._post(backend, channel, body, files, forward)
        if action == "POST /threads" and "message" in body:
            _require_media_permissions(backend, channel, body["message"], files)
            post = forward()
            self._note_pings(backend, post["message"])
            return post
        if action.startswith("PATCH /messages/"):
            _require_media_permissions(backend, channel, body, files)
        if channel.is_thread and action == "PATCH ":
            with threads.editing(backend, channel, body):
                return forward()
        if channel.is_thread and action != "POST /typing":
            threads.require_open(channel)
            threads.require_unlocked(backend, channel)
        return forward()

    def _post(self, backend, channel, body, files, forward):
        if self.closed_dms.intersection(channel.recipient_ids):
            raise BackendError(403, 50007, "Cannot send messages to this user")
        _require_media_permissions(backend, channel, body, files)
        if channel.is_thread:
            threads.require_unlocked(backend, channel)
        # A nonce belongs to its author, not to a channel.
        nonce, now = body.get("nonce"), backend.clock.elapsed
        if body.get("enforce_nonce") and nonce in self._nonces:
            sent_at, message = self._nonces[nonce]
            if now - sent_at < NONCE_SECONDS:
                return message
        message = forward()
        if nonce is not None:
            self._nonces[nonce] = now, message
        if channel.is_thread:
            threads.reopen(backend, channel)
        self._note_pings(backend, message)
        return message

    def _note_pings(self, backend, payload):
        message = backend.get_message(int(payload["channel_id"]), int(payload["id"]))
        if not message.flags & SILENT:
            everyone = ["@everyone"] if message.mention_everyone else []
            users = [backend.users[user].name for user in message.ping_user_ids if user in backend.users]
            roles = [f"<@&{role}>" for role in message.ping_role_ids]
            self.pings[message.id] = [*users, *roles, *everyone]


def _require_media_permissions(backend, channel, message, files):
    if channel.guild_id is not None:
        needed = ["attach_files"] * bool(files) + ["embed_links"] * bool(message.get("embeds"))
        backend.require_permissions(channel.guild_id, backend.bot_user.id, channel.id, *needed)


def _answer_in_thread(backend, thread, interaction, action, body):
    """Private answers always work; public ones count as posts or edits in the thread."""
    if action == "/callback":
        edited = interaction.source_message_id if body["type"] == UPDATE_MESSAGE else None
        posts, flags = body["type"] in REPLIES, (body.get("data") or {}).get("flags")
    elif action:
        target = action.rpartition("/")[2]
        edited = interaction.message_id if target == "@original" else int(target)
        posts, flags = False, 0
    else:
        edited, posts, flags = None, not interaction.loading, body.get("flags")
    if (message := backend.messages[thread.id].get(edited)) and not message.is_ephemeral:
        threads.require_open(thread)
    if posts and not (flags or 0) & EPHEMERAL:
        threads.require_unlocked(backend, thread)
        threads.reopen(backend, thread)
