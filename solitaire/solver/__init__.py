"""Can a position be won? Start reading at solving.py; docs/solver.md explains it."""
