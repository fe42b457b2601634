"""The expert's search and its learned score. Read search.py first.

Like the solver's kernel, it runs compiled or as plain Python, with the same results.
"""
