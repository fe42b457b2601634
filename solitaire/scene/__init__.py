"""What to draw, as plain data. The figures and the live board both start from here."""
