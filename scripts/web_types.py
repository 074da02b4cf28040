"""Writes the page's JSDoc types from `bot/web/interface.py`: `python -m scripts.web_types`."""

import json
from inspect import isclass

from msgspec import Struct, inspect

from bot.web import interface
from bot.web.routes import STATIC

FILE = STATIC / "page" / "interface.js"
_HEAD = "// Written by `python -m scripts.web_types` from bot/web/interface.py, which describes each field.\n"
_SCENE = 'import("../board/types.js").Scene | null'


def _named(kind: inspect.Type) -> str:
    match kind:
        case inspect.StructType():
            return kind.cls.__name__
        case inspect.ListType():
            return f"Array<{_named(kind.item_type)}>"
        case inspect.DictType():
            return f"Record<string, {_named(kind.value_type)}>"
        case inspect.UnionType():
            return " | ".join(map(_named, kind.types))
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case inspect.Metadata():
            return _named(kind.type)
    return {
        inspect.StrType: "string",
        inspect.IntType: "number",
        inspect.FloatType: "number",
        inspect.BoolType: "boolean",
        inspect.NoneType: "null",
    }[type(kind)]


def _typedef(struct: inspect.StructType) -> str:
    lines = [f"@typedef {{object}} {struct.cls.__name__}"]
    if struct.tag:
        lines.append(f'@property {{"{struct.tag}"}} {struct.tag_field}')
    may_lack = struct.tag or struct.cls.__struct_config__.omit_defaults
    for field in struct.fields:
        name = f"[{field.name}]" if may_lack and not field.required else field.name
        lines.append(f"@property {{{_SCENE if field.name == 'scene' else _written(field.type)}}} {name}")
    return "".join(["/**\n", *(f" * {line}\n" for line in lines), " */\n"])


def _written(kind: inspect.Type) -> str:
    """What the server has encoded already, but for a scene, is a whole state."""
    is_raw = any(isinstance(each, inspect.RawType) for each in getattr(kind, "types", [kind]))
    return "State | null" if is_raw else _named(kind)


def typedefs() -> str:
    public = (each for name, each in vars(interface).items() if isclass(each) and not name.startswith("_"))
    classes = [each for each in public if issubclass(each, Struct) and each is not Struct]
    structs = [each for each in inspect.multi_type_info(classes) if isinstance(each, inspect.StructType)]
    acts = f"/** @typedef {{{_named(inspect.type_info(interface.Act))}}} Act */\n"
    return "\n".join([_HEAD, *map(_typedef, structs), acts, "export {};\n"])


if __name__ == "__main__":
    FILE.write_text(typedefs(), encoding="utf-8")
