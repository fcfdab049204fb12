"""Files, to a clean story, to tokens."""
