"""No Python lesson says a false thing after a Stop, or when a cell is run again.

The lessons run in this process, on fewer deals, and each deal is played only once.
"""

import re
from functools import cache
from types import SimpleNamespace

import joblib
import pytest
from matplotlib.text import Text

import solitaire as sol
from solitaire.surveys import progress, stopping, trials
from tests.course.reading import NOTEBOOKS, PYTHON, python_blocks, run

INVENT = "09-invent-a-game"
MOST_DEALS = 32  # Lesson 08 needs one batch of 30.
MOST_POSITIONS = 10_000


@cache
def outcome(play, trial, number):
    return play(trial, number)


class Kernel:
    """Runs cells in one namespace. Stop can be pressed as any game of a survey begins."""

    def __init__(self, monkeypatch):
        self.names = {"range": lambda *ends: range(*ends)[:MOST_DEALS]}
        self.games, self.stop_at, self.after_cell = 0, None, []
        events = SimpleNamespace(register=lambda _, call: self.after_cell.append(call))
        monkeypatch.setattr(stopping, "notebook_shell", lambda: SimpleNamespace(events=events))
        monkeypatch.setattr(joblib, "effective_n_jobs", lambda jobs: 1)
        monkeypatch.setattr(progress, "bar_for", lambda total, label: None)
        for kind in (trials.SolverTrial, trials.PlayerTrial):
            monkeypatch.setattr(kind, "__call__", self.stoppable(kind.__call__))

    def stoppable(self, play):
        def stoppable(trial, number):
            self.games += 1
            if self.games == self.stop_at:
                raise KeyboardInterrupt
            return outcome(play, trial, number)

        return stoppable

    def run(self, source, stop_at=None):
        """What the cell shows. Only a Stop, or a name that it left unset, may end it early."""
        self.games, self.stop_at = 0, stop_at
        source = re.sub(r"max_positions=\w+", f"max_positions={MOST_POSITIONS}", source)
        try:
            return run(source, self.names)
        except UnboundLocalError:
            raise
        except (KeyboardInterrupt, NameError, sol.SolitaireError) as error:
            return error
        finally:
            while self.after_cell:
                self.after_cell.pop()()


@pytest.fixture
def kernel(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return Kernel(monkeypatch)


def code_of(lesson):
    """The cells, and the folded answers as a learner would paste them, without their checks."""
    sources = []
    for cell in NOTEBOOKS[lesson].cells:
        sources += [cell.source] if cell.cell_type == "code" else python_blocks(cell.source)
    return [re.sub(r"sol\.lessons\.check\(.*", "", source) for source in sources]


def words_of(shown):
    if hasattr(shown, "model_id"):  # A widget.
        return shown._repr_mimebundle_()[0]["text/plain"]
    return repr(shown)


@pytest.mark.parametrize("lesson", PYTHON)
def test_a_cell_that_is_run_again_shows_the_same(lesson, kernel, capsys):
    def output(source):
        shown = kernel.run(source)
        assert not isinstance(shown, BaseException), source
        return words_of(shown), capsys.readouterr().out

    first = [(source, output(source)) for source in code_of(lesson)]
    # Going up, a cell finds what the cells below it assigned. The second time up, it finds what
    # the first cell to use each name assigned.
    for source, expected in 2 * first[::-1]:
        assert output(source) == expected, source


def assert_true_after_a_stop(shown, expected, names):
    """A cell shows what it does with no Stop, says that there was one, or claims no figure."""
    if isinstance(shown, KeyboardInterrupt | NameError) or hasattr(shown, "model_id"):
        return
    words = words_of(shown)
    if "can be won in" in words:
        assert_the_deal_parts_the_games(words, names)
    elif words != expected and not isinstance(shown, str):
        assert "interrupted" in words.lower()
        if not isinstance(shown, sol.SolitaireError):
            figure = (shown.chart() if hasattr(shown, "chart") else shown).figure
            assert any("interrupted" in text.get_text().lower() for text in figure.findobj(Text))


def assert_the_deal_parts_the_games(words, names):
    games = [sol.RUSSIAN, sol.YUKON, *names.values()]
    games = {game.name: game for game in games if isinstance(game, sol.Rules)}
    number, *two = re.match(r"Deal (\d+) can be won in (.+?), but not in (.+?)\.", words).groups()
    assert [sol.solve(sol.deal(games[name], number)).verdict for name in two] == ["won", "lost"]


@pytest.mark.parametrize("lesson", [name for name in PYTHON if name != "11-write-a-task"])
def test_a_stop_in_any_survey_leaves_nothing_false(lesson, kernel):
    """Stop each survey as it begins, early and at its end. Then run the cells below it."""
    sources, before, games, expected = code_of(lesson), [], [], []
    for source in sources:
        before.append(dict(kernel.names))
        expected.append(words_of(kernel.run(source)))
        games.append(kernel.games)
    assert any(games)
    finished = dict(kernel.names)
    for at, count in enumerate(games):
        # The cell runs for the first time, or again after the whole lesson.
        for names in (before[at], finished) if count else ():
            for stop_at in (1, count // 3, count):
                kernel.names.clear()
                kernel.names.update(names)
                shown = kernel.run(sources[at], stop_at)
                assert_true_after_a_stop(shown, None, kernel.names)
                if kernel.names == names:
                    continue  # The cell assigned nothing, so no other can tell that it stopped.
                for source, words in zip(sources[at + 1 :], expected[at + 1 :], strict=True):
                    assert_true_after_a_stop(kernel.run(source), words, kernel.names)


def measuring(mine, parent):
    """Lesson 09's cells that compare two games, changed as its text says."""
    sources = code_of(INVENT)
    (at,) = [at for at, source in enumerate(sources) if "mine, parent = easy" in source]
    return [source.replace("easy, sol.RUSSIAN", f"{mine}, {parent}") for source in sources[at:-1]]


@pytest.mark.parametrize("change", ["cells=1", "spaces='none'"])
def test_a_stop_while_measuring_another_game_leaves_nothing_false(change, kernel):
    kernel.run("import solitaire as sol\neasy = sol.RUSSIAN.but(cells=1, name='Easy Russian')")
    for source in measuring("easy", "sol.RUSSIAN"):
        kernel.run(source)
    kernel.run(f"answer = sol.YUKON.but({change}, name='Mine')")
    measured, sources = dict(kernel.names), measuring("answer", "sol.YUKON")
    for at in range(len(sources) - 1):
        for stop_at in (1, 10, MOST_DEALS + 10):
            # The learner goes on with every cell, or with only the last.
            for rest in (sources[at + 1 :], sources[-1:]):
                kernel.names.update(measured)
                for source in sources[:at]:
                    kernel.run(source)
                kernel.run(sources[at], stop_at)
                *_, shown = map(kernel.run, rest)
                if not isinstance(shown, str):
                    assert_the_deal_parts_the_games(shown.text, kernel.names)


@pytest.mark.parametrize(
    ("mine", "parent", "same_cards", "drawn"),
    [
        (
            "sol.YUKON.but(layout=sol.Layout([2] * 5, [4] * 5), wrap=True)",
            "sol.YUKON",
            False,
            False,
        ),
        ("sol.POCKET", "sol.RUSSIAN", False, False),
        ("sol.POCKET.but(ranks=6)", "sol.POCKET", False, False),
        ("sol.RUSSIAN", "sol.RUSSIAN", True, False),
        ("sol.RUSSIAN.but(face_down=0)", "sol.RUSSIAN", True, False),
        ("sol.YUKON.but(groups='runs')", "sol.YUKON", True, True),
        ("sol.KLONDIKE.but(passes=1)", "sol.KLONDIKE.but(passes=1, draw=3)", True, True),
    ],
)
def test_any_game_can_be_measured(mine, parent, same_cards, drawn, kernel):
    kernel.run("import solitaire as sol")
    odds, *_, change, last = map(kernel.run, measuring(mine, parent))
    assert (odds.rules, odds.total) == (eval(mine), MOST_DEALS)
    assert ("the same" in repr(change)) == same_cards
    assert isinstance(last, str) != drawn
    assert ("arrow" in str(last).lower()) == drawn
    assert "None" not in str(last)
