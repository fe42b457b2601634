"""How a note looks to a user."""

import subprocess
import sys

import pytest

TWICE = """
import solitaire as sol
for _ in 1, 2:
    sol.RUSSIAN.but(passes=2)
"""


def said(*options):
    command = [sys.executable, *options, "-c", TWICE]
    return subprocess.run(command, capture_output=True, text=True).stderr.splitlines()


def test_a_note_is_only_its_sentence_and_comes_each_time():
    with pytest.warns(UserWarning) as notes:
        exec(TWICE)
    assert said() == [f"Note: {notes[0].message}"] * 2


def test_a_note_obeys_the_warning_filters():
    assert said("-W", "ignore") == []
    assert "SolitaireNote" in said("-W", "error")[-1]
