"""Commands as mentions, which a tap puts into the message box."""

from collections.abc import Mapping

SLASH_NAMES: dict[str, str] = {}
"""Each command's name in Discord, by whatever prose calls it."""
_IDS: dict[str, int] = {}
"""Discord's own, for each command and group at the top."""


def learn_ids(ids: Mapping[str, int]) -> None:
    _IDS.clear()
    _IDS.update(ids)


def parts(text: str) -> tuple[str, list[str]]:
    """The slash command that the text starts with, if any, and the words after it."""
    words = text.split()
    for end in range(len(words), 0, -1):
        if name := SLASH_NAMES.get(" ".join(words[:end])):
            return name, words[end:]
    return "", words


def mention(text: str) -> str:
    """A placeholder after the command, such as NAME, is left out: Discord asks for it."""
    name, rest = parts(text)
    if not name:
        return f"`{text}`"
    number = _IDS.get(name.split()[0])
    value = " ".join(word for word in rest if not word.isupper())
    return (f"</{name}:{number}>" if number else f"`/{name}`") + (f" `{value}`" if value else "")
