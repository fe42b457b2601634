"""Notes: for a call that is accepted, but does not do what it seems to."""

import io
import sys
import warnings


class SolitaireNote(UserWarning):
    """A remark, not an error. `warnings.simplefilter("ignore", SolitaireNote)` hides them."""


def note(sentence: str) -> None:
    """Show "Note: " and the sentence, each time that the cell is run."""
    # The user's filters may hide a note, or raise it. warn() would also hide a repeated one.
    with warnings.catch_warnings(record=True) as passed:
        warnings.warn_explicit(sentence, SolitaireNote, "solitaire", 0)
    if not passed:
        return
    # A caller that records warnings gets it now, and then Python writes nothing.
    written = io.StringIO()
    warnings.showwarning(passed[0].message, SolitaireNote, "solitaire", 0, written)
    if written.getvalue():  # Python's wording has a path and a class, which distract a learner.
        print(f"Note: {sentence}", file=sys.stderr)
