"""How writing systems work: marks, words without spaces, directions and line breaks."""
