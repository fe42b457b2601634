"""The activities in a notebook: one widget that hosts any of them, and the workshop's form."""
