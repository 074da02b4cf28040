"""Discord's documented limits that simcord does not check. Each function yields what is wrong."""

import io
import re

MIB = 1024 * 1024
SUBCOMMAND, GROUP = 1, 2
CHAT_INPUT = 1
AUTOCOMPLETE_RESULT = 8


def problems(method, path, body, files):
    yield from _files(files)
    if method == "PUT" and path.endswith("/commands"):
        yield from _commands(body)
    elif not isinstance(body, dict):
        return
    elif path.endswith("/callback"):
        data = body.get("data") or {}
        yield from _choices(data["choices"]) if body["type"] == AUTOCOMPLETE_RESULT else _message(data)
    elif re.fullmatch(r"/channels/\d+(/messages/\d+)?(/threads)?", path) and "name" in body:
        yield from _length("thread name", body["name"].strip(), 1, 100)
        yield from _message(body.get("message") or {})
    else:
        yield from _message(body)


def _length(what, text, least, most):
    if not least <= len(text) <= most:
        yield f"{what} has {len(text)} characters, not {least} to {most}: {text[:40]!r}"


def _count(what, items, most):
    if len(items) > most:
        yield f"{len(items)} {what}, more than {most}"


def _message(message):
    yield from _length("content", message.get("content") or "", 0, 2000)
    yield from _length("nonce", str(message.get("nonce") or ""), 0, 25)


def _files(files):
    yield from _count("files", files, 10)
    total = 0
    for file in files:
        start = file.fp.tell()
        size = file.fp.seek(0, io.SEEK_END) - start
        file.fp.seek(start)
        total += size
        if size > 10 * MIB:
            yield f"file {file.filename} is larger than 10 MiB"
        yield from _length("alt text", file.description or "", 0, 1024)
    if total > 25 * MIB:
        yield "files total more than 25 MiB"


def _choices(choices):
    yield from _count("choices", choices, 25)
    for choice in choices:
        yield from _length("choice name", choice["name"], 1, 100)
        if isinstance(choice["value"], str):
            yield from _length("choice value", choice["value"], 0, 100)


def _commands(commands):
    slash = [command for command in commands if command.get("type", CHAT_INPUT) == CHAT_INPUT]
    yield from _count("slash commands", slash, 100)
    yield from _unique(slash)
    for command in slash:
        found = list(_definition(command, may_hold=(SUBCOMMAND, GROUP)))
        if (size := _characters(command)) > 8000:
            found.append(f"{size} characters, more than 8000")
        yield from (f"/{command['name']}: {problem}" for problem in found)


def _definition(node, may_hold):
    name, options = node["name"], node.get("options") or []
    if not re.fullmatch(r"[-_'\w]{1,32}", name) or name != name.lower():
        yield f"name {name!r} is not 1 to 32 lower-case letters, digits, - or _"
    yield from _length(f"description of {name}", node.get("description") or "", 1, 100)
    yield from _count(f"options of {name}", options, 25)
    yield from _unique(options)
    yield from _choices(node.get("choices") or [])
    if node.get("choices") and node.get("autocomplete"):
        yield f"{name} has both choices and autocomplete"
    required = [bool(option.get("required")) for option in options]
    if required != sorted(required, reverse=True):
        yield f"{name} has a required option after an optional one"
    if len({option["type"] in (SUBCOMMAND, GROUP) for option in options}) > 1:
        yield f"{name} mixes subcommands and plain options"
    for option in options:
        if option["type"] in (SUBCOMMAND, GROUP) and option["type"] not in may_hold:
            yield f"{option['name']} is nested too deeply"
        yield from _definition(option, may_hold=(SUBCOMMAND,) if option["type"] == GROUP else ())


def _unique(nodes):
    names = [node["name"] for node in nodes]
    for name in sorted({name for name in names if names.count(name) > 1}):
        yield f"name {name!r} is used twice"


def _characters(node):
    own = sum(len(str(node.get(key, ""))) for key in ("name", "description", "value"))
    return own + sum(map(_characters, [*(node.get("options") or []), *(node.get("choices") or [])]))
