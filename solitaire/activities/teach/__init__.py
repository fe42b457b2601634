"""The Teach page: make a set, hand it out, and read the report. Start at page.py."""
