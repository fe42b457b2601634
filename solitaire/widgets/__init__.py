"""The live board and the other things to click in a notebook."""
