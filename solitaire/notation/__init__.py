"""What is read and written: cards, moves, positions and files."""
