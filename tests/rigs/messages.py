"""Messages and replies as a member sees them."""

import copy
import re
from typing import NamedTuple

from simcord.components import walk_components
from simcord.results import ResponseMessage

BUTTON, SELECT, TEXT_INPUT, USER_SELECT = 2, 3, 4, 5
_MENTION = re.compile(r"</([\w -]+):(\d+)>")


class Picture(NamedTuple):
    filename: str
    png: bytes
    alt: str | None


class Message:
    """A live view: it follows the bot's later edits."""

    def __init__(self, server, stored):
        self._server = server
        self.stored = stored
        self.id = stored.id
        self.raw = ResponseMessage(server.env, stored)

    def __repr__(self):
        return f"<Message {self.text!r} buttons={self.buttons}>"

    def _components(self, kind):
        return [part for part in walk_components(self.stored.components) if part["type"] == kind]

    @property
    def ephemeral(self):
        return self.stored.is_ephemeral

    @property
    def text(self):
        """Everything written in the content, the embeds and the text components. A command reads `/name`."""
        return _MENTION.sub(r"`/\1`", self._written)

    @property
    def commands(self):
        """The commands that can be tapped, with their ids."""
        return {name: int(number) for name, number in _MENTION.findall(self._written)}

    @property
    def _written(self):
        parts = [self.stored.content]
        for embed in self.stored.embeds:
            parts += [embed.get("author", {}).get("name"), embed.get("title"), embed.get("description")]
            parts += [field[key] for field in embed.get("fields", []) for key in ("name", "value")]
            parts.append(embed.get("footer", {}).get("text"))
        parts += [part.get("content") for part in walk_components(self.stored.components)]
        return "\n".join(filter(None, parts))

    @property
    def buttons(self):
        """The labels of the buttons that can be pressed."""
        return [_label(button) for button in self._components(BUTTON) if not button.get("disabled")]

    @property
    def options(self):
        """The labels of the entries that can be picked, over all the menus."""
        menus = [menu for menu in self._components(SELECT) if not menu.get("disabled")]
        return [option["label"] for menu in menus for option in menu["options"]]

    @property
    def pictures(self):
        cdn = self._server.env.backend.cdn
        files = [(file, cdn.get(file["url"])) for file in self.stored.attachments]
        return [Picture(f["filename"], data, f["description"]) for f, data in files if data[:4] == b"\x89PNG"]

    @property
    def pinged(self):
        """The names of those notified. Only a new channel message notifies anyone."""
        return self._server.strict.pings.get(self.id, [])

    def snapshot(self):
        """The message as it is now, untouched by later edits."""
        return Message(self._server, copy.deepcopy(self.stored))

    def custom_id(self, label):
        buttons = [button for button in self._components(BUTTON) if not button.get("disabled")]
        return _find(label, [(_label(button), button.get("custom_id")) for button in buttons], self)

    def member_menu(self):
        [menu] = self._components(USER_SELECT)
        return menu["custom_id"]

    def selection(self, labels, placeholder):
        """The menu's id and the values that picking these labels sends."""
        menus = self._components(SELECT)
        if placeholder is not None:
            menus = [_find(placeholder, [(menu.get("placeholder", ""), menu) for menu in menus], self)]
        entries = [(o["label"], (menu["custom_id"], o["value"])) for menu in menus for o in menu["options"]]
        menu_ids, values = zip(*(_find(label, entries, self) for label in labels), strict=True)
        assert len(set(menu_ids)) == 1, f"{labels} are in different menus"
        return menu_ids[0], values


class Reply:
    """The answer to one action. It reads as its last message: `reply.text`, `reply.buttons` and so on."""

    def __init__(self, server, result, pinged):
        self.result = result
        self.modal = result.modal
        self.pinged = pinged
        shown = filter(None, [result.response, *result.followups])
        self.messages = [server.message(message.channel_id, message.id) for message in shown]

    def __repr__(self):
        return f"<Reply {self.messages or self.modal}>"

    def __getattr__(self, name):
        if not self.messages:
            raise AttributeError(f"No message to take {name!r} from: {self.result}")
        return getattr(self.messages[-1], name)

    @property
    def inputs(self):
        """The ids of the modal's text boxes, in order."""
        return [box["custom_id"] for box in self._boxes()]

    @property
    def prefilled(self):
        """What the modal's text boxes hold as it opens, in order."""
        return [box.get("value", "") for box in self._boxes()]

    def _boxes(self):
        assert self.modal, f"The bot opened no modal: {self}"
        return [part for part in walk_components(self.modal["components"]) if part["type"] == TEXT_INPUT]


def _label(button):
    return button.get("label") or button["emoji"]["name"]


def _find(wanted, labelled, where):
    """The one item with exactly this label or, failing that, the one whose label contains it."""
    found = [item for label, item in labelled if label == wanted]
    found = found or [item for label, item in labelled if wanted in label]
    labels = [label for label, _ in labelled]
    assert len(found) == 1, f"{len(found)} matches for {wanted!r} among {labels} in {where}"
    return found[0]
