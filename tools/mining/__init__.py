"""The parts of tools/mine_tasks.py."""
