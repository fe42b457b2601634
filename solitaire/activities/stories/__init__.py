"""A deal, a move or a game, told one table at a time."""
