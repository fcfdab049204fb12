"""What several materials share. None of it is a command."""
