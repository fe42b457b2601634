"""Notes: for a call that is accepted, but does not do what it seems to."""

import warnings


class SolitaireNote(UserWarning):
    """A remark, not an error. `warnings.simplefilter("ignore", SolitaireNote)` hides them."""


def note(sentence: str) -> None:
    """Show "Note: " and the sentence, each time that the cell is run."""
    # Python's own wording adds a path and a line of source, which would bury the sentence.
    usual = warnings.formatwarning
    warnings.formatwarning = lambda *_, **__: f"Note: {sentence}\n"
    try:
        # Unlike warn(), this keeps no record, and so does not fall silent the second time.
        warnings.warn_explicit(sentence, SolitaireNote, "solitaire", 0)
    finally:
        warnings.formatwarning = usual
