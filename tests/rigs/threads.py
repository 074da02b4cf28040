"""Discord's rules for archived and locked threads, which simcord stores but does not enforce."""

import contextlib
from datetime import datetime, timedelta

import discord
from simcord.backend.errors import BackendError


def bot_permissions(backend, channel):
    return discord.Permissions(backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel.id))


def bot_role(backend, guild_id):
    return next(role for role in backend.get_guild(guild_id).roles.values() if role.managed)


def set_state(backend, thread_id, **state):
    backend.edit_channel(thread_id, {}, thread_metadata={**state, "archive_timestamp": backend.now_iso()})


def require_unlocked(backend, thread):
    if thread.thread_metadata.locked and not bot_permissions(backend, thread).manage_threads:
        raise BackendError(403, 160005, "Thread is locked")


def require_open(thread):
    if thread.thread_metadata.archived:
        raise BackendError(400, 50083, "Thread is archived")


def reopen(backend, thread):
    if thread.thread_metadata.archived:
        set_state(backend, thread.id, archived=False)


@contextlib.contextmanager
def editing(backend, thread, changes):
    """Apply Discord's rules for editing a thread, in place of simcord's demand for Manage Channels."""
    require_unlocked(backend, thread)
    reopening = changes.get("archived") is False
    if not reopening:
        require_open(thread)
    own = thread.owner_id == backend.bot_user.id and not changes.get("locked")
    only_reopening = reopening and len(changes) == 1
    if not (own or only_reopening or bot_permissions(backend, thread).manage_threads):
        raise BackendError(403, 50013, "Missing Permissions")
    role = bot_role(backend, thread.guild_id)
    held = role.permissions
    role.permissions |= discord.Permissions.manage_channels.flag
    try:
        yield
    finally:
        role.permissions = held
    if "archived" in changes:
        thread.thread_metadata.archive_timestamp = backend.now_iso()


def archive_idle(backend):
    for thread in list(backend.channels.values()):
        if thread.is_thread and not (state := thread.thread_metadata).archived:
            posts = [m.timestamp for m in backend.messages[thread.id].values() if not m.is_ephemeral]
            active = max(map(datetime.fromisoformat, [state.archive_timestamp, *posts]))
            if backend.clock.now() - active >= timedelta(minutes=state.auto_archive_duration):
                set_state(backend, thread.id, archived=True)
