"""Does a kernel grow as a board is used? python -m tests.benchmarks.kernel_memory"""

import tempfile
from pathlib import Path

from tests.browser.lab import Lab, chromium, server

RUNS, MOVES = 50, 500
IN_USE = "import gc, psutil; gc.collect(); print(psutil.Process().memory_info().rss / 1e6)"


def watch(lab):
    def report(what):
        print(f"| {what} | {float(lab.ask(IN_USE)):.0f} |", flush=True)

    lab.run("board = sol.play(sol.KLONDIKE, 1)\nboard")
    print("| Kernel's memory after | MB |\n|---|--:|")
    report("One run of a board's cell")
    for batch in (1, 2):
        for _ in range(RUNS):
            lab.command("notebook:run-cell")
        report(f"{batch * RUNS} more runs")
    lab.ask(f"for _ in range({MOVES}): board.play('deal')")
    assert lab.ask("print(len(board.moves))") == str(MOVES)
    report(f"Then {MOVES} moves")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with server(folder) as address, chromium() as browser:
            lab = Lab(browser, address, folder)
            watch(lab)
            lab.close()


if __name__ == "__main__":
    main()
