"""What the kernel runs on: machine code from numba if that loads, else plain Python.

The kernel is written once, with the few names that native.py and plain.py both give.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import plain as runtime
else:
    try:
        from . import native as runtime
    except Exception:  # Not only ImportError: without Windows' C++ runtime, numba raises OSError.
        from . import plain as runtime

IS_COMPILED = runtime.IS_COMPILED
announcing, compiled, entry_point = runtime.announcing, runtime.compiled, runtime.entry_point
instruction, wide = runtime.instruction, runtime.wide
constants, zeros = runtime.constants, runtime.zeros
copy_record, grown = runtime.copy_record, runtime.grown
one_record, room_for = runtime.one_record, runtime.room_for
