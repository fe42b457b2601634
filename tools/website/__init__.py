"""The steps of tools/build_site.py."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
