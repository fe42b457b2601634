"""What the kernel runs on: machine code if that loads, else plain Python.

The kernel is written once, with the few names that native.py, browser.py and plain.py all give.
"""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import plain as runtime
else:
    try:
        if sys.platform == "emscripten":
            from . import browser as runtime
        else:
            from . import native as runtime
    except Exception:  # Not only ImportError: without Windows' C++ runtime, numba raises OSError.
        from . import plain as runtime

IS_COMPILED = runtime.IS_COMPILED
announcing, compiled, entry_point = runtime.announcing, runtime.compiled, runtime.entry_point
instruction, wide = runtime.instruction, runtime.wide
constants, floats, zeros = runtime.constants, runtime.floats, runtime.zeros
copy_record, grown = runtime.copy_record, runtime.grown
one_record, room_for = runtime.one_record, runtime.room_for
