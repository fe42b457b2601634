"""A game being played: on the board, with real cards, or under a workshop's rules."""
