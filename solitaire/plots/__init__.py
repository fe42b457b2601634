"""Card art, table geometry, figures and charts, all with matplotlib."""
