"""The rules of play. This layer imports the standard library only."""
