"""How a note looks to a user."""

import subprocess
import sys


def test_a_note_is_only_its_sentence_and_comes_each_time():
    program = "from solitaire.wording.notes import note\nfor _ in 1, 2: note('Look.')"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stderr == "Note: Look.\n" * 2
