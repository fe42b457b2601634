"""Help for a player: advice with its reasons, and the review of a game."""
