"""Many deals at once: how many can be won, and by whom. Start reading at experiments.py."""
