"""The fast search behind `sol.solve`. Start reading at search.py."""
