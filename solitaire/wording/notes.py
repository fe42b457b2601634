"""Notes: for a call that is accepted, but does not do what it seems to."""

import warnings


class SolitaireNote(UserWarning):
    """A remark, not an error. `warnings.simplefilter("ignore", SolitaireNote)` hides them."""


def note(sentence: str) -> None:
    """Show "Note: " and the sentence, each time that the cell is run."""
    # Python's own format adds a path and a line of source, which would distract a learner.
    usual = warnings.formatwarning
    warnings.formatwarning = lambda *_, **__: f"Note: {sentence}\n"
    try:
        # warn() shows a warning only once. This shows it every time.
        warnings.warn_explicit(sentence, SolitaireNote, "solitaire", 0)
    finally:
        warnings.formatwarning = usual
