"""`sheets batch`: a pack for each row of a jobs file."""
