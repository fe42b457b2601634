"""What the notebooks cost on one core, and whether a kernel grows with use. Linux only.

uv run --group dev python -m tests.benchmarks.notebook_cost
"""

import os
import tempfile
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from solitaire.launch import LESSONS
from solitaire.solver.solving import warm_up
from tests.browser.lab import Lab, chromium, server

PEAK = 'print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])'
IN_USE = "import gc, psutil; gc.collect(); print(psutil.Process().memory_info().rss / 1e6)"


def run_notebooks(folder):
    print("| notebook | seconds | peak MB |\n|---|---|---|")
    for path in sorted(LESSONS.glob("*.ipynb")):
        notebook = nbformat.read(path, 4)
        notebook.cells.append(nbformat.v4.new_code_cell(PEAK))
        began = time.perf_counter()
        NotebookClient(notebook, store_widget_state=False).execute(cwd=folder)
        seconds, kilobytes = time.perf_counter() - began, int(notebook.cells[-1].outputs[0].text)
        print(f"| {path.stem} | {seconds:.0f} | {kilobytes / 1000:.0f} |", flush=True)


def watch_growth(folder):
    with server(folder) as address, chromium() as browser:
        lab = Lab(browser, address, folder)
        lab.run("board = sol.play(sol.KLONDIKE, 1)\nboard")

        def report(what, action):
            sizes = [float(lab.ask(IN_USE))]
            for _ in range(3):
                action()
                sizes.append(float(lab.ask(IN_USE)))
            print(f"MB at the start and after each {what}:", *(f"{size:.1f}" for size in sizes))

        def fifty_runs():
            for _ in range(50):
                lab.command("notebook:run-cell")

        report("50 runs of a board's cell", fifty_runs)
        report("500 moves", lambda: lab.ask("for _ in range(500): board.play('deal')"))
        assert lab.ask("print(len(board.moves))") == "1500"
        lab.close()


if __name__ == "__main__":
    warm_up()
    cores = os.sched_getaffinity(0)
    with tempfile.TemporaryDirectory() as scratch:
        os.sched_setaffinity(0, {min(cores)})
        run_notebooks(scratch)
        os.sched_setaffinity(0, cores)
        watch_growth(Path(scratch))
