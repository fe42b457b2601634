"""For a teacher: worksheets, the files that students hand in, and the report on them."""
