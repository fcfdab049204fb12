"""`sheets serve`: a local page that calls the same functions as the command line."""
