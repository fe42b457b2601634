"""The search behind `sol.solve`. docs/solver.md is the guided tour; start reading at search.py."""
