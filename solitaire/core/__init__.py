"""Cards, piles, the judge and the deal. Nothing here reads or writes a sentence."""
