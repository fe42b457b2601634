import io
import os
import time

import nbformat
import pytest
from nbclient import NotebookClient

import solitaire as sol

CELL = """
import solitaire as sol
game = sol.POCKET.but(name="<b>Mine")
survey = sol.win_rate(game, sol.players.greedy, range(1, 21), jobs=1)
"""


class Watcher(NotebookClient):
    """Keeps all that a reader would have seen while the cell ran."""

    def process_message(self, msg, cell, cell_index):
        if "data" in msg["content"]:
            self.shown.append(msg["content"]["data"])
        return super().process_message(msg, cell, cell_index)


def run_cell(**variables):
    cell = nbformat.v4.new_code_cell(CELL)
    client = Watcher(nbformat.v4.new_notebook(cells=[cell]), kernel_name="python3")
    client.shown = []
    others = {name: value for name, value in os.environ.items() if name != "TQDM_DISABLE"}
    client.execute(env=others | variables)
    return client.shown, client.nb.cells[0].outputs


def test_a_notebook_shows_a_bar_and_keeps_nothing_of_it():
    shown, kept = run_cell(TQDM_MININTERVAL="0")
    bars = [data["text/html"] for data in shown if data]
    assert bars[0].startswith(
        '<progress value="0" max="20"></progress> &lt;b&gt;Mine, greedy: 0 of'
    )
    assert bars[-1].startswith('<progress value="20" max="20">')
    assert kept == [{"output_type": "display_data", "data": {}, "metadata": {}}]


def test_a_log_file_gets_no_bar(capsys):
    sol.win_rate("pocket", sol.players.greedy, range(1, 21))
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("shown", [True, False])
def test_a_terminal_gets_a_bar_if_asked(shown, monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stderr", terminal)
    pauses = [0.6]  # A terminal's bar waits, so that a short survey shows none.

    def slow(view):
        time.sleep(pauses.pop() if pauses else 0)
        return sol.players.greedy(view)

    sol.win_rate("russian", slow, [1, 2], jobs=1, progress=shown)
    assert ("Russian" in terminal.getvalue()) == (shown and not os.environ.get("TQDM_DISABLE"))
