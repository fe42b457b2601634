"""Cards, piles, the judge and the deal. Reading and writing text is left to `notation/`."""
