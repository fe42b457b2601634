"""The expert's planner for any one-deck game. Read search.py first.

It plays on the piles of the solver's twin kernel, which know every rule. A card that has not
been seen has no face there, so nothing here can peek. One network serves all the games.
"""
