"""Former names, kept for programs that use them. The code is in `solitaire.solver`."""
