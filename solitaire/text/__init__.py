"""Reading, writing and wording: positions, moves, files and sentences."""
