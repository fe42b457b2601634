"""Write web/protocol.d.ts from the Python types: `uv run python tools/write_protocol.py`."""

import json
from dataclasses import is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from solitaire.activities import protocol
from solitaire.scene import drawing

FILE = Path(__file__).parent.parent / "web/protocol.d.ts"
_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
}


def spelled(kind: Any) -> str:
    """A Python type, in TypeScript."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(map(spelled, parts))
    if origin is list or ... in parts:
        return f"Array<{spelled(parts[0])}>"
    if origin is dict:
        return f"Record<string, {spelled(parts[1])}>"
    if origin is tuple:
        return f"[{', '.join(map(spelled, parts))}]"
    return _PLAIN.get(kind) or kind.__name__


def declared(name: str, kind: Any) -> str:
    fields = {key: spelled(value) for key, value in get_type_hints(kind).items()}
    if hasattr(kind, "_fields"):  # JSON writes a named tuple as a list.
        items = ", ".join(f"{key}: {value}" for key, value in fields.items())
        return f"export type {name} = [{items}];\n"
    optional = getattr(kind, "__optional_keys__", ())
    lines = (f"  {key}{'?' * (key in optional)}: {value};\n" for key, value in fields.items())
    return f"export interface {name} {{\n{''.join(lines)}}}\n"


def declarations() -> str:
    kinds = (vars(protocol) | vars(drawing)).items()
    wanted = [
        (name, kind)
        for name, kind in kinds
        if is_typeddict(kind) or is_dataclass(kind) or hasattr(kind, "_fields")
    ]
    note = "// Written by tools/write_protocol.py from protocol.py and drawing.py.\n"
    return "\n".join([note, *(declared(name, kind) for name, kind in wanted)])


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8")
