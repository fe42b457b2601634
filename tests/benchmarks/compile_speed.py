"""How long numba makes a new process wait: python -m tests.benchmarks.compile_speed"""

import os
import subprocess
import sys
import tempfile
import time

FIRST_USES = {
    "The solver": "sol.solve(sol.deal('russian', 16))",
    "`expert`": "sol.players.expert(sol.deal('russian', 16).view())",
}


def seconds_for(code, cache):
    began = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", f"import solitaire as sol; {code}"],
        env=os.environ | {"NUMBA_CACHE_DIR": cache},
        capture_output=True,
        check=True,
    )
    return time.perf_counter() - began


def main():
    print("| First use in a process | Compiling, once | After that |\n|---|--:|--:|")
    for name, code in FIRST_USES.items():
        with tempfile.TemporaryDirectory() as cache:
            compiling, loading = seconds_for(code, cache), seconds_for(code, cache)
        print(f"| {name} | {compiling:.0f} s | {loading:.0f} s |", flush=True)


if __name__ == "__main__":
    main()
