"""The kernel as WebAssembly, for the site: ctypes calls it, and holds its records.

tools/website/kernel.py compiles the library, from the same source as native.py does.
plain.py says what each public name here is for.
"""

import ctypes
import struct
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache, lru_cache
from typing import Any, get_args

from kernel_library import fetch  # web/site/interpreter.js makes this module.

# The parts of the search are in the library, so the Python of them is never run.
from .plain import announcing as announcing
from .plain import compiled as compiled
from .plain import constants as constants
from .plain import copy_record as copy_record
from .plain import instruction as instruction
from .plain import wide as wide

IS_COMPILED = True

_LIBRARY = ctypes.CDLL(fetch())


def entry_point(function: Callable[..., Any]) -> Callable[..., Any]:
    """The library's function of that name, called as numba calls its own machine code."""
    run = _LIBRARY[function.__name__]
    kinds = get_args(function.__annotations__["return"])
    results = struct.Struct("".join({int: "q", float: "d"}[kind] for kind in kinds))
    result, error = ctypes.create_string_buffer(results.size), ctypes.c_void_p()

    def call(*arguments: Any) -> tuple[Any, ...]:
        numbers = [ctypes.addressof(result), ctypes.addressof(error)]
        arrays = [_as_array(each) if type(each) is bytes else each for each in arguments]
        for each in arrays:
            if isinstance(each, ctypes.Array):
                before, after = _describe(type(each))
                numbers += (*before, ctypes.addressof(each), *after)
            else:
                numbers.append(each)
        if run(struct.pack(f"{len(numbers)}q", *numbers)):
            raise RuntimeError(f"{function.__name__} failed.")
        return results.unpack(result)

    return call


def _as_array(data: bytes) -> Any:
    return _array(ctypes.c_uint8, len(data)).from_buffer_copy(data)


@lru_cache
def _describe(kind: Any) -> tuple[list[int], list[int]]:
    """numba takes an array as several numbers. These stand before and after its address."""
    shape, strides, size = [], [], ctypes.sizeof(kind)
    while issubclass(kind, ctypes.Array):
        shape.append(kind._length_)
        kind = kind._type_
        strides.append(ctypes.sizeof(kind))
    return [0, 0, size // strides[-1], strides[-1]], shape + strides


def zeros(size: int) -> Any:
    return _array(ctypes.c_int64, size)()


def floats(numbers: list[Any]) -> Any:
    if isinstance(numbers[0], list):
        row = _array(ctypes.c_float, len(numbers[0]))
        return _array(row, len(numbers))(*map(floats, numbers))
    return _array(ctypes.c_float, len(numbers))(*numbers)


def one_record(kind: type) -> Any:
    return room_for(kind, 1)


def room_for(kind: type, size: int) -> Any:
    return _array(_ctype(kind), size)()


def grown(records: Any, most: int) -> Any:
    # A little at a time, since WebAssembly never gives memory back.
    larger = _array(records._type_, min(most, 4 * len(records)))()
    ctypes.memmove(larger, records, ctypes.sizeof(records))
    return larger


@lru_cache
def _array(kind: Any, size: int) -> Any:
    return kind * size


@cache
def _ctype(kind: Any) -> Any:
    if is_dataclass(kind):
        parts: list[tuple[str, Any]] = [(field.name, field.type) for field in fields(kind)]
        layout = [(name, _ctype(each)) for name, each in parts]
        return type("Record", (ctypes.Structure,), {"_fields_": layout})
    name, *size = kind.__metadata__
    one = getattr(ctypes, f"c_{name}")
    return one * size[0] if size else one
